package dev.costep.processor.conformance;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.Array;
import java.util.Iterator;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.BaseStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Describes a value by what a method and its lowered form must agree on. */
public final class Rendering {
  private static final int MAX_ELEMENTS = 20;
  private static final int MAX_DEPTH = 4;
  private static final Pattern IDENTITY = Pattern.compile("[\\w.$/;\\[]+@\\p{XDigit}{4,}");

  private Rendering() {}

  public static String of(Object value) {
    return of(value, 0);
  }

  private static String of(Object value, int depth) {
    if (value == null) {
      return "null";
    } else if (depth > MAX_DEPTH) {
      return "...";
    } else if (value instanceof Throwable thrown) {
      return ofThrowable(thrown, depth);
    } else if (value.getClass().isArray()) {
      var indices = IntStream.range(0, Array.getLength(value));
      return nameOf(value) + ofAll(indices.mapToObj(i -> Array.get(value, i)).iterator(), depth);
    } else if (value instanceof Iterable<?> items) {
      return nameOf(value) + ofAll(items.iterator(), depth);
    } else if (value instanceof Iterator<?> items) {
      return ofAll(items, depth);
    } else if (value instanceof BaseStream<?, ?> items) {
      return ofAll(items.iterator(), depth);
    } else if (value instanceof Map<?, ?> map) {
      return nameOf(value) + ofAll(map.entrySet().iterator(), depth);
    } else if (value instanceof Optional<?> optional) {
      return nameOf(value) + ofAll(optional.stream().iterator(), depth);
    }
    return nameOf(value) + " " + withoutIdentities(value.toString());
  }

  private static String ofThrowable(Throwable thrown, int depth) {
    // The JVM words these messages from the bytecode, and drops them from hot code.
    boolean fromJvm =
        thrown instanceof NullPointerException
            || thrown instanceof ClassCastException
            || thrown instanceof ArithmeticException
            || thrown instanceof ArrayIndexOutOfBoundsException
            || thrown instanceof ArrayStoreException;
    return nameOf(thrown)
        + (fromJvm ? "" : " " + withoutIdentities(String.valueOf(thrown.getMessage())))
        + ofAll(Stream.of(thrown.getSuppressed()).iterator(), depth)
        + (thrown.getCause() == null ? "" : " caused by " + of(thrown.getCause(), depth + 1));
  }

  private static String ofAll(Iterator<?> items, int depth) {
    Stream.Builder<String> parts = Stream.builder();
    for (int i = 0; i < MAX_ELEMENTS && items.hasNext(); i++) {
      parts.add(of(items.next(), depth + 1));
    }
    return parts.build().collect(joining(", ", "[", "]"));
  }

  /** A class that is declared in a body is declared again in the lowered body. */
  private static String nameOf(Object value) {
    Class<?> type = value.getClass();
    boolean isLocal = type.getCanonicalName() == null || type.getName().contains("_Steps$");
    return isLocal ? "local" : type.getSimpleName();
  }

  private static String withoutIdentities(String text) {
    return text.indexOf('@') < 0 ? text : IDENTITY.matcher(text).replaceAll("object");
  }
}
