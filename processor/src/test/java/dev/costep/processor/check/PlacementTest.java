package dev.costep.processor.check;

import static com.google.testing.compile.CompilationSubject.assertThat;
import static dev.costep.processor.UserCode.assertMarkedErrors;
import static dev.costep.processor.UserCode.javac;

import com.google.testing.compile.Compilation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;

class PlacementTest {
  @Test
  void ordinaryCodeCannotWait() {
    assertMarkedErrors(
        """
        class Main {
          static String early = load(1); // error: call-from-ordinary-code
          static { yieldNow(); } // error: call-from-ordinary-code
          Main() { delay(1); } // error: call-from-ordinary-code
          enum Kind { A(load(2)); Kind(String text) {} } // error: call-from-ordinary-code

          @Suspend static String load(int n) { yieldNow(); return "" + n; }

          void calls(Job job) {
            job.join(); // error: call-from-ordinary-code
            coroutineScope(() -> { // error: call-from-ordinary-code
              delay(1);
              launch(() -> delay(2));
            });
          }

          void lambdas(Scope scope) {
            scope.launch(() -> {
              System.out.println("fine");
              delay(1); // error: lambda-in-ordinary-code
              delay(2);
            });
            SuspendFunction<Integer, String, RuntimeException> f = Main::load; // error: lambda-in-ordinary-code
            SuspendFunction<Integer, String, RuntimeException> g = String::valueOf;
            scope.launch(() -> System.out.println("no wait"));
            scope.launch(MainTasks.load(3));
          }
        }
        """);
  }

  @Test
  void ordinaryCodeHasNoCoroutineEvenWhereNothingIsAnnotated() {
    assertMarkedErrors(
        """
        class Main {
          void run(Scope scope) {
            async(() -> { delay(1); return 1; }); // error: needs-coroutine
            currentScope(); // error: needs-coroutine
            ensureActive(); // error: needs-coroutine
            Supplier<Duration> clock = Coroutines::now; // error: needs-coroutine
            scope.launch(() -> launch(() -> {})); // error: needs-coroutine
            mayThrow(RuntimeException.class);
          }
        }
        """);
  }

  @Test
  void showsTheFactoryCallToWrite() {
    Compilation compilation =
        assertMarkedErrors(
            """
            class Main {
              static class Shop { @Suspend int price(String item, int count) { return 1; } }
              @Suspend private void hidden() {}

              void buy(Shop shop) {
                shop.price("tea", 2); // error: call-from-ordinary-code
                hidden(); // error: call-from-ordinary-code
              }

              @Step(0) void start(Continuation<Void> next) {
                delay(5); // error: call-from-ordinary-code
                next.complete();
              }
            }
            """);
    assertThat(compilation)
        .hadErrorContaining("runBlocking(Main_ShopTasks.price(shop, \"tea\", 2))");
    assertThat(compilation).hadErrorContaining("make hidden() non-private");
    assertThat(compilation).hadErrorContaining("next.await(CoroutinesTasks.delay(5), nextStep)");
  }

  @Test
  void noWaitWhileAMonitorIsHeld() {
    assertMarkedErrors(
        """
        class Main {
          @Suspend Object lock() { yieldNow(); return this; }

          @Suspend synchronized void whole() {
            delay(1); // error: wait-in-synchronized
          }

          @Suspend void part() {
            synchronized (lock()) {
              launch(() -> delay(1));
              if (now().isZero()) delay(1); // error: wait-in-synchronized
              delay(2);
            }
            delay(3);
          }
        }
        """);
  }

  @Test
  void onlySuspendingInterfacesMayWait() {
    assertMarkedErrors(
        """
        class Main {
          interface Slow { @Suspend void go(); boolean equals(Object other); }
          interface Slower extends Slow { default void stop() {} }
          interface Quick extends Slow { void now(); default void go() {} }

          @Suspend void run(List<Long> times) {
            times.forEach(time -> delay(time)); // error: wait-in-ordinary-lambda
            times.forEach(Coroutines::delay); // error: wait-in-ordinary-lambda
            times.forEach(time -> launch(() -> delay(time)));
            times.forEach(time -> ensureActive());
            Slower inherited = () -> delay(1);
            Object marked = (Slow & Serializable) () -> delay(1);
            Slow reference = Coroutines::yieldNow;
            Quick other = () -> delay(1); // error: wait-in-ordinary-lambda
            blocking(() -> delay(1)); // error: wait-in-ordinary-lambda
          }
        }
        """);
  }

  @Test
  void localClassesDoNotWait() {
    assertMarkedErrors(
        """
        class Main {
          @Suspend static String name() { yieldNow(); return "worker"; }

          @Suspend void run() {
            new Thread(name()) {
              final String field = name(); // error: wait-in-local-class
              @Override public void run() {
                ensureActive();
                delay(1); // error: wait-in-local-class
              }
            };
            record Point(int x) {
              void move() { currentJob(); } // error: needs-coroutine
            }
          }
        }
        """);
  }

  @Test
  void suspendingMethodsNeedAClassWithAName() {
    assertMarkedErrors(
        """
        class Main {
          private static class Secret {
            @Suspend void go() { delay(1); } // error: hidden-class
            static class Deeper { @Suspend void go() {} } // error: hidden-class
          }

          @Suspend void caller() { new Secret().go(); }

          Object make() {
            class Local { @Suspend void go() { delay(1); } } // error: hidden-class
            return new SuspendRunnable<RuntimeException>() {
              @Suspend public void run() { delay(1); } // error: hidden-class
            };
          }
        }
        """);
  }

  @Test
  void aSuspendingMethodCannotStandInForAPlainOne() {
    assertMarkedErrors(
        """
        class Main implements Runnable {
          @Suspend public void run() { delay(1); } // error: plain-overridden

          static class Top { @Suspend void go() {} }
          static class Middle extends Top { @Override void go() {} }
          static class Bottom extends Middle { @Override @Suspend void go() { delay(1); } }
        }
        """);
  }

  @Test
  @EnabledForJreRange(min = JRE.JAVA_21)
  void guardsDoNotWait() {
    assertMarkedErrors(
        """
        class Main {
          @Suspend static boolean slow() { yieldNow(); return true; }

          @Suspend static boolean test(Object value) {
            return switch (slow() ? value : "") {
              case String text when slow() -> true; // error: wait-in-guard
              case Integer number when number > 0 -> slow();
              default -> { yield slow(); }
            };
          }
        }
        """);
  }

  @Test
  void reportsTheSameUnderErrorPronesOptions() {
    assertMarkedErrors(
        javac().withOptions("-XDcompilePolicy=simple", "--should-stop=ifError=FLOW"),
        """
        class Main {
          @Suspend void wrong() { int n = "text"; delay(n); } // error: javac
          void plain() { delay(1); } // error: call-from-ordinary-code
        }
        """);
  }
}
