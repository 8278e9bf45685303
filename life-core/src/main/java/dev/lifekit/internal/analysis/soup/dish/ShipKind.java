package dev.lifekit.internal.analysis.soup.dish;

import dev.lifekit.Bounds;
import dev.lifekit.internal.analysis.objects.Cells;
import dev.lifekit.internal.analysis.objects.Part;

/**
 * One phase of a small ship that has the same shape after every pass. Positions are relative to the top left corner of
 * the 8x8 box that holds it.
 */
final class ShipKind {
    final long bitboard;
    final Part part;

    // How far the ship moves in one pass.
    final int dx;
    final int dy;

    // The bounding box of all the cells that the ship covers during one pass. All four sides are inclusive.
    final int left;
    final int top;
    final int right;
    final int bottom;

    ShipKind(long bitboard, Part part) {
        this.bitboard = bitboard;
        this.part = part;
        long shift = part.orbit().offsetAt(Dish.PASS);
        dx = Cells.x(shift);
        dy = Cells.y(shift);
        long[] area = {};
        for (int time = 0; time < Dish.PASS; time++) {
            area = Cells.union(area, part.cellsAt(time));
        }
        Bounds box = Cells.bounds(area);
        left = (int) box.x();
        top = (int) box.y();
        right = left + (int) box.width() - 1;
        bottom = top + (int) box.height() - 1;
    }
}
