/** A wire handshake as a step class. */
@NullMarked
package dev.costep.samples.handshake;

import org.jspecify.annotations.NullMarked;
