package dev.costep.processor.lower;

import static java.util.Objects.requireNonNull;

import dev.costep.processor.model.Code;
import dev.costep.processor.model.Jdk;
import dev.costep.processor.model.Local;
import dev.costep.processor.model.Member;
import dev.costep.processor.model.Spi;
import dev.costep.processor.model.TypeRef;
import dev.costep.processor.read.Members;
import dev.costep.processor.read.Signatures;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * Writes the class through which other classes' entries reach this class's overrides. The runtime
 * loads it when it first meets such a receiver, and it then registers one instance for each method.
 */
final class Dispatch {
  /** The runtime's {@code Overrides} knows this name. */
  private static final String NAME = "Dispatch$";

  private static final Local CARRIER = new Local(Spi.CARRIER, "carrier$");
  private static final Local METHOD = new Local(Jdk.INT, "method$");

  /** Registrations in one method, which can hold only 64 KB of code. */
  private static final int BATCH = 100;

  private final Unit unit;
  private final List<Code> registrations = new ArrayList<>();
  private final Map<String, Shape> shapes = new LinkedHashMap<>();
  private final Map<String, List<Code>> cases = new HashMap<>();
  private boolean opensEntries;

  Dispatch(Unit unit) {
    this.unit = unit;
  }

  /**
   * Whether the method needs a machine here. The runtime can find any other's entry by its name.
   */
  static boolean needsCase(Body body) {
    return !Members.overriddenBy(body.unit.elements, body.method).isEmpty()
        || !body.method.getSimpleName().contentEquals(body.unit.entries.of(body.method));
  }

  /** Makes the runtime's object for the method. */
  static Code overridesOf(Body body, boolean isRegistered) {
    ClassObjects classes = body.unit.classes;
    List<Code> parts =
        new ArrayList<>(
            List.of(
                classes.literal(body, body.unit.owner.asType()),
                Code.of("\"#\"", body.method.getSimpleName())));
    if (!isRegistered && !body.unit.entries.isOverloaded(body.method)) {
      return Code.of("#.ofOnly(#)", Spi.OVERRIDES, Code.list(parts));
    }
    Mirrors.parameterTypes(body.method).forEach(type -> parts.add(classes.literal(body, type)));
    return Code.of("#.of(#)", Spi.OVERRIDES, Code.list(parts));
  }

  /** Registers the method with {@code overrides}, the field of its entry if it has one. */
  void add(Body body, @Nullable Local overrides) {
    List<TypeMirror> types = Mirrors.parameterTypes(body.method);
    Shape shape = new Shape(types.stream().map(body.view::erased).toList(), CARRIER);
    List<Operand> arguments =
        IntStream.range(0, types.size())
            .mapToObj(
                i -> new Operand(shape.unpack(i), types.get(i), !Mirrors.isPrimitive(types.get(i))))
            .toList();
    List<Code> all =
        new ArrayList<>(
            List.of(CARRIER, Code.of("(#) #", body.view.erased(unit.owner.asType()), Shape.SELF)));
    all.addAll(body.calls.erased(body.method, arguments));
    shapes.putIfAbsent(shape.key(), shape);
    cases
        .computeIfAbsent(shape.key(), unused -> new ArrayList<>())
        .add(
            Code.of(
                "  case #: return #.#(#);",
                registrations.size(),
                unit.steps,
                unit.entries.direct(body.method),
                Code.list(all)));
    registrations.add(
        Code.of(
            "#.register(new #(#));",
            overrides != null ? overrides : overridesOf(body, true),
            NAME,
            registrations.size()));
  }

  /** Notes a method that registers no machine, but may still prove to be an override. */
  void leaveToRuntime() {
    opensEntries = true;
  }

  /** What the generated class needs for all this, which is often nothing. */
  List<Member> members() {
    List<Member> members = new ArrayList<>();
    if (opensEntries) {
      members.add(
          new Member.Initializer(
              Code.of(
                  "#.open(#.class, #.lookup());",
                  Spi.OVERRIDES,
                  Signatures.named(unit.owner),
                  TypeRef.named("java.lang.invoke", "MethodHandles"))));
    }
    if (!registrations.isEmpty()) {
      members.add(type());
    }
    return members;
  }

  private Member type() {
    List<Member> members = new ArrayList<>();
    List<Code> calls = new ArrayList<>();
    for (int from = 0; from < registrations.size(); from += BATCH) {
      Code batch =
          Code.join(
              "\n", registrations.subList(from, Math.min(from + BATCH, registrations.size())));
      members.add(
          Member.Method.function(
              Set.of(Modifier.PRIVATE), List.of(), Jdk.VOID, "register" + from, List.of(), batch));
      calls.add(Code.of("register#();", from));
    }
    members.add(new Member.Initializer(Code.join("\n", calls)));
    shapes.forEach((key, shape) ->
        members.add(
            shape.method(
                Code.of(
                    "switch (#) {\n#\n  default: throw new #();\n}",
                    METHOD,
                    Code.join("\n", requireNonNull(cases.get(key))),
                    TypeRef.named("java.lang", "AbstractMethodError")))));
    return Member.Type.closure(NAME, List.of(), Spi.INVOKER, List.of(), List.of(METHOD), members);
  }
}
