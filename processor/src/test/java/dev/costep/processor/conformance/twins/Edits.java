package dev.costep.processor.conformance.twins;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.Trees;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Insertions into the text of one file. Those at one position keep the order they were made in. */
final class Edits {
  private final Trees trees;
  private final CompilationUnitTree unit;
  private final String text;
  private final NavigableMap<Integer, String> insertions = new TreeMap<>();

  Edits(Trees trees, CompilationUnitTree unit, String text) {
    this.trees = trees;
    this.unit = unit;
    this.text = text;
  }

  int start(Tree tree) {
    return (int) trees.getSourcePositions().getStartPosition(unit, tree);
  }

  int end(Tree tree) {
    return (int) trees.getSourcePositions().getEndPosition(unit, tree);
  }

  String source(Tree tree) {
    return text.substring(start(tree), end(tree));
  }

  void before(Tree tree, String insertion) {
    insertions.merge(start(tree), insertion, String::concat);
  }

  void after(Tree tree, String insertion) {
    insertions.merge(end(tree), insertion, String::concat);
  }

  String apply(int from, int to) {
    StringBuilder result = new StringBuilder();
    int copied = from;
    for (var insertion : insertions.subMap(from, true, to, true).entrySet()) {
      result.append(text, copied, insertion.getKey()).append(insertion.getValue());
      copied = insertion.getKey();
    }
    return result.append(text, copied, to).toString();
  }
}
