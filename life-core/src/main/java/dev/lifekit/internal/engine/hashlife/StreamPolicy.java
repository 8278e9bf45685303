package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.quadtree.Nodes.EMPTY;

import org.jspecify.annotations.Nullable;

/**
 * Decides whether jumps use {@link Streams}. It goes by counts of work and never by the clock, so on one thread it
 * decides alike on every machine. Work is counted in squares that go through one of the {@link Stages}.
 *
 * <p>Jumps start plain. Now and then one of the squares that are being worked out is sampled. If most samples are large
 * squares with nothing but ships on one axis, streams are turned on. They are turned off again if hardly any squares
 * are shifted. Each decision takes twice as much work as the last, because a change discards the remembered results.
 */
final class StreamPolicy {
    /** Abandons a jump so that it can be started again in the other way. */
    static final class Changed extends RuntimeException {
        private static final long serialVersionUID = 1;

        private Changed() {
            super(null, null, false, false);
        }
    }

    /** Jumps shorter than 2^LEAST_EXPONENT generations are always plain, because they have few squares to shift. */
    private static final int LEAST_EXPONENT = Integer.getInteger("least", 8);

    /** The work before the first decision, which takes a few hundredths of a second. */
    private static final long FIRST_SPAN = 1 << 17;

    /** The number of samples on which a decision to turn streams on is based, if the work allows so many. */
    private static final int SAMPLES = 128;

    /** The number of random places at which a sampled square is looked at. */
    private static final int PLACES = 32;

    /** Streams are turned off if they do more than this much work for each square that they shift. */
    private static final int MOST_WORK_PER_SHIFT = 256;

    private final Arena arena;
    private final BaseCases baseCases;
    private @Nullable ShipFinder finder;
    private long random = 1;
    private boolean on;
    private long span = FIRST_SPAN;

    // What has been counted since the last decision.
    private long work;
    private long shiftsBefore;
    private int samples;
    private int samplesOfShips;

    StreamPolicy(Arena arena, BaseCases baseCases) {
        this.arena = arena;
        this.baseCases = baseCases;
    }

    /** Whether a jump of 2^exponent generations, with a root of this level, is to use streams. */
    boolean usesStreams(int exponent, int level) {
        return on && allows(exponent, level);
    }

    /** Whether such a jump could use streams at all. Only the work of those jumps counts towards a decision. */
    boolean allows(int exponent, int level) {
        return baseCases.hasTwoStates() && exponent >= LEAST_EXPONENT && level <= Streams.GREATEST_LEVEL;
    }

    /** Turns streams on or off until the next decision. */
    void set(boolean useStreams) {
        on = useStreams;
        work = 0;
        samples = samplesOfShips = 0;
    }

    /** Brings the next decision forward, since an edited pattern may behave quite differently. */
    void edited() {
        span = FIRST_SPAN;
    }

    /**
     * Counts the work that the calling thread has just done. {@code allShifts} is the number of squares that it has ever
     * shifted.
     *
     * @throws Changed if streams have now been turned on or off
     */
    void observe(int newWork, long allShifts, BundleStack stack, int parity) {
        work += newWork;
        if (!on && !stack.isIdle() && work * SAMPLES > samples * span) {
            Bundle bundle = stack.current();
            int square = arena.squareOf(bundle.targets[nextRandom(bundle.size)]);
            samples++;
            samplesOfShips += stack.level() >= Streams.LEAST_LEVEL && hasOnlyShips(square, stack.level(), parity) ? 1 : 0;
        }
        if (work >= span) {
            boolean was = on;
            long shifts = allShifts - shiftsBefore;
            shiftsBefore = allShifts;
            if (Boolean.getBoolean("trace")) System.out.println("on " + on + " work " + work + " shifts " + shifts + " ships " + samplesOfShips + "/" + samples);
            set(on ? shifts * MOST_WORK_PER_SHIFT >= work : 2 * samplesOfShips > samples && !Boolean.getBoolean("off"));
            span *= 2;
            if (on != was) {
                throw new Changed();
            }
        }
    }

    private boolean hasOnlyShips(int square, int level, int parity) {
        ShipFinder ships = finder = finder != null ? finder : baseCases.newShipFinder(arena);
        Axis common = null;
        for (int place = 0; place < PLACES; place++) {
            int part = randomPart(square, level);
            ships.load(arena.north(part), arena.south(part), parity);
            if (ships.hasLiveCentre()) {
                Axis axis = ships.sortCentre();
                if (axis == null || (common != null && axis != common)) {
                    return false;
                }
                common = axis;
            }
        }
        return common != null;
    }

    /** Goes down from a square through random quadrants that are not empty, to a square of four leaves. */
    private int randomPart(int square, int level) {
        while (level > ShipFinder.LEVEL) {
            int quadrant = arena.child(square, nextRandom(4));
            if (quadrant != EMPTY) {
                square = quadrant;
                level--;
            }
        }
        return square;
    }

    private int nextRandom(int bound) {
        random = random * 6364136223846793005L + 1; // the linear congruential generator of Knuth's MMIX
        return (int) (((random >>> 32) * bound) >>> 32);
    }
}
