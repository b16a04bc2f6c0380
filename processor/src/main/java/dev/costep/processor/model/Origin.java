package dev.costep.processor.model;

/** The user's method that a stack trace shows for some generated code. Each is made once. */
public final class Origin {
  private final String classSuffix;
  private final String method;

  /** The suffix is what a local class adds to the binary name of the class that was lowered. */
  public Origin(String classSuffix, String method) {
    this.classSuffix = classSuffix;
    this.method = method;
  }

  public String classSuffix() {
    return classSuffix;
  }

  public String method() {
    return method;
  }
}
