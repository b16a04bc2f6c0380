/** Writes the model as Java source. The only package that uses JavaPoet. */
@NullMarked
package dev.costep.processor.emit;

import org.jspecify.annotations.NullMarked;
