/** Coroutines, jobs, scopes and dispatchers. Start at {@link dev.costep.Coroutines}. */
@NullMarked
package dev.costep;

import org.jspecify.annotations.NullMarked;
