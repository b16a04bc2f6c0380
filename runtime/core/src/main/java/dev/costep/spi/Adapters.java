package dev.costep.spi;

import java.lang.invoke.LambdaConversionException;
import java.lang.invoke.LambdaMetafactory;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Has the JDK implement a functional interface that generated code cannot, around a lambda. */
final class Adapters {
  /** For an adapter's class, what reads the lambda from an instance. */
  private static final ClassValue<AtomicReference<@Nullable MethodHandle>> WRAPPED =
      new ClassValue<>() {
        @Override
        protected AtomicReference<@Nullable MethodHandle> computeValue(Class<?> type) {
          return new AtomicReference<>();
        }
      };

  private Adapters() {}

  /** Makes an instance of {@code type}, whose method is {@code name}, from one of {@code shape}. */
  static MethodHandle factory(
      MethodHandles.Lookup generated, Class<?> type, String name, Class<?> shape)
      throws ReflectiveOperationException, LambdaConversionException {
    MethodHandle body = generated.unreflect(shape.getMethods()[0]);
    List<MethodType> forms = forms(type, name, body.type().parameterCount() - 1);
    List<Object> arguments =
        new ArrayList<>(
            List.of(
                forms.get(0),
                body,
                narrowest(body.type().dropParameterTypes(0, 1), forms),
                LambdaMetafactory.FLAG_BRIDGES,
                forms.size() - 1));
    arguments.addAll(forms.subList(1, forms.size()));
    MethodHandle factory =
        LambdaMetafactory.altMetafactory(
                generated, name, MethodType.methodType(type, shape), arguments.toArray())
            .getTarget();
    Class<?> adapter = classMadeBy(factory);
    for (Field field : adapter.getDeclaredFields()) {
      if (field.getType() == shape) {
        WRAPPED
            .get(adapter)
            .set(
                MethodHandles.privateLookupIn(adapter, generated)
                    .unreflectGetter(field)
                    .asType(MethodType.genericMethodType(1)));
      }
    }
    return factory;
  }

  /** Null unless {@code type} is an adapter's class. */
  static @Nullable MethodHandle wrappedBy(Class<?> type) {
    return type.isHidden() ? WRAPPED.get(type).get() : null;
  }

  /** The erasures of the interface's method. */
  private static List<MethodType> forms(Class<?> type, String name, int parameters) {
    List<MethodType> forms = new ArrayList<>();
    for (Method method : type.getMethods()) {
      if (method.getName().equals(name)
          && method.getParameterCount() == parameters
          && (method.isBridge() || Modifier.isAbstract(method.getModifiers()))) {
        forms.add(MethodType.methodType(method.getReturnType(), method.getParameterTypes()));
      }
    }
    return forms.stream().distinct().toList();
  }

  /** {@code first} with each of its types narrowed to any that one of {@code others} has there. */
  private static MethodType narrowest(MethodType first, List<MethodType> others) {
    MethodType type = first;
    for (MethodType other : others) {
      for (int i = 0; i < type.parameterCount(); i++) {
        type = type.changeParameterType(i, narrower(type.parameterType(i), other.parameterType(i)));
      }
      type = type.changeReturnType(narrower(type.returnType(), other.returnType()));
    }
    return type;
  }

  private static Class<?> narrower(Class<?> one, Class<?> other) {
    return one.isAssignableFrom(other) ? other : one;
  }

  private static Class<?> classMadeBy(MethodHandle factory) {
    try {
      return factory.invoke((Object) null).getClass();
    } catch (Throwable thrown) {
      throw Carrier.rethrow(thrown);
    }
  }
}
