package dev.costep.processor.lower;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import dev.costep.processor.model.Code;
import dev.costep.processor.model.Jdk;
import dev.costep.processor.model.Registers;
import dev.costep.processor.model.TypeRef;
import dev.costep.processor.read.Members;
import dev.costep.processor.read.Names;
import dev.costep.processor.read.Suspension;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * Writes method calls: as they stand, pinned to their erased signature, through a bridge, or to the
 * entry of a suspending method.
 */
final class Calls {
  static final String EMITTER = "dev.costep.Emitter";

  private final Body body;

  /** A call that stands as a statement, and the type of its value. */
  record Call(Code code, TypeRef result) {}

  Calls(Body body) {
    this.body = body;
  }

  /** Copies a call that does not suspend. */
  Code invocation(MethodInvocationTree call) {
    ExecutableElement method = (ExecutableElement) body.index.element(call);
    ExpressionTree select = call.getMethodSelect();
    if (method.getKind() == ElementKind.CONSTRUCTOR) {
      return body.classes.delegation(call);
    }
    if (!Suspension.isInScope(method) && !isPinned(call)) {
      Code name = call.getTypeArguments().isEmpty() ? body.copier.copy(select) : explicitName(call);
      return Code.of(
          "##",
          name,
          body.copier.splice(
              body.source.end(select),
              body.source.end(call),
              call.getArguments(),
              body.copier::copy));
    }
    Selection selection = body.selections.select(select);
    Call made =
        Suspension.isInScope(method)
            ? entry(
                body.variables.read(body.cuts.scopeOf(call), call),
                selection,
                signature(call),
                arguments(call))
            : pinned(selection, signature(call), arguments(call));
    Code code = body.copier.at(body.source.end(select), made.code());
    return body.values.isDiscarded(call)
        ? code
        : body.values.restore(code, made.result(), body.index.type(call));
  }

  private Code explicitName(MethodInvocationTree call) {
    Selection selection = body.selections.select(call.getMethodSelect());
    return Code.of(
        "###",
        body.selections.prefix(selection),
        Code.angled(call.getTypeArguments().stream().map(body.copier::copy).toList()),
        selection.name());
  }

  private boolean isPinned(MethodInvocationTree call) {
    ExpressionTree select = call.getMethodSelect();
    if (isSignaturePolymorphic(body.index.element(call))) {
      return false;
    }
    List<ExpressionTree> operands = new ArrayList<>(call.getArguments());
    ExpressionTree receiver = body.selections.receiver(select);
    if (receiver != null) {
      operands.add(receiver);
    }
    return !body.reach.isDirect(select)
        || body.reach.isOfHiddenInstance(select)
        || (!call.getTypeArguments().isEmpty()
            && call.getTypeArguments().stream().map(body.index::type).anyMatch(body.view::isHidden))
        || body.looseness.isPinned(call, signature(call), operands);
  }

  private static boolean isSignaturePolymorphic(Element method) {
    Element owner = Members.parentOf(method);
    return Members.isNamed(owner, "java.lang.invoke.VarHandle")
        || (Members.isNamed(owner, "java.lang.invoke.MethodHandle")
            && Set.of("invoke", "invokeExact").contains(method.getSimpleName().toString()));
  }

  /** The signature of the call, with the type arguments that it inferred. */
  ExecutableType signature(MethodInvocationTree call) {
    return (ExecutableType) body.index.type(call.getMethodSelect());
  }

  /** The type to which each argument is converted. */
  List<TypeMirror> targets(
      ExecutableElement method,
      ExecutableType signature,
      List<? extends ExpressionTree> arguments) {
    List<TypeMirror> types = new ArrayList<>(signature.getParameterTypes());
    if (spreads(method, signature, arguments)) {
      TypeMirror element = ((ArrayType) types.remove(types.size() - 1)).getComponentType();
      types.addAll(Collections.nCopies(arguments.size() - types.size(), element));
    }
    return types;
  }

