package dev.lifekit.cli.terminal;

import dev.lifekit.Bounds;
import dev.lifekit.Viewport;
import dev.lifekit.cli.viewer.Camera;
import dev.lifekit.cli.viewer.Viewer;
import java.util.List;
import java.util.stream.IntStream;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/**
 * Draws the board in characters. One is about twice as tall as it is wide, so it holds 2x4 square pixels as Braille dots.
 * Cells of 2 pixels or more are drawn in half blocks instead, which are solid.
 */
final class BoardLines {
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
    private final int[] samples;
    private final int[] columns;
    private final int[] rows;
    private final Edge edge;

    private BoardLines(Viewer viewer) {
        Camera camera = viewer.camera();
        solid = camera.pixelsPerCell() > 1;
        view = camera.samples();
        samples = new int[view.width() * view.height()];
        viewer.render(view, samples, 1, 0);
        columns = samplesAlong(camera.x(), view);
        rows = samplesAlong(camera.y(), view);
        edge = Edge.around(viewer.board(), camera, solid);
    }

    /** The columns and rows of characters just outside the board. */
    private record Edge(int left, int right, int top, int bottom) {
        static Edge around(Bounds board, Camera camera, boolean solid) {
            // A half block shows the first of its 2x2 pixels, so the board may start in the second unseen.
            int unseen = solid ? 1 : 0;
            return new Edge(
                    Math.floorDiv(camera.x().pixelOf(board.x()) + unseen, ACROSS) - 1,
                    Math.floorDiv(camera.x().pixelAfter(board.x() + board.width() - 1) - 1, ACROSS) + 1,
                    Math.floorDiv(camera.y().pixelOf(board.y()) + unseen, DOWN) - 1,
                    Math.floorDiv(camera.y().pixelAfter(board.y() + board.height() - 1) - 1, DOWN) + 1);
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

    /** Returns a camera whose cells are single dots or whole half blocks. */
    static Camera camera() {
        return new Camera(List.of(1, 2, 4, 8, 16), 2);
    }

    /** Gives the board so many characters. */
    static void resize(Viewer viewer, int columns, int rows) {
        viewer.resize(columns * ACROSS, rows * DOWN);
    }

    static List<AttributedString> of(Viewer viewer) {
        BoardLines board = new BoardLines(viewer);
        return IntStream.range(0, board.rows.length / DOWN)
                .mapToObj(board::line)
                .toList();
    }

    private AttributedString line(int row) {
        AttributedStringBuilder line = new AttributedStringBuilder(columns.length / ACROSS);
        for (int column = 0; column < columns.length / ACROSS; column++) {
            char border = edge.at(column, row);
            if (border != ' ') {
                line.style(EDGE).append(border);
            } else {
                int x = column * ACROSS;
                int y = row * DOWN;
                line.style(CELLS).append(solid ? halfBlocksAt(x, y) : dotsAt(x, y));
            }
        }
        return line.toAttributedString();
    }

    private char halfBlocksAt(int x, int y) {
        return HALF_BLOCKS.charAt(pixel(x, y) | pixel(x, y + DOWN / 2) << 1);
    }

    private char dotsAt(int x, int y) {
        int dots = 0;
        for (int down = 0; down < DOWN; down++) {
            for (int across = 0; across < ACROSS; across++) {
                dots += pixel(x + across, y + down) * DOTS[down][across];
            }
        }
        // Some fonts draw the places of missing dots, which would cover empty space.
        return dots == 0 ? ' ' : (char) (NO_DOTS + dots);
    }

    private int pixel(int x, int y) {
        return samples[rows[y] * view.width() + columns[x]];
    }

    /** Returns the number of the sample that each pixel shows. */
    private static int[] samplesAlong(Camera.Axis axis, Viewport view) {
        long first = axis.cellAt(0);
        return IntStream.range(0, axis.length())
                .map(pixel -> (int) ((axis.cellAt(pixel) - first) / view.cellsPerPixel()))
                .toArray();
    }
}
