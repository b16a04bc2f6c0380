package dev.costep.processor.lower;

import dev.costep.processor.model.Code;
import dev.costep.processor.model.Instruction;
import dev.costep.processor.model.Step;
import java.util.List;
import java.util.Objects;

/**
 * Keeps small loops around one wait from going through the switch, where the JIT sees no loop.
 *
 * <pre>
 * case 1: head; wait;          case 1: head; wait;
 * case 2: tail; jump 1;   =&gt;   case 2: while (true) { tail; head; wait; }
 * </pre>
 */
final class TightLoops {
  /** In a larger loop the switch costs too little to be worth the copy. */
  private static final int LARGEST = 400;

  /** One that can skip its wait gains a fraction of a nanosecond, which any real call outweighs. */
  private static final int LARGEST_GUARDED = LARGEST / 2;

  private TightLoops() {}

  /** Marks such loops for as long as their copies fit in {@code room} bytes. */
  static void mark(Body body, List<Step> steps, Sizes sizes, int room) {
    // Two copies of a class would be two classes.
    if (!body.index.classes().isEmpty()) {
      return;
    }
    int left = room;
    for (int i = 1; i < steps.size(); i++) {
      Step head = steps.get(i - 1);
      Step tail = steps.get(i);
      int last = tail.instructions().size() - 1;
      if (last >= 0
          && tail.instructions().get(last).code() instanceof Code.Jump jump
          && jump.target().equals(head.label())
          && head.await().isPresent()
          && Objects.equals(head.handler(), tail.handler())
          && sizes.of(head) <= Math.min(left, largest(head) - sizes.of(tail))) {
        left -= sizes.of(head);
        tail.instructions().set(last, new Instruction.Repeat(jump));
      }
    }
  }

  private static int largest(Step head) {
    return head.instructions().stream().anyMatch(Instruction.Guard.class::isInstance)
        ? LARGEST_GUARDED
        : LARGEST;
  }
}
