package dev.costep.spi;

import dev.costep.Emitter_Steps;
import org.jspecify.annotations.Nullable;

/**
 * The machine behind a suspending lambda or override. A lambda ignores {@code self}.
 *
 * <p>A method is called through the narrowest of these that has room for its parameters. References
 * fill the object slots in order, and primitives, as their raw bits, the long slots.
 *
 * <p>It has no member class, which would hide the user's class of that name in a subclass.
 */
public abstract class Invoker {
  protected Invoker() {}

  /** Calls a method that has no parameter. */
  public @Nullable Object invoke(Carrier carrier, Object self) {
    throw new AbstractMethodError();
  }

  /** Calls a method that has one reference parameter. */
  public @Nullable Object invoke(Carrier carrier, Object self, @Nullable Object arg) {
    throw new AbstractMethodError();
  }

  /** Calls a method that has up to two references and one primitive. */
  public @Nullable Object invoke(
      Carrier carrier, Object self, @Nullable Object a, @Nullable Object b, long x) {
    throw new AbstractMethodError();
  }

  /** Calls a method that has up to four references and four primitives. */
  public @Nullable Object invoke(
      Carrier carrier,
      Object self,
      @Nullable Object a,
      @Nullable Object b,
      @Nullable Object c,
      @Nullable Object d,
      long w,
      long x,
      long y,
      long z) {
    throw new AbstractMethodError();
  }

  /** Calls a method that has more parameters than that. */
  public @Nullable Object invokeBoxed(Carrier carrier, Object self, @Nullable Object[] arguments) {
    throw new AbstractMethodError();
  }

  /** What runs this lambda as the body of a sequence that has the given emitter. */
  public Generator newGenerator(Emitter_Steps.Target<?> emitter) {
    return new Generator(false);
  }
}
