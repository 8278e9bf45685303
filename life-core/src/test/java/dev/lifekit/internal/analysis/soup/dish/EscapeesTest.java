package dev.lifekit.internal.analysis.soup.dish;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Pattern;
import dev.lifekit.Patterns;
import dev.lifekit.Symmetry;
import dev.lifekit.internal.analysis.objects.Cells;
import dev.lifekit.internal.analysis.objects.Orbits;
import dev.lifekit.internal.analysis.objects.Part;
import dev.lifekit.internal.analysis.objects.PlaneRule;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.support.Budget;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class EscapeesTest {
    private final PlaneRule rule = Dishes.rule("B3/S23");
    private final Orbits orbits = new Orbits(rule, Orbits.MAX_CELLS, Budget.ofHeap());

    @Test
    void liftsTheSixGlidersOfTheRPentomino() {
        assertThat(liftedCells(Patterns.R_PENTOMINO, 2400)).endsWith(30L);
    }

    @Test
    void putsAGliderBackBeforeItHitsAnything() {
        for (int x = 56; x < 68; x++) {
            assertThat(liftedCells(Patterns.GLIDER.union(Patterns.BLINKER.translate(x, 60)), 400))
                    .containsSubsequence(5L, 0L);
        }
    }

    @Test
    void putsAGliderBackBeforeAFasterShipHitsIt() {
        // The glider leads to the south, until the spaceship comes down on it at generation 600.
        Pattern southbound = Patterns.LWSS.transform(Symmetry.ROTATE_270);
        for (int x = 148; x < 152; x++) {
            assertThat(liftedCells(Patterns.GLIDER.union(southbound.translate(x, -150)), 960))
                    .contains(5L);
        }
    }

    @Test
    void liftsOnlyOneOfTwoShipsThatWillMeet() {
        Pattern converging = Patterns.GLIDER.union(
                Patterns.GLIDER.transform(Symmetry.FLIP_LEFT_RIGHT).translate(201, 0));
        assertThat(liftedCells(converging, 600)).containsOnly(0L, 5L);
    }

    @Test
    void liftsShipsThatFlyCloseTogetherBeforeTheyLeave() {
        assertThat(liftedCells(Patterns.GLIDER.union(Patterns.GLIDER.translate(7, 0)), 2400))
                .startsWith(0L)
                .endsWith(10L);
    }

    @Test
    void keepsSoupsAsTheyWouldBe() {
        long lifted = 0;
        for (int seed = 0; seed < 20; seed++) {
            lifted += liftedCells(Pattern.random(16, 16, 0.5, seed), 1200).stream()
                    .mapToLong(n -> n)
                    .sum();
        }
        assertThat(lifted).isPositive();
    }

    /** Runs a pattern with and without lifting, compares the cells after every pass, and returns how many were lifted. */
    private List<Long> liftedCells(Pattern pattern, int generations) {
        Pattern centred = pattern.translate(350, 500);
        Driver plain = Dishes.plane(rule, centred);
        Dish dish = Dishes.dish(rule, centred);
        Escapees escapees = new Escapees(dish, orbits);
        for (Symmetry symmetry : Symmetry.values()) {
            for (Pattern ship : List.of(Patterns.GLIDER, Patterns.LWSS)) {
                long[] cells = Cells.of(Dishes.plane(rule, ship.transform(symmetry)), Budget.ofHeap());
                escapees.learn(
                        orbits.find(cells, false, Dish.PASS).orElseThrow().orbit());
            }
        }
        List<Long> lifted = new ArrayList<>();
        for (int time = Dish.PASS; time <= generations; time += Dish.PASS) {
            escapees.step();
            assertThat(dish.step()).isTrue();
            plain.step(Dish.PASS);
            escapees.lift();
            if (dish.isBusyNearEdge()) {
                escapees.liftNearEdge();
            }
            assertThat(Cells.union(dish.cells.toCells(), Part.cellsAt(escapees.parts(), 0)))
                    .as("generation %d", time)
                    .isEqualTo(Cells.of(plain, Budget.ofHeap()));
            lifted.add((long) escapees.population());
        }
        return lifted;
    }
}
