package dev.costep.processor.lower;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import dev.costep.processor.model.Code;
import dev.costep.processor.model.Local;
import dev.costep.processor.model.Origin;
import dev.costep.processor.model.TypeRef;
import dev.costep.processor.read.Syntax;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Parameterizable;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Copies the declaration of one local or anonymous class, or of a member of one. */
final class ClassCopier {
  private final Body body;
  private final ClassTree tree;
  private final TypeElement type;
  private final String suffix;

  ClassCopier(Body body, ClassTree tree) {
    this.body = body;
    this.tree = tree;
    type = (TypeElement) body.index.element(tree);
    suffix = body.unit.binarySuffix(body.unit.owner, type);
    body.unit.shadow(tree.getSimpleName().toString());
    body.unit.shadowMembersOf(type);
  }

  Code declaration() {
    boolean isInterface = type.getKind().isInterface();
    String keyword =
        tree.getKind() == Tree.Kind.ANNOTATION_TYPE
            ? "@interface"
            : tree.getKind().name().toLowerCase(Locale.ROOT);
    return Code.of(
        "## ##### #",
        modifiers(tree.getModifiers()),
        keyword,
        tree.getSimpleName(),
        typeParameters(type),
        tree.getKind() == Tree.Kind.RECORD ? components() : Code.empty(),
        supertypes(
            "extends", tree.getExtendsClause() == null ? List.of() : List.of(type.getSuperclass())),
        supertypes(
            isInterface ? "extends" : "implements",
            tree.getImplementsClause().isEmpty() ? List.of() : type.getInterfaces()),
        members(Code.empty()));
  }

  private Code supertypes(String keyword, List<? extends TypeMirror> types) {
    return types.isEmpty()
        ? Code.empty()
        : Code.of(
            " # #",
            keyword,
            Code.list(
                types.stream().map(each -> body.view.parameterized((DeclaredType) each)).toList()));
  }

  static Code clause(Body body, String keyword, List<? extends TypeMirror> types) {
    return types.isEmpty()
        ? Code.empty()
        : Code.of(" # #", keyword, Code.list(types.stream().map(body.view::of).toList()));
  }

  static Code declare(List<Local> parameters) {
    return Code.list(parameters.stream().map(each -> Code.of("# #", each.type(), each)).toList());
  }

  private Code typeParameters(Parameterizable declaration) {
    return Code.angled(
        body.view.declare(declaration.getTypeParameters()).stream()
            .map(each -> Code.of("# extends #", each.variable(), Code.join(" & ", each.bounds())))
            .toList());
  }

  private Code modifiers(ModifiersTree modifiers) {
    List<Code> parts = new ArrayList<>();
    for (AnnotationTree annotation : modifiers.getAnnotations()) {
      if (body.index.children(modifiers).contains(annotation) && isKept(annotation)) {
        parts.add(Code.of("# ", body.copier.copy(annotation)));
      }
    }
    modifiers.getFlags().forEach(flag -> parts.add(Code.of("# ", flag)));
    return Code.join("", parts);
  }

  /** One that is only for types goes, since it may not stand before a qualified name. */
  private boolean isKept(AnnotationTree annotation) {
    if (body.source.isImplicit(annotation) || body.patterns.isOpaque(annotation)) {
      return false;
    }
    Target target = body.index.element(annotation.getAnnotationType()).getAnnotation(Target.class);
    return target == null
        || !Set.of(ElementType.TYPE_USE, ElementType.TYPE_PARAMETER)
            .containsAll(List.of(target.value()));
  }

  private boolean isComponent(Tree member) {
    return tree.getKind() == Tree.Kind.RECORD
        && member instanceof VariableTree
        && !Mirrors.isStatic(body.index.element(member));
  }

  private Code components() {
    List<VariableTree> fields =
        tree.getMembers().stream().filter(this::isComponent).map(VariableTree.class::cast).toList();
    List<Code> components = new ArrayList<>();
    for (VariableTree field : fields) {
      boolean isVarargs =
          components.size() == fields.size() - 1
              && ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
                  .anyMatch(
                      each -> each.isVarArgs() && each.getParameters().size() == fields.size());
      Code annotations =
          Code.join(
              "",
              field.getModifiers().getAnnotations().stream()
                  .filter(this::isKept)
                  .map(each -> Code.of("# ", body.copier.copy(each)))
                  .toList());
      components.add(
          Code.of(
              "## #",
              annotations,
              parameterType(body.view.of(body.index.type(field)), isVarargs),
              field.getName()));
    }
    return Code.of("(#)", Code.list(components));
  }

  private static Code parameterType(TypeRef type, boolean isVarargs) {
    return isVarargs && type instanceof TypeRef.Array array
        ? Code.of("#...", array.component())
        : type;
  }

