/** Tests of coroutines with JUnit 5. Start at {@link dev.costep.test.CoroutineTest}. */
@NullMarked
package dev.costep.test;

import org.jspecify.annotations.NullMarked;
