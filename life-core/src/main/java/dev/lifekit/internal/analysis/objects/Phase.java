package dev.lifekit.internal.analysis.objects;

import dev.lifekit.Bounds;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.Stop;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The cells of one generation with their states, as the trees of a {@link Layers} turned into {@link Cells}. */
final class Phase {
    private static final long[] NONE = {};

    private final long[][] layers;

    private Phase(long[][] layers) {
        this.layers = layers;
    }

    static Phase of(Driver universe, Budget budget) {
        if (universe.settings().dynamics().stateCount() == 2) {
            return new Phase(new long[][] {Cells.of(universe, budget)});
        }
        Layers cells = universe.snapshot(budget);
        return new Phase(Stream.concat(Stream.of(cells.live()), cells.bits().stream())
                .map(tree -> Cells.of(tree, budget))
                .toArray(long[][]::new));
    }

    long[] live() {
        return layers[0];
    }

    /** The cells that are in another state in {@code other}. */
    long[] changesIn(Phase other) {
        long[] changed = NONE;
        for (int i = 0; i < Math.max(layers.length, other.layers.length); i++) {
            changed = Cells.union(changed, Cells.difference(layer(i), other.layer(i)));
            changed = Cells.union(changed, Cells.difference(other.layer(i), layer(i)));
        }
        return changed;
    }

    private long[] layer(int index) {
        return index < layers.length ? layers[index] : NONE;
    }

    /** The orientations that give this phase the shape of another, wherever that lies. */
    List<Orientation> turnsInto(Phase other, List<Orientation> orientations) {
        long[][] wanted = other.shapeIn(Orientation.IDENTITY);
        return orientations.stream()
                .filter(orientation ->
                        live().length == other.live().length && Arrays.deepEquals(shapeIn(orientation), wanted))
                .toList();
    }

    /** The layers, turned and then moved so that the first live cell is (0, 0). */
    private long[][] shapeIn(Orientation orientation) {
        Stop.ON_INTERRUPT.check();
        long first = Arrays.stream(live()).map(orientation::apply).min().orElse(0);
        return Arrays.stream(layers)
                .map(cells -> Arrays.stream(cells)
                        .map(cell -> orientation.apply(cell) - first)
                        .sorted()
                        .toArray())
                .toArray(long[][]::new);
    }

    /**
     * Catagolue's name for the group of those orientations that leave this phase as it is. On the square grid a suffix
     * says whether mirrors are upright (+) or diagonal (x), and whether the centre is in 1 cell or between 2 or 4.
     */
    String symmetryAmong(List<Orientation> orientations) {
        List<Orientation> group = turnsInto(this, orientations);
        List<Orientation> mirrors =
                group.stream().filter(Orientation::isReflection).toList();
        String name = (mirrors.isEmpty() ? "C" : "D") + group.size();
        if (group.size() == 1 || !Orientation.SQUARE.containsAll(orientations)) {
            return name;
        }
        Bounds box = Cells.bounds(live());
        long acrossX = 2 - box.width() % 2;
        long acrossY = 2 - box.height() % 2;
        if (mirrors.isEmpty() || group.size() == 8) {
            return name + "_" + acrossX * acrossY;
        }
        int xOfRight = Cells.x(mirrors.get(0).right()); // 0 for a diagonal mirror, -1 for one that swaps left and right
        if (group.size() == 4) {
            return name + (xOfRight == 0 ? "_x" : "_+") + acrossX * acrossY;
        }
        return name + (xOfRight == 0 ? "_x" : "_+" + (xOfRight < 0 ? acrossX : acrossY));
    }
}
