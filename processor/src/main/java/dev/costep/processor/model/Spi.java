package dev.costep.processor.model;

/** The runtime's classes that generated code names. */
public final class Spi {
  public static final TypeRef.Named ABI = spi("Abi");
  public static final TypeRef.Named ACCESS = spi("Access");
  public static final TypeRef.Named BINDING = spi("Binding");
  public static final TypeRef.Named CARRIER = spi("Carrier");
  public static final TypeRef.Named FRAME = spi("Frame");
  public static final TypeRef.Named GENERATOR = spi("Generator");
  public static final TypeRef.Named INVOKER = spi("Invoker");
  public static final TypeRef.Named LOCAL_CONSTRUCTOR = spi("LocalConstructor");
  public static final TypeRef.Named OPERATORS = spi("Operators");
  public static final TypeRef.Named OVERRIDES = spi("Overrides");
  public static final TypeRef.Named PARTIAL_INVOKER = spi("PartialInvoker");
  public static final TypeRef.Named RESOURCE = spi("Resource");
  public static final TypeRef.Named SCOPE_INVOKER = spi("ScopeInvoker");
  public static final TypeRef.Named SOURCE_MAP = spi("SourceMap");
  public static final TypeRef.Named STEP_TASK = spi("StepTask");
  public static final TypeRef.Named CONTINUATION = TypeRef.named("dev.costep", "Continuation");
  public static final TypeRef.Named CONTINUATION_TASK =
      TypeRef.named("dev.costep", "ContinuationTask");
  public static final TypeRef.Named COROUTINES = TypeRef.named("dev.costep", "Coroutines");
  public static final TypeRef.Named EMITTER_TARGET =
      TypeRef.named("dev.costep", "Emitter_Steps").member("Target");
  public static final TypeRef.Named JOB = TypeRef.named("dev.costep", "Job");

  /** The method that resumes a generator's frame, which the runtime looks for in stack traces. */
  public static final String DRIVE_ADOPTED = "drive$adopted";

  /** The version of the runtime's interface that this processor's code needs. */
  public static final int ABI_VERSION = 1;

  private Spi() {}

  private static TypeRef.Named spi(String name) {
    return TypeRef.named("dev.costep.spi", name);
  }
}
