package dev.costep.processor.conformance.random;

import java.util.List;

/** The forms of statement. Every loop counts its turns, so every program ends. */
final class Statements {
  /** Statements whose variables stay in scope. */
  static final List<String> DECLARATIONS =
      Forms.of(
          """
          6x `type T` @a = `T`;`mut a T`
          3x `type T` @a = `T`;`let a T`
          2x final `type T` @a = `T`;`let a T`
          2x var @a = `P`;`mut a P`
          2x var @a = `R`;`let a R`
          `type T` @a = `T`, `let a T`@b = `T`;`mut b T`
          `type T` @a; if (`boolean`) { `body` @a = `T`; } else { @a = `T`; `body` }`let a T`
          final `type T` @a; `statement` @a = `T`;`let a T`
          `type T` @a; try { @a = `T`; } catch (RuntimeException @b) { @a = `T`; }`mut a T`
          `type T` @a; while (true) { @a = `T`; break; }`mut a T`
          2x `type T` @a = switch (`int` & 1) { `yields T``try`case 0 -> `T`;
          | default -> { `body` try { `exit` } finally { `body` } } };`mut a T`
          int @a; if (`boolean` && (@a = `int`) > 0) { see(@a); }
          int @a[] = {`int`, `S`}, @b = `int`;`mut a int[]``let b int`
          final int @a = 2; byte @b = @a; switch (`int`) { case @a: `statement` }`mut b byte`
          long @a = `S`; double @b = `M`; Object @c = `P`;`mut a long``mut b double``mut c Object`
          if (!(`Object` instanceof Comparable<?> @p)) { `exit` } `statement` see(@p);
          var @a = `List<? extends Number>`.iterator(); `statement` see(@a.next().intValue());
          var @a = `boolean` ? `Integer` : `String`; `statement` see(@a);
          var @a = new Object() { int n = 1; int next() { return n++; } };
          | @a.n += `int`; `statement` see(@a.next());
          class @p { `type T` get() throws Exception { `class``plain T``exit` } }
          | @p @a = new @p(); `statement` see(@a.get()); see(new @p().get());
          record @p<Y>(int x, Y y) {} var @a = new @p<>(`int`, `R`); `statement` see(@a.y());
          class @p extends Box { @p(int n) { super(n); }
          | `type T` get() throws Exception { `class``plain T``exit` } }
          | var @a = new @p(`int`); `statement` see(@a.get()); see(@a.small);
          Callable<`type R`> @a = () -> (`plain R``R`); `statement` see(@a.call());
          `waits`SuspendConsumer<`type R`, Exception> @a = @b -> { `lambda void``let b R``body` };
          | @a.accept(`R`); `statement` @a.accept(`R`);
          List<IntSupplier> @a = new ArrayList<>();
          | for (int @b : `int[]`) { int @c = `int`; @a.add(() -> @b + @c); `statement` }
          | @a.forEach(@b -> see(@b.getAsInt()));
          """);

  /** Statements that hold no other. */
  static final List<String> SIMPLE =
      Forms.of(
          """
          6x see(`T`);
          4x see(`variable`);
          3x `waits`pause();
          `waits`later(`T`);
          4x `place T` = `T`;
          2x `place N` `+= -= *= /=` `M`;
          `place I` `|= <<= >>>= %=` `I`;
          `place M``++ --`;
          `place String` += `P`;
          new Box(`int`);
          io(`int` == 1);
          assert `boolean` || `boolean`;
          assert `int` != 2 : `P`;
          ;
          """);

