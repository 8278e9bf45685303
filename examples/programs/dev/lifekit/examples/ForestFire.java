package dev.lifekit.examples;

import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Topology;
import dev.lifekit.Universe;
import dev.lifekit.Viewport;
import dev.lifekit.io.Picture;
import java.io.IOException;
import java.nio.file.Path;

/** Runs a forest in which trees grow and lightning strikes at random, and saves it as a GIF. The argument is the file. */
public final class ForestFire {
    private static final int BARE = 0;
    private static final int TREE = 1;
    private static final int FIRE = 2;

    private ForestFire() {}

    public static void main(String[] args) throws IOException {
        // The chances come from the block and not from Random, so the same seed always gives the same run.
        LifeRule rule = LifeRule.of(3, block -> switch (block.state(0, 0)) {
                    case BARE -> block.chance(0.01) ? TREE : BARE;
                    case TREE -> block.count(FIRE) > 0 || block.chance(0.000005) ? FIRE : TREE;
                    default -> BARE;
                })
                .withSeed(7);
        Topology land = Topology.torus(200, 150);
        Universe forest = Universe.builder()
                .rule(rule)
                .topology(land)
                .pattern(Pattern.random(land.width(), land.height(), 0.4, 1))
                .build();
        forest.step(200);

        Picture.of(Viewport.fitting(land.bounds(), 800, 600))
                .withPalette(new int[] {0xFF2B1D12, 0xFF2E8B3D, 0xFFFFA020})
                .writeGif(forest, 100, 1, Path.of(args.length > 0 ? args[0] : "fire.gif"));
        System.out.println("Generation " + forest.generation() + " has " + forest.populationOf(TREE) + " trees and "
                + forest.populationOf(FIRE) + " fires");
    }
}
