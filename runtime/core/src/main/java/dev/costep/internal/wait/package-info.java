/** The waits and the composite builders, each written once for steps and suspending methods. */
@NullMarked
package dev.costep.internal.wait;

import org.jspecify.annotations.NullMarked;
