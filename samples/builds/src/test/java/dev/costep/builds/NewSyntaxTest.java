package dev.costep.builds;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;

/** The syntax of Java 25 that needs modules or a compiler option. */
@EnabledForJreRange(minVersion = 25)
class NewSyntaxTest extends BuildTest {
  @Test
  void moduleImportsBringInClassesAndYieldToOtherImports() throws Exception {
    project.write(
        "lib/module-info.java",
        "module lib { requires transitive dev.costep; exports lib; exports kin to app; }");
    for (String name :
        new String[] {
          "lib.Novel", "lib.Near", "lib.Starred", "lib.Named", "lib.Thread", "kin.Cousin"
        }) {
      writeNamedClass("lib", name);
    }
    project.javac("lib", "library", "-p", Jars.RUNTIME).passed();
    String modules = Jars.path(Jars.RUNTIME, project.jar("library"));

    project.write(
        "src/module-info.java", "module app { requires lib; requires java.se; exports own; }");
    for (String name : new String[] {"app.Near", "star.Starred", "single.Named"}) {
      writeNamedClass("src", name);
    }
    project.write(
        "src/own/Shelf.java",
        """
        package own;
        import module lib;
        public class Shelf {
          @Suspend public static Novel top() { return new Novel(); }
        }
        """);
    project.write(
        "src/app/Main.java",
        """
        package app;
        import module
            lib;
        import module app;
        import module java.se;
        import java.util.List;
        import single.Named;
        import star.*;
        class Main {
          @Suspend static List<Object> all() {
            Deferred<Novel> novel = Coroutines.async(() -> Shelf.top());
            var unstarted = ShelfTasks.top();
            return List.of(novel.await(), new Cousin(), new Near(), new Starred(), new Named(), Thread.MIN_PRIORITY);
          }
          static void main() { IO.println(Coroutines.runBlocking(MainTasks.all())); }
        }
        """);
    project.javac("src", "out", "-processorpath", Jars.PROCESSOR, "-p", modules).passed();
    assertThat(project.java("-p", Jars.path(modules, "out"), "-m", "app/app.Main").passed())
        .isEqualTo("[lib.Novel, kin.Cousin, app.Near, star.Starred, single.Named, 1]");
  }

  @Test
  void onlyImportedClassesHideThoseOfAModule() throws Exception {
    project.write(
        "src/app/Main.java",
        """
        package app;
        import module dev.costep;
        import static app.Derived.*;
        import static app.Constants.Deferred;
        import app.Plain.*;
        class Base { record Job() {} class Mutex {} private record Coroutines() {} }
        class Derived extends Base {}
        class Plain { record Channel() {} }
        enum Constants { Deferred }
        class Main {
          @Suspend static String all() {
            Deferred<Mutex> lock = Coroutines.async(() -> new Mutex());
            return "" + new Job() + new Channel() + Deferred + lock.await().getClass().getName();
          }
          static void main() { IO.println(Coroutines.runBlocking(MainTasks.all())); }
        }
        """);
    project
        .javac(
            "src",
            "out",
            "-processorpath",
            Jars.PROCESSOR,
            "-p",
            Jars.RUNTIME,
            "--add-modules=dev.costep")
        .passed();
    assertThat(project.runMain("out")).isEqualTo("Job[]Channel[]Deferreddev.costep.sync.Mutex");
  }

  @Test
  void anUntypedMethodIsBlamedAtItsLineAfterAModuleImport() throws Exception {
    project.write(
        "src/app/Main.java",
        """
        package app;
        import module dev.costep;
        class Main {
          @Suspend boolean peek() {
            Coroutines.yieldNow();
            return jdk.internal.misc.VM.isBooted();
          }
        }
        """);
    Project.Run run =
        project.javac(
            "src",
            "out",
            "-processorpath",
            Jars.PROCESSOR,
            "-p",
            Jars.RUNTIME,
            "--add-modules=dev.costep",
            "--add-exports=java.base/jdk.internal.misc=ALL-UNNAMED");
    assertThat(run.failed())
        .containsMatch("(?s)Main.java:4: error: \\[costep:cannot-generate].*\\s1 error");
  }

  @Test
  void previewSwitchesOnPrimitivesMaySuspend() throws Exception {
    project.source(
        "src",
        "app.Main",
        """
        class Main {
          @Suspend static <T> T later(T value) { yieldNow(); return value; }
          @Suspend static String sizeOf(long n) {
            switch (n < 0) {
              case true: return later("negative");
              case false: return switch (n) {
                case 0L -> later("zero");
                case byte small -> later("byte ") + small;
                case long _ -> later("long");
              };
            }
          }
          @Suspend static String all() { return sizeOf(-1) + ", " + sizeOf(0) + ", " + sizeOf(9) + ", " + sizeOf(999); }
          static void main() { IO.println(runBlocking(MainTasks.all())); }
        }
        """);
    compilePreview().passed();
    assertThat(
            project
                .java("--enable-preview", "-cp", Jars.path("out", Jars.RUNTIME), "app.Main")
                .passed())
        .isEqualTo("negative, zero, byte 9, long");
  }

  @Test
  void aConvertingPatternInAPrivateRecordIsRefused() throws Exception {
    project.source(
        "src",
        "app.Main",
        """
        class Main {
          private record Size(long bytes) {}
          @Suspend static boolean fits(Object size) { yieldNow(); return size instanceof Size(int _); }
        }
        """);
    assertThat(compilePreview().failed())
        .containsMatch("Main.java:4: error: \\[costep:cannot-generate].*converts from long");
  }

  private Project.Run compilePreview() throws Exception {
    return project.javac(
        "src",
        "out",
        "--enable-preview",
        "--release=" + Runtime.version().feature(),
        "-processorpath",
        Jars.PROCESSOR,
        "-cp",
        Jars.RUNTIME);
  }

  /** A class whose instances print its qualified name. */
  private void writeNamedClass(String folder, String name) throws Exception {
    int dot = name.indexOf('.');
    project.write(
        folder + "/" + name.replace('.', '/') + ".java",
        "package %s; public class %s { public String toString() { return \"%s\"; } }"
            .formatted(name.substring(0, dot), name.substring(dot + 1), name));
  }
}
