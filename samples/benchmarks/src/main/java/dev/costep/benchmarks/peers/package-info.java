/** The workloads, on the peers that are written in Java. */
@NullMarked
package dev.costep.benchmarks.peers;

import org.jspecify.annotations.NullMarked;
