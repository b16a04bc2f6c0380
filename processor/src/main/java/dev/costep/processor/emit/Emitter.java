package dev.costep.processor.emit;

import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.TypeVariableName;
import dev.costep.processor.model.GeneratedClass;
import dev.costep.processor.model.Machine;
import dev.costep.processor.model.Spi;

/** Writes every generated class, whichever front end its model came from. */
public final class Emitter {
  private static final String OPENING = " {\n";

  private final GeneratedClass generated;
  private final LineTable table = new LineTable();
  private final Listing out;
  private final MemberWriter members;

  private Emitter(GeneratedClass generated) {
    this.generated = generated;
    out = new Listing(generated.name(), table);
    members = new MemberWriter(out, table);
  }

  /** The source text of the class. */
  public static String write(GeneratedClass generated) {
    return new Emitter(generated).write();
  }

  private String write() {
    if (generated.members().stream().anyMatch(Machine.class::isInstance)) {
      // First, so that an older runtime refuses the class before anything else can fail in it.
      out.line("static { #.require(#); }", Spi.ABI, Spi.ABI_VERSION);
    }
    members.writeAll(generated.name().name(), generated.members());
    String draft = JavaFile.builder(generated.name().packageName(), draft()).build().toString();
    int body = draft.indexOf(OPENING) + OPENING.length();
    int types = draft.indexOf(OPENING, body) + OPENING.length();
    return out.finish(
        draft.substring(0, body), draft.substring(types).lines().map(String::strip).toList());
  }

  /**
   * The class with one method, which lists the types that the members use. JavaPoet picks their
   * imports. That method's type variables hide every name that is hidden anywhere in the class, so
   * a spelling that holds there holds everywhere.
   */
  private TypeSpec draft() {
    MethodSpec.Builder types = MethodSpec.methodBuilder("types");
    generated.shadowed().forEach(name -> types.addTypeVariable(TypeVariableName.get(name)));
    members.classNames().forEach(name -> types.addTypeVariable(TypeVariableName.get(name)));
    out.types().forEach(type -> types.addCode("$T\n", TypeRefs.of(type)));
    return GeneratedFile.classFor(generated.name().name(), generated.isPublic())
        .addJavadoc("$L\n", generated.doc())
        .addTypeVariables(TypeRefs.declare(generated.typeParameters()))
        .superclass(TypeRefs.of(generated.superclass()))
        .addMethod(types.build())
        .build();
  }
}
