package dev.costep.processor.lower;

import static com.google.testing.compile.CompilationSubject.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import com.google.testing.compile.JavaFileObjects;
import dev.costep.processor.UserCode;
import org.junit.jupiter.api.Test;

/** Keeps one example of what users read in a debugger. The architecture page follows it. */
class GoldenTest {
  @Test
  void anEverydayMethodLooksAsItDid() throws Exception {
    assertThat(UserCode.javac().compile(JavaFileObjects.forResource("golden/Poller.java")))
        .generatedSourceFile("golden.Poller_Steps")
        .contentsAsUtf8String()
        .isEqualTo(
            Resources.toString(Resources.getResource("golden/Poller_Steps.txt"), UTF_8)
                .replace("\r\n", "\n"));
  }
}
