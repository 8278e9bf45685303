package dev.lifekit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.Arrays;

/** What one run of the command did. */
record Life(int status, String out, String err) {
    static Life run(Object... args) {
        return runWithInput("", args);
    }

    static Life runWithInput(String input, Object... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        StandardStreams streams = new StandardStreams(
                new ByteArrayInputStream(input.getBytes(UTF_8)), out, new PrintStream(err, true, UTF_8), false);
        int status = Main.run(streams, Arrays.stream(args).map(String::valueOf).toArray(String[]::new));
        return new Life(status, out.toString(UTF_8), err.toString(UTF_8).replace(System.lineSeparator(), "\n"));
    }
}
