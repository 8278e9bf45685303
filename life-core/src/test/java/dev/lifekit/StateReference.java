package dev.lifekit;

import dev.lifekit.Reference.Cell;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Random;
import java.util.Set;

/** Runs a {@link Law} on a map of cells. It shares no code with the backends that it judges. */
final class StateReference {
    private final Law law;
    private final Topology topology;
    private final Reference seams;
    private final boolean walled;

    /** Every cell that is not in state 0. */
    Map<Cell, Integer> cells = new HashMap<>();

    long generation;

    StateReference(Law law, Topology topology) {
        this.law = law;
        this.topology = topology;
        seams = new Reference(LifeRule.CONWAY, topology);
        walled = topology.toString().startsWith("walled");
    }

    void step(int generations) {
        for (int i = 0; i < generations; i++) {
            Map<Cell, Integer> next = new HashMap<>();
            for (Cell cell : candidates()) {
                int state = law.next().applyAsInt((dx, dy) -> state(cell.x() + dx, cell.y() + dy));
                int own = cells.getOrDefault(cell, 0);
                // A low draw picks the higher of the two states.
                double draw = Reference.draw(0, generation, cell.x(), cell.y());
                if (state > own ? draw >= law.chance() : draw < 1 - law.chance()) {
                    state = own;
                }
                if (state != 0) {
                    next.put(cell, state);
                }
            }
            cells = next;
            generation++;
        }
    }

    private int state(long x, long y) {
        return walled && isOffBoard(x, y) ? 1 : cells.getOrDefault(seams.seenAt(x, y), 0);
    }

    private boolean isOffBoard(long x, long y) {
        return Reference.isOutside(x, topology.width()) || Reference.isOutside(y, topology.height());
    }

    private Set<Cell> candidates() {
        Set<Cell> candidates = new HashSet<>();
        long wholeBoard = walled || law.fillsEmptySpace() ? (long) topology.width() * topology.height() : 0;
        for (long i = 0; i < wholeBoard; i++) {
            candidates.add(new Cell(i % topology.width(), i / topology.width()));
        }
        for (Cell cell : cells.keySet()) {
            for (int dy = -law.range(); dy <= law.range(); dy++) {
                for (int dx = -law.range(); dx <= law.range(); dx++) {
                    candidates.add(seams.seenAt(cell.x() + dx, cell.y() + dy));
                }
            }
        }
        candidates.removeIf(cell -> isOffBoard(cell.x(), cell.y()));
        return candidates;
    }

    Pattern toPattern() {
        Pattern.Builder builder = Pattern.builder();
        cells.forEach((cell, state) -> builder.setState(cell.x(), cell.y(), state));
        return builder.build();
    }

    /** A soup in which half the live cells are in state 1, and the rest in a few other states. */
    static Pattern soup(Random random, int stateCount, int width, int height) {
        int[] others = random.ints(2 + random.nextInt(5), 1, stateCount).toArray();
        others[0] = random.nextBoolean() ? stateCount - 1 : others[0];
        int[][] rows = new int[height][width];
        for (int[] row : rows) {
            Arrays.setAll(
                    row,
                    x -> random.nextBoolean() ? 0 : random.nextBoolean() ? 1 : others[random.nextInt(others.length)]);
        }
        return Pattern.ofStates(rows);
    }
}
