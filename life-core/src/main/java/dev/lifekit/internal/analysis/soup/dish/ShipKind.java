package dev.lifekit.internal.analysis.soup.dish;

import dev.lifekit.Bounds;
import dev.lifekit.internal.analysis.objects.Cells;
import dev.lifekit.internal.analysis.objects.Part;

/** One phase of a ship that every round brings back. All its positions are relative to the corner of its block. */
final class ShipKind {
    final long block;
    final Part part;

    // How far it moves in a round.
    final int dx;
    final int dy;

    // The first and last column and row that it uses during a round.
    final int left;
    final int top;
    final int right;
    final int bottom;

    ShipKind(long block, Part part) {
        this.block = block;
        this.part = part;
        long shift = part.orbit().offsetAt(Dish.ROUND);
        dx = Cells.x(shift);
        dy = Cells.y(shift);
        long[] ground = {};
        for (int time = 0; time < Dish.ROUND; time++) {
            ground = Cells.union(ground, part.cellsAt(time));
        }
        Bounds box = Cells.bounds(ground);
        left = (int) box.x();
        top = (int) box.y();
        right = left + (int) box.width() - 1;
        bottom = top + (int) box.height() - 1;
    }
}
