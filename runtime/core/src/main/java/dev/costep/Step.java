package dev.costep;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** One case of a state machine. A class {@code Foo} with such methods gets {@code FooTask}. */
@Documented
@Target(ElementType.METHOD)
public @interface Step {
  /** The step's number, distinct within its class. A task starts at step 0. */
  int value();
}
