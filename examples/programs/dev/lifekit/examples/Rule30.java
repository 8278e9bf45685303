package dev.lifekit.examples;

import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Universe;
import dev.lifekit.Viewport;
import dev.lifekit.analysis.Analysis;
import dev.lifekit.io.Picture;
import java.io.IOException;
import java.nio.file.Path;

/** Draws the triangle that Rule 30 grows from one cell, with time running downwards. The argument is the picture's file. */
public final class Rule30 {
    private Rule30() {}

    public static void main(String[] args) throws IOException {
        Universe line = Universe.builder()
                .rule(LifeRule.elementary(30))
                .pattern(Pattern.parse("O"))
                .build();
        Pattern triangle = Analysis.spaceTime(line, 149); // row t is the line at generation t

        Picture.of(Viewport.fitting(triangle.bounds(), 900, 450))
                .writePng(triangle, Path.of(args.length > 0 ? args[0] : "rule30.png"));

        // The middle column looks random, although nothing here is left to chance.
        StringBuilder middle = new StringBuilder();
        for (int t = 0; t < 16; t++) {
            middle.append(triangle.state(0, t));
        }
        System.out.println("The middle column starts " + middle);
    }
}
