package dev.costep.flow;

import static dev.costep.spi.Carrier.rethrow;
import static java.util.Objects.requireNonNull;

import dev.costep.Suspend;
import dev.costep.internal.flow.Kind;
import dev.costep.internal.flow.Sink;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Operators whose output depends on earlier values. */
final class Accumulating {
  private Accumulating() {}

  record Scan<T, R>(
      Source<T> source, R initial, Flow.Combiner<? super R, ? super T, ? extends R> function)
      implements Source<R> {
    @Override
    @Suspend
    public void run(Sink<R> out) throws Exception {
      Cell<R> total = new Cell<>();
      total.value = initial();
      out.emit(initial());
      source()
          .run(
              Sink.of(value -> {
                R next = Sink.mapped(function().combine(requireNonNull(total.value), value));
                total.value = next;
                out.emit(next);
              }));
    }
  }

  record RunningReduce<T>(
      Source<T> source, Flow.Combiner<? super T, ? super T, ? extends T> function)
      implements Source<T> {
    @Override
    @Suspend
    public void run(Sink<T> out) throws Exception {
      Cell<T> total = new Cell<>();
      source()
          .run(
              Sink.of(value -> {
                T before = total.value;
                T next = before == null ? value : Sink.mapped(function().combine(before, value));
                total.value = next;
                out.emit(next);
              }));
    }
  }

  record Distinct<T>(Source<T> source, Function<? super T, ? extends @Nullable Object> key)
      implements Source<T> {
    @Override
    @Suspend
    public void run(Sink<T> out) throws Exception {
      Cell<Object> last = new Cell<>();
      new Mapping.Filtered<>(
              source(),
              value -> {
                Object next = key().apply(value);
                if (last.count++ > 0 && Objects.equals(last.value, next)) {
                  return false;
                }
                last.value = next;
                return true;
              })
          .run(out);
    }
  }

  record Numbered<T>(Source<T> source) implements Source<Indexed<T>> {
    @Override
    @Suspend
    public void run(Sink<Indexed<T>> out) throws Exception {
      Cell<T> seen = new Cell<>();
      new Mapping.Mapped<T, Indexed<T>>(
              source(), value -> new Indexed<>(seen.count++, value), Kind.MAP)
          .run(out);
    }
  }

  record Chunked<T>(Source<T> source, int size) implements Source<List<T>> {
    @Override
    @Suspend
    @SuppressWarnings("NullAway") // It does not read the nullness of type arguments.
    public void run(Sink<List<T>> out) throws Exception {
      Cell<List<T>> open = new Cell<>();
      Source<List<T>> full =
          new Mapping.Mapped<T, List<T>>(source(), value -> add(open, value), Kind.MAP_NOT_NULL);
      Throwable failure = Guard.upstreamFailure(full, out);
      if (open.value != null) {
        Failures.runBefore(failure, () -> out.emit(requireNonNull(open.value)));
      }
      if (failure != null) {
        throw rethrow(failure);
      }
    }

    /** Returns the chunk if that fills it. */
    @Nullable List<T> add(Cell<List<T>> open, T value) {
      List<T> chunk = open.value == null ? new ArrayList<>() : open.value;
      chunk.add(value);
      boolean full = chunk.size() == size;
      open.value = full ? null : chunk;
      return full ? chunk : null;
    }
  }
}
