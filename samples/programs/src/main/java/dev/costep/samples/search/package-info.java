/** A Swing search box with debounce and latest-only, whose scope ends with its window. */
@NullMarked
package dev.costep.samples.search;

import org.jspecify.annotations.NullMarked;
