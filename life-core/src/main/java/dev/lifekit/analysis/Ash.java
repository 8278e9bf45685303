package dev.lifekit.analysis;

import dev.lifekit.Pattern;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.analysis.objects.FoundAsh;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a universe settles into: still lifes, oscillators and escaping ships.
 *
 * @see Analysis#settle
 */
public final class Ash {
    private final long generationsBefore;
    private final Pattern pattern;
    private final List<AshObject> objects;
    private final Census census;
    private final Pattern uncounted;

    Ash(FoundAsh found) {
        generationsBefore = found.onset();
        pattern = Internals.patternOf(found.cells());
        objects = found.objects().stream().map(AshObject::new).toList();
        census = AshObject.censusOf(objects);
        uncounted = Internals.patternOf(found.uncounted());
    }

    /**
     * Returns the lifespan, which is the number of generations that the universe took to settle. It is 0 if the
     * universe had settled already.
     */
    public long generationsBefore() {
        return generationsBefore;
    }

    /** Returns the cells, ships included, at the first settled generation. */
    public Pattern pattern() {
        return pattern;
    }

    /** Returns each object in its place, ships included, in the reading order of their first cells. */
    public List<AshObject> objects() {
        return objects;
    }

    /** Returns how many there are of each object, ships included. */
    public Census census() {
        return census;
    }

    /**
     * Returns the cells of {@link #pattern()} that the census leaves out. On the plane there are none. On a board they
     * are the cells that might behave differently on the plane:
     *
     * <ul>
     *   <li>a group that would behave differently if cells could be born beyond the edge;
     *   <li>a group that reaches all the way round a torus;
     *   <li>a group that comes within two cells of the edge of a {@linkplain dev.lifekit.Topology#walled walled} board,
     *       or of edges that are joined with a shift or a twist;
     *   <li>all cells, if the board is finite and the rule has B0 (birth with no live neighbours).
     * </ul>
     */
    public Pattern uncounted() {
        return uncounted;
    }

    @Override
    @SuppressWarnings("exports") // javac warns because this public API uses @Nullable, from an optional module
    public boolean equals(@Nullable Object other) {
        return other instanceof Ash that
                && generationsBefore == that.generationsBefore
                && pattern.equals(that.pattern)
                && census.equals(that.census)
                && uncounted.equals(that.uncounted);
    }

    @Override
    public int hashCode() {
        return Objects.hash(generationsBefore, pattern, census, uncounted);
    }

    /** Returns text that gives the lifespan, population and census. The wording may change. */
    @Override
    public String toString() {
        return pattern.population() + " cells after " + generationsBefore + " generations: " + census;
    }
}
