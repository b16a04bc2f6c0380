package dev.costep.processor;

import com.google.auto.service.AutoService;
import dev.costep.processor.rounds.Claims;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;

/**
 * Claims Costep's annotations, which keeps {@code -Xlint:processing} quiet. It must be listed after
 * {@link CostepProcessor}: javac starts no further processor once all annotations are claimed.
 * AutoService lists by name.
 */
@AutoService(Processor.class)
public final class QuietLintProcessor extends AbstractProcessor {
  /** For the compiler's service loader. */
  public QuietLintProcessor() {}

  @Override
  public Set<String> getSupportedAnnotationTypes() {
    return Set.of("dev.costep.*");
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  @SuppressWarnings("DoNotClaimAnnotations") // It claims only our own.
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    return !Claims.wouldSilenceOthers(this, processingEnv, round);
  }
}
