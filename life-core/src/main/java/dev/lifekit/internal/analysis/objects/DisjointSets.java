package dev.lifekit.internal.analysis.objects;

import java.util.ArrayList;
import java.util.List;

/**
 * A union-find structure: the numbers from 0 up, in sets that can be joined. Each set is identified by its least
 * member.
 */
public final class DisjointSets {
    private final int[] parents;
    private int sets;

    public DisjointSets(int size) {
        parents = new int[size];
        for (int i = 0; i < size; i++) {
            parents[i] = i;
        }
        sets = size;
    }

    public DisjointSets(DisjointSets original) {
        parents = original.parents.clone();
        sets = original.sets;
    }

    public int sets() {
        return sets;
    }

    public int find(int member) {
        int root = member;
        while (parents[root] != root) {
            parents[root] = parents[parents[root]];
            root = parents[root];
        }
        return root;
    }

    public void join(int first, int second) {
        int one = find(first);
        int other = find(second);
        if (one != other) {
            parents[Math.max(one, other)] = Math.min(one, other);
            sets--;
        }
    }

    /**
     * Splits the values into one array for each set: {@code values[i]} goes to the array of the set that holds i. The
     * values keep their order. Numbers that are not an index of {@code values} are ignored.
     */
    public List<long[]> split(long[] values) {
        int[] sizes = new int[values.length];
        for (int i = 0; i < values.length; i++) {
            sizes[find(i)]++;
        }
        long[][] byRoot = new long[values.length][];
        List<long[]> result = new ArrayList<>();
        for (int i = 0; i < values.length; i++) {
            int root = find(i);
            if (root == i) {
                byRoot[root] = new long[sizes[root]];
                result.add(byRoot[root]);
            }
            byRoot[root][byRoot[root].length - sizes[root]--] = values[i];
        }
        return result;
    }
}