  /** Statements that can complete normally, as the compiler sees it. */
  static final List<String> COMPOUND =
      Forms.of(
          """
          2x if (`boolean`) { `body` }
          2x if (`boolean`) { `body` } else { `body` }
          if (`Boolean`) `simple` else if (`boolean`) `simple` else { `body` }
          8x if (`boolean`) { `exit` }
          if (`boolean`) { `body` } else { `exit` }
          if (`Object` instanceof String @p && @p.length() > `int`) { `let p String``body` }
          { `body` }
          @l: { `label l``body` }
          @l: if (`boolean`) { `label l``body` }
          2x @l: for (int @a = 0; @a < 2; @a++) { `loop l``body` see(@a); }
          @l: for (int @a = `int` & 1, @b = `int`; @a < 3 && `boolean`; @a++, @b += `int`)
          | { `loop l``mut b int``body` }
          { int @a = 0; @l: while (@a++ < 3 && `boolean`) { `loop l``body` } }
          { int @a = 0; @l: while (true) { if (@a++ > 1) break; `loop l``body` } }
          { int @a = 0; @l: for (see(`T`); ; see(`U`)) { if (++@a > 2) break @l; `loop l``body` } }
          2x { int @a = 0; @l: do { `loop l``body` } while (`boolean` && ++@a < 3); }
          @l: do { `loop l``body` } while (false);
          @l: for (int @a : `int[]`) { `loop l``mut a int``body` }
          @l: for (long @a : `List<Integer>`) { `loop l``let a long``body` }
          @l: for (var @a : `List<? extends Number>`) { `loop l``body` see(@a); }
          @l: for (var @a : `List<Box>`) { `loop l``let a Box``body` }
          for (Box @a : `Box[]`) @a.value += `S`;
          if (`Object` instanceof Box @p) { `mut p Box``body` }
          for (final String @a : `String[]`) `simple`
          switch (`S`) { `switch`case 1: `statement` case 2: case 3: `statement` break;
          | default: `statement` case 97: `statement` }
          switch (`int` & 3) { `switch`case 0: int @a = `int`; see(@a); case 1: @a = `int`;
          | `statement` see(@a); break; case 2: { `exit` } }
          switch (`String`) { `switch`case "Aa": `statement` case "BB": { `exit` }
          | case "a": `statement` }
          switch (`Mode`) { `switch`case ON -> { `body` } case OFF -> see(`T`); }
          @l: switch (`int` % 3) { `label l`case 0, 1 -> { `body` } case -1 -> { `exit` }
          | default -> { `body` } }
          3x try { `body` } catch (RuntimeException @a) { see(@a); `body` }
          3x try { `body` } finally { `body` }
          2x try { `body` } catch (IllegalStateException | ArithmeticException @a)
          | { `body` see(@a); } catch (Throwable @a) { `body` } finally { `body` }
          try { io(`boolean`); `body` } catch (IOException @a) { `body` see(@a); }
          try { `body` } catch (final Exception @a) { `body` throw @a; }
          try { `body` `exit` } catch (Exception | AssertionError @a) { see(@a); }
          try (Resource @a = new Resource(`int`)) { `body` }
          try (var @a = new Resource(`int`); Resource @b = `boolean` ? null : new Resource(`int`))
          | { `body` } catch (Exception @c) { see(@c); `body` } finally { `body` }
          { Resource @a = new Resource(`int`); try (@a) { `body` } }
          synchronized (`Box`) { `locked``body` }
          new: switch (`Object`) { `switch`case null -> { `body` }
          | case String @p when (`locked``final`@p.length() > `leaf int`)
          | -> { `let p String``body` }
          | case Pair(int @p, var _) -> { `mut p int``body` } default -> { `body` } }
          new: switch (`Object`) { `switch`case Integer @p: { `let p Integer``body` } break;
          | case Mode _: `statement` default: `statement` }
          new: for (var _ : `int[]`) { try (var _ = new Resource(`int`)) { var _ = `T`; } }
          """);

  /** Statements that cannot complete normally. */
  static final List<String> EXITS =
      Forms.of(
          """
          8x `jump`
          4x { `body` `jump` }
          throw new IllegalArgumentException(`String`);
          throw (`boolean` ? new IOException(`String`) : new Exception());
          if (`boolean`) { `exit` } else { `exit` }
          2x try { `body` `exit` } finally { `body` }
          try { `body` } finally { `exit` }
          try { `exit` } finally { `exit` }
          try { `exit` } catch (RuntimeException @a) { see(@a); `exit` }
          try (Resource @a = new Resource(`int`)) { `exit` }
          for (int @a = 0; ; @a++) { `endless`if (@a > 1) { `exit` } `body` }
          switch (`int` & 1) { `endless`case 0: `statement` default: { `exit` } }
          synchronized (NUMBERS) { `locked``exit` }
          """);

  private Statements() {}
}
