package dev.costep.processor.typing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.ForwardingJavaFileObject;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileManager.Location;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;

/** Shows the nested compiler, as one class path, all that the user's compilation can see. */
final class BridgeFileManager extends ForwardingJavaFileManager<JavaFileManager> {
  private final Discovery discovery;
  private final Sources sources;
  private final ClassPath classPath;
  private final Set<URI> inputs;
  private final Function<Source, Optional<Outline>> outlines;
  private final Map<String, Integer> listedSizes = new HashMap<>();

  BridgeFileManager(
      JavaFileManager jdk,
      Discovery discovery,
      List<Source> inputs,
      Function<Source, Optional<Outline>> outlines) {
    super(jdk);
    this.discovery = discovery;
    this.outlines = outlines;
    this.sources = discovery.sources();
    this.classPath = discovery.classPath();
    this.inputs = inputs.stream().map(Source::toUri).collect(Collectors.toSet());
    inputs.forEach(input -> discovery.beforeReading(input.toUri(), true));
  }

  /** Whether a package has proved to hold more than the nested compiler was told. */
  boolean isStale() {
    return listedSizes.entrySet().stream()
        .anyMatch(listed -> sizeOf(listed.getKey()) != listed.getValue());
  }

  @Override
  public Iterable<JavaFileObject> list(
      Location location, String pkg, Set<JavaFileObject.Kind> kinds, boolean recurse)
      throws IOException {
    if (location != StandardLocation.CLASS_PATH) {
      return super.list(location, pkg, kinds, recurse);
    }

    List<JavaFileObject> files = new ArrayList<>();
    listedSizes.put(pkg, sizeOf(pkg));
    Map<String, Source> fresh = sources.in(pkg);
    fresh.forEach((name, source) -> {
      if (!inputs.contains(source.toUri())) {
        files.add(new Entry(source, new ClassKey(pkg, name)));
      }
    });
    for (String name : classPath.classesIn(pkg)) {
      // A class file of a class that is being compiled is left from an earlier build.
      if (!fresh.containsKey(name)) {
        ClassKey key = new ClassKey(pkg, name);
        files.add(new Entry(new ClassFile(key), key));
      }
    }
    return files;
  }

  @Override
  public String inferBinaryName(Location location, JavaFileObject file) {
    return file instanceof Entry entry
        ? entry.name.qualifiedName()
        : super.inferBinaryName(location, file);
  }

  @Override
  public boolean isSameFile(FileObject a, FileObject b) {
    return a.toUri().equals(b.toUri());
  }

  static URI uriOf(ClassKey name, JavaFileObject.Kind kind) {
    String path = URLEncoder.encode(name.qualifiedName(), UTF_8).replace('.', '/');
    return URI.create("class:/" + path + kind.extension);
  }

  private int sizeOf(String pkg) {
    return sources.in(pkg).size() + classPath.classesIn(pkg).size();
  }

  /** A file under the name of one class in it. */
  private final class Entry extends ForwardingJavaFileObject<JavaFileObject> {
    private final ClassKey name;

    Entry(JavaFileObject file, ClassKey name) {
      super(file);
      this.name = name;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) throws IOException {
      discovery.beforeReading(fileObject.toUri(), false);
      Source source = (Source) fileObject;
      return outlines.apply(source).map(Outline::text).orElseGet(() -> source.getCharContent(true));
    }
  }

  private final class ClassFile extends SimpleJavaFileObject {
    private final ClassKey name;

    ClassFile(ClassKey name) {
      super(uriOf(name, Kind.CLASS), Kind.CLASS);
      this.name = name;
    }

    @Override
    public InputStream openInputStream() throws IOException {

      FileObject file =
          classPath.find(name).orElseThrow(() -> new FileNotFoundException(name.qualifiedName()));
      try (InputStream in = file.openInputStream()) {
        byte[] bytes = in.readAllBytes();
        ConstantPool.classesIn(bytes).forEach(classPath::discover);
        return new ByteArrayInputStream(bytes);
      }
    }
  }
}
