package dev.costep.processor.lower;

import static java.util.Objects.requireNonNull;

import dev.costep.processor.model.Code;
import dev.costep.processor.model.Jdk;
import dev.costep.processor.model.Local;
import dev.costep.processor.model.Member;
import dev.costep.processor.model.Spi;
import dev.costep.processor.model.TypeRef;
import dev.costep.processor.read.Accessible;
import dev.costep.processor.read.Members;
import dev.costep.processor.read.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * Reaches what the generated class has no right to name, through constant method handles. Each has
 * a static method, its bridge, that gives it a signature. All are linked on the first use of any.
 */
final class Handles {
  /** The method of the interface that an adapter takes. */
  static final String ADAPTED_METHOD = "call";

  private static final TypeRef.Named INVOKE_HANDLE =
      TypeRef.named("java.lang.invoke", "MethodHandle");

  private final Unit unit;
  private final List<Member> members = new ArrayList<>();
  private final List<Member> constants = new ArrayList<>();
  private final Map<List<Object>, Bridge> bridges = new HashMap<>();
  private final Set<Code> linkedAlone = new HashSet<>();

  /** A parameter or result whose declared type depends on the use is an {@code Object}. */
  record Bridge(String name, List<TypeRef> parameters, TypeRef result) {
    Code call(Body body, List<Operand> arguments, TypeMirror type) {
      return body.values.restore(invoke(arguments, null), result, type);
    }

    /** The call that stands in for a use of {@code member}. */
    Code invoke(Body body, Selection member, List<Operand> arguments, @Nullable Code last) {
      return Code.of(
          "##",
          member.discarded() == null ? Code.empty() : member.through(body.unit.steps),
          invoke(arguments, last));
    }

    Code invoke(List<Operand> arguments, @Nullable Code last) {
      List<Code> all = new ArrayList<>();
      for (Operand argument : arguments) {
        TypeRef type = parameters.get(all.size());
        boolean fits =
            !argument.loose() || type.equals(Jdk.OBJECT) || type instanceof TypeRef.Primitive;
        all.add(fits ? argument.code() : Values.force(argument.code(), type));
      }
      if (last != null) {
        all.add(last);
      }
      return Code.of("#(#)", name, Code.list(all));
    }
  }

  Handles(Unit unit) {
    this.unit = unit;
  }

  /** The bridges, and the class that holds their handles. */
  List<Member> members() {
    if (constants.isEmpty()) {
      return List.copyOf(members);
    }
    Code access =
        Code.of(
            "new #(#.lookup())", Spi.ACCESS, TypeRef.named("java.lang.invoke", "MethodHandles"));
    List<Member> fields =
        new ArrayList<>(List.of(Member.Field.constant(new Local(Spi.ACCESS, "ACCESS$"), access)));
    fields.addAll(constants);
    return Stream.concat(
            members.stream(),
            Stream.of(new Member.Type("Handles$", List.of(), Jdk.OBJECT, List.of(), fields)))
        .toList();
  }

  /** A new constant beside the handles. */
  Code constant(TypeRef type, String name, Code value) {
    return constant(type, name, value, false);
  }

  /**
   * The compiler writes no class for a local one in dead code, so what needs such a class has a
   * holder to itself, and is linked only if it is reached.
   */
  Code constant(TypeRef type, String name, Code value, boolean mayBeMissing) {
    Local field = new Local(type, name);
    Member constant = Member.Field.constant(field, value);
    if (!mayBeMissing && value.leaves().stream().noneMatch(linkedAlone::contains)) {
      constants.add(constant);
      return Code.of("Handles$.#", field);
    }
    linkedAlone.add(field);
    String holder = "Alone$" + linkedAlone.size();
    constants.add(new Member.Type(holder, List.of(), Jdk.OBJECT, List.of(), List.of(constant)));
    return Code.of("Handles$.#.#", holder, field);
  }

  Bridge getter(Body body, Selection field) {
    return member(
        body, field, "get", List.of(), field.member().asType(), List.of(field.member().asType()));
  }

  /** Its bridge returns the value, as an assignment does. */
  Bridge setter(Body body, Selection field) {
    TypeMirror type = field.member().asType();
    return member(body, field, "set", List.of(type), type, List.of(type));
  }

