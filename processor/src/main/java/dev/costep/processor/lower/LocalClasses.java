package dev.costep.processor.lower;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import dev.costep.processor.model.Code;
import dev.costep.processor.model.Jdk;
import dev.costep.processor.model.Local;
import dev.costep.processor.model.Member;
import dev.costep.processor.model.TypeRef;
import dev.costep.processor.read.Syntax;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * Writes local and anonymous classes. One that other code has to name moves into a holder, where
 * its text finds the variables that it captured as fields.
 *
 * <pre>
 * class Offset { int of(int v) { return base + v; } }   =>   class Offset$Holder { final int base; class Offset { ... } }
 * new Offset()                                          =>   new Offset$Holder(base).new Offset()
 * </pre>
 */
final class LocalClasses {
  private final Body body;

  LocalClasses(Body body) {
    this.body = body;
  }

  /** The call with which a method's body begins, if it begins with one. */
  static @Nullable MethodInvocationTree firstCall(MethodTree method) {
    List<? extends StatementTree> statements = method.getBody().getStatements();
    return !statements.isEmpty()
            && statements.get(0) instanceof ExpressionStatementTree first
            && first.getExpression() instanceof MethodInvocationTree call
        ? call
        : null;
  }

  /** Moves a local class, and gives what is left in its place. */
  Code move(ClassTree tree) {
    TypeElement type = (TypeElement) body.index.element(tree);
    if (body.closures.isCopied(type)) {
      checkSupertypes(type);
      hold(tree, () -> new ClassCopier(body, tree).declaration());
    }
    return Code.of(
        "/* # # is declared elsewhere */",
        tree.getKind().name().toLowerCase(Locale.ROOT),
        tree.getSimpleName());
  }

  private void hold(ClassTree tree, Supplier<Code> declaration) {
    TypeElement type = (TypeElement) body.index.element(tree);
    Set<Tree> keys = body.closures.captured(tree);
    Context inside =
        body.variables.moved(keys, body.context().origin, body.mirrors.object, List.of());
    Code code = body.within(inside, () -> body.copier.outdented(tree, declaration));
    boolean addsStatic = tree.getKind() == Tree.Kind.CLASS && !body.view.needsHolderInstance(type);
    body.unit.members.add(
        Member.Type.closure(
            body.view.holder(type).name(),
            body.view.declare(body.view.holderVariables(type)),
            Jdk.OBJECT,
            List.of(),
            keys.stream().map(body.variables::local).toList(),
            List.of(new Member.Verbatim(addsStatic ? Code.of("static #", code) : code))));
  }

  Code anonymous(NewClassTree creation) {
    ClassTree tree = creation.getClassBody();
    TypeElement type = (TypeElement) body.index.element(tree);
    if (body.closures.isOriginal(type)) {
      List<Operand> arguments = new ArrayList<>();
      Optional.ofNullable(creation.getEnclosingExpression())
          .map(body.values::operand)
          .ifPresent(arguments::add);
      arguments.addAll(body.creations.arguments(creation));
      Code created =
          original(creation, (ExecutableElement) body.index.element(creation), arguments);
      return body.values.isDiscarded(creation)
          ? created
          : body.values.restore(created, Jdk.OBJECT, type.asType());
    }
    checkSupertypes(type);
    checkConstructor(body.creations.constructor(creation));
    if (body.closures.isMoved(type)) {
      return movedAnonymous(creation, type);
    }
    return body.variables.withFinalCopies(
        body.closures.captured(tree),
        creation,
        () -> {
          DeclaredType base = (DeclaredType) Mirrors.baseOf(type);
          Code keyword =
              Creations.keyword(
                  body.creations.outer(creation, Mirrors.classOf(base)),
                  body.view.parameterized(base));
          return Code.of(
              "#(#) #",
              keyword,
              arguments(
                  body.creations.constructor(creation),
                  body.creations.signature(creation),
                  creation.getArguments()),
              new ClassCopier(body, tree).members(Code.empty()));
        },
        (copies, code) -> body.values.sequence(copies, code, creation));
  }

  /** Creates an instance of the class that the compiler made for the user's own method. */
  Code original(Tree site, ExecutableElement constructor, List<Operand> arguments) {
    TypeElement type = Mirrors.ownerOf(constructor);
    List<VariableTree> captured =
        body.closures.captured(requireNonNull(body.index.declaration(type))).stream()
            .filter(VariableTree.class::isInstance)
            .map(VariableTree.class::cast)
            .toList();
    return Code.of(
        "#.create(#, new #[] {#}, new #[] {#})",
        body.unit.classes.localConstructor(
            body, constructor, captured.stream().map(each -> each.getName().toString()).toList()),
        body.closures.hasOuter(type) ? body.variables.read(body.unit.tree, site) : "null",
        Jdk.OBJECT,
        Code.list(body.calls.erased(constructor, arguments)),
        Jdk.OBJECT,
        Code.list(captured.stream().map(each -> body.variables.read(each, site)).toList()));
  }

