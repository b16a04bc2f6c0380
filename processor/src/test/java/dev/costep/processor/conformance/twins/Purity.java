package dev.costep.processor.conformance.twins;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;

/**
 * Finds the methods whose calls, followed through the library, reach only parts of the JDK that
 * compute: no file, socket, thread, clock or random number.
 */
final class Purity {
  private static final Pattern COMPUTES =
      Pattern.compile(
          "(java\\.(lang|math|text|time(\\.\\w+)?|nio(\\.charset)?"
              + "|util(\\.(function|regex|stream|concurrent\\.atomic))?)\\.[A-Z].*"
              + "|java\\.lang\\.reflect\\.\\w*(Array|Type|Variable|Modifier).*"
              + "|java\\.io\\.(\\w*Exception|(String|ByteArray)\\w*|Writer|Reader).*|Array#.*)");
  private static final Pattern TOUCHES_THE_WORLD =
      Pattern.compile(
          "java\\.lang\\.(Thread|Runtime|Process\\w*|ClassLoader)[#.].*"
              + "|java\\.lang\\.System#(?!arraycopy|lineSeparator).*"
              + "|java\\.util\\.(\\w*Random|Timer|UUID|Scanner|Formatter|ServiceLoader)[#.].*"
              + "|.*#(wait|notify\\w*|now|random|shuffle|parallel\\w*|setDefault|printStackTrace"
              + "|getStackTrace|forName)");

  private final Set<Element> impure = new HashSet<>();

  Purity(Trees trees, Iterable<? extends CompilationUnitTree> units) {
    Map<Element, List<Element>> callers = new HashMap<>();
    Set<Element> declared = new HashSet<>();
    var scanner =
        new TreePathScanner<Void, Element>() {
          @Override
          public Void scan(Tree tree, Element caller) {
            if (tree != null
                && trees.getElement(new TreePath(getCurrentPath(), tree))
                    instanceof ExecutableElement method) {
              if (caller != null) {
                callers.computeIfAbsent(method, key -> new ArrayList<>()).add(caller);
              }
              if (tree instanceof MethodTree) {
                declared.add(method.getEnclosingElement());
                return super.scan(tree, method);
              }
            }
            return super.scan(tree, caller);
          }
        };
    units.forEach(unit -> scanner.scan(new TreePath(unit), null));
    Deque<Element> pending = new ArrayDeque<>();
    callers.keySet().stream()
        .filter(method -> !declared.contains(method.getEnclosingElement()) && !computes(method))
        .forEach(pending::add);
    while (!pending.isEmpty()) {
      Element method = pending.remove();
      if (impure.add(method)) {
        pending.addAll(callers.getOrDefault(method, List.of()));
      }
    }
  }

  boolean isPure(ExecutableElement method) {
    return !impure.contains(method);
  }

  private static boolean computes(Element method) {
    String name = method.getEnclosingElement() + "#" + method.getSimpleName();
    return COMPUTES.matcher(name).matches() && !TOUCHES_THE_WORLD.matcher(name).matches();
  }
}
