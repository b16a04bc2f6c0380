package dev.costep.processor.lower;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.ExpressionTree;
import dev.costep.processor.model.TypeRef;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeMirror;

/**
 * What a lambda or method reference implements.
 *
 * @param type the interface that has the method
 * @param signature the method as the user's code sees it
 * @param erased the method as the raw interface has it
 */
record Descriptor(
    List<? extends TypeMirror> interfaces,
    TypeMirror type,
    ExecutableElement method,
    ExecutableType signature,
    ExecutableType erased) {
  static Descriptor of(Body body, ExpressionTree function) {
    TypeMirror target = body.index.type(function);
    ExecutableElement method = body.mirrors.functionalMethod(target);
    List<TypeMirror> interfaces = new ArrayList<>();
    TypeMirror type = null;
    for (TypeMirror bound : Mirrors.bounds(target)) {
      if (Mirrors.classOf(bound).getKind().isInterface()) {
        interfaces.add(bound);
        if (type == null && body.mirrors.isSubclass(bound, Mirrors.ownerOf(method))) {
          type = bound;
        }
      }
    }
    return new Descriptor(
        interfaces,
        requireNonNull(type),
        method,
        body.mirrors.signatureIn(type, method),
        body.mirrors.signatureIn(body.unit.types.erasure(type), method));
  }

  TypeMirror result() {
    return signature.getReturnType();
  }

  /** Whether generated code can write the interface's type arguments and the method's signature. */
  boolean isExact(TypeView view) {
    return interfaces.stream().allMatch(view::isExact)
        && !view.isHidden(signature)
        && method.getTypeParameters().isEmpty();
  }

  /** The interfaces as a generated class implements them: raw, unless they are exact. */
  List<TypeRef> written(TypeView view) {
    boolean isExact = isExact(view);
    return interfaces.stream().map(each -> isExact ? view.of(each) : view.erased(each)).toList();
  }
}
