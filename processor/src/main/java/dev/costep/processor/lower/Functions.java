package dev.costep.processor.lower;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.VariableTree;
import dev.costep.processor.model.Code;
import dev.costep.processor.model.Jdk;
import dev.costep.processor.model.Local;
import dev.costep.processor.model.Origin;
import dev.costep.processor.model.TypeRef;
import java.util.ArrayList;
import java.util.List;

/**
 * Writes lambdas and method references. One of an ordinary interface stays where it is. If its type
 * is not exact, it implements the raw interface and casts its parameters.
 */
final class Functions {
  private final Body body;

  Functions(Body body) {
    this.body = body;
  }

  static boolean isFunction(ExpressionTree tree) {
    ExpressionTree inner = TreeIndex.unwrap(tree);
    return inner instanceof LambdaExpressionTree || inner instanceof MemberReferenceTree;
  }

  Code function(ExpressionTree tree) {
    Descriptor descriptor = Descriptor.of(body, tree);
    if (body.cuts.isLifted(tree)) {
      return new Lifting(body, tree, descriptor).instance();
    }
    if (tree instanceof MemberReferenceTree reference) {
      return reference(reference, descriptor);
    }
    LambdaExpressionTree lambda = (LambdaExpressionTree) tree;
    boolean isErased = body.looseness.isLoose(tree) || body.view.isHidden(descriptor.signature());
    Origin origin = body.unit.lambdaIn(body.context().origin);
    return body.variables.withFinalCopies(
        body.closures.captured(lambda),
        lambda,
        () ->
            body.within(
                body.context().closure(origin, descriptor.result()).nested(isErased),
                () -> isErased ? erased(lambda, descriptor) : plain(lambda)),
        (copies, code) ->
            body.values.sequence(
                copies, descriptor.isExact(body.view) ? cast(descriptor, true, code) : code, tree));
  }

  private Code plain(LambdaExpressionTree lambda) {
    List<Code> parameters = new ArrayList<>();
    for (VariableTree parameter : lambda.getParameters()) {
      Local local = body.variables.local(parameter);
      parameters.add(
          parameter.getType() == null || body.source.isImplicit(parameter.getType())
              ? local
              : Code.of("# #", local.type(), local));
    }
    Code code =
        lambda.getBody() instanceof ExpressionTree value
            ? result(value)
            : body.copier.copy(lambda.getBody());
    return Code.of("(#) -> #", Code.list(parameters), code);
  }

  private Code result(ExpressionTree value) {
    return body.values.isDiscarded(value)
        ? body.copier.copy(value)
        : body.statements.returned(value);
  }

  /** The statements of a lambda that does not suspend. */
  Code statements(LambdaExpressionTree lambda) {
    if (lambda.getBody() instanceof ExpressionTree value) {
      return Code.of(body.values.isDiscarded(value) ? "#;" : "return #;", result(value));
    }
    return body.copier.copy(lambda.getBody());
  }

  private Code erased(LambdaExpressionTree lambda, Descriptor descriptor) {
    List<Local> raw = new ArrayList<>();
    List<Code> casts = new ArrayList<>();
    for (VariableTree parameter : lambda.getParameters()) {
      Local local = body.variables.local(parameter);
      Local given = body.variables.fresh(Jdk.OBJECT, local.name());
      raw.add(given);
      casts.add(Code.of("# # = #; ", local.type(), local, fromRaw(given, local.type())));
    }
    return cast(
        descriptor,
        false,
        Code.of("(#) -> { ## }", Code.list(raw), Code.join("", casts), statements(lambda)));
  }

  static Code fromRaw(Code parameter, TypeRef type) {
    return type instanceof TypeRef.Primitive ? parameter : Values.force(parameter, type);
  }

  private Code cast(Descriptor descriptor, boolean isExact, Code lambda) {
    if (body.view.canName(descriptor.type())
        && body.view.canName(descriptor.erased().getReturnType())) {
      List<TypeRef> types =
          descriptor.interfaces().stream()
              .map(type -> isExact ? body.view.of(type) : body.view.erased(type))
              .toList();
      return new Code.Cast(Values.intersection(types), false, lambda);
    }
    Handles.Bridge adapter = body.unit.handles.adapter(body, descriptor);
    return body.values.restore(adapter.invoke(List.of(), lambda), Jdk.OBJECT, descriptor.type());
  }

  /** A reference that would not mean the same in the generated class becomes a lambda. */
  private Code reference(MemberReferenceTree tree, Descriptor descriptor) {
    Reference reference = new Reference(body, tree, descriptor);
    if (reference.canBeCopied()) {
      return body.copier.splice(tree);
    }
    Code receiver = reference.evaluateReceiver();
    Code lambda =
        body.variables.withFinalCopies(
            reference.keys(),
            tree,
            () -> asLambda(reference, descriptor),
            (copies, code) -> body.values.sequence(copies, code, tree));
    Local bound = reference.receiver;
    return bound == null
        ? lambda
        : body.values.sequence(
            List.of(Code.of("# # = #;", bound.type(), bound, receiver)), lambda, tree);
  }

  private Code asLambda(Reference reference, Descriptor descriptor) {
    boolean isExact = descriptor.isExact(body.view);
    List<Local> parameters = reference.parameters();
    List<Code> values =
        parameters.stream().map(each -> isExact ? each : fromRaw(each, each.type())).toList();
    Code call =
        body.within(
            body.context().closure(body.context().origin, descriptor.result()),
            () -> reference.call(values));
    return cast(descriptor, isExact, Code.of("(#) -> #", Code.list(parameters), call));
  }
}
