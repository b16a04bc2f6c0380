package dev.costep.processor.lower;

import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import dev.costep.processor.model.Code;
import dev.costep.processor.model.Jdk;
import dev.costep.processor.model.Label;
import dev.costep.processor.model.Local;
import dev.costep.processor.model.Spi;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import org.jspecify.annotations.Nullable;

/**
 * Writes one switch. Java does the matching, so labels stand as they are, unless they name a hidden
 * type: such an enum is matched by name, and such patterns by guards.
 */
final class Switches {
  private final Body body;
  private final Tree tree;
  private final Cases cases;
  private final boolean byGuards;
  private final boolean byName;

  Switches(Body body, Tree tree) {
    this.body = body;
    this.tree = tree;
    this.cases = new Cases(body.index, tree);
    boolean isEnhanced = cases.isEnhanced();
    byGuards =
        isEnhanced
            && (body.looseness.isLoose(cases.selector)
                || cases.all.stream()
                    .flatMap(each -> cases.labels(each).stream())
                    .anyMatch(body.patterns::isOpaque));
    byName = !isEnhanced && !body.view.canName(body.index.type(cases.selector));
  }

  Code copy() {
    Code code = withFinalGuards(this::copyAll);
    return tree instanceof SwitchExpressionTree choice
            && body.looseness.isDisturbed(tree)
            && needsTarget(choice)
        ? body.values.typed(body.index.type(tree), code)
        : code;
  }

  private boolean needsTarget(SwitchExpressionTree choice) {
    return !Mirrors.isPrimitive(body.index.type(choice));
  }

  private Code copyAll() {
    int end = body.source.end(tree);
    List<Tree> parts = new ArrayList<>(List.of(cases.selector));
    parts.addAll(cases.all);
    Code copy =
        body.copier.splice(
            body.source.start(tree),
            end - 1,
            parts,
            part -> part instanceof CaseTree each ? copyCase(each) : selector());
    if (!needsDefault()) {
      return Code.of("#}", copy);
    }
    CaseTree last = cases.all.get(cases.all.size() - 1);
    String label =
        last.getBody() != null
            ? "default ->"
            : body.jumps.completes(last.getStatements()) ? "break; default:" : "default:";
    return Code.of("## # }", copy, label, noMatch());
  }

  private Code copyCase(CaseTree each) {
    Code header = header(each);
    if (each.getBody() instanceof ExpressionTree value) {
      return Code.of("# -> #;", header, body.values.assigned(value, body.index.type(tree)));
    }
    if (each.getBody() != null) {
      return Code.of("# -> #", header, body.copier.copy(each.getBody()));
    }
    List<? extends StatementTree> statements = each.getStatements();
    if (statements.isEmpty()) {
      return Code.of("#:", header);
    }
    int start = body.source.start(statements.get(0));
    return Code.of(
        "#:##",
        header,
        body.copier.newLine(start),
        body.copier.splice(start, body.source.end(each), statements, body.copier::copy));
  }

  /** An expression that selects one of {@code arms}, or {@code otherwise} if no case matches. */
  Code select(List<Label> arms, Label otherwise) {
    return withFinalGuards(
        () -> {
          List<Code> lines = new ArrayList<>(List.of(Code.of("switch # {", selector())));
          for (int i = 0; i < arms.size(); i++) {
            int before = body.patterns.pending();
            Code header = header(cases.all.get(i));
            List<Code> stores = body.patterns.store(before);
            Code step = new Code.StepOf(arms.get(i));
            lines.add(
                stores.isEmpty()
                    ? Code.of("  # -> #;", header, step)
                    : Code.of("  # -> { #; yield #; }", header, Code.join("; ", stores), step));
          }
          if (needsDefault()) {
            lines.add(Code.of("  default -> #", noMatch()));
          } else if (!cases.isExhaustive()) {
            lines.add(Code.of("  default -> #;", new Code.StepOf(otherwise)));
          }
          return Code.of("#\n}", Code.join("\n", lines));
        },
        true);
  }

