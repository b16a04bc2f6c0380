package dev.costep.processor.typing;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** One jar or folder of a class path. */
record Root(Path path, boolean isJar) {
  private static final String SUFFIX = ".class";
  private static final String VERSIONS = "META-INF/versions/";

  /** The classes of a root, by package. */
  interface Listing {
    List<String> classesIn(String pkg);
  }

  /** The root that holds {@code file} at {@code relativePath}, if that is on a disk. */
  static Optional<Root> around(URI file, String relativePath) {
    String text = file.toString();
    if (text.startsWith("jar:file:")) {
      String jar = text.substring("jar:".length(), text.lastIndexOf("!/"));
      return Optional.of(new Root(Path.of(URI.create(jar)), true));
    }
    if (!text.startsWith("file:")) {
      return Optional.empty();
    }
    String up = "/..".repeat(relativePath.split("/", -1).length);
    return Optional.of(new Root(Path.of(Path.of(file) + up).normalize(), false));
  }

  Listing open() {
    return isJar ? indexJar() : this::listFolder;
  }

  private List<String> listFolder(String pkg) {
    String[] files = new File(path.toFile(), pkg.replace('.', '/')).list();
    return files == null
        ? List.of()
        : Arrays.stream(files).filter(Root::isClass).map(Root::withoutSuffix).toList();
  }

  private Listing indexJar() {
    Map<String, List<String>> classes = new HashMap<>();
    try (ZipFile jar = new ZipFile(path.toFile())) {
      for (ZipEntry entry : Collections.list(jar.entries())) {
        String file = entry.getName();
        if (isClass(file)) {
          int start = file.startsWith(VERSIONS) ? file.indexOf('/', VERSIONS.length()) + 1 : 0;
          ClassKey name = ClassKey.ofPath(withoutSuffix(file.substring(start)));
          classes.computeIfAbsent(name.pkg(), pkg -> new ArrayList<>()).add(name.simpleName());
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return pkg -> classes.getOrDefault(pkg, List.of());
  }

  private static boolean isClass(String file) {
    return file.endsWith(SUFFIX) && !file.endsWith("-info" + SUFFIX);
  }

  private static String withoutSuffix(String file) {
    return file.substring(0, file.length() - SUFFIX.length());
  }
}
