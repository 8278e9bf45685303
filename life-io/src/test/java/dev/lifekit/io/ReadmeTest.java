package dev.lifekit.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.testing.Java;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles and runs the README's Java. Each line that prints must print what its comment says. */
class ReadmeTest {
    @Test
    void theJavaPrintsWhatItSays(@TempDir Path folder) throws IOException, InterruptedException {
        String code = String.join("", matches("(?s)```java\\R(.*?)```", Files.readString(Path.of("../README.md"))));
        Path source = Files.writeString(folder.resolve("Readme.java"), """
                import dev.lifekit.*;
                import dev.lifekit.analysis.*;
                import dev.lifekit.io.*;
                class Readme {
                    public static void main(String[] args) throws Exception {
                        %s
                    }
                }
                """.formatted(code));

        Process run = Java.launcher(List.of("-cp", System.getProperty("java.class.path"), source.toString()))
                .redirectError(folder.resolve("errors").toFile())
                .start();
        String output = new String(run.getInputStream().readAllBytes(), UTF_8);
        int status = run.waitFor();

        assertThat(status).as(Files.readString(folder.resolve("errors"))).isZero();
        assertThat(output.lines()).isNotEmpty().isEqualTo(matches("println\\(.*\\); // (.*)", code));
    }

    private static List<String> matches(String regex, String text) {
        return Pattern.compile(regex)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }
}
