package dev.costep.processor;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final String ROOT = "dev.costep.processor";
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages(ROOT);

  @Test
  void importsGoOneWay() {
    var layers = layeredArchitecture().consideringOnlyDependenciesInLayers();
    layers = layers.layer("entry").definedBy(ROOT);
    for (String phase : "rounds typing read check lower model emit".split(" ", -1)) {
      layers = layers.layer(phase).definedBy(ROOT + "." + phase + "..");
    }
    layers
        .ensureAllClassesAreContainedInArchitecture()
        .whereLayer("entry")
        .mayNotBeAccessedByAnyLayer()
        .whereLayer("rounds")
        .mayOnlyBeAccessedByLayers("entry")
        .whereLayer("typing")
        .mayOnlyBeAccessedByLayers("rounds")
        .whereLayer("check")
        .mayOnlyBeAccessedByLayers("entry", "rounds")
        .whereLayer("lower")
        .mayOnlyBeAccessedByLayers("rounds")
        .whereLayer("emit")
        .mayOnlyBeAccessedByLayers("rounds")
        .whereLayer("model")
        .mayOnlyBeAccessedByLayers("rounds", "read", "lower", "emit")
        .check(CLASSES);
  }

  @Test
  void onlyTheEmitterUsesJavaPoet() {
    noClasses()
        .that()
        .resideOutsideOfPackage(ROOT + ".emit..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("com.palantir.javapoet..")
        .check(CLASSES);
  }

  @Test
  void theModelAndTheEmitterNeedNoJavac() {
    noClasses()
        .that()
        .resideInAnyPackage(ROOT + ".model..", ROOT + ".emit..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("com.sun..")
        .check(CLASSES);
  }

  @Test
  void needsNeitherTheRuntimeNorCompilerInternals() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "dev.costep", "dev.costep.spi..", "com.sun.tools..", "sun..", "jdk.internal..")
        .check(CLASSES);
  }
}
