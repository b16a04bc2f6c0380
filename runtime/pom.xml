<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.costep</groupId>
    <artifactId>costep-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>costep-runtime-modules</artifactId>
  <packaging>pom</packaging>
  <name>Costep runtime modules</name>
  <description>Lists the modules of the runtime</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
  </properties>

  <modules>
    <module>core</module>
    <module>flow</module>
  </modules>

  <profiles>
    <profile>
      <id>everything</id>
      <activation>
        <activeByDefault>true</activeByDefault>
      </activation>
      <modules>
        <module>testkit</module>
        <module>tests</module>
      </modules>
    </profile>
    <profile>
      <!-- Being active, it turns off the profile above, which the tour does not need. -->
      <id>demo</id>
    </profile>
  </profiles>
</project>