  /** The same for some of the constants. With no {@code otherwise}, one of them must match. */
  Code selectAmong(List<Map.Entry<Tree, Label>> arms, @Nullable Label otherwise) {
    List<Code> lines = new ArrayList<>(List.of(Code.of("switch # {", selector())));
    for (var arm : arms) {
      lines.add(Code.of("  case # -> #;", label(arm.getKey()), new Code.StepOf(arm.getValue())));
    }
    lines.add(
        Code.of(
            "  default -> #",
            otherwise == null ? noMatch() : Code.of("#;", new Code.StepOf(otherwise))));
    return body.copier.at(body.source.start(tree), Code.of("#\n}", Code.join("\n", lines)));
  }

  private Code withFinalGuards(Supplier<Code> write) {
    return withFinalGuards(write, tree instanceof SwitchExpressionTree);
  }

  private Code withFinalGuards(Supplier<Code> write, boolean isExpression) {
    Set<Tree> keys = new LinkedHashSet<>();
    cases.all.stream()
        .flatMap(each -> Stream.ofNullable(cases.guard(each)))
        .flatMap(guard -> body.index.subtree(guard).stream())
        .forEach(part -> keys.addAll(body.closures.usedAt(part)));
    keys.removeIf(key ->
        key instanceof VariableTree
            && body.source.start(key) > body.source.end(cases.selector)
            && body.source.start(key) < body.source.end(tree));
    BiFunction<List<Code>, Code, Code> after =
        (statements, code) ->
            isExpression
                ? body.values.sequence(statements, code, tree)
                : Code.of("{ # # }", Code.join(" ", statements), code);
    Code code = body.variables.withFinalCopies(keys, tree, write, after);
    // After a switch expression with a handler, javac takes its temporary's slot for assigned. If
    // that slot goes to a variable of this switch, the class fails to verify. A loop resets it.
    return body.index.hasHandlerInExpression() && cases.declaresVariables()
        ? after.apply(List.of(Code.of("while (#.bind(null)) break;", Spi.OPERATORS)), code)
        : code;
  }

  /** The compiler can no longer see that the labels cover every value. */
  private boolean needsDefault() {
    return (byGuards || byName) && cases.isExhaustive() && !cases.hasDefault();
  }

  private Code noMatch() {
    return byGuards
        ? Code.of("throw new #(null, null);", body.unit.topLevel("java.lang", "MatchException"))
        : Code.of(
            "throw new #();", body.unit.topLevel("java.lang", "IncompatibleClassChangeError"));
  }

  private Code selector() {
    Code selector = body.copier.copy(cases.selector);
    if (byName) {
      return Code.of("(#.name())", Values.force(selector, body.unit.topLevel("java.lang", "Enum")));
    }
    return byGuards ? Values.force(selector, Jdk.OBJECT) : selector;
  }

  private Code header(CaseTree each) {
    List<Tree> labels = cases.labels(each);
    if (labels.isEmpty()) {
      return Code.of("default");
    }
    ExpressionTree guard = cases.guard(each);
    if (byGuards && labels.get(0).getKind() != Tree.Kind.NULL_LITERAL) {
      Local value = body.variables.fresh(Jdk.OBJECT, "value");
      Code tests = Code.join(" || ", labels.stream().map(label -> test(value, label)).toList());
      return Code.of(
          "case # # when (#)#",
          Jdk.OBJECT,
          value,
          tests,
          guard == null ? Code.empty() : Code.of(" && (#)", body.patterns.guard(guard)));
    }
    Code written = Code.list(labels.stream().map(this::label).toList());
    return body.copier.at(
        body.source.start(each),
        Code.of(
            "case ###",
            written,
            cases.isDefault(each) ? ", default" : "",
            guard == null ? Code.empty() : Code.of(" when #", body.patterns.guard(guard))));
  }

  private Code test(Local value, Tree label) {
    return label instanceof ExpressionTree constant
        ? Code.of("#.equals(#)", value, body.values.operand(constant).code())
        : body.patterns.test(value, label, false);
  }

  private Code label(Tree label) {
    if (!(label instanceof ExpressionTree)) {
      return body.patterns.copy(label);
    }
    Element named = body.index.findElement(label);
    if (named != null
        && named.getKind() == ElementKind.ENUM_CONSTANT
        && (byName || label instanceof IdentifierTree)) {
      return Code.of(byName ? "\"#\"" : "#", named.getSimpleName());
    }
    return body.copier.copy(label);
  }
}
