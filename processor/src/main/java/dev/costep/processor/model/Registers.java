package dev.costep.processor.model;

import java.util.function.UnaryOperator;

/**
 * The variables and the label that every machine has, under names that the user's code leaves free.
 */
public record Registers(
    Local carrier,
    Local frame,
    Local step,
    Local outcome,
    Local handler,
    Local thrown,
    Local caught,
    String loop) {
  /** Registers whose usual names have been through {@code unused}. */
  public static Registers named(UnaryOperator<String> unused) {
    return new Registers(
        new Local(Spi.CARRIER, unused.apply("carrier")),
        new Local(Spi.FRAME, unused.apply("frame")),
        new Local(Jdk.INT, unused.apply("step")),
        new Local(Jdk.OBJECT, unused.apply("outcome")),
        new Local(Jdk.INT, unused.apply("handler")),
        new Local(Jdk.THROWABLE, unused.apply("thrown")),
        new Local(Jdk.THROWABLE, unused.apply("caught")),
        unused.apply("run"));
  }
}
