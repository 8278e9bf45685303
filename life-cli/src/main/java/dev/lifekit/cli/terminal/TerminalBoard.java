package dev.lifekit.cli.terminal;

import dev.lifekit.Bounds;
import dev.lifekit.Viewport;
import dev.lifekit.cli.viewer.DesktopViewer;
import dev.lifekit.io.PatternReader;
import dev.lifekit.viewer.CellImage;
import dev.lifekit.viewer.Playback;
import dev.lifekit.viewer.ScreenType;
import java.util.List;
import java.util.stream.IntStream;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/**
 * Draws the board with text characters. Each character stands for 2x4 pixels, which are the dots of a Braille
 * character. When zoomed in, it uses half-block characters such as ▀ instead, which look solid. A rule with no palette
 * of its own uses the terminal's colours.
 */
final class TerminalBoard {
    /**
     * The zoom levels of a terminal. A cell is 1 to 16 pixels wide, where a pixel is one dot of a Braille character.
     * Cells wider than one pixel are drawn with half-block characters such as ▀.
     */
    private static final ScreenType SCREEN_TYPE = new ScreenType(List.of(1, 2, 4, 8, 16), 2, false);

    private static final int ACROSS = 2;
    private static final int DOWN = 4;

    /**
     * The half-block characters, indexed by two bits: bit 0 is set if the top half is filled, and bit 1 if the bottom
     * half is.
     */
    private static final String HALF_BLOCKS = " ▀▄█";

    private static final char NO_DOTS = '\u2800';

    /**
     * The bit for each dot of a Braille character, by row and column. The character's code is U+2800 plus the bits of
     * its dots.
     */
    private static final int[][] DOTS = {{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}};

    private static final AttributedStyle CELLS = AttributedStyle.DEFAULT.foreground(AttributedStyle.GREEN);
    private static final int STAMP_COLOUR = 0xFBBF24;

    /**
     * A made-up state for the preview of a pattern that the user is about to place. A Braille character takes the
     * colour of the lowest live state among its dots, so a negative state makes the preview's colour win.
     */
    private static final int STAMP = -1;

    private static final AttributedStyle EDGE = AttributedStyle.DEFAULT.faint();

    private final boolean solid;
    private final Viewport view;
    private final CellImage image;
    private final CellImage stamp;
    private final int[] palette;
    private final boolean hasOwnPalette;
    private final Edge edge;

    private TerminalBoard(DesktopViewer viewer) {
        view = viewer.camera().view();
        solid = view.pixelsPerCell() > 1;
        image = viewer.image();
        stamp = CellImage.of(viewer.preview(), view, 1);
        palette = viewer.state().rule().palette();
        hasOwnPalette = viewer.state().rule().hasOwnPalette();
        edge = Edge.around(viewer.state().topology().bounds(), view, solid);
    }

    /** The terminal columns and rows in which the border around the board is drawn. */
    private record Edge(long left, long right, long top, long bottom) {
        static Edge around(Bounds board, Viewport view, boolean solid) {
            // When zoomed in, the board is drawn with half-block characters, which read only even pixels of the image.
            // So round the board's left and top edges up to an even pixel, to avoid a gap inside the border.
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
            // Draw the border with thick lines (━). JLine would replace thin lines (─) with ASCII or with the
            // terminal's old line-drawing characters.
            String pieces = row == top ? "┏━┓" : row == bottom ? "┗━┛" : "┃ ┃";
            return pieces.charAt(column == left ? 0 : column == right ? 2 : 1);
        }
    }

    /**
     * Returns a viewer for a terminal. Its palette maps each state to itself, so its images hold states and not
     * colours.
     */
    static DesktopViewer viewerOf(Playback playback, PatternReader reader) {
        return new DesktopViewer(
                playback,
                reader,
                SCREEN_TYPE,
                rule -> IntStream.range(0, rule.stateCount()).toArray());
    }

    /** Tells the viewer how many columns and rows of characters the board may use. */
    static void resize(DesktopViewer viewer, int columns, int rows) {
        viewer.camera().resize(columns * ACROSS, rows * DOWN);
    }

    static List<AttributedString> of(DesktopViewer viewer) {
        TerminalBoard board = new TerminalBoard(viewer);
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
            line.style(style(top == 0 ? bottom : top, 0))
                    .append(HALF_BLOCKS.charAt((top == 0 ? 0 : 1) | (bottom == 0 ? 0 : 2)));
        }
    }

    /**
     * Draws 2x4 pixels as one Braille character. A character has only one colour, so it takes that of the lowest live
     * state among its pixels. In most rules, higher states are cells that are dying.
     */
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
        // Use a space in place of the empty Braille character, which some fonts draw as eight faint dots.
        line.style(style(lowest, 0)).append(dots == 0 ? ' ' : (char) (NO_DOTS + dots));
    }

    private AttributedStyle style(int foreground, int background) {
        AttributedStyle ink = foreground == STAMP || hasOwnPalette
                ? AttributedStyle.DEFAULT.foregroundRgb(colourOf(foreground))
                : CELLS;
        if (background == STAMP || hasOwnPalette) {
            return ink.backgroundRgb(colourOf(background));
        }
        return background == 0 ? ink : ink.background(AttributedStyle.GREEN);
    }

    private int colourOf(int state) {
        return state == STAMP ? STAMP_COLOUR : palette[state];
    }

    /**
     * Returns the cell state at a pixel, capped at the rule's highest state. Just after a change of rule, the image may
     * still have states that the new rule lacks.
     */
    private int stateAt(int x, int y) {
        long cellX = view.cellX(x);
        long cellY = view.cellY(y);
        return stamp.sampleAt(cellX, cellY) != 0 ? STAMP : Math.min(image.sampleAt(cellX, cellY), palette.length - 1);
    }
}
