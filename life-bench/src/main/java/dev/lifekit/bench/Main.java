package dev.lifekit.bench;

import dev.lifekit.Backend;
import dev.lifekit.LimitExceededException;
import dev.lifekit.Universe;
import dev.lifekit.io.PatternFiles;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.NoBenchmarksException;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** Runs JMH with its usual options, and ends with a table of whatever {@link BackendBenchmark} has measured. */
public final class Main {
    private static final String BACKEND_BENCHMARK = BackendBenchmark.class.getName() + ".";
    private static final String OWN_FILE = "ownFile";

    private Main() {}

    /** Takes the arguments of JMH. {@code -h} lists them. */
    public static void main(String[] args) throws IOException {
        try {
            CommandLineOptions given = new CommandLineOptions(args);
            if (asksOnlyForText(given)) {
                org.openjdk.jmh.Main.main(args);
            } else {
                System.out.print(
                        "\n" + tableOf(new Runner(completed(given)).run()).text());
            }
        } catch (NoBenchmarksException none) {
            fail("No benchmark matches. List them with -l.");
        } catch (NoSuchFileException missing) {
            fail(missing.getFile() + ": no such file");
        } catch (CommandLineOptionException | RunnerException | IOException | LimitExceededException failure) {
            fail(String.valueOf(failure.getMessage()));
        }
    }

    private static void fail(String cause) {
        System.err.println(cause);
        System.exit(1);
    }

    private static boolean asksOnlyForText(CommandLineOptions given) {
        return given.shouldHelp()
                || given.shouldList()
                || given.shouldListWithParams()
                || given.shouldListProfilers()
                || given.shouldListResultFormats();
    }

    /** If the user has named pattern files, times those in place of the built-in patterns. */
    private static Options completed(CommandLineOptions given) throws IOException {
        ChainedOptionsBuilder options = new OptionsBuilder().parent(given);
        Collection<String> files = given.getParameter("file").orElse(List.of());
        if (files.isEmpty()) {
            return options.exclude(BACKEND_BENCHMARK + OWN_FILE).build();
        }
        for (String file : files) {
            // Read each file first, so that a bad file is reported once and not once for each backend.
            Universe.Builder contents = PatternFiles.read(Path.of(file)).toUniverseBuilder();
            if (files.size() == 1 && !given.getParameter("backend").hasValue()) {
                Arrays.stream(Backend.values())
                        .filter(backend -> canHold(backend, contents))
                        .forEach(backend -> options.param("backend", backend.name()));
            }
        }
        if (given.getIncludes().isEmpty()) {
            options.include(BACKEND_BENCHMARK);
        }
        return options.exclude(BackendBenchmark.class.getName() + "\\.(?!" + OWN_FILE + ")")
                .build();
    }

    private static boolean canHold(Backend backend, Universe.Builder contents) {
        try {
            contents.backend(backend).build();
            return true;
        } catch (IllegalArgumentException | LimitExceededException refusal) {
            System.out.println("Leaving out " + backend + ": " + refusal.getMessage());
            return false;
        }
    }

    private static BackendTable tableOf(Collection<RunResult> results) {
        BackendTable table = new BackendTable();
        for (RunResult result : results) {
            BenchmarkParams run = result.getParams();
            if (run.getBenchmark().startsWith(BACKEND_BENCHMARK)) {
                double score = result.getPrimaryResult().getScore();
                double unit = run.getTimeUnit().toNanos(1) / 1e9;
                double seconds = run.getMode() == Mode.Throughput ? unit * run.getThreads() / score : unit * score;
                double error = seconds * result.getPrimaryResult().getScoreError() / score;
                table.add(workOf(run), Backend.valueOf(run.getParam("backend")), seconds, error);
            }
        }
        return table;
    }

    private static String workOf(BenchmarkParams run) {
        Method method = Arrays.stream(BackendBenchmark.class.getMethods())
                .filter(candidate -> run.getBenchmark().equals(BACKEND_BENCHMARK + candidate.getName()))
                .findFirst()
                .orElseThrow();
        String work = method.getAnnotation(Work.class).value();
        for (String name : run.getParamsKeys()) {
            work = work.replace("{" + name + "}", run.getParam(name));
        }
        return work;
    }
}
