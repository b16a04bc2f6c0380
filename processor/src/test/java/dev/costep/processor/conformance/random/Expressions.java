package dev.costep.processor.conformance.random;

import static java.util.Map.entry;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The forms of expression. In each, {@code T} is the type that is wanted. */
final class Expressions {
  private static final List<String> ANY =
      Forms.of(
          """
          3x (`boolean` ? `T` : `T`)
          2x (`place T` = `T`)
          (switch (`int` & 3) { case 0, 2 -> `T`; case 1 -> { `yields T``body` `exit` }
          | default -> `T`; })
          (switch (`Mode`) { `yields T`case ON: `statement` case OFF: yield (`T`);
          | default: { `exit` } })
          (switch (`String`) { case "Aa" -> `T`; case "BB" -> throw new Error(`String`);
          | default -> `T`; })
          ((`type T`) (Object) `T`)
          new: (switch (`Object`) { case Integer @p when (`locked``final`note(@p) > `leaf int`) -> `T`;
          | case Pair(int @p, String @q) -> { `let p int``let q String``yields T``exit` }
          | case String _, Mode _ -> `T`; case null, default -> `T`; })
          """);

  private static final List<String> PRIMITIVE =
      Forms.of(
          """
          12x `waits`w(`T`)
          ((`type T`) note(`T`))
          `waits`((`type T`) later(`T`))
          """);

  private static final List<String> REFERENCE =
      Forms.of(
          """
          7x `waits`later(`T`)
          2x `waits`Probe.<`type T`>later(`T`)
          `waits`hidden(`T`)
          2x note(`T`)
          2x second(`U`, `T`)
          ((`type T`) (`int` == 2 ? null : `T`))
          ((Callable<`type T`>) () -> { `plain T``body` `exit` }).call()
          `waits`((SuspendSupplier<`type T`, Exception>) () -> { `lambda T``body` `exit` }).get()
          `waits`((SuspendFunction<`type T`, `type T`, Exception>) Probe::later).apply(`T`)
          """);

  private static final List<String> NUMERIC =
      Forms.of(
          """
          2x ((`type T`) `N`)
          2x ((`type T`) (`M` `+ - *` `N`))
          3x (`place T` `+= -= *=` `M`)
          (`place T``++ --`)
          (`++ --``place T`)
          """);

