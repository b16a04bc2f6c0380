package dev.costep.processor.lower;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.VariableTree;
import dev.costep.processor.model.Code;
import dev.costep.processor.model.Jdk;
import dev.costep.processor.model.Label;
import dev.costep.processor.model.Local;
import dev.costep.processor.model.Spi;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Cuts try statements. Each step has at most one handler: a step of its own, that tests the catch
 * clauses in order or that leads into the finally block. A resource is a finally block that closes.
 */
final class TryCutter {
  private final Body body;
  private final StepBuilder steps;
  private final StatementCutter statements;
  private final ExpressionCutter expressions;
  private final Local thrown;

  TryCutter(
      Body body, StepBuilder steps, StatementCutter statements, ExpressionCutter expressions) {
    this.body = body;
    this.steps = steps;
    this.statements = statements;
    this.expressions = expressions;
    this.thrown = body.registers.thrown();
  }

  void cut(TryTree tree) {
    BlockTree cleanUp = tree.getFinallyBlock();
    if (cleanUp == null) {
      withCatches(tree);
    } else {
      withFinally(() -> withCatches(tree), failure -> statements.statement(cleanUp));
    }
  }

  private void withCatches(TryTree tree) {
    if (tree.getCatches().isEmpty()) {
      withResources(tree, 0);
      return;
    }
    Label handler = new Label();
    Label end = new Label();
    steps.guardedBy(
        handler,
        () -> {
          withResources(tree, 0);
          steps.jump(end);
        });
    steps.place(handler);
    List<Label> clauses = tree.getCatches().stream().map(unused -> new Label()).toList();
    for (int i = 0; i < clauses.size(); i++) {
      steps.jumpIf(TryCopier.catches(body, tree.getCatches().get(i), thrown), true, clauses.get(i));
    }
    steps.leave(Code.of("throw #;", thrown));
    for (int i = 0; i < clauses.size(); i++) {
      CatchTree clause = tree.getCatches().get(i);
      Local caught = steps.hoist(clause.getParameter());
      steps.place(clauses.get(i));
      steps.assign(caught, Code.of("(#) #", caught.type(), thrown));
      statements.statement(clause.getBlock());
      steps.jump(end);
    }
    steps.place(end);
  }

  private void withResources(TryTree tree, int index) {
    if (index == tree.getResources().size()) {
      statements.statement(tree.getBlock());
      return;
    }
    Tree declaration = tree.getResources().get(index);
    Local resource;
    if (declaration instanceof VariableTree variable) {
      statements.declare(variable);
      resource = steps.hoist(variable);
    } else {
      resource = steps.temporary(Jdk.OBJECT);
      steps.assign(resource, expressions.value((ExpressionTree) declaration, body.mirrors.object));
    }
    withFinally(
        () -> withResources(tree, index + 1),
        failure ->
            steps.run(
                body.copier.at(
                    body.source.end(tree.getBlock()) - 1,
                    Code.of("#.close(#, #);", Spi.OPERATORS, resource, failure))));
  }

  /** {@code cleanUp} is given the variable that holds the exception on its way out, or null. */
  private void withFinally(Runnable guarded, Consumer<Local> cleanUp) {
    Label handler = new Label();
    Label start = new Label();
    Local failure = steps.temporary(Jdk.THROWABLE);
    Map<Exits.Exit, Exits.Detour> detours =
        steps.exits.passingFinally(() -> steps.guardedBy(handler, guarded));
    Local pending = detours.isEmpty() ? null : steps.temporary(Jdk.INT);
    if (detours.isEmpty()) {
      // The handler comes next, so the usual way needs no jump.
      steps.run(Code.of("# = null;", thrown));
    } else {
      enter(new Label(), failure, Code.of("null"), pending, 0, start);
    }
    int number = 0;
    for (Exits.Detour detour : detours.values()) {
      enter(detour.label(), failure, Code.of("null"), pending, ++number, start);
    }
    enter(handler, failure, thrown, pending, 0, start);
    steps.place(start);
    cleanUp.accept(failure);
    steps.run(Code.of("if (# != null) throw #;", failure, failure));
    number = 0;
    for (Map.Entry<Exits.Exit, Exits.Detour> each : detours.entrySet()) {
      steps.run(
          Code.of(
              "if (# == #) #",
              requireNonNull(pending),
              ++number,
              steps.exits.take(each.getKey(), each.getValue().value())));
    }
  }

  private void enter(
      Label from, Local failure, Code cause, @Nullable Local pending, int number, Label start) {
    steps.place(from);
    steps.assign(failure, cause);
    if (pending != null) {
      steps.assign(pending, Code.of("#", number));
    }
    steps.jump(start);
  }
}
