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
 * Runs soups in a dish, on one thread. For each soup it either proves that the soup has settled, or gives no answer. It
 * answers only for soups that stay far below the search's limits, so its answers are always the same as those of the
 * slower {@link AshSearch}.
 */
public final class DishRunner {
    /**
     * What a soup has left.
     *
     * @param lifespan the exact lifespan if that exceeds the {@code lifespanToBeat} that was given to
     *     {@link DishRunner#run}, and otherwise some number no greater than {@code lifespanToBeat}
     */
    public record Result(List<String> objects, long lifespan) {}

    /**
     * The number of passes between two checks. A check takes escaping ships out of the dish, and tests the population
     * limit.
     */
    private static final int CHECK = AshSearch.SAMPLE_INTERVAL / PASS;

    /**
     * The number of passes between two searches for ships near the edge of the dish. The population is usually sampled
     * at the same interval, to see whether it repeats.
     */
    private static final int LONG_CHECK = 5 * CHECK;

    /**
     * The population is sampled more often if more than 1 in this many soups leave ash with a period above 2. Such ash
     * never sleeps, so only its repeating population shows that the soup has settled.
     */
    private static final int SOUPS_PER_AWAKE_ASH = 32;

    /**
     * The dish handles only populations that are this many times smaller than the search's limits allow. That leaves
     * room for other phases of the ash, which may have more cells.
     */
    private static final int HEADROOM = 8;

    // Where a soup's top left corner goes in the bitmap. The bitmap is stored in pages 56 cells wide and 256 high, and
    // a 16x16 soup starts in the middle of one.
    private static final int LEFT = 7 * COLUMN_WIDTH + 20;
    private static final int TOP = Bitmap.PAGE_ROWS * 3 / 2 - 8;

    private static final int USUAL_OBJECTS = 64;

    /** A soup that has a cell this far from its origin is not run in the dish, because it would outgrow the dish. */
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

    /**
     * Creates a runner with the limits of a search. {@code limits.generations()} is how long a soup may run in the
     * dish.
     */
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
     * Runs a soup, and returns nothing if the dish cannot decide what becomes of it.
     *
     * @param soup passes the starting cells to a visitor, or returns false if the soup has too many cells. It may be
     *     called more than once.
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

    /**
     * Does {@link #CHECK} passes, and then takes escaping ships out of the dish. Returns false if the soup has outgrown
     * the dish or the population limit.
     */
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

    /**
     * Lists the objects of ash that has period 1 or 2. It uses the quick {@link Islands} where it can. But for a soup
     * that may be among the longest-lived it separates the ash into parts, which are needed to measure the lifespan.
     */
    private Optional<Result> countSleepingAsh(Predicate<RowVisitor> soup, long lifespanToBeat) {
        List<String> codes = new ArrayList<>(USUAL_OBJECTS);
        if (generation() > lifespanToBeat || !islands.addCodesTo(codes)) {
            return prove().flatMap(parts -> countParts(parts, soup, lifespanToBeat));
        }
        codes.addAll(orbits.objectsOf(escapees.parts()));
        return Optional.of(new Result(codes, generation()));
    }

    /**
     * Tries to prove that the soup has settled, by separating it into parts that never meet. This works for ash of any
     * period.
     */
    private Optional<List<Part>> prove() {
        return Encounters.among(groups(), orbits, false, AshSearch.LEAST_PERIOD_SOUGHT)
                .filter(encounters -> encounters.firstMeeting() == Encounters.NEVER)
                .map(Encounters::parts);
    }

    private Optional<Result> countParts(List<Part> parts, Predicate<RowVisitor> soup, long lifespanToBeat) {
        for (Part part : parts) {
            escapees.learn(part.orbit());
        }
        List<String> codes = orbits.objectsOf(parts);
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

    /**
     * Measures the lifespan of a soup whose ash is {@code parts}. It replays the soup to find the last sampled
     * generation whose population differs from that of the parts, and searches for the exact generation from there.
     */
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
            // The soup fitted in the dish on its first run, but not when it was replayed to measure its lifespan. The
            // runs can differ because more kinds of ship are recognised by now, so different ships are taken out of the
            // dish, and one that stays in may reach the edge.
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
