package dev.costep.spi;

import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the method that a virtual call runs, looking through the compiler's bridges. */
final class Selector {
  private final Method called;
  private final List<Class<?>> interfaces = new ArrayList<>();
  private final Class<?> receiver;

  private Selector(Class<?> receiver, Method called) {
    this.receiver = receiver;
    this.called = called;
  }

  /** Null if no class or interface of {@code receiver} is known to implement the method. */
  static @Nullable Method select(
      Class<?> receiver, Class<?> owner, String name, Class<?> @Nullable [] parameters) {
    for (Method method : owner.getDeclaredMethods()) {
      if (method.getName().equals(name)
          && !method.isBridge()
          && (parameters == null || Arrays.equals(method.getParameterTypes(), parameters))) {
        return new Selector(receiver, method).select();
      }
    }
    throw new LinkageError("The generated code of " + owner.getName() + " is out of date");
  }

  private @Nullable Method select() {
    Method chosen = inClasses(receiver);
    if (chosen != null) {
      return chosen;
    }
    for (Class<?> type : interfaces) {
      Method method = declaredIn(type);
      if (method != null && (chosen == null || chosen.getDeclaringClass().isAssignableFrom(type))) {
        chosen = method;
      }
    }
    return chosen;
  }

  /** From the top down, since a package-private method is overridden only within its package. */
  private @Nullable Method inClasses(@Nullable Class<?> type) {
    if (type == null) {
      return null;
    }
    Method inherited = inClasses(type.getSuperclass());
    addInterfaces(type);
    Method own = declaredIn(type);
    boolean overrides =
        own != null
            && (inherited == null
                || own.equals(called)
                || isVisible(inherited, type)
                || isVisible(called, type));
    return overrides ? own : inherited;
  }

  private static boolean isVisible(Method method, Class<?> from) {
    Class<?> declaring = method.getDeclaringClass();
    return (method.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0
        || (declaring.getClassLoader() == from.getClassLoader()
            && declaring.getPackageName().equals(from.getPackageName()));
  }

  private void addInterfaces(Class<?> type) {
    for (Class<?> each : type.getInterfaces()) {
      if (!interfaces.contains(each) && called.getDeclaringClass().isAssignableFrom(each)) {
        interfaces.add(each);
        addInterfaces(each);
      }
    }
  }

  private @Nullable Method declaredIn(Class<?> type) {
    for (Method method : type.getDeclaredMethods()) {
      if (method.getName().equals(called.getName())
          && !method.isBridge()
          && (method.getModifiers() & (Modifier.PRIVATE | Modifier.STATIC)) == 0
          && method.getParameterCount() == called.getParameterCount()
          && (Arrays.equals(method.getParameterTypes(), called.getParameterTypes())
              || parametersOf(method).equals(parametersOf(called)))) {
        return method;
      }
    }
    return null;
  }

  /** The erased parameters that {@code method} has as a member of the receiver's class. */
  private List<Class<?>> parametersOf(Method method) {
    Map<Type, Class<?>> bindings = new HashMap<>();
    bind(receiver, bindings);
    List<Class<?>> erased = new ArrayList<>();
    for (Type parameter : method.getGenericParameterTypes()) {
      erased.add(erase(parameter, bindings));
    }
    return erased;
  }

  private static void bind(@Nullable Type type, Map<Type, Class<?>> bindings) {
    if (type == null) {
      return;
    }
    for (Type level = type;
        level instanceof ParameterizedType generic;
        level = generic.getOwnerType()) {
      Type[] variables = erase(generic, bindings).getTypeParameters();
      for (int i = 0; i < variables.length; i++) {
        bindings.putIfAbsent(variables[i], erase(generic.getActualTypeArguments()[i], bindings));
      }
    }
    Class<?> raw = erase(type, bindings);
    bind(raw.getGenericSuperclass(), bindings);
    for (Type parent : raw.getGenericInterfaces()) {
      bind(parent, bindings);
    }
  }

  private static Class<?> erase(Type type, Map<Type, Class<?>> bindings) {
    if (type instanceof ParameterizedType generic) {
      return (Class<?>) generic.getRawType();
    }
    if (type instanceof GenericArrayType array) {
      return erase(array.getGenericComponentType(), bindings).arrayType();
    }
    if (type instanceof TypeVariable<?> variable) {
      Class<?> bound = bindings.get(variable);
      return bound != null ? bound : erase(variable.getBounds()[0], bindings);
    }
    return type instanceof Class<?> plain ? plain : Object.class;
  }
}
