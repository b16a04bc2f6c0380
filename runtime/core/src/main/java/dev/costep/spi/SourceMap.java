package dev.costep.spi;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Says which of the user's lines each line of one generated class came from.
 *
 * <p>Its table is a list of words. {@code $1.run} says that the lines after it are in the method
 * {@code run} of the user's class with {@code $1} added to its name, and {@code 40:12} that line 40
 * came from line 12. After {@code @run$Frame} the same words are about that frame: {@code 2:12}
 * says that it waits for step 2 at line 12. The table is read only when something fails.
 */
public final class SourceMap {
  private static final String SUFFIX = "_Steps";

  /** The first section, which has no name. */
  private static final String LINES = "";

  /** By step. Only the JDK's classes are in it, so it pins no loader to a class of another. */
  private static final ClassValue<Map<Integer, StackTraceElement>> WAITS =
      new ClassValue<>() {
        @Override
        protected Map<Integer, StackTraceElement> computeValue(Class<?> frame) {
          return waitsOf(frame);
        }
      };

  /**
   * By the generated class's name, newest first. That class alone holds its map strongly, so no
   * class loader is kept alive.
   */
  private static final Map<String, List<WeakReference<SourceMap>>> REGISTERED = new HashMap<>();

  private final @Nullable ClassLoader loader;
  private final String owner;
  private final String file;
  private final String[] table;
  private volatile @Nullable Map<String, Map<Integer, StackTraceElement>> sections;

  private SourceMap(@Nullable ClassLoader loader, String owner, String file, String[] table) {
    this.loader = loader;
    this.owner = owner;
    this.file = file;
    this.table = table;
  }

  /** The map of {@code generated}, which must keep it in a field. */
  public static SourceMap register(
      Class<?> generated, Class<?> owner, String file, String... table) {
    SourceMap map = new SourceMap(generated.getClassLoader(), owner.getName(), file, table);
    List<WeakReference<SourceMap>> namesakes = new ArrayList<>(List.of(new WeakReference<>(map)));
    synchronized (REGISTERED) {
      for (WeakReference<SourceMap> older :
          REGISTERED.getOrDefault(generated.getName(), List.of())) {
        if (!older.refersTo(null)) {
          namesakes.add(older);
        }
      }
      REGISTERED.put(generated.getName(), namesakes);
    }
    return map;
  }

  /** The user's line at which {@code frame} waits; null unless it is a generated frame. */
  static @Nullable StackTraceElement waitOf(Frame frame) {
    return WAITS.get(frame.getClass()).get(frame.step());
  }

  private static Map<Integer, StackTraceElement> waitsOf(Class<?> frame) {
    String host = frame.getNestHost().getName();
    for (SourceMap map : registered(host)) {
      if (Objects.equals(map.loader, frame.getClassLoader())) {
        return map.section('@' + frame.getName().substring(host.length() + 1));
      }
    }
    return Map.of();
  }

  /** The user's frame for {@code frame}, or null if that is generated code with no such origin. */
  static @Nullable StackTraceElement translate(StackTraceElement frame) {
    String name = frame.getClassName();
    for (int at = name.indexOf(SUFFIX); at >= 0; at = name.indexOf(SUFFIX, at + 1)) {
      int end = at + SUFFIX.length();
      SourceMap map =
          end == name.length() || name.charAt(end) == '$' ? find(name.substring(0, end)) : null;
      if (map != null) {
        // Compiled without line numbers, the generated frame is the best that there is.
        return frame.getLineNumber() < 0 ? frame : map.section(LINES).get(frame.getLineNumber());
      }
    }
    return frame;
  }

  private static @Nullable SourceMap find(String generated) {
    List<SourceMap> alive = registered(generated);
    return alive.isEmpty() ? null : alive.size() == 1 ? alive.get(0) : ofRunningLoader(alive);
  }

  private static List<SourceMap> registered(String generated) {
    List<SourceMap> alive = new ArrayList<>();
    synchronized (REGISTERED) {
      for (WeakReference<SourceMap> each : REGISTERED.getOrDefault(generated, List.of())) {
        SourceMap map = each.get();
        if (map != null) {
          alive.add(map);
        }
      }
    }
    return alive;
  }

  /** A trace has only names, so among namesakes the nearest loader on the stack decides. */
  private static SourceMap ofRunningLoader(List<SourceMap> namesakes) {
    return StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
        .walk(frames ->
            frames
                .map(frame -> frame.getDeclaringClass().getClassLoader())
                .flatMap(running ->
                    namesakes.stream().filter(map -> Objects.equals(map.loader, running)))
                .findFirst())
        .orElse(namesakes.get(0));
  }

  private Map<Integer, StackTraceElement> section(String name) {
    Map<String, Map<Integer, StackTraceElement>> known = sections;
    if (known == null) {
      known = readTable();
      sections = known;
    }
    return known.getOrDefault(name, Map.of());
  }

  private Map<String, Map<Integer, StackTraceElement>> readTable() {
    Map<Integer, StackTraceElement> section = new HashMap<>();
    Map<String, Map<Integer, StackTraceElement>> all = new HashMap<>(Map.of(LINES, section));
    String method = ".";
    for (String word : String.join("", table).split(" ", -1)) {
      int colon = word.indexOf(':');
      if (word.startsWith("@")) {
        section = new HashMap<>();
        all.put(word, section);
      } else if (colon < 0) {
        method = word;
      } else {
        section.put(
            Integer.parseInt(word, 0, colon, 10),
            element(method, Integer.parseInt(word, colon + 1, word.length(), 10)));
      }
    }
    return all;
  }

  private StackTraceElement element(String method, int line) {
    int dot = method.indexOf('.');
    return new StackTraceElement(
        owner.concat(method.substring(0, dot)), method.substring(dot + 1), file, line);
  }
}
