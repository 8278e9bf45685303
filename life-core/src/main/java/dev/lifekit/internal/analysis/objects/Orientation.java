package dev.lifekit.internal.analysis.objects;

import java.util.ArrayList;
import java.util.List;

/**
 * A rotation or reflection about cell (0, 0). It takes cell (1, 0) to {@code right}, and cell (0, 1) to {@code down}.
 */
public record Orientation(long right, long down) {
    static final Orientation IDENTITY = new Orientation(Cells.at(1, 0), Cells.at(0, 1));

    /** The eight orientations of the square grid. */
    static final List<Orientation> SQUARE = generatedBy(new Orientation(Cells.at(0, 1), Cells.at(-1, 0)), 4);

    /**
     * The twelve orientations of the hexagonal grid. On that grid, (1, 1) is a neighbour of (0, 0), but (1, -1) is not.
     */
    static final List<Orientation> HEXAGONAL = generatedBy(new Orientation(Cells.at(1, 1), Cells.at(-1, 0)), 6);

    /**
     * Returns the first {@code turns} rotations that come from repeating {@code turn}, starting with no rotation. In
     * the list, each rotation is followed by a reflected version of it.
     */
    private static List<Orientation> generatedBy(Orientation turn, int turns) {
        List<Orientation> all = new ArrayList<>();
        Orientation turned = IDENTITY;
        for (int i = 0; i < turns; i++) {
            all.add(turned);
            all.add(new Orientation(/* right= */ turned.down, /* down= */ turned.right));
            turned = new Orientation(turn.apply(turned.right), turn.apply(turned.down));
        }
        return List.copyOf(all);
    }

    boolean isReflection() {
        return Cells.x(right) * Cells.y(down) < Cells.y(right) * Cells.x(down);
    }

    long apply(long cell) {
        return Cells.x(cell) * right + Cells.y(cell) * down;
    }
}
