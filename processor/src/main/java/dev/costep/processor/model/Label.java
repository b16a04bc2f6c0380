package dev.costep.processor.model;

/** A place to jump to. It gets its number once the machine's steps are final. */
public final class Label {
  private int number = -1;

  public int number() {
    return number;
  }

  public void assign(int step) {
    number = step;
  }
}
