package dev.lifekit.cli;

import dev.lifekit.Backend;
import dev.lifekit.Universe;
import dev.lifekit.io.PatternFile;
import dev.lifekit.viewer.Text;
import picocli.CommandLine.Option;

/** The options that say how to run a pattern, and never change the result. */
final class EngineOptions {
    @Option(
            names = "--backend",
            paramLabel = "B",
            description = "auto (the default), dense, sparse, bit-parallel or hashlife.")
    private Backend backend = Backend.AUTO;

    private int threads = 1;

    @Option(names = "--threads", paramLabel = "T", description = "Use up to this many threads. The default is 1.")
    void setThreads(int threads) {
        this.threads = UsageException.requirePositive("--threads", threads);
    }

    Universe build(PatternFile scene) {
        return scene.toUniverseBuilder().backend(backend).threads(threads).build();
    }

    /** Says which backend and kernel {@code universe} is running on, and why. */
    String explain(Universe universe) {
        String chooser = backend == Backend.AUTO ? "chosen automatically" : "as asked";
        return "backend " + Text.nameOf(universe.backend()) + " (" + chooser + "), kernel "
                + Text.nameOf(universe.kernel()) + " (" + universe.kernelReason() + ")";
    }
}
