package dev.costep.processor.rounds;

import com.sun.source.util.Trees;
import dev.costep.processor.typing.Lombok;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;

/** Decides whether Costep's annotations can be claimed without silencing another processor. */
public final class Claims {
  private Claims() {}

  /**
   * Once all of a round's annotations are claimed, javac starts no further processor, not even one
   * that asks for every class.
   */
  public static boolean wouldSilenceOthers(
      Processor claimant, ProcessingEnvironment environment, RoundEnvironment round) {
    try {
      List<ServiceLoader.Provider<Processor>> later =
          ServiceLoader.load(Processor.class, claimant.getClass().getClassLoader()).stream()
              .dropWhile(provider -> !provider.type().equals(claimant.getClass()))
              .skip(1)
              .toList();
      return !later.isEmpty()
          && round.getRootElements().stream().noneMatch(Claims::hasForeignAnnotation)
          && later.stream()
              .map(ServiceLoader.Provider::get)
              .anyMatch(other -> hasWork(other, environment, round));
    } catch (ServiceConfigurationError broken) {
      // javac says so itself when it comes to that processor.
      return true;
    }
  }

  /** Lombok asks for every class, since javac does not count the annotations inside methods. */
  private static boolean hasWork(
      Processor other, ProcessingEnvironment environment, RoundEnvironment round) {
    if (!Lombok.is(other)) {
      return other.getSupportedAnnotationTypes().contains("*");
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
