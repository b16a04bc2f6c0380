package dev.costep;

/** Removes a handler. */
public interface DisposableHandle {
  /** Removes the handler, unless it has run or is about to. Safe to call twice. */
  void dispose();
}
