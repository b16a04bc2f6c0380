package dev.costep.processor.rounds;

import static com.google.common.truth.Truth.assertThat;
import static dev.costep.processor.UserCode.run;

import dev.costep.processor.UserCode;
import org.junit.jupiter.api.Test;

class FactoriesTest {
  @Test
  void areAsVisibleAsTheirMethods() throws Exception {
    assertThat(
            run(
                """
                public class Main {
                  @Suspend public void a() {}
                  @Suspend protected static int b(long n) { return 0; }
                  @Suspend List<String> c(String... words) { return null; }
                  @Suspend private void d() {}
                  static class Inner { @Suspend public void e() {} }

                  private Main() {}
                  public static Object result() {
                    var found = new TreeSet<String>();
                    for (Class<?> type : List.of(MainTasks.class, Main_InnerTasks.class)) {
                      found.add(type.toGenericString());
                      for (var method : type.getDeclaredMethods()) found.add(method.toGenericString());
                    }
                    return String.join("\\n", found).replaceAll("(\\\\w+\\\\.)+(?=[A-Z])", "") + "\\n";
                  }
                }
                """))
        .isEqualTo(
            """
            final class Main_InnerTasks
            protected static ContinuationTask<Integer> MainTasks.b(long)
            public final class MainTasks
            public static ContinuationTask<Void> MainTasks.a(Main)
            public static ContinuationTask<Void> Main_InnerTasks.e(Main$Inner)
            static ContinuationTask<List<String>> MainTasks.c(Main,String...)
            """);
  }

  @Test
  void keepGenericsOverloadsAndAwkwardNames() throws Exception {
    assertThat(
            run(
                """
                public class Main<T extends Comparable<T>> {
                  @Suspend <T extends Number> T shadow(T self) { return self; }
                  @Suspend T pick(T java, T Objects) { return java.compareTo(Objects) > 0 ? java : Objects; }
                  @Suspend static String kind(int n) { return "int"; }
                  @Suspend static String kind(Integer n) { return "Integer"; }
                  @Suspend static String kind(Object n) { return "Object"; }
                  @SafeVarargs @Suspend static <E> int count(List<E>... lists) { return lists.length; }

                  private Main() {}
                  public static Object result() {
                    Main<String> main = new Main<>();
                    double shadow = runBlocking(MainTasks.shadow(main, 1.5));
                    String pick = runBlocking(MainTasks.pick(main, "a", "b"));
                    return List.of(shadow, pick,
                        runBlocking(MainTasks.kind(1)),
                        runBlocking(MainTasks.kind(Integer.valueOf(1))),
                        runBlocking(MainTasks.kind("")),
                        runBlocking(MainTasks.count(List.of(1), List.of(2)))).toString();
                  }
                }
                """))
        .isEqualTo("[1.5, b, int, Integer, Object, 2]");
  }

  @Test
  void writeAPrivateTypeAsItsNearestSupertype() throws Exception {
    assertThat(
            run(
                """
                public class Main {
                  private enum Mood { CALM }
                  @Suspend static List<Mood> wrap(Mood mood) { yieldNow(); return List.of(mood); }

                  private Main() {}
                  public static Object result() {
                    Enum<?> mood = Mood.CALM;
                    List<?> wrapped = runBlocking(MainTasks.wrap(mood));
                    return wrapped.toString();
                  }
                }
                """))
        .isEqualTo("[CALM]");
  }

  @Test
  void repeatEachMarkOfNullnessOnceIfTheyCanNameIt() throws Exception {
    assertThat(
            UserCode.resultOf(
                UserCode.javac()
                    .withOptions("-Xlint:-processing")
                    .compile(
                        UserCode.main(
                            """
                            import java.lang.annotation.*;
                            public class Main {
                              @Retention(RetentionPolicy.RUNTIME) @Target({ElementType.PARAMETER, ElementType.TYPE_USE})
                              @interface Nullable {}
                              @Suspend static void all(@Nullable String a, @Nullable byte[] b, @Nullable String @Nullable ... c) {}
                              static class Hidden {
                                private @interface Nullable {}
                                @Suspend static void one(@Nullable String a) {}
                              }
                              private Main() {}
                              public static Object result() {
                                var types = MainTasks.class.getDeclaredMethods()[0].getAnnotatedParameterTypes();
                                return Arrays.toString(types).replaceAll("@\\\\S+\\\\(\\\\) ?", "?");
                              }
                            }
                            """))))
        .isEqualTo("[?java.lang.String, ?byte[], ?java.lang.String ?[]]");
  }

  @Test
  void onlyBuildTheTaskAndRefuseANullReceiverAtOnce() throws Exception {
    assertThat(
            run(
                """
                public class Main {
                  int calls;
                  @Suspend void touch() { calls++; }

                  private Main() {}
                  public static Object result() {
                    Main main = new Main();
                    MainTasks.touch(main);
                    try { return MainTasks.touch(null); }
                    catch (NullPointerException e) { return main.calls + " " + e.getMessage(); }
                  }
                }
                """))
        .isEqualTo("0 the receiver of touch()");
  }
}
