/** What the flow module needs from the runtime. Exported to that module alone. */
@NullMarked
package dev.costep.internal.flow;

import org.jspecify.annotations.NullMarked;
