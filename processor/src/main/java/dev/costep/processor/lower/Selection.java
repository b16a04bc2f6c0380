package dev.costep.processor.lower;

import com.sun.source.tree.Tree;
import dev.costep.processor.model.Code;
import dev.costep.processor.model.Spi;
import dev.costep.processor.model.TypeRef;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * A member, and what it is selected from.
 *
 * @param tree the name, selection or reference in the user's code
 * @param isDirect whether it can be used without a handle
 * @param receiver null for a static member, and for one that a local class supplies lexically
 * @param discarded an expression before a static member's name, which is evaluated all the same
 */
record Selection(
    Tree tree,
    Element member,
    TypeMirror site,
    boolean isDirect,
    @Nullable Operand receiver,
    @Nullable Code discarded) {
  String name() {
    return member.getSimpleName().toString();
  }

  /** What goes before the name of a static member of {@code type} that stands in for this one. */
  Code through(TypeRef type) {
    return discarded == null
        ? Code.of("#.", type)
        : Code.of("#.<#>after(#).", Spi.OPERATORS, type, discarded);
  }

  /** The receiver if there is one, and then {@code arguments}. */
  List<Operand> withReceiver(List<Operand> arguments) {
    List<Operand> all = new ArrayList<>(arguments);
    if (receiver != null) {
      all.add(0, receiver);
    }
    return all;
  }
}
