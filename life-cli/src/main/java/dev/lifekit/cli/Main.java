package dev.lifekit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.Backend;
import dev.lifekit.LifeRule;
import dev.lifekit.StepInterruptedException;
import dev.lifekit.Topology;
import dev.lifekit.cli.support.Formats;
import dev.lifekit.cli.support.Messages;
import dev.lifekit.io.PatternFormat;
import java.io.PrintWriter;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import picocli.CommandLine;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.TypeConversionException;

/**
 * Starts the {@code life} command. The commands simply throw when they fail, and this class prints the failure as one
 * line on standard error. The exit status is then 2 for a {@link UsageException} or an argument that does not parse,
 * and 1 for any other failure.
 */
public final class Main {
    private static final int BAD_INPUT = 1;
    private static final int BAD_USAGE = 2;

    /**
     * The exit status for when the reader of our output has closed the pipe. A shell reports the same status for a
     * program that SIGPIPE has ended.
     */
    private static final int CLOSED_PIPE = 141;

    private Main() {}

    /** Runs the command and exits with its status. */
    public static void main(String[] args) {
        // Turn off picocli's converters for java.sql and java.time. It would load them on every start, although no
        // option has those types.
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
        VectorModule.load();
        System.exit(Interruption.during(() -> run(StandardStreams.ofProcess(), args)));
    }

    static int run(StandardStreams streams, String... args) {
        if (args.length > 0 && args[0].equals("help") && !Files.isRegularFile(Path.of("help"))) {
            boolean ofSubcommand =
                    args.length > 1 && subcommand(args[1], streams).isPresent();
            return ofSubcommand ? run(streams, args[1], "--help") : run(streams, "--help");
        }
        try {
            Optional<Object> named = args.length == 0 ? Optional.empty() : subcommand(args[0], streams);
            return commandLine(named.orElseGet(() -> new LifeCommand(streams)), streams)
                    .execute(Arrays.copyOfRange(args, named.isPresent() ? 1 : 0, args.length));
        } catch (OutOfMemoryError | StackOverflowError failure) {
            return fail(failure, streams);
        }
    }

    /**
     * Returns the subcommand that the first argument names, if any. We do this ourselves because picocli would accept a
     * subcommand at any position and drop the options before it. It would also inspect all the subcommands on every
     * start, which is slow.
     */
    private static Optional<Object> subcommand(String name, StandardStreams streams) {
        return switch (name) {
            case "identify" -> Optional.of(new IdentifyCommand(streams));
            case "census" -> Optional.of(new CensusCommand(streams));
            case "render" -> Optional.of(new RenderCommand(streams));
            case "list" ->
                Files.isRegularFile(Path.of(name)) ? Optional.empty() : Optional.of(new ListCommand(streams));
            default -> Optional.empty();
        };
    }

    private static CommandLine commandLine(Object command, StandardStreams streams) {
        CommandLine line = new CommandLine(command);
        line.getCommandSpec()
                .version("life " + Main.class.getPackage().getImplementationVersion())
                .addOption(OptionSpec.builder("-h", "--help")
                        .usageHelp(true)
                        .description("Print this help.")
                        .build());
        return line.registerConverter(BigInteger.class, converter(Counts::parse))
                .registerConverter(LifeRule.class, converter(LifeRule::parse))
                .registerConverter(Topology.class, converter(Topology::parse))
                .registerConverter(PatternFormat.class, converter(Formats::parse))
                .registerConverter(Backend.class, oneOf(Backend.values()))
                .registerConverter(LifeCommand.Mode.class, oneOf(LifeCommand.Mode.values()))
                .setExpandAtFiles(false)
                .setOut(new PrintWriter(streams.out(), true, UTF_8))
                .setParameterExceptionHandler((failure, args) -> refuse(failure, streams))
                .setExecutionExceptionHandler((failure, failed, parsed) -> failure instanceof UsageException
                        ? refuse(new ParameterException(failed, failure.getMessage()), streams)
                        : fail(failure, streams));
    }

    private static <E extends Enum<E>> ITypeConverter<E> oneOf(E[] constants) {
        return converter(name -> Messages.constantNamed(name, List.of(constants)));
    }

    private static <T> ITypeConverter<T> converter(Function<String, T> parser) {
        return text -> {
            try {
                return parser.apply(text);
            } catch (IllegalArgumentException refusal) {
                throw new TypeConversionException(Messages.cause(refusal));
            }
        };
    }

    private static int refuse(ParameterException failure, StandardStreams streams) {
        Throwable cause = failure.getCause() instanceof UsageException usage ? usage : failure;
        String message = String.valueOf(cause.getMessage())
                .replaceFirst("positional parameter at index \\S+ \\((\\w+)\\)", "$1");
        String command = failure.getCommandLine().getCommandSpec().name();
        streams.tell(message + " (see " + command + " --help)");
        return BAD_USAGE;
    }

    private static int fail(Throwable failure, StandardStreams streams) {
        if (failure instanceof StandardStreams.ClosedPipeException) {
            return CLOSED_PIPE;
        }
        // While the process is shutting down, most failures are only side effects of the shutdown, so we just print
        // "Interrupted". An interrupted step keeps its own message, which says how far it got.
        boolean hasUsefulMessage = !Interruption.isUnderWay() || failure instanceof StepInterruptedException;
        streams.tell(hasUsefulMessage ? Messages.cause(failure) : "Interrupted");
        return BAD_INPUT;
    }
}
