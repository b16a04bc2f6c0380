package dev.costep.processor.lower;

import static com.google.common.truth.Truth.assertThat;

import dev.costep.processor.UserCode;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A frame exists only if a call suspends, and keeps only what is still needed. */
class MemoryTest {
  @Test
  void aCallThatDoesNotSuspendAllocatesNothing() throws Exception {
    Object bytes =
        UserCode.run(
            """
            public class Main {
              interface Scale { @Suspend double of(long value, double factor); }
              static class Linear implements Scale {
                @Suspend public double of(long value, double factor) { if (value < 0) yieldNow(); return value * factor; }
              }
              static final com.sun.management.ThreadMXBean THREADS =
                  (com.sun.management.ThreadMXBean) java.lang.management.ManagementFactory.getThreadMXBean();

              @Suspend static long allocated(Scale scale, int calls) {
                long before = THREADS.getCurrentThreadAllocatedBytes();
                for (int i = 0; i < calls; i++) scale.of(1_000 + i, 0.5);
                return THREADS.getCurrentThreadAllocatedBytes() - before;
              }
              @Suspend static long warm() { allocated(new Linear(), 1); return allocated(new Linear(), 10_000); }
              public static Object result() { return runBlocking(MainTasks.warm()); }
            }
            """);

    assertThat((Long) bytes).isLessThan(10_000);
  }

  @Test
  void whatIsDeadIsCollectedWhileItsCoroutineWaits() throws Exception {
    Object stillHeld =
        UserCode.run(
            """
            public class Main {
              static final Map<String, java.lang.ref.WeakReference<Object>> watched = new TreeMap<>();
              static final CompletableFuture<Void> gate = new CompletableFuture<>();

              static Object watch(String name) {
                Object value = new Object();
                watched.put(name, new java.lang.ref.WeakReference<>(value));
                return value;
              }

              static int use(Object value, int other) { return value.hashCode() * other; }

              @Suspend static int later() { yieldNow(); return 1; }

              @Suspend static void local() {
                Object dead = watch("local");
                Object alive = watch("used later");
                yieldNow();
                use(dead, 1);
                await(gate);
                use(alive, 1);
              }

              @Suspend static void parameter(Object dead) { yieldNow(); use(dead, 1); await(gate); }

              @Suspend static void operand() { use(watch("operand"), later()); await(gate); }

              @Suspend static void branch(boolean uses) {
                Object dead = watch("other branch");
                yieldNow();
                if (uses) { yieldNow(); use(dead, 1); } else { await(gate); }
              }

              @Suspend static void loop() {
                for (Object each : List.of(watch("element"))) { yieldNow(); use(each, 1); }
                for (int i = 0; i < 2; i++) {
                  if (i == 1) await(gate);
                  Object dead = watch("last round");
                  yieldNow();
                  use(dead, 1);
                }
              }

              @Suspend static void cleanUp() {
                Object alive = watch("used in finally");
                try { await(gate); } finally { use(alive, 1); }
              }

              @Suspend void receiver() { yieldNow(); use(this, 1); await(gate); }

              @Suspend static List<String> all() {
                ContinuationTask<Void> kept = MainTasks.parameter(watch("argument of a kept task"));
                launch(() -> await(kept));
                launch(() -> local());
                launch(() -> parameter(watch("parameter")));
                launch(() -> operand());
                launch(() -> branch(false));
                launch(() -> loop());
                launch(() -> cleanUp());
                launch(() -> {
                  Main main = new Main();
                  watched.put("receiver", new java.lang.ref.WeakReference<>(main));
                  main.receiver();
                });
                {
                  Object captured = watch("captured");
                  launch(() -> { yieldNow(); use(captured, 1); await(gate); });
                }
                for (int i = 0; i < 10; i++) yieldNow();
                System.gc();
                List<String> held = watched.keySet().stream().filter(name -> !watched.get(name).refersTo(null)).toList();
                gate.complete(null);
                use(kept, 1);
                return held;
              }

              public static Object result() { return runBlocking(MainTasks.all()); }
            }
            """);

    assertThat((List<?>) stillHeld).containsExactly("used later", "used in finally");
  }
}
