/** The schedulers behind the dispatchers: run queues, timers and threads. */
@NullMarked
package dev.costep.internal.dispatch;

import org.jspecify.annotations.NullMarked;
