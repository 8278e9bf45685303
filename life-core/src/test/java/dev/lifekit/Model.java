package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lifekit.Reference.Cell;
import dev.lifekit.internal.engine.hashlife.HashLifeEngine;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;

/** Does the same random things to the reference and to a universe on every backend, and compares them after each. */
final class Model {
    private static final int CROWDED = 1200;

    /** Room for the cells and few results, so that HashLife keeps collecting garbage. */
    private static final int CRAMPED_BYTES = 30_000;

    private final Random random;
    private final Topology topology;
    private final Reference reference;
    private final List<Universe> universes = new ArrayList<>();
    private final long homeX;
    private final long homeY;
    private Pattern saved = Pattern.EMPTY;
    private long savedGeneration;

    /** On any rule and topology. */
    static Model anywhere(long seed) {
        Random random = new Random(seed);
        LifeRule rule = Samples.rule(random);
        return new Model(random, rule, Samples.topology(random, rule));
    }

    static Model withinLiveWalls(long seed) {
        Random random = new Random(seed);
        return new Model(
                random, Samples.rule(random), Topology.walled(1 + random.nextInt(130), 1 + random.nextInt(12)));
    }

    /** Where HashLife can take part, which is seldom so by chance. */
    static Model forHashLife(long seed) {
        Random random = new Random(seed);
        LifeRule rule;
        do {
            rule = Samples.rule(random);
        } while (!suitsHashLife(rule));
        return new Model(random, rule, Topology.plane());
    }

    /** For {@link #doSomethingWithStreams}. One more universe has threads, and little more room than streams need. */
    static Model forStreams(long seed) {
        Random random = new Random(seed);
        LifeRule rule = random.nextBoolean() ? LifeRule.CONWAY : LifeRule.HIGHLIFE;
        Model model = new Model(random, rule, Topology.plane());
        model.universes.add(Universe.builder()
                .backend(Backend.HASHLIFE)
                .rule(rule)
                .pattern(Reference.patternOf(model.reference.cells))
                .threads(3)
                .memoryLimit(4 * CRAMPED_BYTES)
                .build());
        return model;
    }

    private static boolean suitsHashLife(LifeRule rule) {
        return rule.isDeterministic();
    }

    private Model(Random random, LifeRule rule, Topology topology) {
        this.random = random;
        this.topology = topology;
        reference = new Reference(rule, topology);
        homeX = Samples.home(random);
        homeY = Samples.home(random);
        Universe.Builder builder =
                Universe.builder().rule(rule).topology(topology).skipCycles(false);
        universes.add(builder.build());
        universes.add(builder.backend(Backend.SPARSE).build());
        universes.add(builder.backend(Backend.BIT_PARALLEL).build());
        if (Math.max(1.0, topology.width()) * Math.max(1.0, topology.height()) < 100_000) {
            universes.add(builder.backend(Backend.DENSE).build());
        }
        if (topology.equals(Topology.plane()) && suitsHashLife(rule)) {
            universes.add(builder.backend(Backend.HASHLIFE).build());
            universes.add(builder.memoryLimit(CRAMPED_BYTES).build());
        }
        place();
    }

    void doSomething() {
        int choice =
                reference.cells.size() > CROWDED && reference.generation > savedGeneration + 3 ? 0 : random.nextInt(18);
        switch (choice) {
            case 0 -> restore();
            case 1 -> save();
            case 2 -> universes.replaceAll(Universe::copy);
            case 3, 4 -> set();
            case 5, 6 -> place();
            case 7 -> stepAndVisit();
            case 8 -> interrupt();
            case 9 -> stepFor();
            case 10, 11 -> stepRepeatedly(1, 6);
            case 12 -> stepRepeatedly(1 + random.nextInt(4), 4);
            case 13 -> edit();
            case 14 -> wipe();
            default -> stepRepeatedly(random.nextInt(24), 1);
        }
        compare();
    }

    /**
     * Does something, may add two streams of gliders, and takes a step that is long enough for HashLife to shift them.
     * Returns the number of squares in which it shifted two streams past each other.
     */
    long doSomethingWithStreams() {
        doSomething();
        if (random.nextInt(3) == 0) {
            Cell middle = somewhere();
            Pattern streams = Fleets.passingGliders(random.nextLong(), 4, random.nextInt(30))
                    .transform(Samples.pick(random, List.of(Symmetry.values())))
                    .translate(middle.x() + 300, middle.y() + random.nextInt(600));
            reference.cells.addAll(Reference.cellsOf(streams));
            all(universe -> universe.place(streams));
        }
        List<HashLifeEngine> engines = universes.stream()
                .map(universe -> universe.driver().engine())
                .filter(HashLifeEngine.class::isInstance)
                .map(HashLifeEngine.class::cast)
                .toList();
        engines.forEach(HashLifeEngine::tryStreams);
        long before = engines.stream().mapToLong(HashLifeEngine::passings).sum();
        stepRepeatedly(Samples.pick(random, List.of(64, 64, 67, 128, 192)), 1);
        compare();
        return engines.stream().mapToLong(HashLifeEngine::passings).sum() - before;
    }

