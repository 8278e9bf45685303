package dev.lifekit.internal.objects;

import dev.lifekit.Backend;
import dev.lifekit.Bounds;
import dev.lifekit.internal.rule.Dynamics;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.run.Settings;
import dev.lifekit.internal.space.Surface;

/** Makes and reads the universes that a search runs. */
public final class Drivers {
    private Drivers() {}

    /** Returns an empty plane that steps on the calling thread, and skips no generation. */
    public static Driver onPlane(Dynamics dynamics, Backend backend) {
        return new Driver(new Settings(dynamics, Surface.PLANE, backend, false, 1, Runnable::run, Long.MAX_VALUE));
    }

    /** Returns a copy that is {@code generations} later. */
    public static Driver after(Driver universe, long generations) {
        Driver copy = universe.copy();
        copy.step(generations);
        return copy;
    }

    /** Returns a copy whose cells start at 0 in each infinite dimension, so that {@link Cells} can hold them. */
    public static Driver nearOrigin(Driver universe) {
        Bounds bounds = bounds(universe);
        long dx = universe.settings().surface().width() == 0 ? -bounds.x() : 0;
        long dy = universe.settings().surface().height() == 0 ? -bounds.y() : 0;
        Driver copy = new Driver(universe.settings());
        copy.restore(
                universe.snapshot().map(tree -> tree.translate(dx, dy)),
                universe.run().exactGeneration());
        return copy;
    }

    public static Bounds bounds(Driver universe) {
        return universe.bounds()
                .orElseThrow(() -> new ArithmeticException("A cell lies beyond the coordinate range of 2^61"));
    }

    public static boolean isBackgroundAlive(Driver universe) {
        return universe.settings().dynamics().isBackgroundAlive(universe.run().generation());
    }
}
