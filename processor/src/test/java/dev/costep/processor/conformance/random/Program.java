package dev.costep.processor.conformance.random;

import static java.util.Map.entry;

import dev.costep.processor.conformance.random.Scope.Variable;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/** A class with one random {@code @Suspend} method, {@code run}, and the members that it uses. */
record Program(long seed, boolean isStatic, String source) {
  private static final String SHELL =
      """
      package programs;

      import static probe.Probe.*;

      import dev.costep.*;
      import dev.costep.processor.conformance.Rendering;
      import java.io.IOException;
      import java.util.*;
      import java.util.concurrent.Callable;
      import java.util.function.IntSupplier;
      import probe.Probe;

      @SuppressWarnings("swallowed-cancellation")
      public class %1$s extends Probe.Base {
        private static final int LIMIT = 2;
        static final List<? extends Number> NUMBERS = List.of(1, 2.5);
        private static int count;
        static String text;
        private static int[] cells;
        private long total = 5;
        long ownTotal;
        public %1$s() { count = 0; text = "t"; cells = new int[] {1, 2}; %2$s}
        @Override public String toString() {
          return count + text + cells[0] + cells[1] + total + ownTotal + inherited%3$s;
        }
      %4$s
        @Suspend %5$s}
      """;

  private static final String METHOD =
      "<V extends Number & Comparable<V>> `type T` run(int number, String word, V bounded)"
          + " throws Exception {\n`lambda T``mut n int``let s String`"
          + "`type N` @a = 2;`mut a N`\n`body``body``exit`\n}\n";

  /** Each member is declared if the program holds its key. */
  private static final List<Map.Entry<String, String>> MEMBERS =
      List.of(
          entry("Mode", "private enum Mode { ON, OFF, AUTO }"),
          entry("Pair", "private record Pair(int left, String right) {}"),
          entry(
              "Rule",
              """
              %s interface Rule {
                  int apply(int n) throws Exception;
                  default Rule twice() { return n -> apply(apply(n)); }
                }\
              """),
          entry("hidden(", "@Suspend private static <T> T hidden(T v) { return later(v); }"),
          entry(
              "recurse(",
              "@Suspend static int recurse(int n) { return n < 1 ? w(n) : n + recurse(n - 1); }"),
          entry("twice(", "@Override protected int twice(int v) { return 3 * v; }"),
          entry(
              "describe(",
              "@Suspend @Override protected String describe(int v) { return \"own\" + w(v); }"),
          entry(
              "Inner(",
              """
              private class Inner {
                  private final int start;
                  private Inner(int start) { this.start = start; see(start); }
                  private int sum(int v) { return start + v + inherited++; }
                }\
              """),
          entry(
              "Box",
              """
              %s static class Box {
                  private static int made;
                  private int value;
                  byte small;
                  private Integer boxed = 7;
                  String label = "box";
                  Box(int value) { this.value = value; see(value); }
                  private Box(String label, long value) { this((int) value); }
                  private int add(int a, long b) { see(b); return value += a; }
                  private long measure(int a, String b) { see(b); return value + a; }
                  private int plus(int a) { return value + a; }
                  static int fixed(int a) { see(a); return a; }
                  @Override public String toString() { return "Box"; }
                }\
              """));

  static Program of(long seed) {
    var random = new SplittableRandom(seed);
    Scope scope = new Scope();
    scope.hasThis = random.nextBoolean();
    scope.variables.add(new Variable("bounded", "V", false));
    // Many are small, so that the smallest that fails is easy to read.
    int size = 1 + random.nextInt(1 << random.nextInt(4, 9));
    String method =
        new Generator(random, scope).expand(METHOD, size, Map.of("n", "number", "s", "word"));
    StringBuilder members = new StringBuilder();
    StringBuilder resets = new StringBuilder();
    StringBuilder state = new StringBuilder();
    for (String type : Types.ANY.stream().distinct().toList()) {
      String field = fieldOf(type);
      if (!type.equals("V") && method.contains(field)) {
        String access = random.nextBoolean() ? "private " : "";
        members.append("  %sstatic %s %s;%n".formatted(access, type, field));
        resets.append("%s = %s; ".formatted(field, Types.LEAVES.get(type).get(0)));
        state.append(" + Rendering.of(%s)".formatted(field));
      }
    }
    String used = method + members;
    for (var member : MEMBERS) {
      if (used.contains(member.getKey())) {
        String access = random.nextBoolean() ? "private" : "";
        members.append("  ").append(member.getValue().formatted(access)).append('\n');
      }
    }
    if (used.contains("Box")) {
      resets.append("Box.made = 0; ");
    }
    String modifiers = scope.hasThis ? "" : "static ";
    String source = SHELL.formatted(nameOf(seed), resets, state, members, modifiers + method);
    return new Program(seed, !scope.hasThis, source);
  }

  /** A place of this type that any code of the program can assign. */
  static String fieldOf(String type) {
    return type.equals("V")
        ? "new Cell<V>(bounded).content"
        : "the_" + type.replace("[]", "s").replaceAll("\\W", "") + "_";
  }

  String name() {
    return nameOf(seed);
  }

  private static String nameOf(long seed) {
    return "P" + seed;
  }
}
