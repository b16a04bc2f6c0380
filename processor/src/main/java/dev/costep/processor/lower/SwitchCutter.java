package dev.costep.processor.lower;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import dev.costep.processor.model.Code;
import dev.costep.processor.model.Instruction;
import dev.costep.processor.model.Label;
import dev.costep.processor.model.Local;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Gives each arm of a switch a step, and leaves the switch only the choice of that step. */
record SwitchCutter(
    Body body, StepBuilder steps, StatementCutter statements, ExpressionCutter expressions) {
  void cut(Tree tree, @Nullable Local result) {
    Cases cases = new Cases(body.index, tree);
    List<Label> arms = cases.all.stream().map(unused -> new Label()).toList();
    Label end = steps.exits.after(tree, result);
    steps.releasingTemporaries(() -> {
      dispatch(tree, cases, arms, end);
      return tree;
    });
    for (int i = 0; i < arms.size(); i++) {
      CaseTree arm = cases.all.get(i);
      Label label = arms.get(i);
      statements.inside(
          arm,
          () -> {
            steps.place(label);
            if (arm.getBody() == null) {
              statements.statements(arm.getStatements(), body.source.end(arm));
              return;
            }
            if (arm.getBody() instanceof ExpressionTree value) {
              steps.assign(requireNonNull(result), expressions.value(value, body.index.type(tree)));
            } else {
              statements.statement((StatementTree) arm.getBody());
            }
            steps.jump(end);
          });
    }
    steps.place(end);
  }

  /** A switch with too many labels for one method becomes a chain of smaller ones. */
  private void dispatch(Tree tree, Cases cases, List<Label> arms, Label end) {
    if (cases.isEnhanced() || cases.countLabels() <= Cases.MOST_LABELS) {
      expressions.prepare(cases.selector);
      steps.add(new Instruction.Select(new Switches(body, tree).select(arms, end)));
      return;
    }
    TypeMirror type = body.index.type(cases.selector);
    Local selector = steps.temporary(body.view.of(type));
    steps.assign(selector, expressions.value(cases.selector, type));
    expressions.replace(cases.selector, Code.of("(#)", selector));
    Switches switches = new Switches(body, tree);
    Label otherwise = cases.isExhaustive() ? null : end;
    List<Map.Entry<Tree, Label>> labels = new ArrayList<>();
    for (int i = 0; i < arms.size(); i++) {
      Label arm = arms.get(i);
      cases.labels(cases.all.get(i)).forEach(label -> labels.add(Map.entry(label, arm)));
      otherwise = cases.isDefault(cases.all.get(i)) ? arm : otherwise;
    }
    for (int from = 0; from < labels.size(); from += Cases.MOST_LABELS) {
      int to = Math.min(from + Cases.MOST_LABELS, labels.size());
      Label next = new Label();
      steps.add(
          new Instruction.Select(
              switches.selectAmong(
                  labels.subList(from, to), to < labels.size() ? next : otherwise)));
      steps.place(next);
    }
  }
}
