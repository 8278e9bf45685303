package dev.lifekit.bench;

import dev.lifekit.Pattern;
import dev.lifekit.io.PatternFile;
import dev.lifekit.io.PatternFiles;
import dev.lifekit.io.PatternFormat;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Times reading and writing a 1024x1024 soup of density 50%, in memory. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 2, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 3, time = 500, timeUnit = TimeUnit.MILLISECONDS)
public class FileBenchmark {
    /** The file formats to time. The other formats share their code with {@code PLAINTEXT}, so they are left out. */
    @Param({"RLE", "PLAINTEXT", "LIFE_105", "LIFE_106", "MACROCELL"})
    public PatternFormat format = PatternFormat.RLE;

    private final PatternFile soup = PatternFile.of(Pattern.random(1024, 1024, 0.5, 1));
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private byte[] bytes = {};

    @Setup
    public void writeOnce() throws IOException {
        bytes = write().toByteArray();
        if (!read().equals(soup)) {
            throw new IllegalStateException(format + " did not give the soup back");
        }
    }

    @Benchmark
    public PatternFile read() throws IOException {
        return PatternFiles.read(new ByteArrayInputStream(bytes));
    }

    @Benchmark
    public ByteArrayOutputStream write() throws IOException {
        out.reset();
        PatternFiles.write(soup, out, format);
        return out;
    }
}
