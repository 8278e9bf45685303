package dev.lifekit.bench.race;

import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.regex.Pattern;

/** A comparison of the speeds of two ways to do similar work. Each supplier does one run and returns its speed. */
record Duel(String name, DoubleSupplier ours, DoubleSupplier rival) {
    /**
     * Runs and prints each comparison whose name contains a match for the regular expression {@code args[0]}, or all of
     * them if there are no arguments.
     */
    static void runAll(List<Duel> duels, String unit, String[] args) {
        Pattern filter = Pattern.compile(args.length > 0 ? args[0] : "");
        System.out.printf("%-58s %9s %9s %7s%n", unit, "ours", "rival", "ratio");
        duels.stream().filter(duel -> filter.matcher(duel.name).find()).forEach(Duel::run);
    }

    /** Times our code and its rival alternately, so that other load on the machine slows both alike. */
    @SuppressWarnings("ReturnValueIgnored") // the speeds during the warm-up are not used
    private void run() {
        Stopwatch.warmUp(ours::getAsDouble);
        Stopwatch.warmUp(rival::getAsDouble);
        double[] ourRates = new double[Stopwatch.RUNS];
        double[] rivalRates = new double[Stopwatch.RUNS];
        for (int i = 0; i < Stopwatch.RUNS; i++) {
            rivalRates[i] = rival.getAsDouble();
            ourRates[i] = ours.getAsDouble();
        }
        double our = Stopwatch.median(ourRates);
        double their = Stopwatch.median(rivalRates);
        System.out.printf("%-58s %9.1f %9.1f %7.2f%n", name, our, their, our / their);
    }
}
