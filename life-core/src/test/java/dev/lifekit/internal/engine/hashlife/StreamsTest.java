package dev.lifekit.internal.engine.hashlife;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Backend;
import dev.lifekit.Bounds;
import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Patterns;
import dev.lifekit.Symmetry;
import dev.lifekit.Topology;
import dev.lifekit.Universe;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.engine.Setup;
import dev.lifekit.internal.quadtree.Blend;
import dev.lifekit.internal.quadtree.Nodes;
import dev.lifekit.internal.rule.Dynamics;
import dev.lifekit.internal.space.Surface;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.Stop;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The engine seldom sorts a cell into the wrong layer, so this test builds wrongly sorted overlays itself. */
class StreamsTest {
    private static final int LEVEL = 8;
    private static final Pattern FORWARD = Patterns.GLIDER.translate(-30, 10);
    private static final Pattern BACKWARD =
            Patterns.GLIDER.transform(Symmetry.ROTATE_180).translate(40, -5);

    @Test
    void aWrongGuessChangesNoCell() {
        List<Pattern> strays = List.of(
                Pattern.parse("O"), Patterns.BLOCK, Patterns.GLIDER, Patterns.GLIDER.transform(Symmetry.ROTATE_90));
        Random random = new Random(1);
        long passings = 0;
        for (int round = 0; round < 120; round++) {
            Pattern stray = strays.get(round % 4).translate(random.nextInt(96) - 48, random.nextInt(96) - 48);
            passings += random.nextBoolean()
                    ? jumpAndCompare(newTree(), FORWARD.union(stray), BACKWARD, Axis.FALLING)
                    : jumpAndCompare(newTree(), FORWARD, BACKWARD.union(stray), Axis.FALLING);
        }
        assertThat(passings)
                .as("only a stray glider in the right layer allows a shift")
                .isBetween(1L, 30L);
    }

    /** What is remembered about a glider in its right layer must not be used when it is in a wrong one. */
    @Test
    void aSquareIsRigidInOnlyOneDirection() {
        CellTree tree = newTree();
        for (Axis axis : Axis.values()) {
            jumpAndCompare(tree, FORWARD, Pattern.EMPTY, axis);
            jumpAndCompare(tree, Pattern.EMPTY, FORWARD, axis);
        }
    }

    @Test
    void noTwoQuestionsShareALabel() {
        List<Integer> labels = new ArrayList<>(List.of(Jump.OPENED, Jump.FLATTENED));
        Jump jump = new Jump();
        for (int parity = 0; parity < 2; parity++) {
            for (Jump.Kind kind : Jump.Kind.values()) {
                for (int exponent = 0; exponent <= Nodes.MAX_LEVEL; exponent++) {
                    jump.set(kind, exponent, parity);
                    labels.add(jump.labelAt(exponent + 2));
                }
            }
            for (Axis axis : Axis.values()) {
                labels.add(jump.lanesLabel(axis, Axis.FORWARD));
                labels.add(jump.lanesLabel(axis, Axis.BACKWARD));
            }
        }
        assertThat(labels).doesNotHaveDuplicates().allMatch(label -> label > 0);
    }

    private static CellTree newTree() {
        Dynamics life = Internals.dynamicsOf(LifeRule.CONWAY, Topology.plane());
        Budget memory = Budget.ofUniverse(1 << 26).open();
        Setup setup = new Setup(life, Surface.PLANE, 1, Runnable::run, memory);
        return new CellTree(setup, new BaseCases(life), new Arena(memory), Nodes.EMPTY, Nodes.MIN_ROOT_LEVEL);
    }

    /** Returns the number of squares in which the tree has shifted two streams past each other. */
    private static long jumpAndCompare(CellTree tree, Pattern forward, Pattern backward, Axis axis) {
        NodeStore store = tree.store();
        Overlays overlays = tree.scheduler().overlays();
        store.makeRoom(store.writer(), 1000, 1000, Stop.NEVER);
        store.roots()[0] =
                overlays.open(overlays.overlay(square(store, forward, LEVEL), square(store, backward, LEVEL), axis));
        tree.scheduler().jump(Jump.Kind.STREAMS, 0, LEVEL, LEVEL - 2, 0, Stop.NEVER);

        Universe judge = Universe.builder()
                .backend(Backend.SPARSE)
                .pattern(forward.union(backward))
                .build();
        judge.step(1 << (LEVEL - 2));
        Pattern centre = judge.snapshot().crop(Bounds.of(-64, -64, 128, 128));
        store.makeRoom(store.writer(), 1000, 1000, Stop.NEVER);
        // Equal squares have equal handles.
        assertThat(overlays.flatten(store.roots()[0])).isEqualTo(square(store, centre, LEVEL - 1));
        return tree.scheduler().passings();
    }

    private static int square(NodeStore store, Pattern cells, int level) {
        return Blending.apply(store, Nodes.EMPTY, level, Internals.layersOf(cells), Blend.OR);
    }
}