  private boolean spreads(
      ExecutableElement method,
      ExecutableType signature,
      List<? extends ExpressionTree> arguments) {
    return method.isVarArgs()
        && body.mirrors.spreads(
            method,
            signature.getParameterTypes(),
            arguments.stream().map(body.index::type).toList());
  }

  private List<Operand> arguments(MethodInvocationTree call) {
    return arguments(
        (ExecutableElement) body.index.element(call), signature(call), call.getArguments());
  }

  /** One operand for each parameter. */
  List<Operand> arguments(
      ExecutableElement method, ExecutableType signature, List<? extends ExpressionTree> trees) {
    List<Operand> operands = new ArrayList<>();
    for (ExpressionTree tree : trees) {
      operands.add(body.values.operand(tree));
    }
    int last = signature.getParameterTypes().size() - 1;
    return spreads(method, signature, trees)
        ? pack((ArrayType) signature.getParameterTypes().get(last), last, operands)
        : operands;
  }

  /** Puts the operands from {@code last} on in an array. */
  List<Operand> pack(ArrayType type, int last, List<Operand> operands) {
    TypeRef element = body.view.erased(type.getComponentType());
    List<Code> elements =
        operands.subList(last, operands.size()).stream()
            .map(each -> each.loose() ? body.values.convert(each, element) : each.code())
            .toList();
    List<Operand> packed = new ArrayList<>(operands.subList(0, last));
    packed.add(body.values.held(body.creations.filled(type, Code.list(elements)), type));
    return packed;
  }

  /** Calls an ordinary method with no help from inference. */
  Call pinned(Selection selection, ExecutableType signature, List<Operand> arguments) {
    ExecutableElement method = (ExecutableElement) selection.member();
    boolean throwsUnknown =
        method.getThrownTypes().stream()
            .anyMatch(type -> type.getKind() == TypeKind.TYPEVAR || body.view.isHidden(type));
    boolean canErase = body.selections.canErase(selection);
    if (!selection.isDirect()
        || (throwsUnknown && canErase && !body.closures.isCopied(Mirrors.ownerOf(method)))) {
      Handles.Bridge bridge = body.unit.handles.method(body, selection);
      return new Call(
          bridge.invoke(body, selection, selection.withReceiver(arguments), null), bridge.result());
    }
    List<Code> fitted = canErase ? erased(method, arguments) : converted(signature, arguments);
    return new Call(
        Code.of(
            "##(#)", body.selections.pinnedPrefix(selection), selection.name(), Code.list(fitted)),
        canErase ? body.view.erased(method.getReturnType()) : unknown(method));
  }

  private TypeRef unknown(ExecutableElement method) {
    TypeMirror result = method.getReturnType();
    return Mirrors.isPrimitive(result) || Mirrors.isVoid(result)
        ? body.view.of(result)
        : new TypeRef.Wildcard(true, Jdk.OBJECT);
  }

  /** The arguments as the erased parameters, for a raw receiver. */
  List<Code> erased(ExecutableElement method, List<Operand> arguments) {
    List<Code> erased = new ArrayList<>();
    for (VariableElement parameter : method.getParameters()) {
      erased.add(body.values.erase(arguments.get(erased.size()), parameter.asType()));
    }
    return erased;
  }

  /** The arguments as the parameters of {@code signature}, for a receiver that cannot be raw. */
  List<Code> converted(ExecutableType signature, List<Operand> arguments) {
    return IntStream.range(0, arguments.size())
        .mapToObj(i ->
            body.values.convert(
                arguments.get(i), body.view.of(signature.getParameterTypes().get(i))))
        .toList();
  }

  /** The call to the entry of the suspending method that {@code call} names. */
  Call waitFor(MethodInvocationTree call) {
    Selection selection = body.selections.select(call.getMethodSelect());
    Call made = entry(body.registers.carrier(), selection, signature(call), arguments(call));
    return new Call(
        body.copier.at(body.source.end(call.getMethodSelect()), made.code()), made.result());
  }

