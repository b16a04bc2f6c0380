package dev.costep.processor.model;

import java.util.List;

/** One statement of a {@link Step}. */
public sealed interface Instruction {
  Code code();

  /** Whether control can reach what follows in the step, or else the next step. */
  default boolean completes() {
    return true;
  }

  /** Any statements. They may hold jumps. */
  record Run(Code code, boolean completes) implements Instruction {
    public Run {
      code = code.flattened();
    }
  }

  /** A jump to {@code target}, unless {@code stays} holds. */
  record Branch(Code code, Code stays, Label target) implements Instruction {
    public Branch {
      code = code.flattened();
    }
  }

  /**
   * Runs the rest of its step, which ends in a wait, only if {@code code} holds. Otherwise the step
   * {@code next} follows, as if the wait had returned nothing.
   */
  record Guard(Code code, Label next) implements Instruction {}

  /** Throws if the wait before it failed, whose result is not used. */
  record Check(Code code) implements Instruction {
    public Check {
      code = code.flattened();
    }
  }

  /** Overwrites a variable of the machine with the value of {@code code}. */
  record Assign(Local target, Code code) implements Instruction {
    public Assign {
      code = code.flattened();
    }
  }

  /** Continues at the step whose number {@code code} yields. */
  record Select(Code code) implements Instruction {
    @Override
    public boolean completes() {
      return false;
    }
  }

  /** A jump to the step before, which ends in a wait. It is written as a copy of that step. */
  record Repeat(Code code) implements Instruction {
    @Override
    public boolean completes() {
      return false;
    }
  }

  /**
   * Calls an entry and suspends if that does. Always last in its step: the next one resumes.
   *
   * @param result what the called method returns
   * @param released saved variables that are never read again
   */
  record Await(Code code, TypeRef result, int line, List<Local> released) implements Instruction {
    public Await {
      code = code.flattened();
    }
  }
}
