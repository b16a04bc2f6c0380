package dev.costep.spi;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Creates instances of a local or anonymous class that generated code could not copy. The compiler
 * gives its constructors the enclosing instance first, and last the captured variables, in the
 * order of the fields that keep them.
 */
public final class LocalConstructor {
  private static final String CAPTURED = "val$";

  private final Constructor<?> constructor;
  private final boolean takesOuter;

  /** For each variable that the constructor takes, its position among those on offer. */
  private final int[] captured;

  /**
   * The constructor of {@code type} with the given declared parameters.
   *
   * @param open makes it accessible, from the class's own module. A method handle cannot be had
   *     where the captured variables follow variable arguments.
   * @param variables the names of those that the class may capture, with a space between each two
   */
  public LocalConstructor(
      Consumer<Constructor<?>> open, Class<?> type, String variables, Class<?>... declared) {
    List<String> offered = List.of(variables.split(" ", -1));
    captured =
        Stream.of(type.getDeclaredFields())
            .filter(field -> field.isSynthetic() && field.getName().startsWith(CAPTURED))
            .mapToInt(field -> offered.indexOf(field.getName().substring(CAPTURED.length())))
            .toArray();
    constructor =
        Stream.of(type.getDeclaredConstructors())
            .filter(each ->
                IntStream.of(captured).allMatch(position -> position >= 0)
                    && declares(type, each.getParameterTypes(), declared))
            .min(Comparator.comparingInt(Constructor::getParameterCount))
            .orElseThrow(() -> Access.stale(type, "a constructor", null));
    takesOuter = constructor.getParameterCount() > declared.length + captured.length;
    open.accept(constructor);
  }

  private boolean declares(Class<?> type, Class<?>[] all, Class<?>[] declared) {
    int first = all.length - captured.length - declared.length;
    return (first == 0 || (first == 1 && all[0] == type.getEnclosingClass()))
        && Arrays.equals(all, first, first + declared.length, declared, 0, declared.length);
  }

  /** A new instance. {@code variables} are the values of those that were named. */
  public Object create(
      @Nullable Object outer, @Nullable Object[] arguments, @Nullable Object[] variables) {
    List<@Nullable Object> all = new ArrayList<>();
    if (takesOuter) {
      all.add(outer);
    }
    Collections.addAll(all, arguments);
    for (int position : captured) {
      all.add(variables[position]);
    }
    try {
      return constructor.newInstance(all.toArray());
    } catch (InvocationTargetException e) {
      throw Carrier.rethrow(e.getTargetException());
    } catch (ReflectiveOperationException e) {
      throw Access.stale(constructor.getDeclaringClass(), "a constructor", e);
    }
  }
}
