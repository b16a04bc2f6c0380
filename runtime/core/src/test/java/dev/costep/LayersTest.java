package dev.costep;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

/** Imports go one way: features, then builders, then waits and dispatchers, then jobs. */
final class LayersTest {
  private static final String JOBS = "dev.costep.internal.job";
  private static final String WAITS = "dev.costep.internal.wait";
  private static final String DISPATCH = "dev.costep.internal.dispatch";

  private static final JavaClasses RUNTIME =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.costep");

  @Test
  void theRuntimeNeedsOnlyTheJdk() {
    classes()
        .should()
        .onlyDependOnClassesThat(
            resideInAnyPackage("dev.costep..", "java..", "jdk.jfr..", "org.jspecify.."))
        .check(RUNTIME);
  }

  @Test
  void theCoreKnowsNothingOfTheFeaturesBuiltOnIt() {
    noClasses()
        .that()
        .resideInAnyPackage(
            "dev.costep", "dev.costep.spi", "dev.costep.internal", JOBS, WAITS, DISPATCH)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("..costep.channel..", "..costep.sync..", "..costep.io..")
        .check(RUNTIME);
  }

  @Test
  void jobsKnowNeitherWaitsNorDispatchers() {
    noClasses()
        .that()
        .resideInAnyPackage("dev.costep.internal", JOBS)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(WAITS, DISPATCH)
        .check(RUNTIME);
  }

  @Test
  void onlyThePublicDispatchersKnowHowDispatchWorks() {
    noClasses()
        .that(
            not(
                resideInAPackage(DISPATCH)
                    .or(
                        belongToAnyOf(
                            Dispatcher.class,
                            Dispatchers.class,
                            EventLooper.class,
                            FixedDispatcher.class))))
        .should()
        .dependOnClassesThat()
        .resideInAPackage(DISPATCH)
        .check(RUNTIME);
  }

  @Test
  void dispatchersKnowNoWaits() {
    noClasses()
        .that()
        .resideInAPackage(DISPATCH)
        .should()
        .dependOnClassesThat()
        .resideInAPackage(WAITS)
        .check(RUNTIME);
  }

  @Test
  void internalsDoNotCallTheBuilders() {
    noClasses()
        .that()
        .resideInAnyPackage(JOBS, WAITS, DISPATCH)
        .should()
        .dependOnClassesThat(
            belongToAnyOf(
                Coroutines.class, Coroutines_Steps.class, CoroutinesTasks.class, Scope.class))
        .check(RUNTIME);
  }

  @Test
  void nothingSleeps() {
    noClasses().should().callMethod(Thread.class, "sleep", long.class).check(RUNTIME);
  }
}
