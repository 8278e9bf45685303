package dev.lifekit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.testing.Java;
import java.io.File;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs a class of the tests in a new JVM, with nothing but life-core beside it. */
public final class OwnJvm {
    private OwnJvm() {}

    /** Returns all that it prints. It must end without an error. */
    public static String run(List<String> options, Class<?> main, String... arguments) throws Exception {
        List<String> command = new ArrayList<>(options);
        command.addAll(List.of("-cp", homeOf(Universe.class) + File.pathSeparator + homeOf(main), main.getName()));
        command.addAll(List.of(arguments));
        Process jvm = Java.launcher(command).redirectErrorStream(true).start();
        String output = new String(jvm.getInputStream().readAllBytes(), UTF_8);
        assertThat(jvm.waitFor()).as(output).isZero();
        return output;
    }

    private static Path homeOf(Class<?> type) throws URISyntaxException {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    }
}