    private void stepRepeatedly(int generations, int times) {
        for (int i = 0; i < times; i++) {
            reference.step(generations);
            all(universe -> universe.step(generations));
        }
    }

    private void stepFor() {
        reference.step(5);
        all(universe -> {
            for (long left = 5; left > 0; ) {
                left -= universe.stepFor(Duration.ZERO, left);
            }
        });
    }

    private void stepAndVisit() {
        Set<Cell> before = reference.cells;
        reference.step();
        all(universe -> {
            Set<Cell> cells = new HashSet<>(before);
            universe.stepAndVisit(
                    (x, y) -> assertThat(cells.add(new Cell(x, y))).isTrue(),
                    (x, y) -> assertThat(cells.remove(new Cell(x, y))).isTrue());
            assertThat(cells).isEqualTo(reference.cells);
        });
    }

    private void interrupt() {
        all(universe -> {
            Thread.currentThread().interrupt();
            try {
                assertThatThrownBy(() -> universe.step(9)).isInstanceOf(StepInterruptedException.class);
            } finally {
                assertThat(Thread.interrupted()).isTrue();
            }
        });
    }

    private void set() {
        Cell cell = random.nextBoolean() || reference.cells.isEmpty()
                ? somewhere()
                : Samples.pick(random, List.copyOf(reference.cells));
        boolean alive = !reference.cells.remove(cell);
        if (alive) {
            reference.cells.add(cell);
        }
        all(universe -> universe.set(cell.x(), cell.y(), alive));
    }

    private void place() {
        Cell corner = somewhere();
        Pattern blob = Samples.blob(random, corner.x(), corner.y()).crop(topology.bounds());
        reference.cells.addAll(Reference.cellsOf(blob));
        all(universe -> universe.place(blob));
    }

    private void edit() {
        Pattern blob = blobAmongTheCells();
        PlaceMode mode = Samples.pick(random, List.of(PlaceMode.values()));
        if (mode == PlaceMode.COPY) {
            reference.cells.removeIf(cell -> blob.bounds().contains(cell.x(), cell.y()));
        }
        for (Cell cell : Reference.cellsOf(blob)) {
            boolean wasAlive = reference.cells.remove(cell);
            if (mode != PlaceMode.ERASE && !(mode == PlaceMode.XOR && wasAlive)) {
                reference.cells.add(cell);
            }
        }
        all(universe -> universe.place(blob, mode));
    }

    private void wipe() {
        Bounds area = blobAmongTheCells().translate(-3, -3).bounds();
        reference.cells.removeIf(cell -> area.contains(cell.x(), cell.y()));
        all(universe -> universe.clear(area));
    }

    private Pattern blobAmongTheCells() {
        Cell cell = reference.cells.isEmpty() ? somewhere() : Samples.pick(random, List.copyOf(reference.cells));
        return Samples.blob(random, cell.x() - 4, cell.y() - 4).crop(topology.bounds());
    }

    private void save() {
        saved = Reference.patternOf(reference.cells);
        savedGeneration = reference.generation;
    }

    private void restore() {
        reference.cells = Reference.cellsOf(saved);
        reference.generation = savedGeneration;
        all(universe -> universe.restore(saved, savedGeneration));
    }

    private void compare() {
        Pattern expected = Reference.patternOf(reference.cells);
        Cell probe = somewhere();
        int neighbours = 0;
        for (int i = 0; i < 9; i++) {
            boolean alive = reference.isAlive(probe.x() + i % 3 - 1, probe.y() + i / 3 - 1);
            neighbours += i != 4 && alive != reference.background(reference.generation) ? 1 : 0;
        }
        Viewport view = Viewport.of(probe.x() - 9, probe.y() - 7, 20, 15).withCellsPerPixel(1 + random.nextInt(3));
        int[] expectedPixels = new int[300];
        expected.render(view, expectedPixels, 1, 2);
        for (Universe universe : universes) {
            String which = universe.backend() + " " + universe.rule() + " " + topology + " at " + reference.generation;
            assertThat(universe.snapshot()).as(which).isEqualTo(expected);
            assertThat(universe.generation()).as(which).isEqualTo(reference.generation);
            assertThat(universe.population()).as(which).isEqualTo(reference.cells.size());
            assertThat(universe.bounds()).as(which).isEqualTo(expected.bounds());
            assertThat(universe.isAlive(probe.x(), probe.y())).as(which).isEqualTo(reference.cells.contains(probe));
            assertThat(universe.countNeighbours(probe.x(), probe.y())).as(which).isEqualTo(neighbours);
            assertThat(universe.isBackgroundAlive()).as(which).isEqualTo(reference.background(reference.generation));
            int[] pixels = new int[300];
            universe.render(view, pixels, 1, 2);
            assertThat(pixels).as(which).isEqualTo(expectedPixels);
        }
    }

    private Cell somewhere() {
        return new Cell(
                Samples.coordinate(random, topology.width(), homeX),
                Samples.coordinate(random, topology.height(), homeY));
    }

    private void all(Consumer<Universe> action) {
        universes.forEach(action);
    }
}
