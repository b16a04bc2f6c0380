package dev.costep.processor.typing;

import java.net.URI;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Name;

/**
 * What the nested compiler needs of each file, to attribute the suspending methods of its inputs.
 *
 * <p>Signatures lead from class to class, so it would read much of a project. But it attributes
 * only the inputs and the files of their supertypes, and that code can reach a member of any other
 * class only by naming it after a dot. Without the other members, most of the chains end early.
 */
final class Needs {
  private final Sources sources;
  private final Map<URI, Outline> attributed = new HashMap<>();
  private final Set<URI> trimmed = new HashSet<>();
  private final Mentions code = new Mentions();

  Needs(Sources sources, Collection<Source> inputs) {
    this.sources = sources;
    Deque<Outline> pending = new ArrayDeque<>();
    for (Source input : inputs) {
      sources.outline(input).ifPresent(all -> add(input, all.withoutOrdinaryBodies(), pending));
    }
    Set<Name> opened = new HashSet<>();
    while (!pending.isEmpty()) {
      Mentions mentions = pending.remove().mentions();
      code.addAll(mentions);
      for (Name name : mentions.opened()) {
        for (Source file : opened.add(name) ? sources.declaring(name) : List.<Source>of()) {
          if (!attributed.containsKey(file.toUri())) {
            sources.outline(file).ifPresent(all -> add(file, all.withoutBodies(), pending));
          }
        }
      }
    }
  }

  private void add(Source file, Outline outline, Deque<Outline> pending) {
    attributed.put(file.toUri(), outline.withoutUnusedImports());
    pending.add(outline);
  }

  /** The outline of a file, unless the user's compiler has yet to parse it. */
  Optional<Outline> of(Source file) {
    return Optional.ofNullable(attributed.get(file.toUri()))
        .or(() -> sources.outline(file).map(all -> trimmed(file, all)));
  }

  private Outline trimmed(Source file, Outline all) {
    trimmed.add(file.toUri());
    return all.withSignaturesFor(code).withoutUnusedImports();
  }

  /**
   * Whether all the classes whose members are in scope kept them. Names alone do not show a
   * supertype that lies behind a class file, or in a file that was found later.
   */
  boolean wereMetIn(Typing typing) {
    return typing.filesInScope().stream().noneMatch(trimmed::contains);
  }
}
