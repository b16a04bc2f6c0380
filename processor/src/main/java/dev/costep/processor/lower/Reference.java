package dev.costep.processor.lower;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.Tree;
import dev.costep.processor.model.Code;
import dev.costep.processor.model.Local;
import dev.costep.processor.model.Spi;
import dev.costep.processor.model.TypeRef;
import dev.costep.processor.read.Suspension;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** The call that a method reference stands for. */
final class Reference {
  private final Body body;
  private final MemberReferenceTree tree;
  private final Descriptor descriptor;
  private final ExecutableElement method;
  private final TypeMirror site;
  private final @Nullable ExpressionTree bound;

  /** Holds what stands before the colons, if that is an expression. */
  final @Nullable Local receiver;

  Reference(Body body, MemberReferenceTree tree, Descriptor descriptor) {
    this.body = body;
    this.tree = tree;
    this.descriptor = descriptor;
    method = (ExecutableElement) body.index.element(tree);
    site = body.index.type(tree.getQualifierExpression());
    bound = body.selections.receiver(tree);
    receiver = bound == null ? null : body.variables.fresh(site, "receiver");
  }

  boolean canBeCopied() {
    return body.reach.isDirect(tree)
        && keys().isEmpty()
        && !Suspension.isInScope(method)
        && !body.looseness.isLoose(tree)
        && !body.view.isHidden(site)
        && !body.view.isHidden(descriptor.signature())
        && !body.view.isHidden(method.asType())
        && !(bound != null && body.looseness.isLoose(bound))
        && !(isCreation() && body.view.isInGenericHolder(site));
  }

  private boolean isCreation() {
    return tree.getMode() == MemberReferenceTree.ReferenceMode.NEW;
  }

  /** What the call needs from the code around the reference, its receiver apart. */
  Set<Tree> keys() {
    Set<Tree> keys = new LinkedHashSet<>(body.closures.usedAt(tree));
    if (Reach.isThroughSuper(tree)) {
      keys.addAll(body.closures.usedAt(tree.getQualifierExpression()));
    }
    return keys;
  }

  /** The value for {@link #receiver}, which is taken and checked where the reference is made. */
  Code evaluateReceiver() {
    return bound == null || receiver == null
        ? Code.empty()
        : body.unit.nonNull(body.values.convert(body.values.operand(bound), receiver.type()));
  }

  /** New variables for the parameters of the interface's method. */
  List<Local> parameters() {
    return descriptor.signature().getParameterTypes().stream()
        .map(type -> body.variables.fresh(type, "arg"))
        .toList();
  }

  /** The call, as the body of a lambda. */
  Code call(List<? extends Code> parameters) {
    List<Operand> operands = operands(parameters);
    if (isCreation() && site instanceof ArrayType array) {
      Code created = body.creations.sized(array, List.of(operands.get(0).code()));
      return Mirrors.isVoid(descriptor.result())
          ? Code.of("#.discard(#)", Spi.OPERATORS, created)
          : Values.force(created, body.view.of(descriptor.result()));
    }
    if (isCreation()) {
      Operand outer = body.creations.outer(tree, Mirrors.classOf(site));
      return fit(body.creations.pinned(tree, outer, arguments(operands)), site);
    }
    Selection selection = select(operands);
    return fit(
        Suspension.isInScope(method)
            ? body.calls.entry(
                body.variables.read(body.cuts.scopeOf(tree), tree),
                selection,
                signature(),
                loosened(arguments(operands)))
            : body.calls.pinned(selection, signature(), arguments(operands)),
        signature().getReturnType());
  }

