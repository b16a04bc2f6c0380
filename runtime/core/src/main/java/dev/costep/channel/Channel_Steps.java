package dev.costep.channel;

import static java.util.Objects.requireNonNull;

import dev.costep.Context;
import dev.costep.Coroutines_Steps;
import dev.costep.Job;
import dev.costep.SuspendConsumer;
import dev.costep.internal.job.Worker;
import dev.costep.spi.Carrier;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What generated code calls for {@link Channel}.
 *
 * @hidden
 */
public final class Channel_Steps {
  private Channel_Steps() {}

  public static <T, X extends Exception> Channel<T> produce(
      Job scope, Channel.Producer<T, X> producer) throws X {
    return produce(scope, Channel.rendezvous(), producer);
  }

  public static <T, X extends Exception> Channel<T> produce(
      Job scope, Channel<T> channel, Channel.Producer<T, X> producer) throws X {
    Production<T> body = new Production<>(channel, producer);
    return body.tieTo(Coroutines_Steps.launch(scope, body));
  }

  public static <T, X extends Exception> Channel<T> produce(
      Job scope, Context context, Channel<T> channel, Channel.Producer<T, X> producer) throws X {
    Production<T> body = new Production<>(channel, producer);
    return body.tieTo(Coroutines_Steps.launch(scope, context, body));
  }

  public static <T> @Nullable Object send(Carrier carrier, Channel<T> self, T value) {
    return Transfers.send(Worker.of(carrier), self.conduit, Channel.element(value));
  }

  public static <T> @Nullable Object receive(Carrier carrier, Channel<T> self) {
    return Transfers.receive(Worker.of(carrier), self.conduit, false);
  }

  public static <T> @Nullable Object receiveOrNull(Carrier carrier, Channel<T> self) {
    return Transfers.receive(Worker.of(carrier), self.conduit, true);
  }

  public static <T, X extends Exception> @Nullable Object forEach(
      Carrier carrier, Channel<T> self, SuspendConsumer<? super T, X> action) {
    requireNonNull(action, "The action is null");
    return new ForEach<T>(self.conduit, action, null).resume(carrier, null);
  }

  public static <T> @Nullable Object toList(Carrier carrier, Channel<T> self) {
    List<T> all = new ArrayList<>();
    SuspendConsumer<T, RuntimeException> add = all::add;
    return new ForEach<T>(self.conduit, add, all).resume(carrier, null);
  }
}
