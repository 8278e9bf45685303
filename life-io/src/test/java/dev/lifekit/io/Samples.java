package dev.lifekit.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Pattern;
import dev.lifekit.testing.Java;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.GZIPOutputStream;

/** What several tests need. */
final class Samples {
    static final Path RESOURCES = Path.of("src/test/resources");
    static final Pattern GLIDER = Pattern.parse(".O.\n..O\nOOO");

    private Samples() {}

    /** Returns a rule file in which a lone cell goes from state 1 to {@code next}. */
    static String ruleFile(String name, int next) {
        return "@RULE " + name + "\n@TABLE\nn_states:5\nneighborhood:vonNeumann\nsymmetries:rotate4\n1,0,0,0,0," + next
                + "\n0,2,0,0,0,1\n";
    }

    /** Returns cells of which about half are alive, in any state. */
    static Pattern soup(Random random, int width, int height, int stateCount) {
        int[][] rows = new int[height][width];
        for (int[] row : rows) {
            Arrays.setAll(row, x -> random.nextBoolean() ? 0 : 1 + random.nextInt(stateCount - 1));
        }
        return Pattern.ofStates(rows);
    }

    static byte[] gzip(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(text.getBytes(UTF_8));
        }
        return bytes.toByteArray();
    }

    static OutputStream failingStream(IOException failure) {
        return new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                throw failure;
            }
        };
    }

    /** Returns a macrocell of a solid square with a side of 2^level. */
    static String solidMacrocell(int level) {
        StringBuilder text = new StringBuilder("[M2]\n" + "********$".repeat(8) + "\n");
        for (int k = 4; k <= level; k++) {
            text.append(k).append((" " + (k - 3)).repeat(4)).append('\n');
        }
        return text.toString();
    }

    /** Starts {@code main} in a JVM of its own with one option, and with its errors in its output. */
    static Process start(String option, Class<?> main, String... arguments) throws IOException {
        List<String> command =
                new ArrayList<>(List.of(option, "-cp", System.getProperty("java.class.path"), main.getName()));
        command.addAll(List.of(arguments));
        return Java.launcher(command).redirectErrorStream(true).start();
    }

    static String bgolly(String... arguments) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder("bgolly").redirectErrorStream(true);
        builder.command().addAll(List.of(arguments));
        return outputOf(builder.start());
    }

    /** Waits for a process to succeed, and returns what it printed. */
    static String outputOf(Process process) throws IOException, InterruptedException {
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }
}
