package dev.lifekit.io.internal.format;

import static dev.lifekit.internal.quadtree.Nodes.LEAF_LEVEL;
import static dev.lifekit.internal.quadtree.Nodes.MAX_LEVEL;

import dev.lifekit.internal.quadtree.NodeTable;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.quadtree.QuadtreeBuilder;
import dev.lifekit.internal.support.Memory;
import dev.lifekit.io.PatternFile;
import dev.lifekit.io.internal.cells.Limits;
import dev.lifekit.io.internal.stream.Source;
import java.io.IOException;

/**
 * Reads a macrocell node for node, never cell by cell. Each line defines the next node, and the last is the root. A node of
 * up to 8x8 is kept as a {@link Block}, and a larger one as a handle in a {@link NodeTable}.
 */
final class MacrocellReader {
    private final Source source;
    private final Draft draft;
    private final NodeTable table = new NodeTable();

    /** The level and value of each node, side by side. Node 0 is the empty square of any level. */
    private long[] nodes = new long[64];

    private int last;

    private MacrocellReader(Source source, Draft draft) {
        this.source = source;
        this.draft = draft;
    }

    static PatternFile read(Source source, Draft draft) throws IOException {
        MacrocellReader reader = new MacrocellReader(source, draft);
        source.text();
        for (int next = source.skipBlankLines(); next != Source.END; next = source.skipBlankLines()) {
            switch (next) {
                case '#' -> reader.readHashLine();
                case '.', '*', '$' -> reader.define(Block.LEVEL, reader.readBlock());
                default -> reader.readNode();
            }
            source.endLine();
        }
        // A macrocell's south-east quadrant starts at (0, 1).
        GollyFrame frame = draft.frame();
        return draft.finish(reader.centredRoot().translate(frame.originX(), frame.originY() + 1L));
    }

    private void readHashLine() throws IOException {
        long column = source.column();
        String line = source.text();
        if (Draft.givesRule(line, 'R') || Draft.givesRule(line, 'r')) {
            draft.setRule(line.substring(2), column);
        } else if (line.startsWith("#G") && line.length() > 2 && !Character.isLetter(line.charAt(2))) {
            draft.setGeneration(line.substring(2));
        } else if (line.startsWith("#FRAMES")) {
            throw source.errorAt(source.line(), column, "a timeline holds many patterns; save one frame of it");
        } else {
            draft.notes().addTagged(line);
        }
    }

    private long readBlock() throws IOException {
        long block = 0;
        int x = 0;
        int y = 0;
        for (int next = source.peek(); next > ' '; next = source.peek()) {
            if (next != '$' && next != '.' && next != '*') {
                throw source.unexpected("in a macrocell leaf");
            }
            if (y == Block.SIDE || (x == Block.SIDE && next != '$')) {
                throw source.error("a leaf has at most 8 rows of 8 cells");
            }
            block |= next == '*' ? 1L << (Block.SIDE * y + x) : 0;
            y += next == '$' ? 1 : 0;
            x = next == '$' ? 0 : x + 1;
            source.skip();
        }
        return block;
    }

    private void readNode() throws IOException {
        long level = source.number("a macrocell node");
        if (level < 1 || level > MAX_LEVEL) {
            throw source.errorAt(
                    source.line(), 1, "a node's level is from 1 to the limit of " + MAX_LEVEL + ", not " + level);
        }
        long nw = readChild(level);
        long ne = readChild(level);
        long sw = readChild(level);
        long se = readChild(level);
        if (level > LEAF_LEVEL) {
            define(level, table.branch((int) nw, (int) ne, (int) sw, (int) se));
        } else if (level == LEAF_LEVEL) {
            define(level, Block.toLeaf(table, nw, ne, sw, se));
        } else {
            int half = 1 << (level - 1);
            define(level, nw | (ne << half) | ((sw | (se << half)) << (Block.SIDE * half)));
        }
    }

    /** The children of level 1 are cell states, as files with more than two states have them. */
    private long readChild(long parentLevel) throws IOException {
        source.skipBlanks();
        long column = source.column();
        long child = source.number("one of a node's four children");
        if (parentLevel == 1) {
            return draft.isAlive(child) ? 1 : 0;
        }
        if (child < 0 || child > last) {
            throw source.errorAt(source.line(), column, "node " + child + " is not defined above this line");
        }
        long level = nodes[2 * (int) child];
        if (child != 0 && level != parentLevel - 1) {
            throw source.errorAt(
                    source.line(), column, "node " + child + " has level " + level + ", not " + (parentLevel - 1));
        }
        return nodes[2 * (int) child + 1];
    }

    private void define(long level, long value) throws IOException {
        if (last == Limits.MOST_NODES) {
            throw source.error(Limits.TOO_MANY_NODES);
        }
        last++;
        nodes = Memory.atLeast(nodes, 2L * last + 2);
        nodes[2 * last] = level;
        nodes[2 * last + 1] = value;
    }

    private Quadtree centredRoot() {
        int level = (int) nodes[2 * last];
        long root = nodes[2 * last + 1];
        if (level > LEAF_LEVEL) {
            return table.toTree((int) root, level);
        }
        QuadtreeBuilder small = new QuadtreeBuilder();
        int half = (1 << level) / 2;
        for (int y = 0; y < 2 * half; y++) {
            small.visit(-half, (long) y - half, level == LEAF_LEVEL ? table.row((int) root, y) : Block.row(root, y));
        }
        return small.build();
    }
}
