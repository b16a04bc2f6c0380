package dev.costep.spi;

import static java.util.Objects.requireNonNull;

import dev.costep.Suspend;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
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

  /** Stands for the machine of the method itself, which its entry calls directly. */
  public static final Invoker OWN = new Invoker() {};

  private static final ClassValue<Declared> DECLARED =
      new ClassValue<>() {
        @Override
        protected Declared computeValue(Class<?> type) {
          return new Declared();
        }
      };

  private final Class<?> owner;
  private final String name;

  /** Null if no other method of the owner has this name. */
  private final Class<?> @Nullable [] parameters;

  private final ClassValue<Target> targets =
      new ClassValue<>() {
        @Override
        protected Target computeValue(Class<?> receiver) {
          return resolve(receiver);
        }
      };

  /** Only classes of the owner's loader. Racy: a reader may see too few. */
  private @Nullable Recent recent;

  /** What the generated code of one class has said about the methods that it declares. */
  private static final class Declared {
    final Map<Signature, Invoker> machines = new ConcurrentHashMap<>();
    volatile MethodHandles.@Nullable Lookup entries;
  }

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

  private Overrides(Class<?> owner, String name, Class<?> @Nullable [] parameters) {
    this.owner = owner;
    this.name = name;
    this.parameters = parameters;
  }

  /** The overrides of the given method. */
  public static Overrides of(Class<?> owner, String name, Class<?>... erasedParameters) {
    return new Overrides(owner, name, erasedParameters);
  }

  /** The same for a method that has no overload, and registers no machine. */
  public static Overrides ofOnly(Class<?> owner, String name) {
    return new Overrides(owner, name, null);
  }

  /** Makes {@code machine} the one for this very method, as an override of others. */
  public void register(Invoker machine) {
    DECLARED.get(owner).machines.put(new Signature(name, requireNonNull(parameters)), machine);
  }

  /** Gives the way to the entries of those methods of {@code owner} that register no machine. */
  public static void open(Class<?> owner, MethodHandles.Lookup generated) {
    DECLARED.get(owner).entries = generated;
  }

  /**
   * {@link #OWN} if the receiver inherits the method; null if its own does not suspend, and is just
   * called.
   */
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
    boolean isInherited = declaring == owner && !Modifier.isAbstract(method.getModifiers());
    return new Target(isInherited ? OWN : machineOf(method), false, null);
  }

  /** Null if it was built without the processor. A plain call then says so if it reaches a wait. */
  private static @Nullable Invoker machineOf(Method method) {
    Class<?> declaring = method.getDeclaringClass();
    Declared declared = DECLARED.get(declaring);
    initialize(declaring, "_Steps$Dispatch$");
    Invoker machine =
        declared.machines.get(new Signature(method.getName(), method.getParameterTypes()));
    if (machine != null || Modifier.isAbstract(method.getModifiers())) {
      return machine;
    }
    initialize(declaring, "_Steps");
    MethodHandles.Lookup entries = declared.entries;
    return entries == null ? null : new EntryInvoker(entries, method);
  }

  /** The name of a generated class follows that of the user's, shaded or not. */
  private static void initialize(Class<?> declaring, String suffix) {
    try {
      Class.forName(flatName(declaring).concat(suffix), true, declaring.getClassLoader());
    } catch (ClassNotFoundException ignored) {
      // Then it has nothing to say.
    }
  }

  private static String flatName(Class<?> type) {
    Class<?> outer = type.getDeclaringClass();
    return outer == null ? type.getName() : String.join("_", flatName(outer), type.getSimpleName());
  }
}
