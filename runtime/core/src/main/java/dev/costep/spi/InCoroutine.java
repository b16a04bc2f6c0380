package dev.costep.spi;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks a method that needs a running coroutine, so that a call in ordinary code is an error. */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.CLASS)
public @interface InCoroutine {}
