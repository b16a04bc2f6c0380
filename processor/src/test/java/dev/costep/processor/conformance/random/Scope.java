package dev.costep.processor.conformance.random;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What code at one point of a random program may use and still compile. */
final class Scope {
  record Variable(String name, String type, boolean mutable) {}

  final List<Variable> variables = new ArrayList<>();
  final Set<String> takenNames = new HashSet<>();

  /** Templates of the statements that leave this point, apart from {@code throw}. */
  final List<String> jumps = new ArrayList<>();

  boolean mayWait = true;
  boolean hasThis;

  /** False in a switch expression that is an operand: javac itself miscompiles a handler there. */
  boolean mayCatch = true;

  Scope copy() {
    Scope copy = new Scope();
    copy.variables.addAll(variables);
    copy.takenNames.addAll(takenNames);
    copy.jumps.addAll(jumps);
    copy.mayWait = mayWait;
    copy.hasThis = hasThis;
    copy.mayCatch = mayCatch;
    return copy;
  }

  /** Moves into the body of a lambda or of a local class's method. */
  void enterFunction(String resultType, boolean suspending) {
    variables.removeIf(Variable::mutable);
    jumps.clear();
    jumps.add(resultType.equals("void") ? "return;" : "return `" + resultType + "`;");
    mayWait = suspending;
    mayCatch = true;
  }
}
