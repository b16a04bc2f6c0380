/** The workloads, on Costep. */
@NullMarked
package dev.costep.benchmarks.costep;

import org.jspecify.annotations.NullMarked;
