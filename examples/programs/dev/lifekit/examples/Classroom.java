package dev.lifekit.examples;

import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Topology;
import java.util.Arrays;
import java.util.function.UnaryOperator;

/**
 * Marks the exercise "given a board as an {@code int[][]} with dead edges, return its next generation". A wrong answer is
 * shown the smallest board on which it was seen to fail.
 */
public final class Classroom {
    private static final int LONGEST_SIDE = 10;
    private static final int BOARDS_OF_EACH_SIZE = 20;

    private Classroom() {}

    public static void main(String[] args) {
        mark("With a second board", board -> advance(board, new int[board.length][board[0].length]));
        // The classic slip: later cells count neighbours that have already changed.
        mark("In place", board -> advance(board, board));
    }

    private static void mark(String title, UnaryOperator<int[][]> answer) {
        int boards = 0;
        for (int side = 1; side <= LONGEST_SIDE; side++) {
            for (int i = 0; i < BOARDS_OF_EACH_SIZE; i++, boards++) {
                // One column more than there are rows catches a swap of x and y.
                Pattern cells = Pattern.random(side + 1, side, 0.5, boards);
                int[][] board = cells.toIntArray(Topology.bounded(side + 1, side).bounds());
                String given = Arrays.deepToString(board);
                int[][] expected = LifeRule.CONWAY.next(board);
                int[][] actual = answer.apply(board);
                if (!Arrays.deepEquals(actual, expected)) {
                    System.out.println(title + ": wrong");
                    System.out.println("  given    " + given);
                    System.out.println("  expected " + Arrays.deepToString(expected));
                    System.out.println("  returned " + Arrays.deepToString(actual));
                    return;
                }
            }
        }
        System.out.println(title + ": right on all " + boards + " boards");
    }

    /** A student's answer, which uses no library. */
    private static int[][] advance(int[][] board, int[][] result) {
        for (int y = 0; y < board.length; y++) {
            for (int x = 0; x < board[y].length; x++) {
                int neighbours = -board[y][x];
                for (int row = Math.max(y - 1, 0); row <= Math.min(y + 1, board.length - 1); row++) {
                    for (int column = Math.max(x - 1, 0); column <= Math.min(x + 1, board[y].length - 1); column++) {
                        neighbours += board[row][column];
                    }
                }
                result[y][x] = neighbours == 3 || (neighbours == 2 && board[y][x] == 1) ? 1 : 0;
            }
        }
        return result;
    }
}
