package dev.costep.spi;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a method that belongs to the enclosing scope. A call becomes {@code C_Steps.name(scope,
 * args)}, and is an error in ordinary code.
 */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.CLASS)
public @interface InScope {}
