package dev.lifekit.internal.objects;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Backend;
import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Patterns;
import dev.lifekit.Symmetry;
import dev.lifekit.Topology;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.run.Driver;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class EscapeesTest {
    private static final int STEP = 24;

    private final PlaneRule rule = new PlaneRule(Internals.dynamicsOf(LifeRule.CONWAY, Topology.plane()));
    private final Orbits orbits = new Orbits(rule);

    EscapeesTest() {
        for (Symmetry symmetry : Symmetry.values()) {
            for (Pattern ship : List.of(Patterns.GLIDER, Patterns.LWSS)) {
                Driver alone = plane(ship.transform(symmetry));
                for (int phase = 0; phase < 4; phase++, alone.step(1)) {
                    orbits.find(Cells.of(alone), false, 4);
                }
            }
        }
    }

    @Test
    void liftsTheSixGlidersOfTheRPentomino() {
        assertThat(liftedCells(Patterns.R_PENTOMINO, 2400)).endsWith(30L);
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
    void doesNotLiftShipsThatWillMeetEachOther() {
        Pattern converging = Patterns.GLIDER.union(
                Patterns.GLIDER.transform(Symmetry.FLIP_LEFT_RIGHT).translate(201, 0));
        assertThat(liftedCells(converging, 600)).containsOnly(0L);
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

    /** Runs a pattern with and without lifting, compares the cells after every step, and returns how many were lifted. */
    private List<Long> liftedCells(Pattern pattern, int generations) {
        Driver plain = plane(pattern);
        Driver lightened = plane(pattern);
        Escapees escapees = new Escapees(lightened, orbits);
        List<Long> lifted = new ArrayList<>();
        for (int time = STEP; time <= generations; time += STEP) {
            escapees.prepare(time - STEP, time);
            lightened.step(STEP);
            plain.step(STEP);
            List<long[]> groups = new ArrayList<>(List.of(Cells.of(lightened)));
            escapees.addCellsTo(groups, time);
            assertThat(Cells.concatenate(groups)).as("generation %d", time).isEqualTo(Cells.of(plain));
            lifted.add(escapees.population(time));
        }
        return lifted;
    }

    private Driver plane(Pattern pattern) {
        Driver plane = Drivers.onPlane(rule.dynamics(), Backend.SPARSE);
        plane.restore(Internals.layersOf(pattern), BigInteger.ZERO);
        return plane;
    }
}
