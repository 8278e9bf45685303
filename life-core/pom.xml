<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.lifekit</groupId>
    <artifactId>lifekit</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>life-core</artifactId>
  <description>Rules, patterns, universes, backends and analysis.</description>

  <dependencies>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>2.0.20</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <executions>
          <execution>
            <id>default-test</id>
            <configuration>
              <systemPropertyVariables>
                <expectedKernel>VECTOR</expectedKernel>
              </systemPropertyVariables>
            </configuration>
          </execution>
          <!-- The contract again, in a JVM with no flag, as most users run it. -->
          <execution>
            <id>plain-kernel</id>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <argLine>-Xmx512m</argLine>
              <includes>
                <include>**/BackendContractTest.java</include>
                <include>**/BackendPropertiesTest.java</include>
                <include>**/kernel/*Test.java</include>
              </includes>
              <reportNameSuffix>plain</reportNameSuffix>
              <systemPropertyVariables>
                <expectedKernel>PLAIN</expectedKernel>
              </systemPropertyVariables>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
