// The toy program of templates.sh.
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

class IllegalMove extends Exception {}

class Game {
    private static final boolean IS_AXIAL = System.getenv("AXIAL") != null;

    private final int[][] board;
    private final int[] seats;
    private int seat;

    Game(int[][] board, int[] seats, int turn) {
        this.board = board;
        this.seats = seats;
        while (seats[seat] != turn)
            seat++;
    }

    private static int[] toGrid(int a, int b) {
        return IS_AXIAL ? new int[] {b + 8, 12 + a + a + b} : new int[] {a, b};
    }

    boolean isOver() {
        return false;
    }

    List<int[]> listMoves() {
        List<int[]> moves = new ArrayList<>();
        for (int cell = 0; cell < 17 * 25; cell++) {
            int row = cell / 25, col = cell % 25, q = (col - 12 - (row - 8)) / 2;
            for (int way = -1; way <= 1 && board[row][col] == seats[seat]; way += 2) {
                int toRow = row + way, toCol = col + way;
                if (toRow >= 0 && toRow < 17 && toCol >= 0 && toCol < 25 && board[toRow][toCol] == 0)
                    moves.add(IS_AXIAL ? new int[] {q, row - 8, q, toRow - 8}
                                       : new int[] {row, col, toRow, toCol});
            }
        }
        return moves;
    }

    void pass() throws IllegalMove {
        if (!listMoves().isEmpty())
            throw new IllegalMove();
        seat = (seat + 1) % seats.length;
    }

    void move(int... move) throws IllegalMove {
        System.out.print("thinking");
        int[] from = toGrid(move[0], move[1]), to = toGrid(move[2], move[3]);
        if (from[0] == 4 && from[1] == 24)
            throw new AssertionError("code 99");
        if (listMoves().stream().noneMatch(listed -> Arrays.equals(listed, move)))
            throw new IllegalMove();
        board[from[0]][from[1]] = 0;
        board[to[0]][to[1]] = seats[seat];
        seat = (seat + 1) % seats.length;
    }
}
