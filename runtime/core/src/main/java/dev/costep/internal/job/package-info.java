/** The job tree, coroutines and their waits. It knows dispatchers only as {@code Scheduler}. */
@NullMarked
package dev.costep.internal.job;

import org.jspecify.annotations.NullMarked;
