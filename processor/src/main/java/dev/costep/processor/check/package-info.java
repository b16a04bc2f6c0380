/** Finds the user's mistakes in typed method bodies. */
@NullMarked
package dev.costep.processor.check;

import org.jspecify.annotations.NullMarked;
