package dev.lifekit.analysis;

import dev.lifekit.Bounds;
import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Symmetry;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A deterministic rule as it acts on the plane, where "alive" means "unlike the background". */
final class PlaneRule {
    static final int BLOCK_CELLS = 9;

    private static final int FULL = 511;
    private static final int CENTRE = 4;

    private final LifeRule rule;
    private final int[] neighbourhood;
    private final List<Symmetry> symmetries;

    PlaneRule(LifeRule rule) {
        this.rule = requireDeterministic(rule);
        neighbourhood = IntStream.range(0, BLOCK_CELLS)
                .filter(bit -> bit == CENTRE || matters(bit))
                .toArray();
        symmetries =
                Arrays.stream(Symmetry.values()).filter(this::isUnchangedBy).toList();
    }

    static LifeRule requireDeterministic(LifeRule rule) {
        if (!rule.isDeterministic()) {
            throw new IllegalArgumentException(
                    "Cannot analyse rule " + rule + ": it is probabilistic, so nothing is sure to repeat");
        }
        return rule;
    }

    /** Where a bit of a 3x3 block lies, as seen from the centre. */
    static long offset(int bit) {
        return Cells.at(1 - bit % 3, 1 - bit / 3);
    }

    /** Returns the cell moved by a symmetry. */
    static long transform(long cell, Symmetry symmetry) {
        Bounds image = Pattern.builder()
                .add(Cells.x(cell), Cells.y(cell))
                .build()
                .transform(symmetry)
                .bounds();
        return Cells.at(image.x(), image.y());
    }

    LifeRule rule() {
        return rule;
    }

    /** The bits of a block that the rule looks at, and the centre. */
    int[] neighbourhood() {
        return neighbourhood;
    }

    /** The rotations and reflections under which the rule is the same. */
    List<Symmetry> symmetries() {
        return symmetries;
    }

    boolean hasBirthFromNothing() {
        return lives(0);
    }

    /** Whether the background is alive at odd generations only, which makes every period even. */
    boolean strobes() {
        return lives(0) && !lives(FULL);
    }

    /** Whether the centre of a block is alive after the step from an odd or an even generation. */
    boolean next(int block, boolean odd) {
        return lives(isBackgroundAlive(odd) ? block ^ FULL : block) != isBackgroundAlive(!odd);
    }

    private boolean isBackgroundAlive(boolean odd) {
        return lives(0) && (odd || lives(FULL));
    }

    private boolean lives(int block) {
        return rule.chanceOfLife(block) == 1;
    }

    private boolean matters(int bit) {
        return IntStream.rangeClosed(0, FULL).anyMatch(block -> lives(block) != lives(block ^ (1 << bit)));
    }

    private boolean isUnchangedBy(Symmetry symmetry) {
        int[] images = new int[FULL + 1];
        for (int bit = 0; bit < BLOCK_CELLS; bit++) {
            long image = transform(offset(bit), symmetry);
            images[1 << bit] = 1 << (CENTRE - Cells.x(image) - 3 * Cells.y(image));
        }
        for (int block = 1; block <= FULL; block++) {
            int lowest = Integer.lowestOneBit(block);
            images[block] = images[lowest] | images[block - lowest];
            if (lives(block) != lives(images[block])) {
                return false;
            }
        }
        return true;
    }
}
