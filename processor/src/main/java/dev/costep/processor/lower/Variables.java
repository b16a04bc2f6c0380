package dev.costep.processor.lower;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import dev.costep.processor.model.Code;
import dev.costep.processor.model.Local;
import dev.costep.processor.model.Origin;
import dev.costep.processor.model.Spi;
import dev.costep.processor.model.TypeRef;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Names the variables of one method, and says how to read each wherever the code stands. */
final class Variables {
  private final Body body;
  private final TreeIndex index;
  private final Map<Tree, Local> locals = new LinkedHashMap<>();

  /** Where each variable is assigned, its declaration included. */
  private final Map<Tree, NavigableSet<Integer>> writes = new HashMap<>();

  private final Set<Local> reassigned = new HashSet<>();

  /** The values of variables that could not be declared as the user did. */
  final Map<Tree, Code> standIns = new HashMap<>();

  Variables(Body body) {
    this.body = body;
    this.index = body.index;
    List<VariableTree> others = new ArrayList<>();
    Set<String> claimed = new HashSet<>();
    for (Tree tree : index.all()) {
      if (tree instanceof VariableTree variable && !(index.parent(tree) instanceof ClassTree)) {
        noteWrite(variable, tree);
        // A machine's variables share one scope, so no two can keep the same name.
        if (body.cuts.isMachine(index.closureOf(tree))) {
          declare(variable, claimed.add(variable.getName().toString()));
        } else {
          others.add(variable);
        }
      } else if (Places.targetOf(tree) instanceof IdentifierTree target) {
        noteWrite(index.variable(target), tree);
      }
    }
    for (VariableTree variable : others) {
      Tree scope =
          index.enclosing(variable, each -> each instanceof ClassTree || body.cuts.isMachine(each));
      declare(
          variable, scope instanceof ClassTree || !claimed.contains(variable.getName().toString()));
    }
    for (Map.Entry<Tree, NavigableSet<Integer>> each : writes.entrySet()) {
      if (each.getValue().size() > 1) {
        reassigned.add(local(each.getKey()));
      }
    }
  }

  private void noteWrite(@Nullable Tree variable, Tree at) {
    if (variable != null) {
      writes.computeIfAbsent(variable, unused -> new TreeSet<>()).add(body.source.start(at));
    }
  }

  private void declare(VariableTree variable, boolean keepsName) {
    String name = variable.getName().toString();
    boolean isUnnamed = name.isEmpty() || name.equals("_");
    locals.put(
        variable,
        new Local(
            body.view.of(index.type(variable)),
            keepsName && !isUnnamed ? name : body.names.fresh(isUnnamed ? "unused" : name)));
  }

  /** Renames the variables that would hide a class, a package or a generated field. */
  void avoidQualifiers() {
    for (Local local : locals.values()) {
      if (body.unit.obscures(local.name())) {
        local.rename(body.names.fresh(local.name() + "_"));
      }
    }
  }

  /** The variable that holds what {@code key} stands for; see {@link Closures}. */
  Local local(Tree key) {
    return locals.computeIfAbsent(
        key,
        unused ->
            key instanceof ClassTree
                ? fresh(index.type(key), key.equals(body.unit.tree) ? "self" : "outer")
                : fresh(Spi.JOB, "scope"));
  }

  Local fresh(TypeMirror type, String name) {
    return fresh(body.view.of(type), name);
  }

  Local fresh(TypeRef type, String name) {
    return new Local(type, body.names.fresh(name));
  }

  /** Whether the variable may be assigned while {@code tree} runs. */
  boolean isWrittenIn(Tree key, Tree tree) {
    NavigableSet<Integer> positions = writes.get(key);
    Integer next = positions == null ? null : positions.ceiling(body.source.start(tree));
    return next != null && next < body.source.end(tree);
  }

  /** The variables that are assigned anywhere but in their declarations. */
  Set<Local> reassigned() {
    return reassigned;
  }

  /** The value of {@code key}, for code that stands at {@code site}. */
  Code read(Tree key, Tree site) {
    Context context = body.context();
    Code alias = context.aliasOf(key) != null ? context.aliasOf(key) : standIns.get(key);
    if (alias != null) {
      return alias;
    }
    if (isOwnScope(key)) {
      return Code.of("#.scope()", body.registers.carrier());
    }
    if (key instanceof ClassTree && !key.equals(body.unit.tree)) {
      return index.enclosing(site, ClassTree.class::isInstance).equals(key)
          ? Code.of("this")
          : Code.of("#.this", body.view.erased(index.type(key)));
    }
    return local(key);
  }

  private boolean isOwnScope(Tree key) {
    StepBuilder machine = body.context().machine;
    return machine != null && machine.function.equals(key);
  }

  List<Code> readAll(Set<Tree> keys, Tree site) {
    return keys.stream().map(key -> read(key, site)).toList();
  }

  /** A context for code that has moved to where {@code keys} are its parameters or fields. */
  Context moved(
      Set<Tree> keys, Origin origin, TypeMirror result, List<? extends TypeMirror> parameters) {
    boolean strict =
        Stream.concat(
                parameters.stream(),
                keys.stream().filter(VariableTree.class::isInstance).map(index::type))
            .anyMatch(type -> !body.view.isExact(type));
    Context context = Context.root(origin, result).nested(strict);
    keys.forEach(key -> context.alias(key, local(key)));
    return context;
  }

  /**
   * Writes code that Java lets use only final variables, which a machine's are not. Each is copied
   * before the statement or, if that is too early, by the declarations that {@code wrap} is given.
   */
  Code withFinalCopies(
      Set<Tree> keys, Tree site, Supplier<Code> write, BiFunction<List<Code>, Code, Code> wrap) {
    Context context = body.context();
    StepBuilder machine = context.machine;
    if (machine == null) {
      return write.get();
    }
    Context inner = context.nested(false);
    List<Code> late = new ArrayList<>();
    for (Tree key : keys) {
      if (isOwnScope(key) || (read(key, site) instanceof Local held && machine.holds(held))) {
        Local copy = fresh(local(key).type(), local(key).name());
        Code declaration = Code.of("final # # = #;", copy.type(), copy, read(key, site));
        if (isWrittenIn(key, machine.statement)) {
          late.add(declaration);
        } else {
          machine.run(declaration);
        }
        inner.alias(key, copy);
      }
    }
    Code code = body.within(inner, write);
    return late.isEmpty() ? code : wrap.apply(late, code);
  }
}
