package dev.costep.internal.flow;

import static java.util.Objects.requireNonNull;

import dev.costep.SuspendConsumer;
import dev.costep.SuspendFunction;
import dev.costep.SuspendPredicate;
import dev.costep.spi.Overrides;
import org.jspecify.annotations.Nullable;

/**
 * Adjacent stages of a flow whose functions cannot suspend, run as one plain call.
 *
 * <p>The JIT inlines through a call only if it has seen one or two classes there, and a shared
 * {@code map} sees every lambda in the program. So a function's class that has handled many values
 * gets a {@link Site} with a stage class of its own. A whole chain then compiles to one method.
 */
public final class Fusion {
  /** What a stage does with its function's result. */
  public enum Kind {
    MAP(SuspendFunction.class, "apply"),
    MAP_NOT_NULL(SuspendFunction.class, "apply"),
    FILTER(SuspendPredicate.class, "test"),
    PEEK(SuspendConsumer.class, "accept"),
    CONSUME(SuspendConsumer.class, "accept");

    @SuppressWarnings("ImmutableEnumChecker") // Only a cache.
    private final Overrides overrides;

    Kind(Class<?> owner, String method) {
      overrides = Overrides.of(owner, method, Object.class);
    }

    /** Whether {@code function} is plain Java, and so can be fused. */
    public boolean accepts(Object function) {
      return overrides.find(function) == null;
    }
  }

  private Stage first;

  /** A site in this chain that has no class of its own yet. */
  private @Nullable Site cold;

  /** A new stage in front of {@code rest}. Each collection has its own chain. */
  public Fusion(Kind kind, Object function, @Nullable Fusion rest) {
    Site site = Site.of(function);
    first = site.stage(kind, function, rest == null ? null : rest.first);
    cold = !site.isHot() ? site : rest == null ? null : rest.cold;
  }

  /** What is left of {@code value} after every stage: null if one dropped or consumed it. */
  public @Nullable Object apply(Object value) throws Exception {
    if (cold != null && cold.countValue()) {
      first = specialised(first);
      cold = null;
    }
    return first.apply(value);
  }

  private static Stage specialised(Stage stage) {
    Site site = Site.of(stage.function);
    site.heat();
    return site.stage(
        stage.kind, stage.function, stage.next == null ? null : specialised(stage.next));
  }

  /** The result of a mapping function, which must not be null. */
  public static <T> T mapped(@Nullable T result) {
    return requireNonNull(
        result,
        "A flow's function returned null, and a flow holds no nulls. Use mapNotNull to skip the value, or an Optional.");
  }
}
