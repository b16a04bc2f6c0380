package dev.costep.processor.conformance.twins;

/** Where a twin waits. */
enum Placement {
  BEFORE_STATEMENTS,
  /** Also wherever a local variable is read, which cuts the expressions around it. */
  INSIDE_EXPRESSIONS
}
