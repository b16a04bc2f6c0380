package dev.costep.spi;

import static java.util.Objects.requireNonNull;

import dev.costep.Job;
import dev.costep.internal.Cancellation;
import dev.costep.internal.Failure;
import dev.costep.internal.Signal;
import dev.costep.internal.job.PlainCalls;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Runs frames on one thread, and carries what calls return besides a reference.
 *
 * <p>A suspending call returns an <em>outcome</em>: its reference result, a primitive result, a
 * failure, or, if {@link #suspended()} is then true, the frames saved so far. Generated code is
 * handed the current carrier on each call and resume, and never keeps it.
 */
@SuppressWarnings("TypeParameterUnusedInFormals")
public abstract class Carrier {
  /** The reason to pause that is none. */
  protected static final int RUNNING = 0;

  /** The JVM cuts its own stack traces at the same depth. */
  private static final int MOST_CALLERS = 1024;

  private static final VarHandle CLAIMED;

  static {
    try {
      CLAIMED = MethodHandles.lookup().findVarHandle(Frame.class, "claimed", boolean.class);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("claimed", e);
    }
  }

  /** Why the stack is unwinding, as the subclass counts reasons. */
  private int pause;

  private long bits;

  /** Apart from the other primitives, which saves widening and narrowing it at each call. */
  private int intResult;

  protected Carrier() {
    this(RUNNING);
  }

  Carrier(int pause) {
    this.pause = pause;
  }

  /** Whether the call that just returned has suspended. */
  public final boolean suspended() {
    return pause != RUNNING;
  }

  // The same for calls that return a number. Where such a call is inlined, the JIT knows its
  // outcome and drops the whole test.

  public final boolean intSuspended(@Nullable Object outcome) {
    return outcome != Primitive.INT && suspended();
  }

  public final boolean longSuspended(@Nullable Object outcome) {
    return outcome != Primitive.LONG && suspended();
  }

  public final boolean doubleSuspended(@Nullable Object outcome) {
    return outcome != Primitive.DOUBLE && suspended();
  }

  public final boolean floatSuspended(@Nullable Object outcome) {
    return outcome != Primitive.FLOAT && suspended();
  }

  /** Saves {@code frame} as the caller of the frames in {@code outcome}. Return the result. */
  public final Object suspend(Frame frame, int step, @Nullable Object outcome) {
    frame.step = (short) step;
    // A load is cheaper than the collector's barrier, and most often nothing has changed.
    if (frame.link != outcome) {
      frame.link = (Frame) outcome;
    }
    return frame;
  }

  /** The result in {@code outcome}; throws if it is a failure. */
  @SuppressWarnings({"unchecked", "NullAway"})
  public final <T extends @Nullable Object> T value(@Nullable Object outcome) {
    if (outcome instanceof Signal) {
      check(outcome);
      return (T) boxed(outcome);
    }
    return (T) outcome;
  }

  /** Throws if {@code outcome} is a failure. Small, so that the JIT turns the throw into a jump. */
  public final void check(@Nullable Object outcome) {
    if (outcome instanceof Failure failure) {
      throw rethrow(failure.error);
    }
  }

  /** {@code outcome} in a form that outlasts the next call: a primitive result is boxed. */
  public final @Nullable Object boxed(@Nullable Object outcome) {
    return outcome instanceof Primitive kind
        ? kind.box(kind == Primitive.INT ? intResult : bits)
        : outcome;
  }

  public final int intValue(@Nullable Object outcome) {
    return outcome == Primitive.INT ? intResult : this.<Integer>value(outcome);
  }

  public final long longValue(@Nullable Object outcome) {
    return outcome == Primitive.LONG ? bits : this.<Long>value(outcome);
  }

  public final double doubleValue(@Nullable Object outcome) {
    return outcome == Primitive.DOUBLE
        ? Double.longBitsToDouble(bits)
        : this.<Double>value(outcome);
  }

  public final float floatValue(@Nullable Object outcome) {
    return outcome == Primitive.FLOAT
        ? Float.intBitsToFloat((int) bits)
        : this.<Float>value(outcome);
  }

  public final boolean booleanValue(@Nullable Object outcome) {
    return this.<Boolean>value(outcome);
  }

  public final char charValue(@Nullable Object outcome) {
    return this.<Character>value(outcome);
  }

  public final short shortValue(@Nullable Object outcome) {
    return this.<Short>value(outcome);
  }

  public final byte byteValue(@Nullable Object outcome) {
    return this.<Byte>value(outcome);
  }

  public final Object ofInt(int result) {
    intResult = result;
    return Primitive.INT;
  }

  public final Object ofLong(long result) {
    bits = result;
    return Primitive.LONG;
  }

  public final Object ofDouble(double result) {
    bits = Double.doubleToRawLongBits(result);
    return Primitive.DOUBLE;
  }

  public final Object ofFloat(float result) {
    bits = Float.floatToRawIntBits(result);
    return Primitive.FLOAT;
  }

  // The JDK caches the boxes of the usual values of the small types.

  public final Object ofBoolean(boolean result) {
    return result;
  }

  public final Object ofChar(char result) {
    return result;
  }

  public final Object ofShort(short result) {
    return result;
  }

  public final Object ofByte(byte result) {
    return result;
  }

  /** The outcome of a call that threw. {@code last} is the outcome it was last given, or null. */
  public final Object failed(Throwable thrown, @Nullable Object last) {
    if (last instanceof Failure failure && failure.error == thrown) {
      trace(failure);
      return failure;
    }
    caught(thrown, null);
    Failure failure = Failure.of(thrown);
    failure.traced = true;
    return failure;
  }

  /**
   * Puts the user's frames in the stack trace of {@code thrown}, which may have come in {@code
   * last}.
   */
  public final void caught(Throwable thrown, @Nullable Object last) {
    if (suspended()) {
      // Saving a frame ran out of stack or heap.
      pause = RUNNING;
      abandonWait();
    }
    if (last instanceof Failure failure && failure.error == thrown) {
      trace(failure);
    } else if (!(thrown instanceof Cancellation)) {
      Traces.rewrite(thrown, callers());
    }
  }

  /** A failure that a wait gave may have been thrown by the user's lambda on another thread. */
  private void trace(Failure failure) {
    if (!failure.traced && !(failure.error instanceof Cancellation)) {
      failure.traced = true;
      Traces.rewrite(failure.error, Traces.arisesHere(failure.error) ? callers() : List.of());
    }
  }

  @SuppressWarnings("UnnecessaryLambda") // The stack is walked only if it is needed.
  private Iterable<StackTraceElement> callers() {
    return () -> locations(innermost(), MOST_CALLERS).iterator();
  }

  /** Throws {@code thrown} as it is, checked or not. */
  @SuppressWarnings("unchecked")
  public static <X extends Throwable> RuntimeException rethrow(Throwable thrown) throws X {
    throw (X) thrown;
  }

  /** The error for a wait that was reached as plain Java. Also fails the running job. */
  public static IllegalStateException plainCall() {
    return PlainCalls.refuse();
  }

  /** Claims {@code task} and runs it as a plain call, with no scope of its own. */
  public final @Nullable Object callTask(Frame task) {
    claim(task);
    return start(task);
  }

  /** Begins a scope, which gets a job only when something needs one. */
  public abstract void enterScope();

  /** Ends the scope whose body gave {@code outcome}, once its children have ended. */
  public abstract @Nullable Object exitScope(@Nullable Object outcome);

  /** The job of the innermost scope. */
  public abstract Job scope();

  /** The frame that the current {@link #drive} began with. */
  protected abstract @Nullable Frame innermost();

  /** Gives up the wait whose callers could not be saved. */
  protected void abandonWait() {}

  /** Starts or ends the unwinding of the stack. */
  protected final void pauseFor(int reason) {
    pause = reason;
  }

  protected final int pause() {
    return pause;
  }

  /**
   * Resumes {@code innermost} and then its callers in turn. Returns the outcome of the last, or, if
   * one suspends, the new innermost frame.
   */
  protected final @Nullable Object drive(@Nullable Frame innermost, @Nullable Object given) {
    Object outcome = given;
    for (Frame frame = innermost; frame != null; ) {
      Frame caller = frame.link;
      frame.enter();
      try {
        outcome = frame.resume(this, outcome);
      } catch (Throwable thrown) {
        outcome = failed(thrown, outcome);
      }
      if (suspended()) {
        return stack((Frame) outcome, caller);
      }
      frame = caller;
    }
    return outcome;
  }

  /** Puts the frames that were just saved on top of {@code callers}, and returns the innermost. */
  protected static @Nullable Frame stack(@Nullable Frame saved, @Nullable Frame callers) {
    Frame top = callers;
    for (Frame frame = saved; frame != null; ) {
      Frame callee = frame.link;
      if (callee != top) {
        frame.link = top;
      }
      top = frame;
      frame = callee;
    }
    return top;
  }

  /** Takes a task for its one run. */
  protected static void claim(Frame task) {
    requireNonNull(task, "The task is null");
    if (!CLAIMED.compareAndSet(task, false, true)) {
      throw new IllegalStateException(
          task + " has already been started. A task runs once: build a new one for each run.");
    }
  }

  /** Runs a claimed task up to its first suspension. */
  protected final @Nullable Object start(Frame task) {
    return task.resume(this, null);
  }

  /** Ends a claimed task that will never start, and returns its final outcome. */
  protected static @Nullable Object discard(Frame task, @Nullable Object outcome) {
    return task.discard(outcome);
  }

  /** The lines at which the suspended frames from {@code innermost} outwards wait. */
  protected static List<StackTraceElement> locations(@Nullable Frame innermost, int limit) {
    List<StackTraceElement> found = new ArrayList<>();
    // Bounded, since another thread may be relinking the frames.
    int left = 4 * limit + 64;
    for (Frame frame = innermost;
        frame != null && found.size() < limit && left-- > 0;
        frame = frame.link) {
      StackTraceElement location = frame.isEntered() ? null : frame.location();
      if (location != null) {
        found.add(location);
      }
    }
    return found;
  }
}
