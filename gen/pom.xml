<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.isoterra</groupId>
    <artifactId>isoterra-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>isoterra-gen</artifactId>
  <name>Isoterra gen</name>
  <description>ECMAScript arithmetic, noise and terrains.</description>

  <properties>
    <test.jvm>--add-modules=jdk.incubator.vector</test.jvm>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.isoterra</groupId>
      <artifactId>isoterra-testkit</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <compilerArgs combine.children="append">
            <arg>--add-modules=jdk.incubator.vector</arg>
          </compilerArgs>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
