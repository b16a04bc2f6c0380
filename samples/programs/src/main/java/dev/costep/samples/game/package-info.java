/** A game loop with quest scripts, a scope per player, saves and a clean shutdown. */
@NullMarked
package dev.costep.samples.game;

import org.jspecify.annotations.NullMarked;