  private Code movedAnonymous(NewClassTree creation, TypeElement type) {
    DeclaredType base = (DeclaredType) Mirrors.baseOf(type);
    ExecutableType signature = body.creations.signature(creation);
    ExpressionTree enclosing = creation.getEnclosingExpression();
    List<TypeRef> types = new ArrayList<>();
    List<Code> arguments = new ArrayList<>();
    if (enclosing != null) {
      types.add(body.view.of(body.index.type(enclosing)));
      arguments.add(body.unit.nonNull(body.values.operand(enclosing).code()));
    }
    signature.getParameterTypes().forEach(each -> types.add(body.view.of(each)));
    arguments.addAll(body.calls.converted(signature, body.creations.arguments(creation)));
    TypeRef.Named name = (TypeRef.Named) body.view.erased(type.asType());
    hold(
        creation.getClassBody(),
        () -> {
          List<Local> parameters = Handles.numbered(types);
          Code outer =
              enclosing != null
                  ? Code.of("#.", parameters.get(0))
                  : outerOfSuper(body.creations.superCall(creation.getClassBody()));
          Code constructor =
              Code.of(
                  " #(#)# { #super(#); }",
                  name.name(),
                  ClassCopier.declare(parameters),
                  ClassCopier.clause(body, "throws", signature.getThrownTypes()),
                  outer,
                  Code.list(parameters.subList(enclosing == null ? 0 : 1, parameters.size())));
          return Code.of(
              "class # # # #",
              name.name(),
              type.getInterfaces().isEmpty() ? "extends" : "implements",
              body.view.parameterized(base),
              new ClassCopier(body, creation.getClassBody()).members(constructor));
        });
    return Code.of(
        "#(#)",
        Creations.keyword(body.creations.impliedOuter(creation, type), name),
        Code.list(arguments));
  }

  /** Copies a constructor's call of {@code this} or {@code super}. */
  Code delegation(MethodInvocationTree call) {
    ExecutableElement constructor = (ExecutableElement) body.index.element(call);
    checkConstructor(constructor);
    boolean isSuper = Syntax.endsIn(call.getMethodSelect(), "super");
    Code outer =
        call.getMethodSelect() instanceof MemberSelectTree select
            ? Code.of("#.", body.values.operand(select.getExpression()).code())
            : isSuper ? outerOfSuper(call) : Code.empty();
    return Code.of(
        "##(#)",
        outer,
        isSuper ? "super" : "this",
        arguments(constructor, body.calls.signature(call), call.getArguments()));
  }

  /** What must now stand before {@code super}, to give the superclass its enclosing instance. */
  Code outerOfSuper(MethodInvocationTree call) {
    Operand outer = body.creations.outer(call, Mirrors.ownerOf(body.index.element(call)));
    return outer == null ? Code.empty() : Code.of("#.", outer.code());
  }

  /** The arguments of a constructor whose class cannot be made raw. */
  Code arguments(
      ExecutableElement constructor,
      ExecutableType signature,
      List<? extends ExpressionTree> arguments) {
    boolean isPinned =
        body.view.isHidden(signature) || arguments.stream().anyMatch(body.looseness::isLoose);
    return Code.list(
        isPinned
            ? body.calls.converted(
                signature, body.calls.arguments(constructor, signature, arguments))
            : arguments.stream().map(body.copier::copy).toList());
  }

  private void checkSupertypes(TypeElement type) {
    for (TypeMirror parent : body.unit.types.directSupertypes(type.asType())) {
      if (!body.view.canName(parent)) {
        throw refusal(body.unit.types.erasure(parent));
      }
    }
  }

  private void checkConstructor(ExecutableElement constructor) {
    boolean isOutOfReach =
        constructor.getModifiers().contains(Modifier.PRIVATE)
            || body.view.isHidden(body.unit.types.erasure(constructor.asType()));
    if (isOutOfReach && body.index.declaration(Mirrors.ownerOf(constructor)) == null) {
      throw refusal(constructor);
    }
  }

  private LoweringException refusal(Object hidden) {
    return body.refuse(
        "A local or anonymous class that launches or holds a suspending lambda cannot be built on "
            + hidden
            + ", which generated code may not name. Make that package-private, or make the lambda outside the class.");
  }
}
