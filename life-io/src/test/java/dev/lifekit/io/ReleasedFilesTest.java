package dev.lifekit.io;

import static dev.lifekit.io.Samples.GLIDER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Topology;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Files that a release has written must load whole for ever. Add to them, and never change or rewrite one. */
class ReleasedFilesTest {
    record Released(String name, PatternFormat format, PatternFile content) {
        Path path() {
            return Samples.RESOURCES.resolve("released").resolve(name);
        }

        @Override
        public String toString() {
            return name;
        }
    }

    static Stream<Released> filesOfTheFirstRelease() {
        Pattern cells = GLIDER.translate(2, 1).union(Pattern.parse("OO\nOO").translate(70, 9));
        PatternFile bare = PatternFile.of(cells.translate(-40, -3));
        PatternFile noted = bare.withName("Glider & bloc à part")
                .withAuthor("LifeKit")
                .withComments(List.of("Two objects!", "", "  #CXRLE Pos=1,1"));
        PatternFile board =
                noted.withPattern(cells).withRule(LifeRule.parse("B2-a/S12")).withTopology(Topology.parse("K80*+1,13"));
        PatternFile chance =
                noted.withRule(LifeRule.parse("B3/S234(0.2)5(0.25)~-42")).withGeneration(BigInteger.TEN.pow(30));
        PatternFile inverted = PatternFile.of(GLIDER)
                .withRule(LifeRule.parse("B03/S23"))
                .withTopology(Topology.torus(7, 6))
                .withGeneration(5);
        PatternFile far = chance.withPattern(cells.union(cells.translate(Long.MAX_VALUE, Long.MIN_VALUE)));
        return Stream.of(
                new Released("0.1.0/chance.rle", PatternFormat.RLE, chance),
                new Released("0.1.0/board.rle.gz", PatternFormat.RLE, board.withGeneration(12)),
                new Released("0.1.0/inverted.rle", PatternFormat.RLE, inverted),
                new Released("0.1.0/far.mc", PatternFormat.MACROCELL, far),
                new Released("0.1.0/board.mc", PatternFormat.MACROCELL, board.withGeneration(12)),
                new Released("0.1.0/noted.cells", PatternFormat.PLAINTEXT, noted.withPattern(cells)),
                new Released("0.1.0/board-105.lif", PatternFormat.LIFE_105, board),
                new Released("0.1.0/highlife-105.lif", PatternFormat.LIFE_105, noted.withRule(LifeRule.HIGHLIFE)),
                new Released("0.1.0/bare.lif", PatternFormat.LIFE_106, bare),
                new Released("0.1.0/bare.offset", PatternFormat.OFFSET_HEADER, bare),
                new Released(
                        "0.1.0/board.map",
                        PatternFormat.MAP,
                        PatternFile.of(cells).withTopology(Topology.bounded(75, 12))));
    }

    static Stream<Released> filesOfTheSecondRelease() {
        Pattern cells = GLIDER.translate(2, 1).union(Pattern.parse("OO\nOO").translate(70, 9));
        Pattern states = Pattern.ofStates(new int[][] {{1, 0, 4, 4}, {2, 3}}).translate(5, 3);
        PatternFile bare = PatternFile.of(cells);
        PatternFile board = bare.withTopology(Topology.bounded(75, 12));
        PatternFile ageing = PatternFile.of(
                        states.union(GLIDER.mapStates(any -> 255).translate(-40, -3)))
                .withRule(LifeRule.parse("345/2/256"))
                .withGeneration(7)
                .withName("Ageing");
        PatternFile marked = PatternFile.of(states).withTopology(Topology.torus(21, 18));
        String table = "@RULE Mine\n@TABLE\nn_states:5\nneighborhood:vonNeumann\nsymmetries:rotate4\n0,2,0,0,0,1\n";
        LifeRule function = LifeRule.of(5, block -> block.state(0, -1));
        PatternFile walled = bare.withRule(LifeRule.parse("B678/S345678")).withTopology(Topology.walled(75, 12));
        return Stream.of(
                new Released("0.2.0/ageing.rle", PatternFormat.RLE, ageing),
                new Released("0.2.0/ageing.mc.gz", PatternFormat.MACROCELL, ageing),
                new Released("0.2.0/history.rle", PatternFormat.RLE, marked.withRule(LifeRule.parse("LifeHistory"))),
                new Released(
                        "0.2.0/super.mc", PatternFormat.MACROCELL, marked.withRule(LifeRule.parse("B36/S23Super"))),
                new Released(
                        "0.2.0/range.rle", PatternFormat.RLE, marked.withRule(LifeRule.parse("R3,C5,S2,4-6,B3,N+"))),
                new Released("0.2.0/table.rle", PatternFormat.RLE, marked.withRule(LifeRule.parse(table))),
                new Released("0.2.0/function.rle", PatternFormat.RLE, marked.withRule(function)),
                new Released("0.2.0/wires.rle", PatternFormat.RLE, bare.withRule(LifeRule.parse("WireWorld"))),
                new Released("0.2.0/walled.rle", PatternFormat.RLE, walled),
                new Released("0.2.0/walled-105.lif", PatternFormat.LIFE_105, walled),
                new Released("0.2.0/grid.txt", PatternFormat.GRID, bare),
                new Released("0.2.0/grid.csv", PatternFormat.CSV, bare),
                new Released("0.2.0/board.json", PatternFormat.JSON, board),
                new Released("0.2.0/board.pbm", PatternFormat.PBM, board),
                new Released("0.2.0/list.txt", PatternFormat.CELL_LIST, PatternFile.of(cells.translate(-40, -3))));
    }

