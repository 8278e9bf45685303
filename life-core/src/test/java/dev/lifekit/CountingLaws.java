package dev.lifekit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntBinaryOperator;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;

/** Random rules of the families that count neighbours. */
final class CountingLaws {
    static final String SHAPES = "MNC2BD+X*#HA3G@W";

    private CountingLaws() {}

    /** Births and survivals on one of the three small neighbourhoods. */
    private record Small(List<int[]> ring, String suffix, Set<Integer> birth, Set<Integer> survival) {
        static Small random(Random random) {
            int kind = random.nextInt(4);
            int[][] ring = kind == 0 ? Law.VON_NEUMANN : kind == 1 ? Law.HEXAGONAL : Law.MOORE;
            Set<Integer> birth = new TreeSet<>(List.of(2 + random.nextInt(2), 1 + random.nextInt(ring.length)));
            Set<Integer> survival = new TreeSet<>();
            random.ints(3, 0, ring.length + 1).forEach(survival::add);
            return new Small(List.of(ring), kind == 0 ? "V" : kind == 1 ? "H" : "", birth, survival);
        }

        List<Integer> beside(IntBinaryOperator at) {
            List<Integer> states = new ArrayList<>();
            for (int[] offset : ring) {
                states.add(at.applyAsInt(offset[0], offset[1]));
            }
            return states;
        }

        boolean lives(IntBinaryOperator at, IntPredicate isAlive) {
            int count = (int) beside(at).stream().filter(isAlive::test).count();
            return (isAlive.test(at.applyAsInt(0, 0)) ? survival : birth).contains(count);
        }
    }

    private static String digits(Set<Integer> counts) {
        return counts.stream().map(String::valueOf).collect(Collectors.joining());
    }

    static Law generations(Random random) {
        Small small = Small.random(random);
        int states = Samples.pick(random, List.of(3, 3, 4, 5, 9, 16, 17, 129, 256));
        String text = digits(small.survival) + "/" + digits(small.birth) + "/" + states + small.suffix;
        return new Law(
                LifeRule.parse(text),
                states,
                1,
                at -> aged(at.applyAsInt(0, 0), small.lives(at, state -> state == 1), states));
    }

    private static int aged(int state, boolean lives, int stateCount) {
        if (state == 0) {
            return lives ? 1 : 0;
        }
        return state == 1 && lives ? 1 : (state + 1) % stateCount;
    }

    static Law marked(Random random, boolean history) {
        Small small = Small.random(random);
        String text = "B" + digits(small.birth) + "/S" + digits(small.survival) + small.suffix
                + (history ? "History" : "Super");
        return new Law(
                LifeRule.parse(text),
                history ? 7 : 26,
                1,
                at -> marked(
                        at.applyAsInt(0, 0),
                        small.lives(at, state -> state % 2 == 1),
                        new TreeSet<>(small.beside(at))));
    }

    private static int marked(int state, boolean lives, Set<Integer> beside) {
        boolean alive = state % 2 == 1;
        int died = state == 5 ? 4 : state <= 11 ? state + 1 : 0;
        List<Integer> odd = beside.stream().filter(other -> other % 2 == 1).toList();
        if (beside.contains(6) && (state == 7 || state == 8 || state >= 13)) {
            return 0;
        }
        if (alive) {
            return lives && !beside.contains(6) ? state : died;
        }
        if (lives) {
            return state == 6 ? 6 : state == 4 ? 3 : state == 8 ? 7 : born(odd);
        }
        return switch (state) {
            case 14 -> 0;
            case 16 -> !odd.isEmpty() || beside.contains(14) ? 14 : 16;
            case 24 -> !odd.isEmpty() || beside.contains(14) || beside.contains(18) ? 18 : 24;
            case 18 -> beside.contains(22) ? 22 : 18;
            case 20 -> beside.contains(18) ? 18 : 20;
            case 22 -> beside.contains(20) ? 20 : 22;
            default -> state;
        };
    }

