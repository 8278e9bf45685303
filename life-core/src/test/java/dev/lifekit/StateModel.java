package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Reference.Cell;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;

/** What {@link Model} does, for rules of more states or a longer range, on every backend that takes the rule. */
final class StateModel {
    private static final int CROWDED = 500;

    private final Random random;
    private final Law law;
    private final Topology topology;
    private final StateReference reference;
    private final List<Universe> universes = new ArrayList<>();
    private final long homeX;
    private final long homeY;

    StateModel(Random random, Law law) {
        this.random = random;
        this.law = law;
        topology = topologyFor(random, law);
        reference = new StateReference(law, topology);
        homeX = Samples.home(random);
        homeY = Samples.home(random);
        Universe.Builder builder =
                Universe.builder().rule(law.rule()).topology(topology).skipCycles(false);
        universes.add(builder.build());
        universes.add(builder.backend(Backend.BIT_PARALLEL).build());
        if (Math.max(1.0, topology.width()) * Math.max(1.0, topology.height()) < 20_000) {
            universes.add(builder.backend(Backend.DENSE).build());
        }
        if (topology.equals(Topology.plane()) && law.range() == 1 && law.chance() == 1) {
            universes.add(builder.backend(Backend.HASHLIFE).build());
        }
        place(PlaceMode.OR);
    }

    private static Topology topologyFor(Random random, Law law) {
        if (!law.fillsEmptySpace() && random.nextInt(4) == 0) {
            return Topology.plane();
        }
        if (random.nextInt(8) == 0) {
            return Topology.walled(Samples.pick(random, List.of(1, 9, 66)), 1 + random.nextInt(12));
        }
        while (true) {
            Topology topology =
                    Samples.topology(random, law.fillsEmptySpace() ? LifeRule.parse("B0/S") : LifeRule.CONWAY);
            boolean plainEdges = !topology.toString().matches("[KCS].*|.*\\+.*");
            if ((law.range() == 1 || plainEdges) && (topology.isFinite() || !law.fillsEmptySpace())) {
                return topology;
            }
        }
    }

    void doSomething() {
        switch (reference.cells.size() > CROWDED && random.nextBoolean() ? 0 : random.nextInt(14)) {
            case 0 -> restore();
            case 1 -> universes.replaceAll(Universe::copy);
            case 2, 3 -> set();
            case 4, 5 -> place(Samples.pick(random, List.of(PlaceMode.OR, PlaceMode.XOR, PlaceMode.ERASE)));
            case 6 -> clear();
            case 7 -> stepAndVisit();
            case 8, 9 -> stepAndVisitStates();
            default -> step(1 + random.nextInt(reference.cells.size() > CROWDED ? 2 : 6));
        }
        compare();
    }

    private void step(int generations) {
        reference.step(generations);
        universes.forEach(universe -> universe.step(generations));
    }

    private void stepAndVisit() {
        Set<Cell> before = reference.cells.keySet();
        reference.step(1);
        for (Universe universe : universes) {
            Set<Cell> cells = new HashSet<>(before);
            universe.stepAndVisit(
                    (x, y) -> assertThat(cells.add(new Cell(x, y))).isTrue(),
                    (x, y) -> assertThat(cells.remove(new Cell(x, y))).isTrue());
            assertThat(cells).isEqualTo(reference.cells.keySet());
        }
    }

    private void stepAndVisitStates() {
        Map<Cell, Integer> before = Map.copyOf(reference.cells);
        reference.step(1);
        for (Universe universe : universes) {
            Map<Cell, Integer> cells = new HashMap<>(before);
            universe.stepAndVisit((x, y, was, now) -> {
                Cell cell = new Cell(x, y);
                assertThat(was).isEqualTo(cells.getOrDefault(cell, 0)).isNotEqualTo(now);
                cells.compute(cell, (same, old) -> now == 0 ? null : now);
            });
            assertThat(cells).isEqualTo(reference.cells);
        }
    }

    private void set() {
        Cell cell = somewhere();
        int state = random.nextInt(3) == 0 ? 0 : random.nextInt(law.stateCount());
        reference.cells.compute(cell, (same, before) -> state == 0 ? null : state);
        universes.forEach(universe -> universe.setState(cell.x(), cell.y(), state));
    }

    private Pattern blob() {
        Cell corner = somewhere();
        return StateReference.soup(random, law.stateCount(), 3 + random.nextInt(8), 3 + random.nextInt(8))
                .translate(corner.x(), corner.y())
                .crop(topology.bounds());
    }

    private void place(PlaceMode mode) {
        Pattern blob = blob();
        blob.forEachCell((x, y) -> reference.cells.compute(
                new Cell(x, y),
                (cell, before) -> mode == PlaceMode.ERASE || (mode == PlaceMode.XOR && before != null)
                        ? null
                        : blob.state(x, y)));
        universes.forEach(universe -> universe.place(blob, mode));
    }

    private void clear() {
        Cell corner = somewhere();
        Bounds area = Bounds.of(corner.x(), corner.y(), 1 + random.nextInt(70), 1 + random.nextInt(9));
        reference.cells.keySet().removeIf(cell -> area.contains(cell.x(), cell.y()));
        universes.forEach(universe -> universe.clear(area));
    }

    private void restore() {
        Pattern blob = blob();
        reference.cells.clear();
        blob.forEachCell((x, y) -> reference.cells.put(new Cell(x, y), blob.state(x, y)));
        reference.generation = random.nextInt(9);
        universes.forEach(universe -> universe.restore(blob, reference.generation));
    }

    private void compare() {
        Pattern expected = reference.toPattern();
        Cell probe = somewhere();
        int state = reference.cells.getOrDefault(probe, 0);
        int counted = Math.max(1, state);
        Viewport view = Viewport.of(probe.x() - 9, probe.y() - 7, 20, 15);
        int[] palette = law.rule().palette();
        int[] expectedPixels = new int[300];
        Arrays.setAll(
                expectedPixels,
                i -> palette[
                        reference.cells.getOrDefault(new Cell(probe.x() - 9 + i % 20, probe.y() - 7 + i / 20), 0)]);
        for (Universe universe : universes) {
            String which = universe.backend() + " " + universe.rule() + " " + topology + " at " + reference.generation;
            assertThat(universe.snapshot()).as(which).isEqualTo(expected);
            assertThat(universe.generation()).as(which).isEqualTo(reference.generation);
            assertThat(universe.population()).as(which).isEqualTo(reference.cells.size());
            assertThat(universe.populationOf(counted))
                    .as(which)
                    .isEqualTo(Collections.frequency(reference.cells.values(), counted));
            assertThat(universe.bounds()).as(which).isEqualTo(expected.bounds());
            assertThat(universe.state(probe.x(), probe.y())).as(which).isEqualTo(state);
            int[] pixels = new int[300];
            universe.render(view, pixels, palette);
            assertThat(pixels).as(which).isEqualTo(expectedPixels);
        }
    }

    private Cell somewhere() {
        return new Cell(
                Samples.coordinate(random, topology.width(), homeX),
                Samples.coordinate(random, topology.height(), homeY));
    }
}
