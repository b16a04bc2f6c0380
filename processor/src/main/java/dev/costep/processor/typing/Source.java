package dev.costep.processor.typing;

import com.sun.source.tree.CompilationUnitTree;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.function.Supplier;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import org.jspecify.annotations.Nullable;

/** A source file as the nested compiler reads it. */
final class Source extends SimpleJavaFileObject {
  private final Supplier<String> reader;
  private @Nullable String text;

  private Source(URI uri, Supplier<String> reader) {
    super(uri, Kind.SOURCE);
    this.reader = reader;
  }

  /** A file of the user's compilation, decoded as that compilation decodes it. */
  static Source of(CompilationUnitTree unit) {
    JavaFileObject file = unit.getSourceFile();
    // Lombok finds its configuration from this path. The superclass refuses a URI with no path.
    URI uri = file.toUri();
    return new Source(uri.isOpaque() ? URI.create("source:/" + uri) : uri, () -> read(file));
  }

  /** A file with this text. */
  static Source of(URI uri, String text) {
    return new Source(uri, () -> text);
  }

  @Override
  public String getCharContent(boolean ignoreEncodingErrors) {
    if (text == null) {
      text = reader.get();
    }
    return text;
  }

  /** Whether a public class is in the right file is for the user's compiler to say. */
  @Override
  public boolean isNameCompatible(String simpleName, Kind kind) {
    return kind == Kind.SOURCE && !simpleName.contains("-");
  }

  private static String read(JavaFileObject file) {
    try {
      return file.getCharContent(true).toString();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
