package dev.lifekit.internal.analysis.soup.dish;

import static dev.lifekit.internal.analysis.soup.dish.Dish.PASS;
import static dev.lifekit.internal.kernel.StripRow.COLUMN_WIDTH;

import dev.lifekit.Backend;
import dev.lifekit.internal.analysis.objects.AshSearch;
import dev.lifekit.internal.analysis.objects.Cells;
import dev.lifekit.internal.analysis.objects.Encounters;
import dev.lifekit.internal.analysis.objects.Limits;
import dev.lifekit.internal.analysis.objects.Orbits;
import dev.lifekit.internal.analysis.objects.Part;
import dev.lifekit.internal.analysis.objects.RepeatDetector;
import dev.lifekit.internal.analysis.objects.Universes;
import dev.lifekit.internal.kernel.CompiledDynamics;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.space.RowVisitor;
import dev.lifekit.internal.support.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Follows soups in a dish, for one thread. It either proves that a soup has settled or gives no answer. It answers only for soups
 * that stay far below the limits. There an {@link AshSearch} would give the same one, so it makes no difference which of
 * them is asked.
 */
public final class DishRunner {
    /**
     * What a soup has left.
     *
     * @param lifespan exact if it is more than the one to beat, and otherwise no more than that
     */
    public record Result(List<String> objects, long lifespan) {}

    /** The passes between two checks for ships and of the population. */
    private static final int CHECK = AshSearch.SAMPLE_INTERVAL / PASS;

    /** The passes between the slower checks: for ships near the edge, and for a population that repeats. */
    private static final int LONG_CHECK = 5 * CHECK;

    /**
     * Ash with periods other than 1 and 2 never sleeps, and is found by its repeating population. If more than one soup in
     * this many leaves such ash, the population is sampled at every check.
     */
    private static final int SOUPS_PER_AWAKE_ASH = 32;

    /** The population is kept this many times below the limits, to allow for the other phases of the ash. */
    private static final int HEADROOM = 8;

    // Where a soup's corner goes. That puts a 16x16 soup in the middle of a column and of a page.
    private static final int LEFT = 7 * COLUMN_WIDTH + 20;
    private static final int TOP = Bitmap.PAGE_ROWS * 3 / 2 - 8;

    private static final int USUAL_OBJECTS = 64;

    /** A larger soup would only outgrow the dish. */
    private static final int MOST_SIDE = 256;

    private final Orbits orbits;
    private final Limits limits;
    private final Budget budget;
    private final long mostPopulation;
    private final Dish dish;
    private final Escapees escapees;
    private final Islands islands;
    private final RowVisitor rowAdder = this::addRow;
    private final RepeatDetector repeats = new RepeatDetector();
    private long soups;
    private long awakeAshes;
    private boolean fits;

    /** Takes the limits of a search, of which the generations are those that the dish may use. */
    public DishRunner(Orbits orbits, Limits limits) {
        budget = orbits.budget();
        this.orbits = orbits;
        this.limits = limits;
        mostPopulation = Math.min(limits.population(), limits.phaseCells() / AshSearch.LEAST_PERIOD_SOUGHT) / HEADROOM;
        dish = new Dish(new CompiledDynamics(orbits.rule().dynamics()));
        escapees = new Escapees(dish, orbits);
        islands = new Islands(dish, orbits);
    }

    /**
     * Runs a soup. {@code soup} gives its cells to a visitor each time that it is called, or returns false if they are too
     * many.
     */
    public Optional<Result> run(Predicate<RowVisitor> soup, long lifespanToBeat) {
        if (!load(soup)) {
            return Optional.empty();
        }
        repeats.clear();
        int samplePasses = awakeAshes * SOUPS_PER_AWAKE_ASH > soups++ ? CHECK : LONG_CHECK;
        while (generation() + AshSearch.SAMPLE_INTERVAL <= limits.generations() && advance()) {
            if (dish.isAsleep() && escapees.haveLeft()) {
                return population() > mostPopulation ? Optional.empty() : countSleepingAsh(soup, lifespanToBeat);
            }
            if (escapees.pass() % samplePasses == 0 && !dish.isAsleep()) {
                int population = population();
                if (population > mostPopulation) {
                    break;
                }
                Optional<List<Part>> parts = repeats.add(population) > 0 ? prove() : Optional.empty();
                if (parts.isPresent()) {
                    awakeAshes++;
                    return countParts(parts.get(), soup, lifespanToBeat);
                }
            }
        }
        return Optional.empty();
    }

