package dev.lifekit.analysis;

import static dev.lifekit.internal.support.Hashing.fold;

import dev.lifekit.Pattern;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.soup.CatagolueSoups;
import java.util.Objects;
import java.util.function.LongFunction;

/** Where a search gets its soups. Equal sources give the same soups. */
interface SoupSource {
    Pattern soup(long index);

    record Seeded(long seed, int width, int height, double density) implements SoupSource {
        static final Seeded DEFAULT = new Seeded(0, 16, 16, 0.5);

        @Override
        public Pattern soup(long index) {
            return Pattern.random(width, height, density, fold(fold(0, seed), index));
        }

        @Override
        public String toString() {
            return width + "x" + height + " soups of density " + density + " from seed " + seed;
        }
    }

    record Rooted(CatagolueSoups soups) implements SoupSource {
        @Override
        public Pattern soup(long index) {
            return Internals.patternOf(soups.soup(index));
        }

        @Override
        public String toString() {
            return soups.toString();
        }
    }

    record Supplied(LongFunction<Pattern> soups) implements SoupSource {
        @Override
        public Pattern soup(long index) {
            Pattern soup = Objects.requireNonNull(soups.apply(index), () -> "Soup " + index + " is null");
            int state = Internals.layersOf(soup).highestState();
            if (state > 1) {
                throw new IllegalArgumentException(
                        "Soup " + index + " has a cell in state " + state + ", but the rule has only states 0 and 1");
            }
            return soup;
        }

        @Override
        public String toString() {
            return "soups from " + soups;
        }
    }
}
