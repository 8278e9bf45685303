package dev.lifekit.internal.engine.patch.tile;

import static dev.lifekit.internal.kernel.StripRow.COLUMN_WIDTH;
import static dev.lifekit.internal.kernel.StripRow.GROUP_ROWS;
import static dev.lifekit.internal.kernel.StripRow.OWN_CELLS;

import dev.lifekit.internal.kernel.Generator;
import dev.lifekit.internal.kernel.Layout;
import dev.lifekit.internal.kernel.SharedLoop;
import dev.lifekit.internal.kernel.StripRow;
import dev.lifekit.internal.kernel.Term;
import java.util.function.ObjIntConsumer;

/**
 * Copies rows between tiles and a strip, four rows at a time. They move as one vector, or as two on a processor with
 * narrow vectors. Its loops are generated code that does the same work as {@link PlainMover}.
 */
final class VectorMover implements Mover {
    // The position of each argument in the Object[] that is passed to the generated loops.
    private static final int SOURCES = 0;
    private static final int TARGETS = 1;
    private static final int BORDERS = 2;
    private static final int STRIP = 3;
    private static final int TILES = 4;
    private static final int EARLIER = 5;
    private static final int CHANGES = 6;

    private static final SharedLoop GATHER = new SharedLoop(VectorMover::gatherLoop, VectorMover::trialArrays);
    private static final SharedLoop SCATTER = new SharedLoop(VectorMover::scatterLoop, VectorMover::trialArrays);

    private final StripPlan plan;
    private final ObjIntConsumer<Object[]> gather = GATHER.get();
    private final ObjIntConsumer<Object[]> scatter = SCATTER.get();
    private final long[] bordersArray = new long[1];
    private final Object[] arrays = new Object[CHANGES + 1];

    /** Call this constructor only after {@link #works} has returned true. */
    VectorMover(StripPlan plan) {
        this.plan = plan;
        arrays[SOURCES] = plan.sources;
        arrays[TARGETS] = plan.targets;
        arrays[BORDERS] = bordersArray;
    }

    /**
     * Whether this class's generated code works on this JVM. Call this only after a kernel that uses the Vector API has
     * been made.
     */
    static boolean works() {
        return GATHER.works() && SCATTER.works();
    }

    /** Returns the arguments for a trial run of a generated loop. They make it copy the first four rows of tile 0. */
    private static Object[] trialArrays() {
        int[] sources = new int[StripPlan.FIELDS];
        sources[StripPlan.GATHERED] = 1;
        int[] targets = sources.clone();
        targets[StripPlan.DUE] = 1;
        long[][] tiles = new long[1][GROUP_ROWS];
        return new Object[] {sources, targets, new long[1], new long[1 + GROUP_ROWS], tiles, tiles, new long[1]};
    }

    @Override
    public Layout layout() {
        return Layout.STRAIGHT;
    }

    @Override
    public int gather(long[][] tiles, long[] strip) {
        arrays[STRIP] = strip;
        arrays[TILES] = tiles;
        gather.accept(arrays, plan.sourcesEnd);
        return plan.groups * GROUP_ROWS + 2;
    }

    @Override
    public int indexOf(int place) {
        return 1 + place * GROUP_ROWS;
    }

    @Override
    public void scatter(long[] strip, long[][] tiles, long[][] earlier, long borders, long[] changes) {
        bordersArray[0] = borders;
        arrays[STRIP] = strip;
        arrays[TILES] = tiles;
        arrays[EARLIER] = earlier;
        arrays[CHANGES] = changes;
        scatter.accept(arrays, plan.targetsEnd);
    }

