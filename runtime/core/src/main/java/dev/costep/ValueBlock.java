package dev.costep;

import dev.costep.spi.ScopeBody;
import org.jspecify.annotations.Nullable;

/** A {@link Block} with a result. */
@FunctionalInterface
@ScopeBody
public interface ValueBlock<T extends @Nullable Object, X extends Exception> {
  /** Runs it. */
  @Suspend
  T call() throws X;
}
