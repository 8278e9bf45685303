package dev.lifekit.internal.analysis.objects;

import dev.lifekit.internal.support.Budget;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Splits an orbit into as many objects as possible, such that each behaves alone exactly as it does with the others.
 *
 * <p>Live cells that are neighbours belong together. So do a live cell and its live neighbours in the generation
 * before. These two rules join the cells of all phases into <i>islands</i>. Islands can then affect each other in only
 * one way: an empty cell beside several of them stays empty, but would be born if some were taken away. Each empty cell
 * beside several islands is a {@link Contact}. A split is correct exactly when no object, run alone, would cause a
 * birth at any contact.
 *
 * <p>So the search starts with each island as an object. Wherever an object alone would cause a birth, it is joined to
 * another object at that contact. Nearly always there is only one other to choose. Two blocks side by side cause no
 * such birth, and stay apart. The quarters of a pulsar do, and become one object.
 */
final class Separation {
    /**
     * How many ways of joining objects the search tries before it accepts the best split so far. Only a large man-made
     * grid of closely packed objects reaches this limit.
     */
    private static final int MAX_CHOICES = 10_000;

    private static final int EMPTY = -1;
    private static final int[] EMPTY_BLOCK =
            IntStream.generate(() -> EMPTY).limit(PlaneRule.BLOCK_CELLS).toArray();

    /**
     * An empty cell beside several islands, which are groups of touching live cells. For each cell of the 3x3 block
     * around it, {@code islands} has the number of the island there, or {@link #EMPTY}.
     */
    @SuppressWarnings("ArrayRecordComponent") // an array in a record breaks equals(), but that is never called
    private record Contact(int[] islands, boolean odd) {}

    /**
     * The memory that one {@link Contact} or map entry takes, with its array of an int for each cell of a 3x3 block.
     */
    private static final int BYTES_PER_BLOCK = 136;

    private final Budget budget;
    private final Orbit orbit;
    private final PlaneRule rule;

    /** The cells of all phases are numbered consecutively. Element t is the number of the first cell of phase t. */
    private final int[] firstNumbers;

    private final DisjointSets islands;
    private final List<Contact> contacts = new ArrayList<>();

    private Separation(Orbit orbit, PlaneRule rule, Budget budget) {
        this.budget = budget;
        this.orbit = orbit;
        this.rule = rule;
        firstNumbers = new int[orbit.period() + 1];
        for (int time = 0; time < orbit.period(); time++) {
            firstNumbers[time + 1] = firstNumbers[time] + orbit.phaseAt(time).length;
        }
        budget.charge((long) Integer.BYTES * firstNumbers[orbit.period()]);
        islands = new DisjointSets(firstNumbers[orbit.period()]);
    }

    /**
     * Returns every way to split the orbit into the greatest number of objects that each behave alone as they do
     * together. An object is given as its cells in phase 0.
     */
    static List<List<long[]>> finest(Orbit orbit, PlaneRule rule, Budget job) {
        try (Budget budget = job.open()) {
            return new Separation(orbit, rule, budget).finest();
        }
    }

    private List<List<long[]>> finest() {
        for (int time = 0; time < orbit.period(); time++) {
            joinNeighbours(time, time);
            joinNeighbours(time + 1, time);
        }
        for (int time = 0; time < orbit.period() && islands.sets() > 1; time++) {
            findContacts(time);
        }
        return search().stream()
                .map(objects -> Cells.groups(objects, orbit.phaseAt(0), budget))
                .toList();
    }

    private void joinNeighbours(int time, int neighboursTime) {
        budget.checkStop();
        long[] cells = orbit.phaseAt(time);
        for (int i = 0; i < cells.length; i++) {
            for (int bit : rule.neighbourhood()) {
                int neighbour = numberOf(cells[i] + orbit.offsetAt(time) + PlaneRule.offset(bit), neighboursTime);
                if (neighbour != EMPTY) {
                    islands.join(firstNumbers[time % orbit.period()] + i, neighbour);
                }
            }
        }
    }

