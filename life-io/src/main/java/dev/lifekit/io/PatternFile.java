package dev.lifekit.io;

import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Topology;
import dev.lifekit.Universe;
import dev.lifekit.internal.support.Quoting;
import dev.lifekit.io.internal.format.Reading;
import dev.lifekit.io.internal.stream.PlainText;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a pattern file says: cells, rule, topology and generation, with a name, an author and comments. It is immutable. Two
 * are equal when all of these are, whatever format they came in.
 *
 * <p>Cells are as a {@link Universe} has them: a board starts at (0, 0), and on a finite one every cell is literal. Text is
 * kept as plain lines, so a control character other than a tab becomes a blank, as does one that overrides the direction of
 * writing, and blanks at the end of a line are dropped.
 *
 * @see PatternFiles
 */
public final class PatternFile {
    private record State(Pattern pattern, LifeRule rule, Topology topology, BigInteger generation) {}

    private record Notes(String name, String author, List<String> comments) {}

    private final State state;
    private final Notes notes;
    private final Origin origin;

    private PatternFile(State state, Notes notes, Origin origin) {
        this.state = state;
        this.notes = notes;
        this.origin = origin;
    }

    /** Returns {@code pattern} on the infinite plane under Conway's rule, at generation 0. */
    public static PatternFile of(Pattern pattern) {
        Objects.requireNonNull(pattern, "pattern");
        return of(new State(pattern, LifeRule.CONWAY, Topology.plane(), BigInteger.ZERO));
    }

    /** Returns the cells, rule, topology and generation that {@code universe} has now: all it takes to resume the run. */
    public static PatternFile of(Universe universe) {
        return of(new State(universe.snapshot(), universe.rule(), universe.topology(), universe.exactGeneration()));
    }

    private static PatternFile of(State state) {
        CoreVersion.require();
        return new PatternFile(state, new Notes("", "", List.of()), Origin.NONE);
    }

    /** Returns a builder that is set to this pattern, rule, topology and generation. */
    public Universe.Builder toUniverseBuilder() {
        return Universe.builder()
                .pattern(pattern())
                .rule(rule())
                .topology(topology())
                .generation(exactGeneration());
    }

    /** Returns the live cells, with their states. */
    public Pattern pattern() {
        return state.pattern();
    }

    /** Returns the rule, which is Conway's if the file names none. */
    public LifeRule rule() {
        return state.rule();
    }

    /** Returns the topology, which is the infinite plane if the file names none. */
    public Topology topology() {
        return state.topology();
    }

    /**
     * Returns the generation, which is 0 if the file names none.
     *
     * @throws ArithmeticException if it does not fit in a long
     */
    public long generation() {
        if (exactGeneration().bitLength() >= Long.SIZE) {
            throw new ArithmeticException("The generation does not fit in a long; use exactGeneration()");
        }
        return exactGeneration().longValue();
    }

    /** Returns the generation, however large it is. */
    public BigInteger exactGeneration() {
        return state.generation();
    }

    /** Returns the name of the pattern, if it has one. */
    public Optional<String> name() {
        return Optional.of(notes.name()).filter(name -> !name.isEmpty());
    }

    /** Returns who found or built the pattern, if the file says. */
    public Optional<String> author() {
        return Optional.of(notes.author()).filter(author -> !author.isEmpty());
    }

    /** Returns the lines of comment, without their markers, in a list that cannot be changed. */
    public List<String> comments() {
        return notes.comments();
    }

    /** Returns the format that this was read in, or RLE if it was not read. The {@code with} methods keep it. */
    public PatternFormat format() {
        return origin.format();
    }

    /**
     * Returns what reading had to assume or drop, as sentences for a person, in a list that cannot be changed. Where a file
     * could mean two things, a warning names the other. The wording may change. The {@code with} methods keep them.
     */
    public List<String> warnings() {
        return origin.warnings();
    }

    /** Returns a copy with other cells. That they lie on the board is checked when it is written or run. */
    public PatternFile withPattern(Pattern pattern) {
        return with(new State(Objects.requireNonNull(pattern, "pattern"), rule(), topology(), exactGeneration()));
    }

    /** Returns a copy with another rule. */
    public PatternFile withRule(LifeRule rule) {
        return with(new State(pattern(), Objects.requireNonNull(rule, "rule"), topology(), exactGeneration()));
    }

    /** Returns a copy with another topology. The cells stay where they are. */
    public PatternFile withTopology(Topology topology) {
        return with(new State(pattern(), rule(), Objects.requireNonNull(topology, "topology"), exactGeneration()));
    }

    /**
     * Returns a copy with another generation number. The cells stay as they are.
     *
     * @throws IllegalArgumentException if {@code generation} is negative
     */
    public PatternFile withGeneration(long generation) {
        return withGeneration(BigInteger.valueOf(generation));
    }

    /** Does as {@link #withGeneration(long)} does, for a generation of any size. */
    public PatternFile withGeneration(BigInteger generation) {
        if (generation.signum() < 0) {
            throw new IllegalArgumentException("A generation must be 0 or more, not " + generation);
        }
        return with(new State(pattern(), rule(), topology(), generation));
    }

    /** Returns a copy with another name, or with none if {@code name} is blank. A line break becomes a blank. */
    public PatternFile withName(String name) {
        return with(new Notes(PlainText.of(name).strip(), notes.author(), comments()));
    }

    /** Returns a copy with another author, or with none if {@code author} is blank. A line break becomes a blank. */
    public PatternFile withAuthor(String author) {
        return with(new Notes(notes.name(), PlainText.of(author).strip(), comments()));
    }

    /** Returns a copy with other comments. One that holds line breaks becomes several. */
    public PatternFile withComments(List<String> comments) {
        List<String> lines = comments.stream()
                .flatMap(comment -> Arrays.stream(comment.split("\\R", -1)))
                .map(PlainText::of)
                .toList();
        return with(new Notes(notes.name(), notes.author(), lines));
    }

    static PatternFile of(Reading reading) {
        Origin origin = new Origin(
                reading.format(),
                reading.layout(),
                reading.heading().stream().map(PlainText::of).toList(),
                reading.warnings().stream().map(Quoting::printable).toList());
        return new PatternFile(reading.file().state, reading.file().notes, origin);
    }

    Origin origin() {
        return origin;
    }

    private PatternFile with(State changed) {
        return new PatternFile(changed, notes, origin);
    }

    private PatternFile with(Notes changed) {
        return new PatternFile(state, changed, changed.equals(notes) ? origin : origin.withoutHeading());
    }

    @Override
    @SuppressWarnings("exports") // JSpecify is not required transitively
    public boolean equals(@Nullable Object other) {
        return other instanceof PatternFile that && state.equals(that.state) && notes.equals(that.notes);
    }

    @Override
    public int hashCode() {
        return Objects.hash(state, notes);
    }

    /** Returns the name, rule, topology, generation and cells. The wording may change. */
    @Override
    public String toString() {
        return name().map(name -> name + ", ").orElse("") + rule() + " on " + topology() + ", generation "
                + exactGeneration() + ": " + pattern();
    }
}
