/** Cuts the typed bodies of suspending methods into the steps of the machine model. */
@NullMarked
package dev.costep.processor.lower;

import org.jspecify.annotations.NullMarked;
