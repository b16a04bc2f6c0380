package dev.costep.spi;

import dev.costep.Suspend;
import java.lang.invoke.MethodHandle;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Finds the machine that implements one overridable suspending method for a receiver.
 *
 * <p>What it learns is kept in the receiver's class, so it keeps no class loader alive.
 */
public final class Overrides {
  /** More receiver classes than this at one method are looked up in a table, not a list. */
  private static final int MOST_RECENT = 8;

  /** For each class, the machines of the methods that it declares. */
  private static final ClassValue<Map<Signature, Invoker>> DECLARED =
      new ClassValue<>() {
        @Override
        protected Map<Signature, Invoker> computeValue(Class<?> type) {
          return new ConcurrentHashMap<>();
        }
      };

  private final Class<?> owner;
  private final String name;
  private final Class<?>[] parameters;
  private final ClassValue<Target> targets =
      new ClassValue<>() {
        @Override
        protected Target computeValue(Class<?> receiver) {
          return resolve(receiver);
        }
      };

  /** Only classes of the owner's loader. Racy: a reader may see too few. */
  private @Nullable Recent recent;

  private record Recent(
      Class<?> receiver, @Nullable Invoker machine, @Nullable Recent older, int count) {}

  /** Not a record, whose methods would be slow to link at start-up. */
  private static final class Signature {
    private final List<Object> parts;

    Signature(String name, Class<?>[] parameters) {
      parts = List.of(name, List.of(parameters));
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Signature signature && parts.equals(signature.parts);
    }

    @Override
    public int hashCode() {
      return parts.hashCode();
    }
  }

  /**
   * The machine is {@code machine}, or the receiver itself, or what {@code wrapped} reads of it.
   */
  private record Target(
      @Nullable Invoker machine, boolean isLambda, @Nullable MethodHandle wrapped) {
    @Nullable Invoker of(Object instance) {
      return isLambda ? (Invoker) instance : wrapped == null ? machine : unwrap(wrapped, instance);
    }

    private static @Nullable Invoker unwrap(MethodHandle wrapped, Object adapter) {
      try {
        return (Object) wrapped.invokeExact(adapter) instanceof Invoker lambda ? lambda : null;
      } catch (Throwable thrown) {
        throw Carrier.rethrow(thrown);
      }
    }
  }

  private Overrides(Class<?> owner, String name, Class<?>[] parameters) {
    this.owner = owner;
    this.name = name;
    this.parameters = parameters;
  }

  /** The overrides of the given method. */
  public static Overrides of(Class<?> owner, String name, Class<?>... erasedParameters) {
    return new Overrides(owner, name, erasedParameters);
  }

  /** Makes {@code machine} the one for this very method, as an override of others. */
  public void register(Invoker machine) {
    DECLARED.get(owner).put(new Signature(name, parameters), machine);
  }

  /** Null if the receiver's method does not suspend, and is just called. */
  public @Nullable Invoker find(Object receiver) {
    return receiver instanceof Invoker lambda && !(receiver instanceof PartialInvoker)
        ? lambda
        : findByClass(receiver);
  }

  private @Nullable Invoker findByClass(Object receiver) {
    Class<?> type = receiver.getClass();
    for (Recent each = recent; each != null; each = each.older) {
      if (each.receiver == type) {
        return each.machine;
      }
    }
    return lookUp(type).of(receiver);
  }

  private Target lookUp(Class<?> type) {
    Target target = targets.get(type);
    Recent known = recent;
    int count = known == null ? 0 : known.count;
    if (count < MOST_RECENT
        && !target.isLambda
        && target.wrapped == null
        && type.getClassLoader() == owner.getClassLoader()) {
      recent = new Recent(type, target.machine, known, count + 1);
    }
    return target;
  }

  private Target resolve(Class<?> receiver) {
    Method method = Selector.select(receiver, owner, name, parameters);
    if (method == null) {
      return new Target(null, false, null);
    }
    Class<?> declaring = method.getDeclaringClass();
    if (!method.isAnnotationPresent(Suspend.class)) {
      return new Target(
          null, Invoker.class.isAssignableFrom(declaring), Adapters.wrappedBy(declaring));
    }
    loadMachines(declaring);
    return new Target(
        DECLARED.get(declaring).get(new Signature(name, method.getParameterTypes())), false, null);
  }

  /** Runs the initializer that registers them. Its name follows the class's, shaded or not. */
  private static void loadMachines(Class<?> declaring) {
    try {
      Class.forName(
          flatName(declaring).concat("_Steps$Dispatch$"), true, declaring.getClassLoader());
    } catch (ClassNotFoundException ignored) {
      // Built without the processor. The plain call that follows says so if it reaches a wait.
    }
  }

  private static String flatName(Class<?> type) {
    Class<?> outer = type.getDeclaringClass();
    return outer == null ? type.getName() : String.join("_", flatName(outer), type.getSimpleName());
  }
}
