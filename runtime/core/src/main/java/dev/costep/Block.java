package dev.costep;

import dev.costep.spi.ScopeBody;

/** A scope's body: it ends only when what it launched has ended. */
@FunctionalInterface
@ScopeBody
public interface Block<X extends Exception> {
  /** Runs it. */
  @Suspend
  void run() throws X;
}
