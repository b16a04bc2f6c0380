package dev.costep.processor.lower;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.Tree;
import dev.costep.processor.model.Code;
import dev.costep.processor.model.Jdk;
import dev.costep.processor.model.Local;
import dev.costep.processor.model.Machine;
import dev.costep.processor.model.Member;
import dev.costep.processor.model.Origin;
import dev.costep.processor.model.Spi;
import dev.costep.processor.model.TypeParameter;
import dev.costep.processor.model.TypeRef;
import dev.costep.processor.read.Suspension;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/**
 * Turns a lambda or method reference of a suspending interface into a class whose fields are what
 * it captures. Entries recognize its instances and call its body directly.
 */
final class Lifting {
  private static final Local THROWN = new Local(Jdk.THROWABLE, "thrown$");

  private final Body body;
  private final ExpressionTree tree;
  private final Descriptor descriptor;
  private final @Nullable Reference reference;
  private final Set<Tree> keys;
  private final List<Local> captured = new ArrayList<>();
  private final List<Local> parameters;
  private final List<TypeParameter> typeParameters;
  private final String name;

  /** Wraps the instance if the class cannot implement the interface itself. */
  private final Handles.@Nullable Bridge adapter;

  Lifting(Body body, ExpressionTree tree, Descriptor descriptor) {
    this.body = body;
    this.tree = tree;
    this.descriptor = descriptor;
    reference =
        tree instanceof MemberReferenceTree member ? new Reference(body, member, descriptor) : null;
    keys = reference == null ? body.closures.captured(tree) : reference.keys();
    keys.forEach(key -> captured.add(body.variables.local(key)));
    if (reference != null && reference.receiver != null) {
      captured.add(reference.receiver);
    }
    parameters =
        reference == null
            ? ((LambdaExpressionTree) tree)
                .getParameters().stream().map(body.variables::local).toList()
            : reference.parameters();
    typeParameters = body.view.inScope(tree);
    boolean canImplement =
        descriptor.interfaces().stream().allMatch(body.view::canName)
            && !body.view.isHidden(body.unit.types.erasure(descriptor.erased()));
    adapter = canImplement ? null : body.unit.handles.adapter(body, descriptor);
    name = body.unit.names.fresh(body.method.getSimpleName() + "$lambda");
  }

  /** Declares the class, and gives the expression that creates an instance. */
  Code instance() {
    List<Code> values = new ArrayList<>(body.variables.readAll(keys, tree));
    if (reference != null && reference.receiver != null) {
      values.add(reference.evaluateReceiver());
    }
    Origin origin =
        reference == null ? body.unit.lambdaIn(body.context().origin) : body.context().origin;
    Context inside =
        body.variables.moved(
            keys, origin, descriptor.result(), descriptor.signature().getParameterTypes());
    List<Member> methods =
        body.within(inside, () -> body.cuts.isMachine(tree) ? machineMethods() : plainMethods());
    List<TypeRef> interfaces =
        adapter == null ? descriptor.written(body.view) : adapter.parameters();
    descriptor.interfaces().forEach(type -> body.unit.shadowMembersOf(Mirrors.classOf(type)));
    body.unit.members.add(
        Member.Type.closure(name, typeParameters, superclass(), interfaces, captured, methods));
    Code creation =
        Code.of(
            "new #(#)",
            body.unit.steps.member(name).with(TypeParameter.variables(typeParameters)),
            Code.list(values));
    return adapter == null
        ? new Code.Cast(Values.intersection(interfaces), false, creation)
        : body.values.restore(adapter.invoke(List.of(), creation), Jdk.OBJECT, descriptor.type());
  }

  private TypeRef superclass() {
    if (sharesItsInstance()) {
      return Spi.PARTIAL_INVOKER;
    }
    return body.cuts.opensScope(tree) ? Spi.SCOPE_INVOKER : Spi.INVOKER;
  }

