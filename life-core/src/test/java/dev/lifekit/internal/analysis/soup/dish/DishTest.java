package dev.lifekit.internal.analysis.soup.dish;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Pattern;
import dev.lifekit.Patterns;
import dev.lifekit.Symmetry;
import dev.lifekit.internal.analysis.objects.Cells;
import dev.lifekit.internal.analysis.objects.PlaneRule;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.support.Budget;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class DishTest {
    private static final PlaneRule CONWAY = Dishes.rule("B3/S23");

    /** B1 and B2 spread at the speed of light, and B0 makes odd generations follow another table. */
    @ParameterizedTest
    @ValueSource(strings = {"B3/S23", "B36/S23", "B2/S", "B1e/S012345678", "B2-a/S12", "B017/S1", "B2/S34H"})
    void stepsAsThePlaneDoesAcrossColumnsAndPages(String name) {
        SplittableRandom random = new SplittableRandom(1);
        for (int seed = 0; seed < 8; seed++) {
            int height = seed == 0 ? 120 : 12; // longer than one run
            Pattern soup =
                    Pattern.random(12, height, 0.4, seed).translate(random.nextInt(380, 450), random.nextInt(490, 522));
            assertThat(roundsFollowed(Dishes.rule(name), soup, 16)).isEqualTo(16);
        }
    }

    @ParameterizedTest
    @EnumSource(Symmetry.class)
    void isExactUntilItGivesUpAtAnEdge(Symmetry symmetry) {
        for (Pattern ship : List.of(Patterns.GLIDER, Patterns.LWSS)) {
            assertThat(roundsFollowed(CONWAY, ship.transform(symmetry).translate(450, 500), 1000))
                    .isBetween(180, 500);
        }
    }

    @Test
    void givesUpOnMoreThanAStripHolds() {
        assertThat(Dishes.dish(CONWAY, Pattern.random(600, 600, 0.5, 1).translate(100, 100))
                        .step())
                .isFalse();
    }

    @Test
    void sleepsOnlyWhenThePeriodIsOneOrTwo() {
        Dish ash = Dishes.dish(
                CONWAY, Patterns.BLINKER.union(Patterns.BLOCK.translate(9, 9)).translate(447, 511));
        Dish busy = Dishes.dish(CONWAY, Patterns.PENTADECATHLON.translate(447, 511));
        assertThat(ash.step() && busy.step()).isTrue();
        assertThat(ash.isAsleep()).isTrue();
        assertThat(busy.isAsleep()).isFalse();
    }

    /** Compares a dish with the plane after each pass, until it gives up. */
    private static int roundsFollowed(PlaneRule rule, Pattern pattern, int most) {
        Dish dish = Dishes.dish(rule, pattern);
        Driver plane = Dishes.plane(rule, pattern);
        int passes = 0;
        for (; passes < most && dish.step(); passes++) {
            plane.step(Dish.PASS);
            assertThat(dish.cells.toCells()).as("pass %d", passes).isEqualTo(Cells.of(plane, Budget.ofHeap()));
        }
        return passes;
    }
}
