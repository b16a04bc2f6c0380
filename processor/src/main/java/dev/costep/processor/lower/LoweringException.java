package dev.costep.processor.lower;

import javax.lang.model.element.ExecutableElement;

/** Says why a method cannot be cut into steps. The message is for the user, and names the fix. */
public final class LoweringException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient ExecutableElement method;

  public LoweringException(ExecutableElement method, String message) {
    super(message);
    this.method = method;
  }

  /** The nested compiler's element for the method. */
  public ExecutableElement method() {
    return method;
  }
}
