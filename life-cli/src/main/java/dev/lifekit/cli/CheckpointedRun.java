package dev.lifekit.cli;

import static dev.lifekit.cli.CheckpointFile.putText;
import static dev.lifekit.cli.CheckpointFile.text;

import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.StepInterruptedException;
import dev.lifekit.Topology;
import dev.lifekit.Universe;
import dev.lifekit.io.PatternFile;
import dev.lifekit.io.PatternFiles;
import dev.lifekit.io.PatternFormat;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/**
 * Runs a pattern for a number of generations, and keeps a checkpoint from which the same run can go on.
 *
 * <p>The checkpoint holds the starting cells as well as the latest ones. A later command compares the starting cells
 * with its own, to check that it runs the same pattern. A hash would be smaller, but every future release would then
 * have to keep the same hash function.
 */
final class CheckpointedRun {
    /** The smallest ratio of running time to saving time. It keeps a slow checkpoint from being saved too often. */
    private static final int WORK_PER_WRITING = 50;

    /** Writes the output of the command, once the universe has reached its last generation. */
    interface Ending {
        void accept(Universe universe) throws IOException;
    }

    private final CheckpointFile checkpoint;
    private final PatternFile input;
    private final BigInteger count;
    private final StandardStreams streams;
    private final LongSupplier clock;
    private BigInteger savedGeneration;
    private long nextSave;

    /** Prepares to run {@code input} for {@code count} generations. The clock gives nanoseconds. */
    CheckpointedRun(Path path, PatternFile input, BigInteger count, StandardStreams streams, LongSupplier clock) {
        this.input = input;
        this.count = count;
        this.streams = streams;
        this.clock = clock;
        checkpoint = new CheckpointFile(path, "run", streams);
        savedGeneration = input.exactGeneration();
        nextSave = clock.getAsLong() + CheckpointFile.INTERVAL.toNanos();
    }

    /**
     * Runs to the last generation, starting from the checkpoint if there is one. The checkpoint is removed only after
     * {@code ending} has written the result.
     */
    void run(EngineOptions engine, Ending ending) throws IOException {
        finish(resume(engine), ending);
    }

    /** Steps {@code universe} through the remaining generations, writes the result and removes the checkpoint. */
    void finish(Universe universe, Ending ending) throws IOException {
        Interruption.holdExit();
        try {
            step(universe);
            ending.accept(universe);
        } catch (IOException | StepInterruptedException failure) {
            if (Thread.currentThread().isInterrupted() && isSavedAfterInterrupt(universe)) {
                throw new StepInterruptedException("Interrupted at generation " + savedGeneration
                        + "; the same command goes on from " + checkpoint);
            }
            throw failure;
        } finally {
            Interruption.releaseExit();
        }
        checkpoint.remove();
    }

    private Universe resume(EngineOptions engine) throws IOException {
        Optional<PatternFile> saved = checkpoint.load(this::load);
        if (saved.isPresent()) {
            savedGeneration = saved.get().exactGeneration();
            streams.tell("Going on from generation " + savedGeneration + " in " + checkpoint);
        }
        return engine.build(saved.orElse(input));
    }

    private void step(Universe universe) {
        BigInteger doneBefore = universe.exactGeneration().subtract(input.exactGeneration());
        try (ProgressBar bar = new ProgressBar(streams, count, "generations")) {
            // Always pass a progress listener, which makes HashLife start with short jumps and lengthen them gradually.
            // Without one the whole run may be a single jump, and an interrupt would lose all of it.
            universe.step(count.subtract(doneBefore), done -> {
                bar.update(doneBefore.add(done));
                saveIfDue(universe);
            });
        }
    }

    /** Saves a checkpoint if one is due and the universe has advanced since the last one. */
    void saveIfDue(Universe universe) {
        long start = clock.getAsLong();
        if (start - nextSave >= 0 && !universe.exactGeneration().equals(savedGeneration)) {
            if (checkpoint.save(zip -> save(universe, zip))) {
                savedGeneration = universe.exactGeneration();
            }
            long end = clock.getAsLong();
            nextSave = end + Math.max(CheckpointFile.INTERVAL.toNanos(), WORK_PER_WRITING * (end - start));
        }
    }

    /** Saves any unsaved progress, and tells whether there is a checkpoint from which the run can resume. */
    private boolean isSavedAfterInterrupt(Universe universe) {
        if (!universe.exactGeneration().equals(savedGeneration)
                && checkpoint.saveAfterInterrupt(zip -> save(universe, zip))) {
            savedGeneration = universe.exactGeneration();
        }
        return !savedGeneration.equals(input.exactGeneration());
    }

    private void save(Universe universe, ZipOutputStream zip) throws IOException {
        putText(zip, "rule", ruleText());
        putText(zip, "topology", input.topology());
        putText(zip, "count", count);
        putText(zip, "start-generation", input.exactGeneration());
        putCells(zip, "start.mc", input.pattern());
        putText(zip, "generation", universe.exactGeneration());
        putCells(zip, "cells.mc", universe.snapshot());
    }

    private PatternFile load(ZipFile zip) throws IOException {
        String rule = text(zip, "rule");
        checkpoint.requireSame(
                "rule", rule.equals(ruleText().strip()) || LifeRule.parse(rule).equals(input.rule()));
        checkpoint.requireSame("board", Topology.parse(text(zip, "topology")).equals(input.topology()));
        checkpoint.requireSame("number of generations", new BigInteger(text(zip, "count")).equals(count));
        checkpoint.requireSame(
                "first generation", new BigInteger(text(zip, "start-generation")).equals(input.exactGeneration()));
        checkpoint.requireSame("pattern", cells(zip, "start.mc").equals(input.pattern()));
        return input.withPattern(cells(zip, "cells.mc")).withGeneration(new BigInteger(text(zip, "generation")));
    }

    private String ruleText() {
        return input.rule().ruleFileText().orElse(input.rule().toString());
    }

    /**
     * Adds {@code cells} to the ZIP archive in Golly's macrocell file format. That format cannot hold every combination
     * of rule and board. So the board is left out, and the rule is replaced by a placeholder with as many states.
     */
    private void putCells(ZipOutputStream zip, String name, Pattern cells) throws IOException {
        int states = input.rule().stateCount();
        LifeRule placeholder = states == 2 ? LifeRule.CONWAY : LifeRule.parse("23/3/" + states);
        zip.putNextEntry(new ZipEntry(name));
        PatternFiles.write(PatternFile.of(cells).withRule(placeholder), zip, PatternFormat.MACROCELL);
    }

    private static Pattern cells(ZipFile zip, String name) throws IOException {
        try (InputStream in = CheckpointFile.open(zip, name)) {
            return PatternFiles.read(in).pattern();
        }
    }
}
