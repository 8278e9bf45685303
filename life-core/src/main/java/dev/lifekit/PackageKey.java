package dev.lifekit;

import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.rule.Dynamics;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.space.Surface;
import dev.lifekit.internal.support.Budget;

/** Gives the internal packages access, through {@link Internals}, to this package's package-private members. */
final class PackageKey implements Internals.Key {
    @Override
    public Layers layersOf(Pattern pattern) {
        return pattern.layers();
    }

    @Override
    public Pattern patternOf(Layers cells) {
        return new Pattern(cells);
    }

    @Override
    public Driver driverOf(Universe universe) {
        return universe.driver();
    }

    @Override
    public Surface surfaceOf(Topology topology) {
        return topology.surface();
    }

    @Override
    public LifeRule ofRuleFile(String text, Budget budget) {
        return LifeRule.ofRuleFile(text, budget);
    }

    @Override
    public Dynamics dynamicsOf(LifeRule rule, Topology topology) {
        return rule.dynamicsOn(topology);
    }
}
