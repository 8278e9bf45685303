package dev.lifekit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.IntBinaryOperator;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Random rule files and functions. A table is run as its definition says, by trying its lines one after another. */
final class TabulatedLaws {
    static final List<String> KINDS_OF_TABLE = List.of(
            "vonNeumann none",
            "vonNeumann rotate4",
            "vonNeumann rotate4reflect",
            "vonNeumann reflect_horizontal",
            "vonNeumann permute",
            "Moore none",
            "Moore rotate4",
            "Moore rotate8",
            "Moore rotate4reflect",
            "Moore rotate8reflect",
            "Moore reflect_horizontal",
            "Moore permute",
            "hexagonal none",
            "hexagonal rotate2",
            "hexagonal rotate3",
            "hexagonal rotate6",
            "hexagonal rotate6reflect",
            "hexagonal permute",
            "oneDimensional none",
            "oneDimensional reflect",
            "oneDimensional permute");

    private final Map<String, List<Integer>> variables = new TreeMap<>();
    private final List<List<String>> lines = new ArrayList<>();
    private final String symmetry;
    private final int[][] ring;

    private TabulatedLaws(String neighbourhood, String symmetry) {
        this.symmetry = symmetry;
        ring = switch (neighbourhood) {
            case "Moore" -> Law.MOORE;
            case "vonNeumann" -> Law.VON_NEUMANN;
            case "hexagonal" -> Law.HEXAGONAL;
            default -> new int[][] {{-1, 0}, {1, 0}};
        };
    }

    static Law table(Random random, String kind, int states) {
        String[] words = kind.split(" ", -1);
        TabulatedLaws table = new TabulatedLaws(words[0], words[1]);
        table.invent(random, states);
        StringBuilder text = new StringBuilder("@RULE Invented\n@TABLE\nn_states:" + states + "\nneighborhood:"
                + words[0] + "\nsymmetries:" + words[1] + "\n");
        table.variables.forEach((name, values) -> text.append("var " + name + "={" + joined(values, ",") + "}\n"));
        table.lines.forEach(line -> text.append(joined(line, ",") + "\n"));
        Map<List<Integer>, Integer> known = new HashMap<>();
        return new Law(LifeRule.parse(text.toString()), states, 1, at -> {
            List<Integer> inputs = new ArrayList<>(List.of(at.applyAsInt(0, 0)));
            Arrays.stream(table.ring).forEach(offset -> inputs.add(at.applyAsInt(offset[0], offset[1])));
            return known.computeIfAbsent(inputs, table::firstMatch);
        });
    }

    private static String joined(List<?> items, String separator) {
        return items.stream().map(String::valueOf).collect(Collectors.joining(separator));
    }

    /** Variables p and q may be repeated, and are listed out of order so that the order of trying their values shows. */
    private void invent(Random random, int states) {
        for (int i = 0; i <= ring.length; i++) {
            variables.put("any" + i, IntStream.range(0, states).boxed().toList());
        }
        variables.put("p", List.of(2, 1));
        variables.put("q", List.of(states - 1, 0, 1));
        for (int count = 0; count < 14; count++) {
            List<String> line = new ArrayList<>();
            for (int i = 0; i <= ring.length; i++) {
                boolean free = i > 0 && random.nextInt(ring.length + 1) > 2;
                line.add(
                        free
                                ? "any" + i
                                : Samples.pick(random, List.of("0", "0", "1", "2", "p", "q", "" + (states - 1))));
            }
            if (count > 0 && !line.contains("1") && !line.contains("p")) {
                line.set(1, "p"); // so that only the first line can fill empty space
            }
            String output = Samples.pick(random, line);
            line.add(output.equals("p") || output.equals("q") ? output : "" + random.nextInt(3));
            lines.add(line);
        }
    }

    private int firstMatch(List<Integer> inputs) {
        for (List<String> line : lines) {
            for (int q : valuesToTry("q", line)) {
                for (int p : valuesToTry("p", line)) {
                    List<List<Integer>> allowed = line.stream()
                            .map(entry -> entry.equals("p") && p >= 0
                                    ? List.of(p)
                                    : entry.equals("q") && q >= 0
                                            ? List.of(q)
                                            : variables.containsKey(entry)
                                                    ? variables.get(entry)
                                                    : List.of(Integer.parseInt(entry)))
                            .toList();
                    if (allowed.get(0).contains(inputs.get(0))
                            && matches(allowed.subList(1, inputs.size()), inputs.subList(1, inputs.size()))) {
                        return allowed.get(inputs.size()).get(0);
                    }
                }
            }
        }
        return inputs.get(0);
    }

