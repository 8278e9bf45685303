package dev.lifekit.io.internal.format;

import static dev.lifekit.internal.quadtree.Nodes.MAX_LEVEL;

import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.io.PatternFile;
import dev.lifekit.io.internal.cells.FileLimits;
import dev.lifekit.io.internal.stream.Source;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Reads a macrocell node for node, never cell by cell. Each line defines the next node, and the last is the root. */
final class MacrocellReader {
    /** Eight full rows of a leaf, and a line end. */
    private static final int LONGEST_NODE_LINE = 74;

    private final Source source;
    private final Draft draft;

    /** The live cells, and then one tree for each bit of (state - 1) that has been used. */
    private final List<NumberedNodes> trees = new ArrayList<>();

    private final int[] children = new int[4];

    /** The level of each node. Node 0 is the empty square of any level. */
    private long[] levels;

    private int last;

    private MacrocellReader(Source source, Draft draft) {
        this.source = source;
        this.draft = draft;
        trees.add(new NumberedNodes(source.budget()));
        levels = source.budget().longs(64);
    }

    static PatternFile read(Source source, Draft draft) throws IOException {
        MacrocellReader reader = new MacrocellReader(source, draft);
        source.text();
        for (int next = source.skipBlankLines(); next != Source.END; next = source.skipBlankLines()) {
            switch (next) {
                case '#' -> reader.readHashLine();
                case '.', '*', '$' -> reader.defineBlock(reader.readBlock());
                default -> reader.readNode();
            }
            source.endLine();
        }
        // A macrocell's south-east quadrant starts at (0, 1).
        GollyFrame frame = draft.frame();
        return draft.finish(reader.centredRoot()
                .map(tree -> tree.translate(frame.originX(), frame.originY() + 1L, source.budget())));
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
        for (int quadrant = 0; quadrant < children.length; quadrant++) {
            children[quadrant] = readChild(level);
        }
        number(level);
        for (int tree = 0; tree < trees.size(); tree++) {
            if (level == 1) {
                trees.get(tree).defineBlock(last, cellsOfStates(tree));
            } else {
                trees.get(tree).define(last, (int) level, children);
            }
        }
    }

    /** The children of level 1 are cell states, as files with more than two states have them. */
    private int readChild(long parentLevel) throws IOException {
        source.skipBlanks();
        long column = source.column();
        long child = source.number("one of a node's four children");
        if (parentLevel == 1) {
            int state = draft.rule().requireState(child);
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

    /** Returns those of the four states just read that belong in a tree, as the corner of a {@link Block}. */
    private long cellsOfStates(int tree) {
        long block = 0;
        for (int quadrant = 0; quadrant < children.length; quadrant++) {
            if ((Layers.treesHolding(children[quadrant]) >> tree & 1) != 0) {
                block |= 1L << (Block.SIDE * (quadrant >> 1) + (quadrant & 1));
            }
        }
        return block;
    }

    private void defineBlock(long block) throws IOException {
        number(Block.LEVEL);
        trees.get(0).defineBlock(last, block);
    }

    /** Gives the next number to a node. */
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
