package dev.costep.builds;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OtherProcessorsTest extends BuildTest {
  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void lombokAndAutoValueWorkInTheSameCompilation(boolean costepFirst) throws Exception {
    project.write(
        "src/app/Order.java",
        """
        package app;
        @lombok.Value @lombok.Builder
        class Order { String item; int count; }
        """);
    project.source(
        "src",
        "app.Price",
        """
        @com.google.auto.value.AutoValue
        abstract class Price {
          abstract int cents();
          @Suspend static Price lookUp(String item) { yieldNow(); return new AutoValue_Price(item.length()); }
        }
        """);
    project.source(
        "src",
        "app.Main",
        """
        import lombok.*;

        @lombok.extern.java.Log @RequiredArgsConstructor
        class Main {
          @Getter(AccessLevel.PRIVATE) private final int tip;

          @SneakyThrows
          @Suspend int total(@NonNull String item) {
            val order = Order.builder().item(item).count(2).build();
            if (item.isEmpty()) throw new java.io.IOException("no item");
            Price price = Price.lookUp(order.getItem());
            log.fine("priced");
            return price.cents() * order.getCount() + getTip();
          }

          public static void main(String[] args) {
            System.out.print(runBlocking(MainTasks.total(new Main(1), "tea")));
            try {
              runBlocking(MainTasks.total(new Main(1), null));
            } catch (NullPointerException e) {
              System.out.print(" " + e.getMessage());
            }
          }
        }
        """);
    String others = Jars.path(Jars.of("lombok"), Jars.of("auto-value"));
    String processors =
        costepFirst ? Jars.path(Jars.PROCESSOR, others) : Jars.path(others, Jars.PROCESSOR);
    String libraries =
        Jars.path(Jars.RUNTIME, Jars.of("lombok"), Jars.of("auto-value-annotations"));
    project.javac("src", "out", "-processorpath", processors, "-cp", libraries).passed();
    assertThat(project.runMain("out")).isEqualTo("7 item is marked non-null but is null");
  }

  /** No annotation outside the method would make javac start Lombok. */
  @Test
  void lombokEditsALocalClassOfASuspendingMethod() throws Exception {
    project.source(
        "src",
        "app.Main",
        """
        class Main {
          @Suspend static int size() {
            class Box { @lombok.Getter int size = 3; @lombok.Synchronized void lock() {} }
            yieldNow();
            return new Box().getSize();
          }
          public static void main(String[] args) { System.out.print(runBlocking(MainTasks.size())); }
        }
        """);
    String processors = Jars.path(Jars.PROCESSOR, Jars.of("lombok"));
    String libraries = Jars.path(Jars.RUNTIME, Jars.of("lombok"));
    project.javac("src", "out", "-processorpath", processors, "-cp", libraries).passed();
    assertThat(project.runMain("out")).isEqualTo("3");
  }

  @Test
  void aLaterProcessorThatAsksForEveryClassSeesTheFirstRound() throws Exception {
    project.write(
        "other/Lists.java",
        """
        import javax.annotation.processing.*;
        import javax.lang.model.element.TypeElement;

        @SupportedAnnotationTypes("*")
        public class Lists extends AbstractProcessor {
          public boolean process(java.util.Set<? extends TypeElement> found, RoundEnvironment round) {
            System.out.println(round.getRootElements());
            return false;
          }
        }
        """);
    project.javac("other", "lists").passed();
    project.write("lists/META-INF/services/javax.annotation.processing.Processor", "Lists");
    project.source("src", "app.Main", "class Main { @Suspend void nap() { delay(1); } }");
    String processors = Jars.path(Jars.PROCESSOR, "lists");
    assertThat(
            project.javac("src", "out", "-processorpath", processors, "-cp", Jars.RUNTIME).passed())
        .contains("[app.Main]");
  }

  @Test
  void lombokMayNotRewriteASuspendingBody() throws Exception {
    project.source(
        "src",
        "app.Main",
        """
        class Main {
          @Suspend void read() { @lombok.Cleanup var in = new Scanner(""); yieldNow(); }
        }
        """);
    String processors = Jars.path(Jars.PROCESSOR, Jars.of("lombok"));
    String libraries = Jars.path(Jars.RUNTIME, Jars.of("lombok"));
    assertThat(project.javac("src", "out", "-processorpath", processors, "-cp", libraries).failed())
        .containsMatch("(?s)Main.java:3: error: .*@lombok.Cleanup rewrites.*\\s1 error");
  }
}
