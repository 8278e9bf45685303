package dev.lifekit.internal.analysis.growth;

import dev.lifekit.internal.analysis.objects.Cells;
import dev.lifekit.internal.analysis.objects.Orbit;
import dev.lifekit.internal.analysis.objects.Orbits;
import dev.lifekit.internal.analysis.objects.Part;
import dev.lifekit.internal.analysis.objects.Phase;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Sorts the ships that a gun, puffer or rake puts out into streams, and finds the period of each.
 *
 * <p>Equal ships that fly in one line form a <em>lane</em>. The period of a lane is the shortest time after which its
 * sequence of ships repeats. That is a divisor of the period of the gun, puffer or rake. Each ship that enters the lane
 * in that time starts one stream. So a gun of period 60 that fires evenly spaced gliders every 30 generations has one
 * stream of period 30. If it fires them 20 and 40 generations apart, or into two lanes, it has two streams of period
 * 60.
 */
final class StreamFinder {
    /**
     * The position and timing of one ship, from which its whole path follows.
     *
     * @param x where the ship would be at time 0 if it moved at a constant speed. It is multiplied by the ship's period
     *     to make it a whole number.
     * @param phaseTime the time at which the ship is in phase 0, modulo its period
     */
    private record Trajectory(long x, long y, long phaseTime) {}

    /**
     * A line along which identical ships fly.
     *
     * @param shape the ships' cells in one standard phase, which tells a ship from its mirror image
     * @param across the sideways position of the line, which tells it from parallel lines
     */
    private record Lane(String apgcode, Phase shape, int shipPeriod, long shipShift, long across) {}

    private final Machine machine;
    private final Map<Lane, Set<Trajectory>> lanes = new HashMap<>();

    private StreamFinder(Machine machine) {
        this.machine = machine;
    }

    static List<FoundStream> of(Machine machine, Orbits orbits) {
        StreamFinder finder = new StreamFinder(machine);
        for (Part part : machine.output()) {
            if (part.orbit().moves()) {
                for (Orbits.NamedPart ship : orbits.split(part.orbit())) {
                    finder.add(
                            ship, part.anchor(), orbits.firstPhase(ship.part().orbit()));
                }
            }
        }
        List<FoundStream> streams = new ArrayList<>();
        finder.lanes.forEach((lane, ships) -> streams.addAll(finder.streamsIn(lane, ships)));
        streams.sort(Comparator.comparingLong(FoundStream::period)
                .thenComparing(FoundStream::apgcode)
                .thenComparingLong(FoundStream::shift));
        return List.copyOf(streams);
    }

    private void add(Orbits.NamedPart ship, long offset, int phaseTime) {
        Orbit orbit = ship.part().orbit();
        int period = orbit.period();
        long shift = orbit.offsetAt(period);
        long[] cells = Cells.translate(ship.part().cellsAt(phaseTime), offset);
        Trajectory trajectory = new Trajectory(
                (long) Cells.x(cells[0]) * period - (long) Cells.x(shift) * phaseTime,
                (long) Cells.y(cells[0]) * period - (long) Cells.y(shift) * phaseTime,
                phaseTime);
        long across = trajectory.x * spacingY(period, shift) - trajectory.y * spacingX(period, shift);
        Lane lane = new Lane(ship.apgcode(), Phase.of(Cells.translate(cells, -cells[0])), period, shift, across);
        lanes.computeIfAbsent(lane, empty -> new HashSet<>()).add(standardCopy(trajectory, lane));
    }

    private List<FoundStream> streamsIn(Lane lane, Set<Trajectory> ships) {
        int times = ships.size();
        while (times > 1 && !repeats(lane, ships, times)) {
            times--;
        }
        return Collections.nCopies(
                ships.size() / times, new FoundStream(lane.apgcode, machine.period() / times, lane.shipShift));
    }

    /**
     * Tells whether the sequence of ships that fly along one line repeats {@code times} times in each period of the
     * gun, puffer or rake that makes them.
     */
    private boolean repeats(Lane lane, Set<Trajectory> ships, int times) {
        return ships.size() % times == 0
                && machine.period() % times == 0
                && Cells.x(machine.shift()) % times == 0
                && Cells.y(machine.shift()) % times == 0
                && ships.stream()
                        .allMatch(
                                trajectory -> ships.contains(standardCopy(delayed(trajectory, lane, 1, times), lane)));
    }

    /**
     * A gun, puffer or rake puts out a copy of each of its ships in every period. Returns a standard trajectory that is
     * the same for all copies of one ship. So two ships belong to the same series if this method gives them equal
     * trajectories.
     */
    private Trajectory standardCopy(Trajectory trajectory, Lane lane) {
        long spacingX = spacingX(lane.shipPeriod, lane.shipShift);
        long periods = spacingX != 0
                ? Math.floorDiv(trajectory.x, spacingX)
                : Math.floorDiv(trajectory.y, spacingY(lane.shipPeriod, lane.shipShift));
        return delayed(trajectory, lane, -periods, 1);
    }

    /**
     * Returns the trajectory that a ship would have if its gun, puffer or rake had put it out
     * {@code machine.period() * periods / divisor} generations later.
     */
    private Trajectory delayed(Trajectory trajectory, Lane lane, long periods, int divisor) {
        return new Trajectory(
                trajectory.x + spacingX(lane.shipPeriod, lane.shipShift) / divisor * periods,
                trajectory.y + spacingY(lane.shipPeriod, lane.shipShift) / divisor * periods,
                Math.floorMod(trajectory.phaseTime + machine.period() / divisor * periods, lane.shipPeriod));
    }

    // The distance along each axis from a ship to the copy of it that the gun, puffer or rake puts out one period
    // later. It is multiplied by the ship's period to make it a whole number.
    private long spacingX(int shipPeriod, long shipShift) {
        return (long) Cells.x(machine.shift()) * shipPeriod - (long) Cells.x(shipShift) * machine.period();
    }

    private long spacingY(int shipPeriod, long shipShift) {
        return (long) Cells.y(machine.shift()) * shipPeriod - (long) Cells.y(shipShift) * machine.period();
    }
}
