package dev.lifekit.bench.race;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.LongConsumer;

/**
 * One run of Golly's command-line program.
 *
 * @param residentBytes the most memory that the process held, or 0 on a system without Linux's {@code /proc}
 */
record Bgolly(double seconds, long residentBytes) {
    private static final long POLL_MILLIS = 20;

    /**
     * Runs a workload in {@code bgolly}. The final population is checked only if the workload is a single step. With
     * more steps, {@code bgolly} is told not to count the cells, because counting after each step is slow.
     */
    static Bgolly run(Workload workload) throws IOException, InterruptedException {
        String megabytes = workload.suite().equals("streams") ? "8000" : "4000";
        List<String> options =
                workload.isForHashLife() ? List.of("-a", "HashLife", "-M", megabytes) : List.of("-a", "QuickLife");
        if (workload.step() < workload.generations()) {
            // Tell bgolly not to print the population after every step, because counting the cells would take longer
            // than the steps.
            List<String> quiet = new ArrayList<>(options);
            quiet.addAll(List.of("-q", "-i", Long.toString(workload.step())));
            return time(quiet, workload.file(), workload.generations(), rest -> {});
        }
        return run(
                options, workload.file(), workload.generations(), population -> workload.check("bgolly", population));
    }

    static Bgolly run(List<String> options, Path file, long steps, LongConsumer checkPopulation)
            throws IOException, InterruptedException {
        List<String> inOneStep = new ArrayList<>(options);
        inOneStep.addAll(List.of("-i", Long.toString(steps)));
        return time(inOneStep, file, steps, rest -> checkPopulation.accept(Long.parseLong(rest.substring(2))));
    }

    /**
     * Runs and times {@code bgolly}. {@code check} receives the last line of output without its commas and generation
     * number: ": 5678" for "1,024: 5,678", or "" if no population was printed.
     */
    private static Bgolly time(List<String> options, Path file, long steps, Consumer<String> check)
            throws IOException, InterruptedException {
        String generations = Long.toString(steps);
        List<String> command = new ArrayList<>(List.of("bgolly", "-m", generations));
        command.addAll(options);
        command.add(file.toString());

        long start = System.nanoTime();
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        long resident = 0;
        Duration processorTime = Duration.ZERO;
        while (!process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
            resident = Math.max(resident, peakResident(process));
            processorTime = process.info().totalCpuDuration().orElse(processorTime);
        }
        double seconds = (Stopwatch.CPU_TIME ? processorTime.toNanos() : System.nanoTime() - start) / 1e9;

        // bgolly's last line gives the generation and population, as in "1,024: 5,678", or with the option -q only the
        // generation. All its output fits in the pipe, so it can be read after the process has ended.
        List<String> lines = process.inputReader().lines().toList();
        String last = lines.isEmpty() ? "" : lines.get(lines.size() - 1).replace(",", "");
        if (!last.equals(generations) && !last.startsWith(generations + ": ")) {
            throw new IOException(String.join(" ", command) + " printed " + lines);
        }
        check.accept(last.substring(generations.length()));
        return new Bgolly(seconds, resident);
    }

    private static long peakResident(Process process) {
        try {
            return Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
                    .filter(line -> line.startsWith("VmHWM:"))
                    .mapToLong(line -> 1024 * Long.parseLong(line.replaceAll("\\D", "")))
                    .sum();
        } catch (IOException endedOrNotLinux) {
            return 0;
        }
    }
}
