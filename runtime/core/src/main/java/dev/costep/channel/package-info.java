/** Channels between coroutines, and waiting for the first of several events. */
@NullMarked
package dev.costep.channel;

import org.jspecify.annotations.NullMarked;
