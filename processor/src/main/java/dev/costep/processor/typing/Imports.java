package dev.costep.processor.typing;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberSelectTree;
import dev.costep.processor.read.Names;
import java.util.List;
import java.util.Objects;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/** The classes that a file's imports bring into scope, apart from those of its module imports. */
record Imports(Elements elements, Sources sources, CompilationUnitTree unit) {
  String ownPackage() {
    return Objects.toString(unit.getPackageName(), "");
  }

  boolean haveByName(String name) {
    return have(name, name);
  }

  boolean haveOnDemand(String name) {
    return isAccessible(new ClassKey("java.lang", name)) || have("*", name);
  }

  /** Whether there is such a class, and the file may use it. */
  boolean isAccessible(ClassKey name) {
    TypeElement type = elements.getTypeElement(name.qualifiedName());
    // The user's compiler does not yet know a class that was written in this round.
    return type == null ? sources.has(name) : isAccessible(type);
  }

  private boolean isAccessible(TypeElement type) {
    return type.getModifiers().contains(Modifier.PUBLIC)
        || (!type.getModifiers().contains(Modifier.PRIVATE)
            && Names.packageOf(type).equals(ownPackage()));
  }

  private boolean have(String lastWord, String name) {
    for (ImportTree line : unit.getImports()) {
      if (line.getQualifiedIdentifier() instanceof MemberSelectTree imported
          && imported.getIdentifier().contentEquals(lastWord)
          && !ModuleImports.is(line)) {
        String holder = imported.getExpression().toString();
        if (line.isStatic()
            ? hasStaticClass(holder, name)
            : lastWord.equals(name) || isAccessible(new ClassKey(holder, name))) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean hasStaticClass(String holder, String name) {
    TypeElement type = elements.getTypeElement(holder);
    List<? extends Element> members = type == null ? List.of() : elements.getAllMembers(type);
    return ElementFilter.typesIn(members).stream()
        .anyMatch(member ->
            member.getSimpleName().contentEquals(name)
                && member.getModifiers().contains(Modifier.STATIC)
                && isAccessible(member));
  }
}
