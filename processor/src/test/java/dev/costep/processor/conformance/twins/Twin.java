package dev.costep.processor.conformance.twins;

/**
 * A {@code @Suspend} copy of a library's method.
 *
 * @param owner the binary name of the class of both
 * @param comparable whether the method is static and pure, so that it is safe to call
 */
record Twin(String owner, String original, String name, boolean comparable) {}
