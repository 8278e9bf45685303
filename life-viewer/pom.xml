<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.lifekit</groupId>
    <artifactId>lifekit</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>life-viewer</artifactId>
  <name>LifeKit Viewer</name>
  <description>Playback, undo, stamps and the camera, which all of LifeKit's viewers share. It is not a library.</description>

  <dependencies>
    <dependency>
      <groupId>dev.lifekit</groupId>
      <artifactId>life-io</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
