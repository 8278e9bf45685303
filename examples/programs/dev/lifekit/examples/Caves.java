package dev.lifekit.examples;

import dev.lifekit.Bounds;
import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Topology;
import dev.lifekit.Universe;
import dev.lifekit.Viewport;
import dev.lifekit.io.Picture;
import java.io.IOException;
import java.nio.file.Path;

/** Grows a cave level from noise, and saves a picture of it. The arguments are a seed and the picture's file. */
public final class Caves {
    private static final Topology LEVEL = Topology.walled(120, 64);
    private static final Bounds HALL = Bounds.of(54, 28, 12, 8);

    /** Live cells are rock. This is B678/S345678: rock fills gaps that it nearly encloses, and thin rock crumbles. */
    private static final LifeRule SMOOTHING = LifeRule.of((rock, around) -> around >= (rock ? 3 : 6));

    private Caves() {}

    public static void main(String[] args) throws IOException {
        long seed = args.length > 0 ? Long.parseLong(args[0]) : 1;
        Path file = Path.of(args.length > 1 ? args[1] : "caves.png");

        // The live walls count as rock, so rock gathers along the edge of the level.
        Universe level = Universe.builder()
                .rule(SMOOTHING)
                .topology(LEVEL)
                .pattern(Pattern.random(LEVEL.width(), LEVEL.height(), 0.47, seed))
                .build();
        level.clear(HALL); // somewhere for the player to start
        level.step(12);

        boolean[][] rock = level.snapshot().toBooleanArray(LEVEL.bounds()); // what a game would keep, as rock[y][x]
        Picture.of(Viewport.fitting(LEVEL.bounds(), 960, 512))
                .withColours(0xFF3B3530, 0xFFE8DCC0)
                .writePng(level.snapshot(), file);
        System.out.println(SMOOTHING + " left " + level.population() + " cells of rock, and the middle is "
                + (rock[32][60] ? "blocked" : "open"));
    }
}
