package dev.costep.processor.emit;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.TypeSpec;
import java.util.List;
import javax.lang.model.element.Modifier;

/** What the generated classes have in common. */
final class GeneratedFile {
  /** The user's code has had its warnings where it was written, and javac has no "all". */
  private static final List<String> SUPPRESSED =
      List.of(
          "all",
          "auxiliaryclass",
          "cast",
          "dangling-doc-comments",
          "dep-ann",
          "deprecation",
          "divzero",
          "doclint",
          "empty",
          "exports",
          "fallthrough",
          "finally",
          "identity",
          "lossy-conversions",
          "overloads",
          "overrides",
          "preview",
          "rawtypes",
          "removal",
          "restricted",
          "serial",
          "static",
          "strictfp",
          "synchronization",
          "try",
          "unchecked",
          "varargs");

  private static final AnnotationSpec NO_WARNINGS =
      AnnotationSpec.builder(SuppressWarnings.class)
          .addMember("value", "{\"$L\"}", String.join("\", \"", SUPPRESSED))
          .build();

  private GeneratedFile() {}

  static TypeSpec.Builder classFor(String name, boolean isPublic) {
    TypeSpec.Builder type =
        TypeSpec.classBuilder(name).addModifiers(Modifier.FINAL).addAnnotation(NO_WARNINGS);
    return isPublic ? type.addModifiers(Modifier.PUBLIC) : type;
  }
}
