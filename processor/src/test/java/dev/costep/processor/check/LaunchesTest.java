package dev.costep.processor.check;

import static dev.costep.processor.UserCode.assertMarkedErrors;

import org.junit.jupiter.api.Test;

class LaunchesTest {
  @Test
  void aChildsCheckedExceptionIsNotCaughtAtItsLaunch() {
    assertMarkedErrors(
        """
        class Main {
          static int read() throws IOException { return 1; }

          @Suspend void run(Scope scope) throws IOException {
            try { async(() -> read()); async(Main::read); } catch (IOException e) {} // error: catch-around-launch
            try { launch(() -> read()); } catch (Exception e) {} // error: catch-around-launch
            try { launch(() -> read()); delay(1); } catch (Exception e) {} // error: catch-around-launch
            try { List.of(async(() -> read())); } catch (IOException e) {} // error: catch-around-launch
            try { launch(() -> read()); } catch (FileNotFoundException e) {} // error: catch-around-launch
            try {
              try { launch(() -> read()); } finally { hashCode(); }
            } catch (IOException e) {} // error: catch-around-launch

            try { coroutineScope(() -> { launch(() -> read()); }); } catch (IOException e) {}
            try { forEachConcurrent(List.of(1), 1, n -> { launch(() -> read()); }); } catch (IOException e) {}
            try { launch(() -> hashCode()); read(); } catch (IOException e) {}
            try { launch(() -> read()); } catch (IllegalArgumentException e) {}
            try { read(); } catch (IOException e) { launch(() -> read()); }
            launch(() -> { try { read(); } catch (IOException e) {} });
          }
        }
        """);
  }

  @Test
  void aMethodCannotReturnItsOwnChild() {
    assertMarkedErrors(
        """
        class Main {
          @Suspend Job job() { return launch(() -> delay(1)); } // error: returned-job
          @Suspend Object either(boolean soon) { return soon ? (async(() -> 1)) : null; } // error: returned-job

          @Suspend int result() { return async(() -> 1).await(); }
          @Suspend Job elsewhere(Scope scope) { return scope.launch(() -> delay(1)); }
          @Suspend List<Integer> all(List<Integer> items) {
            return awaitAll(items.stream().map(item -> { return async(() -> item); }).toList());
          }
        }
        """);
  }

  @Test
  void aDiscardedChildCannotOutliveItsResource() {
    assertMarkedErrors(
        """
        class Main {
          @Suspend void run(StringReader given, List<String> items) throws IOException {
            try (var in = new StringReader("")) {
              launch(() -> in.read()); // error: resource-closes-first
              launch(in::reset); // error: resource-closes-first
              items.forEach(item -> launch(() -> in.markSupported())); // error: resource-closes-first

              launch(() -> given.read());
              launch(() -> in.read()).join();
              Job kept = launch(() -> in.read());
              kept.join();
              coroutineScope(() -> { launch(() -> in.read()); });
            }
            try (given) {
              async(() -> given.read()); // error: resource-closes-first
            } finally {
              launch(() -> given.read());
            }
          }
        }
        """);
  }

  @Test
  void aLaunchCannotLeaveItsScope() {
    assertMarkedErrors(
        """
        class Main {
          Runnable handler;
          Block<RuntimeException> block;

          @Suspend Runnable returned() {
            return () -> launch(() -> delay(1)); // error: escaping-launch
          }

          @Suspend Runnable returnedLater() {
            Runnable start = () -> launch(() -> delay(1)); // error: escaping-launch
            return start;
          }

          @Suspend void stored() {
            this.handler = () -> launch(() -> delay(1)); // error: escaping-launch
            handler = new Runnable() {
              public void run() { launch(() -> delay(1)); } // error: escaping-launch
            };
          }

          @Suspend Block<RuntimeException> fine(Scope scope) {
            Runnable local = () -> launch(() -> delay(1));
            local.run();
            local = () -> launch(() -> delay(2));
            handler = () -> scope.launch(() -> { launch(() -> delay(1)); });
            block = () -> launch(() -> delay(1));
            return () -> launch(() -> delay(1));
          }
        }
        """);
  }
}
