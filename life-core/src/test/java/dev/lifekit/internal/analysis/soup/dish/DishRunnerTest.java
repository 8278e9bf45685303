package dev.lifekit.internal.analysis.soup.dish;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Pattern;
import dev.lifekit.Patterns;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.analysis.objects.FoundAsh;
import dev.lifekit.internal.analysis.objects.Limits;
import dev.lifekit.internal.analysis.objects.Orbits;
import dev.lifekit.internal.analysis.objects.PlacedObject;
import dev.lifekit.internal.analysis.objects.PlaneRule;
import dev.lifekit.internal.analysis.soup.dish.DishRunner.Result;
import dev.lifekit.internal.space.Coordinates;
import dev.lifekit.internal.support.Budget;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DishRunnerTest {
    private static final Limits LIMITS = new Limits(16_384, 100_000, Orbits.MAX_CELLS);
    private static final long UNBEATABLE = Long.MAX_VALUE;

    private final Orbits conway = new Orbits(Dishes.rule("B3/S23"), Orbits.MAX_CELLS, Budget.ofHeap());
    private final DishRunner dishRunner = new DishRunner(conway, LIMITS);

    @ParameterizedTest
    @ValueSource(strings = {"B3/S23", "B36/S125", "B3678/S34678", "B2-a/S12", "B2/S34H", "B0123478/S01234678"})
    void agreesWithTheSettler(String rule) {
        compareWithTheSettler(Dishes.rule(rule), 25);
    }

    @ParameterizedTest
    @Tag("slow")
    @ValueSource(
            strings = {"B3/S23", "B38/S238", "B36/S125", "B368/S245", "B2-a/S12", "B3/S2-i34q", "B2/S34H", "B013468/S02"
            })
    void agreesWithTheSettlerOnManySoups(String rule) {
        compareWithTheSettler(Dishes.rule(rule), 1000);
    }

    /** The lifespan and the counts are as LifeWiki gives them. */
    @Test
    void followsTheRPentomino() {
        Result settled = run(dishRunner, Patterns.R_PENTOMINO, 1102).orElseThrow();
        assertThat(settled.lifespan()).isEqualTo(1103);
        assertThat(settled.objects()).hasSize(25).filteredOn("xq4_153"::equals).hasSize(6);
        assertThat(run(dishRunner, Patterns.R_PENTOMINO, 1103).orElseThrow().lifespan())
                .isLessThanOrEqualTo(1103);
    }

    @Test
    void keepsTogetherIslandsThatNeedEachOther() {
        Pattern carrier = Pattern.parse("""
                OO..
                O..O
                ..OO
                """);
        Pattern biBlock = Patterns.BLOCK.union(Patterns.BLOCK.translate(3, 0));
        assertThat(run(dishRunner, carrier, UNBEATABLE).orElseThrow().objects()).containsExactly("xs6_39c");
        assertThat(run(dishRunner, biBlock, UNBEATABLE).orElseThrow().objects()).containsExactly("xs4_33", "xs4_33");
    }

    /** Each island repeats alone too, but one of them then has a cell that the other keeps from being born. */
    @Test
    void keepsTogetherIslandsThatBlinkDifferentlyApart() {
        Pattern pair = Pattern.parse("""
                .O.
                O.O
                ...
                .O.
                """);
        DishRunner other =
                new DishRunner(new Orbits(Dishes.rule("B2c6/S0137"), Orbits.MAX_CELLS, Budget.ofHeap()), LIMITS);
        assertThat(run(other, pair, UNBEATABLE).orElseThrow().objects()).hasSize(1);
    }

    @Test
    void givesNoAnswerForWhatGrowsOrIsLargeOrPassesALimit() {
        assertThat(run(dishRunner, Patterns.GOSPER_GUN, UNBEATABLE)).isEmpty();
        assertThat(run(dishRunner, Patterns.BLOCK.union(Patterns.BLOCK.translate(5000, 0)), UNBEATABLE))
                .isEmpty();
        assertThat(run(new DishRunner(conway, LIMITS.upTo(1000)), Patterns.R_PENTOMINO, UNBEATABLE))
                .isEmpty();
        Limits fewCells = new Limits(16_384, 100, Orbits.MAX_CELLS);
        assertThat(run(new DishRunner(conway, fewCells), Pattern.random(12, 12, 1, 0), UNBEATABLE))
                .isEmpty();
    }

    /** Takes each soup both ways: by islands where it can, and by the proof that also gives a lifespan. */
    private static void compareWithTheSettler(PlaneRule rule, int soups) {
        DishRunner dishRunner = new DishRunner(new Orbits(rule, Orbits.MAX_CELLS, Budget.ofHeap()), LIMITS);
        Orbits orbits = new Orbits(rule, Orbits.MAX_CELLS, Budget.ofHeap());
        int answered = 0;
        for (int seed = 0; seed < soups; seed++) {
            Pattern soup = Pattern.random(16, 16, 0.5, seed);
            Optional<Result> measured = run(dishRunner, soup, -1);
            if (measured.isPresent()) {
                answered++;
                FoundAsh remains = FoundAsh.find(Dishes.plane(rule, soup), LIMITS, orbits, Budget.ofHeap())
                        .orElseThrow();
                String[] codes =
                        remains.objects().stream().map(PlacedObject::apgcode).toArray(String[]::new);
                assertThat(measured.get().lifespan()).as("soup %d", seed).isEqualTo(remains.onset());
                assertThat(measured.get().objects()).as("soup %d", seed).containsExactlyInAnyOrder(codes);
                assertThat(run(dishRunner, soup, UNBEATABLE).orElseThrow().objects())
                        .as("soup %d", seed)
                        .containsExactlyInAnyOrder(codes);
            }
        }
        assertThat(answered).isGreaterThan(soups * 3 / 4);
    }

    private static Optional<Result> run(DishRunner dishRunner, Pattern soup, long lifespanToBeat) {
        return dishRunner.run(
                cells -> {
                    Internals.treeOf(soup).scan(Coordinates.RANGE, cells);
                    return true;
                },
                lifespanToBeat);
    }
}
