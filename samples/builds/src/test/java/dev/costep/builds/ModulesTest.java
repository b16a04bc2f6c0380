package dev.costep.builds;

import static com.google.common.truth.Truth.assertThat;

import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ModulesTest extends BuildTest {
  @Test
  void namedModulesNeedNoOpens() throws Exception {
    project.write(
        "lib/module-info.java", "module lib { requires transitive dev.costep; exports lib; }");
    project.source(
        "lib",
        "lib.Greeter",
        """
        public abstract class Greeter {
          protected Greeter() {}
          protected String mark() { return "!"; }
          @Suspend protected abstract String name();
          @Suspend public String greet() { return "hello " + name(); }
        }
        """);
    compileModule("lib", "library", Jars.RUNTIME);
    String modules = Jars.path(Jars.RUNTIME, project.jar("library"));

    project.write("src/module-info.java", "module app { requires lib; }");
    project.source(
        "src",
        "app.Main",
        """
        class Main extends lib.Greeter {
          private final String secret = String.valueOf("module");
          @Override @Suspend protected String name() { delay(1); return secret + mark(); }
          public static void main(String[] args) { System.out.println(runBlocking(lib.GreeterTasks.greet(new Main()))); }
        }
        """);
    compileModule("src", "out", modules);
    String all = Jars.path(modules, "out");
    assertThat(project.java("--limit-modules", "app", "-p", all, "-m", "app/app.Main").passed())
        .isEqualTo("hello module!");

    // Build tools compile a module's tests as a patch of it.
    project.source(
        "test",
        "app.Check",
        """
        class Check {
          @Suspend static int length() { return new Main().name().length(); }
          public static void main(String[] args) { System.out.println(runBlocking(CheckTasks.length())); }
        }
        """);
    project
        .javac(
            "test",
            "patch",
            "-processorpath",
            Jars.PROCESSOR,
            "-p",
            all,
            "--patch-module",
            "app=test")
        .passed();
    assertThat(
            project.java("-p", all, "--patch-module", "app=patch", "-m", "app/app.Check").passed())
        .isEqualTo("7");
  }

  @Test
  void eachJarIsANamedModuleAndTheRuntimeIsSmall() throws Exception {
    assertThat(descriptorOf(Jars.RUNTIME).name()).isEqualTo("dev.costep");
    assertThat(descriptorOf(Jars.RUNTIME).isAutomatic()).isFalse();
    assertThat(descriptorOf(Jars.PROCESSOR).name()).isEqualTo("dev.costep.processor");
    assertThat(descriptorOf(Jars.PROCESSOR).isAutomatic()).isFalse();
    assertThat(Files.size(Path.of(Jars.RUNTIME))).isLessThan(400_000);
  }

  private void compileModule(String folder, String out, String modulePath) throws Exception {
    project
        .javac(
            folder,
            out,
            "-Xlint:all",
            "-Werror",
            "--processor-module-path",
            Jars.PROCESSOR,
            "-p",
            modulePath)
        .passed();
  }

  private static ModuleDescriptor descriptorOf(String jar) {
    return ModuleFinder.of(Path.of(jar)).findAll().iterator().next().descriptor();
  }
}
