package dev.lifekit.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Backend;
import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Patterns;
import dev.lifekit.Topology;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CycleSearchTest {
    private static final long FAR = 1_000_000_000_000_000L;
    private static final long FRAME = 16_000_000;

    private static Rig glider(int width, int height) {
        return new Rig(Backend.BIT_PARALLEL, LifeRule.CONWAY, Topology.torus(width, height), Patterns.GLIDER);
    }

    /** A glider moves one cell each way in four generations. */
    private static Pattern gliderAfter(long generations, int width, int height) {
        return Patterns.GLIDER.translate(generations / 4, generations / 4).wrap(Topology.torus(width, height));
    }

    @Test
    void equalFingerprintsAloneSkipNothing() {
        Rig rig = glider(211, 223); // its period of 188,212 is longer than the step
        rig.fingerprintsCollide = true;
        rig.driver.step(50_000);
        assertThat(rig.snapshots).as("suspicions that were checked").isGreaterThan(2);
        assertThat(rig.generationsStepped).isEqualTo(50_000);
        assertThat(rig.cells()).isEqualTo(gliderAfter(50_000, 211, 223));
    }

    @Test
    void theSearchGoesOnFromFrameToFrame() {
        Rig rig = glider(8, 9);
        while (rig.generation() < FAR) {
            rig.stepFor(0, FAR - rig.generation());
            rig.stepFor(20_000, FAR - rig.generation());
        }
        assertThat(rig.cells()).isEqualTo(gliderAfter(FAR, 8, 9));
    }

    @Test
    void aSlowConfirmationOverrunsNoFrameAndWaitsForALongStep() {
        Rig rig = glider(8, 8);
        rig.snapshotNanos = 1_000_000_000;
        for (int frame = 0; frame < 20; frame++) {
            long start = rig.now();
            rig.stepFor(FRAME, FAR);
            assertThat(rig.now() - start).isLessThan(FRAME + FRAME / 8);
        }
        assertThat(rig.snapshots).isEqualTo(1);
        rig.driver.step(FAR - rig.generation());
        assertThat(rig.cells()).isEqualTo(gliderAfter(FAR, 8, 8));
    }

    @ParameterizedTest
    @EnumSource(names = {"DENSE", "SPARSE", "BIT_PARALLEL"})
    void anExtinctUniverseUnderChanceIsNotStepped(Backend backend) {
        Rig rig = new Rig(backend, LifeRule.parse("B3/S23(0.5)"), Topology.torus(9, 9), Pattern.parse("O"));
        rig.driver.step(FAR);
        long stepped = rig.generationsStepped;
        rig.driver.step(FAR);
        rig.driver.step(1);
        assertThat(rig.generationsStepped).isEqualTo(stepped).isLessThan(100);
        assertThat(rig.generation()).isEqualTo(2 * FAR + 1);
    }
}
