package dev.lifekit.bench;

import dev.lifekit.Pattern;
import dev.lifekit.Universe;
import dev.lifekit.Viewport;
import dev.lifekit.io.Picture;
import java.io.IOException;
import java.io.OutputStream;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Warmup;

/** Times the writing of one frame of a 640x480 GIF of a soup, at four pixels a cell. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
public class PictureBenchmark {
    private static final int FRAMES = 100;

    @Benchmark
    @OperationsPerInvocation(FRAMES)
    public void gifFrame() throws IOException {
        Picture.of(Viewport.of(0, 0, 640, 480).withPixelsPerCell(4))
                .writeGif(Universe.of(Pattern.random(160, 120, 0.4, 1)), FRAMES, 1, OutputStream.nullOutputStream());
    }
}
