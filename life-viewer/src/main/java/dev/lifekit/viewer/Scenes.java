package dev.lifekit.viewer;

import dev.lifekit.Bounds;
import dev.lifekit.Pattern;
import dev.lifekit.Patterns;
import dev.lifekit.Topology;
import dev.lifekit.Universe;
import dev.lifekit.io.PatternFile;
import java.util.List;
import java.util.Optional;

/**
 * Operations on a <em>scene</em>, which the commands and the viewers share. A scene is a {@link PatternFile} that is
 * being run or shown: cells with their rule, board, generation and name.
 */
public final class Scenes {
    private Scenes() {}

    /** Returns {@code scene} with the cells and generation that {@code universe} has reached. */
    public static PatternFile updated(PatternFile scene, Universe universe) {
        return scene.withPattern(universe.snapshot()).withGeneration(universe.exactGeneration());
    }

    /** Returns {@code scene} named after the file that it was read from, unless it has a name of its own. */
    public static PatternFile named(PatternFile scene, String file) {
        int folderEnd = Math.max(file.lastIndexOf('/'), file.lastIndexOf('\\'));
        return scene.name().isPresent() ? scene : scene.withName(file.substring(folderEnd + 1));
    }

    /**
     * Returns words to add to a message about an unknown pattern name, such as "; did you mean glider?". They are empty
     * if no built-in pattern has a similar name.
     */
    public static String suggestion(String name) {
        List<String> similar = Patterns.namesLike(name);
        return similar.isEmpty() ? "" : "; did you mean " + String.join(" or ", similar) + "?";
    }

    /** Returns the exception to throw when no built-in pattern is called {@code name}. */
    public static IllegalArgumentException unknownName(String name) {
        return new IllegalArgumentException("No built-in pattern is called " + name + suggestion(name));
    }

    /** Returns the bounds of a pattern, or nothing if it reaches beyond the coordinate range. */
    public static Optional<Bounds> boundsOf(Pattern pattern) {
        try {
            return Optional.of(pattern.bounds());
        } catch (ArithmeticException beyondRange) {
            return Optional.empty();
        }
    }

    /** Tells whether the pattern is small enough for {@link #centred} to put it on a board with this topology. */
    public static boolean fits(Pattern pattern, Topology topology) {
        Bounds board = topology.bounds();
        return topology.isPlane()
                || boundsOf(pattern)
                        .filter(cells -> cells.width() <= board.width() && cells.height() <= board.height())
                        .isPresent();
    }

    /**
     * Moves the cells of {@code scene} to the middle of another board. They do not move along an axis on which that
     * board is infinite. If the board is the same as before they do not move at all, so a saved pattern keeps its
     * place.
     *
     * @throws IllegalArgumentException if the board is too small
     */
    public static PatternFile centred(PatternFile scene, Topology topology) {
        Pattern pattern = scene.pattern();
        if (topology.equals(scene.topology()) || topology.isPlane()) {
            return scene.withTopology(topology);
        }
        if (!fits(pattern, topology)) {
            String size = boundsOf(pattern)
                    .map(cells -> cells.width() + "x" + cells.height())
                    .orElse("wider than the coordinate range");
            throw new IllegalArgumentException("The pattern is " + size + ", so it does not fit on " + topology);
        }
        Bounds cells = pattern.bounds();
        long x = topology.width() == 0 ? cells.x() : (topology.width() - cells.width()) / 2;
        long y = topology.height() == 0 ? cells.y() : (topology.height() - cells.height()) / 2;
        return scene.withTopology(topology).withPattern(pattern.moveTo(x, y));
    }
}
