package dev.costep.processor;

import com.google.auto.service.AutoService;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Plugin;
import dev.costep.processor.check.CheckListener;

/**
 * Starts Costep's checks even where its processor does not run: under {@code -proc:none}, or after
 * another processor has claimed every annotation.
 */
@AutoService(Plugin.class)
public final class CostepPlugin implements Plugin {
  /** For the compiler's service loader. */
  public CostepPlugin() {}

  @Override
  public String getName() {
    return "Costep";
  }

  @Override
  public boolean autoStart() {
    return true;
  }

  @Override
  public void init(JavacTask task, String... args) {
    CheckListener.addOnce(task);
  }
}
