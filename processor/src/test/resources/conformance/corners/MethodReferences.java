// Method references of every kind, where the interface suspends and where the target is private.
package corners;

import static probe.Probe.*;

import dev.costep.*;
import java.util.*;
import java.util.function.*;

class MethodReferences {
  interface Make<T> { @Suspend T of(int n); }
  interface Pairwise<A, B, R> { @Suspend R of(A a, B b); }
  interface Generic { @Suspend <T> T same(T value); }
  interface Spread { @Suspend long of(int a, int b, Integer c); }
  interface Varargs { @Suspend int of(String... parts); }
  interface WithDefault { @Suspend int base(); @Suspend default int more() { return base() + w(1); } default int invoke() { return 7; } }

  private final int n;

  private MethodReferences(int n) { this.n = n; }
  private int plus(int m) { return n + m; }
  private static String join(Object... parts) { return Arrays.toString(parts); }
  @Suspend private int slowly(int m) { return w(n) + m; }

  @Suspend static void run() {
    Make<MethodReferences> make = MethodReferences::new;
    Make<int[]> array = int[]::new;
    Make<Object> bound = make.of(1)::slowly;
    Pairwise<MethodReferences, Character, Integer> unbound = MethodReferences::slowly;
    Pairwise<String, Integer, String> joined = MethodReferences::join;
    Generic generic = probe.Probe::later;
    Spread spread = probe.Probe::sum;
    Varargs varargs = parts -> w(parts.length);
    WithDefault withDefault = () -> w(2);
    SuspendConsumer<Integer, RuntimeException> dropped = make.of(2)::slowly;
    dropped.accept(1);
    all(array.of(2), bound.of(2), unbound.of(make.of(3), 'a'), joined.of("a", 1), generic.same("g"), spread.of(1, 2, 3));
    all(varargs.of(), varargs.of("a", later("b")), withDefault.more(), withDefault.invoke());
    var target = make.of(4);
    IntUnaryOperator early = target::plus;
    target = make.of(5);
    BiFunction<MethodReferences, Integer, Integer> plain = MethodReferences::plus;
    Function<String[], String> whole = MethodReferences::join;
    all(early.applyAsInt(w(1)), plain.apply(target, w(1)), whole.apply(new String[] {"x", "y"}));
    target = null;
    try { IntUnaryOperator never = target::plus; see("unreached"); } catch (NullPointerException e) { see("private"); }
    try { Make<Integer> never = target::slowly; see("unreached"); } catch (NullPointerException e) { see("suspending"); }
    try { Supplier<String> never = later((String) null)::trim; see("unreached"); } catch (NullPointerException e) { see("plain"); }
    Supplier<Make<Supplier<Integer>>> curried = () -> a -> { int b = w(a); return () -> a + b; };
    see(curried.get().of(3).get());
  }
}
