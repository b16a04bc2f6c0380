package dev.costep;

import dev.costep.internal.job.Launcher;
import dev.costep.internal.job.Scopes;
import dev.costep.internal.job.Worker;
import dev.costep.spi.Carrier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A linked task whose blocks all run on one thread of its dispatcher, which it does not hold while
 * it waits. An executor cannot be told which thread to use, so on {@link Dispatcher#from} the task
 * fails if a block lands on a second thread.
 */
@SuppressWarnings("overloads") // See LinkedTask.OnlyBlock.
public final class SerialTask extends ContinuationTask<Object> {
  private final LinkedTask linked;
  private @Nullable Thread thread;

  private SerialTask(Consumer<Controller>[] blocks) {
    linked = new LinkedTask(new Chain(blocks, this::checkThread));
  }

  /** A task that runs {@code blocks} in order. */
  @SafeVarargs
  @SuppressWarnings("varargs")
  public static SerialTask of(Consumer<Controller>... blocks) {
    return new SerialTask(blocks.clone());
  }

  /** A task that runs one block. */
  public static SerialTask of(LinkedTask.OnlyBlock block) {
    Consumer<Controller> only = block::run;
    return of(only);
  }

  @Override
  protected @Nullable Object resume(Carrier carrier, @Nullable Object outcome) {
    return Scopes.onOneThread(Worker.of(carrier), Launcher.claimed(linked));
  }

  private void checkThread() {
    if (thread == null) {
      thread = Thread.currentThread();
    } else if (thread != Thread.currentThread()) {
      throw new IllegalStateException(
          "A SerialTask began on "
              + thread.getName()
              + " but its dispatcher moved it to "
              + Thread.currentThread().getName()
              + ". Run it on a FixedDispatcher or a single-threaded executor.");
    }
  }

  @Override
  public String toString() {
    return "SerialTask";
  }
}
