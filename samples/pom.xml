<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.costep</groupId>
    <artifactId>costep-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>costep-samples</artifactId>
  <packaging>pom</packaging>
  <name>Costep samples</name>
  <description>Runnable programs, and the check of the manual</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
  </properties>

  <modules>
    <module>tour</module>
  </modules>

  <profiles>
    <profile>
      <id>everything</id>
      <activation>
        <activeByDefault>true</activeByDefault>
      </activation>
      <modules>
        <module>programs</module>
        <module>manual</module>
        <module>builds</module>
      </modules>
    </profile>
    <profile>
      <!-- Being active, it turns off the profile above, which the tour does not need. -->
      <id>demo</id>
    </profile>
  </profiles>
</project>
