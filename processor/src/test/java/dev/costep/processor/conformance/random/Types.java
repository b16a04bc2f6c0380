package dev.costep.processor.conformance.random;

import static java.util.Map.entry;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The types of random programs, and the smallest expressions of each. */
final class Types {
  static final List<String> INTEGRAL = List.of("int", "int", "long", "byte", "short", "char");
  static final List<String> NUMERIC = join(INTEGRAL, List.of("float", "double"));
  static final List<String> PRIMITIVE = join(NUMERIC, List.of("boolean"));
  static final List<String> REFERENCE =
      List.of(
          "String",
          "String",
          "Object",
          "Integer",
          "Long",
          "Character",
          "Boolean",
          "Double",
          "int[]",
          "byte[][]",
          "String[]",
          "List<Integer>",
          "List<? extends Number>",
          "List<Box>",
          "Cell<? extends Box>",
          "Cell<Mode>",
          "Box[]",
          "Rule",
          "Box",
          "Mode",
          "Pair",
          "V");
  static final List<String> ANY = join(join(PRIMITIVE, PRIMITIVE), REFERENCE);

  /** The letters that stand for one type, picked at random, throughout a template. */
  static final Map<String, List<String>> LETTERS =
      Map.of(
          "T", ANY,
          "U", ANY,
          "P", PRIMITIVE,
          "R", REFERENCE,
          "I", INTEGRAL,
          "N", NUMERIC,
          "M", join(NUMERIC, List.of("Integer", "Long", "Character", "Double")),
          "S", List.of("int", "byte", "short", "char", "Integer", "Character"));

  static final Map<String, List<String>> LEAVES =
      Map.ofEntries(
          entry("boolean", List.of("true", "false", "(count < 3)")),
          entry("byte", List.of("((byte) 3)", "((byte) -128)", "Byte.MAX_VALUE")),
          entry("short", List.of("((short) 2)", "((short) -1)", "Short.MAX_VALUE")),
          entry("char", List.of("'a'", "'\\1'", "'\\''", "'\\u00e9'")),
          entry("int", List.of("0", "1", "2", "3", "(-7)", "0x7fff_ffff", "LIMIT", "count")),
          entry("long", List.of("1L", "(-3L)", "(1L << 40)", "Long.MIN_VALUE")),
          entry("float", List.of("1.5f", "0.1f", "(-0f)", "16777217f")),
          entry("double", List.of("2.5", "0.1", "1e18", "Double.NaN")),
          entry("String", List.of("\"a\"", "\"b\"", "\"Aa\"", "\"BB\"", "\"$L\\n\"", "text")),
          entry("Object", List.of("((Object) \"a\")", "((Object) 2)", "((Object) Mode.ON)")),
          entry("Integer", List.of("((Integer) 1)", "Integer.valueOf(2000)")),
          entry("Long", List.of("((Long) 5L)")),
          entry("Character", List.of("((Character) 'b')")),
          entry("Boolean", List.of("Boolean.TRUE", "Boolean.FALSE")),
          entry("Double", List.of("((Double) 0.5)")),
          entry("int[]", List.of("cells", "(new int[] {4, 5, 6})")),
          entry("byte[][]", List.of("(new byte[2][2])")),
          entry("String[]", List.of("(new String[] {\"x\", \"y\"})")),
          entry("List<Integer>", List.of("List.of(1, 2)")),
          entry("List<? extends Number>", List.of("NUMBERS")),
          entry("Box", List.of("new Box(1)")),
          entry("List<Box>", List.of("List.of(new Box(2), new Box(3))")),
          entry("Cell<? extends Box>", List.of("((Cell<? extends Box>) new Cell<>(new Box(4)))")),
          entry("Cell<Mode>", List.of("new Cell<Mode>(Mode.ON)")),
          entry("Box[]", List.of("(new Box[] {new Box(5), new Box(6)})")),
          entry("Rule", List.of("((Rule) Math::negateExact)")),
          entry("Mode", List.of("Mode.ON", "Mode.OFF", "Mode.AUTO")),
          entry("Pair", List.of("new Pair(1, \"r\")")),
          entry("V", List.of("bounded")));

  /** Fields and elements that can be assigned. */
  static final Map<String, List<String>> PLACES =
      Map.of(
          "int",
          List.of(
              "count",
              "`int[]`[`int` & 1]",
              "`int[]`[`S` & 3]",
              "`Box`.value",
              "`Box`.made",
              "this.inherited",
              "super.inherited"),
          "long",
          List.of("this.total", "ownTotal"),
          "byte",
          List.of("`byte[][]`[`int` & 1][`int` & 1]", "`Box`.small"),
          "Integer",
          List.of("`Box`.boxed"),
          "String",
          List.of("text", "`String[]`[`int` & 1]", "`Box`.label"),
          "Box",
          List.of("`Box[]`[`int` & 1]"),
          "Mode",
          List.of("`Cell<Mode>`.content"),
          "Object",
          List.of("((Object[]) `String[]`)[`int` & 1]"));

  private Types() {}

  static List<String> join(List<String> first, List<String> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
