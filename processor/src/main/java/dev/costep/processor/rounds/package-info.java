/** Decides in which round each class is read, typed and written. */
@NullMarked
package dev.costep.processor.rounds;

import org.jspecify.annotations.NullMarked;
