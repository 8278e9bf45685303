<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.lifekit</groupId>
    <artifactId>lifekit</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>life-io</artifactId>
  <description>Pattern file formats and pictures.</description>

  <dependencies>
    <dependency>
      <groupId>dev.lifekit</groupId>
      <artifactId>life-core</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <profiles>
    <!-- Puts Jazzer in target/fuzz, to run FuzzTarget with. -->
    <profile>
      <id>fuzz</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <version>3.11.0</version>
            <executions>
              <execution>
                <phase>test-compile</phase>
                <goals>
                  <goal>copy</goal>
                </goals>
                <configuration>
                  <artifactItems>
                    <artifactItem>
                      <groupId>com.code-intelligence</groupId>
                      <artifactId>jazzer</artifactId>
                      <version>0.30.0</version>
                    </artifactItem>
                    <artifactItem>
                      <groupId>com.code-intelligence</groupId>
                      <artifactId>jazzer-api</artifactId>
                      <version>0.30.0</version>
                    </artifactItem>
                  </artifactItems>
                  <outputDirectory>${project.build.directory}/fuzz</outputDirectory>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
