package costep.javac;

import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Plugin;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.Trees;
import dev.costep.Step;
import dev.costep.Suspend;
import java.util.Objects;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.tools.Diagnostic;

/**
 * Fails a compilation that uses Costep without its processor, and says what to add. javac starts it
 * only if there is no processor path; where there is one, the processor's own plug-in takes over.
 */
public final class SetupCheck implements Plugin {
  private static final String PROCESSORS_PLUGIN = "dev/costep/processor/CostepPlugin.class";
  private static final String MESSAGE =
      """
      [costep:processor-not-enabled] This method needs Costep's annotation processor, which is not \
      enabled. Add it to the build.
      Maven, in the configuration of maven-compiler-plugin:
        <annotationProcessorPaths>
          <path>
            <groupId>dev.costep</groupId>
            <artifactId>costep-processor</artifactId>
            <version>%1$s</version>
          </path>
        </annotationProcessorPaths>
      Gradle, in dependencies:
        annotationProcessor("dev.costep:costep-processor:%1$s")
        testAnnotationProcessor("dev.costep:costep-processor:%1$s")
      javac:
        -processorpath costep-processor-%1$s.jar\
      """;

  /** For javac's service loader. */
  public SetupCheck() {}

  @Override
  public String getName() {
    return "CostepSetup";
  }

  @Override
  public boolean autoStart() {
    return SetupCheck.class.getResource("/" + PROCESSORS_PLUGIN) == null;
  }

  @Override
  public void init(JavacTask task, String... args) {
    task.addTaskListener(
        new TaskListener() {
          @Override
          public void started(TaskEvent event) {
            TypeElement type = event.getTypeElement();
            if (event.getKind() == TaskEvent.Kind.ANALYZE && type != null) {
              unprocessedIn(type, type.getQualifiedName().toString(), task.getElements())
                  .map(Trees.instance(task)::getTree)
                  .ifPresent(method -> {
                    task.removeTaskListener(this);
                    report(Trees.instance(task), method, event);
                  });
            }
          }
        });
  }

  private static void report(Trees trees, Tree method, TaskEvent event) {
    String version =
        Objects.toString(SetupCheck.class.getPackage().getImplementationVersion(), "VERSION");
    trees.printMessage(
        Diagnostic.Kind.ERROR, MESSAGE.formatted(version), method, event.getCompilationUnit());
  }

  /** A method whose generated class, which starts with {@code stem}, does not exist. */
  private static Optional<Element> unprocessedIn(TypeElement type, String stem, Elements elements) {
    boolean getsTask = !type.getModifiers().contains(Modifier.ABSTRACT);
    for (Element method : ElementFilter.methodsIn(type.getEnclosedElements())) {
      if ((method.getAnnotation(Suspend.class) != null
              && elements.getTypeElement(stem + "_Steps") == null)
          || (getsTask
              && method.getAnnotation(Step.class) != null
              && elements.getTypeElement(stem + "Task") == null)) {
        return Optional.of(method);
      }
    }
    return ElementFilter.typesIn(type.getEnclosedElements()).stream()
        .flatMap(
            member -> unprocessedIn(member, stem + "_" + member.getSimpleName(), elements).stream())
        .findFirst();
  }
}
