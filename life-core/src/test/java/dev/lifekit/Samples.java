package dev.lifekit;

import java.util.Base64;
import java.util.List;
import java.util.Random;

/** Random rules, boards and cells, aimed at the borders of words, tiles, blocks and boards. */
final class Samples {
    private static final int[] SIDES = {1, 2, 3, 4, 5, 8, 16, 17, 55, 56, 57, 62, 63, 64, 65, 112, 113, 130};
    private static final long[] BORDERS = {0, 0, 16, 56, 62, 64, -56, -62, -64, 112, 128, 1_000_000_007, -(1L << 60)};
    private static final List<String> FAVOURITES = List.of(
            "B3/S23",
            "B3/S23",
            "B36/S23",
            "B2-a/S12",
            "B3/S23-a4ei6",
            "B2/S34H",
            "B13/S012V",
            "B03/S23",
            "B0123478/S01234678");

    private Samples() {}

    static LifeRule rule(Random random) {
        return switch (random.nextInt(12)) {
            case 0 -> LifeRule.parse("B" + counts(random, 6) + "/S" + counts(random, 6) + "H");
            case 1 -> LifeRule.parse("B" + counts(random, 4) + "/S" + counts(random, 4) + "V");
            case 2 -> mapRule(random);
            case 3 -> LifeRule.parse("B3(0.9)6(0.3)/S234(0.2)5(0.2)~" + random.nextLong());
            case 4 ->
                LifeRule.parse(pick(random, List.of("B0(0.1)3/S23~", "B01(0.5)3/S2(0.5)3~", "B02(0.3)/S4(0.6)8~")) + 7);
            case 5, 6 -> countingRule(random);
            default -> LifeRule.parse(pick(random, FAVOURITES));
        };
    }

    static LifeRule countingRule(Random random) {
        return LifeRule.parse("B" + counts(random, 8) + "/S" + counts(random, 8));
    }

    static LifeRule mapRule(Random random) {
        byte[] table = new byte[64];
        random.nextBytes(table);
        return LifeRule.parse("MAP" + Base64.getEncoder().encodeToString(table));
    }

    private static String counts(Random random, int most) {
        StringBuilder counts = new StringBuilder();
        for (int count = 0; count <= most; count++) {
            counts.append(random.nextInt(count < 2 ? 5 : 2) == 0 ? String.valueOf(count) : "");
        }
        return counts.toString();
    }

    /** Any topology on which {@code rule} has a meaning and the reference can run it quickly. */
    static Topology topology(Random random, LifeRule rule) {
        boolean fills = rule.chanceOfLife(0) > 0;
        while (true) {
            int width = side(random, fills);
            int height = side(random, fills);
            int shift = random.nextInt(200);
            Topology topology = Topology.parse(pick(
                            random,
                            List.of(
                                    "plane", "plane", "plane", "Pw,h", "Pw,h", "Tw,h", "Tw,h", "Tw,h", "P0,h", "Pw,0",
                                    "T0,h", "Tw,0", "Tw+s,h", "Tw,h-s", "Kw*,h", "Kw,h*", "Kw*+1,h", "Kw,h*+1", "Cw,h",
                                    "Sw"))
                    .replace("w", "" + width)
                    .replace("h", "" + height)
                    .replace("s", "" + shift));
            boolean leavesSpaceToChance = fills && rule.chanceOfLife(0) < 1;
            boolean quick = !fills || (long) topology.width() * topology.height() < 2500;
            if (quick && (topology.isFinite() || !leavesSpaceToChance)) {
                return topology;
            }
        }
    }

    private static int side(Random random, boolean small) {
        return switch (small ? 9 : random.nextInt(10)) {
            case 0 -> 767 + random.nextInt(4); // one block high, or two
            case 1 -> random.nextBoolean() ? 2_000_000_000 : 1_000_000; // too large for an array
            default -> SIDES[random.nextInt(SIDES.length)];
        };
    }

    /** A coordinate near a border of some kind. In an infinite dimension it is also near {@code home}. */
    static long coordinate(Random random, int length, long home) {
        long nearby = random.nextInt(13) - 6L;
        if (length == 0) {
            return home + nearby + (random.nextInt(4) == 0 ? 56 : 0);
        }
        return Math.floorMod(nearby + pick(random, List.of(0, 0, length / 2, 56)), length);
    }

    static long home(Random random) {
        return BORDERS[random.nextInt(BORDERS.length)];
    }

    /** A small soup, or something that soon falls asleep or flies off, with its corner at (x, y). */
    static Pattern blob(Random random, long x, long y) {
        Pattern blob = random.nextBoolean()
                ? Pattern.random(1 + random.nextInt(10), 1 + random.nextInt(10), 0.45, random.nextLong())
                : pick(
                        random,
                        List.of(Patterns.BLOCK, Patterns.BLINKER, Patterns.GLIDER, Patterns.LWSS, Patterns.BEACON));
        return blob.transform(pick(random, List.of(Symmetry.values()))).moveTo(x, y);
    }

    static <T> T pick(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
