package dev.lifekit.internal.rule.file;

import dev.lifekit.internal.support.Quoting;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The neighbours that a line of a rule file's table lists, in clockwise order (the <em>ring</em>), and the symmetries
 * that the ring has.
 */
enum TableNeighbourhood {
    VON_NEUMANN("vonNeumann", "1573", "rotate4 rotate4reflect reflect_horizontal"),
    MOORE("Moore", "12587630", "rotate4 rotate8 rotate4reflect rotate8reflect reflect_horizontal"),
    HEXAGONAL("hexagonal", "158730", "rotate2 rotate3 rotate6 rotate6reflect"),
    ONE_DIMENSIONAL("oneDimensional", "35", "reflect");

    static final String PERMUTE = "permute";

    private final String word;
    private final String ring; // the neighbours, each as its index in the 3x3 block, counted row by row
    private final String symmetries;

    TableNeighbourhood(String word, String ring, String symmetries) {
        this.word = word;
        this.ring = ring;
        this.symmetries = "none " + symmetries + " " + PERMUTE;
    }

    static TableNeighbourhood named(String word) {
        for (TableNeighbourhood neighbourhood : values()) {
            if (neighbourhood.word.equalsIgnoreCase(word)) {
                return neighbourhood;
            }
        }
        throw new IllegalArgumentException("the neighborhood is vonNeumann, Moore, hexagonal or oneDimensional; "
                + Quoting.quote(word) + " is not supported");
    }

    int size() {
        return ring.length();
    }

    /**
     * Returns the index of a cell of the 3x3 block in the clockwise list of neighbours, or -1 if that cell is not a
     * neighbour.
     */
    int indexOf(int cell) {
        return ring.indexOf('0' + cell);
    }

    /**
     * Returns the ways to reorder the neighbours under a rule table's symmetry, such as {@code rotate4}. In each array,
     * element i is the index of the neighbour that moves to index i. The caller must handle the symmetry
     * {@code permute}, which allows every order.
     */
    List<int[]> images(String symmetry) {
        if (!List.of(symmetries.split(" ", -1)).contains(symmetry)) {
            throw new IllegalArgumentException("the symmetries of " + word + " are " + symmetries.replace(" ", ", ")
                    + ", not " + Quoting.quote(symmetry));
        }
        // With only two neighbours, the symmetry "reflect" swaps them, which is the same as a half turn.
        int turns = symmetry.startsWith("rotate") ? symmetry.charAt(6) - '0' : symmetry.equals("reflect") ? 2 : 1;
        List<int[]> images = new ArrayList<>();
        for (int direction : symmetry.contains("reflect") ? new int[] {1, -1} : new int[] {1}) {
            for (int turn = 0; turn < turns; turn++) {
                int shift = turn * size() / turns;
                int[] image = new int[size()];
                Arrays.setAll(image, i -> Math.floorMod(direction * i + shift, size()));
                images.add(image);
            }
        }
        return images;
    }
}
