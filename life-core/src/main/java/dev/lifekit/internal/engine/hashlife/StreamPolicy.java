package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.quadtree.Nodes.EMPTY;

import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Decides which jumps use {@link Streams}. On a pattern that does not suit them, such jumps take up to twice as long.
 * The decision depends on counts of work and never on the clock, so on one thread it is the same on every machine. One
 * unit of work is one square going through one of the {@link Stages}.
 *
 * <p>At first jumps are plain, which means that they do not use streams. Now and then, one of the squares that are
 * being worked out is examined. If most of the examined squares hold only ships, streams are turned on for jumps of
 * that length and longer. They are turned off again if ships seldom pass each other. The interval between decisions
 * grows, because after each change the results must be worked out again.
 */
final class StreamPolicy {
    /** Abandons a jump, so that it can start again with the use of {@link Streams} turned on or off. */
    static final class Changed extends RuntimeException {
        private static final long serialVersionUID = 1;

        private Changed() {
            super(null, null, false, false);
        }
    }

    /**
     * Jumps shorter than 2^LEAST_EXPONENT generations do not use {@link Streams}. For a jump of n generations,
     * {@code Streams} helps only with squares of side 4n or less. A short jump spends most of its time on larger
     * squares, so {@code Streams} would only slow it down.
     */
    private static final int LEAST_EXPONENT = 12;

    private static final int NEVER = Integer.MAX_VALUE;

    /**
     * The work done before the first decision whether to use {@link Streams}. One unit is one square going through one
     * of the {@link Stages}. This much work takes a few hundredths of a second.
     */
    private static final long FIRST_INTERVAL = 1 << 17;

    /**
     * Now and then we check whether {@link Streams} saves enough work to keep it. Each check waits for this much extra
     * work, because {@code Streams} is slow at first, with no remembered results. The unit is one square going through
     * one stage of HashLife's recursion.
     */
    private static final long WARM_UP = 1 << 20;

    /** The number of squares that are examined for one decision whether to start using {@link Streams}. */
    private static final int SAMPLES = 128;

    /** To guess whether a large square holds only ships, this number of random 32x32 parts of it are examined. */
    private static final int PLACES = 32;

    /**
     * Jumps start to use {@link Streams} if sampled squares have an average {@link #score} above this. The score
     * estimates how much a square would gain. The Gemini spaceship scores 0.8. A pattern that computes primes, which
     * has many gliders but gains nothing, scores up to about 0.4.
     */
    private static final double LEAST_SCORE = 0.6;

    /**
     * {@link Streams} is turned off if jumps do more than this many units of work for each <em>passing</em>: a square
     * in which ships were moved past each other without stepping. A unit is one square going through one of the
     * {@link Stages}. The Gemini spaceship takes 80 to 500 units for each passing, and a Demonoid takes 50.
     */
    private static final int MOST_WORK_PER_PASSING = 1024;

    private final Arena arena;
    private final BaseCases baseCases;
    private final Random random = new Random(1);
    private @Nullable ShipFinder finder;

    /** Jumps of 2^shortest generations or more use {@link Streams}. */
    private int shortest = NEVER;

    /**
     * The work between two decisions whether to use {@link Streams}. One unit is one square going through one of the
     * {@link Stages} of the recursion.
     */
    private long interval = FIRST_INTERVAL;

    // Totals for jumps that do not use the Streams class: the work done, the squares sampled, and the sum of what
    // score() returned for them. They are reset at each decision whether to start using Streams.
    private long plainWork;
    private int samples;
    private int scores;

    // The cost and the benefit of the Streams class since the last decision whether to keep using it: the work done by
    // its jumps, and the number of squares in which it moved ships past each other without stepping them.
    private long streamWork;
    private long passings;

    StreamPolicy(Arena arena, BaseCases baseCases) {
        this.arena = arena;
        this.baseCases = baseCases;
    }

    /** Whether a jump of 2^exponent generations, with a root of this level, is to use {@link Streams}. */
    boolean usesStreams(int exponent, int level) {
        return exponent >= shortest && canUseStreams(level);
    }

    /**
     * Whether a jump of 2^exponent generations, with a root of this level, qualifies for {@link Streams}. If such a
     * jump runs without {@code Streams}, its work is reported to {@link #countPlain}.
     */
    boolean observes(int exponent, int level) {
        return exponent >= LEAST_EXPONENT && canUseStreams(level);
    }

    private boolean canUseStreams(int level) {
        return baseCases.hasTwoStates() && level <= Streams.GREATEST_LEVEL;
    }

    /** Makes every jump that is long enough use {@link Streams}, without first checking that this would save work. */
    void turnOn() {
        shortest = Streams.LEAST_LEVEL - 2;
    }

    void turnOff() {
        shortest = NEVER;
    }

    /**
     * Makes the next decision whether to use {@link Streams} come sooner, since an edited pattern may behave quite
     * differently.
     */
    void edited() {
        interval = FIRST_INTERVAL;
    }

    /**
     * Counts work that the calling thread has done in a jump that does not use {@link Streams}. Now and then it
     * examines a square of the current bundle, to see whether {@code Streams} would help.
     *
     * @throws Changed if the jump should start again with {@code Streams}
     */
    void countPlain(int work, Jump jump, BundleStack stack) {
        plainWork += work;
        if (!stack.isIdle() && plainWork * SAMPLES > samples * interval) {
            Bundle bundle = stack.current();
            samples++;
            // The Streams class cannot help with a square whose side is over four times the jump's length. So such a
            // square gets the worst score, -1.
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
     * Counts work that the calling thread has done in a jump that uses {@link Streams}. {@code newPassings} is the
     * number of squares in which it moved ships of opposite directions past each other.
     *
     * @throws Changed if the jump should start again without {@code Streams}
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
     * Scores how much a square would gain from {@link Streams}, which moves ships without stepping their cells. Judging
     * by random samples, the score is:
     *
     * <ul>
     *   <li>2 if the square holds only ships, which go both ways along one axis;
     *   <li>1 if it holds only ships that all go one way, and is large enough for {@code Streams};
     *   <li>0 if it holds only such ships but is too small, or if the samples are empty;
     *   <li>-1 if it holds anything else.
     * </ul>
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
