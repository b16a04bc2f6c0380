package dev.costep.processor.typing;

import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javax.lang.model.element.TypeElement;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Runs the nested compiler on some files, again and again until it sees all that it needs. */
final class Attempts {
  private final Discovery discovery;
  private final List<String> options;
  private final boolean withLombok;
  private final List<Source> inputs;
  private final Collection<TypeElement> classes;

  Attempts(
      Discovery discovery,
      List<String> options,
      boolean withLombok,
      List<Source> inputs,
      Collection<TypeElement> classes) {
    this.discovery = discovery;
    this.options = options;
    this.withLombok = withLombok;
    this.inputs = inputs;
    this.classes = classes;
  }

  /** Lombok edits the user's trees, so they no longer say what a file needs. */
  Typing typeSuspendingMethods() {
    return withLombok ? typeFully() : typeSparingly().orElseGet(this::typeFully);
  }

  /** Empty after any error, which a part that was left out might have caused. */
  private Optional<Typing> typeSparingly() {
    Needs needs = new Needs(discovery.sources(), inputs);
    Typing typing = attempt(inputsAs(needs::of), needs::of);
    if (typing.errors().isEmpty() && needs.wereMetIn(typing)) {
      return Optional.of(typing);
    }
    typing.close();
    return Optional.empty();
  }

  Typing typeFully() {
    while (true) {
      Typing typing =
          attempt(
              inputsAs(discovery.sources()::outline),
              file -> discovery.sources().outline(file).map(Outline::withoutBodies));
      var errors = typing.errors();
      // An error may only mean that a jar or a source file has not been met yet.
      discovery.afterErrors(errors);
      if (errors.isEmpty() || !typing.isStale()) {
        return typing;
      }
      typing.close();
    }
  }

  private List<Source> inputsAs(Function<Source, Optional<Outline>> outlines) {
    List<Source> edited = new ArrayList<>();
    for (Source input : inputs) {
      edited.add(
          outlines
              .apply(input)
              .map(left -> Source.of(input.toUri(), left.textInPlace()))
              .orElse(input));
    }
    return edited;
  }

  private Typing attempt(List<Source> given, Function<Source, Optional<Outline>> outlines) {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    StandardJavaFileManager jdk = compiler.getStandardFileManager(null, null, null);
    var errors = new DiagnosticCollector<JavaFileObject>();
    try {
      jdk.setLocation(StandardLocation.CLASS_PATH, List.of());
      var files = new BridgeFileManager(jdk, discovery, given, outlines);
      var task = compiler.getTask(Writer.nullWriter(), files, errors, options, null, given);
      task.setProcessors(withLombok ? Lombok.processor().stream().toList() : List.of());
      return new Typing((JavacTask) task, files, errors, classes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
