package dev.lifekit.io.internal.format;

import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.quadtree.Nodes;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.support.LongMemo;
import dev.lifekit.internal.support.Memory;
import dev.lifekit.io.PatternFile;
import dev.lifekit.io.internal.cells.FileLimits;
import dev.lifekit.io.internal.stream.Sink;

/** Writes a macrocell: each distinct node once, after its children. */
public final class MacrocellWriter {
    private final Sink out;
    private final Nodes nodes;

    /** The number in the file of each node written, by its level and its handle or {@link Block}. */
    private final LongMemo numbers = new LongMemo();

    private MacrocellWriter(Sink out, Nodes nodes) {
        this.out = out;
        this.nodes = nodes;
    }

    public static void write(PatternFile file, Sink out) {
        GollyFrame frame = GollyFrame.of(file);
        // A macrocell's south-east quadrant starts at (0, 1).
        Layers cells = frame.cellsToWrite(file).map(tree -> tree.translate(-frame.originX(), -frame.originY() - 1L));
        out.line("[M2] (LifeKit)");
        out.line("#R " + frame.spelling());
        if (file.exactGeneration().signum() > 0) {
            out.line("#G " + FileLimits.digitsOf(file.exactGeneration()));
        }
        Notes.writeTagged(file, out);
        // Golly reads only the kind of leaf that suits the engine for the rule.
        boolean hasStateLeaves =
                file.rule().stateCount() > 2 || file.rule().ruleFileText().isPresent();
        Quadtree live = cells.live();
        Memory.guard(() -> hasStateLeaves
                ? new StateNodeWriter(out, cells).write()
                : new MacrocellWriter(out, live.nodes()).numberOf(live.level(), live.root()));
    }

    private long numberOf(int level, long node) {
        long known = node == Nodes.EMPTY ? 0 : numbers.get(level, node);
        if (known != LongMemo.UNKNOWN) {
            return known;
        }
        if (level == Block.LEVEL) {
            writeBlock(node);
        } else {
            writeNode(level, (int) node);
        }
        if (numbers.size() == FileLimits.MOST_NODES) {
            throw FileLimits.refusal(FileLimits.TOO_MANY_NODES);
        }
        return numbers.put(level, node, numbers.size() + 1L);
    }

    private void writeNode(int level, int node) {
        long[] children = new long[4];
        for (int q = 0; q < 4; q++) {
            long child = level == Nodes.LEAF_LEVEL ? Block.quadrantOf(nodes, node, q) : nodes.child(node, q);
            children[q] = numberOf(level - 1, child);
        }
        out.number(level);
        for (long child : children) {
            out.put(' ').number(child);
        }
        out.put('\n');
    }

    private void writeBlock(long block) {
        for (long rows = block; rows != 0; rows >>>= Block.SIDE) {
            for (long cells = Block.row(rows, 0); cells != 0; cells >>>= 1) {
                out.put((cells & 1) == 0 ? '.' : '*');
            }
            out.put('$');
        }
        out.put('\n');
    }
}