    private List<Integer> valuesToTry(String name, List<String> line) {
        return Collections.frequency(line, name) > 1 ? variables.get(name) : List.of(-1);
    }

    private boolean matches(List<List<Integer>> allowed, List<Integer> neighbours) {
        if (symmetry.equals("permute")) {
            return matchesInSomeOrder(
                    allowed.stream().sorted(Comparator.comparingInt(List::size)).toList(), neighbours);
        }
        int turns = symmetry.startsWith("rotate") ? Integer.parseInt(symmetry.substring(6, 7)) : 1;
        List<Integer> mirrored = new ArrayList<>(neighbours);
        Collections.reverse(ring.length == 2 ? mirrored : mirrored.subList(1, ring.length));
        for (List<Integer> side : symmetry.contains("reflect") ? List.of(neighbours, mirrored) : List.of(neighbours)) {
            List<Integer> turned = new ArrayList<>(side);
            for (int turn = 0; turn < turns; turn++) {
                if (IntStream.range(0, ring.length).allMatch(i -> allowed.get(i).contains(turned.get(i)))) {
                    return true;
                }
                Collections.rotate(turned, ring.length / turns);
            }
        }
        return false;
    }

    private static boolean matchesInSomeOrder(List<List<Integer>> allowed, List<Integer> neighbours) {
        return allowed.isEmpty()
                || allowed.get(0).stream().anyMatch(state -> {
                    List<Integer> rest = new ArrayList<>(neighbours);
                    return rest.remove(state) && matchesInSomeOrder(allowed.subList(1, allowed.size()), rest);
                });
    }

    /** Three nodes on each level. The first of each leads empty space to state 0. */
    static Law tree(Random random) {
        int states = Samples.pick(random, List.of(2, 3, 5, 20));
        int[][] all = {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}, {0, -1}, {-1, 0}, {1, 0}, {0, 1}, {0, 0}};
        int[][] order = Arrays.copyOfRange(all, random.nextBoolean() ? 0 : 4, all.length);
        List<List<Integer>> nodes = new ArrayList<>();
        StringBuilder text = new StringBuilder();
        for (int level = 1; level <= order.length; level++) {
            for (int i = 0; i < (level == order.length ? 1 : 3); i++) {
                List<Integer> node = new ArrayList<>();
                for (int state = 0; state < states; state++) {
                    int choice = state == 0 && i == 0 ? 0 : random.nextInt(level == 1 ? states : 3);
                    node.add(level == 1 ? choice : 3 * (level - 2) + choice);
                }
                nodes.add(node);
                text.append(level + " " + joined(node, " ") + "\n");
            }
        }
        LifeRule rule = LifeRule.parse("@RULE Invented\n@TREE\nnum_states=" + states + "\nnum_neighbors="
                + (order.length - 1) + "\nnum_nodes=" + nodes.size() + "\n" + text);
        return new Law(rule, states, 1, at -> {
            int entry = nodes.size() - 1;
            for (int[] offset : order) {
                entry = nodes.get(entry).get(at.applyAsInt(offset[0], offset[1]));
            }
            return entry;
        });
    }

    /** A function that counts one state, and reads a neighbour only for some counts. */
    static Law function(Random random) {
        int states = Samples.pick(random, List.of(3, 4, 12, 40));
        int[] offset = Law.MOORE[random.nextInt(8)];
        int threshold = 1 + random.nextInt(3);
        ToIntFunction<LifeRule.Block> function = block -> {
            int following = (block.state(0, 0) + 1) % states;
            int count = block.count(following);
            return count < threshold ? block.state(0, 0) : count == 3 ? block.state(offset[0], offset[1]) : following;
        };
        return new Law(LifeRule.of(states, function), states, 1, at -> function.applyAsInt(blockOf(at)));
    }

    private static LifeRule.Block blockOf(IntBinaryOperator at) {
        return new LifeRule.Block() {
            @Override
            public int state(int dx, int dy) {
                return at.applyAsInt(dx, dy);
            }

            @Override
            public int count(int state) {
                return (int) Arrays.stream(Law.MOORE)
                        .filter(offset -> state(offset[0], offset[1]) == state)
                        .count();
            }
        };
    }
}
