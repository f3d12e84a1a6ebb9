// The toy program of templates.sh.
import java.util.*;

class IllegalMove extends Exception {}

class Game {
    private static final String FAULT = String.valueOf(System.getenv("FAULT"));

    int[][] board;
    boolean redToMove;
    private final Deque<int[][]> past = new ArrayDeque<>();

    Game(int[][] board, boolean redToMove) {
        this.board = board;
        this.redToMove = redToMove;
    }

    Game() {
        this(new int[10][9], true);
        String red = "707070707060000060000000000543212345";
        for (int point = 0; point < 36; point++) {
            board[6 + point / 9][point % 9] = red.charAt(point) - '0';
            board[3 - point / 9][point % 9] = '0' - red.charAt(point);
        }
    }

    List<int[]> listMoves() {
        int side = redToMove ? 1 : -1;
        List<int[]> moves = new ArrayList<>();
        for (int point = 9; point < 81; point++) {
            int row = point / 9, col = point % 9;
            for (int way = -1; way <= 1 && board[row][col] == 7 * side; way += 2) {
                if (way == side || FAULT.equals("backward"))
                    moves.add(new int[] {row, col, row - way, col});
            }
        }
        return moves;
    }

    void move(int... move) throws IllegalMove {
        System.out.print("thinking @= yes");
        if (board[move[0]][move[1]] == 6 && move[1] == 8)
            throw new AssertionError("code 99");
        if (listMoves().stream().noneMatch(listed -> Arrays.equals(listed, move))) {
            redToMove ^= FAULT.equals("refusal");
            throw new IllegalMove();
        }
        past.push(Arrays.stream(board).map(int[]::clone).toArray(int[][]::new));
        board[move[2]][move[3]] = board[move[0]][move[1]];
        board[move[0]][move[1]] = 0;
        redToMove = !redToMove;
    }

    void moveNamed(String from, String to) throws IllegalMove {
        move(10 - Integer.parseInt(from.substring(1)), from.charAt(0) - 'a',
             10 - Integer.parseInt(to.substring(1)), to.charAt(0) - 'a');
    }

    boolean isInCheck(String side) {
        return side.equals("black") && board[0][4] == -1 && board[1][4] == 7;
    }

    String winner() {
        return isInCheck("black") ? "red" : null;
    }

    void undo() {
        board = past.pop();
        redToMove = !redToMove;
    }
}
