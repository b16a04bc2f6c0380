/** Runs each workload on Costep and on its peers, and prints the ratios. */
@NullMarked
package dev.costep.benchmarks;

import org.jspecify.annotations.NullMarked;
