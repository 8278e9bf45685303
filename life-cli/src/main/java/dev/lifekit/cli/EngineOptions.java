package dev.lifekit.cli;

import dev.lifekit.Backend;
import dev.lifekit.Universe;
import dev.lifekit.cli.support.Messages;
import dev.lifekit.io.PatternFile;
import java.math.BigInteger;
import picocli.CommandLine.Option;

/** The options that say how to run a pattern, and never change the result. */
final class EngineOptions {
    @Option(
            names = "--backend",
            paramLabel = "B",
            description = "auto (the default), dense, sparse, bit-parallel or hashlife.")
    private Backend backend = Backend.AUTO;

    @Option(names = "--verbose", description = "Say on standard error which backend and kernel ran, and why.")
    private boolean verbose;

    private int threads = 1;

    @Option(names = "--threads", paramLabel = "T", description = "Use up to this many threads. The default is 1.")
    void setThreads(int threads) {
        if (threads < 1) {
            throw new UsageException("--threads must be 1 or more, not " + threads);
        }
        this.threads = threads;
    }

    Universe build(PatternFile scene) {
        return scene.toUniverseBuilder().backend(backend).threads(threads).build();
    }

    /** Returns the universe that {@code scene} becomes, showing progress on the way if anyone can see it. */
    Universe run(PatternFile scene, BigInteger generations, Streams streams) {
        Universe universe = build(scene);
        if (streams.showsProgress()) {
            try (ProgressBar bar = new ProgressBar(streams, generations, "generations")) {
                universe.step(generations, bar::update);
            }
        } else {
            // A listener makes HashLife take smaller jumps.
            universe.step(generations);
        }
        explain(universe, streams);
        return universe;
    }

    void explain(Universe universe, Streams streams) {
        if (verbose) {
            String chooser = backend == Backend.AUTO ? "chosen automatically" : "as asked";
            streams.tell("backend " + Messages.nameOf(universe.backend()) + " (" + chooser + "), kernel "
                    + Messages.nameOf(universe.kernel()) + " (" + universe.kernelReason() + ")");
        }
    }
}
