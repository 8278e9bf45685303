package dev.lifekit.examples;

import dev.lifekit.Pattern;
import dev.lifekit.Universe;
import dev.lifekit.analysis.Analysis;
import dev.lifekit.analysis.AshObject;
import dev.lifekit.analysis.Composition;
import dev.lifekit.analysis.SearchLimit;
import dev.lifekit.io.PatternFile;
import dev.lifekit.io.PatternFiles;
import java.io.IOException;
import java.nio.file.Path;

/**
 * {@code Rewind FILE N} moves every ship in a pattern back by N generations, and prints the result. A glider synthesis then
 * does the same as before, N generations later, unless the gliders' earlier paths cross.
 */
public final class Rewind {
    private Rewind() {}

    public static void main(String[] args) throws IOException {
        PatternFile file = PatternFiles.read(Path.of(args[0]));
        Pattern earlier = rewind(file.toUniverseBuilder().build(), Long.parseLong(args[1]));
        PatternFiles.write(file.withPattern(earlier), System.out);
    }

    /** Oscillators are wound back too, so that the ships still meet them in the same phase. */
    private static Pattern rewind(Universe universe, long generations) {
        Composition composition = Analysis.objects(universe, SearchLimit.DEFAULT);
        Pattern.Builder earlier = Pattern.builder().add(composition.unknown());
        for (AshObject object : composition.objects()) {
            earlier.add(object.patternAfter(-generations));
        }
        return earlier.build();
    }
}
