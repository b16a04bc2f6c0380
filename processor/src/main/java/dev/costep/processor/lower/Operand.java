package dev.costep.processor.lower;

import dev.costep.processor.model.Code;
import javax.lang.model.type.TypeMirror;

/**
 * A value that needs no target type and no parentheses.
 *
 * @param type its type in the user's code
 * @param loose whether {@code code} has only a supertype of that
 */
record Operand(Code code, TypeMirror type, boolean loose) {
  /**
   * The code without the parentheses that guard it, since javac types an argument in them twice.
   */
  Code asArgument() {
    return code instanceof Code.Parenthesized guarded ? guarded.inner() : code;
  }
}
