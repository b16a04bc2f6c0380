package dev.costep.processor.rounds;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.util.TreePath;
import dev.costep.processor.read.Names;
import dev.costep.processor.read.Problem;
import dev.costep.processor.read.Suspension;
import dev.costep.processor.read.Syntax;
import dev.costep.processor.read.Tag;
import dev.costep.processor.typing.NestedCompiler;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.StreamSupport;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;

/**
 * The classes that a round brings. One of them may hide a class that its package's files import on
 * demand, and code that was generated in an earlier round has then taken the wrong one.
 */
final class LateClasses {
  private final NestedCompiler compiler;
  private final Map<String, Set<String>> namesByPackage;

  LateClasses(NestedCompiler compiler, List<TypeElement> fresh) {
    this.compiler = compiler;
    namesByPackage =
        fresh.stream()
            .filter(type -> !type.getNestingKind().isNested())
            .collect(
                groupingBy(
                    Names::packageOf, mapping(type -> type.getSimpleName().toString(), toSet())));
  }

  /** The first name in the suspending methods of {@code owner} that has changed its meaning. */
  Optional<Problem> clashIn(TypeElement owner, boolean withBodies) {
    Set<String> late = namesByPackage.get(Names.packageOf(owner));
    if (late == null) {
      return Optional.empty();
    }
    for (ExecutableElement method : Suspension.methodsOf(owner)) {
      for (TreePath use : Syntax.find(compiler.pathOf(method), IdentifierTree.class)) {
        String name = ((IdentifierTree) use.getLeaf()).getName().toString();
        if (late.contains(name)
            && (withBodies || !isInBody(use))
            && compiler.importsOnDemand(use.getCompilationUnit(), name)) {
          return Optional.of(
              Problem.of(
                  method,
                  Tag.NAME_TAKEN,
                  "Another processor wrote %s after Costep had taken %s here for a class that is imported on demand. Write the qualified name of the one that you mean.",
                  Names.beside(owner, name),
                  name));
        }
      }
    }
    return Optional.empty();
  }

  private static boolean isInBody(TreePath use) {
    return StreamSupport.stream(use.spliterator(), false).anyMatch(BlockTree.class::isInstance);
  }
}
