package dev.lifekit.analysis;

import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Topology;
import dev.lifekit.Universe;

/** Patterns and shorthands that the analysis tests share. */
final class Samples {
    static final SearchLimit SHORT = SearchLimit.DEFAULT.withGenerations(500);

    static final Pattern RABBITS = Pattern.parse("""
            O...OOO
            OOO..O.
            .O.....
            """);

    static final Pattern LOAFER = Pattern.parse("""
            .OO..O.OO
            O..O..OO.
            .O.O.....
            ..O......
            ........O
            ......OOO
            .....O...
            ......O..
            .......OO
            """);

    static final Pattern QUEEN_BEE_SHUTTLE = Pattern.parse("""
            .........O............
            .......O.O............
            ......O.O...........OO
            OO...O..O...........OO
            OO....O.O.............
            .......O.O............
            .........O............
            """);

    private Samples() {}

    static Universe universe(Pattern pattern, String rule, String topology) {
        return Universe.builder()
                .rule(LifeRule.parse(rule))
                .topology(Topology.parse(topology))
                .pattern(pattern)
                .build();
    }

    static Cycle identify(Universe universe) {
        return Analysis.identify(universe, SearchLimit.DEFAULT).orElseThrow();
    }

    static Ash settle(Universe universe) {
        return Analysis.settle(universe, SearchLimit.DEFAULT).orElseThrow();
    }

    static Ash settle(Pattern pattern) {
        return settle(Universe.of(pattern));
    }

    static Findings examine(Pattern pattern) {
        return Analysis.examine(Universe.of(pattern), SearchLimit.DEFAULT);
    }

    /** The cells that an apgcode spells out. */
    static Pattern decode(String apgcode) {
        Pattern.Builder cells = Pattern.builder();
        int x = 0;
        int top = 0;
        for (int i = apgcode.indexOf('_') + 1; i < apgcode.length(); i++) {
            int digit = Character.digit(apgcode.charAt(i), 36);
            for (int bit = 0; bit < 5 && digit < 32; bit++) {
                cells.setState(x, top + bit, digit >> bit & 1);
            }
            switch (apgcode.charAt(i)) {
                case 'w' -> x += 2;
                case 'x' -> x += 3;
                case 'y' -> x += 4 + Character.digit(apgcode.charAt(++i), 36);
                case 'z' -> {
                    x = 0;
                    top += 5;
                }
                default -> x++;
            }
        }
        return cells.build();
    }

    /** Moves a pattern on a square torus. */
    static Pattern wrapped(Pattern pattern, int dx, int dy, int side) {
        Pattern.Builder moved = Pattern.builder();
        pattern.forEachCell((x, y) -> moved.add(Math.floorMod(x + dx, side), Math.floorMod(y + dy, side)));
        return moved.build();
    }
}
