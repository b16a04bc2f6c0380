/** A throw-away compiler that types method bodies while the user's compiler cannot. */
@NullMarked
package dev.costep.processor.typing;

import org.jspecify.annotations.NullMarked;
