/** Values that every layer of the runtime passes around. */
@NullMarked
package dev.costep.internal;

import org.jspecify.annotations.NullMarked;
