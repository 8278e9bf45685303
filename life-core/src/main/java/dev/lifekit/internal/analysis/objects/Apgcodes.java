package dev.lifekit.internal.analysis.objects;

import dev.lifekit.internal.support.Stop;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Writes canonical apgcodes, the names that Catagolue gives to objects. The cells are cut into bands five rows high.
 * Each column of a band is one base-32 digit, with the top cell as bit 0. Of the texts for all phases and orientations,
 * the shortest is canonical, and of equally short ones the first in ASCII order.
 */
final class Apgcodes {
    static final String NOTHING = "xs0_0";

    private static final int BAND_HEIGHT = 5;
    private static final int LONGEST_GAP = 39;
    private static final Comparator<String> CANONICAL_FIRST =
            Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder());

    private final List<Orientation> orientations;
    private final int phaseInterval;

    Apgcodes(PlaneRule rule) {
        orientations = rule.symmetries();
        phaseInterval = rule.strobes() ? 2 : 1;
    }

    String of(Orbit orbit) {
        String best = "";
        // An apgcode assumes a dead background. Under some B0 rules the background is alive at odd generations, so only
        // the phases at even generations are encoded.
        for (int time = orbit.isOddAt(0) ? 1 : 0; time < orbit.period(); time += phaseInterval) {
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

    /**
     * Returns the time of the phase that has the shortest apgcode when rotations and reflections are not tried. Of
     * equally short codes, the first in ASCII order wins.
     */
    int firstPhase(Orbit orbit) {
        return IntStream.range(0, orbit.period())
                .filter(time -> phaseInterval == 1 || !orbit.isOddAt(time))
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
        // An apgcode lists the cells in bands of five rows. Give the cells new coordinates, so that they sort by band,
        // then by column, then by row within the band.
        for (int i = 0; i < cells.length; i++) {
            int row = Cells.y(cells[i]) - top;
            long column = (long) Cells.x(cells[i]) - left;
            cells[i] = Cells.at(column * BAND_HEIGHT + row % BAND_HEIGHT, row / BAND_HEIGHT);
        }
        Arrays.sort(cells);
        return write(cells);
    }

    private static String write(long[] bits) {
        StringBuilder text = new StringBuilder();
        int band = 0;
        int nextColumn = 0;
        int i = 0;
        while (i < bits.length) {
            for (; band < Cells.y(bits[i]); band++) {
                text.append('z');
                nextColumn = 0;
            }
            int column = Cells.x(bits[i]) / BAND_HEIGHT;
            long first = Cells.at((long) column * BAND_HEIGHT, band);
            int digit = 0;
            for (; i < bits.length && bits[i] < first + BAND_HEIGHT; i++) {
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
