package dev.costep.processor.lower;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import dev.costep.processor.model.Jdk;
import dev.costep.processor.model.Namer;
import dev.costep.processor.model.TypeParameter;
import dev.costep.processor.model.TypeRef;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.Parameterizable;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.TypeParameterElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;
import org.jspecify.annotations.Nullable;

/**
 * How generated code writes the types of one method.
 *
 * <p>A type is <em>exact</em> if it can be written as it is. One that cannot, such as a capture or
 * an intersection, is written as an erased supertype. It is also <em>hidden</em> if it involves a
 * class that generated code may not even name, such as a private one.
 */
final class TypeView {
  private final Unit unit;
  private final TreeIndex index;
  private final Closures closures;
  private final Map<Element, TypeRef.Variable> variables = new HashMap<>();
  private final Map<Element, TypeRef.Named> holders = new HashMap<>();
  private final Map<Tree, Boolean> generic = new HashMap<>();
  private final IdentityHashMap<TypeMirror, Boolean> hidden = new IdentityHashMap<>(128);

  TypeView(Unit unit, TreeIndex index, Closures closures) {
    this.unit = unit;
    this.index = index;
    this.closures = closures;
    for (Tree tree : index.all()) {
      if (tree instanceof MethodTree || tree instanceof ClassTree) {
        Namer names = new Namer();
        for (TypeParameterElement each : parametersAround(tree)) {
          String name = each.getSimpleName().toString();
          // One that is named like a package would hide that package.
          boolean mayHide = Character.isLowerCase(name.codePointAt(0));
          TypeRef.Variable variable =
              new TypeRef.Variable(names.fresh(mayHide ? name + "$" : name));
          variables.putIfAbsent(each, variable);
          unit.shadow(variable.name());
        }
      }
    }
  }

  /** The type parameters in scope in {@code tree}, its own included, outermost first. */
  private List<TypeParameterElement> parametersAround(Tree tree) {
    List<TypeParameterElement> found = new ArrayList<>();
    for (Tree around : index.path(tree)) {
      if (around instanceof MethodTree || around instanceof ClassTree) {
        found.addAll(0, ((Parameterizable) index.element(around)).getTypeParameters());
      }
      if (isStatic(around)) {
        break;
      }
    }
    return found;
  }

  private boolean isStatic(Tree tree) {
    if (tree instanceof ClassTree type) {
      return type.getKind() != Tree.Kind.CLASS
          || (!type.getSimpleName().isEmpty() && Mirrors.isStatic(index.element(tree)));
    }
    return tree instanceof BlockTree block
        ? block.isStatic()
        : (tree instanceof MethodTree || tree instanceof VariableTree)
            && Mirrors.isStatic(index.element(tree));
  }

  /** Declares again the type parameters that are in scope in {@code tree}. */
  List<TypeParameter> inScope(Tree tree) {
    return declare(parametersAround(tree));
  }

  List<TypeParameter> declare(List<? extends TypeParameterElement> parameters) {
    List<TypeParameter> declared = new ArrayList<>();
    for (TypeParameterElement each : parameters) {
      declared.add(new TypeParameter(requireNonNull(variables.get(each)), bounds(each)));
    }
    return declared;
  }

  private List<TypeRef> bounds(TypeParameterElement parameter) {
    List<TypeRef> bounds = new ArrayList<>();
    for (TypeMirror bound : parameter.getBounds()) {
      if (bounds.isEmpty() || canName(bound)) {
        bounds.add(of(bound));
      }
    }
    return bounds;
  }

  boolean isHidden(@Nullable TypeMirror type) {
    if (type == null || type.getKind().isPrimitive()) {
      return false;
    }
    Boolean known = hidden.get(type);
    if (known == null) {
      known =
          Mirrors.anyPart(
              type, part -> part.getKind() == TypeKind.DECLARED && !canName(Mirrors.classOf(part)));
      hidden.put(type, known);
    }
    return known;
  }

  boolean isExact(TypeMirror type) {
    return !isHidden(type) && !isApproximate(type);
  }

  private boolean isApproximate(@Nullable TypeMirror type) {
    return type != null
        && switch (type.getKind()) {
          case INTERSECTION, UNION -> true;
          case TYPEVAR -> !variables.containsKey(((TypeVariable) type).asElement());
          case ARRAY -> isApproximate(((ArrayType) type).getComponentType());
          case WILDCARD ->
              isApproximate(((WildcardType) type).getExtendsBound())
                  || isApproximate(((WildcardType) type).getSuperBound());
          case DECLARED ->
              staysAnonymous(Mirrors.classOf(type))
                  || (Mirrors.isInner(Mirrors.classOf(type))
                      && isApproximate(((DeclaredType) type).getEnclosingType()))
                  || anyApproximate(((DeclaredType) type).getTypeArguments());
          default -> false;
        };
  }

  private boolean anyApproximate(List<? extends TypeMirror> types) {
    for (TypeMirror type : types) {
      if (isApproximate(type)) {
        return true;
      }
    }
    return false;
  }

  private boolean staysAnonymous(TypeElement type) {
    return type.getNestingKind() == NestingKind.ANONYMOUS
        && !closures.isMoved(type)
        && !closures.isOriginal(type);
  }

  /** Whether the erasure of {@code type} is not hidden. */
  boolean canName(TypeMirror type) {
    return type.getKind() == TypeKind.NULL || !isHidden(unit.types.erasure(type));
  }

