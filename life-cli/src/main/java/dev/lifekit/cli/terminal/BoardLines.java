package dev.lifekit.cli.terminal;

import dev.lifekit.Bounds;
import dev.lifekit.Viewport;
import dev.lifekit.cli.viewer.CellImage;
import dev.lifekit.cli.viewer.Medium;
import dev.lifekit.cli.viewer.Viewer;
import java.util.List;
import java.util.stream.IntStream;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/**
 * Draws the board in characters. One is about twice as tall as it is wide, so it holds 2x4 square pixels as Braille dots.
 * Cells of 2 pixels or more are drawn in half blocks instead, which are solid. Two states get the terminal's own colours,
 * and more get the rule's.
 */
final class BoardLines {
    /** Cells are single dots or whole half blocks, and a sample is a cell's state. */
    static final Medium MEDIUM = new Medium(
            List.of(1, 2, 4, 8, 16),
            2,
            rule -> IntStream.range(0, rule.stateCount()).toArray());

    private static final int ACROSS = 2;
    private static final int DOWN = 4;

    /** By the top half in bit 0 and the bottom one in bit 1. */
    private static final String HALF_BLOCKS = " ▀▄█";

    private static final char NO_DOTS = '\u2800';

    /** What each dot adds to that character, by row and column. */
    private static final int[][] DOTS = {{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}};

    private static final AttributedStyle CELLS = AttributedStyle.DEFAULT.foreground(AttributedStyle.GREEN);
    private static final AttributedStyle EDGE = AttributedStyle.DEFAULT.faint();

    private final boolean solid;
    private final Viewport view;
    private final CellImage image;
    private final int[] palette;
    private final Edge edge;

    private BoardLines(Viewer viewer) {
        view = viewer.view();
        solid = view.pixelsPerCell() > 1;
        image = viewer.image();
        palette = viewer.rule().palette();
        edge = Edge.around(viewer.board(), view, solid);
    }

    /** The columns and rows of characters just outside the board. */
    private record Edge(long left, long right, long top, long bottom) {
        static Edge around(Bounds board, Viewport view, boolean solid) {
            // A half block shows the first of its 2x2 pixels, so the board may start in the second unseen.
            long unseen = solid ? 1 : 0;
            long toLastPixel = view.pixelsPerCell() - 1L;
            return new Edge(
                    Math.floorDiv(view.pixelX(board.x()) + unseen, ACROSS) - 1,
                    Math.floorDiv(view.pixelX(board.x() + board.width() - 1) + toLastPixel, ACROSS) + 1,
                    Math.floorDiv(view.pixelY(board.y()) + unseen, DOWN) - 1,
                    Math.floorDiv(view.pixelY(board.y() + board.height() - 1) + toLastPixel, DOWN) + 1);
        }

        boolean encloses(int column, int row) {
            return column > left && column < right && row > top && row < bottom;
        }

        char at(int column, int row) {
            if (column < left || column > right || row < top || row > bottom) {
                return ' ';
            }
            // Heavy lines, because JLine turns the light ones into an older character set or into ASCII.
            String pieces = row == top ? "┏━┓" : row == bottom ? "┗━┛" : "┃ ┃";
            return pieces.charAt(column == left ? 0 : column == right ? 2 : 1);
        }
    }

    /** Gives the board so many characters. */
    static void resize(Viewer viewer, int columns, int rows) {
        viewer.resize(columns * ACROSS, rows * DOWN);
    }

    static List<AttributedString> of(Viewer viewer) {
        BoardLines board = new BoardLines(viewer);
        return IntStream.range(0, board.view.height() / DOWN)
                .mapToObj(board::line)
                .toList();
    }

    private AttributedString line(int row) {
        AttributedStringBuilder line = new AttributedStringBuilder(view.width() / ACROSS);
        for (int column = 0; column < view.width() / ACROSS; column++) {
            if (!edge.encloses(column, row)) {
                line.style(EDGE).append(edge.at(column, row));
            } else if (solid) {
                appendHalfBlocks(line, column * ACROSS, row * DOWN);
            } else {
                appendDots(line, column * ACROSS, row * DOWN);
            }
        }
        return line.toAttributedString();
    }

    private void appendHalfBlocks(AttributedStringBuilder line, int x, int y) {
        int top = stateAt(x, y);
        int bottom = stateAt(x, y + DOWN / 2);
        if (top != 0 && bottom != 0 && top != bottom) {
            line.style(style(top, bottom)).append('▀');
        } else {
            line.style(style(Math.max(top, bottom), 0))
                    .append(HALF_BLOCKS.charAt(Integer.signum(top) | Integer.signum(bottom) << 1));
        }
    }

    /** A character has one colour. It goes to the lowest state, which in most rules is the liveliest. */
    private void appendDots(AttributedStringBuilder line, int x, int y) {
        int dots = 0;
        int lowest = palette.length - 1;
        for (int down = 0; down < DOWN; down++) {
            for (int across = 0; across < ACROSS; across++) {
                int state = stateAt(x + across, y + down);
                if (state != 0) {
                    dots += DOTS[down][across];
                    lowest = Math.min(lowest, state);
                }
            }
        }
        // Some fonts draw the places of missing dots, which would cover empty space.
        line.style(style(lowest, 0)).append(dots == 0 ? ' ' : (char) (NO_DOTS + dots));
    }

    private AttributedStyle style(int ink, int paper) {
        return palette.length == 2
                ? CELLS
                : AttributedStyle.DEFAULT.foregroundRgb(palette[ink]).backgroundRgb(palette[paper]);
    }

    /** Just after a change of rule, the image may still have states that the new one lacks. */
    private int stateAt(int x, int y) {
        return Math.min(image.sampleAt(view.cellX(x), view.cellY(y)), palette.length - 1);
    }
}
