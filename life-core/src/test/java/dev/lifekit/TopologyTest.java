package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TopologyTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            plane         |  0 |  0 | PLANE; P0,0; T0; :T0,0
            bounded:64x48 | 64 | 48 | P64,48; :p64,48; Bounded: 64 x 48; bounded:64,48
            torus:64x48   | 64 | 48 | T64,48; TORUS:64X48; T64+0,48; T64,48-96
            torus:1x1     |  1 |  1 | T1
            P0,20         |  0 | 20 | p0,20
            T20,0         | 20 |  0 | t20, 0
            T10+3,7       | 10 |  7 | T10-7,7; T10+100000000000000000003,7
            T10,7+6       | 10 |  7 | T10,7-1
            K10*,6        | 10 |  6 | k10*,6; K10*+10,6
            K10*+1,6      | 10 |  6 | K10*+4,6; K10*-1,6
            K9*,6         |  9 |  6 | K9*+1,6
            K10,6*        | 10 |  6 | K10,6
            K6,6*         |  6 |  6 | K6
            K9,6*+1       |  9 |  6 | K9,6*+3; K9,6+1
            C10,6         | 10 |  6 | c10,6
            C7,7          |  7 |  7 | C7
            S30           | 30 | 30 | :s30
            """)
    void everySpellingGivesTheCanonicalOne(String canonical, int width, int height, String spellings) {
        Topology topology = Topology.parse(canonical);
        assertThat(topology).hasToString(canonical).isNotEqualTo(Topology.torus(10, 7));
        assertThat(List.of(topology.width(), topology.height())).containsExactly(width, height);
        assertThat(topology.isFinite()).isEqualTo(width > 0 && height > 0);
        for (String spelling : spellings.split("; ", -1)) {
            assertThat(Topology.parse(spelling))
                    .as(spelling)
                    .isEqualTo(topology)
                    .hasSameHashCodeAs(topology);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''               | expected plane
            torus            | expected plane
            Q8,8             | expected plane
            T-8,8            | expected plane
            torus:0x8        | from 1 to
            T2000000001,8    | past the limit
            T8*,8            | only a Klein bottle
            C8,8*            | only a Klein bottle
            P8+1,8           | only a torus or a Klein bottle
            C8,8+1           | only a torus or a Klein bottle
            S8+1             | only a torus or a Klein bottle
            T8+1,8+1         | only one side
            T8+1,0           | infinite side
            T0+1,0           | infinite side
            K0,8             | only P and T
            C8,0             | only P and T
            S0               | only P and T
            K8*,8*           | one twist
            K8*,8+1          | twisted side
            K8+1,8           | twisted side
            S8,8             | one size
            """)
    void refusesByNameAndCause(String text, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Topology.parse(text))
                .withMessageContainingAll('"' + text + '"', cause);
    }

    @Test
    void aSideIsFromOneToTwoBillion() {
        assertThat(Topology.bounded(1, 2_000_000_000)).isEqualTo(Topology.parse("P1,2000000000"));
        assertThat(Topology.torus(5, 3)).hasToString("torus:5x3");
        assertThatIllegalArgumentException().isThrownBy(() -> Topology.bounded(5, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> Topology.torus(2_000_000_001, 5));
    }

    @Test
    void boundsAreTheBoardOrTheWholeRange() {
        assertThat(Topology.torus(5, 3).bounds()).isEqualTo(Bounds.of(0, 0, 5, 3));
        Bounds range = Topology.plane().bounds();
        assertThat(range.x()).isEqualTo(-(1L << 61));
        assertThat(Topology.parse("T0,3").bounds()).isEqualTo(Bounds.of(range.x(), 0, range.width(), 3));
    }

    /** Under a rule that copies one neighbour, cell (x, y) shows which cell stands at (x + dx, y + dy). */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            T10,6    | 2 | 0 |  0 | -1 | 2 | 5
            T10,6    | 0 | 0 | -1 | -1 | 9 | 5
            T10+3,6  | 2 | 0 |  0 | -1 | 9 | 5
            T10+3,6  | 2 | 5 |  0 |  1 | 5 | 0
            T10,6+2  | 9 | 1 |  1 |  0 | 0 | 3
            T0,6     | 2 | 5 |  0 |  1 | 2 | 0
            K10*,6   | 2 | 0 |  0 | -1 | 7 | 5
            K10*,6   | 0 | 1 | -1 |  0 | 9 | 1
            K10*+1,6 | 2 | 5 |  0 |  1 | 6 | 0
            K10,6*   | 0 | 1 | -1 |  0 | 9 | 4
            C10,6    | 2 | 0 |  0 | -1 | 7 | 5
            C10,6    | 9 | 1 |  1 |  0 | 0 | 4
            C10,6    | 9 | 0 |  1 | -1 | 9 | 0
            S6       | 2 | 0 |  0 | -1 | 0 | 2
            S6       | 5 | 1 |  1 |  0 | 1 | 5
            S6       | 0 | 5 | -1 |  1 | 0 | 5
            """)
    void joinsItsEdges(String topology, int x, int y, int dx, int dy, int seenX, int seenY) {
        byte[] table = new byte[64];
        for (int block = 0; block < 512; block++) {
            table[block / 8] |= (byte) (((block >> (4 - 3 * dy - dx)) & 1) << (7 - block % 8));
        }
        for (Backend backend : List.of(Backend.DENSE, Backend.SPARSE, Backend.BIT_PARALLEL)) {
            Universe universe = Universe.builder()
                    .rule(LifeRule.parse("MAP" + Base64.getEncoder().encodeToString(table)))
                    .topology(Topology.parse(topology))
                    .backend(backend)
                    .build();
            universe.set(seenX, seenY, true);
            universe.step();
            assertThat(universe.isAlive(x, y)).as("%s", backend).isTrue();
        }
    }
}