  boolean canName(TypeElement type) {
    return index.declaration(type) != null
        ? closures.isCopied(type)
        : unit.accessible.canName(type);
  }

  /** {@code type} if it is exact, or else a supertype. */
  TypeRef of(TypeMirror type) {
    return switch (type.getKind()) {
      case NULL -> Jdk.OBJECT;
      case ARRAY -> new TypeRef.Array(of(((ArrayType) type).getComponentType()));
      case INTERSECTION -> of(Mirrors.bounds(type).get(0));
      case UNION -> erased(type);
      case TYPEVAR -> {
        TypeRef variable = variables.get(((TypeVariable) type).asElement());
        yield variable != null ? variable : of(((TypeVariable) type).getUpperBound());
      }
      case WILDCARD -> wildcard((WildcardType) type);
      case DECLARED ->
          staysAnonymous(Mirrors.classOf(type))
              ? of(Mirrors.baseOf(Mirrors.classOf(type)))
              : isExact(type) ? parameterized((DeclaredType) type) : erased(type);
      default -> TypeRef.primitive(type.getKind());
    };
  }

  private TypeRef wildcard(WildcardType type) {
    return type.getSuperBound() != null
        ? new TypeRef.Wildcard(false, of(type.getSuperBound()))
        : new TypeRef.Wildcard(
            true, type.getExtendsBound() == null ? Jdk.OBJECT : of(type.getExtendsBound()));
  }

  /** The nearest raw supertype that can be written. */
  TypeRef erased(TypeMirror type) {
    TypeMirror erasure =
        type.getKind() == TypeKind.NULL ? unit.mirrors.object : unit.types.erasure(type);
    if (erasure.getKind() == TypeKind.ARRAY) {
      return new TypeRef.Array(erased(((ArrayType) erasure).getComponentType()));
    }
    if (erasure.getKind() != TypeKind.DECLARED) {
      return of(erasure);
    }
    TypeElement element = Mirrors.classOf(erasure);
    if (staysAnonymous(element)) {
      return erased(Mirrors.baseOf(element));
    }
    return canName(element)
        ? named(element).raw()
        : erased(unit.types.directSupertypes(erasure).get(0));
  }

  /** {@code type} with a stand-in for each type argument, so that methods still override. */
  TypeRef.Named parameterized(DeclaredType type) {
    TypeElement element = Mirrors.classOf(type);
    TypeRef.Named named = named(element);
    if (type.getTypeArguments().isEmpty() && !element.getTypeParameters().isEmpty()) {
      return named.raw();
    }
    if (Mirrors.isInner(element)
        && type.getEnclosingType() instanceof DeclaredType outer
        && outer.asElement().equals(element.getEnclosingElement())) {
      named = parameterized(outer).member(named.name());
    }
    List<TypeRef> arguments = new ArrayList<>();
    for (TypeMirror argument : type.getTypeArguments()) {
      arguments.add(of(argument));
    }
    return arguments.isEmpty() ? named : named.with(arguments);
  }

  private TypeRef.Named named(TypeElement type) {
    return switch (type.getNestingKind()) {
      case TOP_LEVEL -> unit.topLevel(type);
      case MEMBER -> named(Mirrors.ownerOf(type)).raw().member(type.getSimpleName().toString());
      case LOCAL -> holder(type).member(type.getSimpleName().toString());
      case ANONYMOUS -> holder(type).member("Anonymous$");
    };
  }

  /** The class that holds a moved class and what it captures. */
  TypeRef.Named holder(TypeElement moved) {
    TypeRef.Named holder =
        holders.computeIfAbsent(
            moved,
            unused -> unit.steps.member(unit.names.fresh(moved.getSimpleName() + "$Holder")));
    return holder.with(
        holderVariables(moved).stream().map(each -> requireNonNull(variables.get(each))).toList());
  }

  /** The type parameters of a moved class's holder: none, unless it has a use for some. */
  List<TypeParameterElement> holderVariables(TypeElement moved) {
    Tree tree = requireNonNull(index.declaration(moved));
    List<TypeParameterElement> around =
        isStatic(tree) ? List.of() : parametersAround(index.parent(tree));
    if (!around.isEmpty() && generic.putIfAbsent(tree, false) == null) {
      Predicate<TypeMirror> needsThem =
          part ->
              part instanceof TypeVariable variable
                  ? around.contains(variable.asElement())
                  : isInGenericHolder(part);
      generic.put(
          tree,
          Stream.concat(
                      index.subtree(tree).stream().filter(each -> !(each instanceof ClassTree)),
                      closures.captured(tree).stream())
                  .anyMatch(each ->
                      Mirrors.anyPart(
                          each instanceof ClassTree ? index.type(each) : index.findType(each),
                          needsThem))
              || unit.types.directSupertypes(moved.asType()).stream()
                  .anyMatch(parent -> Mirrors.anyPart(parent, needsThem)));
    }
    return generic.getOrDefault(tree, false) ? around : List.of();
  }

  /** Whether this is a local class that has gained type arguments by moving. */
  boolean isInGenericHolder(TypeMirror type) {
    return type.getKind() == TypeKind.DECLARED
        && closures.isMoved(Mirrors.classOf(type))
        && !holderVariables(Mirrors.classOf(type)).isEmpty();
  }

  /** Whether instances of a moved class are created through an instance of its holder. */
  boolean needsHolderInstance(TypeElement moved) {
    return !closures.captured(requireNonNull(index.declaration(moved))).isEmpty()
        || !holderVariables(moved).isEmpty();
  }
}
