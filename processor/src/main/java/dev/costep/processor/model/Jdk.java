package dev.costep.processor.model;

/** The JDK's types that generated code names most. */
public final class Jdk {
  public static final TypeRef.Named OBJECT = TypeRef.named("java.lang", "Object");
  public static final TypeRef.Named THROWABLE = TypeRef.named("java.lang", "Throwable");
  public static final TypeRef VOID = TypeRef.Primitive.VOID;
  public static final TypeRef INT = TypeRef.Primitive.INT;
  public static final TypeRef LONG = TypeRef.Primitive.LONG;
  public static final TypeRef BOOLEAN = TypeRef.Primitive.BOOLEAN;

  private Jdk() {}
}
