package dev.costep.builds;

import java.nio.file.Path;
import java.util.List;

class MavenTest extends ToolBuildTest {
  static final String MAVEN = Path.of(System.getProperty("maven.home"), "bin", "mvn").toString();

  @Override
  void writeBuildFile(boolean withProcessor) throws Exception {
    String processor =
        """
        <annotationProcessorPaths>
          <path>
            <groupId>dev.costep</groupId>
            <artifactId>costep-processor</artifactId>
            <version>%s</version>
          </path>
        </annotationProcessorPaths>
        """
            .formatted(VERSION);
    project.write(
        "pom.xml",
        """
        <project>
          <modelVersion>4.0.0</modelVersion>
          <groupId>example</groupId>
          <artifactId>app</artifactId>
          <version>1</version>
          <properties>
            <maven.compiler.release>17</maven.compiler.release>
            <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
          </properties>
          <dependencies>
            <dependency>
              <groupId>dev.costep</groupId>
              <artifactId>costep-runtime</artifactId>
              <version>%s</version>
            </dependency>
          </dependencies>
          <build>
            <plugins>
              <plugin>
                <artifactId>maven-compiler-plugin</artifactId>
                <version>3.16.0</version>
                <configuration>%s</configuration>
              </plugin>
            </plugins>
          </build>
        </project>
        """
            .formatted(VERSION, withProcessor ? processor : ""));
  }

  @Override
  Project.Run build() throws Exception {
    return project.run(List.of(MAVEN, "-B", "compile"));
  }

  @Override
  String classes() {
    return "target/classes";
  }
}
