package dev.lifekit.analysis;

import dev.lifekit.LimitExceededException;
import dev.lifekit.Universe;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.objects.Families;
import dev.lifekit.internal.objects.Identity;
import dev.lifekit.internal.objects.Orbits;
import dev.lifekit.internal.objects.PlaneRule;
import dev.lifekit.internal.objects.Recurrence;
import dev.lifekit.internal.objects.Remains;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.support.Memory;
import java.util.Optional;

/**
 * Finds out what becomes of a universe. Both searches run copies of it, with its rule, topology and backend, and leave it
 * unchanged. They count generations from where it is now, and an empty result means "undecided".
 */
public final class Analysis {
    private Analysis() {}

    /**
     * Finds the cycle that the whole universe falls into, comparing every cell. In an infinite dimension the cells may
     * come back moved. A pattern that sends a ship away from its ash has no such cycle: {@link #settle} it instead.
     *
     * <p>The cycle is found if neither its period nor the generations before it are over the limit, so the search may look
     * twice that far ahead.
     *
     * @throws IllegalArgumentException if the rule is probabilistic
     * @throws LimitExceededException if the cells outgrow the universe's backend or memory limit
     */
    public static Optional<Cycle> identify(Universe universe, SearchLimit limit) {
        Driver driver = Internals.driverOf(universe);
        Families.requireCycles(driver.settings().dynamics());
        return Memory.guard(
                () -> Recurrence.find(driver, limit.limits()).map(found -> new Cycle(Identity.of(driver, found))));
    }

    /**
     * Finds when the universe has become ash and escaping ships, and counts them.
     *
     * <p>On the plane, it has settled once its cells fall into groups of which both these things are proved:
     *
     * <ol>
     *   <li>Each group, run alone, comes back to the same cells, in place or moved.
     *   <li>At no later generation, however distant, does a cell of one group come within two cells of another group, which
     *       is as near as they must be to affect each other.
     * </ol>
     *
     * <p>So a ship that will hit the ash or another ship has not escaped, and a gun or puffer never settles. The answer is
     * the first generation from which the universe is always exactly these groups, each on its course. It is undecided
     * if that is past the limit, and may be if a period is over half the limit, if a ship is still passing through the ash
     * by then, or if the phases of a group add up to more than 2<sup>22</sup> cells.
     *
     * <p>On every other topology, it has settled when it begins the cycle that {@link #identify} finds.
     *
     * @throws IllegalArgumentException if the rule is probabilistic
     * @throws LimitExceededException if the cells outgrow the universe's backend or memory limit, lie over 2,000,000,000
     *     apart, or number more than 2<sup>27</sup>
     */
    public static Optional<Ash> settle(Universe universe, SearchLimit limit) {
        Driver driver = Internals.driverOf(universe);
        return Memory.guard(() -> {
            Orbits orbits = new Orbits(new PlaneRule(driver.settings().dynamics()));
            return Remains.find(driver, limit.limits(), orbits).map(remains -> new Ash(remains, orbits));
        });
    }
}
