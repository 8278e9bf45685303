package dev.lifekit.internal.support;

/** Compares names as people type them. */
public final class Names {
    /** Underscores, and the hyphens, dashes and apostrophes that keyboards and word processors produce. */
    private static final String PUNCTUATION = "_-\u2010\u2011\u2013\u2014\u2212'`\u00B4\u2018\u2019\u02BC";

    private Names() {}

    /**
     * Returns a name in lower case, without blanks, underscores, apostrophes or hyphens, and with "and" for an
     * ampersand. So "R-pentomino" and "R Pentomino" give the same key.
     */
    public static String key(String name) {
        StringBuilder key = new StringBuilder();
        for (int i = 0; i < name.length(); i++) {
            char next = name.charAt(i);
            if (next == '&') {
                key.append("and");
            } else if (!Character.isWhitespace(next) && !Character.isSpaceChar(next) && PUNCTUATION.indexOf(next) < 0) {
                key.append(Character.toLowerCase(next));
            }
        }
        return key.toString();
    }

    /**
     * Returns the fewest typing mistakes that turn one text into the other. A mistake adds, drops or changes one
     * character, or swaps two neighbours. This is known as the optimal string alignment distance.
     */
    static int mistakes(String a, String b) {
        // fewest[i][j] is the edit distance between the first i characters of a and the first j characters of b.
        int[][] fewest = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                int best = i + j;
                if (i > 0 && j > 0) {
                    int changed = fewest[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                    best = Math.min(changed, Math.min(fewest[i - 1][j], fewest[i][j - 1]) + 1);
                }
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    best = Math.min(best, fewest[i - 2][j - 2] + 1);
                }
                fewest[i][j] = best;
            }
        }
        return fewest[a.length()][b.length()];
    }
}
