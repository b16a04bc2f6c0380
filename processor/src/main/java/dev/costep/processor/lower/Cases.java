package dev.costep.processor.lower;

import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.List;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import org.jspecify.annotations.Nullable;

/**
 * The parts of a switch. Labels and guards are told apart by their kinds' names, since the
 * interfaces for them are newer than the oldest JDK that this must run on.
 */
final class Cases {
  /** In one generated switch. With this many strings, it fills a method that the JIT compiles. */
  static final int MOST_LABELS = 130;

  private final TreeIndex index;
  final ExpressionTree selector;
  final List<? extends CaseTree> all;
  private final boolean isExpression;

  Cases(TreeIndex index, Tree choice) {
    this.index = index;
    this.isExpression = choice instanceof SwitchExpressionTree;
    this.selector =
        isExpression
            ? ((SwitchExpressionTree) choice).getExpression()
            : ((SwitchTree) choice).getExpression();
    this.all =
        isExpression
            ? ((SwitchExpressionTree) choice).getCases()
            : ((SwitchTree) choice).getCases();
  }

  static boolean is(Tree tree, String kind) {
    return tree.getKind().name().equals(kind);
  }

  /** The constants and patterns of a case. {@code default} is not one of them. */
  List<Tree> labels(CaseTree each) {
    Tree guard = guard(each);
    return header(each).stream()
        .filter(label -> !label.equals(guard) && !is(label, "DEFAULT_CASE_LABEL"))
        .map(label -> isWrapped(label) ? index.children(label).get(0) : label)
        .toList();
  }

  int countLabels() {
    return all.stream().mapToInt(each -> labels(each).size()).sum();
  }

  @Nullable ExpressionTree guard(CaseTree each) {
    List<Tree> header = header(each);
    return header.size() > 1
            && isWrapped(header.get(0))
            && header.get(header.size() - 1) instanceof ExpressionTree guard
        ? guard
        : null;
  }

  boolean isDefault(CaseTree each) {
    return header(each).isEmpty()
        || header(each).stream().anyMatch(label -> is(label, "DEFAULT_CASE_LABEL"));
  }

  boolean hasDefault() {
    return all.stream().anyMatch(this::isDefault);
  }

  /** Whether the switch has a pattern or a null label, or selects on a type that needs them. */
  boolean isEnhanced() {
    return all.stream()
        .flatMap(each -> labels(each).stream())
        .anyMatch(label ->
            !(label instanceof ExpressionTree)
                || label.getKind() == Tree.Kind.NULL_LITERAL
                || isForeignConstant(label)
                || isPreviewConstant(label));
  }

  private boolean isPreviewConstant(Tree label) {
    return switch (index.type(label).getKind()) {
      case BOOLEAN, LONG, FLOAT, DOUBLE -> true;
      default -> false;
    };
  }

  private boolean isForeignConstant(Tree label) {
    return index.findElement(label) instanceof VariableElement constant
        && constant.getKind() == ElementKind.ENUM_CONSTANT
        && index.type(selector) instanceof DeclaredType selected
        && !selected.asElement().equals(constant.getEnclosingElement());
  }

  /** Whether some variable, such as a binding, belongs to the whole switch in the class file. */
  boolean declaresVariables() {
    return isEnhanced()
        || all.stream()
            .flatMap(each -> index.children(each).stream())
            .anyMatch(VariableTree.class::isInstance);
  }

  /** Whether some case always runs. */
  boolean isExhaustive() {
    return isExpression || hasDefault() || isEnhanced();
  }

  private List<Tree> header(CaseTree each) {
    return index.children(each).stream()
        .filter(child -> !(child instanceof StatementTree) && !child.equals(each.getBody()))
        .toList();
  }

  private static boolean isWrapped(Tree label) {
    return is(label, "CONSTANT_CASE_LABEL") || is(label, "PATTERN_CASE_LABEL");
  }
}
