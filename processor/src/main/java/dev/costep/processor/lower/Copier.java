package dev.costep.processor.lower;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.InstanceOfTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import dev.costep.processor.model.Code;
import dev.costep.processor.model.TypeRef;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.lang.model.type.TypeMirror;

/**
 * Copies code that does not suspend, with the user's layout and comments. Each tree is copied as
 * the text between its children, unless it would mean something else outside the user's class.
 */
final class Copier {
  private final Body body;
  private final Comparator<Tree> inSourceOrder;

  /** The indentation that the copied statement had, which its further lines lose. */
  private int margin;

  Copier(Body body) {
    this.body = body;
    inSourceOrder = (one, other) -> body.source.start(one) - body.source.start(other);
  }

  Code copy(Tree tree) {
    Operand replacement = body.looseness.replacement(tree);
    if (replacement != null) {
      return replacement.code();
    }
    if (body.index.isTypeName(tree)) {
      List<TypeRef> bounds = new ArrayList<>();
      for (TypeMirror bound : Mirrors.bounds(body.index.type(tree))) {
        bounds.add(body.view.of(bound));
      }
      return Code.join(" & ", bounds);
    }
    return at(body.source.start(tree), rewrite(tree));
  }

  private Code rewrite(Tree tree) {
    if (Places.targetOf(tree) != null && !(body.index.parent(tree) instanceof AnnotationTree)) {
      return body.places.update((ExpressionTree) tree);
    }
    return switch (tree.getKind()) {
      case IDENTIFIER, MEMBER_SELECT -> body.selections.name((ExpressionTree) tree);
      case METHOD_INVOCATION -> body.calls.invocation((MethodInvocationTree) tree);
      case NEW_CLASS -> body.creations.instance((NewClassTree) tree);
      case NEW_ARRAY -> body.creations.array((NewArrayTree) tree);
      case LAMBDA_EXPRESSION, MEMBER_REFERENCE -> body.functions.function((ExpressionTree) tree);
      case INSTANCE_OF -> body.patterns.instanceOf((InstanceOfTree) tree);
      case SWITCH, SWITCH_EXPRESSION -> new Switches(body, tree).copy();
      case TYPE_CAST -> body.values.cast((TypeCastTree) tree);
      case CONDITIONAL_EXPRESSION -> body.values.conditional((ConditionalExpressionTree) tree);
      case EQUAL_TO, NOT_EQUAL_TO -> body.values.comparison((BinaryTree) tree);
      case STRING_LITERAL -> string((LiteralTree) tree);
      case CLASS, INTERFACE, ENUM, RECORD -> body.classes.move((ClassTree) tree);
      default ->
          tree instanceof StatementTree statement ? body.statements.copy(statement) : splice(tree);
    };
  }

  /** A text block's value depends on its indentation, which is about to change. */
  private Code string(LiteralTree literal) {
    boolean spansLines =
        body.source.line(body.source.start(literal))
            != body.source.line(body.source.end(literal) - 1);
    return spansLines
        ? new Code.Text(body.unit.elements.getConstantExpression(literal.getValue()))
        : splice(literal);
  }

  /** The text of {@code tree} around copies of its children. */
  Code splice(Tree tree) {
    return splice(tree, this::copy);
  }

  Code splice(Tree tree, Function<Tree, Code> write) {
    return splice(body.source.start(tree), body.source.end(tree), body.index.children(tree), write);
  }

  /** The text of a range, with what {@code write} gives in place of each of {@code trees}. */
  Code splice(int from, int to, List<? extends Tree> trees, Function<Tree, Code> write) {
    SourceText source = body.source;
    List<Code> parts = new ArrayList<>();
    int done = from;
    for (Tree tree : written(trees)) {
      // In "int a, b;" both declarators begin at "int".
      int start = source.start(tree);
      parts.add(start < done ? Code.of(" ") : text(done, start));
      parts.add(write.apply(tree));
      done = source.end(tree);
    }
    parts.add(text(done, to));
    return new Code.Sequence(parts);
  }

  private List<Tree> written(List<? extends Tree> trees) {
    List<Tree> written = new ArrayList<>();
    for (Tree tree : trees) {
      Tree shown =
          tree instanceof AssignmentTree pair && body.source.isImplicit(pair.getVariable())
              ? pair.getExpression()
              : tree;
      if (!body.source.isImplicit(shown)) {
        written.add(shown);
      }
    }
    if (written.size() > 1) {
      written.sort(inSourceOrder);
    }
    return written;
  }

  Code text(int from, int to) {
    return body.source.copy(from, to, margin, body.context().origin);
  }

  /** {@code code}, as coming from the line of {@code position}. */
  Code at(int position, Code code) {
    return position < 0
        ? code
        : new Code.Sequence(
            List.of(new Code.Line(body.context().origin, body.source.line(position)), code));
  }

  /**
   * Writes something that moves to the left margin along with the line on which {@code tree}
   * begins.
   */
  <T> T outdented(Tree tree, Supplier<T> write) {
    int outer = margin;
    margin = body.source.indentation(body.source.start(tree));
    T result = write.get();
    margin = outer;
    return result;
  }

  /** A line break, and the indentation that the line of {@code position} keeps. */
  Code newLine(int position) {
    return new Code.Text(
        "\n" + " ".repeat(Math.max(0, body.source.indentation(position) - margin)));
  }
}