    private void findContacts(int time) {
        budget.checkStop();
        long[] cells = orbit.phaseAt(time);
        Map<Long, int[]> blocks = new LinkedHashMap<>();
        for (int i = 0; i < cells.length; i++) {
            budget.borrow((long) BYTES_PER_BLOCK * blocks.size());
            int island = islands.find(firstNumbers[time] + i);
            for (int seenAs : rule.neighbourhood()) {
                blocks.computeIfAbsent(cells[i] - PlaneRule.offset(seenAs), centre -> EMPTY_BLOCK.clone())[seenAs] =
                        island;
            }
        }
        for (int[] block : blocks.values()) {
            if (ownersOf(block, islands).length > 1) {
                budget.charge(BYTES_PER_BLOCK);
                contacts.add(new Contact(block, orbit.isOddAt(time)));
            }
        }
    }

    /**
     * Returns the distinct objects that have a cell in a 3x3 block. For each cell, {@code block} has the number of its
     * island (group of touching cells), or {@link #EMPTY}.
     */
    private static int[] ownersOf(int[] block, DisjointSets objects) {
        int[] owners = new int[block.length];
        int count = 0;
        for (int untried = ~bitsOf(EMPTY, block, objects) & ((1 << block.length) - 1); untried != 0; count++) {
            owners[count] = objects.find(block[Integer.numberOfTrailingZeros(untried)]);
            untried &= ~bitsOf(owners[count], block, objects);
        }
        return Arrays.copyOf(owners, count);
    }

    private static int bitsOf(int owner, int[] block, DisjointSets objects) {
        int bits = 0;
        for (int bit = 0; bit < block.length; bit++) {
            bits |= (block[bit] == EMPTY ? EMPTY : objects.find(block[bit])) == owner ? 1 << bit : 0;
        }
        return bits;
    }

    private int numberOf(long cell, int time) {
        int index = Arrays.binarySearch(orbit.phaseAt(time), cell);
        return index < 0 ? EMPTY : firstNumbers[time] + index;
    }

    private List<DisjointSets> search() {
        List<DisjointSets> finest = new ArrayList<>();
        Deque<DisjointSets> untried = new ArrayDeque<>(List.of(islands));
        for (int choices = 0; !untried.isEmpty() && (choices < MAX_CHOICES || finest.isEmpty()); choices++) {
            DisjointSets objects = untried.pop();
            int[] choice = joinWhatMustBeJoined(objects);
            int most = finest.isEmpty() ? 0 : finest.get(0).sets();
            if (choice.length == 0 && objects.sets() >= most) {
                finest.removeIf(split -> split.sets() < objects.sets());
                finest.add(objects);
            }
            for (int i = 1; i < choice.length && objects.sets() > most; i++) {
                budget.borrow(
                        (long) Integer.BYTES * firstNumbers[orbit.period()] * (untried.size() + finest.size() + 1));
                DisjointSets joined = new DisjointSets(objects);
                joined.join(choice[0], choice[i]);
                untried.push(joined);
            }
        }
        return finest;
    }

    /**
     * Joins objects wherever one of them, if run alone, would cause a birth that does not really happen. If just one
     * other object is beside that cell, the two are joined. If several are, the caller must choose among them.
     *
     * @return one such choice (the object that would cause the birth, and then the others), or an empty array if there
     *     is none
     */
    private int[] joinWhatMustBeJoined(DisjointSets objects) {
        int[] choice;
        int before;
        do {
            budget.checkStop();
            choice = new int[0];
            before = objects.sets();
            for (Contact contact : contacts) {
                int[] birth = falseBirth(contact, objects);
                if (birth.length == 2) {
                    objects.join(birth[0], birth[1]);
                } else if (birth.length > 2) {
                    choice = birth;
                }
            }
        } while (objects.sets() < before);
        return choice;
    }

    /**
     * Looks for an object that, if it were alone, would cause a birth in the empty cell {@code contact}. Returns the
     * numbers of all the objects beside that cell, with that object first, or an empty array if there is no such
     * object.
     */
    private int[] falseBirth(Contact contact, DisjointSets objects) {
        int[] present = ownersOf(contact.islands(), objects);
        for (int i = 0; i < present.length; i++) {
            int object = present[i];
            if (rule.next(bitsOf(object, contact.islands(), objects), contact.odd())) {
                present[i] = present[0];
                present[0] = object;
                return present;
            }
        }
        return new int[0];
    }
}
