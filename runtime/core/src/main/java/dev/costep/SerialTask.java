package dev.costep;

import static java.util.Objects.requireNonNull;

import dev.costep.internal.job.Launcher;
import dev.costep.internal.job.Scopes;
import dev.costep.internal.job.Worker;
import dev.costep.spi.Carrier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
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

  private SerialTask(List<? extends Consumer<Controller>> blocks) {
    List<Consumer<Controller>> checked = new ArrayList<>(blocks.size());
    for (Consumer<Controller> block : blocks) {
      requireNonNull(block, "A block of a serial task is null");
      checked.add(
          controller -> {
            checkThread();
            block.accept(controller);
          });
    }
    linked = LinkedTask.of(checked);
  }

  /** A task that runs {@code blocks} in order. */
  @SafeVarargs
  @SuppressWarnings("varargs")
  public static SerialTask of(Consumer<Controller>... blocks) {
    return new SerialTask(Arrays.asList(blocks));
  }

  /** A task that runs one block. */
  public static SerialTask of(LinkedTask.OnlyBlock block) {
    return new SerialTask(List.<Consumer<Controller>>of(block::run));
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
