/** A chat server on Netty's event loops, with back-pressure and a graceful stop. */
@NullMarked
package dev.costep.samples.chat;

import org.jspecify.annotations.NullMarked;
