package dev.lifekit;

import java.util.HashSet;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.regex.Matcher;

/** Life straight from its definition. It shares no code with the backends that it judges. */
final class Reference {
    record Cell(long x, long y) {}

    private static final java.util.regex.Pattern SUFFIX =
            java.util.regex.Pattern.compile("([PTKCSW])(\\d+)(\\*?)\\+?(\\d*),?(\\d*)(\\*?)\\+?(\\d*)");

    private final LifeRule rule;
    private final long seed;
    private final char kind;
    private final long width;
    private final long height;
    private final boolean twistedX;
    private final boolean twistedY;
    private final long shiftX;
    private final long shiftY;

    /** The cells unlike the background. */
    Set<Cell> cells = new HashSet<>();

    long generation;

    Reference(LifeRule rule, Topology topology) {
        this.rule = rule;
        String text = rule.toString();
        seed = rule.isDeterministic() ? 0 : Long.parseLong(text.substring(text.indexOf('~') + 1));
        Matcher suffix = SUFFIX.matcher(topology.toString()
                .replace("plane", "P0,0")
                .replace("bounded:", "P")
                .replace("torus:", "T")
                .replace("walled:", "W")
                .replace('x', ','));
        if (!suffix.matches()) {
            throw new AssertionError(topology);
        }
        kind = suffix.group(1).charAt(0);
        width = topology.width();
        height = topology.height();
        twistedX = kind == 'C' || !suffix.group(3).isEmpty();
        twistedY = kind == 'C' || !suffix.group(6).isEmpty();
        shiftX = Long.parseLong("0" + suffix.group(4));
        shiftY = Long.parseLong("0" + suffix.group(7));
    }

    void step() {
        Set<Cell> next = new HashSet<>();
        for (Cell cell : candidates()) {
            int block = 0;
            for (int i = 0; i < 9; i++) {
                block = 2 * block + (isAlive(cell.x() + i % 3 - 1, cell.y() + i / 3 - 1) ? 1 : 0);
            }
            boolean alive = draw(seed, generation, cell.x(), cell.y()) < rule.chanceOfLife(block);
            if (alive != background(generation + 1)) {
                next.add(cell);
            }
        }
        cells = next;
        generation++;
    }

    void step(int generations) {
        for (int i = 0; i < generations; i++) {
            step();
        }
    }

    /** The draw as the documentation of {@link LifeRule} defines it. */
    static double draw(long seed, long generation, long x, long y) {
        long hash = 0;
        for (long value : new long[] {seed, generation, y, x}) {
            // SplittableRandom adds the golden gamma to its seed and applies the SplitMix64 finaliser.
            hash = new SplittableRandom(hash + value * 0x9E3779B97F4A7C15L).nextLong();
        }
        return (double) (hash >>> 11) / 0x1p53;
    }

    boolean background(long when) {
        boolean infinite = width == 0 || height == 0;
        return infinite && rule.chanceOfLife(0) == 1 && (rule.chanceOfLife(511) == 1 || when % 2 == 1);
    }

    boolean isAlive(long x, long y) {
        if (kind == 'W' && (isOutside(x, width) || isOutside(y, height))) {
            return true;
        }
        return cells.contains(seenAt(x, y)) != background(generation);
    }

    private Set<Cell> candidates() {
        Set<Cell> candidates = new HashSet<>();
        for (long i = 0; i < width * height && (rule.chanceOfLife(0) > 0 || kind == 'W'); i++) {
            candidates.add(new Cell(i % width, i / width));
        }
        for (Cell cell : cells) {
            for (int i = 0; i < 9; i++) {
                candidates.add(seenAt(cell.x() + i % 3 - 1, cell.y() + i / 3 - 1));
            }
        }
        candidates.removeIf(cell -> isOutside(cell.x(), width) || isOutside(cell.y(), height));
        return candidates;
    }

    /** The cell that is read in place of a position just off the board. Past a dead edge, that is the position itself. */
    Cell seenAt(long x, long y) {
        boolean offX = isOutside(x, width);
        boolean offY = isOutside(y, height);
        if (kind == 'P' || kind == 'W' || !(offX || offY)) {
            return new Cell(x, y);
        }
        if ((kind == 'C' || kind == 'S') && offX && offY) {
            return new Cell(x < 0 ? 0 : width - 1, y < 0 ? 0 : height - 1);
        }
        if (kind == 'S') {
            return offY ? new Cell(y < 0 ? 0 : width - 1, x) : new Cell(y, x < 0 ? 0 : width - 1);
        }
        long u = !offY ? x : twistedX ? width - 1 - x - shiftX : y < 0 ? x - shiftX : x + shiftX;
        long v = !offX ? y : twistedY ? height - 1 - y - shiftY : x < 0 ? y - shiftY : y + shiftY;
        return new Cell(width == 0 ? u : Math.floorMod(u, width), height == 0 ? v : Math.floorMod(v, height));
    }

    static boolean isOutside(long coordinate, long length) {
        return length > 0 && (coordinate < 0 || coordinate >= length);
    }

    static Set<Cell> cellsOf(Pattern pattern) {
        Set<Cell> cells = new HashSet<>();
        pattern.forEachCell((x, y) -> cells.add(new Cell(x, y)));
        return cells;
    }

    static Pattern patternOf(Set<Cell> cells) {
        Pattern.Builder builder = Pattern.builder();
        cells.forEach(cell -> builder.add(cell.x(), cell.y()));
        return builder.build();
    }
}
