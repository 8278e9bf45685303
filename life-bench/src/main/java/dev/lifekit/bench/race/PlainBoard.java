package dev.lifekit.bench.race;

import dev.lifekit.CellVisitor;
import java.util.Arrays;
import java.util.Random;

/** Life on an {@code int[][]} with dead edges, as a beginner would write it. It is the rival in {@link CallsRace}. */
final class PlainBoard {
    private PlainBoard() {}

    static int[][] next(int[][] cells) {
        int height = cells.length;
        int width = cells[0].length;
        int[][] next = new int[height][width];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int around = -cells[y][x];
                for (int row = y - 1; row <= y + 1; row++) {
                    for (int column = x - 1; column <= x + 1; column++) {
                        if (row >= 0 && row < height && column >= 0 && column < width) {
                            around += cells[row][column];
                        }
                    }
                }
                next[y][x] = around == 3 || (around == 2 && cells[y][x] == 1) ? 1 : 0;
            }
        }
        return next;
    }

    static int[][] random(int width, int height, double density) {
        Random random = new Random(1);
        int[][] cells = new int[height][width];
        for (int[] row : cells) {
            Arrays.setAll(row, x -> random.nextDouble() < density ? 1 : 0);
        }
        return cells;
    }

    static int[][] copy(int[][] cells) {
        return Arrays.stream(cells).map(int[]::clone).toArray(int[][]::new);
    }

    static int[][] turn(int[][] cells) {
        int[][] turned = new int[cells[0].length][cells.length];
        for (int y = 0; y < cells.length; y++) {
            for (int x = 0; x < cells[y].length; x++) {
                turned[x][cells.length - 1 - y] = cells[y][x];
            }
        }
        return turned;
    }

    static int[][] union(int[][] first, int[][] second) {
        int[][] both = copy(first);
        for (int y = 0; y < both.length; y++) {
            for (int x = 0; x < both[y].length; x++) {
                both[y][x] |= second[y][x];
            }
        }
        return both;
    }

    static void forEachCell(int[][] cells, CellVisitor visitor) {
        for (int y = 0; y < cells.length; y++) {
            for (int x = 0; x < cells[y].length; x++) {
                if (cells[y][x] != 0) {
                    visitor.visit(x, y);
                }
            }
        }
    }

    static int[] render(int[][] cells, int[] pixels, int live, int dead) {
        int at = 0;
        for (int[] row : cells) {
            for (int cell : row) {
                pixels[at++] = cell == 0 ? dead : live;
            }
        }
        return pixels;
    }

    static String toText(int[][] cells) {
        StringBuilder text = new StringBuilder();
        for (int[] row : cells) {
            for (int cell : row) {
                text.append(cell == 0 ? '.' : 'O');
            }
            text.append('\n');
        }
        return text.toString();
    }

    static int[][] parse(String text) {
        String[] lines = text.split("\n", 0);
        int[][] cells = new int[lines.length][lines[0].length()];
        for (int y = 0; y < lines.length; y++) {
            for (int x = 0; x < cells[y].length; x++) {
                cells[y][x] = lines[y].charAt(x) == 'O' ? 1 : 0;
            }
        }
        return cells;
    }
}
