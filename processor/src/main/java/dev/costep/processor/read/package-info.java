/** What the user declared, as the later phases need to know it. */
@NullMarked
package dev.costep.processor.read;

import org.jspecify.annotations.NullMarked;
