package dev.lifekit.io;

import dev.lifekit.Bounds;
import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Topology;
import dev.lifekit.Universe;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.Guard;
import dev.lifekit.internal.support.Quoting;
import dev.lifekit.internal.support.Stop;
import dev.lifekit.io.internal.content.FileContent;
import dev.lifekit.io.internal.content.Notes;
import dev.lifekit.io.internal.format.ReadResult;
import dev.lifekit.io.internal.stream.PlainText;
import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The content of a pattern file: cells, rule, topology and generation, with a name, an author and comments. It is
 * immutable. Two instances are equal when all of these are equal, whatever format they were read from.
 *
 * <p>Cells have the same meaning as in a {@link Universe}, and a board starts at (0, 0). On a finite board the pattern
 * always holds the live cells, even where Golly's files hold the dead ones instead, as they may under a B0 rule (in
 * which a cell with no live neighbours is born).
 *
 * <p>The name, author and comments are kept as plain lines. A control character other than a tab becomes a space, as
 * does a character that overrides the direction of writing. Spaces at the end of a line are dropped.
 *
 * @see PatternFiles
 */
public final class PatternFile {
    private final FileContent content;
    private final Origin origin;

    private PatternFile(FileContent content, Origin origin) {
        this.content = content;
        this.origin = origin;
    }

    /** Returns {@code pattern} on the infinite plane under Conway's rule, at generation 0. */
    public static PatternFile of(Pattern pattern) {
        CoreVersion.require();
        Objects.requireNonNull(pattern, "pattern");
        return new PatternFile(
                new FileContent(pattern, LifeRule.CONWAY, Topology.plane(), BigInteger.ZERO, Notes.NONE), Origin.NONE);
    }

    /**
     * Returns the cells, rule, topology and generation that {@code universe} has now: all it takes to resume the run.
     */
    public static PatternFile of(Universe universe) {
        CoreVersion.require();
        return new PatternFile(
                new FileContent(
                        universe.snapshot(),
                        universe.rule(),
                        universe.topology(),
                        universe.exactGeneration(),
                        Notes.NONE),
                Origin.NONE);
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
        return content.pattern();
    }

    /** Returns the rule, which is Conway's if the file names none. */
    public LifeRule rule() {
        return content.rule();
    }

    /** Returns the topology, which is the infinite plane if the file names none. */
    public Topology topology() {
        return content.topology();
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
        return content.generation();
    }

    /** Returns the name of the pattern, if it has one. */
    public Optional<String> name() {
        return Optional.of(content.notes().name()).filter(name -> !name.isEmpty());
    }

    /** Returns who found or built the pattern, if the file says. */
    public Optional<String> author() {
        return Optional.of(content.notes().author()).filter(author -> !author.isEmpty());
    }

    /** Returns the lines of comment, without their markers, in a list that cannot be changed. */
    public List<String> comments() {
        return content.notes().comments();
    }

    /**
     * Returns the format that this file was read in, or RLE if it was not made by reading. The {@code with} methods
     * keep the format.
     */
    public PatternFormat format() {
        return origin.format();
    }

    /**
     * Returns warnings about what reading had to assume or drop, as sentences for a person, in a list that cannot be
     * changed. Where a file could mean two things, a warning names the meaning that was not chosen. The wording may
     * change. The {@code with} methods keep the warnings.
     */
    public List<String> warnings() {
        return origin.warnings();
    }

    /**
     * Returns the rectangle that the header of an RLE file gives, in the coordinates of {@link #pattern}. It may be
     * larger than the live cells, as when a selection was copied with dead cells around it. A faulty file may also have
     * cells outside it. For a {@link PatternFormat#PICTURE} it is the whole picture. There is none for other formats,
     * for a header with a side of 0, or once {@link #withPattern} has replaced the cells.
     */
    public Optional<Bounds> headerBounds() {
        return Optional.ofNullable(origin.headerBounds());
    }

    /** Returns a copy with other cells. They are checked against the board only when the file is written or run. */
    public PatternFile withPattern(Pattern pattern) {
        Objects.requireNonNull(pattern, "pattern");
        return new PatternFile(
                new FileContent(pattern, rule(), topology(), exactGeneration(), content.notes()),
                origin.withoutHeaderBounds());
    }

    /**
     * Returns a copy with another rule. The cells stay as they are, with one exception. Golly's History and Super
     * rules, such as LifeHistory, use extra states to mark cells. If such a rule is replaced by another kind of rule
     * with fewer states, the marks are dropped: cells in odd states get state 1, and the others die. So
     * {@code withRule(LifeRule.CONWAY)} turns a LifeHistory file into plain Life.
     */
    public PatternFile withRule(LifeRule rule) {
        Objects.requireNonNull(rule, "rule");
        return new PatternFile(
                Guard.interruptibly(
                        "Changing the rule", () -> content.withRule(rule, Budget.ofHeap(Stop.ON_INTERRUPT))),
                origin);
    }

    /** Returns a copy with another topology. The cells stay where they are. */
    public PatternFile withTopology(Topology topology) {
        return with(Objects.requireNonNull(topology, "topology"), exactGeneration());
    }

    /**
     * Returns a copy with another generation number. The cells stay as they are.
     *
     * @throws IllegalArgumentException if {@code generation} is negative
     */
    public PatternFile withGeneration(long generation) {
        return withGeneration(BigInteger.valueOf(generation));
    }

    /**
     * Returns a copy with another generation number, which may be of any size. In all else it works like
     * {@link #withGeneration(long)}.
     */
    public PatternFile withGeneration(BigInteger generation) {
        if (generation.signum() < 0) {
            throw new IllegalArgumentException("A generation must be 0 or more, not " + generation);
        }
        return with(topology(), generation);
    }

    /** Returns a copy with another name, or with none if {@code name} is blank. A line break becomes a space. */
    public PatternFile withName(String name) {
        return with(content.notes().withName(name));
    }

    /** Returns a copy with another author, or with none if {@code author} is blank. A line break becomes a space. */
    public PatternFile withAuthor(String author) {
        return with(content.notes().withAuthor(author));
    }

    /** Returns a copy with other comments. A comment that contains line breaks becomes several comments. */
    public PatternFile withComments(List<String> comments) {
        return with(content.notes().withComments(comments));
    }

    static PatternFile of(ReadResult reading) {
        Origin origin = new Origin(
                PatternFormat.of(reading.format()),
                reading.layout(),
                reading.heading().stream().map(PlainText::of).toList(),
                reading.headerBounds(),
                reading.warnings().stream().map(Quoting::printable).toList());
        return new PatternFile(reading.file(), origin);
    }

    FileContent content() {
        return content;
    }

    Origin origin() {
        return origin;
    }

    private PatternFile with(Topology topology, BigInteger generation) {
        return new PatternFile(new FileContent(pattern(), rule(), topology, generation, content.notes()), origin);
    }

    private PatternFile with(Notes changed) {
        return new PatternFile(
                content.withNotes(changed), changed.equals(content.notes()) ? origin : origin.withoutHeading());
    }

    @Override
    @SuppressWarnings("exports") // @Nullable is from org.jspecify, which this module does not re-export
    public boolean equals(@Nullable Object other) {
        return other instanceof PatternFile that && content.equals(that.content);
    }

    @Override
    public int hashCode() {
        return content.hashCode();
    }

    /**
     * Returns text for people that describes the name, rule, topology, generation and cells. Its wording may change.
     */
    @Override
    public String toString() {
        return name().map(name -> name + ", ").orElse("") + rule() + " on " + topology() + ", generation "
                + exactGeneration() + ": " + pattern();
    }
}
