/** Suspending calls for the JDK's asynchronous channels. */
@NullMarked
package dev.costep.io;

import org.jspecify.annotations.NullMarked;
