package dev.costep.spi;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Makes stack traces read as if nothing had suspended.
 *
 * <p>Generated frames give way to the user's. The suspended callers go where the carrier resumed
 * the innermost frame, and that place is then marked as done by losing its line number.
 */
final class Traces {

  private static final String CARRIER = Carrier.class.getName();
  private static final String DRIVE = "drive";

  /** The generated method by which a {@link Generator} resumes the frame that it has adopted. */
  private static final String ADOPTED = "drive$adopted";

  private static final Set<String> HELPERS =
      Set.of(
          Operators.class.getName(),
          Resource.class.getName(),
          LocalConstructor.class.getName(),
          EntryInvoker.class.getName());

  /** Bounds the work for exceptions that are chained very deeply. */
  private static final int MOST_RELATED = 64;

  private Traces() {}

  static void rewrite(Throwable failure, Iterable<StackTraceElement> suspendedCallers) {
    try {
      rewriteRelated(failure, suspendedCallers);
    } catch (VirtualMachineError | LinkageError ignored) {
      // The failure may itself be a lack of stack or heap, and matters more than its trace.
    }
  }

  /**
   * Whether {@code failure} was made under the frame that is running now, as far as can be told.
   */
  static boolean arisesHere(Throwable failure) {
    StackTraceElement resumed = resumedFrame(failure);
    return resumed != null && resumed.equals(resumedFrame(new Throwable()));
  }

  private static @Nullable StackTraceElement resumedFrame(Throwable made) {
    StackTraceElement[] frames = made.getStackTrace();
    List<Integer> places = resumptions(frames);
    return places.isEmpty() || places.get(0) == 0 ? null : frames[places.get(0) - 1];
  }

  /** Causes and suppressed exceptions were often made in the same call. */
  private static void rewriteRelated(Throwable failure, Iterable<StackTraceElement> callers) {
    List<Throwable> related = new ArrayList<>(List.of(failure));
    for (int i = 0; i < related.size() && i < MOST_RELATED; i++) {
      Throwable each = related.get(i);
      if (rewriteOne(each, callers)) {
        Collections.addAll(related, each.getSuppressed());
        Throwable cause = each.getCause();
        if (cause != null) {
          related.add(cause);
        }
      }
    }
  }

  /** Whether there was anything left to do. */
  private static boolean rewriteOne(Throwable failure, Iterable<StackTraceElement> callers) {
    StackTraceElement[] frames = failure.getStackTrace();
    int resumption = ownResumption(frames);
    boolean changed = resumption >= 0;
    List<StackTraceElement> shown = new ArrayList<>(frames.length);
    for (int i = 0; i < frames.length; i++) {
      StackTraceElement frame = frames[i];
      StackTraceElement replacement = shownAs(frame);
      changed |= !frame.equals(replacement);
      if (i == resumption) {
        for (StackTraceElement caller : callers) {
          shown.add(caller);
        }
        shown.add(resumptionAt(-1));
      } else if (replacement != null) {
        shown.add(replacement);
      }
    }
    if (changed) {
      failure.setStackTrace(shown.toArray(new StackTraceElement[0]));
    }
    return changed;
  }

  private static @Nullable StackTraceElement shownAs(StackTraceElement frame) {
    if (frame.getMethodName().equals(ADOPTED)) {
      // Generated code, but the carriers further out count the resumptions.
      return resumptionAt(0);
    }
    return HELPERS.contains(frame.getClassName()) ? null : SourceMap.translate(frame);
  }

  private static StackTraceElement resumptionAt(int line) {
    return new StackTraceElement(CARRIER, DRIVE, "Carrier.java", line);
  }

  /** The index at which the running carrier resumed a frame; -1 if none did or that is done. */
  private static int ownResumption(StackTraceElement[] frames) {
    List<Integer> places = resumptions(frames);
    // Carriers nest when a coroutine uses a generator. Those that have returned are not this one.
    int ended =
        places.size() < 2 ? 0 : places.size() - resumptions(new Throwable().getStackTrace()).size();
    return ended >= 0 && ended < places.size() && frames[places.get(ended)].getLineNumber() >= 0
        ? places.get(ended)
        : -1;
  }

  private static boolean isResumption(StackTraceElement frame) {
    String method = frame.getMethodName();
    return method.equals(ADOPTED) || (method.equals(DRIVE) && frame.getClassName().equals(CARRIER));
  }

  private static List<Integer> resumptions(StackTraceElement[] frames) {
    List<Integer> places = new ArrayList<>();
    for (int i = 0; i < frames.length; i++) {
      if (isResumption(frames[i])) {
        places.add(i);
      }
    }
    return places;
  }
}
