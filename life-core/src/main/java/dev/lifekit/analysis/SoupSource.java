package dev.lifekit.analysis;

import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.internal.analysis.soup.Soups;

/** Where a search gets its soups. Equal sources give the same soups. */
interface SoupSource extends Soups {
    Pattern soup(long index);

    /** Returns this source adapted to a rule. Only {@link RootedSoups} depend on the rule. */
    default SoupSource under(LifeRule rule) {
        return this;
    }
}
