package dev.costep.processor.model;

/** A variable. Two with the same name are still two variables. */
public final class Local implements Code {
  private final TypeRef type;
  private String name;

  public Local(TypeRef type, String name) {
    this.type = type;
    this.name = name;
  }

  public TypeRef type() {
    return type;
  }

  public String name() {
    return name;
  }

  /** Renames every use at once, for a clash that shows only after all the code is written. */
  public void rename(String other) {
    name = other;
  }
}
