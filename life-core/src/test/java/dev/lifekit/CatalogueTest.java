package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Patterns.Entry;
import dev.lifekit.Patterns.Kind;
import dev.lifekit.analysis.Analysis;
import dev.lifekit.analysis.Census;
import dev.lifekit.analysis.Cycle;
import dev.lifekit.analysis.Growth;
import dev.lifekit.analysis.SearchLimit;
import dev.lifekit.internal.analysis.objects.CommonNames;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs every named pattern, and compares what it does with the published figures in its description. */
class CatalogueTest {
    private static final int LONGEST_QUICK_LIFESPAN = 6000;
    private static final List<String> SLOW_TO_PROVE = List.of("puffer-2", "noahs-ark");

    private static Stream<Entry> ofKinds(Kind... kinds) {
        return Patterns.catalogue().stream().filter(entry -> List.of(kinds).contains(entry.kind()));
    }

    private static String figures(Entry entry) {
        return entry.description().replaceFirst(";.*", "");
    }

    private static long lastFigure(Entry entry) {
        return Long.parseLong(figures(entry).replaceFirst(".* ", ""));
    }

    static Stream<Entry> repeating() {
        return ofKinds(Kind.STILL_LIFE, Kind.OSCILLATOR, Kind.SPACESHIP);
    }

    static Stream<Entry> slowToProve() {
        return growing().filter(entry -> SLOW_TO_PROVE.contains(entry.name()));
    }

    static Stream<Entry> quickToProve() {
        return growing().filter(entry -> !SLOW_TO_PROVE.contains(entry.name()));
    }

    private static Stream<Entry> growing() {
        return ofKinds(Kind.GUN, Kind.PUFFER, Kind.INFINITE_GROWTH)
                .filter(entry -> !entry.name().equals("max"));
    }

    static Stream<Entry> shortLived() {
        return ofKinds(Kind.METHUSELAH, Kind.OTHER).filter(entry -> lastFigure(entry) <= LONGEST_QUICK_LIFESPAN);
    }

    static Stream<Entry> longLived() {
        return ofKinds(Kind.METHUSELAH).filter(entry -> lastFigure(entry) > LONGEST_QUICK_LIFESPAN);
    }

    @ParameterizedTest
    @MethodSource("repeating")
    void itRepeatsFromTheStartAndTheCensusKnowsItsName(Entry entry) {
        Cycle cycle = Analysis.identify(Universe.of(entry.pattern()), SearchLimit.DEFAULT)
                .orElseThrow();
        assertThat(cycle.generationsBefore()).isZero();
        assertThat(cycle.kind().name()).isEqualTo(entry.kind().name());
        String found = switch (entry.kind()) {
            case STILL_LIFE -> entry.pattern().population() + " cells";
            case OSCILLATOR -> "period " + cycle.period();
            default -> cycle.speed().orElseThrow() + ", period " + cycle.period();
        };
        assertThat(found).isEqualTo(figures(entry));
        assertThat(cycle.apgcode().flatMap(Census::commonName)).contains(entry.title());
    }

    @ParameterizedTest
    @MethodSource("quickToProve")
    void itGrowsWithItsPeriodAndSpeed(Entry entry) {
        List<Growth> all = Analysis.examine(Universe.of(entry.pattern()), SearchLimit.DEFAULT)
                .growth();
        assertThat(all).isNotEmpty().allSatisfy(growth -> {
            assertThat(growth.kind() == Growth.Kind.GUN).isEqualTo(entry.kind() == Kind.GUN);
            assertThat(growth.speed().map(speed -> speed + ", ").orElse("") + "period " + growth.period())
                    .isEqualTo(figures(entry));
        });
    }

    @Tag("slow")
    @ParameterizedTest
    @MethodSource("slowToProve")
    void soDoThoseThatAreSlowToProve(Entry entry) {
        itGrowsWithItsPeriodAndSpeed(entry);
    }

    @ParameterizedTest
    @MethodSource("shortLived")
    void itSettlesAfterItsLifespan(Entry entry) {
        assertThat(Analysis.settle(Universe.of(entry.pattern()), SearchLimit.DEFAULT)
                        .orElseThrow()
                        .generationsBefore())
                .isEqualTo(lastFigure(entry));
    }

    @Tag("slow")
    @ParameterizedTest
    @MethodSource("longLived")
    void soDoTheLongLived(Entry entry) {
        itSettlesAfterItsLifespan(entry);
    }

    /** The population is bgolly's. Each side moves out at the published speed of c/2. */
    @Test
    void maxFillsThePlane() {
        Universe universe = Universe.of(Patterns.named("max").orElseThrow());
        universe.step(200);
        assertThat(universe.population()).isEqualTo(12_095);
        assertThat(universe.bounds().width()).isEqualTo(27 + 200);
        assertThat(universe.bounds().height()).isEqualTo(27 + 200);
    }

    @Test
    void everyEntryIsFoundByItsNamesAndStartsAtTheOrigin() {
        for (Entry entry : Patterns.catalogue()) {
            Pattern pattern = entry.pattern();
            assertThat(entry.name()).matches("[a-z0-9]+(-[a-z0-9]+)*");
            assertThat(Patterns.named(entry.name())).contains(pattern);
            assertThat(Patterns.named(entry.title())).contains(pattern);
            assertThat(pattern.moveTo(0, 0)).isEqualTo(pattern);
        }
        assertThat(Patterns.catalogue()).extracting(Entry::kind).isSorted().contains(Kind.values());
        assertThat(CommonNames.BY_APGCODE).hasSize((int) repeating().count());
    }

    @Test
    void theSnarkTurnsAGliderThroughARightAngle() {
        Pattern snark = Patterns.named("snark").orElseThrow();
        Pattern flyingUpAndRight = Pattern.parse("OOO\n..O\n.O.").translate(1, 22);
        Universe universe = Universe.of(snark.union(flyingUpAndRight));
        universe.step(120);
        Pattern glider = universe.snapshot().difference(snark);
        assertThat(glider.population()).isEqualTo(5);
        universe.step(4);
        assertThat(universe.snapshot()).isEqualTo(snark.union(glider.translate(1, 1)));
    }

    @Test
    void theEaterEatsTheGliderAsBothAreGiven() {
        Pattern eater = Patterns.named("eater").orElseThrow().translate(10, 10);
        Universe universe = Universe.of(Patterns.GLIDER.union(eater));
        universe.step(60);
        assertThat(universe.snapshot()).isEqualTo(eater);
    }
}
