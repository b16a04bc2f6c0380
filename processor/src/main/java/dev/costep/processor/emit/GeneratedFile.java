package dev.costep.processor.emit;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeSpec;
import dev.costep.processor.read.Members;
import dev.costep.processor.read.Names;
import java.util.List;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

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

  private GeneratedFile() {}

  static AnnotationSpec noWarnings() {
    String names = SUPPRESSED.stream().collect(Collectors.joining("\", \"", "{\"", "\"}"));
    return AnnotationSpec.builder(SuppressWarnings.class).addMember("value", "$L", names).build();
  }

  /** A class that is as visible as {@code owner}. */
  static TypeSpec.Builder classFor(TypeElement owner, String name) {
    TypeSpec.Builder type =
        TypeSpec.classBuilder(name).addModifiers(Modifier.FINAL).addAnnotation(noWarnings());
    return Members.isExposed(owner) ? type.addModifiers(Modifier.PUBLIC) : type;
  }

  /** Without a tag, the allocator would start a SecureRandom to make one. */
  static String unused(NameAllocator names, String wanted) {
    return names.newName(wanted, new Object());
  }

  static String text(TypeElement owner, TypeSpec type) {
    return JavaFile.builder(Names.packageOf(owner), type)
        .addFileComment("Written by Costep from $L. Do not edit.", owner.getQualifiedName())
        .build()
        .toString();
  }
}
