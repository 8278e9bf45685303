package dev.lifekit.bench.race;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.LongConsumer;

/**
 * One run of Golly's command-line program.
 *
 * @param residentBytes the peak, or 0 on a system without Linux's {@code /proc}
 */
record Bgolly(double seconds, long residentBytes) {
    private static final long POLL_MILLIS = 20;

    /** Runs a workload and checks its population. */
    static Bgolly run(Workload workload) throws IOException, InterruptedException {
        List<String> options =
                workload.isForHashLife() ? List.of("-a", "HashLife", "-M", "4000") : List.of("-a", "QuickLife");
        return run(
                options, workload.file(), workload.generations(), population -> workload.check("bgolly", population));
    }

    static Bgolly run(List<String> options, Path file, long steps, LongConsumer checkPopulation)
            throws IOException, InterruptedException {
        String generations = Long.toString(steps);
        List<String> command = new ArrayList<>(List.of("bgolly", "-m", generations, "-i", generations));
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

        // It prints a few lines, of which the last is like "1,024: 5,678".
        List<String> lines = process.inputReader().lines().toList();
        String last = lines.isEmpty() ? "" : lines.get(lines.size() - 1).replace(",", "");
        if (!last.startsWith(generations + ": ")) {
            throw new IOException(String.join(" ", command) + " printed " + lines);
        }
        checkPopulation.accept(Long.parseLong(last.substring(generations.length() + 2)));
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
