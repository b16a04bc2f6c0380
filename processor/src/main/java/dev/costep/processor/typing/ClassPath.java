package dev.costep.processor.typing;

import static javax.tools.StandardLocation.CLASS_OUTPUT;
import static javax.tools.StandardLocation.CLASS_PATH;
import static javax.tools.StandardLocation.MODULE_PATH;
import static javax.tools.StandardLocation.PATCH_MODULE_PATH;
import static javax.tools.StandardLocation.UPGRADE_MODULE_PATH;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import javax.annotation.processing.Filer;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.util.Elements;
import javax.tools.FileObject;
import javax.tools.JavaFileManager.Location;

/**
 * The class files that the user's compilation can see, outside the JDK.
 *
 * <p>A processor is not told the class path, and cannot list it. It can only ask the {@link Filer}
 * for one file. Each answer gives away a jar or folder, which can then be listed.
 */
final class ClassPath {
  private final Filer filer;
  private final List<Place> places = new ArrayList<>();
  private final Map<Path, Root.Listing> roots = new LinkedHashMap<>();
  private final Map<String, Set<String>> classesByPackage = new HashMap<>();
  private final Set<ClassKey> asked = new HashSet<>();

  private record Place(Location location, String modulePrefix) {}

  ClassPath(Filer filer, Elements elements, boolean inNamedModule) {
    this.filer = filer;
    List<Place> candidates = new ArrayList<>();
    if (inNamedModule) {
      candidates.add(new Place(CLASS_OUTPUT, ""));
    }
    ModuleFinder jdk = ModuleFinder.ofSystem();
    for (ModuleElement module : elements.getAllModuleElements()) {
      String name = module.getQualifiedName().toString();
      if (!module.isUnnamed() && jdk.find(name).isEmpty()) {
        for (var location : List.of(PATCH_MODULE_PATH, UPGRADE_MODULE_PATH, MODULE_PATH)) {
          candidates.add(new Place(location, name + "/"));
        }
      }
    }
    candidates.add(new Place(CLASS_PATH, ""));
    candidates.stream().filter(this::isInUse).forEach(places::add);
  }

  /** The simple binary names of the classes of {@code pkg}, in every root met so far. */
  Set<String> classesIn(String pkg) {
    return classesByPackage.computeIfAbsent(
        pkg,
        unlisted -> {
          Set<String> classes = new TreeSet<>();
          roots.values().forEach(root -> classes.addAll(root.classesIn(pkg)));
          return classes;
        });
  }

  /** Says whether there is such a class file, looking beyond the known roots if need be. */
  boolean discover(ClassKey name) {
    if (!name.pkg().startsWith("java.")
        && asked.add(name)
        && SourceVersion.isName(name.qualifiedName())
        && !classesIn(name.pkg()).contains(name.simpleName())) {
      find(name)
          .ifPresent(found -> {
            addRoot(found, name.qualifiedName().replace('.', '/'));
            classesIn(name.pkg()).add(name.simpleName());
          });
    }
    return classesIn(name.pkg()).contains(name.simpleName());
  }

  /** The class file that the user's compiler would read. */
  Optional<FileObject> find(ClassKey name) {
    return places.stream()
        .flatMap(place -> get(place, name.pkg(), name.simpleName() + ".class").stream())
        .findFirst();
  }

  private void addRoot(FileObject file, String relativePath) {
    Root.around(file.toUri(), relativePath)
        .filter(root -> !roots.containsKey(root.path()))
        .ifPresent(root -> {
          Root.Listing listing = root.open();
          roots.put(root.path(), listing);
          classesByPackage.forEach((pkg, classes) -> classes.addAll(listing.classesIn(pkg)));
        });
  }

  private Optional<FileObject> get(Place place, String pkg, String name) {
    try {
      FileObject file = filer.getResource(place.location(), place.modulePrefix() + pkg, name);
      // An output location answers with a file whether or not it exists.
      boolean exists = !place.location().isOutputLocation() || file.getLastModified() > 0;
      return exists ? Optional.of(file) : Optional.empty();
    } catch (IOException absent) {
      return Optional.empty();
    }
  }

  private boolean isInUse(Place place) {
    try {
      filer.getResource(place.location(), place.modulePrefix(), "any");
      return true;
    } catch (FileNotFoundException absent) {
      return true;
    } catch (IOException | NullPointerException notInUse) {
      // javac throws the latter for a module that is not at this location.
      return false;
    }
  }
}
