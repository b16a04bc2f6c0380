package dev.costep.builds;

/** The classes that {@link CompileTimes} compiles: the same methods in Java and in Kotlin. */
final class Workload {
  static final int METHODS_PER_CLASS = 10;

  private static final String JAVA_METHOD =
      """
        %1$s int count%2$d(List<String> words, int limit) {
          Map<String, Integer> counts = new HashMap<>();
          int total = 0;
          for (String word : words) {
            if (word.length() > limit) {
              %3$s;
            }
            counts.merge(word, %2$d, Integer::sum);
          }
          try {
            total += %4$s;
          } finally {
            calls++;
          }
          return total + counts.values().stream().filter(n -> n > limit).toList().size();
        }
      """;

  private static final String KOTLIN_METHOD =
      """
        open suspend fun count%1$d(words: List<String>, limit: Int): Int {
          val counts = HashMap<String, Int>()
          var total = 0
          for (word in words) {
            if (word.length > limit) {
              yield()
            }
            counts.merge(word, %1$d, Int::plus)
          }
          try {
            total += %2$s
          } finally {
            calls++
          }
          return total + counts.values.filter { it > limit }.size
        }
      """;

  private Workload() {}

  /** A class that refers to the one before it. Each of its methods waits twice, or none does. */
  static String java(int index, boolean suspends) {
    StringBuilder code = new StringBuilder("package app;\nimport java.util.*;\n");
    code.append(suspends ? "import static dev.costep.Coroutines.*;\nimport dev.costep.*;\n" : "");
    code.append("public class C%d {\n  int calls;\n  C%d peer;\n".formatted(index, peerOf(index)));
    for (int method = 0; method < METHODS_PER_CLASS; method++) {
      code.append(
          JAVA_METHOD.formatted(
              suspends ? "@Suspend public" : "public",
              method,
              suspends ? "yieldNow()" : "Thread.yield()",
              callee(method)));
    }
    return code.append("}\n").toString();
  }

  static String kotlin(int index) {
    StringBuilder code = new StringBuilder("package app\nimport kotlinx.coroutines.yield\n");
    code.append(
        "open class C%d {\n  var calls = 0\n  lateinit var peer: C%d\n"
            .formatted(index, peerOf(index)));
    for (int method = 0; method < METHODS_PER_CLASS; method++) {
      code.append(KOTLIN_METHOD.formatted(method, callee(method)));
    }
    return code.append("}\n").toString();
  }

  private static int peerOf(int index) {
    return Math.max(index - 1, 0);
  }

  private static String callee(int method) {
    return method == 0 ? "peer.calls" : "count%d(words, limit + 1)".formatted(method - 1);
  }
}
