package dev.costep.internal.flow;

import static java.util.Objects.requireNonNull;

import dev.costep.Suspend;
import dev.costep.SuspendConsumer;
import dev.costep.spi.Carrier;
import org.jspecify.annotations.Nullable;

/**
 * Where a flow's values go: stages that cannot suspend, and then a consumer that may. It needs no
 * frame, since the only suspension is in its last call.
 *
 * <p>The JIT inlines through a call only if it has seen one or two classes there, and a shared
 * {@code map} sees every lambda in the program. So a function's class that has handled many values
 * gets a {@link Site} with a stage class of its own. A whole chain then compiles to one method.
 */
@SuppressWarnings("DoNotCallSuggester")
public final class Sink<T> {
  Stage first;

  /** A site in this chain that has no class of its own yet. */
  @Nullable Site cold;

  private Sink(Kind kind, Object function, @Nullable Sink<?> rest) {
    Site site = Site.of(function);
    first = site.stage(kind, function, rest == null ? null : rest.first);
    cold = !site.isHot() ? site : rest == null ? null : rest.cold;
  }

  /** Calls {@code action} with each value. */
  public static <T> Sink<T> of(SuspendConsumer<? super T, ?> action) {
    return new Sink<>(Kind.CONSUME, action, null);
  }

  /** This sink behind a stage whose function {@code kind} accepts. */
  public <S> Sink<S> behind(Kind kind, Object function) {
    return new Sink<>(kind, function, this);
  }

  /** Takes {@code value} through the stages, for as far as they pass it on. */
  @Suspend
  public void emit(T value) {
    throw Carrier.plainCall();
  }

  /** A value for a flow, which must not be null. */
  public static <T> T value(@Nullable T value) {
    return requireNonNull(
        value, "The value is null, and a flow holds no nulls. Leave it out, or use an Optional.");
  }

  /** The result of a mapping function, which must not be null. */
  public static <T> T mapped(@Nullable T result) {
    return requireNonNull(
        result,
        "A flow's function returned null, and a flow holds no nulls. Use mapNotNull to skip the value, or an Optional.");
  }

  @Nullable Object applyCold(Carrier carrier, Object value) {
    Site counted = cold;
    if (counted != null && counted.countValue()) {
      first = specialised(first);
      cold = null;
    }
    return first.apply(carrier, value);
  }

  private static Stage specialised(Stage stage) {
    Site site = Site.of(stage.function);
    site.heat();
    return site.stage(
        stage.kind, stage.function, stage.next == null ? null : specialised(stage.next));
  }
}
