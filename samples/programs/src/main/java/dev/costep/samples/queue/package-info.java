/** A queueing simulation on virtual time, beside the M/M/c formula. */
@NullMarked
package dev.costep.samples.queue;

import org.jspecify.annotations.NullMarked;
