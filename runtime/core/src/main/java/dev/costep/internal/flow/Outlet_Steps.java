package dev.costep.internal.flow;

import dev.costep.internal.job.Worker;
import dev.costep.spi.Carrier;

/** What generated code calls for {@link Outlet}. */
public final class Outlet_Steps {
  private Outlet_Steps() {}

  public static <T> Object open(Carrier carrier, Sink<T> sink) {
    return new Outlet<>(sink, Worker.of(carrier));
  }
}
