package dev.costep.processor.check;

import static dev.costep.processor.UserCode.assertMarkedErrors;

import org.junit.jupiter.api.Test;

class CancellationTest {
  @Test
  void everySupertypeOfCancellationSwallowsIt() {
    assertMarkedErrors(
        """
        class Main {
          @Suspend Reader open() throws IOException { yieldNow(); return null; }

          @Suspend void run() throws IOException {
            try { delay(1); } catch (Throwable t) {} // error: swallowed-cancellation
            try { delay(1); } catch (IllegalStateException e) {} // error: swallowed-cancellation
            try { open(); } catch (IOException | RuntimeException e) {} // error: swallowed-cancellation
            try (Reader in = open()) {} catch (Exception e) {} // error: swallowed-cancellation
            try { delay(1); delay(2); }
            catch (RuntimeException e) {} // error: swallowed-cancellation
            catch (Exception e) {}
            launch(() -> {
              try { delay(1); } catch (Exception e) {} // error: swallowed-cancellation
            });
            try { delay(1); } catch (IllegalArgumentException | Error e) {}
            try { open(); } catch (IOException e) {}
          }
        }
        """);
  }

  @Test
  void onlyWaitsInTheTryItselfCount() {
    assertMarkedErrors(
        """
        class Main {
          @Suspend void run() {
            try { launch(() -> delay(1)); } catch (RuntimeException e) {}
            try { hashCode(); } catch (RuntimeException e) { delay(1); } finally { delay(1); }
            try {
              try { hashCode(); } finally { delay(1); }
            } catch (Exception e) {} // error: swallowed-cancellation
            try {
              try { delay(1); } catch (CancellationException e) { throw e; }
            } catch (Exception e) {} // error: swallowed-cancellation
            try {
              try { delay(1); } catch (Exception e) {} // error: swallowed-cancellation
            } catch (Exception e) {}
            try {
              try { delay(1); } catch (CancellationException e) {}
            } catch (Exception e) {}
          }
        }
        """);
  }

  @Test
  void namingItOrCheckingFirstAllowsTheCatch() {
    assertMarkedErrors(
        """
        class Main {
          @Suspend void run() {
            try { delay(1); } catch (CancellationException e) {} catch (Exception e) {}
            try { delay(1); } catch (CancellationException | Error e) {} catch (Exception e) {}
            try { delay(1); } catch (Exception e) { ensureActive(); hashCode(); }
            try { delay(1); } catch (Exception e) { Coroutines.ensureActive(); }
            try { delay(1); } catch (Exception e) { hashCode(); ensureActive(); } // error: swallowed-cancellation
          }

          @SuppressWarnings({"unused", "swallowed-cancellation"})
          @Suspend void excused() { try { delay(1); } catch (Exception e) {} }

          @SuppressWarnings("swallowed-cancellation")
          static class Excused {
            static class Inner { @Suspend void run() { try { delay(1); } catch (Exception e) {} } }
          }

          static class Lookalike {
            void ensureActive() {}
            @Suspend void run() {
              try { delay(1); } catch (Exception e) { ensureActive(); } // error: swallowed-cancellation
            }
          }
        }
        """);
  }

  @Test
  void itMustBeRethrownOnEveryPath() {
    assertMarkedErrors(
        """
        class Main {
          @Suspend void fine(int n) {
            try { delay(1); } catch (Exception e) { hashCode(); throw e; }
            try { delay(1); } catch (Exception e) { if (n > 0) throw e; else throw (RuntimeException) e; }
            try { delay(1); } catch (Exception e) { while (n-- > 0) { if (n == 3) break; } throw e; }
            try { delay(1); } catch (Exception e) { try { throw e; } finally { hashCode(); } }
            try { delay(1); } catch (Exception e) { Runnable r = () -> { return; }; throw e; }
            try { delay(1); } catch (Exception e) { switch (n) { case 1: n++; default: throw e; } }
            try { delay(1); } catch (Exception e) { switch (n) { case 1 -> throw e; default -> throw e; } }
          }

          @Suspend void swallowed(int n) throws Exception {
            try { delay(1); } catch (Exception e) { if (n > 0) throw e; } // error: swallowed-cancellation
            try { delay(1); } catch (Exception e) { throw new IOException(e); } // error: swallowed-cancellation
            try { delay(1); } catch (Exception e) { if (n > 0) return; throw e; } // error: swallowed-cancellation
            try { delay(1); } catch (Exception e) { e = new IOException(); throw e; } // error: swallowed-cancellation
            try { delay(1); } catch (Exception e) { try { throw e; } catch (Exception x) {} } // error: swallowed-cancellation
            try { delay(1); } catch (Exception e) { out: { if (n > 0) break out; throw e; } } // error: swallowed-cancellation
            try { delay(1); } catch (Exception e) { switch (n) { case 1: break; default: throw e; } } // error: swallowed-cancellation
            try { delay(1); } catch (Exception e) { switch (n) { case 1: throw e; } } // error: swallowed-cancellation
            while (true) {
              try { delay(1); } catch (Exception e) { if (n > 0) continue; throw e; } // error: swallowed-cancellation
            }
          }
        }
        """);
  }
}
