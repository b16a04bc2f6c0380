package dev.costep.processor.model;

import java.util.List;
import java.util.Set;

/**
 * The class that holds the machines for one of the user's classes.
 *
 * @param owner the user's class
 * @param sourceMap the field that holds the lines of {@code fileName} that its code comes from
 * @param shadowed simple names that mean something else in parts of the class, so are not imported
 */
public record StepsClass(
    TypeRef.Named name,
    TypeRef.Named owner,
    String fileName,
    Local sourceMap,
    Set<String> shadowed,
    List<Member> members) {}
