package dev.costep.processor;

import com.google.auto.service.AutoService;
import dev.costep.processor.rounds.Rounds;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;

/**
 * Writes the tasks of {@code @Step} classes and {@code @Suspend} methods.
 *
 * <p>It asks for every class, since one that only inherits its steps bears no annotation, and so it
 * must claim nothing.
 */
@AutoService(Processor.class)
public final class CostepProcessor extends AbstractProcessor {
  @SuppressWarnings("NullAway.Init") // The compiler calls init first.
  private Rounds rounds;

  /** For the compiler's service loader. */
  public CostepProcessor() {}

  @Override
  public synchronized void init(ProcessingEnvironment environment) {
    super.init(environment);
    rounds = new Rounds(environment);
  }

  // Not by annotations, whose reflection would add proxy classes to every build.
  @Override
  public Set<String> getSupportedAnnotationTypes() {
    return Set.of("*");
  }

  @Override
  public Set<String> getSupportedOptions() {
    return Set.of(Rounds.DIAGRAMS_OPTION);
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    rounds.process(round);
    return false;
  }
}
