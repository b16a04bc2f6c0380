/** Costep's annotation processor. It offers no API: put its jar on the processor path. */
@SuppressWarnings("requires-automatic")
module dev.costep.processor {
  requires jdk.compiler;
  requires static com.google.auto.service;
  // The jar holds its own relocated copy.
  requires static com.palantir.javapoet;
  requires static org.jspecify;

  uses javax.annotation.processing.Processor;

  provides javax.annotation.processing.Processor with
      dev.costep.processor.CostepProcessor,
      dev.costep.processor.QuietLintProcessor;
  provides com.sun.source.util.Plugin with
      dev.costep.processor.CostepPlugin;
}