    private boolean load(Predicate<RowVisitor> soup) {
        dish.clear();
        escapees.clear();
        fits = true;
        return soup.test(rowAdder) && fits && isWithinLimit();
    }

    private void addRow(long x, long y, long cells) {
        fits &= Math.max(Math.abs(x), Math.abs(y)) < MOST_SIDE;
        for (int half = 0; fits && half < Long.SIZE; half += Integer.SIZE) {
            dish.set(LEFT + (int) x + half, TOP + (int) y, Integer.toUnsignedLong((int) (cells >>> half)), true);
        }
    }

    /** Steps to the next check. Returns false if the soup has outgrown the dish or the limit. */
    private boolean advance() {
        budget.checkStop();
        for (int i = 0; i < CHECK; i++) {
            escapees.step();
            if (!dish.step()) {
                return false;
            }
        }
        escapees.lift();
        if (escapees.pass() % LONG_CHECK == 0 && dish.isBusyNearEdge()) {
            escapees.liftNearEdge();
        }
        return isWithinLimit();
    }

    private boolean isWithinLimit() {
        return dish.cells.touchedArea() + Escapees.MOST_CELLS <= limits.population()
                || population() <= limits.population();
    }

    private long generation() {
        return (long) escapees.pass() * PASS;
    }

    private int population() {
        return dish.cells.population() + escapees.population();
    }

    /** A lifespan can be measured only from parts, so islands will not do for a soup that may be among the longest-lived. */
    private Optional<Result> countSleepingAsh(Predicate<RowVisitor> soup, long lifespanToBeat) {
        List<String> codes = new ArrayList<>(USUAL_OBJECTS);
        if (generation() > lifespanToBeat || !islands.addCodesTo(codes)) {
            return prove().flatMap(parts -> countParts(parts, soup, lifespanToBeat));
        }
        orbits.addObjectsTo(codes, escapees.parts());
        return Optional.of(new Result(codes, generation()));
    }

    /** Tries the proof that works for any ash: that it is parts which never meet. */
    private Optional<List<Part>> prove() {
        return Encounters.among(groups(), orbits, false, AshSearch.LEAST_PERIOD_SOUGHT)
                .filter(encounters -> encounters.firstMeeting() == Encounters.NEVER)
                .map(Encounters::parts);
    }

    private Optional<Result> countParts(List<Part> parts, Predicate<RowVisitor> soup, long lifespanToBeat) {
        for (Part part : parts) {
            escapees.learn(part.orbit());
        }
        List<String> codes = new ArrayList<>();
        orbits.addObjectsTo(codes, parts);
        Optional<Long> lifespan =
                generation() > lifespanToBeat ? measure(soup, parts, lifespanToBeat) : Optional.of(generation());
        return lifespan.map(generations -> new Result(codes, generations));
    }

    private List<long[]> groups() {
        List<long[]> groups = Cells.clusters(dish.cells.toCells(), budget);
        for (Part ship : escapees.parts()) {
            groups.add(ship.cellsAt(0));
        }
        return groups;
    }

    /** Replays the soup to find the last check at which its population is wrong for the parts, and then searches from there. */
    private Optional<Long> measure(Predicate<RowVisitor> soup, List<Part> parts, long lifespanToBeat) {
        long end = generation();
        long since = 0;
        boolean follows = load(soup);
        for (; follows && generation() < end; follows = advance()) {
            if (generation() <= lifespanToBeat || population() != Part.populationAt(parts, generation() - end)) {
                since = generation();
            }
        }
        follows = follows && load(soup);
        while (follows && generation() < since) {
            follows = advance();
        }
        if (!follows) {
            // With more kinds known, other ships were lifted, and one was left to fly off the edge.
            return Optional.empty();
        }
        try (Driver replay = Universes.onPlane(orbits.rule().dynamics(), Backend.SPARSE, budget)) {
            for (long[] group : groups()) {
                Universes.add(replay, group);
            }
            return Optional.of(end + Part.onsetIn(replay, since - end, 0, parts, budget));
        }
    }
}
