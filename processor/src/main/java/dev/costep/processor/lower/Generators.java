package dev.costep.processor.lower;

import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import dev.costep.processor.model.Code;
import dev.costep.processor.model.Jdk;
import dev.costep.processor.model.Local;
import dev.costep.processor.model.Machine;
import dev.costep.processor.model.Member;
import dev.costep.processor.model.Spi;
import dev.costep.processor.model.TypeRef;
import dev.costep.processor.read.Members;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.DeclaredType;
import org.jspecify.annotations.Nullable;

/** Finds the bodies that can be the whole of a sequence, and wait for nothing but its emitter. */
final class Generators {
  private Generators() {}

  /** Null unless {@code function} is such a body. */
  static Machine.@Nullable Generator find(Body body, Tree function, String name, boolean isTask) {
    List<? extends VariableTree> parameters =
        isTask
            ? ((MethodTree) function).getParameters()
            : function instanceof LambdaExpressionTree lambda
                    && isOf(body, lambda, "dev.costep.SuspendConsumer")
                ? lambda.getParameters()
                : List.of();
    for (VariableTree parameter : parameters) {
      Local emitter = body.variables.local(parameter);
      if (isOf(body, parameter, Calls.EMITTER) && onlyEmits(body, function, parameter)) {

        return new Machine.Generator(
            body.unit.steps.member(body.unit.names.fresh(name + "$Generator")), emitter);
      }
    }
    return null;
  }

  /** The subclass of the runtime's generator. Its frame is raw, since it uses no type argument. */
  static Member classOf(Machine.Generator generator, TypeRef.Named frameType) {
    Local frame = new Local(frameType, "frame$");
    Local adopts = new Local(Jdk.BOOLEAN, "adoptsTask$");
    Local sole = new Local(Spi.FRAME, "sole$");
    List<Member> members =
        new ArrayList<>(
            List.of(
                new Member.Field(Set.of(Modifier.PRIVATE), frame, null),
                Member.Method.constructor(List.of(adopts), Code.of("super(#);", adopts)),
                Member.Method.override(
                    Jdk.BOOLEAN,
                    "adopt",
                    List.of(sole),
                    Code.of(
                        "# = # instanceof # ? (#) # : null;\nreturn # != null;",
                        frame,
                        sole,
                        frameType,
                        frameType,
                        sole,
                        frame)),
                Member.Method.override(
                    Jdk.BOOLEAN,
                    "hasNext",
                    List.of(),
                    Code.of(
                        "return # != null && resumes() ? emitted(#.#(this)) : super.hasNext();",
                        frame,
                        frame,
                        Spi.DRIVE_ADOPTED))));
    for (String box : List.of("Integer", "Long", "Double")) {
      if (((TypeRef.Named) generator.emitter().type())
          .arguments()
          .contains(TypeRef.named("java.lang", box))) {
        members.add(
            Member.Method.override(
                Jdk.OBJECT,
                "next",
                List.of(),
                Code.of("return holds#() ? take#() : super.next();", box, box)));
      }
    }
    return new Member.Type(generator.name().name(), List.of(), Spi.GENERATOR, List.of(), members);
  }

  private static boolean isOf(Body body, Tree tree, String className) {
    return body.index.type(tree) instanceof DeclaredType type
        && Members.isNamed(type.asElement(), className);
  }

  /** Whether the waits of {@code function} are exactly the uses of {@code emitter}. */
  private static boolean onlyEmits(Body body, Tree function, VariableTree emitter) {
    List<Tree> trees = body.index.subtree(function);
    List<Tree> receivers =
        trees.stream()
            .filter(tree -> body.cuts.isWait(tree) && body.index.closureOf(tree).equals(function))
            .<Tree>map(call -> ((MethodInvocationTree) call).getMethodSelect())
            .map(method ->
                method instanceof MemberSelectTree select ? select.getExpression() : method)
            .toList();
    List<Tree> uses =
        trees.stream().filter(tree -> emitter.equals(body.index.variable(tree))).toList();
    return !uses.isEmpty() && Set.copyOf(uses).equals(Set.copyOf(receivers));
  }
}
