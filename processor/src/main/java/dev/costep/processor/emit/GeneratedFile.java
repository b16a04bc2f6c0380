package dev.costep.processor.emit;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.TypeSpec;
import dev.costep.processor.read.Members;
import dev.costep.processor.read.Names;
import java.util.List;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** What the generated classes that users call have in common. */
final class GeneratedFile {
  /** Warnings that the user's declaration has either had already or been excused from. */
  private static final List<String> ECHOED_WARNINGS =
      List.of(
          "auxiliaryclass",
          "cast",
          "deprecation",
          "doclint",
          "exports",
          "overloads",
          "preview",
          "rawtypes",
          "removal",
          "unchecked",
          "varargs");

  private GeneratedFile() {}

  /** A class that is as visible as {@code owner}. */
  static TypeSpec.Builder classFor(TypeElement owner, String name) {
    AnnotationSpec.Builder suppress = AnnotationSpec.builder(SuppressWarnings.class);
    ECHOED_WARNINGS.forEach(warning -> suppress.addMember("value", "$S", warning));
    TypeSpec.Builder type =
        TypeSpec.classBuilder(name).addModifiers(Modifier.FINAL).addAnnotation(suppress.build());
    return Members.isExposed(owner) ? type.addModifiers(Modifier.PUBLIC) : type;
  }

  static String text(TypeElement owner, TypeSpec type) {
    return JavaFile.builder(Names.packageOf(owner), type)
        .addFileComment("Written by Costep from $L. Do not edit.", owner.getQualifiedName())
        .build()
        .toString();
  }
}
