package dev.costep.processor.emit;

import dev.costep.processor.model.Code;
import dev.costep.processor.model.Jdk;
import dev.costep.processor.model.Machine;
import dev.costep.processor.model.Member;
import dev.costep.processor.model.TypeParameter;
import dev.costep.processor.model.TypeRef;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.element.Modifier;

/** Writes the members of a class. */
final class MemberWriter {
  private final Listing out;
  private final LineTable table;
  private final Set<String> classNames = new LinkedHashSet<>();

  MemberWriter(Listing out, LineTable table) {
    this.out = out;
    this.table = table;
  }

  /** The simple names of the classes written so far. */
  Set<String> classNames() {
    return classNames;
  }

  /** Fields come first, so that they are set before any initializer runs, and classes last. */
  void writeAll(String className, List<Member> members) {
    for (Member member : members) {
      if (member instanceof Member.Field field) {
        field(field);
      }
    }
    for (Member member : members) {
      if (member instanceof Machine machine) {
        machine(machine);
      } else if (member instanceof Member.Method method) {
        method(className, method);
      } else if (member instanceof Member.Initializer initializer) {
        out.line("").open("static {").line("#", initializer.body()).close();
      } else if (member instanceof Member.Verbatim verbatim) {
        out.line("").line("#", verbatim.declaration());
      }
    }
    for (Member member : members) {
      if (member instanceof Member.Type type) {
        type(type);
      }
    }
  }

  private void machine(Machine machine) {
    table.addWaits(machine);
    new MachineWriter(machine, out).write();
    if (machine.head().protocol() == Machine.Protocol.CARRIER) {
      classNames.add(machine.head().frame().name());
      new FrameWriter(machine, out, this).write();
    }
  }

  private void field(Member.Field field) {
    modifiers(field.modifiers());
    out.add("# #", field.variable().type(), field.variable());
    if (field.value() != null) {
      out.add(" = #", field.value());
    }
    out.line(";");
  }

  void method(String className, Member.Method method) {
    out.line("");
    modifiers(method.modifiers());
    out.add("#", TypeParameter.declareBeforeResult(method.typeParameters()));
    if (method.result() == null) {
      out.add("#", className);
    } else {
      out.add("# #", method.result(), method.name());
    }
    out.parameters(method.parameters());
    clause("throws", method.thrown());
    if (method.modifiers().contains(Modifier.ABSTRACT)) {
      out.line(";");
    } else {
      out.open(" {").line("#", method.body()).close();
    }
  }

  private void type(Member.Type type) {
    classNames.add(type.name());
    TypeRef superclass = type.superclass();
    out.line("")
        .add(
            "# ##",
            superclass == null ? "interface" : "static final class",
            type.name(),
            TypeParameter.declare(type.typeParameters()));
    if (superclass != null && !superclass.equals(Jdk.OBJECT)) {
      clause("extends", List.of(superclass));
    }
    clause(superclass == null ? "extends" : "implements", type.interfaces());
    out.open(" {");
    writeAll(type.name(), type.members());
    out.close();
  }

  private void clause(String keyword, List<TypeRef> types) {
    if (!types.isEmpty()) {
      out.add(" # #", keyword, Code.list(types));
    }
  }

  private void modifiers(Set<Modifier> modifiers) {
    for (Modifier modifier : new TreeSet<>(modifiers)) {
      out.add("# ", modifier);
    }
  }
}