  /**
   * Whether the interface has default suspending methods, which must not reach the lambda's body.
   */
  private boolean sharesItsInstance() {
    return descriptor.interfaces().stream()
        .flatMap(type ->
            ElementFilter.methodsIn(body.unit.elements.getAllMembers(Mirrors.classOf(type)))
                .stream())
        .anyMatch(method -> method.isDefault() && Suspension.isSuspend(method));
  }

  private List<Local> allParameters() {
    return Stream.concat(captured.stream(), parameters.stream()).toList();
  }

  private List<Code> withCaptured(List<Code> arguments) {
    return Stream.concat(
            captured.stream().map(field -> Code.of("this.#", field)), arguments.stream())
        .toList();
  }

  private List<Member> machineMethods() {
    Machine machine =
        Machines.build(
            body,
            tree,
            name,
            allParameters(),
            null,
            steps -> {
              if (reference == null) {
                new StatementCutter(body, steps).function(((LambdaExpressionTree) tree).getBody());
              } else {
                reference.cut(steps, parameters);
              }
            });
    Shape shape = shape();
    Code start = machine.start(withCaptured(unpacked(shape)));
    Code bare = Code.of("return #;", start);
    List<Member> methods =
        new ArrayList<>(
            List.of(interfaceMethod(unused -> Code.of("throw #.plainCall();", Spi.CARRIER))));
    methods.add(
        shape.method(body.cuts.opensScope(tree) ? Entries.inScope(body.registers, start) : bare));
    if (body.cuts.opensScope(tree) && parameters.isEmpty()) {
      methods.add(shape.method("invokeInScope", bare));
    }
    if (machine.generator() != null) {
      methods.add(machine.generator().factory(false));
    }
    return methods;
  }

  /** A body that never suspends is an ordinary method, so ordinary code may call it too. */
  private List<Member> plainMethods() {
    TypeRef result = body.view.of(descriptor.result());
    boolean isVoid = result.equals(Jdk.VOID);
    Code statements =
        body.copier.outdented(tree, () -> body.functions.statements((LambdaExpressionTree) tree));
    String method = name + "$body";
    body.unit.members.add(
        Member.Method.function(
            Set.of(),
            typeParameters,
            result,
            method,
            allParameters(),
            Statements.unchecked(statements, THROWN)));
    Function<List<Code>, Code> call =
        arguments ->
            Code.of(
                "#.##(#)",
                body.unit.steps,
                Code.angled(TypeParameter.variables(typeParameters)),
                method,
                Code.list(withCaptured(arguments)));
    Shape shape = shape();
    return List.of(
        interfaceMethod(arguments ->
            isVoid
                ? Code.of("#;", call.apply(arguments))
                : Code.of(
                    "return #;",
                    body.values.restore(
                        call.apply(arguments), result, declared().getReturnType()))),
        shape.method(
            Calls.returnOutcome(body.registers.carrier(), call.apply(unpacked(shape)), result)));
  }

  private Shape shape() {
    return new Shape(parameters.stream().map(Local::type).toList(), body.registers.carrier());
  }

  private List<Code> unpacked(Shape shape) {
    return IntStream.range(0, parameters.size())
        .mapToObj(i -> Functions.fromRaw(shape.unpack(i), parameters.get(i).type()))
        .toList();
  }

  private ExecutableType declared() {
    return descriptor.isExact(body.view)
        ? descriptor.signature()
        : (ExecutableType) body.unit.types.erasure(descriptor.erased());
  }

  private Member interfaceMethod(Function<List<Code>, Code> write) {
    List<Local> own =
        Handles.numbered(declared().getParameterTypes().stream().map(body.view::of).toList());
    List<Code> arguments =
        IntStream.range(0, own.size())
            .mapToObj(i ->
                descriptor.isExact(body.view)
                    ? own.get(i)
                    : Functions.fromRaw(own.get(i), parameters.get(i).type()))
            .toList();
    return Member.Method.override(
        body.view.of(declared().getReturnType()),
        adapter == null ? descriptor.method().getSimpleName().toString() : Handles.ADAPTED_METHOD,
        own,
        write.apply(arguments));
  }
}
