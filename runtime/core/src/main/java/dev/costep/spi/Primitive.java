package dev.costep.spi;

import dev.costep.internal.Signal;

/** Says that the result is in the carrier's bits, and how to box it. */
final class Primitive extends Signal {
  static final Primitive INT = new Primitive('I');
  static final Primitive LONG = new Primitive('J');
  static final Primitive DOUBLE = new Primitive('D');
  static final Primitive FLOAT = new Primitive('F');

  private final char descriptor;

  private Primitive(char descriptor) {
    this.descriptor = descriptor;
  }

  Object box(long bits) {
    return switch (descriptor) {
      case 'I' -> Integer.valueOf((int) bits);
      case 'J' -> Long.valueOf(bits);
      case 'D' -> Double.valueOf(Double.longBitsToDouble(bits));
      default -> Float.valueOf(Float.intBitsToFloat((int) bits));
    };
  }
}
