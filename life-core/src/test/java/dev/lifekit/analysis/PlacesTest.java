package dev.lifekit.analysis;

import static dev.lifekit.analysis.Samples.decode;
import static dev.lifekit.analysis.Samples.identify;
import static dev.lifekit.analysis.Samples.settle;
import static dev.lifekit.analysis.Samples.universe;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.lifekit.Bounds;
import dev.lifekit.Pattern;
import dev.lifekit.Patterns;
import dev.lifekit.Symmetry;
import dev.lifekit.Universe;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** Where things are: objects, components, copies and envelopes. */
class PlacesTest {
    private static final Pattern EATER = decode("xs7_178c");

    @Test
    void theObjectsOfAnAshAreItsCellsAndGoWhereTheySay() {
        Ash ash = settle(Patterns.R_PENTOMINO.translate(1L << 40, -5));
        assertThat(ash.objects()).hasSize(25);
        assertThat(ash.objects().stream().map(AshObject::pattern).reduce(Pattern::union))
                .contains(ash.pattern());
        for (AshObject object : ash.objects()) {
            assertThat(identify(Universe.of(object.pattern())))
                    .returns(Optional.of(object.apgcode()), Cycle::apgcode)
                    .returns(object.period(), Cycle::period)
                    .returns(object.dx(), Cycle::dx)
                    .returns(object.dy(), Cycle::dy);
        }
    }

    @Test
    void aPhaseGoesUpByOneInEachGeneration() {
        Universe pair = Universe.of(Patterns.PENTADECATHLON.union(Patterns.GLIDER.translate(0, 30)));
        List<AshObject> first = settle(pair).objects();
        for (int time = 0; time < 16; time++, pair.step()) {
            assertThat(settle(pair).objects())
                    .map(AshObject::phase)
                    .containsExactly(
                            (first.get(0).phase() + time) % 15, (first.get(1).phase() + time) % 4);
        }
    }

    @Test
    void anObjectAcrossASeamKeepsItsPlace() {
        Pattern split = Samples.wrapped(Patterns.BEEHIVE, -2, -1, 12);
        assertThat(settle(universe(split, "Life", "torus:12x12")).objects())
                .singleElement()
                .returns(split, AshObject::pattern);
    }

    @Property(tries = 40, seed = "1")
    void componentsAreWhatAFloodFillFinds(@ForAll long seed, @ForAll @IntRange(min = 1, max = 4) int reach) {
        Pattern pattern = withStates(seed, 0.1 / reach).translate(-(1L << 60), -20);
        List<Pattern> expected = new ArrayList<>();
        for (List<Pattern.Cell> left = new ArrayList<>(pattern.cells().toList()); !left.isEmpty(); ) {
            List<Pattern.Cell> group = new ArrayList<>(List.of(left.remove(0)));
            Pattern.Builder cells = Pattern.builder();
            for (int i = 0; i < group.size(); i++) {
                Pattern.Cell cell = group.get(i);
                cells.setState(cell.x(), cell.y(), cell.state());
                left.stream()
                        .filter(other ->
                                Math.max(Math.abs(other.x() - cell.x()), Math.abs(other.y() - cell.y())) <= reach)
                        .forEach(group::add);
                left.removeAll(group);
            }
            expected.add(cells.build());
        }
        assertThat(Analysis.components(pattern, reach)).isEqualTo(expected);
    }

    private static Pattern withStates(long seed, double density) {
        return Pattern.random(70, 40, density, seed)
                .union(Pattern.random(70, 40, density, ~seed).mapStates(any -> 3));
    }

    @Property(tries = 60, seed = "2")
    void copiesAreWhatTryingEveryPlaceFinds(
            @ForAll long seed, @ForAll @IntRange(max = 2) int border, @ForAll @IntRange(min = 1, max = 40) int span) {
        Pattern pattern = withStates(seed, border == 0 ? 0.2 : 0.03).translate(-35, -20);
        Pattern target = Pattern.builder()
                .add(3, -2)
                .setState(3 - span / 3, span / 2, (seed & 1) == 0 ? 1 : 3)
                .build();
        Pattern replacement = Pattern.parse("OO\nO").mapStates(any -> 2);
        Matches matches = Analysis.find(pattern, target, border, Symmetry.ROTATE_90);
        Pattern turned = target.transform(Symmetry.ROTATE_90);
        Pattern.Builder offsets = Pattern.builder();
        Pattern.Builder copies = Pattern.builder();
        Pattern.Builder replacements = Pattern.builder();
        Pattern.Cell first = turned.cells().findFirst().orElseThrow();
        pattern.forEachCell((x, y) -> {
            Pattern copy = turned.translate(x - first.x(), y - first.y());
            if (liesIn(pattern, copy, border)) {
                offsets.add(x - first.x(), y - first.y());
                copies.add(copy);
                replacements.add(replacement.transform(Symmetry.ROTATE_90).translate(x - first.x(), y - first.y()));
            }
        });
        assertThat(matches.offsets(Symmetry.ROTATE_90)).isEqualTo(offsets.build());
        assertThat(pattern.difference(matches.replaceWith(Pattern.EMPTY))).isEqualTo(copies.build());
        assertThat(matches.replaceWith(replacement))
                .isEqualTo(pattern.difference(copies.build()).union(replacements.build()));
    }

