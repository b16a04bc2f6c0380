package dev.costep.builds;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test an empty project, in a folder whose name needs quoting in a URI. */
abstract class BuildTest {
  /** A class with both front ends, which prints {@code 42}. */
  static final String MAIN =
      """
      public final class Main {
        private Main() {}

        static class Half {
          @Step(0) void give(Continuation<Integer> k) { k.complete(21); }
        }

        @Suspend private static int twice() {
          Deferred<Integer> half = async(() -> await(new Main_HalfTask(new Half())));
          return half.await() * 2;
        }

        @Suspend static void print() { System.out.println(twice()); }

        public static void main(String[] args) { runBlocking(MainTasks.print()); }
      }
      """;

  Project project;

  @BeforeEach
  void createProject(@TempDir Path folder) {
    project = new Project(folder.resolve("my project #1"));
  }
}
