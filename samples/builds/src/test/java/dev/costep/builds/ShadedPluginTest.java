package dev.costep.builds;

import static com.google.common.truth.Truth.assertThat;

import java.io.File;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.maven.plugins.shade.DefaultShader;
import org.apache.maven.plugins.shade.ShadeRequest;
import org.apache.maven.plugins.shade.relocation.SimpleRelocator;
import org.junit.jupiter.api.Test;

class ShadedPluginTest extends BuildTest {
  private static final String PLUGIN =
      """
      public class Plugin implements java.util.concurrent.Callable<String>, AutoCloseable {
        interface Greeter { @Suspend String greet(); }
        static class Polite implements Greeter {
          private String word = "hello";
          @Override @Suspend public String greet() { delay(1); return word; }
        }
        static class Ticker { @Step(0) void tick(Continuation<Void> k) { k.delay(java.time.Duration.ofHours(1), 0); } }

        private final Scope scope;

        public Plugin(java.util.concurrent.Executor host) { scope = Scope.create(Dispatcher.from(host)); }

        @Suspend static void fail() { yieldNow(); throw new IllegalArgumentException(); }

        @Suspend static String work(Greeter greeter) {
          var onPool = async(Dispatchers.cpu(), () -> greeter.greet());
          String blocked = blocking(() -> "io");
          try {
            fail();
          } catch (IllegalArgumentException e) {
            return onPool.await() + " " + blocked + " " + e.getStackTrace()[1].getMethodName();
          }
          return "no failure";
        }

        @Override public String call() {
          scope.launch(new Plugin_TickerTask(new Ticker()));
          return scope.async(PluginTasks.work(new Polite())).toFuture().join();
        }

        @Override public void close() { scope.cancel(); }
      }
      """;

  /** Its own thread lives on, as a server's does, and runs the plug-in's coroutines. */
  private static final String HOST =
      """
      import java.lang.ref.WeakReference;
      import java.net.*;
      import java.util.concurrent.*;

      class Host {
        static WeakReference<ClassLoader> loadAndUnload(String jar, ExecutorService thread) throws Exception {
          try (var loader = new URLClassLoader(new URL[] {new java.io.File(jar).toURI().toURL()})) {
            Object plugin = loader.loadClass("plug.Plugin").getConstructor(Executor.class).newInstance(thread);
            System.out.print(((Callable<?>) plugin).call());
            ((AutoCloseable) plugin).close();
            thread.submit(() -> {}).get();
            return new WeakReference<>(loader);
          }
        }

        public static void main(String[] args) throws Exception {
          ExecutorService thread = Executors.newSingleThreadExecutor();
          thread.submit(() -> {}).get();
          WeakReference<ClassLoader> loader = loadAndUnload(args[0], thread);
          // Costep's shared threads end by themselves once they have been idle for a while.
          for (int tries = 0; tries < 120 && loader.get() != null; tries++) {
            System.gc();
            Thread.sleep(250);
          }
          System.out.println(loader.get() == null ? ", collected" : ", pinned; threads: " + Thread.getAllStackTraces().keySet());
          System.exit(0);
        }
      }
      """;

  @Test
  void aRelocatedCopyRunsAndItsClassLoaderIsCollected() throws Exception {
    project.source("src", "plug.Plugin", PLUGIN);
    project.compile("src", "out").passed();
    File shaded = shade(project.jar("out"));
    try (ZipFile jar = new ZipFile(shaded)) {
      assertThat(jar.stream().map(ZipEntry::getName).filter(name -> name.startsWith("dev/costep/")))
          .isEmpty();
    }

    // With the shaded jar on its class path, javac loads the plug-in that the runtime brings.
    project.write("host/Host.java", HOST);
    project.javac("host", "server", "-cp", shaded.getPath()).passed();
    assertThat(project.java("-cp", "server", "Host", shaded.getPath()).passed())
        .isEqualTo("hello io work, collected");
  }

  private File shade(String plugin) throws Exception {
    ShadeRequest request = new ShadeRequest();
    request.setJars(new LinkedHashSet<>(List.of(new File(plugin), new File(Jars.RUNTIME))));
    request.setUberJar(project.root().resolve("shaded.jar").toFile());
    request.setRelocators(
        List.of(new SimpleRelocator("dev.costep", "plug.libs.costep", null, null)));
    request.setFilters(List.of());
    request.setResourceTransformers(List.of());
    new DefaultShader().shade(request);
    return request.getUberJar();
  }
}
