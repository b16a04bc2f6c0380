package dev.costep.processor.model;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Java source in which types, variables and jumps are still symbols, so that later passes can find
 * them and the emitter can decide how to write them.
 */
public sealed interface Code
    permits TypeRef,
        Local,
        Code.Text,
        Code.Sequence,
        Code.Flat,
        Code.Parenthesized,
        Code.Cast,
        Code.Store,
        Code.Jump,
        Code.StepOf,
        Code.Line,
        Code.LineTable {

  /** Source text that is written as it is. */
  record Text(String text) implements Code {}

  /** One piece after another. */
  record Sequence(List<Code> parts) implements Code {}

  /** Pieces that have no parts of their own, and the labels that they jump to. */
  record Flat(List<Code> leaves, List<Label> targets) implements Code {}

  /** An expression in parentheses that the user did not write. */
  record Parenthesized(Code inner) implements Code {}

  /** A cast in parentheses. Going by way of {@code Object} makes any cast of a reference legal. */
  record Cast(Code type, boolean viaObject, Code value) implements Code {}

  /** A variable on the left of {@code =}, which is not read there. */
  record Store(Local variable) implements Code {}

  /**
   * The statements that continue at another step.
   *
   * @param stored a variable that is always assigned just before
   */
  record Jump(Label target, @Nullable Local stored) implements Code {}

  /** The number of a step, as one possible value of an {@link Instruction.Select}. */
  record StepOf(Label target) implements Code {}

  /** Says which of the user's lines the code after it comes from. */
  record Line(Origin origin, int number) implements Code {}

  /** The string constants that map the lines of the finished file to the user's. */
  record LineTable() implements Code {}

  /** No code. */
  static Code empty() {
    return new Text("");
  }

  /** The template with each {@code #} replaced by the next argument: code, or else its text. */
  static Code of(String template, Object... arguments) {
    List<Code> parts = new ArrayList<>(2 * arguments.length + 1);
    int from = 0;
    for (Object argument : arguments) {
      int hole = template.indexOf('#', from);
      if (hole > from) {
        parts.add(new Text(template.substring(from, hole)));
      }
      parts.add(argument instanceof Code code ? code : new Text(argument.toString()));
      from = hole + 1;
    }
    if (from < template.length()) {
      parts.add(new Text(template.substring(from)));
    }
    return new Sequence(parts);
  }

  /** The pieces with {@code separator} between them. */
  static Code join(String separator, Collection<? extends Code> pieces) {
    List<Code> parts = new ArrayList<>();
    for (Code piece : pieces) {
      if (!parts.isEmpty()) {
        parts.add(new Text(separator));
      }
      parts.add(piece);
    }
    return new Sequence(parts);
  }

  /** The pieces with commas between them. */
  static Code list(Collection<? extends Code> pieces) {
    return join(", ", pieces);
  }

  /** {@code <A, B>}, or nothing if there are no pieces. */
  static Code angled(Collection<? extends Code> pieces) {
    return pieces.isEmpty() ? empty() : of("<#>", list(pieces));
  }

  /** The same code as one level of parts, which is quicker to visit again and again. */
  default Code flattened() {
    if (!(this instanceof Sequence)) {
      return this;
    }
    List<Code> leaves = leaves();
    return new Flat(leaves, targetsAmong(leaves));
  }

  /** The labels that this code jumps to. */
  default List<Label> targets() {
    return targetsAmong(leaves());
  }

  private static List<Label> targetsAmong(List<Code> leaves) {
    List<Label> targets = new ArrayList<>();
    for (Code part : leaves) {
      if (part instanceof Jump jump) {
        targets.add(jump.target());
      } else if (part instanceof StepOf step) {
        targets.add(step.target());
      }
    }
    return targets;
  }

  /** The text, types, variables, jumps and lines, in order. */
  default List<Code> leaves() {
    List<Code> leaves = new ArrayList<>();
    addLeaves(this, leaves);
    return leaves;
  }

  private static void addLeaves(Code code, List<Code> leaves) {
    if (code instanceof Sequence sequence) {
      List<Code> parts = sequence.parts();
      for (int i = 0; i < parts.size(); i++) {
        addLeaves(parts.get(i), leaves);
      }
    } else if (code instanceof Cast cast) {
      Code via = cast.viaObject() ? of("(#) ", Jdk.OBJECT) : empty();
      addLeaves(of("((#) ##)", cast.type(), via, cast.value()), leaves);
    } else if (code instanceof Parenthesized guarded) {
      addLeaves(of("(#)", guarded.inner()), leaves);
    } else if (code instanceof Flat flat) {
      leaves.addAll(flat.leaves());
    } else {
      leaves.add(code);
    }
  }
}
