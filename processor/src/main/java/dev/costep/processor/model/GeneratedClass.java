package dev.costep.processor.model;

import java.util.List;
import java.util.Set;

/**
 * A top-level class that holds machines: {@code Foo_Steps}, or the task of a step class.
 *
 * @param doc the text of its documentation comment
 * @param shadowed simple names that mean something else in parts of the class, so are not imported
 */
public record GeneratedClass(
    TypeRef.Named name,
    String doc,
    boolean isPublic,
    List<TypeParameter> typeParameters,
    TypeRef superclass,
    Set<String> shadowed,
    List<Member> members) {}
