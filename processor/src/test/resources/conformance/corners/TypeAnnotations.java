// Annotations on types, receivers, parameters and locals are legal wherever the source has them.
package corners;

import static probe.Probe.*;

import dev.costep.*;
import java.lang.annotation.*;
import java.util.*;
import java.util.function.*;

class TypeAnnotations {
  @Target(ElementType.TYPE_USE) @interface Use { Class<?> value() default Object.class; }
  @Target({ElementType.TYPE_USE, ElementType.TYPE_PARAMETER}) private @interface Secret {}
  @Target({ElementType.LOCAL_VARIABLE, ElementType.PARAMETER}) private @interface Local {}

  class Inner {}

  @Suspend <@Secret T extends @Use Object> @Use String @Secret [] own(@Use TypeAnnotations this, @Local final @Secret T t, int legacy[], @Use int @Use ... rest) throws @Use RuntimeException {
    @Local Map.@Use(Secret.class) @Secret Entry<@Use String, ? extends @Secret Object> entry = Map.entry("k", later(t));
    TypeAnnotations.@Use Inner inner = new @Secret Inner();
    for (@Local @Secret int each : rest) see(w(each) + legacy.length);
    Function<String, String> f = (@Local var s) -> (@Secret String) (Object) s;
    Runnable r = () -> { @Local @Secret String local = "l"; see(local); };
    r.run();
    var inherits = new AbstractMap<String, String>() {
      @Override public Set<Entry<String, String>> entrySet() { return Set.of(); }
      @Use Entry<String, String> first(@Use Entry<String, String> e) { return e; }
    };
    see(inherits.first(later(null)));
    try { pause(); } catch (@Local @Secret IllegalArgumentException | @Use ArithmeticException e) { see(e); }
    return new @Use String @Secret [] {f.apply(entry.getKey()), later((Object) inner) instanceof @Secret Inner ? "inner" : "other"};
  }

  @Suspend static int old()[] { return new int[] {w(1)}; }

  @Suspend static void run() { all(new TypeAnnotations().own(1, old(), 2, 3), ""); }
}
