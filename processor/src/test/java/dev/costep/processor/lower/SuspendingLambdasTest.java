package dev.costep.processor.lower;

import static com.google.common.truth.Truth.assertThat;

import com.google.testing.compile.JavaFileObjects;
import dev.costep.processor.UserCode;
import org.junit.jupiter.api.Test;

/** Lambdas that suspend or launch, in the places and of the types that are hardest to move. */
class SuspendingLambdasTest {
  @Test
  void oneInALocalClassUsesThatClassAndTheMethodsScope() throws Exception {
    assertThat(
            seen(
                "",
                """
                int base = later(2);
                new Runnable() {
                  int runs = 1;
                  private String name() { return "anonymous"; }
                  public void run() { launch(() -> { yieldNow(); see(name() + ++runs + base); }); }
                }.run();
                class Buffer<T> extends ByteArrayOutputStream {
                  SuspendSupplier<String, RuntimeException> filler(T end) {
                    return () -> { write(later(65)); return super.toString() + count + Buffer.this.size() + end; };
                  }
                }
                see(new Buffer<Character>().filler('!').get());
                List.of(1, 2).forEach(each -> launch(() -> see(later(each) * base)));
                List.<Block<RuntimeException>>of(() -> { delay(1); see("reference"); }).forEach(Coroutines::launch);
                """))
        .isEqualTo("[A11!, anonymous22, 2, 4, reference]");
  }

  @Test
  void defaultMethodsOfItsInterfaceAreNotItsBody() throws Exception {
    assertThat(
            seen(
                """
                interface Count {
                  @Suspend int one(int a);
                  @Suspend default int two(int a) { return one(a) + one(a); }
                }
                interface Length extends Count {
                  @Suspend default int one(int a) { return of("" + a); }
                  @Suspend int of(String text);
                }
                """,
                """
                Count count = a -> later(a) + 1;
                Length length = text -> later(text).length();
                see(count.two(1));
                see(length.two(100));
                """))
        .isEqualTo("[4, 6]");
  }

  @Test
  void itsInterfaceMayBePrivateOrMentionPrivateTypes() throws Exception {
    assertThat(
            seen(
                """
                private record Node(int size) {}
                interface Visitor {
                  @Suspend Node visit(Node node, int by);
                  @Suspend default int twice(Node node) { return visit(visit(node, 1), 2).size(); }
                }
                private interface Shout extends SuspendFunction<String, String, RuntimeException> {}
                private interface Chore extends Block<RuntimeException> {}
                """,
                """
                Visitor growing = (node, by) -> new Node(later(node.size()) + by);
                Visitor plain = (node, by) -> node;
                see(growing.twice(new Node(1)) + " " + plain.twice(new Node(1)));
                Shout shout = text -> later(text) + "!";
                see(shout.apply("a"));
                Chore chore = () -> { launch(() -> see(later("child"))); };
                coroutineScope(chore);
                see("after");
                """))
        .isEqualTo("[4 1, a!, child, after]");
  }

  @Test
  void referencesPackAndConvertTheirArguments() throws Exception {
    assertThat(
            seen(
                """
                interface Identity { @Suspend <T> T of(T value); }
                interface Wide { @Suspend double sum(int a, long b, char c, byte d, float e); }
                @SafeVarargs @Suspend static <T> String kind(T... values) { yieldNow(); return "of " + values.length; }
                @Suspend static long add(long a, long b, int c, int d, double e) { return later(a + b + c + d + (long) e); }
                """,
                """
                Identity identity = Main::later;
                Wide wide = Main::add;
                SuspendFunction<String, String, RuntimeException> packed = Main::kind;
                see(identity.of("abc").length() + " " + wide.sum(1, 2, 'a', (byte) -1, 1f) + " " + packed.apply("x"));
                """))
        .isEqualTo("[3 100.0 of 1]");
  }

  @Test
  void aProtectedClassOfAnotherPackageCanBePassedToItsSuspendingMethod() throws Exception {
    var base =
        JavaFileObjects.forSourceString(
            "lib.Base",
            """
            package lib;
            public class Base {
              public Base() {}
              protected static class Token { int id = 7; }
              protected static Token token() { return new Token(); }
              @dev.costep.Suspend protected int read(Token token) { dev.costep.Coroutines.yieldNow(); return token.id; }
            }
            """);

    assertThat(
            UserCode.run(
                """
                public class Main extends lib.Base {
                  @Suspend int both() {
                    SuspendFunction<Token, Integer, RuntimeException> reader = this::read;
                    return read(token()) + reader.apply(token());
                  }
                  public static Object result() { return runBlocking(MainTasks.both(new Main())); }
                }
                """,
                base))
        .isEqualTo(14);
  }

  private static Object seen(String members, String body) throws Exception {
    return UserCode.run(
        """
        public class Main {
          static final List<Object> seen = new ArrayList<>();
          static void see(Object value) { seen.add(value); }
          @Suspend static <T> T later(T value) { yieldNow(); return value; }
          %s
          @Suspend static void body() { %s }
          public static Object result() {
            EventLooper.withVirtualTime().runBlocking(MainTasks.body());
            return seen.toString();
          }
        }
        """
            .formatted(members, body));
  }
}
