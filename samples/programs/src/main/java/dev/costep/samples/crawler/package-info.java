/** A crawler with a limit, retries, timeouts and hedged requests. */
@NullMarked
package dev.costep.samples.crawler;

import org.jspecify.annotations.NullMarked;
