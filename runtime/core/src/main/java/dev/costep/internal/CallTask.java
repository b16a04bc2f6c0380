package dev.costep.internal;

import dev.costep.ContinuationTask;
import dev.costep.spi.Carrier;
import org.jspecify.annotations.Nullable;

/** The task behind a factory of one of the runtime's own suspending methods. */
public final class CallTask<R extends @Nullable Object> extends ContinuationTask<R> {
  /** Calls an entry and returns its outcome. */
  public interface Call {
    @Nullable Object on(Carrier carrier);
  }

  private final Call call;

  public CallTask(Call call) {
    this.call = call;
  }

  @Override
  protected @Nullable Object resume(Carrier carrier, @Nullable Object outcome) {
    return call.on(carrier);
  }
}
