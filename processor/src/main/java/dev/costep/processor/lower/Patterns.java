package dev.costep.processor.lower;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.BindingPatternTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.InstanceOfTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import dev.costep.processor.model.Code;
import dev.costep.processor.model.Local;
import dev.costep.processor.model.Spi;
import dev.costep.processor.model.TypeRef;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import org.jspecify.annotations.Nullable;

/**
 * Writes patterns. A binding that outlives its step is matched under another name and then stored.
 * A pattern that cannot be written becomes tests that keep each value in a box, which Java scopes
 * as it did the binding.
 *
 * <pre>
 * o instanceof String s   =>   (o instanceof String s$2 && Operators.bind(s = s$2))
 * o instanceof Secret s   =>   Binding.ifInstance(Secret$class, o) instanceof Binding s$2
 * </pre>
 */
final class Patterns {
  private final Body body;
  private final Map<Tree, Local> boxes = new HashMap<>();

  /** Bindings that have been matched but not yet stored in the machine's variables. */
  private final List<VariableTree> unstored = new ArrayList<>();

  /** A guard may not assign, so its bindings wait for the case's body. */
  private boolean inGuard;

  Patterns(Body body) {
    this.body = body;
  }

  /** The box in which {@code variable} lives, if it does. */
  @Nullable Local boxOf(@Nullable Tree variable) {
    return boxes.get(variable);
  }

  /** Whether {@code pattern} cannot be written as a pattern. */
  boolean isOpaque(Tree pattern) {
    return body.index.subtree(pattern).stream()
        .map(body.index::findType)
        .anyMatch(type ->
            body.view.isHidden(type) || Mirrors.anyPart(type, body.view::isInGenericHolder));
  }

  Code instanceOf(InstanceOfTree test) {
    ExpressionTree value = test.getExpression();
    Tree pattern = test.getPattern();
    boolean isOpaque =
        body.looseness.isLoose(value) || isOpaque(pattern == null ? test.getType() : pattern);
    if (pattern == null) {
      return isOpaque
          ? Code.of(
              "#.isInstance(#)",
              body.unit.classes.literal(body, body.index.type(test.getType())),
              body.values.operand(value).code())
          : body.copier.splice(test);
    }
    int before = unstored.size();
    Code operand = body.values.operand(value).code();
    List<Code> terms =
        new ArrayList<>(
            List.of(
                isOpaque
                    ? test(operand, pattern, false)
                    : Code.of("# instanceof #", operand, copy(pattern))));
    if (!inGuard) {
      store(before).forEach(store -> terms.add(Code.of("#.bind(#)", Spi.OPERATORS, store)));
    }
    return isOpaque || terms.size() > 1 ? Code.of("(#)", Code.join(" && ", terms)) : terms.get(0);
  }

  Code copy(Tree pattern) {
    if (!(pattern instanceof BindingPatternTree binding)) {
      return body.copier.splice(
          pattern, part -> body.index.isTypeName(part) ? body.copier.copy(part) : copy(part));
    }
    VariableTree variable = binding.getVariable();
    Local local = body.variables.local(variable);
    if (variable.getName().isEmpty()) {
      return Code.of("# _", local.type());
    }
    if (!isHoisted(variable)) {
      return Code.of("# #", local.type(), local);
    }
    Local matched = body.variables.fresh(local.type(), local.name());
    body.variables.standIns.put(variable, matched);
    unstored.add(variable);
    return Code.of("# #", local.type(), matched);
  }

