package dev.lifekit.internal.run;

import static dev.lifekit.Backend.BIT_PARALLEL;
import static dev.lifekit.Backend.HASHLIFE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Backend;
import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Patterns;
import dev.lifekit.Topology;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.engine.Edit;
import org.junit.jupiter.api.Test;

class AutoChoiceTest {
    /** 4^8 blinkers, each in a leaf of its own. */
    private static Pattern field() {
        Pattern field = Patterns.BLINKER;
        for (int i = 0; i < 8; i++) {
            field = field.union(field.translate(16L << i, 0));
            field = field.union(field.translate(0, 16L << i));
        }
        return field;
    }

    @Test
    void aSmallJobStaysWhereItIs() {
        Rig acorn = Rig.auto(Patterns.ACORN);
        acorn.driver.step(5206);
        assertThat(acorn.driver.population()).isEqualTo(633);
        assertThat(acorn.made).containsExactly(BIT_PARALLEL);
    }

    @Test
    void manyStatesGetATrialOnlyIfTheJobDwarfsMovingThem() {
        Rig wires =
                new Rig(Backend.AUTO, LifeRule.parse("WireWorld"), Topology.plane(), Pattern.random(200, 200, 1, 1));
        wires.directGenerationNanos = 100_000;
        wires.driver.step(600);
        assertThat(wires.made).containsExactly(BIT_PARALLEL);

        wires.driver.step(6000);
        assertThat(wires.made).containsExactly(BIT_PARALLEL, HASHLIFE);
    }

    @Test
    void movesToHashLifeWhileThatIsFasterAndBackWhenItIsNot() {
        Rig glider = Rig.auto(Patterns.GLIDER);
        glider.hashLifeGenerationNanos = 0.001;
        glider.driver.step(4_000_000_000L);
        assertThat(glider.made).containsExactly(BIT_PARALLEL, HASHLIFE);

        glider.hashLifeGenerationNanos = 100_000;
        for (int i = 0; i < 100; i++) {
            glider.driver.step(1);
        }
        assertThat(glider.backend()).isEqualTo(BIT_PARALLEL);
        assertThat(glider.cells()).isEqualTo(Patterns.GLIDER.translate(1_000_000_025, 1_000_000_025));
    }

    @Test
    void trialsThatHashLifeLosesWasteAPartOfTheTime() {
        Rig glider = Rig.auto(Patterns.GLIDER);
        glider.directGenerationNanos = 10_000;
        glider.hashLifeGenerationNanos = 300_000;
        glider.driver.step(200_000);
        assertThat(glider.made).contains(HASHLIFE);
        assertThat(glider.now()).isLessThan(200_000L * 10_000 * 3 / 2);
        assertThat(glider.cells()).isEqualTo(Patterns.GLIDER.translate(50_000, 50_000));
    }

    @Test
    void aLargeSharedPatternIsNotExpandedForAStepThatCannotRepayIt() {
        Rig field = Rig.auto(field());
        assertThat(field.backend()).isEqualTo(HASHLIFE);
        field.made.clear();
        field.hashLifeGenerationNanos = 5_000_000;
        field.driver.step(64);
        assertThat(field.made).isEmpty();
    }

    @Test
    void theDirectEngineIsTimedOnlyOnceAnotherStepIsAskedFor() {
        Rig field = Rig.auto(field());
        field.made.clear();
        field.hashLifeGenerationNanos = 1_000_000;
        field.driver.step(4096);
        assertThat(field.made).isEmpty();

        field.driver.step(4096);
        assertThat(field.made).startsWith(BIT_PARALLEL);
    }

    @Test
    void aLargeSharedPatternOutlastsAFewSlowFramesButNotMany() {
        Rig field = Rig.auto(field());
        field.hashLifeGenerationNanos = 50_000_000;
        for (int frame = 0; frame < 40; frame++) {
            field.driver.step(1);
            if (frame == 3) {
                assertThat(field.backend()).isEqualTo(HASHLIFE);
            }
        }
        assertThat(field.backend()).isEqualTo(BIT_PARALLEL);
        assertThat(field.cells()).isEqualTo(field());
    }

    @Test
    void aResetChoosesAfresh() {
        Rig field = Rig.auto(field());
        field.driver.apply(Edit.reset(Internals.layersOf(Patterns.GLIDER)));
        assertThat(field.backend()).isEqualTo(BIT_PARALLEL);
        assertThat(field.cells()).isEqualTo(Patterns.GLIDER);
    }
}
