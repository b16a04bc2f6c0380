package dev.costep;

import static java.util.Objects.requireNonNull;

import dev.costep.internal.CallTask;
import dev.costep.internal.Failure;
import dev.costep.internal.job.Worker;
import dev.costep.spi.Carrier;
import dev.costep.spi.Frame;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/**
 * One run of a {@link Sequence}, and the carrier of its frames. Only the innermost frame is resumed
 * for a value, so depth costs nothing.
 *
 * <pre>
 * PAUSED   before the start, or in an emit whose value has been taken
 * RUNNING  inside hasNext
 * READY    in an emit whose value has not been taken
 * CLOSING  inside close, where every emit is cancelled
 * ENDED
 * </pre>
 */
final class Generator<T extends @Nullable Object> extends Carrier implements Sequence.Cursor<T> {
  private static final int PAUSED = 0;
  private static final int RUNNING = 1;
  private static final int READY = 2;
  private static final int CLOSING = 3;
  private static final int ENDED = 4;

  private int state = PAUSED;
  private @Nullable Frame top;
  private @Nullable Object value;
  private @Nullable Failure cancellation;

  Generator(Sequence.Body<T> body) {
    Out out = new Out();
    top = new CallTask<>(carrier -> state == CLOSING ? null : body.run(carrier, out));
  }

  @Override
  public boolean hasNext() {
    if (state != PAUSED) {
      return state == READY || hasNoMore();
    }
    state = RUNNING;
    Object outcome = drive(requireNonNull(top));
    if (!suspended()) {
      end();
      check(outcome);
      return false;
    }
    setSuspended(false);
    if (top != outcome) {
      top = (Frame) outcome;
    }
    state = READY;
    return true;
  }

  @Override
  @SuppressWarnings({"unchecked", "NullAway"}) // It came through an Emitter<T>.
  public T next() {
    if (state != READY && !hasNext()) {
      throw new NoSuchElementException("The sequence has ended");
    }
    state = PAUSED;
    Object taken = value;
    value = null;
    return (T) taken;
  }

  @Override
  public void close() {
    if (state != PAUSED && state != READY) {
      refuseReentry();
      return;
    }
    Failure closed = Failure.cancellation("The sequence was closed");
    cancellation = closed;
    state = CLOSING;
    Object outcome = drive(top, closed);
    end();
    // A resource that failed to close is suppressed under the cancellation, where none would look.
    for (Throwable hidden : closed.error.getSuppressed()) {
      outcome = Failure.afterCleanUp(outcome, hidden);
    }
    if (Failure.isFault(outcome)) {
      check(outcome);
    }
  }

  private void end() {
    state = ENDED;
    top = null;
    value = null;
  }

  private boolean hasNoMore() {
    refuseReentry();
    return false;
  }

  private void refuseReentry() {
    if (state != ENDED) {
      throw new IllegalStateException(
          "The cursor was used while its generator runs, by the generator itself or by another thread");
    }
  }

  @Override
  public void enterScope() {}

  @Override
  public @Nullable Object exitScope(@Nullable Object outcome) {
    return outcome;
  }

  /** Throws, as every wait in a generator does. */
  @Override
  public Job scope() {
    return Worker.of(this).scope();
  }

  @Override
  protected @Nullable Frame innermost() {
    return top;
  }

  private final class Out extends Emitter_Steps.Target<T> implements Emitter<T> {
    @Override
    public @Nullable Object emit(Carrier carrier, T emitted) {
      Generator<T> own = Generator.this;
      if (carrier != own || own.state != RUNNING) {
        return refuse(carrier);
      }
      own.value = emitted;
      own.setSuspended(true);
      return null;
    }

    private @Nullable Object refuse(Carrier carrier) {
      if (carrier == Generator.this) {
        return cancellation;
      }
      throw new IllegalStateException(
          "A Sequence's emitter was used outside its own generator. Emit from the generator or the methods that it calls; to nest a sequence, use its emitTo(out).");
    }

    @Override
    public void emit(T emitted) {
      throw plainCall();
    }
  }
}
