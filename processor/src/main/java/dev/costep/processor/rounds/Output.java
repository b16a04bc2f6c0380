package dev.costep.processor.rounds;

import dev.costep.processor.read.Members;
import dev.costep.processor.read.Names;
import dev.costep.processor.read.Problem;
import dev.costep.processor.read.Tag;
import dev.costep.processor.typing.NestedCompiler;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.annotation.processing.FilerException;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import javax.tools.StandardLocation;

/** Where files and errors go. Each file has one top-level class as its origin, as Gradle asks. */
final class Output {
  private final ProcessingEnvironment environment;
  private final Optional<NestedCompiler> compiler;
  private final Set<String> written = new HashSet<>();
  private final List<Draft> held = new ArrayList<>();
  private int saved;
  private int forcedRounds;

  /** A source file that the compiler knows of, and the text that it is yet to get. */
  private record Draft(TypeElement owner, String fileName, JavaFileObject file, String text) {}

  Output(ProcessingEnvironment environment, Optional<NestedCompiler> compiler) {
    this.environment = environment;
    this.compiler = compiler;
  }

  boolean wrote(String qualifiedName) {
    return written.contains(qualifiedName);
  }

  /** How many source files the compiler has been given so far. Each brings a further round. */
  int count() {
    return saved;
  }

  void report(Problem problem) {
    environment.getMessager().printMessage(Diagnostic.Kind.ERROR, problem.message(), problem.at());
  }

  void reportTaken(TypeElement owner, String simpleName) {
    report(
        Problem.of(
            owner,
            Tag.NAME_TAKEN,
            "Costep must write the class %s for %s, but that name is taken. Rename one of the two"
                + " classes, or delete the file if an earlier build generated it.",
            simpleName,
            owner.getSimpleName()));
  }

  /** Writes a class beside {@code owner}, and says whether that worked. */
  boolean writeClass(TypeElement owner, String simpleName, String text) {
    Optional<Draft> draft = createClass(owner, simpleName, text);
    draft.ifPresent(this::save);
    return draft.isPresent();
  }

  /**
   * The same for a class that only generated bodies name. Its file is created now and filled by
   * {@link #finish}, so javac does not enter it again in each round, nor warn that it came late.
   */
  void writeClassLast(TypeElement owner, String simpleName, String text) {
    createClass(owner, simpleName, text).ifPresent(held::add);
  }

  /** For the end of the last round. */
  void finish() {
    held.forEach(this::save);
    held.clear();
  }

  /**
   * Makes the compiler run a round that is not the last, by writing a file with no class in it.
   * javac warns of a file written in the last round, and under -Werror then shows nothing else.
   */
  void forceRound(TypeElement owner) {
    String pkg = Names.packageOf(owner);
    create(
            owner,
            Names.flat(owner) + "_Round" + ++forcedRounds,
            "// Written by Costep to wait a round for other processors' classes.\n"
                + (pkg.isEmpty() ? "" : "package " + pkg + ";\n"))
        .ifPresent(this::save);
  }

  /** Writes a text file among the generated sources of the package of {@code owner}. */
  void writeText(TypeElement owner, String fileName, String text) {
    try (OutputStream file =
        environment
            .getFiler()
            .createResource(
                StandardLocation.SOURCE_OUTPUT,
                Names.packageOf(owner),
                fileName,
                Members.topLevelOf(owner))
            .openOutputStream()) {
      file.write(text.getBytes(StandardCharsets.UTF_8));
    } catch (IOException e) {
      reportUnwritable(owner, fileName, e);
    }
  }

  private Optional<Draft> createClass(TypeElement owner, String simpleName, String text) {
    Optional<Draft> draft = create(owner, simpleName, text);
    if (draft.isPresent()) {
      String name = Names.beside(owner, simpleName);
      written.add(name);
      compiler.ifPresent(nested -> nested.addGenerated(name, text));
    }
    return draft;
  }

  private Optional<Draft> create(TypeElement owner, String simpleName, String text) {
    try {
      JavaFileObject file =
          environment
              .getFiler()
              .createSourceFile(Names.beside(owner, simpleName), Members.topLevelOf(owner));
      return Optional.of(new Draft(owner, simpleName + ".java", file, encodable(text, owner)));
    } catch (FilerException taken) {
      reportTaken(owner, simpleName);
    } catch (IOException e) {
      reportUnwritable(owner, simpleName + ".java", e);
    }
    return Optional.empty();
  }

  private void save(Draft draft) {
    try (Writer file = draft.file().openWriter()) {
      file.write(draft.text());
      saved++;
    } catch (IOException e) {
      reportUnwritable(draft.owner(), draft.fileName(), e);
    }
  }

  /**
   * The file is written in the compilation's encoding, which a processor is not told. It is sure to
   * hold the characters of the user's own file, so only the others are escaped.
   */
  private String encodable(String text, TypeElement owner) {
    boolean isAscii = text.getBytes(StandardCharsets.UTF_8).length == text.length();
    if (isAscii) {
      return text;
    }
    BitSet safe = new BitSet();
    compiler.ifPresent(nested -> nested.textOf(owner).codePoints().forEach(safe::set));
    StringBuilder result = new StringBuilder();
    text.codePoints()
        .forEach(point -> {
          for (char unit : Character.toChars(point)) {
            boolean keep = point < 0x80 || safe.get(point);
            result.append(keep ? unit : "\\u%04x".formatted((int) unit));
          }
        });
    return result.toString();
  }

  private void reportUnwritable(TypeElement owner, String fileName, IOException cause) {
    report(Problem.of(owner, Tag.CANNOT_GENERATE, "Cannot write %s: %s", fileName, cause));
  }
}
