package dev.costep.processor.model;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Numbered steps behind a switch: a body that has been cut, or the methods of a step class.
 *
 * @param variables the locals that more than one step may use, parameters apart
 * @param parts the steps, in one list for each method that they are spread over; none for an
 *     abstract method
 * @param saved the parameters and variables that are fields of the frame
 * @param unchanging the parameters that keep their first value, and so are saved only once
 * @param generator null unless the machine has a class that runs it as a sequence
 */
public record Machine(
    Head head,
    Registers registers,
    List<Local> variables,
    List<List<Step>> parts,
    List<Local> saved,
    Set<Local> unchanging,
    @Nullable Generator generator)
    implements Member {

  /** How a machine is run. */
  public enum Protocol {
    /** By a static method that takes the carrier, and saves its variables in a frame at a wait. */
    CARRIER,
    /**
     * By its task's {@code run}, one step to a call. Its one variable is the step object, and the
     * steps wait through their continuation.
     */
    CONTINUATION
  }

  /**
   * What is known of a machine before its steps are.
   *
   * @param task null if the frame is never a task of its own
   */
  public record Head(
      Protocol protocol,
      String name,
      TypeRef.Named frame,
      List<TypeParameter> typeParameters,
      List<Local> parameters,
      Origin origin,
      @Nullable Task task) {}

  /**
   * What makes a frame a task, which holds the arguments at step 0.
   *
   * @param entry the method that starts it
   * @param entryOnlyStarts whether that method does nothing else, so that it can be skipped
   */
  public record Task(TypeRef result, Code entry, boolean entryOnlyStarts) {}

  /**
   * The class that runs a machine whose every wait is an emit.
   *
   * @param emitter the parameter that it emits to, and uses for nothing else
   */
  public record Generator(TypeRef.Named name, Local emitter) {
    /** The method by which the machine's task or lambda names this class. */
    public Member.Method factory(boolean startsInPlace) {
      Local given =
          new Local(
              Spi.EMITTER_TARGET.with(List.of(new TypeRef.Wildcard(true, Jdk.OBJECT))), "emitter$");
      return Member.Method.override(
          Spi.GENERATOR,
          "newGenerator",
          List.of(given),
          Code.of(
              "return new #(#);",
              name,
              startsInPlace ? Code.of("# == (#) #", emitter, Jdk.OBJECT, given) : false));
    }
  }

  public List<Step> steps() {
    return parts.size() == 1 ? parts.get(0) : parts.stream().flatMap(List::stream).toList();
  }

  /** Whether the steps are too many for one method. The variables then live in the frame. */
  public boolean isSplit() {
    return parts.size() > 1;
  }

  /** Whether any step waits. */
  public boolean suspends() {
    for (Step step : steps()) {
      if (step.await().isPresent()) {
        return true;
      }
    }
    return false;
  }

  /** Whether the method also takes a frame, a step and an outcome, to resume from. */
  public boolean resumesItself() {
    return !isSplit() && suspends();
  }

  /** The call that runs this machine from its first step. */
  public Code start(List<? extends Code> arguments) {
    List<Code> all = new ArrayList<>(List.of(registers.carrier()));
    if (resumesItself()) {
      all.add(Code.of("null, 0, null"));
    }
    all.addAll(arguments);
    return Code.of("#(#)", callee(head.name()), Code.list(all));
  }

  /** One of the machine's methods, with the type arguments that its caller has too. */
  public Code callee(String method) {
    return head.typeParameters().isEmpty()
        ? new Code.Text(method)
        : Code.of(
            "#.##",
            requireNonNull(head.frame().outer()),
            Code.angled(TypeParameter.variables(head.typeParameters())),
            method);
  }
}
