package dev.costep.spi;

import java.lang.invoke.LambdaConversionException;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Gives a generated class handles on the members that the user's own code may use. In each handle
 * every reference type is {@code Object}, and {@code caller} is the class whose rights it needs.
 */
public final class Access {
  private final MethodHandles.Lookup generated;

  /** For the generated class that made {@code lookup}; it has rights only in its own module. */
  public Access(MethodHandles.Lookup lookup) {
    generated = lookup;
  }

  private enum Kind {
    GET,
    GET_STATIC,
    SET,
    SET_STATIC,
    CALL,
    CALL_STATIC,
    CALL_SUPER,
    CREATE
  }

  public MethodHandle get(Class<?> caller, Class<?> owner, String name, Class<?> type) {
    return find(Kind.GET, caller, owner, name, type);
  }

  public MethodHandle getStatic(Class<?> caller, Class<?> owner, String name, Class<?> type) {
    return find(Kind.GET_STATIC, caller, owner, name, type);
  }

  public MethodHandle set(Class<?> caller, Class<?> owner, String name, Class<?> type) {
    return find(Kind.SET, caller, owner, name, type);
  }

  public MethodHandle setStatic(Class<?> caller, Class<?> owner, String name, Class<?> type) {
    return find(Kind.SET_STATIC, caller, owner, name, type);
  }

  public MethodHandle call(
      Class<?> caller, Class<?> owner, String name, Class<?> result, Class<?>... parameters) {
    return find(Kind.CALL, caller, owner, name, result, parameters);
  }

  public MethodHandle callStatic(
      Class<?> caller, Class<?> owner, String name, Class<?> result, Class<?>... parameters) {
    return find(Kind.CALL_STATIC, caller, owner, name, result, parameters);
  }

  public MethodHandle callSuper(
      Class<?> caller, Class<?> owner, String name, Class<?> result, Class<?>... parameters) {
    return find(Kind.CALL_SUPER, caller, owner, name, result, parameters);
  }

  public MethodHandle create(Class<?> caller, Class<?> owner, Class<?>... parameters) {
    return find(Kind.CREATE, caller, owner, "new", void.class, parameters);
  }

  /** Reads the enclosing instance of an inner class, which the compiler keeps in a field. */
  public MethodHandle outer(Class<?> inner) {
    for (Field field : inner.getDeclaredFields()) {
      if (field.isSynthetic()
          && field.getType() == inner.getEnclosingClass()
          && !Modifier.isStatic(field.getModifiers())) {
        return get(inner, inner, field.getName(), field.getType());
      }
    }
    throw stale(inner, "its enclosing instance", null);
  }

  /**
   * Makes instances of a functional interface from instances of {@code shape}, which is one too.
   */
  public MethodHandle adapt(Class<?> type, String name, Class<?> shape) {
    try {
      return erase(Adapters.factory(generated, type, name, shape));
    } catch (ReflectiveOperationException | LambdaConversionException e) {
      throw stale(type, name, e);
    }
  }

  /** The class whose binary name is that of {@code outer}, a dollar sign and {@code name}. */
  public static Class<?> member(Class<?> outer, String name) {
    return load(String.join("$", outer.getName(), name), false, outer);
  }

  /** A package-private class that a signature in another package mentions. */
  public Class<?> topLevel(String name) {
    return load(name, false, generated.lookupClass());
  }

  /** Runs the static initializer of {@code type} if nothing has yet. */
  public static void initialize(Class<?> type) {
    load(type.getName(), true, type);
  }

  /** An array of the class {@code type} with these elements. */
  public static Object arrayOf(Class<?> type, @Nullable Object[] elements) {
    return Arrays.copyOf(elements, elements.length, type.asSubclass(Object[].class));
  }

  private static Class<?> load(String name, boolean initialize, Class<?> neighbor) {
    try {
      return Class.forName(name, initialize, neighbor.getClassLoader());
    } catch (ClassNotFoundException e) {
      throw stale(neighbor, name, e);
    }
  }

  private MethodHandle find(
      Kind kind,
      Class<?> caller,
      Class<?> owner,
      String name,
      Class<?> result,
      Class<?>... parameters) {
    try {
      MethodHandles.Lookup lookup = MethodHandles.privateLookupIn(caller, generated);
      MethodType type = MethodType.methodType(result, parameters);
      return erase(
          switch (kind) {
            case GET -> lookup.findGetter(owner, name, result);
            case GET_STATIC -> lookup.findStaticGetter(owner, name, result);
            case SET -> lookup.findSetter(owner, name, result);
            case SET_STATIC -> lookup.findStaticSetter(owner, name, result);
            case CALL -> lookup.findVirtual(owner, name, type);
            case CALL_STATIC -> lookup.findStatic(owner, name, type);
            case CALL_SUPER -> lookup.findSpecial(owner, name, type, caller);
            case CREATE -> lookup.findConstructor(owner, type);
          });
    } catch (ReflectiveOperationException e) {
      throw stale(owner, name, e);
    }
  }

  private static MethodHandle erase(MethodHandle handle) {
    return handle.asFixedArity().asType(handle.type().erase());
  }

  static LinkageError stale(Class<?> owner, String member, @Nullable Throwable cause) {
    return new LinkageError(
        "Suspending code cannot reach "
            + member
            + " of "
            + owner.getName()
            + ". Rebuild the class together with its generated code, and keep an obfuscator from renaming its members.",
        cause);
  }
}
