// The toy program of templates.sh.
import java.util.ArrayList;
import java.util.List;

class IllegalMove extends Exception {}

class Game {
    private final int[][] board;
    private int side;

    Game(int[][] board, boolean redToMove) {
        this.board = board;
        side = redToMove ? 1 : -1;
    }

    static List<int[]> listMoves(int[][] board, boolean redToMove) {
        int side = redToMove ? 1 : -1;
        List<int[]> moves = new ArrayList<>();
        for (int row = 1; row < 9; row++) {
            for (int col = 0; col < 9; col++) {
                if (board[row][col] == 7 * side)
                    moves.add(new int[] {row, col, row - side, col});
            }
        }
        return moves;
    }

    void move(int fromRow, int fromCol, int toRow, int toCol) throws IllegalMove {
        System.out.print("thinking");
        if (board[fromRow][fromCol] == 6 && fromCol == 8)
            throw new AssertionError("code 99");
        if (board[fromRow][fromCol] != 7 * side || toRow != fromRow - side || toCol != fromCol)
            throw new IllegalMove();
        board[toRow][toCol] = board[fromRow][fromCol];
        board[fromRow][fromCol] = 0;
        side = -side;
    }
}
