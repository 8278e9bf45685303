package dev.lifekit.bench;

import dev.lifekit.Pattern;
import dev.lifekit.Patterns;
import java.util.Random;

/** Gliders scattered over a square a trillion cells wide. They fly side by side and never meet. */
public final class FarGliders {
    private static final long SIDE = 1_000_000_000_000L;

    private FarGliders() {}

    /** Returns {@code count} gliders at random places. The seed is fixed, so the places are the same in every call. */
    public static Pattern of(int count) {
        Random random = new Random(1);
        Pattern.Builder all = Pattern.builder();
        for (int i = 0; i < count; i++) {
            all.add(Patterns.GLIDER.translate(random.nextLong(SIDE), random.nextLong(SIDE)));
        }
        return all.build();
    }
}
