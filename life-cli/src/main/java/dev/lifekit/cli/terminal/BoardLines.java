package dev.lifekit.cli.terminal;

import dev.lifekit.Bounds;
import dev.lifekit.Viewport;
import dev.lifekit.cli.viewer.Camera;
import dev.lifekit.cli.viewer.Viewer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/** Draws the board in half blocks: a character is about twice as tall as it is wide, so it holds two square pixels. */
final class BoardLines {
    /** By the top pixel in bit 0 and the bottom one in bit 1. */
    private static final String HALF_BLOCKS = " ▀▄█";

    private static final AttributedStyle CELLS = AttributedStyle.DEFAULT.foreground(AttributedStyle.GREEN);
    private static final AttributedStyle EDGE = AttributedStyle.DEFAULT.faint();

    private BoardLines() {}

    /** The columns and rows of characters just outside the board. */
    private record Edge(int left, int right, int top, int bottom) {
        static Edge around(Bounds board, Camera camera) {
            return new Edge(
                    camera.x().pixelOf(board.x()) - 1,
                    camera.x().pixelAfter(board.x() + board.width() - 1),
                    Math.floorDiv(camera.y().pixelOf(board.y()), 2) - 1,
                    Math.floorDiv(camera.y().pixelAfter(board.y() + board.height() - 1) + 1, 2));
        }

        char at(int column, int row) {
            if (column < left || column > right || row < top || row > bottom) {
                return ' ';
            }
            String pieces = row == top ? "┌─┐" : row == bottom ? "└─┘" : "│ │";
            return pieces.charAt(column == left ? 0 : column == right ? 2 : 1);
        }
    }

    static List<AttributedString> of(Viewer viewer) {
        Camera camera = viewer.camera();
        Viewport view = camera.samples();
        int[] samples = new int[view.width() * view.height()];
        viewer.render(view, samples, 1, 0);
        int[] columns = samplesAlong(camera.x(), view);
        int[] rows = samplesAlong(camera.y(), view);
        Edge edge = Edge.around(viewer.board(), camera);
        List<AttributedString> lines = new ArrayList<>();
        for (int row = 0; row < rows.length / 2; row++) {
            AttributedStringBuilder line = new AttributedStringBuilder(columns.length);
            for (int column = 0; column < columns.length; column++) {
                int top = samples[rows[2 * row] * view.width() + columns[column]];
                int bottom = samples[rows[2 * row + 1] * view.width() + columns[column]];
                char border = edge.at(column, row);
                line.style(border == ' ' ? CELLS : EDGE);
                line.append(border == ' ' ? HALF_BLOCKS.charAt(top | bottom << 1) : border);
            }
            lines.add(line.toAttributedString());
        }
        return lines;
    }

    /** Returns the number of the sample that each pixel shows. */
    private static int[] samplesAlong(Camera.Axis axis, Viewport view) {
        long first = axis.cellAt(0);
        return IntStream.range(0, axis.length())
                .map(pixel -> (int) ((axis.cellAt(pixel) - first) / view.cellsPerPixel()))
                .toArray();
    }
}
