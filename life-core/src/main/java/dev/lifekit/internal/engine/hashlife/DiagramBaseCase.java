package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.engine.hashlife.Arena.LEAF_WORDS;

import dev.lifekit.internal.rule.Diagram;
import java.util.Arrays;

/** The base case for rules of more than two states. It unpacks a square to a byte for each cell, and asks the rule's diagram. */
final class DiagramBaseCase implements BaseCase {
    /** The distance between rows, which is the side of the largest square. */
    private static final int ROW = 16;

    private final LeafFormat format;
    private final int[] entries;
    private final boolean readsCorners;
    private final int side;
    private int[] cells = new int[ROW * ROW];
    private int[] next = new int[ROW * ROW];

    DiagramBaseCase(Diagram diagram) {
        format = LeafFormat.forStates(diagram.stateCount());
        entries = diagram.entries();
        readsCorners = diagram.readsCorners();
        side = format.side();
    }

    @Override
    public void step(long[] squares, int count, int generations, int phase, long[] centres) {
        Arrays.fill(centres, 0, LEAF_WORDS * count, 0);
        for (int square = 0; square < count; square++) {
            for (int q = 0; q < 4; q++) {
                unpack(squares, SQUARE_WORDS * square + LEAF_WORDS * q, side * ((q & 1) + ROW * (q >> 1)));
            }
            for (int left = generations - 1; left >= 0; left--) {
                int margin = side / 2 - left;
                for (int y = margin; y < 2 * side - margin; y++) {
                    if (readsCorners) {
                        stepWithCorners(ROW * y + margin, ROW * y + 2 * side - margin);
                    } else {
                        stepWithoutCorners(ROW * y + margin, ROW * y + 2 * side - margin);
                    }
                }
                int[] stepped = next;
                next = cells;
                cells = stepped;
            }
            pack(centres, LEAF_WORDS * square, side / 2 * (1 + ROW));
        }
    }

    private void unpack(long[] words, int at, int corner) {
        for (int y = 0; y < side; y++) {
            int first = format.firstBit(0, y);
            long word = words[at + (first >> 6)];
            for (int x = 0; x < side; x++) {
                cells[corner + ROW * y + x] = format.state(word, first + x * format.cellBits());
            }
        }
    }

    private void pack(long[] words, int at, int corner) {
        for (int y = 0; y < side; y++) {
            int first = format.firstBit(0, y);
            long row = 0;
            for (int x = 0; x < side; x++) {
                row |= (long) cells[corner + ROW * y + x] << (x * format.cellBits());
            }
            words[at + (first >> 6)] |= row << first;
        }
    }

    private void stepWithoutCorners(int from, int to) {
        int[] at = entries;
        int[] now = cells;
        for (int i = from; i < to; i++) {
            next[i] = at[at[at[at[at[now[i]] + now[i - ROW]] + now[i - 1]] + now[i + 1]] + now[i + ROW]];
        }
    }

    private void stepWithCorners(int from, int to) {
        int[] at = entries;
        int[] now = cells;
        for (int i = from; i < to; i++) {
            int node = at[at[at[now[i]] + now[i - ROW - 1]] + now[i - ROW + 1]];
            node = at[at[node + now[i + ROW - 1]] + now[i + ROW + 1]];
            next[i] = at[at[at[at[node + now[i - ROW]] + now[i - 1]] + now[i + 1]] + now[i + ROW]];
        }
    }
}
