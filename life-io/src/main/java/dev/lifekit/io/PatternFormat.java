package dev.lifekit.io;

import dev.lifekit.LifeRule;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.io.internal.content.FormatId;
import dev.lifekit.io.internal.format.FixedGrids;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** The file formats. Gzip may wrap any of them. Later releases may add more. */
public enum PatternFormat {
    /** Run-length encoding, {@code .rle}, the usual format of Golly and LifeWiki. It holds every {@link Detail}. */
    RLE(FormatId.RLE),

    /**
     * Rows of {@code .} and {@code O}, with the extension {@code .cells}. A comment such as
     * {@code !Rule: B36/S23:T30,20} gives the rule and board. The format holds no generation number and no states above
     * 1. It keeps the pattern's position only if the x and y of the top-left corner are both from 0 to 1024.
     */
    PLAINTEXT(FormatId.PLAINTEXT),

    /**
     * Life 1.05, which draws rectangles of cells as rows of {@code .} and {@code *}. It holds no generation or states.
     * The extension {@code .lif} selects it if {@link #LIFE_106} would lose a rule, a board or text.
     */
    LIFE_105(FormatId.LIFE_105),

    /** Life 1.06, {@code .lif}, a line for each cell. It holds the cells and their position, and nothing else. */
    LIFE_106(FormatId.LIFE_106),

    /**
     * Golly's quadtree format, with the extension {@code .mc}. It holds every {@link Detail}. It is the only format for
     * patterns that have too many cells to list or reach beyond the coordinate range.
     */
    MACROCELL(FormatId.MACROCELL),

    /**
     * A line {@code x, y} that gives the position, and then rows of spaces and {@code *}. The extension is
     * {@code .offset}. It holds only cells and position.
     */
    OFFSET_HEADER(FormatId.OFFSET_HEADER),

    /**
     * A whole board with dead edges, as rows of {@code .} and {@code x} or {@code X}, with the extension {@code .map}.
     * It holds no rule, generation, text or other topology. A pattern that is not on a finite board can be written too.
     * It then keeps its position only if the x and y of its top-left corner are both from 0 to 1024.
     */
    MAP(FormatId.MAP),

    /** The name of an object in Catagolue's census, such as {@code xq4_153}. It is read but not written. */
    APGCODE(FormatId.APGCODE),

    /**
     * A grid of two symbols that fits no other format, such as {@code 0} and {@code 1} or spaces and {@code #}. If a
     * line above the grid gives its size, the grid is read as a whole board with dead edges. By default it is written
     * as rows of {@code 0} and {@code 1}.
     *
     * <p>A file that is read and then written in this format keeps its symbols, its punctuation and any text above its
     * cells. If there is such text, the rule and board are added to it. The same goes for {@link #CSV},
     * {@link #PBM}, {@link #CELL_LIST} and {@link #JSON}, except that JSON is written without text.
     */
    GRID(FormatId.GRID),

    /**
     * A grid or a list of cells whose values are separated by commas or semicolons, with the extension {@code .csv}. It
     * is usually a grid of states, such as {@code 0} and {@code 1}.
     */
    CSV(FormatId.CSV),

    /**
     * A JSON array of rows, with the extension {@code .json}. Each row is an array of states or of booleans. The rows
     * are a whole board with dead edges.
     */
    JSON(FormatId.JSON),

    /**
     * A portable bitmap, {@code .pbm}, in which black is alive. It is read as plain ({@code P1}) or binary
     * ({@code P4}), and written as plain. The image is a whole board with dead edges, under Conway's rule. A comment in
     * the file can give another rule or board.
     */
    PBM(FormatId.PBM),

    /** A line {@code x y} or {@code (x, y)} for each live cell. It keeps the pattern's position. */
    CELL_LIST(FormatId.CELL_LIST),

    /**
     * The format of the program Mirek's Cellebration, {@code .mcl}, for its rule families Life, Generations, Larger
     * than Life and Weighted Life. It is read but not written.
     */
    MCELL(FormatId.MCELL),

    /**
     * A PNG, a JPEG or the first frame of a GIF, read as a pattern on the infinite plane. Each dark pixel is a live
     * cell, as in {@link Picture#toPattern}. But an image that {@link Picture} wrote is read back as the cells that
     * were drawn, whatever their size and colours. Reading needs the module {@code java.desktop}. To write an image,
     * use {@link Picture}.
     */
    PICTURE(FormatId.PICTURE);

    private final FormatId id;

    PatternFormat(FormatId id) {
        this.id = id;
    }

    /**
     * The kinds of information that a {@link PatternFile} has besides the shape of its cells, and that a format may
     * lose. Later releases may add more.
     */
    public enum Detail {
        /** A rule other than Conway's. */
        RULE,
        /** The board that the pattern is on, or the fact that it is on the infinite plane. */
        TOPOLOGY,
        /** The position of the pattern: the x and y of its top-left corner. */
        POSITION,
        /** A generation number other than 0. */
        GENERATION,
        /** The name of the pattern. */
        NAME,
        /** Who found or built the pattern. */
        AUTHOR,
        /** The file's lines of comment. */
        COMMENTS,
        /** Cell states above 1. Writing is refused if they would be lost. */
        STATES
    }

