package dev.lifekit.internal.analysis.objects;

import dev.lifekit.internal.support.Stop;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Writes canonical apgcodes. The cells are cut into strips five rows high, and each column of a strip is one base-32 digit
 * with the top cell as bit 0. Of all phases and orientations the shortest text wins, and then the first in ASCII order.
 */
final class Apgcodes {
    static final String NOTHING = "xs0_0";

    private static final int STRIP_HEIGHT = 5;
    private static final int LONGEST_GAP = 39;
    private static final Comparator<String> CANONICAL_FIRST =
            Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder());

    private final List<Orientation> orientations;
    private final int phaseStep;

    Apgcodes(PlaneRule rule) {
        orientations = rule.symmetries();
        phaseStep = rule.strobes() ? 2 : 1;
    }

    String of(Orbit orbit) {
        String best = "";
        // A code is read at generation 0, so under a strobing rule only even phases can stand for the object.
        for (int time = orbit.isOddAt(0) ? 1 : 0; time < orbit.period(); time += phaseStep) {
            Stop.ON_INTERRUPT.check();
            for (Orientation orientation : orientations) {
                String text = encode(orbit.phaseAt(time), orientation);
                best = best.isEmpty() || CANONICAL_FIRST.compare(text, best) < 0 ? text : best;
            }
        }
        if (orbit.moves()) {
            return "xq" + orbit.period() + "_" + best;
        }
        return (orbit.period() == 1 ? "xs" + orbit.phaseAt(0).length : "xp" + orbit.period()) + "_" + best;
    }

    /** The time of the phase that would be coded if the cells could not be turned. */
    int firstPhase(Orbit orbit) {
        return IntStream.range(0, orbit.period())
                .filter(time -> phaseStep == 1 || !orbit.isOddAt(time))
                .mapToObj(time -> Map.entry(time, encode(orbit.phaseAt(time), Orientation.IDENTITY)))
                .min(Map.Entry.comparingByValue(CANONICAL_FIRST))
                .orElseThrow()
                .getKey();
    }

    private static String encode(long[] phase, Orientation orientation) {
        long[] cells = new long[phase.length];
        int left = Integer.MAX_VALUE;
        int top = Integer.MAX_VALUE;
        for (int i = 0; i < cells.length; i++) {
            cells[i] = orientation.apply(phase[i]);
            left = Math.min(left, Cells.x(cells[i]));
            top = Math.min(top, Cells.y(cells[i]));
        }
        // Renumbered so that they sort by strip, then column, then bit.
        for (int i = 0; i < cells.length; i++) {
            int row = Cells.y(cells[i]) - top;
            long column = (long) Cells.x(cells[i]) - left;
            cells[i] = Cells.at(column * STRIP_HEIGHT + row % STRIP_HEIGHT, row / STRIP_HEIGHT);
        }
        Arrays.sort(cells);
        return write(cells);
    }

    private static String write(long[] bits) {
        StringBuilder text = new StringBuilder();
        int strip = 0;
        int nextColumn = 0;
        int i = 0;
        while (i < bits.length) {
            for (; strip < Cells.y(bits[i]); strip++) {
                text.append('z');
                nextColumn = 0;
            }
            int column = Cells.x(bits[i]) / STRIP_HEIGHT;
            long first = Cells.at((long) column * STRIP_HEIGHT, strip);
            int digit = 0;
            for (; i < bits.length && bits[i] < first + STRIP_HEIGHT; i++) {
                digit |= 1 << (int) (bits[i] - first);
            }
            writeGap(text, column - nextColumn);
            text.append(Character.forDigit(digit, Character.MAX_RADIX));
            nextColumn = column + 1;
        }
        return text.toString();
    }

    private static void writeGap(StringBuilder text, int columns) {
        text.append("yz".repeat(columns / LONGEST_GAP));
        int rest = columns % LONGEST_GAP;
        if (rest >= 4) {
            text.append('y').append(Character.forDigit(rest - 4, Character.MAX_RADIX));
        } else if (rest > 0) {
            text.append("0wx".charAt(rest - 1));
        }
    }
}
