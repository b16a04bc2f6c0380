package dev.costep.spi;

import static java.util.Objects.requireNonNull;

import dev.costep.Emitter;
import dev.costep.Job;
import dev.costep.Sequence;
import dev.costep.internal.Failure;
import dev.costep.internal.job.Worker;
import java.util.NoSuchElementException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One run of a {@link Sequence}, and the carrier of its frames. Only the innermost frame is resumed
 * for a value, so depth costs nothing.
 *
 * <p>A machine that waits for nothing but its own emitter has a subclass. A consumer's loop then
 * sees one class, and the JIT inlines the machine into it however many generators a program has.
 * Stores are most of what a value then costs, so the state is the carrier's reason to pause.
 *
 * <pre>
 * NEW      before the start
 * RUNNING  inside hasNext, or inside close, where every emit is cancelled
 * HOLDS_*  in an emit whose value has not been taken
 * TAKEN    in an emit whose value has been taken
 * ENDED
 * </pre>
 */
public class Generator extends Carrier implements Sequence.Cursor<@Nullable Object> {
  static final int HOLDS_OBJECT = 1;
  static final int HOLDS_INT = 2;
  static final int HOLDS_LONG = 3;
  static final int HOLDS_DOUBLE = 4;
  private static final int ENDED = 5;

  // Negative where the next value is yet to be made.
  private static final int TAKEN = -1;
  private static final int NEW = -2;

  private @Nullable Frame top;

  /** Whether the subclass has the top frame, which is then the only one. */
  private boolean adopted;

  private @Nullable Object value;

  /** Boxed only in {@link #next}, where the JIT can see a consumer unbox it again. */
  private long number;

  private @Nullable Failure cancellation;

  /** The subclass may ask to adopt the task as it is, if that has this generator's emitter. */
  protected Generator(boolean adoptsTask) {
    super(NEW);
    adopted = adoptsTask;
  }

  /** A run of the task that {@code body} builds; of {@code lambda} if that is what it calls. */
  @SuppressWarnings("unchecked") // Its values come through an Emitter<T>.
  public static <T extends @Nullable Object> Sequence.Cursor<T> of(
      Function<Emitter<T>, ? extends Frame> body, @Nullable Invoker lambda) {
    GeneratorEmitter.Checked<T> out = new GeneratorEmitter.Checked<>();
    Frame task = body.apply(out);
    claim(task);
    Generator generator = lambda != null ? lambda.newGenerator(out) : task.newGenerator(out);
    generator.top = task;
    generator.adopted = generator.adopted && generator.adopt(task);
    out.owner = generator;
    return (Sequence.Cursor<T>) generator;
  }

  /** What a subclass gives its machine in place of the emitter, which has been checked. */
  @SuppressWarnings("unchecked") // It takes any value.
  public static <T extends @Nullable Object> Emitter<T> ownEmitter() {
    return (Emitter<T>) GeneratorEmitter.UNCHECKED;
  }

  /**
   * Makes {@code sole} the subclass's frame if it is of its machine, and says if it is. Such a
   * frame is innermost only in this generator's emitter, since any other would save a frame of its
   * own.
   */
  protected boolean adopt(@Nullable Frame sole) {
    return false;
  }

  // A subclass's hasNext resumes its frame between these two. Any shared code around that call
  // would be compiled with other generators in it, and then be too big to inline.

  /** Whether the next value is yet to be made. If so, the generator now counts as running. */
  protected final boolean resumes() {
    boolean resumes = pause() < RUNNING;
    if (resumes) {
      pauseFor(RUNNING);
    }
    return resumes;
  }

  /** Whether the frame that gave {@code outcome} has emitted a value. Throws if it failed. */
  protected final boolean emitted(@Nullable Object outcome) {
    return suspended() || end(outcome);
  }

  @Override
  public boolean hasNext() {
    if (!resumes()) {
      return holdsValue();
    }
    Object outcome = drive(top, null);
    if (!emitted(outcome)) {
      return false;
    }
    if (outcome != top) {
      top = (Frame) outcome;
      adopted = requireNonNull(top).link == null && adopt(top);
    }
    return true;
  }

  @Override
  public @Nullable Object next() {
    if (pause() <= RUNNING || pause() == ENDED) {
      requireNext();
    }
    if (pause() == HOLDS_OBJECT) {
      pauseFor(TAKEN);
      Object taken = value;
      value = null;
      return taken;
    }
    if (holdsInteger()) {
      return takeInteger();
    }
    if (holdsLong()) {
      return takeLong();
    }
    return takeDouble();
  }

  // A subclass tries its own type first. The JIT drops a box only if it meets no other value.

  protected final boolean holdsInteger() {
    return pause() == HOLDS_INT;
  }

  protected final Object takeInteger() {
    pauseFor(TAKEN);
    return (int) number;
  }

  protected final boolean holdsLong() {
    return pause() == HOLDS_LONG;
  }

  protected final Object takeLong() {
    pauseFor(TAKEN);
    return number;
  }

  protected final boolean holdsDouble() {
    return pause() == HOLDS_DOUBLE;
  }

  protected final Object takeDouble() {
    pauseFor(TAKEN);
    return Double.longBitsToDouble(number);
  }

  private void requireNext() {
    if (!hasNext()) {
      throw new NoSuchElementException("The sequence has ended");
    }
  }

  @Override
  public final void close() {
    if (pause() >= RUNNING && !holdsValue()) {
      return;
    }
    boolean started = pause() != NEW;
    Failure closed = Failure.cancellation("The sequence was closed");
    cancellation = closed;
    pauseFor(RUNNING);
    Object outcome = started ? drive(top, closed) : discard(requireNonNull(top), closed);
    // A resource that failed to close is suppressed under the cancellation, where none would look.
    for (Throwable hidden : closed.error.getSuppressed()) {
      outcome = Failure.afterCleanUp(outcome, hidden);
    }
    end(Failure.isFault(outcome) ? outcome : null);
  }

  /** What an emit returns in place of suspending; null unless this is closing. */
  final @Nullable Failure cancellation() {
    return cancellation;
  }

  final void hold(@Nullable Object emitted) {
    value = emitted;
    pauseFor(HOLDS_OBJECT);
  }

  final void hold(int kind, long bits) {
    number = bits;
    pauseFor(kind);
  }

  /** Throws if {@code outcome} is a failure, and otherwise returns that there is no next value. */
  private boolean end(@Nullable Object outcome) {
    pauseFor(ENDED);
    top = null;
    value = null;
    adopted = adopt(null);
    check(outcome);
    return false;
  }

  private boolean holdsValue() {
    if (pause() == RUNNING) {
      throw new IllegalStateException(
          "The cursor was used while its generator runs, by the generator itself or by another thread");
    }
    return pause() != ENDED;
  }

  @Override
  public final void enterScope() {}

  @Override
  public final @Nullable Object exitScope(@Nullable Object outcome) {
    return outcome;
  }

  /** Throws, as every wait in a generator does. */
  @Override
  public final Job scope() {
    return Worker.of(this).scope();
  }

  @Override
  protected final @Nullable Frame innermost() {
    return adopted ? null : top;
  }
}
