package dev.costep.processor.conformance.twins;

import com.google.common.primitives.Primitives;
import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Calendar;
import java.util.Comparator;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Small arguments. Two instances with one seed give equal values that share no mutable state. */
@SuppressWarnings({"JavaUtilDate", "UnnecessaryStringBuilder"}) // Libraries take these types.
final class Samples {
  private static final List<String> WORDS =
      List.of(
          "", " ", "a", "ab", "Abc abc", "12", "-0x1F", "1.5e2", "true", "a,b,,c", "é\n𝄞", "%s");

  private final SplittableRandom random;

  Samples(long seed) {
    random = new SplittableRandom(seed);
  }

  /** Null now and then, and always for a type that has no samples. */
  Object of(Class<?> type) {
    if (!type.isPrimitive() && random.nextInt(16) == 0) {
      return null;
    } else if (type.isArray()) {
      int length = random.nextInt(5);
      Object array = Array.newInstance(type.getComponentType(), length);
      for (int i = 0; i < length; i++) {
        Array.set(array, i, of(type.getComponentType()));
      }
      return array;
    } else if (type.isEnum() && type.getEnumConstants().length > 0) {
      return pick(List.of(type.getEnumConstants()));
    }
    var fitting = values().filter(Primitives.wrap(type)::isInstance).toList();
    if (fitting.isEmpty()) {
      return null;
    }
    return type == Object.class || type == Comparable.class ? fitting.get(0) : pick(fitting);
  }

  private Stream<Object> values() {
    int number = random.nextInt(-1, 8);
    List<String> words = Stream.generate(() -> pick(WORDS)).limit(random.nextInt(4)).toList();
    var lengths = new TreeMap<String, Integer>();
    words.forEach(word -> lengths.put(word, word.length()));
    return Stream.of(
        pick(WORDS),
        new StringBuilder(pick(WORDS)),
        random.nextBoolean(),
        pick(List.of('a', 'B', ' ', ',', '1', 'é')),
        (byte) (number * 31),
        (short) number,
        number,
        (long) number,
        number / 2f,
        number / 4.0,
        BigInteger.valueOf(number),
        BigDecimal.valueOf(number, 1),
        new ArrayList<>(words),
        new TreeSet<>(words),
        words.iterator(),
        words.stream(),
        lengths,
        Optional.of(number),
        Duration.ofMinutes(number),
        new Date(number * 4_000_000_000L),
        new GregorianCalendar(2020, Calendar.MAY, number),
        Locale.ROOT,
        StandardCharsets.UTF_8,
        pick(List.of(int.class, Integer.class, String.class, List.class, int[][].class)),
        new IllegalArgumentException(pick(WORDS)),
        Comparator.comparing(String::valueOf),
        (Function<Object, Object>) value -> "<" + value + ">",
        (Predicate<Object>) value -> String.valueOf(value).length() > 1,
        (Supplier<Object>) () -> "supplied");
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
