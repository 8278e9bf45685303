package dev.lifekit.internal.engine.hashlife;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Backend;
import dev.lifekit.Bounds;
import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Topology;
import dev.lifekit.Universe;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.engine.Edit;
import dev.lifekit.internal.engine.Setup;
import dev.lifekit.internal.quadtree.Nodes;
import dev.lifekit.internal.rule.Dynamics;
import dev.lifekit.internal.space.Surface;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.Stop;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Several seats at one jump. One thread plays them all, so that the order of their rounds is the test's to choose. */
class SeatTest {
    private static final int LEVEL = 10;
    private static final int SIDE = 1 << LEVEL;
    private static final int BATCH = 32;
    private static final Pattern SOUP = Pattern.random(SIDE, SIDE, 0.4, 1).translate(-SIDE / 2, -SIDE / 2);

    private static final class Table {
        final List<Seat> seats = new ArrayList<>();
        final Plane plane;
        final int exponent;

        Table(int seatCount, int exponent) {
            this.exponent = exponent;
            Dynamics life = Internals.dynamicsOf(LifeRule.CONWAY, Topology.plane());
            Budget memory = Budget.ofUniverse(1 << 28).open();
            BaseCases baseCases = new BaseCases(life);
            Setup setup = new Setup(life, Surface.PLANE, seatCount, Runnable::run, memory);
            plane = new Plane(setup, baseCases, new Arena(memory), Nodes.EMPTY, Nodes.MIN_ROOT_LEVEL);
            plane.apply(Edit.reset(Internals.layersOf(SOUP)));
            Jump jump = new Jump();
            jump.set(exponent, 0);
            for (int number = 0; number < seatCount; number++) {
                seats.add(new Seat(number, plane.store(), jump, baseCases, memory));
                seats.get(number).widen(BATCH, memory);
            }
            caller().start(plane.root(), LEVEL);
            seats.stream().skip(1).forEach(helper -> helper.stack.copyFrom(caller().stack));
        }

        Seat caller() {
            return seats.get(0);
        }

        /** Returns how many squares it moved on. */
        int round(Seat seat) {
            if (seat.stack.isIdle()) {
                return 0;
            }
            int width = seat.width();
            plane.store()
                    .makeRoom(
                            seat.writer,
                            Worker.BRANCHES_PER_SQUARE * seat.roomWanted(),
                            Worker.LEAVES_PER_SQUARE * seat.roomWanted(),
                            Stop.NEVER);
            assertThat(seat.round(BATCH, seats.size())).isTrue();
            return width;
        }

        /** Equal squares have equal handles, so the result is right if the right cells get the same one. */
        void assertResultIsRight() {
            int result = caller().stack.result();
            Universe judge = Universe.builder()
                    .backend(Backend.BIT_PARALLEL)
                    .pattern(SOUP)
                    .build();
            judge.step(1L << exponent);
            Pattern centre = judge.snapshot().crop(Bounds.of(-SIDE / 4, -SIDE / 4, SIDE / 2, SIDE / 2));
            plane.apply(Edit.reset(Internals.layersOf(centre)));
            assertThat(plane.store().collections()).isZero();
            assertThat(result).isEqualTo(plane.root());
        }
    }

    @ParameterizedTest
    @CsvSource({"2, 0", "3, 3", "8, 5", "32, 6"})
    void theOrderOfRoundsChangesNoCell(int seatCount, int exponent) {
        Table table = new Table(seatCount, exponent);
        Random random = new Random(seatCount);
        while (!table.caller().stack.isIdle()) {
            Seat seat = table.seats.get(random.nextInt(seatCount));
            for (int rounds = 1 << random.nextInt(6); rounds > 0; rounds--) {
                table.round(seat);
            }
        }
        table.assertResultIsRight();
    }

    @Test
    void theCallerFinishesWhatHelpersHaveClaimedAndLeft() {
        Table table = new Table(4, 5);
        for (int helper = 1; helper < 4; helper++) {
            for (int round = 0; round < 100; round++) {
                assertThat(table.round(table.seats.get(helper))).isPositive();
            }
        }
        while (!table.caller().stack.isIdle()) {
            table.round(table.caller());
        }
        table.assertResultIsRight();
    }

    @Test
    void seatsThatKeepPaceShareTheWork() {
        assertThat(callersWork(4)).isLessThan(callersWork(1) / 3);
    }

    private static long callersWork(int seatCount) {
        Table table = new Table(seatCount, 5);
        long[] work = new long[seatCount];
        for (long time = 0; !table.caller().stack.isIdle(); time++) {
            for (int number = 0; number < seatCount; number++) {
                if (work[number] <= time) {
                    work[number] += table.round(table.seats.get(number));
                }
            }
        }
        return work[0];
    }
}
