package dev.costep.processor.lower;

import dev.costep.processor.model.Code;
import dev.costep.processor.model.Jdk;
import dev.costep.processor.model.Local;
import dev.costep.processor.model.Member;
import dev.costep.processor.model.TypeRef;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which method of {@code Invoker} carries the arguments of a suspending method. References go in
 * its object slots and primitives, as bits, in its long slots, so that only the longest lists box.
 */
final class Shape {
  /** The object and long slots of each method that has slots, from the narrowest. */
  private enum Slots {
    NONE(0, 0),
    ONE(1, 0),
    FEW(2, 1),
    MANY(4, 4);

    final int objects;
    final int longs;

    Slots(int objects, int longs) {
      this.objects = objects;
      this.longs = longs;
    }
  }

  static final Local SELF = new Local(Jdk.OBJECT, "self$");

  private static final TypeRef DOUBLE = TypeRef.named("java.lang", "Double");
  private static final TypeRef FLOAT = TypeRef.named("java.lang", "Float");

  private final List<TypeRef> types;
  private final Local carrier;
  private final @Nullable Slots slots;

  Shape(List<TypeRef> types, Local carrier) {
    this.types = types;
    this.carrier = carrier;
    slots = narrowest(countPrimitives(types.size()));
  }

  private @Nullable Slots narrowest(int primitives) {
    for (Slots each : Slots.values()) {
      if (primitives <= each.longs && types.size() - primitives <= each.objects) {
        return each;
      }
    }
    return null;
  }

  private int countPrimitives(int before) {
    int count = 0;
    for (TypeRef type : types.subList(0, before)) {
      count += type instanceof TypeRef.Primitive ? 1 : 0;
    }
    return count;
  }

  /** The same for all parameter lists that share a method. */
  String key() {
    return String.valueOf(slots);
  }

  Member method(Code code) {
    return method(name(), code);
  }

  Member method(String name, Code code) {
    List<Local> parameters = new ArrayList<>(List.of(carrier, SELF));
    parameters.addAll(slots());
    return Member.Method.override(Jdk.OBJECT, name, parameters, code);
  }

  /** The call of {@code invoker} with these arguments. */
  Code call(Code invoker, Code self, List<? extends Code> arguments) {
    List<Code> packed = new ArrayList<>();
    for (Local slot : slots()) {
      packed.add(slot.type().zero());
    }
    if (slots == null) {
      packed.set(0, Code.of("new #[] {#}", Jdk.OBJECT, Code.list(arguments)));
    } else {
      for (int i = 0; i < types.size(); i++) {
        packed.set(slotOf(i, slots), toBits(arguments.get(i), keyword(i)));
      }
    }
    packed.addAll(0, List.of(carrier, self));
    return Code.of("#.#(#)", invoker, name(), Code.list(packed));
  }

  /** An argument inside the method: a primitive with its own type, a reference as an object. */
  Code unpack(int index) {
    if (slots != null) {
      return fromBits(slots().get(slotOf(index, slots)), keyword(index));
    }
    Code element = Code.of("#[#]", slots().get(0), index);
    return keyword(index).isEmpty() ? element : Code.of("((#) #)", types.get(index), element);
  }

  private String name() {
    return slots == null ? "invokeBoxed" : "invoke";
  }

  private List<Local> slots() {
    if (slots == null) {
      return Handles.numbered(List.of(new TypeRef.Array(Jdk.OBJECT)));
    }
    List<TypeRef> kinds = new ArrayList<>(Collections.nCopies(slots.objects, Jdk.OBJECT));
    kinds.addAll(Collections.nCopies(slots.longs, Jdk.LONG));
    return Handles.numbered(kinds);
  }

  private int slotOf(int index, Slots in) {
    return keyword(index).isEmpty()
        ? index - countPrimitives(index)
        : in.objects + countPrimitives(index);
  }

  private String keyword(int index) {
    return types.get(index) instanceof TypeRef.Primitive primitive ? primitive.keyword() : "";
  }

  private static Code toBits(Code value, String keyword) {
    return switch (keyword) {
      case "boolean" -> Code.of("# ? 1 : 0", value);
      case "double" -> Code.of("#.doubleToRawLongBits(#)", DOUBLE, value);
      case "float" -> Code.of("#.floatToRawIntBits(#)", FLOAT, value);
      default -> value;
    };
  }

  private static Code fromBits(Code slot, String keyword) {
    return switch (keyword) {
      case "", "long" -> slot;
      case "boolean" -> Code.of("(# != 0)", slot);
      case "double" -> Code.of("#.longBitsToDouble(#)", DOUBLE, slot);
      case "float" -> Code.of("#.intBitsToFloat((int) #)", FLOAT, slot);
      default -> Code.of("((#) #)", keyword, slot);
    };
  }
}
