/** Generated classes and their state machines, as data that knows no compiler and no library. */
@NullMarked
package dev.costep.processor.model;

import org.jspecify.annotations.NullMarked;
