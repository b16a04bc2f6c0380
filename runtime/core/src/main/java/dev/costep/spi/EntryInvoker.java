package dev.costep.spi;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;

/**
 * Calls the entry of a method that did not know it would be an override, as when a subclass brings
 * in the interface. That is rare, so its class has no code for it, and the arguments are boxed.
 */
final class EntryInvoker extends Invoker {
  private final Class<?>[] parameters;
  private final MethodHandle entry;

  /** {@code generated} is the look-up of the class that holds the entry of {@code method}. */
  EntryInvoker(MethodHandles.Lookup generated, Method method) {
    parameters = method.getParameterTypes();
    MethodType type =
        MethodType.methodType(Object.class, parameters)
            .insertParameterTypes(0, Carrier.class, method.getDeclaringClass());
    try {
      entry =
          generated
              .findStatic(generated.lookupClass(), method.getName(), type)
              .asSpreader(Object[].class, parameters.length)
              .asType(
                  MethodType.methodType(Object.class, Carrier.class, Object.class, Object[].class));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("The generated code of " + method + " is out of date", e);
    }
  }

  @Override
  public @Nullable Object invoke(Carrier carrier, Object self) {
    return invoke(carrier, self, null);
  }

  @Override
  public @Nullable Object invoke(Carrier carrier, Object self, @Nullable Object arg) {
    return invoke(carrier, self, arg, null, 0);
  }

  @Override
  public @Nullable Object invoke(
      Carrier carrier, Object self, @Nullable Object a, @Nullable Object b, long x) {
    return invoke(carrier, self, a, b, null, null, x, 0, 0, 0);
  }

  @Override
  public @Nullable Object invoke(
      Carrier carrier,
      Object self,
      @Nullable Object a,
      @Nullable Object b,
      @Nullable Object c,
      @Nullable Object d,
      long w,
      long x,
      long y,
      long z) {
    @Nullable Object[] references = {a, b, c, d};
    long[] primitives = {w, x, y, z};
    @Nullable Object[] arguments = new Object[parameters.length];
    for (int i = 0, taken = 0; i < arguments.length; i++) {
      arguments[i] =
          parameters[i].isPrimitive()
              ? box(parameters[i], primitives[taken++])
              : references[i - taken];
    }
    return invokeBoxed(carrier, self, arguments);
  }

  @Override
  public @Nullable Object invokeBoxed(Carrier carrier, Object self, @Nullable Object[] arguments) {
    try {
      return (Object) entry.invokeExact(carrier, self, arguments);
    } catch (Throwable thrown) {
      throw Carrier.rethrow(thrown);
    }
  }

  private static Object box(Class<?> type, long bits) {
    return switch (type.getName()) {
      case "boolean" -> Boolean.valueOf(bits != 0);
      case "byte" -> Byte.valueOf((byte) bits);
      case "short" -> Short.valueOf((short) bits);
      case "char" -> Character.valueOf((char) bits);
      case "int" -> Primitive.INT.box(bits);
      case "long" -> Primitive.LONG.box(bits);
      case "float" -> Primitive.FLOAT.box(bits);
      default -> Primitive.DOUBLE.box(bits);
    };
  }
}
