package dev.lifekit.internal.quadtree;

/**
 * Presents a tree as if it had a larger root, also centred on the origin, without copying it. The extra nodes around
 * the tree are not stored. They get handles above those of the real nodes, and each such handle encodes a quadrant and
 * a number of added levels.
 */
public final class PaddedTree implements Nodes {
    private final Quadtree tree;
    private final int firstAdded;
    private final int addedLevels;

    public PaddedTree(Quadtree tree, int level) {
        this.tree = tree;
        firstAdded = tree.arrays().lastBranch() + 1;
        addedLevels = level - tree.level();
    }

    /** Returns the handle of one quadrant of the enlarged root, which holds the original tree and empty space. */
    public int quadrant(int quadrant) {
        return wrapped(quadrant, addedLevels);
    }

    @Override
    public int child(int node, int quadrant) {
        if (node < firstAdded) {
            return tree.nodes().child(node, quadrant);
        }
        int wraps = (node - firstAdded) & 3;
        return quadrant == 3 - wraps ? wrapped(wraps, (node - firstAdded) / 4 - 1) : EMPTY;
    }

    @Override
    public long word(int leaf, int index) {
        return tree.nodes().word(leaf, index);
    }

    private int wrapped(int quadrant, int times) {
        int real = tree.nodes().child(tree.root(), quadrant);
        return times == 0 || real == EMPTY ? real : firstAdded + 4 * times + quadrant;
    }
}
