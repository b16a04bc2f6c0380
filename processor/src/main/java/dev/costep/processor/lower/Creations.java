package dev.costep.processor.lower;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import dev.costep.processor.model.Code;
import dev.costep.processor.model.Jdk;
import dev.costep.processor.model.Spi;
import dev.costep.processor.model.TypeRef;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Writes the creation of objects and arrays. */
final class Creations {
  private final Body body;

  Creations(Body body) {
    this.body = body;
  }

  /** The constructor that takes the arguments: for an anonymous class, its superclass's. */
  ExecutableElement constructor(NewClassTree creation) {
    return (ExecutableElement)
        body.index.element(
            creation.getClassBody() == null ? creation : superCall(creation.getClassBody()));
  }

  ExecutableType signature(NewClassTree creation) {
    return creation.getClassBody() == null
        ? body.mirrors.signatureIn(body.index.type(creation), constructor(creation))
        : inheritedSignature(creation.getClassBody());
  }

  /** A generic constructor's is erased: only the anonymous class's own has its type parameters. */
  private ExecutableType inheritedSignature(ClassTree anonymous) {
    MethodInvocationTree call = superCall(anonymous);
    ExecutableType signature = body.calls.signature(call);
    boolean isGeneric =
        !((ExecutableElement) body.index.element(call)).getTypeParameters().isEmpty();
    return isGeneric ? (ExecutableType) body.unit.types.erasure(signature) : signature;
  }

  MethodInvocationTree superCall(ClassTree anonymous) {
    return anonymous.getMembers().stream()
        .filter(member ->
            member instanceof MethodTree
                && body.index.element(member).getKind() == ElementKind.CONSTRUCTOR)
        .map(member -> requireNonNull(LocalClasses.firstCall((MethodTree) member)))
        .findFirst()
        .orElseThrow();
  }

  List<Operand> arguments(NewClassTree creation) {
    return body.calls.arguments(
        constructor(creation), signature(creation), creation.getArguments());
  }

  Code instance(NewClassTree creation) {
    Code code = create(creation);
    // An exception that is thrown gets its trace put right where it is caught.
    boolean isKept =
        !(body.index.parent(creation) instanceof ThrowTree)
            && body.mirrors.isSubclass(
                body.index.type(creation),
                Mirrors.classOf(body.mirrors.named("java.lang.Throwable")));
    return isKept && !body.values.isDiscarded(creation)
        ? Code.of(
            "#.traced(##)",
            Spi.OPERATORS,
            body.context().machine == null ? "" : Code.of("#, ", body.registers.carrier()),
            code)
        : code;
  }

  private Code create(NewClassTree creation) {
    if (creation.getClassBody() != null) {
      return body.classes.anonymous(creation);
    }
    TypeMirror type = body.index.type(creation);
    List<ExpressionTree> operands = new ArrayList<>(creation.getArguments());
    Optional.ofNullable(creation.getEnclosingExpression()).ifPresent(operands::add);
    Operand outer = outer(creation, Mirrors.classOf(type));
    if (!body.reach.isDirect(creation)
        || body.looseness.isPinned(creation, signature(creation), operands)) {
      Calls.Call made = pinned(creation, outer, arguments(creation));
      return body.values.isDiscarded(creation)
          ? made.code()
          : body.values.restore(made.code(), made.result(), type);
    }
    Code arguments =
        body.copier.splice(
            body.source.end(creation.getIdentifier()),
            body.source.end(creation),
            creation.getArguments(),
            body.copier::copy);
    TypeRef.Named named =
        Looseness.isDiamond(creation)
            ? (TypeRef.Named) body.view.erased(type)
            : body.view.parameterized((DeclaredType) type);
    return Code.of(
        "###", keyword(outer, named), Looseness.isDiamond(creation) ? "<>" : "", arguments);
  }

  /** {@code new Type} or {@code outer.new Type}. */
  static Code keyword(@Nullable Operand outer, TypeRef.Named type) {
    return outer == null
        ? Code.of("new #", type)
        : Code.of("#.new ##", outer.code(), type.name(), Code.angled(type.arguments()));
  }

  /** The instance that will enclose one of {@code type} that is created at {@code site}, if any. */
  @Nullable Operand outer(Tree site, TypeElement type) {
    if (site instanceof NewClassTree creation && creation.getEnclosingExpression() != null) {
      return body.values.operand(creation.getEnclosingExpression());
    }
    return impliedOuter(site, type);
  }

