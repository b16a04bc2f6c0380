package dev.costep.processor.model;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** A member of a generated class. */
public sealed interface Member
    permits Machine, Member.Method, Member.Field, Member.Type, Member.Initializer, Member.Verbatim {

  /** A method, or a constructor if {@code result} is null. An abstract one has an empty body. */
  record Method(
      Set<Modifier> modifiers,
      List<TypeParameter> typeParameters,
      @Nullable TypeRef result,
      String name,
      List<Local> parameters,
      List<TypeRef> thrown,
      Code body)
      implements Member {

    /** A static method that declares no exception, with any further modifiers. */
    public static Method function(
        Set<Modifier> access,
        List<TypeParameter> typeParameters,
        TypeRef result,
        String name,
        List<Local> parameters,
        Code body) {
      Set<Modifier> modifiers = EnumSet.of(Modifier.STATIC);
      modifiers.addAll(access);
      return new Method(modifiers, typeParameters, result, name, parameters, List.of(), body);
    }

    /** A public instance method that overrides another. */
    public static Method override(TypeRef result, String name, List<Local> parameters, Code body) {
      return new Method(
          Set.of(Modifier.PUBLIC), List.of(), result, name, parameters, List.of(), body);
    }

    public static Method constructor(List<Local> parameters, Code body) {
      return new Method(Set.of(), List.of(), null, "", parameters, List.of(), body);
    }
  }

  /** A field, with its initial value if it has one. */
  record Field(Set<Modifier> modifiers, Local variable, @Nullable Code value) implements Member {
    public static Field constant(Local variable, Code value) {
      return new Field(Set.of(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL), variable, value);
    }
  }

  /** A static member class, or an interface if {@code superclass} is null. */
  record Type(
      String name,
      List<TypeParameter> typeParameters,
      @Nullable TypeRef superclass,
      List<TypeRef> interfaces,
      List<Member> members)
      implements Member {
    /**
     * A class with a final field for each of {@code captured}, and a constructor that sets them.
     */
    public static Type closure(
        String name,
        List<TypeParameter> typeParameters,
        TypeRef superclass,
        List<TypeRef> interfaces,
        List<Local> captured,
        List<Member> others) {
      List<Member> members = new ArrayList<>();
      List<Code> stores = new ArrayList<>();
      for (Local variable : captured) {
        members.add(new Field(Set.of(Modifier.PRIVATE, Modifier.FINAL), variable, null));
        stores.add(Code.of("this.# = #;", variable, variable));
      }
      if (!captured.isEmpty()) {
        members.add(Method.constructor(captured, Code.join("\n", stores)));
      }
      members.addAll(others);
      return new Type(name, typeParameters, superclass, interfaces, members);
    }
  }

  /** A static initializer. */
  record Initializer(Code body) implements Member {}

  /** A declaration that is written as it stands. */
  record Verbatim(Code declaration) implements Member {
    /** The private constructor of a class that has only static members. */
    public static Verbatim noInstances(TypeRef.Named type) {
      return new Verbatim(Code.of("private #() {}", type.name()));
    }
  }
}
