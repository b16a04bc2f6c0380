package dev.costep.processor.lower;

import static com.google.common.truth.Truth.assertThat;
import static com.google.testing.compile.CompilationSubject.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.JavaFileObjects;
import dev.costep.Suspend;
import dev.costep.processor.UserCode;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A library and a plug-in, compiled one after the other and loaded by a loader each. */
class JarsTest {
  @TempDir static Path folder;
  private static URLClassLoader library;
  private static Path plugin;

  @BeforeAll
  static void build() throws Exception {
    Path jar =
        jar(
            "library",
            List.of(),
            source(
                "lib.Store",
                """
                public interface Store<T> {
                  @Suspend String put(T value);
                  @Suspend default String putTwice(T value) { return put(value) + put(value); }
                }
                """),
            source(
                "lib.Base",
                """
                public class Base {
                  protected int calls;
                  @Suspend protected String mix(byte a, double b, String c, boolean d, float e) { yieldNow(); return "base " + a + b + c + d + e; }
                  @Suspend public long sum(int a, int b, int c, int d, long e) { yieldNow(); return 0; }
                  @Suspend String hidden() { yieldNow(); return "base hidden"; }
                  @Suspend public String put(String value) { yieldNow(); return "inherited " + value; }
                  @Suspend public static String use(Base base) { return base.mix((byte) -1, 0.5, "c", true, 2f) + " " + base.sum(1, 2, 3, 4, 1L << 40) + " " + base.hidden(); }
                  @Suspend public static String fill(Store<String> store) { return store.putTwice("x"); }
                }
                """));
    plugin =
        jar(
            "plugin",
            List.of(jar.toFile()),
            source(
                "app.Main",
                """
                public class Main {
                  static class Sub extends lib.Base {
                    @Suspend @Override protected String mix(byte a, double b, String c, boolean d, float e) { calls++; return "sub " + super.mix(a, b, c, d, e) + calls; }
                    @Suspend @Override public long sum(int a, int b, int c, int d, long e) { yieldNow(); return a + b + c + d + e; }
                    @Suspend String hidden() { yieldNow(); return "no override"; }
                  }
                  static class Direct implements lib.Store<String> {
                    @Suspend @Override public String put(String value) { yieldNow(); return "direct " + value; }
                  }
                  static class Bridged extends lib.Base implements lib.Store<String> {}
                  static class Plain extends Direct {
                    @Override public String put(String value) { return "plain " + value; }
                  }
                  @Suspend static String lambda() { return lib.Base.fill(value -> { yieldNow(); return "lambda " + value; }); }
                  @Suspend static void fail() { yieldNow(); lib.Base.fill(null); }

                  public static Object overrides() { return runBlocking(lib.BaseTasks.use(new Sub())); }
                  public static Object factory() { return runBlocking(lib.StoreTasks.put(new Direct(), "y")); }
                  @SuppressWarnings("unchecked")
                  public static Object stores() {
                    var proxy = (lib.Store<String>) java.lang.reflect.Proxy.newProxyInstance(
                        Main.class.getClassLoader(), new Class<?>[] {lib.Store.class}, (self, method, arguments) -> "proxy");
                    List<String> all = new ArrayList<>(List.of(runBlocking(MainTasks.lambda())));
                    for (lib.Store<String> store : List.of(new Direct(), new Bridged(), new Plain(), proxy)) all.add(runBlocking(lib.BaseTasks.fill(store)));
                    return all;
                  }
                  public static Object trace() {
                    try { return runBlocking(MainTasks.fail()); } catch (NullPointerException e) { return Arrays.toString(e.getStackTrace()); }
                  }
                }
                """));
    library = new URLClassLoader(new URL[] {jar.toUri().toURL()}, JarsTest.class.getClassLoader());
  }

  @AfterAll
  static void close() throws IOException {
    library.close();
  }

  @Test
  void theLibraryReachesOverridesThatItNeverSaw() throws Exception {
    assertThat(call("overrides")).isEqualTo("sub base -10.5ctrue2.01 1099511627786 base hidden");
  }

  @Test
  void aFactoryGoesToTheOverride() throws Exception {
    assertThat(call("factory")).isEqualTo("direct y");
  }

  @Test
  void everyKindOfImplementationIsFound() throws Exception {
    assertThat((List<?>) call("stores"))
        .containsExactly(
            "lambda xlambda x",
            "direct xdirect x",
            "inherited xinherited x",
            "plain xplain x",
            "proxy")
        .inOrder();
  }

  @Test
  void thePlugInCanBeUnloadedWhileTheLibraryStays() throws Exception {
    WeakReference<ClassLoader> loader = useAndDrop();
    for (int i = 0; i < 10 && !loader.refersTo(null); i++) {
      System.gc();
    }

    assertThat(loader.get()).isNull();
  }

  private static WeakReference<ClassLoader> useAndDrop() throws Exception {
    try (URLClassLoader loader = load()) {
      call(loader, "overrides");
      call(loader, "stores");
      assertThat((String) call(loader, "trace"))
          .containsMatch("lib.Base.fill\\(Base.java:8\\), app.Main.fail\\(Main.java:15\\)");
      return new WeakReference<>(loader);
    }
  }

  private static URLClassLoader load() throws IOException {
    return new URLClassLoader(new URL[] {plugin.toUri().toURL()}, library);
  }

  private static Object call(String method) throws Exception {
    try (URLClassLoader loader = load()) {
      return call(loader, method);
    }
  }

  private static Object call(ClassLoader loader, String method) throws Exception {
    return loader.loadClass("app.Main").getMethod(method).invoke(null);
  }

  private static JavaFileObject source(String name, String code) {
    return JavaFileObjects.forSourceString(
        name,
        "package %s; import static dev.costep.Coroutines.*; import dev.costep.*; import java.util.*; %s"
            .formatted(name.substring(0, name.indexOf('.')), code));
  }

  private static Path jar(String name, List<File> libraries, JavaFileObject... sources)
      throws Exception {
    List<File> classPath = new ArrayList<>(libraries);
    classPath.add(
        new File(Suspend.class.getProtectionDomain().getCodeSource().getLocation().toURI()));
    Compilation compilation = UserCode.javac().withClasspath(classPath).compile(sources);
    assertThat(compilation).succeeded();
    Path jar = folder.resolve(name + ".jar");
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
      for (JavaFileObject file : compilation.generatedFiles()) {
        if (file.getKind() == JavaFileObject.Kind.CLASS) {
          out.putNextEntry(new JarEntry(file.toUri().getPath().replace("/CLASS_OUTPUT/", "")));
          try (InputStream in = file.openInputStream()) {
            in.transferTo(out);
          }
        }
      }
    }
    return jar;
  }
}
