package dev.costep.channel;

import dev.costep.SuspendConsumer;
import dev.costep.SuspendConsumer_Steps;
import dev.costep.internal.Failure;
import dev.costep.internal.job.Worker;
import dev.costep.spi.Carrier;
import dev.costep.spi.Frame;
import org.jspecify.annotations.Nullable;

/** The loop behind {@link Channel#forEach}: one frame, however many elements pass. */
final class ForEach<T> extends Frame {
  private static final int ACTED = 0;
  private static final int RECEIVED = 1;

  private final Conduit conduit;
  private final SuspendConsumer<? super T, ?> action;

  /** What the call returns once the channel has ended. */
  private final @Nullable Object result;

  ForEach(Conduit conduit, SuspendConsumer<? super T, ?> action, @Nullable Object result) {
    this.conduit = conduit;
    this.action = action;
    this.result = result;
  }

  @Override
  protected @Nullable Object resume(Carrier carrier, @Nullable Object given) {
    Object outcome = given;
    for (boolean received = step() == RECEIVED; ; received = false) {
      if (!received && !(outcome instanceof Failure)) {
        outcome = Transfers.receive(Worker.of(carrier), conduit, true);
        if (carrier.suspended()) {
          return carrier.suspend(this, RECEIVED, outcome);
        }
      }
      if (outcome == null || outcome instanceof Failure) {
        return outcome == null ? result : outcome;
      }
      outcome = SuspendConsumer_Steps.accept(carrier, action, carrier.<T>value(outcome));
      if (carrier.suspended()) {
        return carrier.suspend(this, ACTED, outcome);
      }
    }
  }
}
