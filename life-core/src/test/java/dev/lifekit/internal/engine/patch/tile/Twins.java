package dev.lifekit.internal.engine.patch.tile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Backend;
import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Topology;
import dev.lifekit.Universe;
import dev.lifekit.internal.access.Internals;
import java.util.function.Consumer;

/** A universe on tiles, and a judge on an engine that shares no stepping with them. */
final class Twins {
    final Universe tiles;
    final Universe judge;

    Twins(String rule, String topology, Pattern pattern) {
        Universe.Builder builder = Universe.builder()
                .rule(LifeRule.parse(rule))
                .topology(Topology.parse(topology))
                .pattern(pattern)
                .skipCycles(false);
        tiles = builder.backend(Backend.BIT_PARALLEL).build();
        judge = builder.backend(tiles.rule().stateCount() == 2 ? Backend.SPARSE : Backend.DENSE)
                .build();
    }

    TileEngine engine() {
        return (TileEngine) Internals.driverOf(tiles).engine();
    }

    void both(Consumer<Universe> action) {
        action.accept(tiles);
        action.accept(judge);
    }

    void assertAgree(String when) {
        assertThat(tiles.population()).as(when).isEqualTo(judge.population());
        assertThat(tiles.bounds()).as(when).isEqualTo(judge.bounds());
        assertThat(tiles.snapshot()).as(when).isEqualTo(judge.snapshot());
    }
}