    static Stream<Released> filesOfTheThirdRelease() {
        Pattern cells = GLIDER.translate(2, 1).union(Pattern.parse("OO\nOO").translate(70, 9));
        PatternFile bare = PatternFile.of(cells);
        PatternFile torus = bare.withRule(LifeRule.HIGHLIFE).withTopology(Topology.torus(75, 12));
        PatternFile states = PatternFile.of(Pattern.ofStates(new int[][] {{1, 0, 4, 4}, {2, 3}}));
        String table = "@rule Lower\n@TABLE\nn_states:5\nneighborhood:vonNeumann\nsymmetries:rotate4\n0,2,0,0,0,1\n";
        LifeRule chances = LifeRule.of(5, block -> block.chance(0.25) ? block.state(0, -1) : block.state(0, 0))
                .withSeed(7);
        PatternFile ring = PatternFile.of(Pattern.parse("OO.O").translate(3, 0))
                .withRule(LifeRule.elementary(30))
                .withTopology(Topology.torus(21, 1));
        return Stream.of(
                new Released("0.3.0/torus.cells", PatternFormat.PLAINTEXT, torus.withName("On a torus")),
                new Released("0.3.0/torus.pbm", PatternFormat.PBM, torus),
                new Released("0.3.0/torus.lif", PatternFormat.LIFE_105, torus),
                new Released("0.3.0/table.rle", PatternFormat.RLE, states.withRule(LifeRule.parse(table))),
                new Released("0.3.0/table.mc", PatternFormat.MACROCELL, states.withRule(LifeRule.parse(table))),
                new Released(
                        "0.3.0/chances.rle",
                        PatternFormat.RLE,
                        states.withRule(chances).withGeneration(9)),
                new Released("0.3.0/chances.mc", PatternFormat.MACROCELL, states.withRule(chances)),
                new Released("0.3.0/colours.rle", PatternFormat.RLE, states.withRule(LifeRule.parse("QuadLife"))),
                new Released(
                        "0.3.0/history.mc", PatternFormat.MACROCELL, states.withRule(LifeRule.parse("LifeHistory"))),
                new Released("0.3.0/ring.rle", PatternFormat.RLE, ring),
                new Released("0.3.0/wolfram.rle", PatternFormat.RLE, bare.withRule(LifeRule.parse("W110"))),
                new Released("0.3.0/drawn.png", PatternFormat.PICTURE, bare));
    }

    @ParameterizedTest
    @MethodSource({"filesOfTheFirstRelease", "filesOfTheSecondRelease", "filesOfTheThirdRelease"})
    void loadsWhole(Released released) throws IOException {
        PatternFile file = PatternFiles.reader().read(released.path());
        assertThat(file).isEqualTo(released.content()).hasSameHashCodeAs(released.content());
        assertThat(file.format()).isEqualTo(released.format());
    }
}
