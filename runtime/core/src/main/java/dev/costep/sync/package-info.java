/** Fair locks that may be held across a suspension. */
@NullMarked
package dev.costep.sync;

import org.jspecify.annotations.NullMarked;
