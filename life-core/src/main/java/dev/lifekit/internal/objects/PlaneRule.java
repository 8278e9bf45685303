package dev.lifekit.internal.objects;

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

    /** The rotations and reflections under which the rule is the same. */
    List<Orientation> symmetries() {
        return symmetries;
    }

    /** Whether the background is alive at odd generations only, which makes every period even. */
    public boolean strobes() {
        return dynamics.isBackgroundAlive(0) != dynamics.isBackgroundAlive(1);
    }

    /** Whether the centre of a block is alive after the step from an odd or an even generation. */
    boolean next(int block, boolean odd) {
        return dynamics.at(odd ? 1 : 0).usual().get(block);
    }

    private boolean matters(int bit) {
        return IntStream.range(0, BLOCKS).anyMatch(block -> next(block, false) != next(block ^ (1 << bit), false));
    }

    private List<Orientation> symmetriesAmong(List<Orientation> orientations) {
        return orientations.stream().filter(this::isUnchangedBy).toList();
    }

    private boolean isUnchangedBy(Orientation orientation) {
        int[] images = new int[BLOCKS];
        for (int bit : neighbourhood) {
            long image = orientation.apply(offset(bit));
            if (Math.abs(Cells.x(image)) > 1 || Math.abs(Cells.y(image)) > 1) {
                return false;
            }
            images[1 << bit] = 1 << (CENTRE - Cells.x(image) - 3 * Cells.y(image));
        }
        for (int block = 1; block < BLOCKS; block++) {
            int lowest = Integer.lowestOneBit(block);
            images[block] = images[lowest] | images[block - lowest];
            if (next(block, false) != next(images[block], false)) {
                return false;
            }
        }
        return true;
    }
}
