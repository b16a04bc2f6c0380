package dev.costep.processor.model;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;

/**
 * A type that generated code can write. The common kinds spell out {@code equals} and {@code
 * hashCode}, since a record's own go through method handles, which a new JVM runs slowly.
 */
public sealed interface TypeRef extends Code {
  /** A primitive type, or {@code void}. */
  enum Primitive implements TypeRef {
    VOID,
    BOOLEAN,
    BYTE,
    SHORT,
    CHAR,
    INT,
    LONG,
    FLOAT,
    DOUBLE;

    private final String keyword = name().toLowerCase(Locale.ROOT);

    public String keyword() {
      return keyword;
    }
  }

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

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Named named
          && name.equals(named.name)
          && packageName.equals(named.packageName)
          && Objects.equals(outer, named.outer)
          && arguments.equals(named.arguments);
    }

    @Override
    public int hashCode() {
      return 31 * name.hashCode() + (arguments.isEmpty() ? 0 : arguments.hashCode());
    }
  }

  /** A use of a type parameter. */
  record Variable(String name) implements TypeRef {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Variable that && name.equals(that.name);
    }

    @Override
    public int hashCode() {
      return name.hashCode();
    }
  }

  /** An array type. */
  record Array(TypeRef component) implements TypeRef {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Array that && component.equals(that.component);
    }

    @Override
    public int hashCode() {
      return component.hashCode() + 1;
    }
  }

  /** {@code ? extends bound}, or else {@code ? super bound}. */
  record Wildcard(boolean upper, TypeRef bound) implements TypeRef {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Wildcard that && upper == that.upper && bound.equals(that.bound);
    }

    @Override
    public int hashCode() {
      return bound.hashCode() + 2;
    }
  }

  /** A type with marks of nullness, which callers' tools want to see. */
  record Marked(List<Named> marks, TypeRef type) implements TypeRef {}

  /** A top-level class. */
  static Named named(String packageName, String name) {
    return new Named(packageName, null, name, List.of());
  }

  /** The primitive type of this kind, or {@code void}. */
  static Primitive primitive(TypeKind kind) {
    return Primitive.valueOf(kind.name());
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
