package dev.costep.processor.model;

/** The JDK's types that generated code names most. */
public final class Jdk {
  public static final TypeRef.Named OBJECT = TypeRef.named("java.lang", "Object");
  public static final TypeRef.Named THROWABLE = TypeRef.named("java.lang", "Throwable");
  public static final TypeRef VOID = new TypeRef.Primitive("void");
  public static final TypeRef INT = new TypeRef.Primitive("int");
  public static final TypeRef LONG = new TypeRef.Primitive("long");
  public static final TypeRef BOOLEAN = new TypeRef.Primitive("boolean");

  private Jdk() {}
}
