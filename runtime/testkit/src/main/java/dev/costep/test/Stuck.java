package dev.costep.test;

/** Says that coroutines did not finish, and where each of them is. */
final class Stuck extends AssertionError {
  private static final long serialVersionUID = 1;

  Stuck(String message) {
    super(message);
  }
}
