package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ExecutionException;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tag;

/**
 * Random use with steps too long for the reference: long enough for AUTO to change engine, for cycles to be skipped and
 * for interrupts to land in the middle. The judge is the bit-parallel backend, left undisturbed.
 */
class LongRunPropertiesTest {
    @Tag("slow")
    @Property(tries = 20, seed = "9", shrinking = ShrinkingMode.OFF)
    void shortcutsAndInterruptsChangeNoResult(@ForAll long seed, @ForAll long salt)
            throws InterruptedException, ExecutionException {
        PolledThread.perform(stepper -> useAtRandom(new Random(31 * seed + salt), stepper));
    }

    private static void useAtRandom(Random random, PolledThread stepper) {
        // From 0.1 to 100 microseconds, so that AUTO chooses as it would on a fast machine or on a slow one.
        TestClock clock = new TestClock(100L << random.nextInt(11));
        Topology topology = Topology.parse(Samples.pick(random, List.of("plane", "plane", "T90,70", "P80,100")));
        Universe.Builder builder = Universe.builder().topology(topology);
        List<Universe> universes = new ArrayList<>();
        universes.add(clock.build(builder));
        universes.add(clock.build(builder.backend(Backend.BIT_PARALLEL)));
        if (topology.isFinite()) {
            universes.add(clock.build(builder.backend(Backend.SPARSE)));
        } else {
            universes.add(clock.build(builder.backend(Backend.HASHLIFE)));
            universes.add(clock.build(builder.memoryLimit(400_000)));
        }
        Universe judge = builder.backend(Backend.BIT_PARALLEL)
                .skipCycles(false)
                .memoryLimit(Long.MAX_VALUE)
                .build();
        Pattern saved = Pattern.random(64, 64, 0.4, random.nextLong());
        for (int round = 0; round < 10; round++) {
            Pattern blob = Samples.blob(random, random.nextInt(60), random.nextInt(60));
            switch (round == 0 ? 0 : random.nextInt(5)) {
                case 0 -> {
                    judge.restore(saved, round);
                    for (Universe universe : universes) {
                        universe.restore(saved, round);
                    }
                }
                case 1 -> universes.replaceAll(universe -> clock.adopt(universe.copy()));
                case 2 -> saved = judge.snapshot();
                case 3 -> {
                    judge.place(blob);
                    universes.forEach(universe -> universe.place(blob));
                }
                default ->
                    blob.forEachCell((x, y) -> {
                        boolean alive = !judge.isAlive(x, y);
                        judge.set(x, y, alive);
                        universes.forEach(universe -> universe.set(x, y, alive));
                    });
            }
            judge.step(random.nextInt(40_000));
            for (Universe universe : universes) {
                catchUp(universe, judge.generation(), random, stepper);
                assertThat(universe.snapshot()).as("%s", universe.backend()).isEqualTo(judge.snapshot());
            }
        }
    }

    private static void catchUp(Universe universe, long target, Random random, PolledThread stepper) {
        universe.stepFor(Duration.ofNanos(random.nextInt(2_000_000)), target - universe.generation());
        stepper.interruptAfterPolls(1 + random.nextInt(1 << random.nextInt(13)));
        try {
            universe.step(target - universe.generation());
        } catch (StepInterruptedException expectedUnlessTheStepWasShort) {
            assertThat(universe.generation()).isLessThan(target);
        }
        stepper.cancelInterrupt();
        universe.step(target - universe.generation());
    }
}
