package dev.lifekit;

import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntPredicate;

/** Streams of ships for the tests. */
public final class Fleets {
    /** A ship that moves by (dx, dy) in four generations, with its four phases. */
    record Ship(List<Pattern> phases, int dx, int dy) {
        /** Throws if the pattern is not such a ship under this rule. */
        static Ship of(LifeRule rule, Pattern pattern) {
            Reference reference = new Reference(rule, Topology.plane());
            reference.cells = Reference.cellsOf(pattern);
            Pattern[] phases = new Pattern[5];
            for (int phase = 0; phase < phases.length; phase++) {
                phases[phase] = Reference.patternOf(reference.cells);
                reference.step();
            }
            int dx = (int) (phases[4].bounds().x() - pattern.bounds().x());
            int dy = (int) (phases[4].bounds().y() - pattern.bounds().y());
            if ((dx == 0 && dy == 0) || !phases[4].equals(pattern.translate(dx, dy))) {
                throw new IllegalArgumentException("Not a ship in " + rule + ": " + pattern);
            }
            return new Ship(List.of(phases).subList(0, 4), dx, dy);
        }

        /** The ship after this many generations, which may be negative. */
        Pattern at(long generation) {
            long periods = Math.floorDiv(generation, 4);
            return phases.get(Math.floorMod(generation, 4)).translate(periods * dx, periods * dy);
        }

        /** Ships at irregular intervals, the first of which reaches the origin after {@code delay} generations. */
        Pattern stream(Random random, int count, long delay) {
            Pattern.Builder stream = Pattern.builder();
            for (int i = 0; i < count; i++, delay += 40 + random.nextInt(120)) {
                stream.add(at(-delay));
            }
            return stream.build();
        }
    }

    private Fleets() {}

    /** Two irregular streams of gliders that are passing each other, about {@code gap} lanes apart. */
    public static Pattern passingGliders(long seed, int count, int gap) {
        return passing(Ship.of(LifeRule.CONWAY, Patterns.GLIDER), new Random(seed), count, gap);
    }

    /** A stream of this ship, and one that goes the other way beside it. The rule must allow the ship to be turned round. */
    static Pattern passing(Ship ship, Random random, int count, int gap) {
        return ship.stream(random, count, -50L * count)
                .union(opposite(ship, ship.stream(random, count, -50L * count), gap));
    }

    /** Turns some copies of a ship round, and moves them sideways by {@code gap} lanes. */
    static Pattern opposite(Ship ship, Pattern copies, int gap) {
        return copies.transform(Symmetry.ROTATE_180).translate(ship.dy == 0 ? 0 : gap, ship.dy == 0 ? gap : 0);
    }

    /** The blocks of 3x3 cells that occur in and around a ship of Conway's rule, in any phase and any orientation. */
    static Set<Integer> blocksOf(Pattern ship) {
        Set<Integer> blocks = new HashSet<>();
        for (Symmetry symmetry : Symmetry.values()) {
            for (Pattern phase : Ship.of(LifeRule.CONWAY, ship.transform(symmetry)).phases) {
                Set<Reference.Cell> cells = Reference.cellsOf(phase.moveTo(3, 3));
                for (int at = 0; at < 16 * 16; at++) {
                    int block = 0;
                    for (int i = 0; i < 9; i++) {
                        block = 2 * block
                                + (cells.contains(new Reference.Cell(at % 16 + i % 3, at / 16 + i / 3)) ? 1 : 0);
                    }
                    blocks.add(block);
                }
            }
        }
        return blocks;
    }

    static boolean livesInConway(int block) {
        return LifeRule.CONWAY.chanceOfLife(block) == 1;
    }

    /** The rule in which a cell lives if its block of 3x3 cells, read as a number of nine bits, passes the test. */
    static LifeRule ruleOf(IntPredicate lives) {
        byte[] table = new byte[64];
        for (int block = 0; block < 512; block++) {
            table[block / 8] |= (byte) (lives.test(block) ? 0x80 >> (block % 8) : 0);
        }
        return LifeRule.parse("MAP" + Base64.getEncoder().encodeToString(table));
    }
}
