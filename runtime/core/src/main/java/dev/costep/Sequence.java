package dev.costep;

import static java.util.Objects.requireNonNull;

import dev.costep.spi.Carrier;
import dev.costep.spi.Generator;
import dev.costep.spi.Invoker;
import dev.costep.spi.ScopeBody;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * A lazy generator on its consumer's thread, with no dispatcher: {@code Sequence.from(out ->
 * FooTasks.primes(out))}. Each iteration starts it afresh. It may emit, but not wait or launch.
 * What it throws reaches the consumer as it is, checked or not.
 */
public final class Sequence<T extends @Nullable Object> implements Iterable<T> {
  /** One run of the generator, for one thread at a time. */
  public interface Cursor<T extends @Nullable Object> extends Iterator<T>, AutoCloseable {
    /** Ends the generator early: its {@code emit} is cancelled, so its finally blocks run. */
    @Override
    void close();
  }

  final Function<Emitter<T>, ContinuationTask<?>> body;
  private final @Nullable Invoker lambda;

  private Sequence(Function<Emitter<T>, ContinuationTask<?>> body, @Nullable Invoker lambda) {
    this.body = body;
    this.lambda = lambda;
  }

  /**
   * For ordinary code. {@code generator} builds a new task for each cursor or stream, as that is
   * made.
   */
  public static <T extends @Nullable Object> Sequence<T> from(
      Function<Emitter<T>, ContinuationTask<?>> generator) {
    return new Sequence<>(requireNonNull(generator, "The generator is null"), null);
  }

  /** Within suspending code, where a lambda may call {@code emit}. */
  public static <T extends @Nullable Object> Sequence<T> create(
      @ScopeBody SuspendConsumer<Emitter<T>, ?> generator) {
    requireNonNull(generator, "The generator is null");
    return new Sequence<>(
        out -> SuspendConsumerTasks.accept(generator, out),
        generator instanceof Invoker lambda ? lambda : null);
  }

  /** A loop that may leave early should take this in a {@code try}, so that it gets closed. */
  @Override
  public Cursor<T> iterator() {
    return Generator.of(body, lambda);
  }

  /** Closes the generator if {@code action} throws. */
  @Override
  public void forEach(Consumer<? super T> action) {
    try (Cursor<T> cursor = iterator()) {
      cursor.forEachRemaining(action);
    }
  }

  @Override
  public Spliterator<T> spliterator() {
    return Spliterators.spliteratorUnknownSize(iterator(), Spliterator.ORDERED);
  }

  /** Closing the stream closes the generator. */
  public Stream<T> stream() {
    Cursor<T> cursor = iterator();
    return StreamSupport.stream(
            Spliterators.spliteratorUnknownSize(cursor, Spliterator.ORDERED), false)
        .onClose(cursor::close);
  }

  /** Runs the generator to its end, into a new list. */
  public List<T> toList() {
    List<T> all = new ArrayList<>();
    forEach(all::add);
    return all;
  }

  /**
   * Emits every value to {@code out}, which is another generator's or a flow's. Unlike a loop over
   * this sequence, it takes constant time per value however deeply it is nested.
   */
  @Suspend
  @SuppressWarnings("DoNotCallSuggester")
  public void emitTo(Emitter<? super T> out) {
    throw Carrier.plainCall();
  }
}
