package dev.lifekit.viewer;

import dev.lifekit.Bounds;
import dev.lifekit.Pattern;
import dev.lifekit.Symmetry;
import dev.lifekit.Topology;
import dev.lifekit.io.PatternFile;

/**
 * A pattern that the user is moving over the board, before adding it to the cells that are there.
 *
 * @param source the pattern as it was picked or pasted
 * @param cells the pattern as it has been turned and mirrored, with its middle at (0, 0)
 */
record Stamp(PatternFile source, Pattern cells) {
    static Stamp of(PatternFile source) {
        return new Stamp(source, source.pattern().centreIn(Bounds.of(0, 0, 1, 1)));
    }

    Stamp transformed(Symmetry symmetry) {
        return new Stamp(source, cells.transform(symmetry));
    }

    /** Returns the cells with their middle at (x, y). Those past a joined edge of the board come in on the other side. */
    Pattern at(long x, long y, Topology topology) {
        return cells.translate(x, y).wrap(topology);
    }
}
