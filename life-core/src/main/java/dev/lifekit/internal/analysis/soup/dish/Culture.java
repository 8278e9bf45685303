package dev.lifekit.internal.analysis.soup.dish;

import static dev.lifekit.internal.analysis.soup.dish.Dish.ROUND;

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
 * Follows soups in a dish, for one thread. It either proves that a soup has settled or gives no answer. It answers only well
 * within the limits, where an {@link AshSearch} would give the same one, so it makes no difference which of them is asked.
 */
public final class Culture {
    /**
     * What a soup has left.
     *
     * @param lifespan exact if it is more than the one to beat, and otherwise no more than that
     */
    public record Harvest(List<String> objects, long lifespan) {}

    /** The rounds between looks for ships and at the population. */
    private static final int LOOK = AshSearch.SAMPLE_INTERVAL / ROUND;

    /** The rounds between the looks that take longer: at the outskirts, and for a lull. */
    private static final int LONG_LOOK = 5 * LOOK;

    /** Only periods other than 1 and 2 need a lull. Under a rule where one soup in this many has them, every look is for one. */
    private static final int RARELY_RESTLESS = 32;

    /** The population is kept this many times below the limits, to allow for the other phases of the ash. */
    private static final int HEADROOM = 8;

    // Where a soup's corner goes. That puts a 16x16 soup in the middle of a column and of a page.
    private static final int LEFT = 7 * Bitmap.COLUMN_WIDTH + 20;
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
    private final RowVisitor sower = this::sow;
    private final RepeatDetector lull = new RepeatDetector();
    private long soups;
    private long restlessSoups;
    private boolean fits;

    /** Takes the limits of a search, of which the generations are those that the dish may use. */
    public Culture(Orbits orbits, Limits limits) {
        budget = orbits.budget();
        this.orbits = orbits;
        this.limits = limits;
        mostPopulation = Math.min(limits.population(), limits.phaseCells() / AshSearch.LEAST_PERIOD_SOUGHT) / HEADROOM;
        dish = new Dish(new CompiledDynamics(orbits.rule().dynamics()));
        escapees = new Escapees(dish, orbits);
        islands = new Islands(dish, orbits);
    }

    /** Runs a soup, which shows its cells to a visitor as often as it is asked to, or returns false if it will not. */
    public Optional<Harvest> run(Predicate<RowVisitor> soup, long lifespanToBeat) {
        if (!load(soup)) {
            return Optional.empty();
        }
        lull.clear();
        int sampleRounds = restlessSoups * RARELY_RESTLESS > soups++ ? LOOK : LONG_LOOK;
        while (generation() + AshSearch.SAMPLE_INTERVAL <= limits.generations() && advance()) {
            if (dish.isAsleep() && escapees.haveLeft()) {
                return population() > mostPopulation ? Optional.empty() : harvestAsleep(soup, lifespanToBeat);
            }
            if (escapees.round() % sampleRounds == 0 && !dish.isAsleep()) {
                int population = population();
                if (population > mostPopulation) {
                    break;
                }
                Optional<List<Part>> parts = lull.add(population) > 0 ? prove() : Optional.empty();
                if (parts.isPresent()) {
                    restlessSoups++;
                    return harvestParts(parts.get(), soup, lifespanToBeat);
                }
            }
        }
        return Optional.empty();
    }

    private boolean load(Predicate<RowVisitor> soup) {
        dish.clear();
        escapees.clear();
        fits = true;
        return soup.test(sower) && fits && isWithinLimit();
    }

    private void sow(long x, long y, long cells) {
        fits &= Math.max(Math.abs(x), Math.abs(y)) < MOST_SIDE;
        for (int half = 0; fits && half < Long.SIZE; half += Integer.SIZE) {
            dish.set(LEFT + (int) x + half, TOP + (int) y, Integer.toUnsignedLong((int) (cells >>> half)), true);
        }
    }

    /** Goes on to the next look. Returns false if the soup has outgrown the dish or the limit. */
    private boolean advance() {
        budget.checkStop();
        for (int i = 0; i < LOOK; i++) {
            escapees.step();
            if (!dish.step()) {
                return false;
            }
        }
        escapees.lift();
        if (escapees.round() % LONG_LOOK == 0 && dish.isBusyOnOutskirts()) {
            escapees.liftFromOutskirts();
        }
        return isWithinLimit();
    }

    private boolean isWithinLimit() {
        return dish.cells.touchedArea() + Escapees.MOST_CELLS <= limits.population()
                || population() <= limits.population();
    }

    private long generation() {
        return (long) escapees.round() * ROUND;
    }

    private int population() {
        return dish.cells.population() + escapees.population();
    }

    /** A lifespan can be measured only from parts, so islands will not do for a soup that may be among the longest-lived. */
    private Optional<Harvest> harvestAsleep(Predicate<RowVisitor> soup, long lifespanToBeat) {
        List<String> codes = new ArrayList<>(USUAL_OBJECTS);
        if (generation() > lifespanToBeat || !islands.addCodesTo(codes)) {
            return prove().flatMap(parts -> harvestParts(parts, soup, lifespanToBeat));
        }
        orbits.addObjectsTo(codes, escapees.parts());
        return Optional.of(new Harvest(codes, generation()));
    }

    /** Tries the proof that works for any ash: that it is parts which never meet. */
    private Optional<List<Part>> prove() {
        return Encounters.among(groups(), orbits, false, AshSearch.LEAST_PERIOD_SOUGHT)
                .filter(encounters -> encounters.firstMeeting() == Encounters.NEVER)
                .map(Encounters::parts);
    }

    private Optional<Harvest> harvestParts(List<Part> parts, Predicate<RowVisitor> soup, long lifespanToBeat) {
        for (Part part : parts) {
            escapees.learn(part.orbit());
        }
        List<String> codes = new ArrayList<>();
        orbits.addObjectsTo(codes, parts);
        Optional<Long> lifespan =
                generation() > lifespanToBeat ? measure(soup, parts, lifespanToBeat) : Optional.of(generation());
        return lifespan.map(generations -> new Harvest(codes, generations));
    }

    private List<long[]> groups() {
        List<long[]> groups = Cells.clusters(dish.cells.toCells(), budget);
        for (Part ship : escapees.parts()) {
            groups.add(ship.cellsAt(0));
        }
        return groups;
    }

    /** Replays the soup to find the last look at which its population is wrong for the parts, and then searches from there. */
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
