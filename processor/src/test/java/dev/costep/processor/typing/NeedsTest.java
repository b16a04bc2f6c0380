package dev.costep.processor.typing;

import static com.google.common.truth.Truth.assertThat;
import static com.google.testing.compile.JavaFileObjects.forSourceString;

import com.google.testing.compile.Compilation;
import dev.costep.processor.UserCode;
import dev.costep.processor.conformance.Build;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.tools.ForwardingJavaFileObject;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code lib.Far} is named only by members that the suspending code cannot reach. */
class NeedsTest {
  private final CountedFile far =
      new CountedFile(forSourceString("lib.Far", "package lib; public interface Far {}"));

  @Test
  void membersThatCodeUsesWithoutADotAreKept() throws Exception {
    Object result =
        UserCode.run(
            """
            import static lib.Numbers.*;
            import static lib.Words.word;
            import lib.*;
            public class Main extends Base {
              private Main() { super(1); }
              public static Object result() { return runBlocking(MainTasks.all(new Main())); }
              @Suspend String all() {
                String text = inherited() + word() + two();
                try (Bag bag = new Bag("a", "b")) {
                  for (String each : bag) { yieldNow(); text += each; }
                  switch (bag.size) { case Bag.TWO -> text += bag.second.length(); default -> {} }
                }
                Half half = () -> { yieldNow(); return 4; };
                int step = half.get();
                Object local = new Hiding() { @Override public String toString() { return "" + step + carrier; } };
                return text + local + Mood.CALM.point().x();
              }
            }
            """,
            far,
            lib(
                "public class Root { protected String inherited() { return \"i\"; } protected Root() {} }",
                "Root"),
            lib("public class Base extends Root { protected Base(int n) {} }", "Base"),
            lib(
                "public class Hiding { protected final String[] carrier = null; protected Hiding() {} }",
                "Hiding"),
            lib("public interface Numbers { static int two() { return 2; } }", "Numbers"),
            lib(
                "public interface Words { static String word() { return \"w\"; } static Far far() { return null; } }",
                "Words"),
            lib("public interface Whole { void skip(); }", "Whole"),
            lib(
                "public interface Half extends Whole { @Override default void skip() {} @dev.costep.Suspend int get(); }",
                "Half"),
            lib(
                "public record Point(int x) { public Point {} Far far() { return null; } }",
                "Point"),
            lib(
                "public enum Mood { CALM; public Point point() { return new Point(7); } Far far() { return null; } }",
                "Mood"),
            lib(
                """
                import java.util.*;
                public class Bag implements Iterable<String>, AutoCloseable {
                  private static final int ONE = 1;
                  public static final int TWO = ONE + ONE;
                  public final CharSequence first = "1", second = "22";
                  public final int size;
                  private final List<String> all;
                  Far far;
                  public Bag(String... given) { all = List.of(given); size = all.size(); }
                  @Override public Iterator<String> iterator() { return all.iterator(); }
                  @Override public void close() {}
                  void meet(Far other) { far = other; }
                }
                """,
                "Bag"));

    assertThat(result).isEqualTo("iw2ab24null7");
    assertThat(far.reads).isEqualTo(1);
  }

  @Test
  void ordinaryBodiesAndTheirImportsAreLeftOut() throws Exception {
    Object result =
        UserCode.run(
            """
            import lib.Far;
            public class Main {
              private Main() {}
              static Object first() { return new Object() {}; }
              static Object plain() { return Far.class; }
              public static Object result() {
                try { return runBlocking(MainTasks.where()); }
                catch (IllegalStateException e) { return e.getStackTrace()[0].getClassName(); }
              }
              @Suspend static String where() {
                yieldNow();
                var thrower = new Object() { Object top() { throw new IllegalStateException(); } };
                return "" + thrower.top();
              }
            }
            """,
            far);

    assertThat(result).isEqualTo("app.Main$2");
    assertThat(far.reads).isEqualTo(1);
  }

  @Test
  void aClassThatAUsedMemberNamesIsRead() throws Exception {
    Object result =
        UserCode.run(
            """
            public class Main {
              private Main() {}
              public static Object result() { return runBlocking(MainTasks.isNull()); }
              @Suspend static boolean isNull() { var far = lib.Near.far(); yieldNow(); return far == null; }
            }
            """,
            far,
            lib("public interface Near { static Far far() { return null; } }", "Near"));

    assertThat(result).isEqualTo(true);
    assertThat(far.reads).isEqualTo(2);
  }

  @Test
  void aFieldThatIsNotUsedStillHidesAnother() throws Exception {
    Object result =
        UserCode.run(
            """
            public class Main {
              private Main() {}
              public static Object result() { return runBlocking(MainTasks.twice()); }
              @Suspend static String twice() {
                final int twice = lib.Config.Big.TWICE;
                yieldNow();
                return "" + twice;
              }
            }
            """,
            lib(
                """
                public interface Config {
                  int LIMIT = 3;
                  interface Big { Integer LIMIT = 50; int TWICE = LIMIT * 2; }
                }
                """,
                "Config"));

    assertThat(result).isEqualTo("100");
  }

  @Test
  void aFieldKeepsItsTypeBesideOneThatIsNotUsed() throws Exception {
    Object result =
        UserCode.run(
            """
            public class Main {
              private Main() {}
              public static Object result() { return runBlocking(MainTasks.read()); }
              @Suspend static Object read() { var n = lib.Sub.n; yieldNow(); return n; }
            }
            """,
            lib("public interface Top { int n = 1; }", "Top"),
            lib("public interface Sub extends Top { double n = 2.5, rest[] = {}; }", "Sub"));

    assertThat(result).isEqualTo(2.5);
  }

  @Test
  void aSupertypeBehindAClassFileKeepsItsMembers(@TempDir Path folder) throws Exception {
    JavaFileObject top = lib("public class Top { protected double name() { return 2.5; } }", "Top");
    List<JavaFileObject> library = List.of(top, lib("public class Mid extends Top {}", "Mid"));
    ToolProvider.getSystemJavaCompiler()
        .getTask(null, null, null, List.of("-proc:none", "-d", folder.toString()), null, library)
        .call();

    Compilation compilation =
        UserCode.javac()
            .withOptions("-cp", Build.classPath(List.of(folder)))
            .compile(
                top,
                UserCode.main(
                    """
                    class Main {
                      static int name() { return 1; }
                      static class In extends lib.Mid {
                        @Suspend Object ask() { var name = name(); yieldNow(); return name; }
                      }
                    }
                    """));

    assertThat(
            compilation
                .generatedSourceFile("app.Main_In_Steps")
                .orElseThrow()
                .getCharContent(true)
                .toString())
        .contains("double name");
  }

  private static JavaFileObject lib(String code, String name) {
    return forSourceString("lib." + name, "package lib; " + code);
  }

  private static final class CountedFile extends ForwardingJavaFileObject<JavaFileObject> {
    int reads;

    CountedFile(JavaFileObject file) {
      super(file);
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) throws IOException {
      reads++;
      return super.getCharContent(ignoreEncodingErrors);
    }
  }
}
