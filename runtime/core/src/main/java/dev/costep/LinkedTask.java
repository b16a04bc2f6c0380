package dev.costep;

import dev.costep.spi.StepTask;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Blocks that run one after another, giving way to other tasks in between. Its result is the last
 * block's data.
 */
@SuppressWarnings("overloads") // See OnlyBlock.
public final class LinkedTask extends StepTask<Object> {
  LinkedTask(Chain chain) {
    super(chain);
  }

  /** A task that runs {@code blocks} in order. */
  @SafeVarargs
  @SuppressWarnings("varargs")
  public static LinkedTask of(Consumer<Controller>... blocks) {
    return new LinkedTask(new Chain(blocks.clone()));
  }

  /** A task that runs {@code blocks} in order. */
  @SuppressWarnings("unchecked") // The array never leaves the task.
  public static LinkedTask of(List<? extends Consumer<Controller>> blocks) {
    return new LinkedTask(new Chain((Consumer<Controller>[]) blocks.toArray(new Consumer<?>[0])));
  }

  /** A task that runs one block. */
  public static LinkedTask of(OnlyBlock block) {
    return of(List.<Consumer<Controller>>of(block::run));
  }

  /**
   * The type of a lone lambda passed to {@code of}. Without this more specific overload, javac
   * would choose the inherited {@link ContinuationTask#of} over the variable-arity method.
   */
  public interface OnlyBlock extends Consumer<Continuation<Object>> {
    /** The block. */
    void run(Controller controller);

    @Override
    default void accept(Continuation<Object> k) {
      throw new UnsupportedOperationException("Pass this block to LinkedTask.of or SerialTask.of");
    }
  }

  @Override
  protected void run(int step, Continuation<Object> k, @Nullable Object data) {
    ((Chain) steps()).run(step, k, data);
  }

  @Override
  protected String stepName(int step) {
    return "block";
  }

  @Override
  protected boolean takesResult(int step) {
    return true;
  }

  @Override
  public String toString() {
    return "LinkedTask";
  }
}
