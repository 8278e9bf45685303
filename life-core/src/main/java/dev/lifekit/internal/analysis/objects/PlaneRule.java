package dev.lifekit.internal.analysis.objects;

import static dev.lifekit.internal.rule.Neighbourhood.BLOCKS;

import dev.lifekit.internal.rule.Dynamics;
import java.util.List;
import java.util.stream.IntStream;

/** A deterministic Life-like rule as it acts on the plane, where "alive" means "unlike the background". */
public final class PlaneRule {
    static final int BLOCK_CELLS = 9;

    private static final int CENTRE = 4;

    private final Dynamics dynamics;
    private final int[] neighbourhood;
    private final List<Orientation> symmetries;

    /** Takes the rule as it runs on any topology, and refuses it as {@link Families#requireObjects} does. */
    public PlaneRule(Dynamics rule) {
        Families.requireObjects(rule);
        dynamics = rule.fillsEmptySpace() ? new Dynamics(rule.rule(), false) : rule;
        neighbourhood = IntStream.range(0, BLOCK_CELLS)
                .filter(bit -> bit == CENTRE || matters(bit))
                .toArray();
        List<Orientation> square = symmetriesAmong(Orientation.SQUARE);
        List<Orientation> hexagonal =
                square.equals(Orientation.SQUARE) ? List.of() : symmetriesAmong(Orientation.HEXAGONAL);
        symmetries = hexagonal.size() > square.size() ? hexagonal : square;
    }

    /** Where a bit of a 3x3 block lies, as seen from the centre. */
    static long offset(int bit) {
        return Cells.at(1 - bit % 3, 1 - bit / 3);
    }

    public Dynamics dynamics() {
        return dynamics;
    }

    /** The bits of a block that the rule looks at, and the centre. */
    int[] neighbourhood() {
        return neighbourhood;
    }

    public boolean seesAllNeighbours() {
        return neighbourhood.length == BLOCK_CELLS;
    }

    /** The rotations and reflections under which the rule is the same. */
    List<Orientation> symmetries() {
        return symmetries;
    }

    /** Whether the background is alive at odd generations only, which makes every period even. */
    public boolean strobes() {
        return dynamics.isBackgroundAlive(0) != dynamics.isBackgroundAlive(1);
    }

    /** Whether the centre of a block is alive after the step from an odd or an even generation. */
    public boolean next(int block, boolean odd) {
        return dynamics.at(odd ? 1 : 0).usual().get(block);
    }

    private boolean matters(int bit) {
        return IntStream.range(0, BLOCKS).anyMatch(block -> next(block, false) != next(block ^ (1 << bit), false));
    }

    private List<Orientation> symmetriesAmong(List<Orientation> orientations) {
        return orientations.stream().filter(this::isUnchangedBy).toList();
    }

    /** The least of the blocks that the rule's symmetries turn a block into. */
    int leastImageOf(int block) {
        return symmetries.stream()
                .mapToInt(symmetry -> imageOf(block, symmetry))
                .min()
                .orElseThrow();
    }

    private boolean isUnchangedBy(Orientation orientation) {
        for (int block = 0; block < BLOCKS; block++) {
            int image = imageOf(block, orientation);
            if (image < 0 || next(block, false) != next(image, false)) {
                return false;
            }
        }
        return true;
    }

    /** Turns those cells of a block that the rule looks at. Returns -1 if one of them then lies outside the block. */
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
