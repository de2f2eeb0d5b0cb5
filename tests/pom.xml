<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.gridwright</groupId>
    <artifactId>gridwright</artifactId>
    <version>0.2.0-SNAPSHOT</version>
  </parent>
  <artifactId>tests</artifactId>
  <packaging>pom</packaging>

  <modules>
    <module>org.gridwright.tests</module>
    <module>org.gridwright.benchmarks</module>
    <module>org.gridwright.ui.driver</module>
    <module>org.gridwright.ui.tests</module>
    <module>org.gridwright.product.tests</module>
  </modules>

  <profiles>
    <!-- Runs the UI scenarios through SWTBot, which is published on a p2 site only. -->
    <profile>
      <id>swtbot</id>
      <properties>
        <swtbot.repository>https://download.eclipse.org/technology/swtbot/releases/4.3.0/</swtbot.repository>
      </properties>
      <modules>
        <module>org.gridwright.ui.driver.swtbot</module>
      </modules>
      <repositories>
        <repository>
          <id>swtbot</id>
          <layout>p2</layout>
          <url>${swtbot.repository}</url>
        </repository>
      </repositories>
    </profile>
  </profiles>
</project>
