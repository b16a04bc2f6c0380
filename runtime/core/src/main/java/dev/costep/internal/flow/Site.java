package dev.costep.internal.flow;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import org.jspecify.annotations.Nullable;

/** Makes the stages for one class of function. It is unloaded with that class. */
final class Site {
  /** Loading a class costs about as much as this many values lose without one. */
  private static final int VALUES_UNTIL_HOT = 20_000;

  private static final ClassValue<Site> SITES =
      new ClassValue<>() {
        @Override
        protected Site computeValue(Class<?> functionClass) {
          return new Site();
        }
      };

  /** A stage of this site's own class, which holds no function. */
  private volatile @Nullable Stage prototype;

  /** A race only loses a count. */
  private int values;

  static Site of(Object function) {
    return SITES.get(function.getClass());
  }

  Stage stage(Kind kind, Object function, @Nullable Stage next) {
    Stage own = prototype;
    return own == null
        ? new StageTemplate(kind, function, next)
        : own.another(kind, function, next);
  }

  boolean isHot() {
    return prototype != null;
  }

  /** True once this site is worth a class. */
  boolean countValue() {
    return ++values >= VALUES_UNTIL_HOT;
  }

  synchronized void heat() {
    if (prototype == null) {
      prototype = loadCopy();
    }
  }

  private static Stage loadCopy() {
    String file = "/" + StageTemplate.class.getName().replace('.', '/') + ".class";
    try (InputStream bytes = StageTemplate.class.getResourceAsStream(file)) {
      if (bytes == null) {
        return new StageTemplate();
      }
      Class<?> copy =
          MethodHandles.lookup().defineHiddenClass(bytes.readAllBytes(), true).lookupClass();
      return (Stage) copy.getDeclaredConstructor().newInstance();
    } catch (IOException | ReflectiveOperationException | LinkageError unavailable) {
      // A host's loader need not hand out class files. The shared class is only slower.
      return new StageTemplate();
    }
  }
}