    private static boolean liesIn(Pattern pattern, Pattern copy, int border) {
        int side = 2 * border + 1;
        return copy.cells()
                .flatMap(cell -> Pattern.filled(Bounds.of(cell.x() - border, cell.y() - border, side, side))
                        .cells())
                .allMatch(near -> pattern.state(near.x(), near.y()) == copy.state(near.x(), near.y()));
    }

    @Test
    void findsAndReplacesTrillionsOfCopiesInEveryOrientation() {
        Pattern field = Pattern.EMPTY;
        for (Symmetry orientation : Symmetry.values()) {
            field = field.union(EATER.transform(orientation).moveTo(field.population() + 1, 13));
        }
        for (long apart = 64; apart < 64L << 20; apart *= 2) {
            field = field.union(field.translate(apart, 0));
            field = field.union(field.translate(0, apart));
        }
        assertThat(Analysis.find(field, EATER, 1).count()).isEqualTo(1L << 40);
        Matches all = Analysis.find(field, EATER, 1, Symmetry.values());
        assertThat(all.count()).isEqualTo(8L << 40);
        assertThat(all.replaceWith(Pattern.EMPTY)).isEqualTo(Pattern.EMPTY);
        assertThat(all.replaceWith(Patterns.BLOCK).population()).isEqualTo(4 * (8L << 40));
    }

    @Test
    void aSymmetricTargetIsCountedOnce() {
        assertThat(Analysis.find(Patterns.GOSPER_GUN, Patterns.BLOCK, 1, Symmetry.values())
                        .count())
                .isEqualTo(2);
    }

    @Test
    void matchesAreEqualIfTheyAreTheSameCopiesInTheSamePattern() {
        Matches blocks = Analysis.find(Patterns.GOSPER_GUN, Patterns.BLOCK, 1);
        Matches same = Analysis.find(Patterns.GOSPER_GUN, Patterns.BLOCK, 2);
        assertThat(blocks).isEqualTo(same).hasSameHashCodeAs(same);
        // With no border, the 2x3 cells of a queen bee are two more copies.
        assertThat(blocks).isNotEqualTo(Analysis.find(Patterns.GOSPER_GUN, Patterns.BLOCK, 0));
        assertThat(Analysis.find(EATER, EATER, 1)).isEqualTo(Analysis.find(EATER, EATER, 1, Symmetry.values()));
    }

    @Test
    void tracesARunAndLeavesTheUniverseAsItWas() {
        Universe universe = Universe.of(Patterns.R_PENTOMINO);
        Universe copy = universe.copy();
        Pattern envelope = copy.snapshot();
        for (int i = 0; i < 50; i++) {
            copy.step();
            envelope = envelope.union(copy.snapshot());
        }
        assertThat(Analysis.envelope(universe, 50)).isEqualTo(envelope);
        assertThat(Analysis.populations(universe, 2300, 1103)).containsExactly(5, 116, 116);
        assertThat(universe.generation()).isZero();
    }

    @Test
    void refusesBadArguments() {
        Universe universe = Universe.of(EATER);
        assertThatIllegalArgumentException().isThrownBy(() -> Analysis.find(EATER, Pattern.EMPTY, 1));
        assertThatIllegalArgumentException().isThrownBy(() -> Analysis.find(EATER, EATER, -1));
        assertThatIllegalArgumentException().isThrownBy(() -> Analysis.components(EATER, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> Analysis.envelope(universe, -1));
        assertThatIllegalArgumentException().isThrownBy(() -> Analysis.populations(universe, 10, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> Analysis.populations(universe, Long.MAX_VALUE, 1));
    }
}