    /** The odd states beside the cell are in ascending order. */
    private static int born(List<Integer> odd) {
        if (odd.size() == 1 && odd.get(0) >= 9) {
            return odd.get(0);
        }
        if ((odd.size() == 2 && odd.get(0) == 3 && odd.get(1) >= 13)
                || odd.equals(List.of(7, 9))
                || odd.equals(List.of(7, 11))) {
            return odd.get(1);
        }
        return !odd.isEmpty() && odd.stream().allMatch(state -> state == 7 || state >= 13) ? 13 : 1;
    }

    /** A rule whose counts lie where a patch of soup has them. Half have one interval each, as classic rules do. */
    static Law longRange(Random random, int range, char shape) {
        int[][] weights = new int[2 * range + 1][2 * range + 1];
        String neighbourhood = shape + fill(weights, shape, random);
        int most = Arrays.stream(weights)
                .flatMapToInt(Arrays::stream)
                .filter(weight -> weight > 0)
                .sum();
        boolean classic = random.nextBoolean();
        int[] birth = {1 + most / 5, Math.min(most, 1 + most / (2 + random.nextInt(3))), classic ? -1 : most};
        int[] survival = {most / (4 + random.nextInt(4)), most / (1 + random.nextInt(3)), classic ? -1 : 0};
        int states = Samples.pick(random, List.of(2, 2, 2, 3, 5, 256));
        String text = "R" + range + ",C" + states + ",S" + list(survival) + ",B" + list(birth) + ",N" + neighbourhood;
        return new Law(LifeRule.parse(text), states, range, at -> {
            int sum = 0;
            for (int j = -range; j <= range; j++) {
                for (int i = -range; i <= range; i++) {
                    int weight = weights[j + range][i + range];
                    sum += weight != 0 && at.applyAsInt(i, j) == 1 ? weight : 0;
                }
            }
            int[] counts = at.applyAsInt(0, 0) == 0 ? birth : survival;
            return aged(
                    at.applyAsInt(0, 0),
                    sum >= 0 && ((sum >= counts[0] && sum <= counts[1]) || sum == counts[2]),
                    states);
        });
    }

    private static String list(int[] counts) {
        return counts[0] + "-" + counts[1] + (counts[2] < 0 ? "" : "," + counts[2]);
    }

    /** Fills in the weights, and returns the digits that a mask or a list of weights needs. */
    private static String fill(int[][] weights, char shape, Random random) {
        int r = weights.length / 2;
        StringBuilder digits = new StringBuilder();
        for (int j = -r; j <= r; j++) {
            for (int i = -r; i <= r; i++) {
                boolean centre = i == 0 && j == 0;
                int weight = switch (shape) {
                    case 'G' -> (r + 1 - Math.abs(i)) * (r + 1 - Math.abs(j));
                    case 'W' -> random.nextInt(10) - 2;
                    case '@' -> centre ? 0 : random.nextInt(2);
                    default -> !centre && isNeighbour(shape, r, i, j) ? 1 : 0;
                };
                weights[j + r][i + r] = weight;
                if (shape == 'W' || (shape == '@' && !centre)) {
                    digits.append(Integer.toHexString(weight < 0 ? 8 - weight : weight));
                }
            }
        }
        StringBuilder mask = new StringBuilder();
        for (int bit = 0; shape == '@' && bit < digits.length(); bit += 4) {
            mask.append(Integer.toHexString(Integer.parseInt(digits.substring(bit, bit + 4), 2)));
        }
        return (shape == '@' ? mask : digits).toString();
    }

    private static boolean isNeighbour(char shape, int r, int i, int j) {
        return switch (shape) {
            case 'N' -> Math.abs(i) + Math.abs(j) <= r;
            case 'C' -> Math.hypot(i, j) < r + 0.5;
            case '2' -> i * i + j * j <= r * r;
            case 'B' -> ((i + j) & 1) == 1;
            case 'D' -> ((i + j) & 1) == 0;
            case '+' -> i * j == 0;
            case 'X' -> i * i == j * j;
            case '*' -> i * j == 0 || i * i == j * j;
            case '#' -> i * i == 1 || j * j == 1;
            case 'H' -> Math.abs(i - j) <= r;
            case 'A' -> i * j == 0 || i == j;
            case '3' -> (i * j == 0 && i + j < 0) || (i == j && i > 0);
            default -> true;
        };
    }
}
