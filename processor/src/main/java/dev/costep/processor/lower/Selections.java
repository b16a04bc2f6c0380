package dev.costep.processor.lower;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import dev.costep.processor.model.Code;
import dev.costep.processor.read.Syntax;
import java.util.List;
import java.util.Objects;
import javax.lang.model.element.Element;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * Rewrites names so that they mean the same outside the user's class.
 *
 * <pre>
 * count + LIMIT + max(a, b)   =>   self.count + 2 + Math.max(a, b)
 * </pre>
 */
final class Selections {
  private final Body body;

  Selections(Body body) {
    this.body = body;
  }

  Code name(ExpressionTree tree) {
    Object constant = body.constants.named(tree);
    if (constant != null
        && !(Mirrors.isStatic(body.index.element(tree))
            && body.reach.isDirect(tree)
            && body.view.canName(body.reach.site(tree)))) {
      String literal = body.unit.elements.getConstantExpression(constant);
      return Code.of("(/* # */ #)", body.index.element(tree).getSimpleName(), literal);
    }
    VariableTree variable = body.index.variable(tree);
    if (variable != null) {
      return body.variables.read(variable, tree);
    }
    if (body.closures.isReceiverKeyword(tree)) {
      return instance(body.closures.enclosing.classOfKeyword(tree), tree).code();
    }
    if (Syntax.endsIn(tree, "class")) {
      return body.unit.classes.literal(
          body, body.index.type(((MemberSelectTree) tree).getExpression()));
    }
    Element member = body.reach.member(tree);
    if (member == null) {
      return body.copier.splice(tree);
    }
    return member.getKind().isField() && body.places.isIndirect(tree)
        ? body.places.of(tree).read()
        : plain(tree);
  }

  /** The name of a member that needs no handle and no cast. */
  Code plain(ExpressionTree tree) {
    ExpressionTree receiver = receiver(tree);
    if (receiver != null) {
      return Code.of(
          "##",
          body.copier.copy(receiver),
          body.copier.text(body.source.end(receiver), body.source.end(tree)));
    }
    Selection selection = select(tree);
    return Code.of(
        "##",
        prefix(selection),
        body.copier.at(body.source.end(tree) - 1, new Code.Text(selection.name())));
  }

  /** The expression that {@code tree} selects from, unless that is a type or {@code super}. */
  @Nullable ExpressionTree receiver(Tree tree) {
    ExpressionTree qualifier = Reach.qualifier(tree);
    return qualifier == null || body.index.isTypeName(qualifier) || Reach.isThroughSuper(tree)
        ? null
        : qualifier;
  }

  Selection select(Tree tree) {
    ExpressionTree written = receiver(tree);
    return select(tree, written == null ? null : body.values.operand(written));
  }

  /** A member that the user's code at {@code site} uses without naming it. */
  Selection implied(Tree site, Element member, Operand receiver) {
    return new Selection(
        site, member, receiver.type(), body.reach.isOpen(member, receiver.type()), receiver, null);
  }

  /**
   * What {@code tree} selects from {@code given}, or from its implicit receiver if that is null.
   */
  Selection select(Tree tree, @Nullable Operand given) {
    Element member = body.index.element(tree);
    TypeMirror site = body.reach.site(tree);
    Operand receiver = given;
    if (Mirrors.isStatic(member)) {
      return new Selection(
          tree,
          member,
          site,
          body.reach.isDirect(tree),
          null,
          receiver == null ? null : receiver.code());
    }
    if (given == null && !body.reach.isLexical(tree)) {
      receiver = implicitReceiver(tree, member, site);
    }
    return new Selection(tree, member, site, body.reach.isDirect(tree), receiver, null);
  }

  private Operand implicitReceiver(Tree tree, Element member, TypeMirror site) {
    if (!Reach.isThroughSuper(tree)) {
      return instance(Mirrors.classOf(site), tree);
    }
    Operand self =
        instance(
            body.closures.enclosing.classOfKeyword(requireNonNull(Reach.qualifier(tree))), tree);
    return member.getKind().isField() && body.reach.isDirect(tree)
        ? body.values.held(body.values.convert(self, body.view.of(site)), site)
        : self;
  }

  /** What goes before the member's name where no cast is needed. */
  Code prefix(Selection selection) {
    if (selection.receiver() != null) {
      return Code.of("#.", selection.receiver().code());
    }
    Tree tree = selection.tree();
    if (Mirrors.isStatic(selection.member())
        && !(tree instanceof IdentifierTree && body.reach.isLexical(tree))) {
      boolean siteWillDo =
          body.view.canName(selection.site())
              && body.mirrors.isSubclass(selection.site(), Mirrors.ownerOf(selection.member()));
      return selection.through(
          body.view.erased(
              siteWillDo ? selection.site() : Mirrors.ownerOf(selection.member()).asType()));
    }
    ExpressionTree keyword = Reach.qualifier(tree);
    if (keyword instanceof MemberSelectTree qualified) {
      return Code.of("#.super.", body.view.erased(body.index.type(qualified.getExpression())));
    }
    return keyword == null ? Code.empty() : Code.of("super.");
  }

  /** Whether a cast of the receiver to the member's raw class leaves the member within reach. */
  boolean canErase(Selection selection) {
    if (body.reach.isOfArray(selection.tree())) {
      return false;
    }
    TypeElement owner = Mirrors.ownerOf(selection.member());
    boolean isLocal = body.closures.isCopied(owner);
    return body.view.canName(owner)
        && !(isLocal
            && owner.getNestingKind() == NestingKind.ANONYMOUS
            && !body.closures.isMoved(owner))
        && (isLocal || body.unit.accessible.canUse(selection.member()))
        && (selection.receiver() != null || Mirrors.isStatic(selection.member()));
  }

  /** What goes before the member's name in a pinned use. */
  Code pinnedPrefix(Selection selection) {
    Operand receiver = selection.receiver();
    if (receiver == null
        || (!canErase(selection)
            && Syntax.endsIn(
                Objects.requireNonNullElse(Reach.qualifier(selection.tree()), selection.tree()),
                "this"))) {
      return prefix(selection);
    }
    return Code.of(
        "#.",
        body.values.convert(
            receiver,
            canErase(selection)
                ? body.view.erased(Mirrors.ownerOf(selection.member()).asType())
                : body.view.of(selection.site())));
  }

  /** {@code type.this}, for code at {@code site}. */
  Operand instance(TypeElement type, Tree site) {
    Tree key = body.closures.key(type);
    Code code = body.variables.read(key, site);
    for (TypeElement at = (TypeElement) body.index.element(key);
        !at.equals(type);
        at = Mirrors.ownerOf(at)) {
      code =
          body.unit
              .handles
              .outer(body, at)
              .call(
                  body,
                  List.of(new Operand(code, at.asType(), false)),
                  Mirrors.ownerOf(at).asType());
    }
    return new Operand(code, type.asType(), body.view.isHidden(type.asType()));
  }
}
