package dev.lifekit.examples;

import dev.lifekit.Patterns;
import dev.lifekit.Universe;
import dev.lifekit.io.PatternFile;
import dev.lifekit.io.PatternFiles;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;

/** Runs the Gosper gun 2^99 generations further each time it is started, and keeps the run in a macrocell file. */
public final class FarFuture {
    private static final BigInteger LEG = BigInteger.TWO.pow(99);

    private FarFuture() {}

    public static void main(String[] args) throws IOException {
        // Only macrocell can hold so many cells, and the name's extension asks for it.
        Path saved = Path.of(args.length > 0 ? args[0] : "gun.mc");
        Universe universe = Files.exists(saved)
                ? PatternFiles.read(saved).toUniverseBuilder().build()
                : Universe.of(Patterns.GOSPER_GUN);
        System.out.println("Starting from generation " + universe.exactGeneration());

        universe.step(LEG);
        System.out.println(
                "Generation " + universe.exactGeneration() + " has " + universe.exactPopulation() + " cells");

        // The write is atomic, so stopping the program at any moment leaves a run that can be resumed.
        PatternFiles.write(PatternFile.of(universe).withName("Gosper gun"), saved);
        System.out.println("Saved in " + saved + ", which takes " + Files.size(saved) + " bytes");
    }
}
