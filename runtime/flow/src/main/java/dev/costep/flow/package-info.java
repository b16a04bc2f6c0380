/** Streams of values over time: cold flows, shared and state flows, and publishers. */
@NullMarked
package dev.costep.flow;

import org.jspecify.annotations.NullMarked;
