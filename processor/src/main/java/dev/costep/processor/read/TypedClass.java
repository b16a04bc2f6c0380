package dev.costep.processor.read;

import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/**
 * A class, top-level or member, whose bodies have been attributed. Everything in it belongs to the
 * nested compiler and must not be mixed with the processing environment's elements.
 *
 * @param source the text of the whole file, which the trees' positions index
 */
public record TypedClass(
    Trees trees,
    Elements elements,
    Types types,
    TreePath path,
    TypeElement element,
    CharSequence source) {}