    /**
     * Returns the format that the extension of a file name selects: {@code .rle}, {@code .cells}, {@code .lif},
     * {@code .mc}, {@code .offset}, {@code .map}, {@code .csv}, {@code .json} or {@code .pbm}, in upper or lower case
     * and with or without {@code .gz} after it. Only writing uses the name; reading detects the format from the
     * content. For {@code .lif} this is Life 1.06; {@link #forPath(Path, PatternFile)} also considers Life 1.05.
     */
    public static Optional<PatternFormat> forPath(Path path) {
        String name = String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT);
        String plain = name.replaceFirst("\\.gz$", "");
        return switch (plain.substring(Math.max(plain.lastIndexOf('.'), 0))) {
            case ".rle" -> Optional.of(RLE);
            case ".cells" -> Optional.of(PLAINTEXT);
            case ".lif" -> Optional.of(LIFE_106);
            case ".mc" -> Optional.of(MACROCELL);
            case ".offset" -> Optional.of(OFFSET_HEADER);
            case ".map" -> Optional.of(MAP);
            case ".csv" -> Optional.of(CSV);
            case ".json" -> Optional.of(JSON);
            case ".pbm" -> Optional.of(PBM);
            default -> Optional.empty();
        };
    }

    /**
     * Returns the format in which {@link PatternFiles#write(PatternFile, Path)} writes {@code file}. It is that of
     * {@link #forPath(Path)}, except that {@code .lif} is Life 1.05 if Life 1.06 would lose a rule, a board or text.
     */
    public static Optional<PatternFormat> forPath(Path path, PatternFile file) {
        Objects.requireNonNull(file, "file");
        return forPath(path)
                .map(format -> format == LIFE_106 && !LIFE_105.losses(file).containsAll(LIFE_106.losses(file))
                        ? LIFE_105
                        : format);
    }

    /** Tells whether this format can be written. All but {@link #APGCODE}, {@link #MCELL} and {@link #PICTURE} can. */
    public boolean isWritable() {
        return this != APGCODE && this != MCELL && this != PICTURE;
    }

    /**
     * Returns the details of {@code file} that would differ after writing it in this format and reading it back, in the
     * order of {@link Detail}. CSV and JSON count as keeping cell states, although the reader may have to be
     * {@linkplain PatternReader#withRule given the rule} to read them.
     *
     * <p>Writing may still be refused: if {@link Detail#STATES} would be lost, or for the reasons that
     * {@link PatternFiles#write(PatternFile, Path, PatternFormat)} lists.
     *
     * @throws IllegalArgumentException if this format cannot be written
     */
    public Set<Detail> losses(PatternFile file) {
        Objects.requireNonNull(file, "file");
        if (!isWritable()) {
            throw notWritable();
        }
        Set<Detail> lost = new TreeSet<>(List.of(Detail.values()));
        lost.removeIf(detail -> hasFieldFor(detail, file) || isImplied(detail, file));
        return Collections.unmodifiableSet(lost);
    }

    private boolean hasFieldFor(Detail detail, PatternFile file) {
        boolean isText = detail == Detail.NAME || detail == Detail.AUTHOR || detail == Detail.COMMENTS;
        return switch (this) {
            case RLE, MACROCELL -> true;
            case LIFE_105 -> detail != Detail.GENERATION && detail != Detail.STATES;
            case PLAINTEXT -> isText || detail == Detail.RULE || detail == Detail.TOPOLOGY;
            case LIFE_106, OFFSET_HEADER -> detail == Detail.POSITION;
            case GRID, CSV, JSON, PBM, CELL_LIST ->
                switch (detail) {
                    case NAME, AUTHOR, COMMENTS -> file.origin().hasHeadingFor(this);
                    case RULE -> file.origin().hasCommentsFor(this);
                    // A "Rule:" comment can name a board, but has no way to say "the infinite plane".
                    case TOPOLOGY ->
                        file.origin().hasCommentsFor(this) && !file.topology().isPlane();
                    case STATES -> file.origin().layoutFor(this).holdsStates();
                    case POSITION, GENERATION -> false;
                };
            case MAP, APGCODE, MCELL, PICTURE -> false;
        };
    }

    /** Whether {@code file} has states above 1 that this format cannot hold. */
    boolean flattens(PatternFile file) {
        return !isImplied(Detail.STATES, file) && !hasFieldFor(Detail.STATES, file);
    }

    /** Whether a reader would assume the right value for this detail, even though the format has no field for it. */
    private boolean isImplied(Detail detail, PatternFile file) {
        return switch (detail) {
            case RULE -> file.rule().equals(LifeRule.CONWAY);
            case TOPOLOGY -> keepsTopology(file);
            case POSITION -> keepsPosition(file);
            case GENERATION -> file.exactGeneration().signum() == 0;
            case NAME -> file.name().isEmpty();
            case AUTHOR -> file.author().isEmpty();
            case COMMENTS -> file.comments().isEmpty();
            case STATES -> !Internals.layersOf(file.pattern()).hasStates();
        };
    }

    private boolean keepsTopology(PatternFile file) {
        boolean isBoard = switch (this) {
            case GRID, CSV, JSON, PBM -> file.origin().layoutFor(this).isBoard();
            default -> this == MAP;
        };
        return isBoard ? file.content().hasDeadEdges() : file.topology().isPlane();
    }

    private boolean keepsPosition(PatternFile file) {
        return switch (this) {
            case GRID, CSV, JSON, PBM, CELL_LIST ->
                file.origin().layoutFor(this).keepsPosition(file.content());
            default -> (this == MAP && file.topology().isFinite()) || FixedGrids.isNearOrigin(file.pattern());
        };
    }

    static PatternFormat of(FormatId id) {
        return Arrays.stream(values())
                .filter(format -> format.id == id)
                .findFirst()
                .orElseThrow();
    }

    /** Returns the constant that stands for this format in the internal readers and writers. */
    FormatId id() {
        return id;
    }

    IllegalArgumentException notWritable() {
        return new IllegalArgumentException("The format " + this + " can be read but not written");
    }
}
