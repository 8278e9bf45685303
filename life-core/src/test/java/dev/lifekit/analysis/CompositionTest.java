package dev.lifekit.analysis;

import static dev.lifekit.analysis.Samples.decode;
import static dev.lifekit.analysis.Samples.universe;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Pattern;
import dev.lifekit.Patterns;
import dev.lifekit.Symmetry;
import dev.lifekit.Universe;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The objects of a pattern as it stands, and copies in any phase. The apgcodes are Catagolue's. */
class CompositionTest {
    private static Composition objectsOf(Universe universe) {
        return Analysis.objects(universe, SearchLimit.DEFAULT.withGenerations(100));
    }

    private static Pattern after(Pattern pattern, long generations) {
        Universe universe = Universe.of(pattern);
        universe.step(generations);
        return universe.snapshot();
    }

    /** Eight gliders in a row, in all four phases and two directions. */
    private static Pattern gliders() {
        Pattern.Builder all = Pattern.builder();
        for (int i = 0; i < 8; i++) {
            Symmetry turn = i < 4 ? Symmetry.IDENTITY : Symmetry.ROTATE_180;
            all.add(after(Patterns.GLIDER, i).transform(turn).moveTo(20L * i, 0));
        }
        return all.build();
    }

    /** The shuttle and the pentadecathlon are in several pieces in some phases, and the ship has a spark. */
    @ParameterizedTest
    @CsvSource({
        "xq4_153,4",
        "xq4_27deee6,4",
        "xp15_4r4z4r4,15",
        "xp30_w33z8kqrqk8zzzw33,30",
        "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401,3"
    })
    void findsAnObjectInEveryPhaseBesideChaos(String apgcode, int period) {
        Pattern chaos = Patterns.R_PENTOMINO.translate(60, 0);
        for (int time = 0; time < period; time++) {
            Pattern cells = after(decode(apgcode), time);
            Composition found = objectsOf(Universe.of(cells.union(chaos)));
            assertThat(found.unknown()).isEqualTo(chaos);
            assertThat(found.objects())
                    .singleElement()
                    .returns(apgcode, AshObject::apgcode)
                    .returns(cells, AshObject::pattern)
                    .isEqualTo(Samples.settle(cells).objects().get(0));
        }
    }

    @Test
    void findsAGliderUntilItTouchesWhatItHits() {
        // One dead cell lies between the two, and the next generation is still that of each alone.
        Pattern block = Patterns.BLOCK.translate(4, 4);
        Pattern both = Patterns.GLIDER.union(block);
        assertThat(after(both, 1)).isEqualTo(after(Patterns.GLIDER, 1).union(block));
        assertThat(objectsOf(Universe.of(both)).census().counts()).isEqualTo(Map.of("xq4_153", 1L, "xs4_33", 1L));
    }

    @Test
    void findsTheStreamOfAGun() {
        Composition found = objectsOf(Universe.of(after(Patterns.GOSPER_GUN, 300)));
        assertThat(found.census().count("xq4_153")).isEqualTo(10);
        assertThat(found.unknown().isEmpty()).isFalse();
    }

    @Test
    void shipsCanBeMovedBack() {
        Pattern now = gliders().union(Patterns.PULSAR.translate(70, 500));
        for (int generations : new int[] {1, 2, 7}) {
            Pattern.Builder earlier = Pattern.builder();
            objectsOf(Universe.of(now)).objects().forEach(object -> earlier.add(object.patternAfter(-generations)));
            assertThat(after(earlier.build(), generations)).isEqualTo(now);
        }
        AshObject glider = objectsOf(Universe.of(Patterns.GLIDER)).objects().get(0);
        assertThat(glider.patternAfter(-4L << 40)).isEqualTo(Patterns.GLIDER.translate(-1L << 40, -1L << 40));
    }

    @Test
    void anObjectMayLieAcrossTheSeamOfATorus() {
        Universe torus = universe(Samples.wrapped(Patterns.GLIDER, -1, -1, 16), "Life", "torus:16x16");
        AshObject glider = objectsOf(torus).objects().get(0);
        assertThat(glider.pattern()).isEqualTo(torus.snapshot());
        torus.step(1001);
        assertThat(glider.patternAfter(1001)).isEqualTo(torus.snapshot());
    }

    @Property(tries = 30, seed = "7")
    void everyCellIsInOneObjectOrUnknown(@ForAll long seed, @ForAll @IntRange(max = 200) int age) {
        Pattern cells = after(Pattern.random(24, 24, 0.4, seed), age);
        Composition found = Analysis.objects(Universe.of(cells), SearchLimit.DEFAULT.withGenerations(60));
        Pattern rest = cells;
        for (AshObject object : found.objects()) {
            assertThat(object.pattern().difference(rest)).isEqualTo(Pattern.EMPTY);
            assertThat(after(object.pattern(), object.period()))
                    .isEqualTo(object.pattern().translate(object.dx(), object.dy()));
            rest = rest.difference(object.pattern());
        }
        assertThat(found.unknown()).isEqualTo(rest);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Life", "LifeHistory", "LifeSuper"})
    void findsCopiesInEveryPhaseAndThroughMarkings(String rule) {
        Universe universe = universe(gliders(), rule, "plane");
        universe.step(9);
        assertThat(Analysis.find(universe, Patterns.GLIDER, 1).count()).isEqualTo(4);
        assertThat(Analysis.find(universe, Patterns.GLIDER, 1, Symmetry.values())
                        .count())
                .isEqualTo(8);
        assertThat(objectsOf(universe).census().counts()).isEqualTo(Map.of("xq4_153", 8L));
        assertThat(Analysis.withoutMarkings(universe).snapshot()).isEqualTo(after(gliders(), 9));
    }

    @Test
    void aReplacementThatRepeatsKeepsInStep() {
        for (int time = 0; time < 4; time++) {
            Matches found = Analysis.find(Universe.of(after(Patterns.GLIDER, time)), Patterns.GLIDER, 1);
            assertThat(found.offsets(Symmetry.IDENTITY, time)).isEqualTo(Pattern.parse("O"));
            assertThat(found.replaceWith(Patterns.LWSS)).isEqualTo(after(Patterns.LWSS, time));
            assertThat(found.replaceWith(Patterns.ACORN)).isEqualTo(Patterns.ACORN);
        }
        assertThat(Analysis.find(Universe.of(Patterns.ACORN), Patterns.ACORN, 1).phases())
                .isEqualTo(List.of(Patterns.ACORN));
    }
}
