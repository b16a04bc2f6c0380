/**
 * What javac loads when it finds the runtime on its class path. Nothing loads it at run time.
 *
 * <p>This package lies outside {@code dev.costep} so that relocating Costep leaves it alone. A
 * shaded jar whose service file named a moved class would stop every javac that has it on its path.
 */
@NullMarked
package costep.javac;

import org.jspecify.annotations.NullMarked;
