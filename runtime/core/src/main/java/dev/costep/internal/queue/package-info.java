/** Queues of waiting coroutines, which channels and locks are made of. */
@NullMarked
package dev.costep.internal.queue;

import org.jspecify.annotations.NullMarked;
