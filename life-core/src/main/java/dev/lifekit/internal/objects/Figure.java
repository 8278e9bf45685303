package dev.lifekit.internal.objects;

import dev.lifekit.Bounds;
import dev.lifekit.internal.quadtree.Layers;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Cells with their states, wherever they lie. Two figures are equal if one is the other, moved. */
final class Figure {
    /** The trees of a {@link Layers}, with the first live cell at (0, 0). */
    private final long[][] layers;

    private Figure(long[][] unsorted) {
        layers = unsorted;
        long first = Arrays.stream(layers[0]).min().orElse(0);
        for (int i = 0; i < layers.length; i++) {
            layers[i] = Cells.translate(layers[i], -first);
            Arrays.sort(layers[i]);
        }
    }

    static Figure of(Layers cells) {
        return new Figure(Stream.concat(Stream.of(cells.live()), cells.bits().stream())
                .map(Cells::of)
                .toArray(long[][]::new));
    }

    /** The orientations that turn this figure into another. */
    List<Orientation> turnsInto(Figure other, List<Orientation> orientations) {
        return orientations.stream()
                .filter(orientation -> layers[0].length == other.layers[0].length
                        && Arrays.deepEquals(turned(orientation).layers, other.layers))
                .toList();
    }

    private Figure turned(Orientation orientation) {
        Interrupts.check();
        return new Figure(Arrays.stream(layers)
                .map(cells -> Arrays.stream(cells).map(orientation::apply).toArray())
                .toArray(long[][]::new));
    }

    /**
     * Catagolue's name for the group of those orientations that leave this figure as it is. On the square grid a suffix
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
        Bounds box = Cells.bounds(layers[0]);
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
