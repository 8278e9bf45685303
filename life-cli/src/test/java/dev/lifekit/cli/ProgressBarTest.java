package dev.lifekit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.math.BigInteger;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class ProgressBarTest {
    @Test
    void aLongJobShowsALineAndWipesIt() {
        assertThat(quarterDoneAfter(Duration.ofSeconds(3), true))
                .isEqualTo("\r\033[K[#####...............] 25%  3 s  1,000 of 4,000 generations\r\033[K");
    }

    @Test
    void aShortJobOrAPipeShowsNothing() {
        assertThat(quarterDoneAfter(Duration.ofMillis(100), true)).isEmpty();
        assertThat(quarterDoneAfter(Duration.ofSeconds(3), false)).isEmpty();
    }

    private static String quarterDoneAfter(Duration elapsed, boolean terminal) {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        StandardStreams streams = new StandardStreams(
                InputStream.nullInputStream(),
                OutputStream.nullOutputStream(),
                new PrintStream(err, true, UTF_8),
                terminal);
        AtomicLong clock = new AtomicLong();
        try (ProgressBar bar = new ProgressBar(streams, BigInteger.valueOf(4000), "generations", clock::get)) {
            clock.set(elapsed.toNanos());
            bar.update(BigInteger.valueOf(1000));
        }
        return err.toString(UTF_8);
    }
}
