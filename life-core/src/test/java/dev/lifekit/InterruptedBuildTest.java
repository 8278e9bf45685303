package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class InterruptedBuildTest {
    private static final Pattern LARGE = Pattern.random(2048, 2048, 0.1, 1);

    @AfterEach
    void clearTheFlag() {
        Thread.interrupted();
    }

    @ParameterizedTest
    @CsvSource({
        "AUTO, plane, Life",
        "AUTO, torus:2048x2048, Life",
        "AUTO, plane, WireWorld",
        "HASHLIFE, plane, Life",
        "SPARSE, plane, Life",
        "DENSE, torus:2048x2048, Life"
    })
    void buildingOrCopyingALargeUniverseStops(Backend backend, String topology, String rule) {
        Universe.Builder builder = Universe.builder()
                .backend(backend)
                .topology(Topology.parse(topology))
                .rule(LifeRule.parse(rule))
                .pattern(LARGE);
        Universe built = builder.build();
        Thread.currentThread().interrupt();
        assertThatThrownBy(builder::build).isInstanceOf(StepInterruptedException.class);
        assertThatThrownBy(built::copy).isInstanceOf(StepInterruptedException.class);
        assertThat(Thread.interrupted()).isTrue();
    }

    @ParameterizedTest
    @EnumSource(Backend.class)
    void aSmallBuildAndAnyEditOrSnapshotGoThrough(Backend backend) {
        Thread.currentThread().interrupt();
        Universe universe =
                Universe.builder().backend(backend).pattern(Patterns.GLIDER).build();
        universe.restore(LARGE, 0);
        assertThat(universe.snapshot()).isEqualTo(LARGE);
    }
}
