package dev.costep.processor.model;

import java.util.List;
import java.util.Set;

/**
 * A top-level class: {@code Foo_Steps}, {@code FooTasks} or {@code FooTask}.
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
