package dev.costep.processor.lower;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Evaluates constant expressions (JLS 15.29), which the compiler's API does only for variables. */
final class Constants {
  private final TreeIndex index;

  Constants(TreeIndex index) {
    this.index = index;
  }

  /** The value of the constant variable that {@code tree} names, if it names one. */
  @Nullable Object named(Tree tree) {
    boolean isName =
        tree instanceof IdentifierTree
            || (tree instanceof MemberSelectTree select
                && index.isTypeName(select.getExpression()));
    return isName && index.findElement(tree) instanceof VariableElement variable
        ? variable.getConstantValue()
        : null;
  }

  /** The value of {@code tree}, or null if it is not a constant expression. */
  @Nullable Object valueOf(ExpressionTree tree) {
    if (tree instanceof LiteralTree literal) {
      return literal.getValue();
    }
    List<Object> operands = new ArrayList<>();
    boolean isOperator =
        tree instanceof BinaryTree
            || tree instanceof UnaryTree
            || tree instanceof ParenthesizedTree
            || tree instanceof ConditionalExpressionTree
            || tree instanceof TypeCastTree;
    if (!isOperator) {
      return named(tree);
    }
    for (Tree child :
        tree instanceof TypeCastTree cast ? List.of(cast.getExpression()) : index.children(tree)) {
      Object operand = valueOf((ExpressionTree) child);
      if (operand == null) {
        return null;
      }
      operands.add(operand);
    }
    Object value = apply(tree.getKind(), operands);
    return value == null ? null : convert(value, index.type(tree));
  }

  private static @Nullable Object apply(Tree.Kind operator, List<Object> operands) {
    Object first = operands.get(0);
    return switch (operator) {
      case PARENTHESIZED, TYPE_CAST, UNARY_PLUS -> first;
      case CONDITIONAL_EXPRESSION -> operands.get((Boolean) first ? 1 : 2);
      case LOGICAL_COMPLEMENT -> !(Boolean) first;
      case BITWISE_COMPLEMENT -> ~number(first).longValue();
      case UNARY_MINUS -> binary(Tree.Kind.MULTIPLY, first, -1);
      default -> operands.size() == 2 ? binary(operator, first, operands.get(1)) : null;
    };
  }

  private static @Nullable Object binary(Tree.Kind operator, Object left, Object right) {
    if (left instanceof String || right instanceof String) {
      return operator == Tree.Kind.PLUS
          ? "" + left + right
          : (Object) (left.equals(right) == (operator == Tree.Kind.EQUAL_TO));
    }
    if (left instanceof Boolean a && right instanceof Boolean b) {
      return switch (operator) {
        case AND, CONDITIONAL_AND -> a && b;
        case OR, CONDITIONAL_OR -> a || b;
        default -> a.equals(b) == (operator == Tree.Kind.EQUAL_TO);
      };
    }
    if (left instanceof Double || right instanceof Double) {
      return real(operator, number(left).doubleValue(), number(right).doubleValue());
    }
    if (left instanceof Float || right instanceof Float) {
      return real(operator, number(left).floatValue(), number(right).floatValue());
    }
    return whole(
        operator,
        number(left).longValue(),
        number(right).longValue(),
        left instanceof Long ? 63 : 31);
  }

  private static Object real(Tree.Kind operator, double a, double b) {
    return switch (operator) {
      case PLUS -> a + b;
      case MINUS -> a - b;
      case MULTIPLY -> a * b;
      case DIVIDE -> a / b;
      case REMAINDER -> a % b;
      case LESS_THAN -> a < b;
      case LESS_THAN_EQUAL -> a <= b;
      case GREATER_THAN -> a > b;
      case GREATER_THAN_EQUAL -> a >= b;
      default -> (a == b) == (operator == Tree.Kind.EQUAL_TO);
    };
  }

  private static @Nullable Object whole(Tree.Kind operator, long a, long b, int shiftMask) {
    return switch (operator) {
      case PLUS -> a + b;
      case MINUS -> a - b;
      case MULTIPLY -> a * b;
      case DIVIDE -> b == 0 ? null : a / b;
      case REMAINDER -> b == 0 ? null : a % b;
      case AND -> a & b;
      case OR -> a | b;
      case XOR -> a ^ b;
      case LEFT_SHIFT -> a << (b & shiftMask);
      case RIGHT_SHIFT -> a >> (b & shiftMask);
      case UNSIGNED_RIGHT_SHIFT -> (a & (-1L >>> (63 - shiftMask))) >>> (b & shiftMask);
      default -> real(operator, Long.compare(a, b), 0);
    };
  }

  private static @Nullable Object convert(Object value, TypeMirror type) {
    return switch (type.getKind()) {
      case BOOLEAN -> value;
      case BYTE -> (Object) number(value).byteValue();
      case SHORT -> (Object) number(value).shortValue();
      case CHAR -> (Object) (char) number(value).intValue();
      case INT -> (Object) number(value).intValue();
      case LONG -> (Object) number(value).longValue();
      case FLOAT -> (Object) number(value).floatValue();
      case DOUBLE -> (Object) number(value).doubleValue();
      default -> Mirrors.isString(type) ? value : null;
    };
  }

  private static Number number(Object value) {
    return value instanceof Character letter ? Integer.valueOf(letter) : (Number) value;
  }
}