  /** Calls the static method that stands for a suspending or scope-bound one. */
  Call entry(Code first, Selection selection, ExecutableType signature, List<Operand> arguments) {
    ExecutableElement method = (ExecutableElement) selection.member();
    TypeElement owner = Mirrors.ownerOf(method);
    String name =
        Reach.isThroughSuper(selection.tree())
            ? body.unit.entries.direct(method)
            : body.unit.entries.of(method);
    if (hasForeignSignature(method)) {
      Handles.Bridge bridge = body.unit.handles.entry(body, method, name);
      List<Operand> all = new ArrayList<>(List.of(new Operand(first, body.mirrors.object, false)));
      all.addAll(selection.withReceiver(arguments));
      return new Call(bridge.invoke(body, selection, all, null), bridge.result());
    }
    boolean isOverloaded = body.unit.entries.isOverloaded(method);
    boolean isPinned =
        body.view.isHidden(signature)
            || (isOverloaded
                && !signature.getParameterTypes().stream().allMatch(body.view::isExact));
    for (Operand each : selection.withReceiver(arguments)) {
      isPinned |= each.loose();
    }
    List<Code> all = new ArrayList<>(List.of(first));
    Operand receiver = selection.receiver();
    if (receiver != null) {
      all.add(isPinned ? body.values.erase(receiver, owner.asType()) : receiver.code());
    }
    if (isPinned) {
      all.addAll(erased(method, arguments));
    } else if (isOverloaded) {
      all.addAll(converted(signature, arguments));
    } else {
      for (Operand each : arguments) {
        all.add(each.asArgument());
      }
    }
    Code steps = selection.through(body.unit.stepsOf(owner));
    // The virtual call stands in the generated code, so the JIT profiles each emit by itself.
    Code code =
        owner.getQualifiedName().contentEquals(EMITTER)
            ? Code.of(
                "#target(#).#(#, #)",
                steps,
                all.get(1),
                isPinned || isOverloaded ? name : emitOf(arguments.get(0)),
                first,
                all.get(2))
            : Code.of("##(#)", steps, name, Code.list(all));
    return new Call(
        code,
        isPinned
            ? body.view.erased(method.getReturnType())
            : body.view.of(signature.getReturnType()));
  }

  /** A number stays unboxed until its consumer takes it, where the JIT can often drop the box. */
  private static String emitOf(Operand value) {
    return switch (value.type().getKind()) {
      case INT -> "emitInt";
      case LONG -> "emitLong";
      case DOUBLE -> "emitDouble";
      default -> "emit";
    };
  }

  private boolean hasForeignSignature(ExecutableElement method) {
    return !Names.packageOf(method).equals(Names.packageOf(body.unit.owner))
        && (!body.view.canName(Mirrors.ownerOf(method))
            || !Mirrors.parameterTypes(method).stream().allMatch(body.view::canName));
  }

  /** The value that a suspending method gave, which must be taken before anything else runs. */
  Operand outcome(TypeMirror type) {
    Registers own = body.registers;
    TypeRef written = body.view.of(type);
    Code read =
        written instanceof TypeRef.Primitive primitive
            ? Code.of(
                "#.#(#)",
                own.carrier(),
                Mirrors.isVoid(type) ? "check" : primitive.keyword() + "Value",
                own.outcome())
            : Code.of("#.<#>value(#)", own.carrier(), written, own.outcome());
    return body.values.held(read, type);
  }

  /**
   * A statement that returns {@code value} as an outcome; it stands alone if {@code type} is void.
   */
  static Code returnOutcome(Code carrier, Code value, TypeRef type) {
    if (type.equals(Jdk.VOID)) {
      return Code.of("#; return null;", value);
    }
    if (type instanceof TypeRef.Primitive primitive) {
      String keyword = primitive.keyword();
      return Code.of(
          "return #.of##(#);",
          carrier,
          Character.toUpperCase(keyword.charAt(0)),
          keyword.substring(1),
          value);
    }
    return Code.of("return #;", value);
  }
}
