package dev.costep;

import static java.util.Objects.requireNonNull;

import dev.costep.spi.Carrier;
import dev.costep.spi.Invoker;
import org.jspecify.annotations.Nullable;

/** Turns blocks into the bodies that jobs run. */
final class Bodies {
  private Bodies() {}

  static Invoker of(Block<?> block) {
    if (block instanceof Invoker lambda) {
      return lambda;
    }
    requireNonNull(block, "The block is null");
    return new Invoker() {
      @Override
      public @Nullable Object invoke(Carrier carrier, Object self) {
        return Block_Steps.run(carrier, block);
      }
    };
  }

  static Invoker of(ValueBlock<?, ?> block) {
    if (block instanceof Invoker lambda) {
      return lambda;
    }
    requireNonNull(block, "The block is null");
    return new Invoker() {
      @Override
      public @Nullable Object invoke(Carrier carrier, Object self) {
        return ValueBlock_Steps.call(carrier, block);
      }
    };
  }
}