  private static final Map<String, String> PARTICULAR =
      Map.ofEntries(
          entry(
              "int",
              """
              4x (`S` `+ - * & | ^` `int`)
              (`int` `/ %` `S`)
              (`S` `<< >> >>>` `I`)
              (`- + ~` `S`)
              (`place int` `/= %= &= |= ^= <<= >>= >>>=` `I`)
              (`boolean` ? `Integer` : `int`)
              (`boolean` ? `char` : `short`)
              `int[]`[`int` & 1]
              `int[]`.length
              `String`.length()
              `Box`.value
              `Box`.add(`int`, `long`)
              `Box`.fixed(`int`)
              `Pair`.left()
              `Pair`.left
              `Mode`.ordinal()
              `V`.compareTo(`V`)
              Math.max(`int`, `int`)
              all(`U`, `P`, `R`)
              all((Object[]) `String[]`)
              super.twice(`int`)
              this.twice(`S`)
              this.new Inner(`int`).sum(`int`)
              new Box(`int`) { int get(int @a) throws Exception { `class``plain int``let a int``exit` } }
              |.get(`int`)
              `List<Integer>`.stream().map(@a -> @a + count).reduce(`int`, Integer::sum).intValue()
              2x `Rule`.apply(`S`)
              `Rule`.twice().apply(`int`)
              (`Cell<? extends Box>`.content.small + 0)
              `List<Box>`.stream().skip(`int` & 1).mapToInt(@a -> @a.value + count).sum()
              `waits`recurse(`int` & 3)
              """),
          entry(
              "long",
              """
              2x (`long` `+ - * & ^ / <<` `I`)
              `List<? extends Number>`.get(`int` & 1).longValue()
              `waits`sum(`int`)
              `waits`sum(`S`, `I`, `Long`)
              `waits`((Op) (@a, @b) -> { `lambda long``mut a int``let b String``body` `exit` })
              |.apply(`S`, `String`)
              `waits`((Op) `Box`::measure).apply(`int`, `String`)
              """),
          entry("char", "(`boolean` ? `char` : 98)\n(`String` + \"c\").charAt(`int` & 0)"),
          entry("byte", "`byte[][]`[`int` & 1][`int` & 1]\n(`place byte` `>>>= ^=` `I`)"),
          entry("short", "(`boolean` ? `byte` : `short`)"),
          entry("float", "(`float` `+ * / %` `I`)\n(`boolean` ? `long` : `float`)"),
          entry(
              "double",
              "(`M` `+ - / %` `double`)\n(`boolean` ? `Integer` : `Double`)\n`V`.doubleValue()"),
          entry(
              "boolean",
              """
              5x (`boolean` `&& ||` `boolean`)
              2x (`boolean` `& | ^ == !=` `boolean`)
              4x (`M` `< <= > >= == !=` `N`)
              2x (!`boolean`)
              (`Boolean` `&& ||` `Boolean`)
              (`place boolean` `&= |= ^=` `boolean`)
              (`R` `== !=` null)
              (`Mode` == `Mode`)
              (`Object` instanceof `Box Mode Number String`)
              (`Object` instanceof String @p && `let p String``boolean`)
              (!(`Object` instanceof Integer @p) || `mut p Integer``boolean`)
              Objects.equals(`String`, `Object`)
              new: (`Object` instanceof Pair(var @p, _) && `let p int``boolean`)
              """),
          entry(
              "String",
              """
              3x (`String` + `P`)
              (`P` + clip(`String`) + `M` + `Object`)
              (`N` + `N` + `String`)
              2x (`place String` += `P`)
              (`place String` += clip(`String`))
              (`Object` instanceof String @p ? (`let p String``String`) : `String`)
              String.valueOf(`P`)
              `Box`.label
              new StringBuilder().append(`P`).append(`String`).toString()
              `waits`super.describe(`int`)
              `waits`this.describe(`S`)
              """),
          entry(
              "Object",
              """
              2x ((Object) note(`P`))
              ((Object) `Pair`)
              ((Object) `Box`)
              ((Object) `String`)
              ((Object) (`boolean` ? `M` : `String`))
              """),
          entry("Integer", "((Integer) `int`)\n(`place Integer`++)\n(`place Integer` += `S`)"),
          entry("Long", "Long.valueOf(`long`)\n(--`place Long`)\n(`place Long` <<= `I`)"),
          entry("Character", "((Character) `char`)\n(`place Character`++)"),
          entry("Boolean", "((Boolean) `boolean`)"),
          entry("Double", "((Double) `double`)\n(`place Double` /= `M`)"),
          entry("int[]", "(new int[] {`int`, `S`, `int`})\n(new int[`int` % 3 + 1])"),
          entry(
              "byte[][]",
              """
              (new byte[2 + (`int` & 1)][`int` % 3 + 1])
              (new byte[][] {{`byte`, 1}, {2, `byte`}})
              `byte[][]`.clone()
              """),
          entry("String[]", "(new String[] {`String`, `String`})"),
          entry(
              "List<Integer>",
              "Arrays.asList(`Integer`, `int`)\nnew ArrayList<>(`List<Integer>`).subList(0, 2)"),
          entry(
              "List<? extends Number>",
              "((List<? extends Number>) List.<Number>of(`int`, `double`))"),
          entry(
              "Box",
              """
              2x new Box(`S`)
              new Box(`String`, `long`)
              `Box[]`[`int` & 1]
              `List<Box>`.get(`int` & 1)
              ((Box) `Cell<? extends Box>`.content)
              Collections.max(`List<Box>`, Comparator.comparingInt(@a -> @a.value))
              """),
          entry("Box[]", "(new Box[] {`Box`, `Box`})\n`List<Box>`.toArray(Box[]::new)"),
          entry(
              "List<Box>",
              """
              Arrays.asList(`Box`, `Box`)
              Arrays.asList(`Box[]`)
              `List<Integer>`.stream().limit(`int` & 1 | 2).map(Box::new).toList()
              """),
          entry("Cell<? extends Box>", "((Cell<? extends Box>) new Cell<>(`Box`))"),
          entry("Cell<Mode>", "new Cell<>(`Mode`)"),
          entry(
              "Rule",
              """
              2x ((Rule) @a -> { `plain int``mut a int``exit` })
              ((Rule) `Box`::plus)
              ((Rule) Box::fixed)
              ((Rule) new Rule() { int n; public int apply(int @a) throws Exception {
              | `class``plain int``let a int``statement` return n++ + `int`; } })
              """),
          entry("Mode", "Mode.values()[`int` & 1]\n`Cell<Mode>`.content"),
          entry("Pair", "2x new Pair(`int`, clip(`String`))"));

  private static final Map<String, List<String>> BY_TYPE = new HashMap<>();

  private Expressions() {}

  static List<String> of(String type) {
    return BY_TYPE.computeIfAbsent(type, Expressions::collect);
  }

  private static List<String> collect(String type) {
    List<String> forms = Types.join(ANY, Types.PRIMITIVE.contains(type) ? PRIMITIVE : REFERENCE);
    if (Types.NUMERIC.contains(type)) {
      forms = Types.join(forms, NUMERIC);
    }
    return Types.join(forms, Forms.of(PARTICULAR.getOrDefault(type, "")));
  }
}
