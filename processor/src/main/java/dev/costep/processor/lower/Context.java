package dev.costep.processor.lower;

import com.sun.source.tree.Tree;
import dev.costep.processor.model.Code;
import dev.costep.processor.model.Origin;
import java.util.HashMap;
import java.util.Map;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Where the code that is being written will stand, which decides how it reads and leaves. */
final class Context {
  private final @Nullable Context outer;
  private final Map<Tree, Code> aliases = new HashMap<>();

  /** The machine whose own code this is; null in a lambda or class that stays as it was. */
  final @Nullable StepBuilder machine;

  final Origin origin;

  /** What a {@code return} gives. */
  final TypeMirror result;

  /** Whether variables of inexact types have been declared again, so that none can be relied on. */
  final boolean strict;

  private Context(
      @Nullable Context outer,
      @Nullable StepBuilder machine,
      Origin origin,
      TypeMirror result,
      boolean strict) {
    this.outer = outer;
    this.machine = machine;
    this.origin = origin;
    this.result = result;
    this.strict = strict;
  }

  /** A member of the generated class, which sees nothing of the code that it came from. */
  static Context root(Origin origin, TypeMirror result) {
    return new Context(null, null, origin, result, false);
  }

  Context closure(Origin inner, TypeMirror returned) {
    return new Context(this, null, inner, returned, strict);
  }

  Context in(StepBuilder steps) {
    return new Context(this, steps, origin, result, strict);
  }

  /** The same place, with aliases of its own. */
  Context nested(boolean strictly) {
    return new Context(this, machine, origin, result, strict || strictly);
  }

  /** Has {@code key} read as {@code value} here, which a lambda must be able to capture. */
  void alias(Tree key, Code value) {
    aliases.put(key, value);
  }

  @Nullable Code aliasOf(Tree key) {
    Code alias = aliases.get(key);
    return alias != null || outer == null ? alias : outer.aliasOf(key);
  }
}
