package dev.costep.processor.lower;

import com.sun.source.tree.MethodTree;
import com.sun.source.util.TreePath;
import dev.costep.processor.model.Namer;
import dev.costep.processor.model.Origin;
import dev.costep.processor.model.Registers;
import java.util.Set;
import java.util.function.Supplier;
import javax.lang.model.element.ExecutableElement;

/** One suspending method while it is lowered: what is known about it, and the passes at work. */
final class Body {
  final Unit unit;
  final MethodTree tree;
  final ExecutableElement method;
  final Mirrors mirrors;
  final SourceText source;

  // What is known, each built on those before it.
  final TreeIndex index;
  final Namer names = new Namer();
  final Registers registers;
  final Constants constants;
  final Jumps jumps;
  final Cuts cuts;
  final Closures closures;
  final TypeView view;
  final Reach reach;
  final Looseness looseness;
  final Variables variables;

  // Each of these copies one family of trees.
  final Copier copier = new Copier(this);
  final Values values = new Values(this);
  final Selections selections = new Selections(this);
  final Calls calls = new Calls(this);
  final Creations creations = new Creations(this);
  final Places places = new Places(this);
  final Patterns patterns = new Patterns(this);
  final Functions functions = new Functions(this);
  final LocalClasses classes = new LocalClasses(this);
  final Statements statements = new Statements(this);

  private Context context;

  Body(Unit unit, TreePath path) {
    this.unit = unit;
    tree = (MethodTree) path.getLeaf();
    mirrors = unit.mirrors;
    source = unit.source;
    index = new TreeIndex(unit.trees, path);
    method = (ExecutableElement) index.element(tree);
    Set<String> taken = index.names(unit.elements);
    names.reserve(taken);
    unit.names.reserve(taken);
    registers = Registers.named(names::fresh);
    constants = new Constants(index);
    jumps = new Jumps(index);
    cuts = new Cuts(unit, index, tree);
    closures = new Closures(unit, index, cuts);
    view = new TypeView(unit, index, closures);
    reach = new Reach(unit, index, cuts, closures, view);
    looseness = new Looseness(this);
    variables = new Variables(this);
    context =
        Context.root(new Origin("", method.getSimpleName().toString()), method.getReturnType());
  }

  /** Where the code that is being written will stand. */
  Context context() {
    return context;
  }

  <T> T within(Context inner, Supplier<T> action) {
    Context outer = context;
    context = inner;
    T result = action.get();
    context = outer;
    return result;
  }

  LoweringException refuse(String message) {
    return new LoweringException(method, message);
  }
}
