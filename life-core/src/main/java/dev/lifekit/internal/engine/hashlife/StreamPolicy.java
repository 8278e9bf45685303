package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.quadtree.Nodes.EMPTY;

import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Decides which jumps use {@link Streams}, which take up to twice the time on a pattern that they do not suit. It goes
 * by counts of work and never by the clock, so on one thread it decides alike on every machine. One unit of work is one
 * square going through one of the {@link Stages}.
 *
 * <p>Jumps start plain, and now and then one of the squares that are being worked out is examined. If most of those
 * hold nothing but ships, streams are turned on for jumps of that length and longer. They are turned off again if ships
 * seldom pass each other. Each decision waits for more work than the last, because after a change the results must be
 * worked out afresh.
 */
final class StreamPolicy {
    /** Abandons a jump, so that it can start again with streams turned on or off. */
    static final class Changed extends RuntimeException {
        private static final long serialVersionUID = 1;

        private Changed() {
            super(null, null, false, false);
        }
    }

    /**
     * Jumps shorter than 2^LEAST_EXPONENT generations stay plain. They spend most of their time on squares that are too
     * large to be shifted in so few generations, and overlays only slow that work down.
     */
    private static final int LEAST_EXPONENT = 12;

    private static final int NEVER = Integer.MAX_VALUE;

    /** The work before the first decision, which takes a few hundredths of a second. */
    private static final long FIRST_INTERVAL = 1 << 17;

    /** Streams get this much extra work before they are judged, because at first they must learn every small square. */
    private static final long WARM_UP = 1 << 20;

    /** The number of squares that are examined for one decision. */
    private static final int SAMPLES = 128;

    /** A square is examined at this many random places. */
    private static final int PLACES = 32;

    /**
     * Streams are turned on if the examined squares have this average {@link #score}. Gemini has 0.8. A prime sieve,
     * which has many gliders but gains nothing, has up to 0.3.
     */
    private static final double LEAST_SCORE = 0.4;

    /**
     * Streams are turned off if they do more than this much work for each shifted square that has ships going both ways.
     * Gemini does 80 to 500 units of work for each, and a Demonoid 50.
     */
    private static final int MOST_WORK_PER_PASSING = 1024;

    private final Arena arena;
    private final BaseCases baseCases;
    private final Random random = new Random(1);
    private @Nullable ShipFinder finder;

    /** Jumps of 2^shortest generations or more use streams. */
    private int shortest = NEVER;

    /** The work between two decisions. */
    private long interval = FIRST_INTERVAL;

    // What plain jumps have counted since their last decision.
    private long plainWork;
    private int samples;
    private int scores;

    // What jumps with streams have counted since their last decision.
    private long streamWork;
    private long passings;

    StreamPolicy(Arena arena, BaseCases baseCases) {
        this.arena = arena;
        this.baseCases = baseCases;
    }

    /** Whether a jump of 2^exponent generations, with a root of this level, is to use streams. */
    boolean usesStreams(int exponent, int level) {
        return exponent >= shortest && canUseStreams(level);
    }

    /** Whether the work of such a jump, if it is plain, is to be reported to {@link #countPlain}. */
    boolean observes(int exponent, int level) {
        return exponent >= LEAST_EXPONENT && canUseStreams(level);
    }

    private boolean canUseStreams(int level) {
        return baseCases.hasTwoStates() && level <= Streams.GREATEST_LEVEL;
    }

    /** Turns streams on for every jump that is long enough to shift a square, whether or not that pays. */
    void turnOn() {
        shortest = Streams.LEAST_LEVEL - 2;
    }

    void turnOff() {
        shortest = NEVER;
    }

    /** Brings the next decision forward, since an edited pattern may behave quite differently. */
    void edited() {
        interval = FIRST_INTERVAL;
    }

    /**
     * Counts work that the calling thread has done in a plain jump, and may examine a square of its current bundle.
     *
     * @throws Changed if the jump should use streams
     */
    void countPlain(int work, Jump jump, BundleStack stack) {
        plainWork += work;
        if (!stack.isIdle() && plainWork * SAMPLES > samples * interval) {
            Bundle bundle = stack.current();
            samples++;
            // A square that is too large to advance at full speed is never shifted.
            int square = arena.squareOf(bundle.targets[random.nextInt(bundle.size)]);
            scores += jump.isFullSpeedAt(stack.level()) ? score(square, stack.level(), jump.parity()) : -1;
        }
        if (plainWork >= interval) {
            boolean wanted = scores > LEAST_SCORE * Math.max(samples, SAMPLES);
            plainWork = samples = scores = 0;
            interval += interval / 4;
            if (wanted) {
                shortest = jump.exponent();
                throw new Changed();
            }
        }
    }

    /**
     * Counts work that the calling thread has done in a jump with streams, and the squares with ships going both ways
     * that it shifted.
     *
     * @throws Changed if the jump should be plain
     */
    void countStreams(int work, int newPassings) {
        streamWork += work;
        passings += newPassings;
        if (streamWork >= interval + WARM_UP) {
            boolean wanted = passings * MOST_WORK_PER_PASSING >= streamWork;
            streamWork = passings = 0;
            interval += interval / 4;
            if (!wanted) {
                turnOff();
                throw new Changed();
            }
        }
    }

    /**
     * Estimates what streams would gain on a square. Returns 2 if it seems to hold only ships that go both ways along one
     * axis, and -1 if it holds anything but ships on one axis. If its ships all go one way, it returns 1 for a square that
     * is large enough to be shifted, and otherwise 0.
     */
    private int score(int square, int level, int parity) {
        ShipFinder ships = finder != null ? finder : baseCases.newShipFinder(arena);
        finder = ships;
        Axis common = null;
        long forward = 0;
        long backward = 0;
        for (int place = 0; place < (level == ShipFinder.LEVEL ? 1 : PLACES); place++) {
            int part = randomPart(square, level);
            ships.load(arena.north(part), arena.south(part), parity);
            if (ships.hasLiveCentre()) {
                Axis axis = ships.sortCentre();
                if (axis == null || (common != null && axis != common)) {
                    return -1;
                }
                common = axis;
                for (int word = 0; word < Arena.LEAF_WORDS; word++) {
                    forward |= ships.forward[word];
                    backward |= ships.backward[word];
                }
            }
        }
        return forward != 0 && backward != 0 ? 2 : common != null && level >= Streams.LEAST_LEVEL ? 1 : 0;
    }

    /** Goes down from a square through random quadrants that are not empty, to a square of four leaves. */
    private int randomPart(int square, int level) {
        while (level > ShipFinder.LEVEL) {
            int quadrant = arena.child(square, random.nextInt(4));
            if (quadrant != EMPTY) {
                square = quadrant;
                level--;
            }
        }
        return square;
    }
}
