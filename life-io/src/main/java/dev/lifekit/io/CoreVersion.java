package dev.lifekit.io;

import dev.lifekit.internal.support.Release;

/**
 * Checks that life-core has the same version as this module. This module uses life-core's internal classes, which
 * change in every release, so every public entry point calls this check first.
 */
final class CoreVersion {
    private CoreVersion() {}

    static void require() {
        String found;
        try {
            found = Release.running();
        } catch (NoClassDefFoundError older) {
            found = "0.2.0 or earlier";
        }
        if (!found.equals(Release.COMPILED)) {
            throw new LinkageError("life-io " + Release.COMPILED + " needs life-core " + Release.COMPILED
                    + ", but found " + found + "; give both the same version");
        }
    }
}
