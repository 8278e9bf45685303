package dev.lifekit.internal.objects;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Splits an orbit into as many objects as can each do alone what they do in company.
 *
 * <p>Live cells that are neighbours belong together, and so do a cell and the neighbours that it came from. That joins the
 * cells of all phases into <i>islands</i>. Islands can then matter to each other in one way only: an empty cell beside
 * several of them stays empty, but would be born if some were taken away. Each such cell is a {@link Contact}, and a split
 * is right exactly when no object alone gives birth at any contact.
 *
 * <p>So the search starts with every island apart, and wherever an object would give birth, joins it to another at that
 * contact. There is nearly always just one to choose. Two blocks have no such birth and stay apart; the quarters of a
 * pulsar have, and become one.
 */
final class Separation {
    /** After this many choices the finest split so far is taken. Only a large contrived lattice offers so many. */
    private static final int MAX_CHOICES = 10_000;

    private static final int EMPTY = -1;

    /** The island at each bit of the block around an empty cell, or {@link #EMPTY}. */
    private record Contact(List<Integer> islands, boolean odd) {}

    private final Orbit orbit;
    private final PlaneRule rule;

    /** The cells of all phases are numbered in one run, and this is the number of each phase's first. */
    private final int[] firstNumbers;

    private final DisjointSets islands;
    private final Set<Contact> contacts = new LinkedHashSet<>();

    private Separation(Orbit orbit, PlaneRule rule) {
        this.orbit = orbit;
        this.rule = rule;
        firstNumbers = new int[orbit.period() + 1];
        for (int time = 0; time < orbit.period(); time++) {
            firstNumbers[time + 1] = firstNumbers[time] + orbit.phaseAt(time).length;
        }
        islands = new DisjointSets(firstNumbers[orbit.period()]);
    }

    /** Returns each split into the greatest number of objects, as their cells in phase 0. */
    static List<List<long[]>> finest(Orbit orbit, PlaneRule rule) {
        Separation separation = new Separation(orbit, rule);
        for (int time = 0; time < orbit.period(); time++) {
            separation.joinNeighbours(time, time);
            separation.joinNeighbours(time + 1, time);
        }
        for (int time = 0; time < orbit.period() && separation.islands.sets() > 1; time++) {
            separation.findContacts(time);
        }
        return separation.search().stream()
                .map(objects -> objects.split(orbit.phaseAt(0)))
                .toList();
    }

    private void joinNeighbours(int time, int neighboursTime) {
        Interrupts.check();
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
        Interrupts.check();
        int[] around = new int[PlaneRule.BLOCK_CELLS];
        Arrays.fill(around, EMPTY);
        for (long cell : orbit.phaseAt(time)) {
            int own = islands.find(numberOf(cell, time));
            for (int seenAs : rule.neighbourhood()) {
                boolean shared = false;
                for (int bit : rule.neighbourhood()) {
                    int number = numberOf(cell - PlaneRule.offset(seenAs) + PlaneRule.offset(bit), time);
                    around[bit] = number == EMPTY ? EMPTY : islands.find(number);
                    shared |= number != EMPTY && around[bit] != own;
                }
                if (shared) {
                    contacts.add(new Contact(Arrays.stream(around).boxed().toList(), orbit.isOddAt(time)));
                }
            }
        }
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
                DisjointSets joined = new DisjointSets(objects);
                joined.join(choice[0], choice[i]);
                untried.push(joined);
            }
        }
        return finest;
    }

    /** Makes every join that has no alternative, and returns a {@link #falseBirth} that remains, if any does. */
    private int[] joinWhatMustBeJoined(DisjointSets objects) {
        int[] choice;
        int before;
        do {
            Interrupts.check();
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

    /** Returns an object that alone would give birth at a contact, followed by the others there; or else nothing. */
    private int[] falseBirth(Contact contact, DisjointSets objects) {
        int[] owners = contact.islands().stream()
                .mapToInt(island -> island == EMPTY ? EMPTY : objects.find(island))
                .toArray();
        int[] present =
                Arrays.stream(owners).filter(owner -> owner != EMPTY).distinct().toArray();
        for (int i = 0; i < present.length; i++) {
            int object = present[i];
            int block = 0;
            for (int bit = 0; bit < owners.length; bit++) {
                block |= owners[bit] == object ? 1 << bit : 0;
            }
            if (rule.next(block, contact.odd())) {
                present[i] = present[0];
                present[0] = object;
                return present;
            }
        }
        return new int[0];
    }
}
