package dev.lifekit.internal.engine.hashlife;

/**
 * The lanes on which some ships travel, as a set of lane numbers that is never empty. A <em>lane</em> is a line of
 * cells parallel to the ships' direction (see {@link Axis#lane}). The set is stored in three longs, so it is
 * approximate: it may include more lanes than were put in, but never fewer.
 *
 * <p>The range from the least lane to the greatest is cut into at most 64 <em>bands</em>. Their width is a power of
 * two, and each starts at a multiple of it. So a narrow stream of ships is described exactly, and two streams that are
 * far apart still leave a gap in which a third can pass.
 *
 * @param bands a bit for each band that has a lane of the set. Bit 0 is for the band of the least lane.
 */
record Lanes(long least, long greatest, long bands) {
    /** Returns the set of the numbers {@code first + i}, for each set bit i of {@code mask}, which must not be 0. */
    static Lanes of(long first, long mask) {
        int skipped = Long.numberOfTrailingZeros(mask);
        return new Lanes(first + skipped, first + Long.SIZE - 1 - Long.numberOfLeadingZeros(mask), mask >>> skipped);
    }

    /**
     * Returns this set with {@code offset} added to every number. Each bit of {@link #bands} stands for 2^k consecutive
     * numbers, and the offset must be a multiple of that 2^k.
     */
    Lanes plus(long offset) {
        return new Lanes(least + offset, greatest + offset, bands);
    }

    Lanes union(Lanes other) {
        long from = Math.min(least, other.least);
        long to = Math.max(greatest, other.greatest);
        int scale = scale(from, to);
        return new Lanes(from, to, bandsFrom(from, scale) | other.bandsFrom(from, scale));
    }

    /**
     * Whether every lane (a numbered line along which ships travel) in this set is more than {@code reach} lanes away
     * from every lane in {@code other}.
     */
    boolean isApartFrom(Lanes other, int reach) {
        int scale = scale(least, greatest);
        for (long left = bands; left != 0; left &= left - 1) {
            long band = (least >> scale) + Long.numberOfTrailingZeros(left);
            long from = Math.max(least, band << scale);
            long to = Math.min(greatest, ((band + 1) << scale) - 1);
            if (other.hasAny(from - reach, to + reach)) {
                return false;
            }
        }
        return true;
    }

    private boolean hasAny(long from, long to) {
        if (to < least || from > greatest) {
            return false;
        }
        int scale = scale(least, greatest);
        long first = (Math.max(from, least) >> scale) - (least >> scale);
        long last = (Math.min(to, greatest) >> scale) - (least >> scale);
        return (bands & (-1L << first) & (-1L >>> (Long.SIZE - 1 - last))) != 0;
    }

    /**
     * Returns this set of numbers as a mask in which each bit stands for 2^wider consecutive numbers. Bit 0 is for the
     * group that includes {@code from}.
     */
    private long bandsFrom(long from, int wider) {
        int scale = scale(least, greatest);
        if (scale == wider) {
            return bands << ((least >> scale) - (from >> scale));
        }
        long mask = 0;
        for (long left = bands; left != 0; left &= left - 1) {
            long band = (least >> scale) + Long.numberOfTrailingZeros(left);
            mask |= 1L << ((band >> (wider - scale)) - (from >> wider));
        }
        return mask;
    }

    /**
     * Returns the least s such that the range {@code from} to {@code to} touches at most 64 blocks, where a block is
     * 2^s consecutive numbers that start at a multiple of 2^s.
     */
    private static int scale(long from, long to) {
        int scale = Long.SIZE - Long.numberOfLeadingZeros((to - from) / Long.SIZE);
        return (to >> scale) - (from >> scale) < Long.SIZE ? scale : scale + 1;
    }
}
