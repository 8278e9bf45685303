package dev.lifekit.internal.analysis.objects;

import static dev.lifekit.internal.rule.Neighbourhood.BLOCKS;

import dev.lifekit.internal.rule.Dynamics;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A deterministic Life-like rule as it acts on the plane. Under a B0 rule the empty background may itself be alive, so
 * here a cell is called alive if it differs from the background.
 */
public final class PlaneRule {
    static final int BLOCK_CELLS = 9;

    private static final int CENTRE = 4;

    private final Dynamics dynamics;
    private final int[] neighbourhood;
    private final List<Orientation> symmetries;

    /**
     * Makes the plane's version of a rule that was set up for any topology. The rule must be deterministic and
     * Life-like, as {@link RuleChecks#requireObjects} checks.
     */
    public PlaneRule(Dynamics rule) {
        RuleChecks.requireObjects(rule);
        dynamics = rule.fillsEmptySpace() ? new Dynamics(rule.rule(), false) : rule;
        neighbourhood = IntStream.range(0, BLOCK_CELLS)
                .filter(bit -> bit == CENTRE || matters(bit))
                .toArray();
        List<Orientation> square = symmetriesAmong(Orientation.SQUARE);
        List<Orientation> hexagonal =
                square.equals(Orientation.SQUARE) ? List.of() : symmetriesAmong(Orientation.HEXAGONAL);
        symmetries = hexagonal.size() > square.size() ? hexagonal : square;
    }

    /** Returns the position of one bit of a 3x3 block, relative to the centre and packed as in {@link Cells}. */
    static long offset(int bit) {
        return Cells.at(1 - bit % 3, 1 - bit / 3);
    }

    public Dynamics dynamics() {
        return dynamics;
    }

    /** Returns the bits of a 3x3 block that can affect the next state of its centre. The centre is always included. */
    int[] neighbourhood() {
        return neighbourhood;
    }

    public boolean seesAllNeighbours() {
        return neighbourhood.length == BLOCK_CELLS;
    }

    List<Orientation> symmetries() {
        return symmetries;
    }

    /**
     * Tells whether empty space is alive at odd generations only, as under some B0 rules. If so, every period is even.
     */
    public boolean strobes() {
        return dynamics.isBackgroundAlive(0) != dynamics.isBackgroundAlive(1);
    }

    /**
     * Tells whether the centre of a 3x3 block is alive in the next generation. {@code odd} says whether the present
     * generation is odd.
     */
    public boolean next(int block, boolean odd) {
        return dynamics.at(odd ? 1 : 0).usual().get(block);
    }

    private boolean matters(int bit) {
        return IntStream.range(0, BLOCKS).anyMatch(block -> next(block, false) != next(block ^ (1 << bit), false));
    }

    private List<Orientation> symmetriesAmong(List<Orientation> orientations) {
        return orientations.stream().filter(this::isUnchangedBy).toList();
    }

    /** Applies each symmetry of the rule to a 3x3 block, and returns the result that is the least as a number. */
    int leastImageOf(int block) {
        return symmetries.stream()
                .mapToInt(symmetry -> imageOf(block, symmetry))
                .min()
                .orElseThrow();
    }

    private boolean isUnchangedBy(Orientation orientation) {
        // A "block" is 3x3 cells as nine bits, and images[block] is that block rotated or reflected. To save time, a
        // block with several live cells is split into its lowest bit and the rest, whose images are already known.
        int[] images = new int[BLOCKS];
        for (int block = 1; block < BLOCKS; block++) {
            int lowest = Integer.lowestOneBit(block);
            images[block] = block == lowest ? imageOf(block, orientation) : images[lowest] | images[block ^ lowest];
            if (images[block] < 0 || next(block, false) != next(images[block], false)) {
                return false;
            }
        }
        return true;
    }

    /**
     * Rotates or reflects the cells of a 3x3 block that are in the rule's neighbourhood. Returns -1 if one of them
     * lands outside the block, as a corner can under a rotation of the hexagonal grid.
     */
    private int imageOf(int block, Orientation orientation) {
        int image = 0;
        for (int bit : neighbourhood) {
            long cell = orientation.apply(offset(bit));
            if (Math.abs(Cells.x(cell)) > 1 || Math.abs(Cells.y(cell)) > 1) {
                return -1;
            }
            image |= (block >> bit & 1) << (CENTRE - Cells.x(cell) - 3 * Cells.y(cell));
        }
        return image;
    }
}
