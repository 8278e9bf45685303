<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.lifekit</groupId>
    <artifactId>lifekit</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>life-cli</artifactId>
  <name>LifeKit Command</name>
  <description>The life command and its viewers.</description>

  <dependencies>
    <dependency>
      <groupId>dev.lifekit</groupId>
      <artifactId>life-viewer</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
      <version>2.15.0</version>
    </dependency>
    <dependency>
      <groupId>org.jline</groupId>
      <artifactId>jline-terminal-jni</artifactId>
      <version>4.6.0</version>
    </dependency>
    <dependency>
      <groupId>org.jline</groupId>
      <artifactId>jline-reader</artifactId>
      <version>4.6.0</version>
    </dependency>
    <dependency>
      <groupId>com.formdev</groupId>
      <artifactId>flatlaf</artifactId>
      <version>3.8</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <!-- target/life.jar holds everything, so it runs from any folder. -->
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <outputFile>${project.build.directory}/life.jar</outputFile>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>**/module-info.class</exclude>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                  </excludes>
                </filter>
                <!-- The appended licences need ours only once. -->
                <filter>
                  <artifact>dev.lifekit:life-core</artifact>
                  <excludes>
                    <exclude>META-INF/LICENSE</exclude>
                  </excludes>
                </filter>
                <filter>
                  <artifact>dev.lifekit:life-io</artifact>
                  <excludes>
                    <exclude>META-INF/LICENSE</exclude>
                  </excludes>
                </filter>
                <filter>
                  <artifact>dev.lifekit:life-viewer</artifact>
                  <excludes>
                    <exclude>META-INF/LICENSE</exclude>
                  </excludes>
                </filter>
              </filters>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/LICENSE</resource>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>dev.lifekit.cli.Main</mainClass>
                  <manifestEntries>
                    <Implementation-Version>${project.version}</Implementation-Version>
                    <Multi-Release>true</Multi-Release>
                    <!-- For VectorModule. -->
                    <Add-Exports>java.base/jdk.internal.module</Add-Exports>
                    <!-- JLine and FlatLaf load native code, which Java 24 and later warn of otherwise. -->
                    <Enable-Native-Access>ALL-UNNAMED</Enable-Native-Access>
                  </manifestEntries>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <!-- Two trial runs must succeed. Each is then repeated to leave its classes in an archive, from which the launcher
             starts sooner. A JVM that cannot make one ends with 1, as a crash does, so only the repeats may end with that. -->
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.6.4</version>
        <configuration>
          <executable>${java.home}/bin/java</executable>
          <workingDirectory>${project.build.directory}</workingDirectory>
        </configuration>
        <executions>
          <execution>
            <id>life-trial</id>
            <phase>package</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <commandlineArgs>-jar life.jar acorn 5206 --summary</commandlineArgs>
              <useMavenLogger>true</useMavenLogger>
            </configuration>
          </execution>
          <execution>
            <id>census-trial</id>
            <phase>package</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <commandlineArgs>-jar life.jar census --first=26550 --soups=20</commandlineArgs>
              <useMavenLogger>true</useMavenLogger>
            </configuration>
          </execution>
          <execution>
            <id>census-archive</id>
            <phase>package</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <arguments>
                <argument>-XX:ArchiveClassesAtExit=census.jsa</argument>
                <argument>-jar</argument>
                <argument>${project.build.directory}/life.jar</argument>
                <argument>census</argument>
                <!-- One of these grows, which takes many more classes. -->
                <argument>--first=26550</argument>
                <argument>--soups=20</argument>
              </arguments>
              <successCodes>0,1</successCodes>
              <outputFile>${project.build.directory}/census.trial.log</outputFile>
            </configuration>
          </execution>
          <execution>
            <id>life-archive</id>
            <phase>package</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <arguments>
                <argument>-XX:ArchiveClassesAtExit=life.jsa</argument>
                <argument>-jar</argument>
                <argument>${project.build.directory}/life.jar</argument>
                <argument>acorn</argument>
                <argument>5206</argument>
                <argument>--summary</argument>
              </arguments>
              <successCodes>0,1</successCodes>
              <outputFile>${project.build.directory}/life.trial.log</outputFile>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