  /** A condition that matches {@code value} as {@code pattern} does. A total one matches null. */
  Code test(Code value, Tree pattern, boolean isTotal) {
    if (Cases.is(pattern, "ANY_PATTERN")) {
      return Code.of("#.of(#) != null", Spi.BINDING, value);
    }
    VariableTree variable =
        pattern instanceof BindingPatternTree binding ? binding.getVariable() : null;
    TypeMirror type = body.index.type(variable == null ? pattern : variable);
    Code boxed =
        isTotal
            ? Code.of("#.of(#)", Spi.BINDING, value)
            : Code.of(
                "#.ifInstance(#, #)",
                Spi.BINDING,
                body.unit.classes.literal(body, body.mirrors.boxed(type)),
                value);
    if (variable != null && variable.getName().isEmpty()) {
      return Code.of("# != null", boxed);
    }
    Local box =
        body.variables.fresh(
            Spi.BINDING, variable == null ? "record" : variable.getName().toString());
    Code content = Code.of("((#) #.value)", body.view.of(type), box);
    List<Code> terms =
        new ArrayList<>(List.of(Code.of("# instanceof # #", boxed, Spi.BINDING, box)));
    if (variable == null) {
      terms.addAll(components(pattern, body.values.held(content, type)));
    } else {
      body.variables.standIns.put(variable, content);
      if (isHoisted(variable)) {
        unstored.add(variable);
      } else {
        boxes.put(variable, box);
      }
    }
    return Code.join(" && ", terms);
  }

  private List<Code> components(Tree pattern, Operand record) {
    List<Tree> nested =
        body.index.children(pattern).stream()
            .filter(child -> !body.index.isTypeName(child))
            .toList();
    List<Code> terms = new ArrayList<>();
    for (RecordComponentElement component : Mirrors.classOf(record.type()).getRecordComponents()) {
      Tree inner = nested.get(terms.size());
      ExecutableType signature = body.mirrors.signatureIn(record.type(), component.getAccessor());
      Code value =
          body.calls
              .pinned(
                  body.selections.implied(pattern, component.getAccessor(), record),
                  signature,
                  List.of())
              .code();
      TypeMirror given =
          signature.getReturnType() instanceof WildcardType
              ? component.asType()
              : signature.getReturnType();
      refuseConversion(given, inner);
      boolean isTotal =
          inner instanceof BindingPatternTree binding
              && body.unit.types.isSubtype(
                  body.unit.types.erasure(given),
                  body.unit.types.erasure(body.index.type(binding.getVariable())));
      TypeRef failure = body.unit.topLevel("java.lang", "MatchException");
      terms.add(
          test(
              Code.of("#.component(() -> #, #::new)", Spi.BINDING, value, failure),
              inner,
              isTotal));
    }
    return terms;
  }

  /** A box can be tested for its class, but not for whether its value fits another primitive. */
  private void refuseConversion(TypeMirror given, Tree pattern) {
    if (pattern instanceof BindingPatternTree binding) {
      TypeMirror wanted = body.index.type(binding.getVariable());
      TypeMirror held = body.mirrors.unboxed(given);
      if (Mirrors.isPrimitive(held)
          && Mirrors.isPrimitive(wanted)
          && held.getKind() != wanted.getKind()) {
        throw body.refuse(
            ("The pattern `%s` converts from %s, which Costep cannot do beside a private or local"
                    + " type. Match it with `var`, and test the value in a guard or an if.")
                .formatted(pattern, body.unit.types.erasure(given)));
      }
    }
  }

  private boolean isHoisted(VariableTree variable) {
    StepBuilder machine = body.context().machine;
    return machine != null && machine.placement.isHoisted(variable);
  }

  Code guard(ExpressionTree guard) {
    boolean outer = inGuard;
    inGuard = true;
    Code code = body.copier.copy(guard);
    inGuard = outer;
    return code;
  }

  /** How many bindings wait to be stored. */
  int pending() {
    return unstored.size();
  }

  /** The assignments that store the bindings matched since {@link #pending} gave {@code from}. */
  List<Code> store(int from) {
    List<VariableTree> matched = unstored.subList(from, unstored.size());
    List<Code> stores = new ArrayList<>();
    for (VariableTree variable : matched) {
      Local local = requireNonNull(body.context().machine).hoist(variable);
      stores.add(
          Code.of(
              "# = #",
              new Code.Store(local),
              requireNonNull(body.variables.standIns.remove(variable))));
    }
    matched.clear();
    return stores;
  }
}
