package dev.lifekit;

import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.rule.Dynamics;
import dev.lifekit.internal.space.Surface;

/** Opens this package's private members to {@link Internals}. */
final class PackageKey implements Internals.Key {
    @Override
    public Quadtree treeOf(Pattern pattern) {
        return pattern.tree();
    }

    @Override
    public Pattern patternOf(Quadtree tree) {
        return new Pattern(tree);
    }

    @Override
    public Surface surfaceOf(Topology topology) {
        return topology.surface();
    }

    @Override
    public Dynamics dynamicsOf(LifeRule rule, Topology topology) {
        return rule.dynamicsOn(topology);
    }
}
