package dev.costep.processor.typing;

import static com.google.common.truth.Truth.assertThat;
import static com.google.testing.compile.JavaFileObjects.forSourceString;

import dev.costep.processor.UserCode;
import java.io.IOException;
import javax.tools.ForwardingJavaFileObject;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;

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
