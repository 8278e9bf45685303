package dev.lifekit.analysis;

import dev.lifekit.Pattern;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.analysis.objects.FoundObjects;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The objects that a universe consists of at one generation. Every live cell is in exactly one object, or is
 * {@linkplain #unknown unknown}.
 *
 * @see Analysis#objects
 */
public final class Composition {
    private final List<AshObject> objects;
    private final Census census;
    private final Pattern unknown;

    Composition(FoundObjects found) {
        objects = found.objects().stream().map(AshObject::new).toList();
        census = AshObject.censusOf(objects);
        unknown = Internals.patternOf(found.unknown());
    }

    /** Returns each still life, oscillator and ship in its place, in the reading order of their first cells. */
    public List<AshObject> objects() {
        return objects;
    }

    /** Returns how many there are of each object. */
    public Census census() {
        return census;
    }

    /** Returns the live cells that are in no object. */
    public Pattern unknown() {
        return unknown;
    }

    @Override
    @SuppressWarnings("exports") // javac warns because this public API uses @Nullable, from an optional module
    public boolean equals(@Nullable Object other) {
        return other instanceof Composition that && objects.equals(that.objects) && unknown.equals(that.unknown);
    }

    @Override
    public int hashCode() {
        return Objects.hash(objects, unknown);
    }

    /** Returns text that counts the objects, and the cells that are in no object. The wording may change. */
    @Override
    public String toString() {
        return census + " and " + unknown.population() + " unknown cells";
    }
}
