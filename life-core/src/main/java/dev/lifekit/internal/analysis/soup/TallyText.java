package dev.lifekit.internal.analysis.soup;

import dev.lifekit.internal.analysis.growth.FoundStream;
import dev.lifekit.internal.analysis.growth.MachineSummary;
import dev.lifekit.internal.analysis.objects.Cells;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * Writes and reads the lines of a saved census that hold its {@link SoupTally}. Later releases must be able to read
 * them.
 *
 * <pre>
 * object APGCODE COUNT FIRST_SOUP
 * lifespan SOUP GENERATIONS
 * undecided SOUP
 * grows SOUP proved|observed APGCODE...     with the objects that the soup leaves besides its endless output
 * machine PERIOD DX DY APGCODE...           a gun, puffer or rake of that soup, with its output in one period
 * stream APGCODE PERIOD DX DY               a stream of ships that this machine fires
 * </pre>
 */
public final class TallyText {
    private TallyText() {}

    public static void write(SoupTally tally, CheckedLines.Writer out) {
        Map<String, Long> samples = tally.samples();
        new TreeMap<>(tally.counts())
                .forEach((code, count) -> out.line("object", code, count, Objects.requireNonNull(samples.get(code))));
        tally.longestLived().forEach((soup, lifespan) -> out.line("lifespan", soup, lifespan));
        for (long soup : tally.unsettled()) {
            GrowingSoup growth = tally.growing().get(soup);
            if (growth == null) {
                out.line("undecided", soup);
            } else {
                write(soup, growth, out);
            }
        }
    }

    private static void write(long soup, GrowingSoup growth, CheckedLines.Writer out) {
        out.line("grows", soup, growth.proved() ? "proved" : "observed", sorted(growth.debris()));
        for (MachineSummary machine : growth.machines()) {
            long shift = machine.shift();
            out.line("machine", machine.period(), Cells.x(shift), Cells.y(shift), sorted(machine.output()));
            for (FoundStream stream : machine.streams()) {
                out.line("stream", stream.apgcode(), stream.period(), Cells.x(stream.shift()), Cells.y(stream.shift()));
            }
        }
    }

    private static String sorted(List<String> apgcodes) {
        return String.join(" ", apgcodes.stream().sorted().toList());
    }

    /** Reads the tally of a census that has this number of soups. */
    public static SoupTally read(CheckedLines.Reader in, long soups) {
        SoupTally tally = new SoupTally(soups);
        while (in.tryTake("object")) {
            tally.count(in.word(), in.number(), in.number());
        }
        while (in.tryTake("lifespan")) {
            tally.rank(new SoupTally.Lifespan(in.number(), in.number()));
        }
        while (in.hasLine()) {
            if (in.tryTake("undecided")) {
                tally.addUnsettled(new Outcome.Undecided(in.number()));
            } else {
                in.take("grows");
                tally.addUnsettled(new Outcome.Grows(in.number(), readGrowth(in)));
            }
        }
        return tally;
    }

    private static GrowingSoup readGrowth(CheckedLines.Reader in) {
        boolean proved = in.word().equals("proved");
        List<String> debris = in.otherWords();
        List<MachineSummary> machines = new ArrayList<>();
        while (in.tryTake("machine")) {
            machines.add(new MachineSummary(in.number(), readShift(in), in.otherWords(), readStreams(in)));
        }
        return new GrowingSoup(machines, debris, proved);
    }

    private static List<FoundStream> readStreams(CheckedLines.Reader in) {
        List<FoundStream> streams = new ArrayList<>();
        while (in.tryTake("stream")) {
            streams.add(new FoundStream(in.word(), in.number(), readShift(in)));
        }
        return streams;
    }

    private static long readShift(CheckedLines.Reader in) {
        return Cells.at(in.integer(), in.integer());
    }
}