  Bridge method(Body body, Selection call) {
    ExecutableElement method = (ExecutableElement) call.member();
    List<TypeMirror> signature = new ArrayList<>(List.of(method.getReturnType()));
    signature.addAll(Mirrors.parameterTypes(method));
    boolean isSuper = Reach.isThroughSuper(call.tree()) && !Mirrors.isStatic(method);
    return member(
        body,
        call,
        isSuper ? "callSuper" : "call",
        Mirrors.parameterTypes(method),
        method.getReturnType(),
        signature);
  }

  private Bridge member(
      Body body,
      Selection use,
      String kind,
      List<TypeMirror> parameters,
      TypeMirror result,
      List<TypeMirror> signature) {
    Element member = use.member();
    TypeElement owner = Mirrors.ownerOf(member);
    TypeMirror caller = owner.asType();
    TypeMirror holder = caller;
    if (kind.equals("callSuper")) {
      caller =
          body.closures
              .enclosing
              .classOfKeyword(requireNonNull(Reach.qualifier(use.tree())))
              .asType();
      holder = use.site();
    } else if (!Names.packageOf(owner).equals(Names.packageOf(unit.owner))) {
      boolean isProtected = member.getModifiers().contains(Modifier.PROTECTED);
      caller =
          (isProtected ? requireNonNull(body.reach.subclassFor(use.tree(), member)) : unit.owner)
              .asType();
      holder = isProtected ? caller : Members.isExposed(owner) ? holder : use.site();
    }
    List<Code> lookup =
        new ArrayList<>(
            List.of(
                unit.classes.literal(body, caller),
                unit.classes.literal(body, holder),
                Code.of("\"#\"", use.name())));
    signature.forEach(type -> lookup.add(unit.classes.literal(body, type)));
    List<TypeRef> all = new ArrayList<>(Mirrors.isStatic(member) ? List.of() : List.of(Jdk.OBJECT));
    parameters.forEach(type -> all.add(bridgeType(body, type)));
    Code handle =
        Code.of("ACCESS$.##(#)", kind, Mirrors.isStatic(member) ? "Static" : "", Code.list(lookup));
    return bridge(
        List.of(kind, member, unit.types.erasure(caller)),
        use.name() + "$" + kind,
        handle,
        all,
        bridgeType(body, result),
        kind.equals("set"));
  }

  /** Its bridge takes the enclosing instance first, if the class has one. */
  Bridge constructor(Body body, ExecutableElement constructor) {
    TypeElement owner = Mirrors.ownerOf(constructor);
    List<TypeMirror> parameters =
        new ArrayList<>(
            Mirrors.isInner(owner) ? List.of(Mirrors.ownerOf(owner).asType()) : List.of());
    parameters.addAll(Mirrors.parameterTypes(constructor));
    TypeElement caller =
        Names.packageOf(owner).equals(Names.packageOf(unit.owner)) ? owner : unit.owner;
    List<Code> lookup =
        Stream.concat(Stream.of(caller.asType(), owner.asType()), parameters.stream())
            .map(type -> unit.classes.literal(body, type))
            .toList();
    return bridge(
        List.of(constructor),
        owner.getSimpleName() + "$new",
        Code.of("ACCESS$.create(#)", Code.list(lookup)),
        parameters.stream().map(type -> bridgeType(body, type)).toList(),
        bridgeType(body, owner.asType()),
        false);
  }

  /** Calls an entry in another package whose signature has a class that only that one can name. */
  Bridge entry(Body body, ExecutableElement method, String name) {
    TypeElement owner = Mirrors.ownerOf(method);
    Accessible there = new Accessible(unit.elements, unit.types, Names.packageOf(owner));
    List<TypeMirror> parameters =
        new ArrayList<>(Mirrors.isStatic(method) ? List.of() : List.of(owner.asType()));
    parameters.addAll(Mirrors.parameterTypes(method));
    List<TypeRef> types = new ArrayList<>(List.of(Spi.CARRIER));
    parameters.forEach(
        type -> types.add(Mirrors.isPrimitive(type) ? body.view.of(type) : Jdk.OBJECT));
    Code classes =
        Code.list(
            parameters.stream()
                .map(type -> unit.classes.literal(body, there.nearest(unit.types.erasure(type))))
                .toList());
    Code handle =
        Code.of(
            "ACCESS$.callStatic(#.class, #.class, \"#\", #.class, #.class, #)",
            unit.steps,
            unit.stepsOf(owner),
            name,
            Jdk.OBJECT,
            Spi.CARRIER,
            classes);
    return bridge(List.of(name, method), name + "$entry", handle, types, Jdk.OBJECT, false);
  }

