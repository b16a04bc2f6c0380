package dev.costep.processor.model;

import java.util.List;
import java.util.Locale;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;

/** A type that generated code can write. */
public sealed interface TypeRef extends Code {
  /** A primitive type, or {@code void}. */
  record Primitive(String keyword) implements TypeRef {}

  /** A class or interface, which is a member of {@code outer} if that is given. */
  record Named(String packageName, @Nullable Named outer, String name, List<TypeRef> arguments)
      implements TypeRef {
    /** The member class of this name. */
    public Named member(String member) {
      return new Named(packageName, this, member, List.of());
    }

    /** This class with the given type arguments. */
    public Named with(List<? extends TypeRef> given) {
      return new Named(packageName, outer, name, List.copyOf(given));
    }

    /** This class with no type arguments at any level. */
    public Named raw() {
      return new Named(packageName, outer == null ? null : outer.raw(), name, List.of());
    }
  }

  /** A use of a type parameter. */
  record Variable(String name) implements TypeRef {}

  /** An array type. */
  record Array(TypeRef component) implements TypeRef {}

  /** {@code ? extends bound}, or else {@code ? super bound}. */
  record Wildcard(boolean upper, TypeRef bound) implements TypeRef {}

  /** A type with marks of nullness, which callers' tools want to see. */
  record Marked(List<Named> marks, TypeRef type) implements TypeRef {}

  /** A top-level class. */
  static Named named(String packageName, String name) {
    return new Named(packageName, null, name, List.of());
  }

  /** The primitive type of this kind, or {@code void}. */
  static Primitive primitive(TypeKind kind) {
    return new Primitive(kind.name().toLowerCase(Locale.ROOT));
  }

  /** The value of a field of this type that was never assigned. */
  default Code zero() {
    if (!(this instanceof Primitive primitive)) {
      return Code.of("null");
    }
    return switch (primitive.keyword()) {
      case "boolean" -> Code.of("false");
      case "byte", "short", "char" -> Code.of("(#) 0", this);
      default -> Code.of("0");
    };
  }
}