  /** The same, where the user wrote none: a holder, or the instance that the code is in. */
  @Nullable Operand impliedOuter(Tree site, TypeElement type) {
    if (body.closures.isMoved(type) && body.view.needsHolderInstance(type)) {
      Set<Tree> captured = body.closures.captured(requireNonNull(body.index.declaration(type)));
      return new Operand(
          Code.of(
              "new #(#)",
              body.view.holder(type),
              Code.list(body.variables.readAll(captured, site))),
          body.mirrors.object,
          false);
    }
    return Mirrors.isInner(type)
        ? body.selections.instance(
            requireNonNull(body.closures.enclosing.outerFor(site, type)), site)
        : null;
  }

  /** Creates a raw instance with no help from inference. */
  Calls.Call pinned(Tree site, @Nullable Operand outer, List<Operand> arguments) {
    ExecutableElement constructor = (ExecutableElement) body.index.element(site);
    TypeElement type = Mirrors.ownerOf(constructor);
    if (body.closures.isCreatedWithCaptures(type)) {
      return new Calls.Call(body.classes.original(site, constructor, arguments), Jdk.OBJECT);
    }
    if (!body.reach.isDirect(site)) {
      Handles.Bridge bridge = body.unit.handles.constructor(body, constructor);
      Stream<Operand> checked =
          Stream.ofNullable(outer)
              .map(each -> new Operand(body.unit.nonNull(each.code()), each.type(), each.loose()));
      return new Calls.Call(
          bridge.invoke(Stream.concat(checked, arguments.stream()).toList(), null),
          bridge.result());
    }
    TypeRef.Named raw = (TypeRef.Named) body.view.erased(type.asType());
    Operand rawOuter =
        outer == null
            ? null
            : new Operand(
                Values.force(outer.code(), requireNonNull(raw.outer())), outer.type(), true);
    return new Calls.Call(
        Code.of(
            "#(#)", keyword(rawOuter, raw), Code.list(body.calls.erased(constructor, arguments))),
        raw);
  }

  Code array(NewArrayTree creation) {
    if (body.index.parent(creation) instanceof AssignmentTree pair
        && body.index.parent(pair) instanceof AnnotationTree) {
      return body.copier.splice(creation);
    }
    ArrayType type = (ArrayType) body.index.type(creation);
    List<? extends ExpressionTree> values = creation.getInitializers();
    if (values == null) {
      return sized(type, creation.getDimensions().stream().map(body.copier::copy).toList());
    }
    if (values.isEmpty()) {
      return filled(type, Code.empty());
    }
    return filled(
        type,
        body.copier.splice(
            body.source.start(values.get(0)),
            body.source.end(values.get(values.size() - 1)),
            values,
            each -> body.values.assigned((ExpressionTree) each, type.getComponentType())));
  }

  /** An array with the given elements. */
  Code filled(ArrayType type, Code elements) {
    if (body.view.canName(type)) {
      return body.values.restore(
          Code.of("(new # {#})", body.view.erased(type), elements), body.view.erased(type), type);
    }
    return Code.of(
        "((#) #.arrayOf(#, new #[] {#}))",
        body.view.of(type),
        Spi.ACCESS,
        body.unit.classes.literal(body, type),
        Jdk.OBJECT,
        elements);
  }

  /** An array with the given lengths. */
  Code sized(ArrayType type, List<Code> lengths) {
    TypeMirror element = type;
    for (int i = 0; i < lengths.size(); i++) {
      element = ((ArrayType) element).getComponentType();
    }
    if (!body.view.canName(type)) {
      return Code.of(
          "((#) #.newInstance(#, #))",
          body.view.of(type),
          body.unit.topLevel("java.lang.reflect", "Array"),
          body.unit.classes.literal(body, element),
          Code.list(lengths));
    }
    int open = 0;
    for (; element instanceof ArrayType inner; open++) {
      element = inner.getComponentType();
    }
    Code code =
        Code.of(
            "(new #[#]#)", body.view.erased(element), Code.join("][", lengths), "[]".repeat(open));
    return body.values.restore(code, body.view.erased(type), type);
  }
}
