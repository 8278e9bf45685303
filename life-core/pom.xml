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
</project>
