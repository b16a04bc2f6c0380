/**
 * What generated code calls. Programs do not use this package themselves. It only ever gains
 * members, so that a jar built today runs on every later runtime.
 */
@NullMarked
package dev.costep.spi;

import org.jspecify.annotations.NullMarked;
