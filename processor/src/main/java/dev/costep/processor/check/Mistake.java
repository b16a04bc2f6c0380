package dev.costep.processor.check;

import com.sun.source.tree.Tree;

/** An error to report at one of the user's trees. */
public record Mistake(Tree at, String message) {}
