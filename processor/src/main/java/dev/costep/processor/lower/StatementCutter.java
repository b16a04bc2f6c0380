package dev.costep.processor.lower;

import com.sun.source.tree.AssertTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.VariableTree;
import dev.costep.processor.model.Code;
import dev.costep.processor.model.Instruction;
import dev.costep.processor.model.Label;
import dev.costep.processor.model.Local;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns the statements that suspend into steps and jumps, and copies the others into those steps.
 *
 * <pre>
 * if (ready) { wait(); } done();   =>   0: if (!ready) goto 2; wait(); | 1: | 2: done();
 * </pre>
 */
final class StatementCutter {
  private final Body body;
  private final StepBuilder steps;
  private final ExpressionCutter expressions;

  StatementCutter(Body body, StepBuilder steps) {
    this.body = body;
    this.steps = steps;
    this.expressions = new ExpressionCutter(body, steps, this);
  }

  /** Cuts the whole body of a method or lambda. */
  void function(Tree code) {
    if (code instanceof BlockTree block) {
      block(block);
    } else if (body.values.isDiscarded(code)) {
      inside(code, () -> discard((ExpressionTree) code));
    } else {
      inside(
          code,
          () -> {
            expressions.prepare((ExpressionTree) code);
            steps.leave(
                steps.exits.take(
                    code, steps.function, body.statements.returned((ExpressionTree) code)));
          });
    }
    // For a result, only a loop on a constant condition makes this seem reachable.
    steps.leave(Code.of("return null;"));
  }

  private void block(BlockTree block) {
    statements(block.getStatements(), body.source.start(block) + 1);
    List<? extends StatementTree> statements = block.getStatements();
    if (body.jumps.completes(statements)) {
      comments(
          statements.isEmpty()
              ? body.source.start(block) + 1
              : body.source.end(statements.get(statements.size() - 1)),
          body.source.end(block) - 1);
    }
  }

  void statements(List<? extends StatementTree> statements, int from) {
    int done = from;
    for (StatementTree statement : statements) {
      if (steps.placement.startsRun(statement)) {
        inside(statement, () -> steps.place(new Label()));
      }
      comments(done, body.source.start(statement));
      statement(statement);
      done = body.source.end(statement);
    }
  }

  private void comments(int from, int to) {
    String comments = body.source.comments(from, to);
    if (!comments.isEmpty()) {
      steps.run(new Code.Text(comments));
    }
  }

  void inside(Tree statement, Runnable action) {
    Tree outer = steps.statement;
    steps.statement = statement;
    body.copier.outdented(
        statement,
        () ->
            steps.releasingTemporaries(() -> {
              action.run();
              return statement;
            }));
    steps.statement = outer;
  }

  void statement(StatementTree tree) {
    inside(
        tree,
        () -> {
          if (tree instanceof VariableTree variable
              && (steps.placement.isHoisted(variable) || body.cuts.isCut(tree))) {
            declare(variable);
          } else if (tree instanceof ExpressionStatementTree statement) {
            discard(statement.getExpression());
          } else if (body.cuts.isCut(tree)) {
            cut(tree);
          } else {
            copy(tree);
          }
        });
  }

  private void copy(StatementTree tree) {
    steps.add(new Instruction.Run(body.copier.copy(tree), body.jumps.completes(tree)));
  }

  private void cut(StatementTree tree) {
    switch (tree.getKind()) {
      case BLOCK -> block((BlockTree) tree);
      case IF -> choice((IfTree) tree);
      case WHILE_LOOP, DO_WHILE_LOOP, FOR_LOOP, ENHANCED_FOR_LOOP ->
          new LoopCutter(body, steps, this, expressions).cut(tree);
      case LABELED_STATEMENT -> {
        Label end = steps.exits.after(tree, null);
        statement(((LabeledStatementTree) tree).getStatement());
        steps.place(end);
      }
      case SWITCH -> select(tree, null);
      case TRY -> new TryCutter(body, steps, this, expressions).cut((TryTree) tree);
      case ASSERT -> assertion((AssertTree) tree);
      default -> {
        // A return, yield, throw or synchronized: only its one expression can suspend.
        expressions.prepare((ExpressionTree) body.index.children(tree).get(0));
        copy(tree);
      }
    }
  }

  void declare(VariableTree variable) {
    Local local = steps.hoist(variable);
    ExpressionTree value = variable.getInitializer();
    steps.assign(
        local,
        value == null ? local.type().zero() : expressions.value(value, body.index.type(variable)));
  }

  private void discard(ExpressionTree tree) {
    VariableTree variable =
        tree instanceof AssignmentTree assignment
            ? body.index.variable(assignment.getVariable())
            : null;
    if (variable != null
        && body.variables.read(variable, tree) instanceof Local local
        && steps.holds(local)) {
      steps.assign(
          local,
          expressions.value(((AssignmentTree) tree).getExpression(), body.index.type(variable)));
    } else {
      expressions.prepare(tree);
      Code statement = Code.of("#;", body.copier.copy(tree));
      if (body.cuts.isWait(tree)) {
        steps.add(new Instruction.Check(statement));
      } else {
        steps.run(statement);
      }
    }
  }

  private void choice(IfTree choice) {
    if (!body.cuts.isCut(choice.getThenStatement())
        && !body.cuts.isCut(choice.getElseStatement())) {
      expressions.prepare(choice.getCondition());
      copy(choice);
      return;
    }
    Label otherwise = new Label();
    Label end = new Label();
    expressions.conditions.jumpIf(choice.getCondition(), false, otherwise);
    statement(choice.getThenStatement());
    steps.jump(end);
    steps.place(otherwise);
    if (choice.getElseStatement() != null) {
      statement(choice.getElseStatement());
    }
    steps.place(end);
  }

  /** Cuts a switch statement, or a switch expression whose value goes to {@code result}. */
  void select(Tree tree, @Nullable Local result) {
    new SwitchCutter(body, steps, this, expressions).cut(tree, result);
  }

  private void assertion(AssertTree tree) {
    Label end = new Label();
    steps.jumpIf(body.statements.assertionsEnabled(), false, end);
    expressions.conditions.jumpIf(tree.getCondition(), true, end);
    expressions.prepare(tree.getDetail());
    steps.leave(body.copier.at(body.source.start(tree), body.statements.assertionFailure(tree)));
    steps.place(end);
  }
}
