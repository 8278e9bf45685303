package dev.lifekit.analysis;

import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.internal.analysis.soup.Soups;

/** Where a search gets its soups. Equal sources give the same soups. */
interface SoupSource extends Soups {
    Pattern soup(long index);

    /** Returns the soups that this source gives a search under {@code rule}. */
    default SoupSource under(LifeRule rule) {
        return this;
    }
}
