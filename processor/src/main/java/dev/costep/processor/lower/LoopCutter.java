package dev.costep.processor.lower;

import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.WhileLoopTree;
import dev.costep.processor.model.Code;
import dev.costep.processor.model.Jdk;
import dev.costep.processor.model.Label;
import dev.costep.processor.model.Local;
import dev.costep.processor.model.TypeRef;
import java.util.List;
import java.util.function.Consumer;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * Turns loops into steps and jumps.
 *
 * <pre>
 * while (more()) { wait(); }   =>   1: if (!more()) goto 3; wait(); | 2: goto 1; | 3:
 * </pre>
 */
final class LoopCutter {
  private final Body body;
  private final StepBuilder steps;
  private final StatementCutter statements;
  private final ExpressionCutter expressions;

  LoopCutter(
      Body body, StepBuilder steps, StatementCutter statements, ExpressionCutter expressions) {
    this.body = body;
    this.steps = steps;
    this.statements = statements;
    this.expressions = expressions;
  }

  void cut(StatementTree tree) {
    if (tree instanceof WhileLoopTree loop) {
      loop(loop, loop.getCondition(), loop.getStatement(), List.of());
    } else if (tree instanceof ForLoopTree loop) {
      loop.getInitializer().forEach(statements::statement);
      loop(loop, loop.getCondition(), loop.getStatement(), loop.getUpdate());
    } else if (tree instanceof DoWhileLoopTree loop) {
      doWhile(loop);
    } else {
      forEach((EnhancedForLoopTree) tree);
    }
  }

  private void loop(
      Tree loop,
      @Nullable ExpressionTree condition,
      StatementTree each,
      List<? extends StatementTree> updates) {
    loop(
        loop,
        each,
        end -> {
          if (condition != null && !body.jumps.isAlwaysTrue(condition)) {
            expressions.conditions.jumpIf(condition, false, end);
          }
        },
        () -> updates.forEach(statements::statement));
  }

  private void loop(Tree loop, StatementTree each, Consumer<Label> test, Runnable update) {
    Label top = new Label();
    Label end = steps.exits.after(loop, null);
    Label again = steps.exits.again(loop);
    steps.place(top);
    test.accept(end);
    statements.statement(each);
    steps.place(again);
    update.run();
    steps.jump(top);
    steps.place(end);
  }

  private void doWhile(DoWhileLoopTree loop) {
    Label top = new Label();
    Label end = steps.exits.after(loop, null);
    Label again = steps.exits.again(loop);
    steps.place(top);
    statements.statement(loop.getStatement());
    steps.place(again);
    expressions.conditions.jumpIf(loop.getCondition(), true, top);
    steps.place(end);
  }

  private void forEach(EnhancedForLoopTree loop) {
    TypeMirror type = body.places.typeOf(loop.getExpression());
    TypeMirror element = body.mirrors.elementOf(body.index.type(loop.getExpression()));
    Local variable = steps.hoist(loop.getVariable());
    TypeRef item =
        variable.type() instanceof TypeRef.Primitive ? body.view.of(element) : variable.type();
    Code source = expressions.value(loop.getExpression(), type);
    int position = body.source.start(loop);
    if (body.unit.types.erasure(type).getKind() == TypeKind.ARRAY) {
      Local array = steps.temporary(body.view.of(type));
      Local next = steps.temporary(Jdk.INT);
      steps.assign(array, source);
      steps.assign(next, Code.of("0"));
      loop(
          loop,
          loop.getStatement(),
          end -> {
            steps.jumpIf(
                body.copier.at(position, Code.of("# >= #.length", next, array)), true, end);
            steps.assign(
                variable,
                body.copier.at(
                    position,
                    body.values.convert(
                        body.values.held(Code.of("#[#++]", array, next), element), item)));
          },
          () -> {});
      return;
    }
    List<TypeRef> any = List.of(new TypeRef.Wildcard(true, Jdk.OBJECT));
    Local iterator = steps.temporary(body.unit.topLevel("java.util", "Iterator").with(any));
    Code items =
        body.looseness.isPoly(loop.getExpression())
            ? body.values.typed(type, source)
            : Code.of("(#)", source);
    boolean isIterable = body.view.isExact(type) && !body.looseness.isLoose(loop.getExpression());
    steps.assign(
        iterator,
        Code.of(
            "#.iterator()",
            isIterable
                ? items
                : Values.force(items, body.unit.topLevel("java.lang", "Iterable").with(any))));
    loop(
        loop,
        loop.getStatement(),
        end -> {
          steps.jumpIf(body.copier.at(position, Code.of("!#.hasNext()", iterator)), true, end);
          steps.assign(variable, body.copier.at(position, Code.of("(#) #.next()", item, iterator)));
        },
        () -> {});
  }
}