  /** Adds the steps of a reference that needs a carrier. */
  void cut(StepBuilder steps, List<Local> parameters) {
    Code value;
    if (Suspension.isSuspend(method)) {
      List<Operand> operands = operands(parameters);
      Selection selection = select(operands);
      // Like the JVM, show no line of the reference itself in a stack trace.
      steps.await(
          body.calls.entry(
              body.registers.carrier(), selection, signature(), loosened(arguments(operands))),
          0);
      TypeMirror given = body.unit.types.erasure(method.getReturnType());
      value =
          fit(
              new Calls.Call(body.calls.outcome(given).code(), body.view.of(given)),
              signature().getReturnType());
    } else {
      value = call(parameters);
    }
    steps.leave(
        Calls.returnOutcome(body.registers.carrier(), value, body.view.of(descriptor.result())));
  }

  private ExecutableType signature() {
    boolean isUnbound =
        bound == null && !isCreation() && !Mirrors.isStatic(method) && !Reach.isThroughSuper(tree);
    return Mirrors.isStatic(method) || body.reach.isOfArray(tree)
        ? (ExecutableType) method.asType()
        : body.mirrors.signatureIn(
            isUnbound ? descriptor.signature().getParameterTypes().get(0) : site, method);
  }

  private List<Operand> operands(List<? extends Code> parameters) {
    List<Operand> operands = new ArrayList<>();
    for (TypeMirror type : descriptor.signature().getParameterTypes()) {
      operands.add(body.values.held(parameters.get(operands.size()), type));
    }
    return operands;
  }

  /** Takes an unbound receiver off the front of {@code operands}. */
  private Selection select(List<Operand> operands) {
    if (receiver != null) {
      return body.selections.select(tree, body.values.held(receiver, site));
    }
    return body.selections.select(
        tree, Mirrors.isStatic(method) || Reach.isThroughSuper(tree) ? null : operands.remove(0));
  }

  private List<Operand> arguments(List<Operand> operands) {
    return body.mirrors.spreads(
            method, signature().getParameterTypes(), operands.stream().map(Operand::type).toList())
        ? body.calls.pack(arrayFor(operands), signature().getParameterTypes().size() - 1, operands)
        : operands;
  }

  /**
   * The compiler does not tell which type arguments a reference inferred, so its call is pinned.
   */
  private static List<Operand> loosened(List<Operand> operands) {
    return operands.stream()
        .map(each -> new Operand(each.code(), each.type(), !Mirrors.isPrimitive(each.type())))
        .toList();
  }

  /** Converts the call's value, whose type is at best {@code given}, to the interface's result. */
  private Code fit(Calls.Call call, TypeMirror given) {
    TypeMirror wanted = descriptor.result();
    if (Mirrors.isVoid(wanted)) {
      return call.code();
    }
    TypeRef written = body.view.of(wanted);
    if (call.result() instanceof TypeRef.Primitive) {
      return Code.of("(#) #", written, call.code());
    }
    if (!Mirrors.isPrimitive(wanted)
        || wanted.getKind() == TypeKind.BOOLEAN
        || wanted.getKind() == TypeKind.CHAR) {
      return Values.force(call.code(), written);
    }
    return Mirrors.isPrimitive(body.mirrors.unboxed(given))
        ? Code.of("(#) #", written, Values.force(call.code(), body.view.erased(given)))
        : Code.of("#.number(#).#Value()", Spi.OPERATORS, call.code(), written);
  }

  /** The array for the variable arguments. If its type is inferred, that is from the first. */
  private ArrayType arrayFor(List<Operand> operands) {
    int last = signature().getParameterTypes().size() - 1;
    ArrayType declared = (ArrayType) signature().getParameterTypes().get(last);
    if (operands.size() == last
        || !(declared.getComponentType() instanceof TypeVariable variable)
        || !method.getTypeParameters().contains(variable.asElement())) {
      return declared;
    }
    Types types = body.unit.types;
    TypeMirror first = types.erasure(body.mirrors.boxed(operands.get(last).type()));
    return operands.stream().skip(last).allMatch(each -> types.isAssignable(each.type(), first))
        ? types.getArrayType(first)
        : declared;
  }
}
