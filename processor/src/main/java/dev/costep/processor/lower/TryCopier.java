package dev.costep.processor.lower;

import com.sun.source.tree.CatchTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.UnionTypeTree;
import com.sun.source.tree.VariableTree;
import dev.costep.processor.model.Code;
import dev.costep.processor.model.Jdk;
import dev.costep.processor.model.Local;
import dev.costep.processor.model.Spi;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Types;

/** Copies a try statement that does not suspend. */
final class TryCopier {
  private final Body body;
  private final TryTree tree;

  TryCopier(Body body, TryTree tree) {
    this.body = body;
    this.tree = tree;
  }

  /** The classes that {@code clause} names. */
  static List<TypeMirror> caughtBy(Body body, CatchTree clause) {
    Tree type = clause.getParameter().getType();
    return (type instanceof UnionTypeTree union ? union.getTypeAlternatives() : List.of(type))
        .stream().map(body.index::type).toList();
  }

  /** A condition that holds if {@code clause} catches {@code thrown}. */
  static Code catches(Body body, CatchTree clause, Code thrown) {
    return Code.join(
        " || ",
        caughtBy(body, clause).stream()
            .map(type ->
                body.view.canName(type)
                    ? Code.of("# instanceof #", thrown, body.view.of(type))
                    : Code.of("#.isInstance(#)", body.unit.classes.literal(body, type), thrown))
            .toList());
  }

  Code copy() {
    List<Code> parts = new ArrayList<>();
    List<Code> resources = new ArrayList<>();
    for (Tree resource : tree.getResources()) {
      resources.add(resource(resource));
    }
    parts.add(
        resources.isEmpty() ? Code.of("try") : Code.of("try (#)", Code.join("; ", resources)));
    List<TypeMirror> caught = new ArrayList<>();
    for (CatchTree clause : tree.getCatches()) {
      caught.addAll(caughtBy(body, clause));
    }
    boolean isOpaque = !caught.isEmpty() && caught.stream().anyMatch(body.view::isHidden);
    parts.add(
        body.statements.block(
            tree.getBlock(), isOpaque || caught.isEmpty() ? Code.empty() : declareThrown(caught)));
    if (isOpaque) {
      parts.add(catchByTests());
    } else {
      tree.getCatches().forEach(clause -> parts.add(catchAsWritten(clause)));
    }
    if (tree.getFinallyBlock() != null) {
      parts.add(Code.of("finally #", body.copier.copy(tree.getFinallyBlock())));
    }
    return Code.join(" ", parts);
  }

  /** Each resource gets a variable of its own, since a machine's are not final. */
  private Code resource(Tree resource) {
    VariableTree variable = resource instanceof VariableTree declared ? declared : null;
    TypeMirror type = body.index.type(resource);
    Code value =
        body.values.assigned(
            variable == null ? (ExpressionTree) resource : variable.getInitializer(), type);
    if (body.view.isExact(type)) {
      Local local =
          variable == null
              ? body.variables.fresh(type, "resource")
              : body.variables.local(variable);
      return Code.of("# # = #", local.type(), local, value);
    }
    Local wrapper = body.variables.fresh(Spi.RESOURCE, "resource");
    if (variable != null) {
      body.variables.standIns.put(
          variable, Code.of("((#) #.value())", body.view.of(type), wrapper));
    }
    return Code.of("# # = new #(#)", Spi.RESOURCE, wrapper, Spi.RESOURCE, value);
  }

  /** Bridges declare no exceptions, and Java refuses to catch a checked one that nothing throws. */
  private Code declareThrown(List<TypeMirror> caught) {
    boolean hidesExceptions =
        body.looseness.isDisturbed(tree.getBlock())
            || tree.getResources().stream()
                .anyMatch(resource ->
                    body.looseness.isDisturbed(resource)
                        || !body.view.isExact(body.index.type(resource)));
    return Code.join(
        "",
        caught.stream()
            .filter(type -> hidesExceptions && mustBeThrown(type))
            .map(type -> Code.of(" #.<#>mayThrow();", Spi.OPERATORS, body.view.of(type)))
            .toList());
  }

  private boolean mustBeThrown(TypeMirror type) {
    Types types = body.unit.types;
    TypeMirror unchecked = body.mirrors.named("java.lang.RuntimeException");
    return !types.isSubtype(type, unchecked)
        && !types.isSubtype(unchecked, type)
        && !types.isSubtype(type, body.mirrors.named("java.lang.Error"));
  }

  private Code catchAsWritten(CatchTree clause) {
    Local caught = body.variables.local(clause.getParameter());
    return Code.of(
        "catch (# #) #",
        Code.join(" | ", caughtBy(body, clause).stream().map(body.view::of).toList()),
        caught,
        body.statements.block(clause.getBlock(), fixTrace(caught)));
  }

  private Code catchByTests() {
    Local thrown = body.variables.fresh(Jdk.THROWABLE, "thrown");
    List<Code> branches = new ArrayList<>();
    for (CatchTree clause : tree.getCatches()) {
      Local caught = body.variables.local(clause.getParameter());
      Code first =
          Code.of(" # # = (#) #;#", caught.type(), caught, caught.type(), thrown, fixTrace(caught));
      branches.add(
          Code.of(
              "if (#) # else ",
              catches(body, clause, thrown),
              body.statements.block(clause.getBlock(), first)));
    }
    return Code.of(
        "catch (# #) { #throw #.rethrow(#); }",
        Jdk.THROWABLE,
        thrown,
        Code.join("", branches),
        Spi.CARRIER,
        thrown);
  }

  private Code fixTrace(Local caught) {
    return body.context().machine == null
        ? Code.of(" #.traced(#);", Spi.OPERATORS, caught)
        : Code.of(" #.caught(#, null);", body.registers.carrier(), caught);
  }
}
