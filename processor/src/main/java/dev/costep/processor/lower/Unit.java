package dev.costep.processor.lower;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import dev.costep.processor.model.Code;
import dev.costep.processor.model.Local;
import dev.costep.processor.model.Member;
import dev.costep.processor.model.Namer;
import dev.costep.processor.model.Origin;
import dev.costep.processor.model.Spi;
import dev.costep.processor.model.TypeRef;
import dev.costep.processor.read.Accessible;
import dev.costep.processor.read.Names;
import dev.costep.processor.read.TypedClass;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** One of the user's classes, and the generated class that grows as its methods are lowered. */
final class Unit {
  final Trees trees;
  final Elements elements;
  final Types types;
  final Mirrors mirrors;
  final Accessible accessible;
  final SourceText source;
  final TypeElement owner;
  final Tree tree;
  final TypeRef.Named steps;

  /** Whether it could be noticed if a static method ran before the class was initialized. */
  final boolean hasStaticState;

  /** For the members of the generated class. */
  final Namer names = Namer.ignoringCase();

  final List<Member> members = new ArrayList<>();
  final Handles handles = new Handles(this);
  final ClassObjects classes = new ClassObjects(this, handles);
  final Dispatch dispatch = new Dispatch(this);
  final EntryNames entries = new EntryNames(this);
  final Local sourceMap = new Local(Spi.SOURCE_MAP, names.fresh("SOURCE$"));

  private final TreePath path;
  private final Set<String> shadowed = new TreeSet<>();

  /** The first names of qualified names: a variable that had one would obscure the type. */
  private final Set<String> qualifiers = new HashSet<>();

  private final Map<String, Local> constants = new HashMap<>();
  private final Map<TypeElement, TypeRef.Named> topLevels = new HashMap<>();
  private int lambdas;

  /** How many have been built. */
  int machines;

  Unit(TypedClass typed, Mirrors mirrors) {
    trees = typed.trees();
    elements = typed.elements();
    types = typed.types();
    owner = typed.element();
    path = typed.path();
    tree = path.getLeaf();
    this.mirrors = mirrors;
    accessible = new Accessible(elements, types, Names.packageOf(owner));
    source = new SourceText(typed);
    steps = stepsOf(owner);

    hasStaticState = findStaticState();
    Stream.of(
            Spi.ACCESS,
            Spi.BINDING,
            Spi.CARRIER,
            Spi.COROUTINES,
            Spi.GENERATOR,
            Spi.OPERATORS,
            Spi.OVERRIDES,
            Spi.RESOURCE)
        .forEach(type -> topLevel(type.packageName(), type.name()));
  }

  TypeRef.Named topLevel(TypeElement type) {
    TypeRef.Named known = topLevels.get(type);
    if (known == null) {
      known = topLevel(Names.packageOf(type), type.getSimpleName().toString());
      topLevels.put(type, known);
    }
    return known;
  }

  TypeRef.Named topLevel(String packageName, String name) {
    qualifiers.add(name);
    int dot = packageName.indexOf('.');
    qualifiers.add(dot < 0 ? packageName : packageName.substring(0, dot));
    return TypeRef.named(packageName, name);
  }

  private boolean findStaticState() {
    for (Tree member : ((ClassTree) tree).getMembers()) {
      if (member instanceof BlockTree block ? block.isStatic() : isComputedStatic(member)) {
        return true;
      }
    }
    return owner.getKind() == ElementKind.CLASS
        && !types.isSameType(owner.getSuperclass(), mirrors.object);
  }

  private boolean isComputedStatic(Tree member) {
    return member instanceof VariableTree field
        && field.getInitializer() != null
        && trees.getElement(new TreePath(path, field)) instanceof VariableElement variable
        && Mirrors.isStatic(variable)
        && variable.getConstantValue() == null;
  }

  /** What the binary name of {@code inner} adds to that of {@code outer}. */
  String binarySuffix(TypeElement outer, TypeElement inner) {
    return elements
        .getBinaryName(inner)
        .toString()
        .substring(elements.getBinaryName(outer).length());
  }

  /** The class that holds the entries of {@code type}. */
  TypeRef.Named stepsOf(TypeElement type) {
    return topLevel(Names.packageOf(type), Names.steps(type));
  }

  Code nonNull(Code value) {
    return Code.of("#.requireNonNull(#)", topLevel("java.util", "Objects"), value);
  }

  /** Whether a variable of this name could get in the way of generated code. */
  boolean obscures(String name) {
    return qualifiers.contains(name) || name.endsWith("$");
  }

  /** Notes a simple name that means something else somewhere in the generated class. */
  void shadow(String name) {
    shadowed.add(name);
  }

  /** Notes the member classes that a generated class inherits from {@code type}. */
  void shadowMembersOf(TypeElement type) {
    ElementFilter.typesIn(elements.getAllMembers(type))
        .forEach(member -> shadow(member.getSimpleName().toString()));
  }

  Set<String> shadowed() {
    return shadowed;
  }

  /** The constant of this name, which is declared on first use. */
  Local constant(TypeRef type, String name, Code value) {
    return constants.computeIfAbsent(
        name,
        unused -> {
          Local constant = new Local(type, names.fresh(name));
          members.add(Member.Field.constant(constant, value));
          return constant;
        });
  }

  /** What a stack trace calls the next lambda in {@code around}. */
  Origin lambdaIn(Origin around) {
    String method = around.method().replace("<init>", "new");
    if (method.startsWith("lambda$")) {
      method = method.replaceFirst("^lambda\\$(.*)\\$\\d+$", "$1");
    }
    return new Origin(around.classSuffix(), "lambda$" + method + "$" + lambdas++);
  }
}
