package dev.costep.builds;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.file.Files;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.Test;

class JavacTest extends BuildTest {
  @Test
  void theProcessorsJarAloneIsEnoughAndAddsNoWarning() throws Exception {
    project.source("src", "app.Main", MAIN);
    String[] options = {
      "--release",
      "17",
      "-Xlint:all",
      "-Werror",
      "-processorpath",
      Jars.PROCESSOR,
      "-cp",
      Jars.RUNTIME
    };
    assertThat(project.javac("src", "out", options).passed()).isEmpty();
    assertThat(project.runMain("out")).isEqualTo("42");
  }

  @Test
  void aSecondBuildOverOldOutputRunsTheNewCode() throws Exception {
    project.source("src", "app.Main", MAIN);
    project.compile("src", "out", "out").passed();
    project.source("src", "app.Main", MAIN.replace("* 2", "* 3"));
    // Gradle deletes only the generated classes that depend on what changed.
    Files.delete(project.root().resolve("out/app/Main_Steps.class"));
    Files.delete(project.root().resolve("out/app/Main_Steps.java"));
    project.compile("src", "out", "out").passed();
    assertThat(project.runMain("out")).isEqualTo("63");
  }

  @Test
  void aClassCompiledEarlierIsNotOverwritten() throws Exception {
    project.write("old/app/MainTasks.java", "package app; final class MainTasks { int mine; }");
    project.javac("old", "out").passed();
    project.source("src", "app.Main", "class Main { @Suspend void nap() { delay(1); } }");
    assertThat(project.compile("src", "out", "out").failed()).contains("[costep:name-taken]");
  }

  @Test
  void aMistakeIsReportedOnce() throws Exception {
    project.source("src", "app.Main", MAIN.replace("runBlocking(MainTasks.print())", "print()"));
    assertThat(project.compile("src", "out").failed())
        .containsMatch("(?s)Main.java:\\d+: error: \\[costep:call-from-ordinary-code].*\\s1 error");
  }

  @Test
  void keepsTextInTheProjectsEncoding() throws Exception {
    project.source(
        "src",
        "app.Main",
        """
        class Main {
          @Suspend static void \\u8d70() {
            String größe = "é\\u20ac";
            yieldNow();
            System.out.println(größe.chars().sum());
          }
          public static void main(String[] args) { runBlocking(MainTasks.\\u8d70()); }
        }
        """);
    var file = project.root().resolve("src/app/Main.java");
    Files.writeString(file, Files.readString(file).replace("\n", "\r\n"), ISO_8859_1);
    project
        .javac(
            "src",
            "out",
            "-encoding",
            "ISO-8859-1",
            "-processorpath",
            Jars.PROCESSOR,
            "-cp",
            Jars.RUNTIME)
        .passed();
    assertThat(project.runMain("out")).isEqualTo(Integer.toString('é' + '€'));
  }

  @Test
  void seesClassesThatNoSourceNamesAndFilesOnTheSourcePath() throws Exception {
    project.write(
        "one/lib/Shelf.java",
        "package lib; public class Shelf { public static Book top() { return new Book(); } }");
    project.write("one/lib/Book.java", "package lib; public class Book extends deep.Paper {}");
    project.write(
        "one/deep/Paper.java",
        "package deep; public class Paper { public int pages() { return 7; } }");
    project.javac("one", "first").passed();
    // One package is split over a folder and a jar, and another lies in a jar of its own.
    for (String moved : new String[] {"second/lib/Book.class", "third/deep/Paper.class"}) {
      var target = project.root().resolve(moved);
      Files.createDirectories(target.getParent());
      Files.move(project.root().resolve(moved.replaceFirst("\\w+", "first")), target);
    }
    project.write(
        "extra/app/Helper.java",
        "package app; class Helper { static Extra extra() { return new Extra(); } }");
    project.write("extra/app/Extra.java", "package app; class Extra { int size = 30; }");
    project.source(
        "src",
        "app.Main",
        """
        class Main {
          @Suspend static int count() {
            var book = lib.Shelf.top();
            var extra = Helper.extra();
            yieldNow();
            return book.pages() + extra.size;
          }
          public static void main(String[] args) { System.out.println(runBlocking(MainTasks.count())); }
        }
        """);
    String libraries = Jars.path("first", project.jar("second"), project.jar("third"));
    project
        .javac(
            "src",
            "out",
            "-sourcepath",
            "extra",
            "-implicit:class",
            "-processorpath",
            Jars.PROCESSOR,
            "-cp",
            Jars.path(libraries, Jars.RUNTIME))
        .passed();
    assertThat(project.runMain("out", libraries)).isEqualTo("37");
  }

  @Test
  void prefersAnEditedFileOnTheSourcePathToItsOldClass() throws Exception {
    project.write("extra/app/Peer.java", "package app; class Peer { int size = 1; }");
    project.javac("extra", "out").passed();
    Files.setLastModifiedTime(project.root().resolve("out/app/Peer.class"), FileTime.fromMillis(0));
    project.write(
        "extra/app/Peer.java",
        "package app; class Peer { double size = 1.5; Far far = new Far(); }");
    project.write("extra/app/Far.java", "package app; class Far { String name = \"far\"; }");
    project.source(
        "src",
        "app.Main",
        """
        class Main {
          static Peer peer = new Peer();
          @Suspend static String show() { var size = peer.size; yieldNow(); return size + peer.far.name; }
          public static void main(String[] args) { System.out.println(runBlocking(MainTasks.show())); }
        }
        """);
    String classPath = Jars.path("out", Jars.RUNTIME);
    project
        .javac(
            "src",
            "out",
            "-sourcepath",
            "extra",
            "-processorpath",
            Jars.PROCESSOR,
            "-cp",
            classPath)
        .passed();
    assertThat(project.runMain("out")).isEqualTo("1.5far");
  }

  @Test
  void anotherProjectImplementsALibrarysSuspendingInterface() throws Exception {
    project.source("lib", "lib.Store", "public interface Store { @Suspend String load(int key); }");
    project.source(
        "lib",
        "lib.Report",
        """
        public class Report {
          @Suspend public static String of(Store store) { return store.load(1) + store.load(2); }
        }
        """);
    project.compile("lib", "library").passed();
    String library = project.jar("library");
    project.source(
        "src",
        "app.Main",
        """
        class Main implements lib.Store {
          @Override @Suspend public String load(int key) { delay(1); return "#" + key; }

          @Suspend static String both() {
            return lib.Report.of(new Main()) + lib.Report.of(key -> { yieldNow(); return "~" + key; });
          }
          public static void main(String[] args) {
            System.out.println(runBlocking(MainTasks.both()) + runBlocking(lib.StoreTasks.load(new Main(), 3)));
          }
        }
        """);
    project.compile("src", "out", library).passed();
    assertThat(project.runMain("out", library)).isEqualTo("#1#2~1~2#3");
  }
}