  /** The class's body, with {@code first} before the user's members. */
  Code members(Code first) {
    List<Code> parts = new ArrayList<>(List.of(Code.of("{#", first)));
    boolean inConstants = tree.getKind() == Tree.Kind.ENUM && !tree.getSimpleName().isEmpty();
    List<Code> implied = new ArrayList<>();
    int done = -1;
    for (Tree member : tree.getMembers()) {
      boolean isConstant =
          member instanceof VariableTree
              && body.index.element(member).getKind() == ElementKind.ENUM_CONSTANT;
      if (isComponent(member) || (!isConstant && body.source.isImplicit(member))) {
        implied.add(
            member instanceof MethodTree method && !tree.getSimpleName().isEmpty()
                ? defaultConstructor(method)
                : Code.empty());
        continue;
      }
      if (inConstants && !isConstant) {
        parts.add(Code.of(";"));
        inConstants = false;
      }
      int start = body.source.start(member);
      String comments =
          done < 0 ? "" : body.source.comments(done, start).replaceFirst("^[,;\\s]+", "");
      comments.lines().forEach(line -> parts.add(Code.of("##", body.copier.newLine(start), line)));
      parts.add(Code.of("##", body.copier.newLine(start), member(member)));
      done = body.source.end(member);
    }
    parts.addAll(implied);
    parts.add(Code.of("#}", body.copier.newLine(body.source.end(tree) - 1)));
    return new Code.Sequence(parts);
  }

  private Code member(Tree member) {
    if (member instanceof ClassTree nested) {
      return new ClassCopier(body, nested).declaration();
    }
    if (member instanceof MethodTree method) {
      return inside(
          method.getName().toString(),
          ((ExecutableElement) body.index.element(method)).getReturnType(),
          () -> method(method));
    }
    boolean isStatic =
        member instanceof BlockTree block
            ? block.isStatic()
            : Mirrors.isStatic(body.index.element(member));
    return inside(
        isStatic ? "<clinit>" : "<init>",
        body.mirrors.object,
        () -> member instanceof VariableTree field ? field(field) : body.copier.copy(member));
  }

  private Code inside(String method, TypeMirror result, Supplier<Code> write) {
    return body.within(body.context().closure(new Origin(suffix, method), result), write);
  }

  private Code field(VariableTree field) {
    TypeMirror declared = body.index.type(field);
    if (body.index.element(field).getKind() == ElementKind.ENUM_CONSTANT) {
      NewClassTree creation = (NewClassTree) field.getInitializer();
      Code arguments =
          body.classes.arguments(
              body.creations.constructor(creation),
              body.creations.signature(creation),
              creation.getArguments());
      return Code.of(
          "#(#)#,",
          field.getName(),
          arguments,
          creation.getClassBody() == null
              ? Code.empty()
              : new ClassCopier(body, creation.getClassBody()).members(Code.empty()));
    }
    Code value =
        field.getInitializer() == null
            ? Code.empty()
            : Code.of(" = #", body.values.assigned(field.getInitializer(), declared));
    return Code.of(
        "## ##;", modifiers(field.getModifiers()), body.view.of(declared), field.getName(), value);
  }

  private Code method(MethodTree method) {
    ExecutableElement element = (ExecutableElement) body.index.element(method);
    boolean isConstructor = element.getKind() == ElementKind.CONSTRUCTOR;
    Code name =
        isConstructor
            ? Code.of("#", tree.getSimpleName())
            : Code.of("# #", body.view.of(element.getReturnType()), method.getName());
    List<Code> parameters = new ArrayList<>();
    boolean isCompact = false;
    for (VariableTree parameter : method.getParameters()) {
      isCompact =
          body.source.isImplicit(parameter)
              || body.source.start(parameter) < body.source.start(method);
      Local local = body.variables.local(parameter);
      boolean isVarargs =
          element.isVarArgs() && parameters.size() == method.getParameters().size() - 1;
      parameters.add(
          isCompact
              ? Code.empty()
              : Code.of(
                  "## #",
                  modifiers(parameter.getModifiers()),
                  parameterType(local.type(), isVarargs),
                  local));
    }
    Code code =
        method.getBody() == null
            ? Code.of(";")
            : Code.of(
                " #",
                body.statements.block(
                    method.getBody(), isConstructor ? implicitSuper(method) : Code.empty()));
    return Code.of(
        "######",
        modifiers(method.getModifiers()),
        typeParameters(element),
        name,
        isCompact ? Code.empty() : Code.of("(#)", Code.list(parameters)),
        clause(body, "throws", element.getThrownTypes()),
        code);
  }

  /** The {@code super()} that the user left out, if it must now be qualified. */
  private Code implicitSuper(MethodTree constructor) {
    MethodInvocationTree call =
        constructor.getBody() == null ? null : LocalClasses.firstCall(constructor);
    if (call == null
        || !body.source.isImplicit(call)
        || !Syntax.endsIn(call.getMethodSelect(), "super")) {
      return Code.empty();
    }
    Code delegation = body.classes.delegation(call);
    return body.classes.outerOfSuper(call).equals(Code.empty())
        ? Code.empty()
        : Code.of(" #;", delegation);
  }

  private Code defaultConstructor(MethodTree method) {
    Code call = implicitSuper(method);
    return call.equals(Code.empty()) ? call : Code.of(" #() {# }", tree.getSimpleName(), call);
  }
}
