package dev.costep.internal.wait;

import static java.util.Objects.requireNonNull;

import dev.costep.Callback;
import dev.costep.internal.Failure;
import dev.costep.internal.StackRoom;
import dev.costep.internal.job.BodyJob;
import dev.costep.internal.job.Wait;
import dev.costep.internal.job.Worker;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A wait that user code ends through a {@link Callback}. */
public final class CallbackWait<T extends @Nullable Object> extends Wait {
  // Guarded by this.
  private @Nullable List<Runnable> cancelActions;
  private boolean cancelled;

  private CallbackWait(BodyJob job) {
    super(job);
  }

  public static <T extends @Nullable Object> @Nullable Object begin(
      Worker worker, Consumer<Callback<T>> register) {
    requireNonNull(register, "The function that registers the callback is null");
    Failure cancellation = worker.cancellation();
    if (cancellation != null) {
      return cancellation;
    }
    CallbackWait<T> wait = new CallbackWait<>(worker.job());
    try {
      register.accept(wait.new Handle());
    } catch (Throwable thrown) {
      if (wait.resume(null)) {
        // Release whatever was registered before the throw.
        wait.onCancelled();
      } else if (wait.outcome() instanceof Failure earlier) {
        return Failure.afterCleanUp(earlier, thrown);
      }
      return worker.failed(thrown, null);
    }
    return wait.isOver() ? wait.outcome() : worker.park(wait);
  }

  @Override
  protected void onCancelled() {
    List<Runnable> actions;
    synchronized (this) {
      cancelled = true;
      actions = cancelActions == null ? List.of() : cancelActions;
    }
    for (Runnable action : actions) {
      try {
        action.run();
      } catch (Throwable thrown) {
        job.settings.report(thrown);
      }
    }
  }

  private synchronized boolean addUnlessCancelled(Runnable action) {
    if (cancelled) {
      return false;
    }
    if (cancelActions == null) {
      cancelActions = new ArrayList<>(1);
    }
    return cancelActions.add(action);
  }

  private final class Handle implements Callback<T> {
    @Override
    public boolean resume(T value) {
      StackRoom.require();
      return CallbackWait.this.resume(value);
    }

    @Override
    public boolean fail(Throwable failure) {
      StackRoom.require();
      return CallbackWait.this.resume(Failure.of(requireNonNull(failure, "The failure is null")));
    }

    @Override
    public void onCancel(Runnable action) {
      if (!addUnlessCancelled(requireNonNull(action, "The action is null"))) {
        action.run();
      }
    }
  }
}
