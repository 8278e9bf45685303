package dev.lifekit.io.internal.format;

import static dev.lifekit.internal.quadtree.Nodes.MAX_LEVEL;

import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.io.internal.cells.FileLimits;
import dev.lifekit.io.internal.content.FileContent;
import dev.lifekit.io.internal.stream.Source;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads a macrocell file. Each line defines one node of a quadtree, and the last line is the root. The nodes are copied
 * one by one, and never expanded into cells.
 */
final class MacrocellReader {
    /** The length in bytes of the longest line for a node: eight full rows of a leaf, and a line end. */
    private static final int LONGEST_NODE_LINE = 74;

    private final Source source;
    private final ContentBuilder content;

    /**
     * The quadtrees being built. Tree 0 holds the live cells. If there are more than two states, tree k holds bit (k -
     * 1) of each live cell's (state - 1).
     */
    private final List<NumberedNodes> trees = new ArrayList<>();

    private final int[] children = new int[4];

    /** The level of each node, indexed by its number in the file. Node 0 is the empty square of any level. */
    private long[] levels;

    private int last;

    private MacrocellReader(Source source, ContentBuilder content) {
        this.source = source;
        this.content = content;
        trees.add(new NumberedNodes(source.budget()));
        levels = source.budget().longs(64);
    }

    static FileContent read(Source source, ContentBuilder content) throws IOException {
        MacrocellReader reader = new MacrocellReader(source, content);
        source.text();
        for (int next = source.skipBlankLines(); next != Source.END; next = source.skipBlankLines()) {
            switch (next) {
                case '#' -> reader.readHashLine();
                case '.', '*', '$' -> reader.defineBitmap(reader.readBitmap());
                default -> reader.readNode();
            }
            source.endLine();
        }
        // In a macrocell file the south-east quadrant of the root starts at (0, 1), while in our quadtrees it starts at
        // (0, 0). So the cells are moved down by one row.
        GollyConventions golly = content.conventions();
        return content.finish(reader.centredRoot()
                .map(tree -> tree.translate(golly.originX(), golly.originY() + 1L, source.budget())));
    }

    private void readHashLine() throws IOException {
        long column = source.column();
        String line = source.text();
        if (ContentBuilder.givesRule(line, 'R') || ContentBuilder.givesRule(line, 'r')) {
            content.setRule(line.substring(2), column);
        } else if (line.startsWith("#G") && line.length() > 2 && !Character.isLetter(line.charAt(2))) {
            content.setGeneration(line.substring(2));
        } else if (line.startsWith("#FRAMES")) {
            throw source.errorAt(source.line(), column, "a timeline holds many patterns; save one frame of it");
        } else {
            content.notes().addTagged(line);
        }
    }

    private long readBitmap() throws IOException {
        long bitmap = 0;
        int x = 0;
        int y = 0;
        for (int next = source.peek(); next > ' '; next = source.peek()) {
            if (next != '$' && next != '.' && next != '*') {
                throw source.unexpected("in a macrocell leaf");
            }
            if (y == MacrocellLeaf.SIDE || (x == MacrocellLeaf.SIDE && next != '$')) {
                throw source.error("a leaf has at most 8 rows of 8 cells");
            }
            bitmap |= next == '*' ? 1L << (MacrocellLeaf.SIDE * y + x) : 0;
            y += next == '$' ? 1 : 0;
            x = next == '$' ? 0 : x + 1;
            source.skip();
        }
        return bitmap;
    }

    private void readNode() throws IOException {
        long level = source.number("a macrocell node");
        if (level < 1 || level > MAX_LEVEL) {
            throw source.errorAt(
                    source.line(), 1, "a node's level is from 1 to the limit of " + MAX_LEVEL + ", not " + level);
        }
        for (int quadrant = 0; quadrant < children.length; quadrant++) {
            children[quadrant] = readChild(level);
        }
        number(level);
        for (int tree = 0; tree < trees.size(); tree++) {
            if (level == 1) {
                trees.get(tree).defineBitmap(last, cellsOfStates(tree));
            } else {
                trees.get(tree).define(last, (int) level, children);
            }
        }
    }

    /**
     * Reads one of a node's four children. A child is the number of an earlier node, or a cell state if the parent has
     * level 1 (2x2 cells). Level 1 is used for rules that have more than two states or come from a rule file.
     */
    private int readChild(long parentLevel) throws IOException {
        source.skipBlanks();
        long column = source.column();
        long child = source.number("one of a node's four children");
        if (parentLevel == 1) {
            int state = content.rule().requireState(child);
            while (Layers.treesHolding(state) >> trees.size() != 0) {
                trees.add(new NumberedNodes(source.budget()));
            }
            return state;
        }
        if (child < 0 || child > last) {
            throw source.errorAt(source.line(), column, "node " + child + " is not defined above this line");
        }
        long level = levels[(int) child];
        if (child != 0 && level != parentLevel - 1) {
            throw source.errorAt(
                    source.line(), column, "node " + child + " has level " + level + ", not " + (parentLevel - 1));
        }
        return (int) child;
    }

    /**
     * Returns one bit for each cell of the 2x2 node that was just read, in the top-left corner of an 8x8 bitmap. For
     * {@code tree} 0, the bit is set if the cell is alive. For {@code tree} 1, 2, ... it is bit 0, 1, ... of a live
     * cell's (state - 1).
     */
    private long cellsOfStates(int tree) {
        long bitmap = 0;
        for (int quadrant = 0; quadrant < children.length; quadrant++) {
            if ((Layers.treesHolding(children[quadrant]) >> tree & 1) != 0) {
                bitmap |= 1L << (MacrocellLeaf.SIDE * (quadrant >> 1) + (quadrant & 1));
            }
        }
        return bitmap;
    }

    private void defineBitmap(long bitmap) throws IOException {
        number(MacrocellLeaf.LEVEL);
        trees.get(0).defineBitmap(last, bitmap);
    }

    /** Assigns the next number to the node that was just read, and records its level. */
    private void number(long level) throws IOException {
        if (last == FileLimits.MOST_NODES) {
            throw source.error(FileLimits.TOO_MANY_NODES);
        }
        source.exempt(LONGEST_NODE_LINE);
        last++;
        levels = source.budget().atLeast(levels, last + 1L);
        levels[last] = level;
    }

    private Layers centredRoot() {
        return Layers.ofTrees(trees.stream()
                .map(tree -> tree.centred(last, (int) levels[last]))
                .toList());
    }
}
