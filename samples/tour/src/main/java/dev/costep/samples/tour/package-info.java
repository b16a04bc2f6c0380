/** A short printed tour of Costep. */
@NullMarked
package dev.costep.samples.tour;

import org.jspecify.annotations.NullMarked;