    private static Generator gatherLoop() {
        int lanes = Math.min(Generator.mostLanes(), GROUP_ROWS);
        Generator out = new Generator();
        Term sources = out.array(SOURCES, int[].class);
        Term strip = out.array(STRIP, long[].class);
        Term tiles = out.array(TILES, long[][].class);
        Term to = out.let(out.number(1));
        Term source = out.let(out.number(0));

        int eachSource = out.beginLoop();
        Term west = out.let(tiles.at(sources.at(source.plus(StripPlan.WEST))));
        Term own = out.let(tiles.at(sources.at(source.plus(StripPlan.OWN))));
        Term east = out.let(tiles.at(sources.at(source.plus(StripPlan.EAST))));
        Term groups = out.let(sources.at(source.plus(StripPlan.GATHERED)));

        int eachGroup = out.beginLoop();
        Term first = out.let(groups.counted("numberOfTrailingZeros").shiftedLeft(2));
        for (int offset = 0; offset < GROUP_ROWS; offset += lanes) {
            Term row = first.plus(offset);
            Term fromWest = west.vectorAt(row, lanes).shiftedRight(COLUMN_WIDTH);
            Term fromEast = east.vectorAt(row, lanes).shiftedLeft(COLUMN_WIDTH);
            out.store(
                    strip,
                    to.plus(offset),
                    own.vectorAt(row, lanes).or(fromWest).or(fromEast));
        }
        out.set(to, to.plus(GROUP_ROWS));
        out.repeatForEachBit(eachGroup, groups);

        out.repeatUpTo(eachSource, source, StripPlan.FIELDS, out.count());
        return out;
    }

    private static Generator scatterLoop() {
        int lanes = Math.min(Generator.mostLanes(), GROUP_ROWS);
        Generator out = new Generator();
        Term targets = out.array(TARGETS, int[].class);
        Term strip = out.array(STRIP, long[].class);
        Term tiles = out.array(TILES, long[][].class);
        Term earlier = out.array(EARLIER, long[][].class);
        Term changes = out.array(CHANGES, long[].class);
        Term borders = out.let(out.array(BORDERS, long[].class).at(out.number(0)));
        Term target = out.let(out.number(0));

        int eachTarget = out.beginLoop();
        Term tile = out.let(targets.at(target.plus(StripPlan.OWN)));
        Term rows = out.let(tiles.at(tile));
        Term before = out.let(earlier.at(tile));
        Term groups = out.let(targets.at(target.plus(StripPlan.DUE)));
        Term gathered = out.let(targets.at(target.plus(StripPlan.GATHERED)));
        Term firstPlace = out.let(targets.at(target.plus(StripPlan.FIRST_GROUP)));
        Term changed = out.let(out.zeros(lanes));

        int eachGroup = out.beginLoop();
        Term group = out.let(groups.counted("numberOfTrailingZeros"));
        Term passed = gathered.and(groups.not()).and(groups.plus(-1)).counted("bitCount");
        Term from = out.let(firstPlace.plus(passed).shiftedLeft(2).plus(1));
        for (int offset = 0; offset < GROUP_ROWS; offset += lanes) {
            Term row = group.shiftedLeft(2).plus(offset);
            Term words = out.let(strip.vectorAt(from.plus(offset), lanes));
            Term cells = out.let(words.xor(before.vectorAt(row, lanes)));
            out.store(rows, row, words);
            out.set(changed, changed.or(changesOf(group, cells, borders)));
        }
        out.repeatForEachBit(eachGroup, groups);

        Term number = target.shiftedRight(2);
        out.store(changes, number, changes.at(number).or(changed.unionOfLanes()));
        out.repeatUpTo(eachTarget, target, StripPlan.FIELDS, out.count());
        return out;
    }

    /**
     * Generates code that does the work of {@link Changes#of} on each {@code long} of a vector. The result says which
     * rows and borders of a tile changed.
     */
    private static Term changesOf(Term group, Term cells, Term borders) {
        Term inBorders = cells.and(borders)
                .plus(StripRow.BORDER_CARRIES)
                .and(StripRow.BORDER_FLAGS)
                .shiftedRight(Tile.GROUPS);
        Term anywhere = cells.plus(OWN_CELLS).shiftedRight(StripRow.EAST_FLAG).shiftedLeft(Changes.ANY);
        return inBorders.or(anywhere).shiftedLeft(group);
    }
}
