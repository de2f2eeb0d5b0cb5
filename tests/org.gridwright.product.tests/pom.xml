<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.gridwright</groupId>
    <artifactId>tests</artifactId>
    <version>0.2.0-SNAPSHOT</version>
  </parent>
  <artifactId>org.gridwright.product.tests</artifactId>

  <dependencies>
    <dependency>
      <groupId>org.gridwright</groupId>
      <artifactId>org.gridwright.product</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
    </dependency>
    <dependency>
      <groupId>org.gridwright</groupId>
      <artifactId>org.gridwright.ui.driver</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>6.1.3</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <gridwright.root>${gridwright.root}</gridwright.root>
            <gridwright.dist>${gridwright.root}/releng/product/target/dist</gridwright.dist>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
