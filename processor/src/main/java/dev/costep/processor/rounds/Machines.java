package dev.costep.processor.rounds;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import dev.costep.processor.check.Checker;
import dev.costep.processor.check.Mistake;
import dev.costep.processor.emit.Emitter;
import dev.costep.processor.lower.Lowering;
import dev.costep.processor.lower.LoweringException;
import dev.costep.processor.read.Names;
import dev.costep.processor.read.Problem;
import dev.costep.processor.read.Suspension;
import dev.costep.processor.read.Syntax;
import dev.costep.processor.read.Tag;
import dev.costep.processor.read.TypedClass;
import dev.costep.processor.typing.NestedCompiler;
import dev.costep.processor.typing.Typing;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;

/** Takes classes with {@code @Suspend} methods through typing, checking, lowering and emitting. */
final class Machines {
  enum Outcome {
    WRITTEN,
    /** A body has an error that a class yet to be generated might cure. */
    UNRESOLVED,
    MISTAKEN
  }

  /** Lowering takes more stack for each level of a tree than javac, and must go as deep. */
  private static final long STACK_BYTES = 256L << 20;

  private final NestedCompiler compiler;
  private final Output output;

  // Both by the qualified name of the user's class, and kept from one round to the next.
  private final Map<String, String> texts = new HashMap<>();
  private final Map<String, Mistake> obstacles = new HashMap<>();

  Machines(NestedCompiler compiler, Output output) {
    this.compiler = compiler;
    this.output = output;
  }

  boolean hasSource(TypeElement owner) {
    return compiler.hasSource(owner);
  }

  /** Writes {@code Foo_Steps} for all of {@code owners}, or for none. */
  Outcome write(List<TypeElement> owners) {
    List<TypeElement> left = owners.stream().filter(each -> !texts.containsKey(key(each))).toList();
    Outcome outcome;

    try (Typing typing = compiler.typeSuspendingMethods(left)) {
      outcome = onLargeStack(() -> lowerAll(typing, left));
    } catch (RuntimeException | AssertionError | StackOverflowError crash) {
      output.report(Problem.crash(Suspension.methodsOf(left.get(0)).get(0), crash));
      outcome = Outcome.MISTAKEN;
    }
    if (outcome == Outcome.WRITTEN) {
      for (TypeElement owner : owners) {
        output.writeClassLast(owner, Names.steps(owner), requireNonNull(texts.remove(key(owner))));
      }
    }
    return outcome;
  }

  /**
   * A class with a stand-in must not compile. Its mistake is normally reported by then; should the
   * user's compiler be about to write it all the same, this reports what stopped the nested one.
   */
  void failIfJavacPasses(TypeElement owner) {
    Mistake obstacle = obstacles.get(key(owner));
    if (obstacle != null) {
      compiler.reportBeforeGenerating(owner, obstacle.at(), obstacle.message());
    }
  }

  private Outcome lowerAll(Typing typing, List<TypeElement> owners) {
    obstacles.clear();
    Set<Tree> checked = new HashSet<>();
    TypedClass any = typing.of(owners.get(0));
    Checker checker = new Checker(any.trees(), any.elements(), any.types());
    for (TypeElement owner : owners) {
      TypedClass typed = typing.of(owner);
      TreePath topLevel = Syntax.topLevelOf(typed.path());
      if (checked.add(topLevel.getLeaf())) {
        checker
            .checkSuspending(topLevel)
            .forEach(mistake -> obstacles.putIfAbsent(key(owner), mistake));
      }
    }
    if (!obstacles.isEmpty()) {
      return Outcome.MISTAKEN;
    }
    Lowering lowering = new Lowering(any.types(), any.elements());
    boolean refused = false;
    for (TypeElement owner : owners) {
      Optional<Mistake> fault = faultOf(typing, owner);
      fault.ifPresent(found -> obstacles.put(key(owner), found));
      refused |= fault.isEmpty() && !lower(lowering, typing.of(owner), owner);
    }
    if (refused) {
      return Outcome.MISTAKEN;
    }
    return obstacles.isEmpty() ? Outcome.WRITTEN : Outcome.UNRESOLVED;
  }

  private Optional<Mistake> faultOf(Typing typing, TypeElement owner) {
    TypedClass typed = typing.of(owner);
    Iterator<ExecutableElement> methods = Suspension.methodsOf(owner).iterator();
    for (Tree member : ((ClassTree) typed.path().getLeaf()).getMembers()) {
      TreePath path = new TreePath(typed.path(), member);
      if (Suspension.isSuspend(typed.trees().getElement(path)) && methods.hasNext()) {
        ExecutableElement method = methods.next();
        Optional<String> fault = typing.faultIn(path);
        if (fault.isPresent()) {
          return Optional.of(untyped(method, fault.get()));
        }
      }
    }
    // The nested compiler did not even resolve the annotation of a method that is left over.
    return methods.hasNext()
        ? Optional.of(untyped(methods.next(), typing.firstFault().orElse("@Suspend is unknown")))
        : Optional.empty();
  }

  private Mistake untyped(ExecutableElement method, String fault) {
    return new Mistake(
        compiler.pathOf(method).getLeaf(),
        Tag.CANNOT_GENERATE.message(
            "javac accepts this method, but Costep could not type it: %s. If it uses"
                + " something that a compiler plug-in or an option such as --add-exports"
                + " provides, move that use to an ordinary method.",
            fault));
  }

  private boolean lower(Lowering lowering, TypedClass typed, TypeElement owner) {
    List<ExecutableElement> methods = Suspension.methodsOf(owner);
    try {
      texts.put(key(owner), Emitter.write(lowering.lower(typed)));
      return true;
    } catch (LoweringException refusal) {
      int index = Suspension.methodsOf(typed.element()).indexOf(refusal.method());
      output.report(
          Problem.of(
              methods.get(Math.max(index, 0)),
              Tag.CANNOT_GENERATE,
              "%s",
              requireNonNull(refusal.getMessage())));
    } catch (RuntimeException | AssertionError | StackOverflowError crash) {
      output.report(Problem.crash(methods.get(0), crash));
    }
    return false;
  }

  /** The compiler's own thread waits meanwhile, so its objects are safe to use. */
  private static Outcome onLargeStack(Supplier<Outcome> work) {
    return CompletableFuture.supplyAsync(
            work, task -> new Thread(null, task, "costep-lowering", STACK_BYTES).start())
        .join();
  }

  private static String key(TypeElement owner) {
    return owner.getQualifiedName().toString();
  }
}