  /** Gives the enclosing instance of an inner class. */
  Bridge outer(Body body, TypeElement inner) {
    return bridge(
        List.of("outer", inner),
        inner.getSimpleName() + "$outer",
        Code.of("ACCESS$.outer(#)", unit.classes.literal(body, inner.asType())),
        List.of(Jdk.OBJECT),
        bridgeType(body, Mirrors.ownerOf(inner).asType()),
        false);
  }

  /** Implements an interface that cannot be named. Its bridge takes a lambda of the same shape. */
  Bridge adapter(Body body, Descriptor descriptor) {
    TypeMirror type = descriptor.type();
    ExecutableType erased = descriptor.erased();
    TypeElement element = Mirrors.classOf(type);
    Bridge known = bridges.get(List.of("adapt", element));
    if (known != null) {
      return known;
    }
    TypeRef.Named shape = unit.steps.member(unit.names.fresh(element.getSimpleName() + "$Shape"));
    List<Local> parameters =
        numbered(erased.getParameterTypes().stream().map(body.view::erased).toList());
    Member.Method call =
        new Member.Method(
            Set.of(Modifier.PUBLIC, Modifier.ABSTRACT),
            List.of(),
            body.view.erased(erased.getReturnType()),
            ADAPTED_METHOD,
            parameters,
            List.of(Jdk.THROWABLE),
            Code.empty());
    members.add(new Member.Type(shape.name(), List.of(), null, List.of(), List.of(call)));
    Code handle =
        Code.of(
            "ACCESS$.adapt(#, \"#\", #.class)",
            unit.classes.literal(body, type),
            descriptor.method().getSimpleName(),
            shape);
    return bridge(
        List.of("adapt", element),
        element.getSimpleName() + "$adapt",
        handle,
        List.of(shape),
        Jdk.OBJECT,
        false);
  }

  private TypeRef bridgeType(Body body, TypeMirror declared) {
    boolean isFixed =
        !body.view.isHidden(declared)
            && !Mirrors.anyPart(declared, part -> part.getKind() == TypeKind.TYPEVAR);
    return isFixed ? body.view.of(declared) : Jdk.OBJECT;
  }

  private Bridge bridge(
      List<Object> key,
      String wanted,
      Code lookup,
      List<TypeRef> types,
      TypeRef result,
      boolean returnsLast) {
    return bridges.computeIfAbsent(
        key,
        unused -> {
          String name = unit.names.fresh(wanted);
          List<Local> parameters = numbered(types);
          List<Code> arguments =
              parameters.stream()
                  .map(each -> isErased(each.type()) ? each : Code.of("(#) #", Jdk.OBJECT, each))
                  .toList();
          Code call =
              Code.of(
                  "#.invokeExact(#)", constant(INVOKE_HANDLE, name, lookup), Code.list(arguments));
          Code statement;
          if (returnsLast || result.equals(Jdk.VOID)) {
            statement =
                Code.of(
                    "#;#",
                    call,
                    returnsLast
                        ? Code.of("\n  return #;", parameters.get(parameters.size() - 1))
                        : Code.empty());
          } else {
            statement =
                Code.of(
                    "return (#) ##;",
                    result,
                    isErased(result) ? Code.empty() : Code.of("(#) ", Jdk.OBJECT),
                    call);
          }
          add(
              name,
              result,
              parameters,
              Statements.unchecked(statement, new Local(Jdk.THROWABLE, "thrown$")));
          return new Bridge(name, types, result);
        });
  }

  private static boolean isErased(TypeRef type) {
    return type instanceof TypeRef.Primitive || type.equals(Jdk.OBJECT);
  }

  static List<Local> numbered(List<TypeRef> types) {
    List<Local> locals = new ArrayList<>();
    for (TypeRef type : types) {
      locals.add(new Local(type, "arg$" + locals.size()));
    }
    return locals;
  }

  void add(Member member) {
    members.add(member);
  }

  void add(String name, TypeRef result, List<Local> parameters, Code code) {
    members.add(
        Member.Method.function(
            Set.of(Modifier.PRIVATE), List.of(), result, name, parameters, code));
  }
}
