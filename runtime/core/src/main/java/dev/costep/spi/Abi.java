package dev.costep.spi;

/** The version of this package, which each generated class checks as it loads. */
public final class Abi {
  private static final int VERSION = 1;

  private Abi() {}

  /** Refuses code that was generated for a later runtime. */
  public static void require(int version) {
    if (version > VERSION) {
      throw new LinkageError(
          "This code was generated for version "
              + version
              + " of Costep's runtime interface, but the costep-runtime in use has version "
              + VERSION
              + ". Upgrade costep-runtime to the release of the processor that built it.");
    }
  }
}
