package dev.costep.processor.model;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Hands out names that clash neither with the user's nor with each other. */
public final class Namer {
  private final Set<String> taken;
  private final Map<String, Integer> lastSuffix = new HashMap<>();

  public Namer() {
    this(new HashSet<>());
  }

  private Namer(Set<String> taken) {
    this.taken = taken;
  }

  /** For names that may become part of a file's, where macOS and Windows ignore case. */
  public static Namer ignoringCase() {
    return new Namer(new TreeSet<>(String.CASE_INSENSITIVE_ORDER));
  }

  public void reserve(Collection<String> names) {
    taken.addAll(names);
  }

  /** {@code wanted} if it is free, or else {@code wanted$2} and so on. */
  public String fresh(String wanted) {
    String name = wanted;
    while (!taken.add(name)) {
      name = wanted + "$" + (lastSuffix.merge(wanted, 1, Integer::sum) + 1);
    }
    return name;
  }
}
