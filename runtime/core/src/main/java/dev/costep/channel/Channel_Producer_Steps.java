package dev.costep.channel;

import dev.costep.spi.Carrier;
import dev.costep.spi.Invoker;
import dev.costep.spi.Overrides;
import org.jspecify.annotations.Nullable;

/**
 * What generated code calls for {@link Channel.Producer}.
 *
 * @hidden
 */
public final class Channel_Producer_Steps {
  private static final Overrides OVERRIDES =
      Overrides.of(Channel.Producer.class, "produce", Channel.class);

  private Channel_Producer_Steps() {}

  public static <T, X extends Exception> @Nullable Object produce(
      Carrier carrier, Channel.Producer<T, X> self, Channel<T> out) {
    Invoker machine = OVERRIDES.find(self);
    try {
      if (machine == null) {
        self.produce(out);
        return null;
      }
      return machine.invoke(carrier, self, out);
    } catch (Exception thrown) {
      return carrier.failed(thrown, null);
    }
  }
}
