package dev.costep.processor.rounds;

import com.sun.source.util.Trees;
import dev.costep.processor.typing.Lombok;
import java.util.List;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;

/** Decides whether Costep's annotations can be claimed without silencing another processor. */
public final class Claims {
  private Claims() {}

  /**
   * Once all of a round's annotations are claimed, javac starts no further processor. It does not
   * count those inside methods, which may be all that Lombok has to work on.
   */
  public static boolean wouldStopLombok(ProcessingEnvironment environment, RoundEnvironment round) {
    if (!Lombok.isOnThePath()
        || round.getRootElements().stream().anyMatch(Claims::hasForeignAnnotation)) {
      return false;
    }
    return Javac.behind(environment).map(Trees::instance).stream()
        .flatMap(trees -> round.getRootElements().stream().map(trees::getPath))
        .anyMatch(path -> path != null && Lombok.isUsedIn(path.getCompilationUnit()));
  }

  private static boolean hasForeignAnnotation(Element element) {
    List<? extends Element> parts =
        element instanceof ExecutableElement method
            ? method.getParameters()
            : element instanceof TypeElement ? element.getEnclosedElements() : List.of();
    return element.getAnnotationMirrors().stream()
            .anyMatch(mirror -> !mirror.getAnnotationType().toString().startsWith("dev.costep."))
        || parts.stream().anyMatch(Claims::hasForeignAnnotation);
  }
}
