/** What javac loads: the annotation processors and the plug-in. */
@NullMarked
package dev.costep.processor;

import org.jspecify.annotations.NullMarked;
