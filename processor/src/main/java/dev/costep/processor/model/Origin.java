package dev.costep.processor.model;

/**
 * The user's method that a stack trace shows for some generated code.
 *
 * @param classSuffix what a local class adds to the binary name of the class that was lowered
 */
public record Origin(String classSuffix, String method) {}
