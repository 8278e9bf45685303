package dev.lifekit.bench.race;

import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.regex.Pattern;

/** Two ways to do comparable work. Each side does one run when asked and returns its rate. */
record Duel(String name, DoubleSupplier ours, DoubleSupplier rival) {
    /** Prints a line for each duel whose name holds a match for the first argument, or for all if there is none. */
    static void runAll(List<Duel> duels, String unit, String[] args) {
        Pattern filter = Pattern.compile(args.length > 0 ? args[0] : "");
        System.out.printf("%-58s %9s %9s %7s%n", unit, "ours", "rival", "ratio");
        duels.stream().filter(duel -> filter.matcher(duel.name).find()).forEach(Duel::run);
    }

    /** The sides take turns, so that a noisy moment slows both. */
    @SuppressWarnings("ReturnValueIgnored") // the rates of the warm-up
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
