// The toy program of templates.sh.
import java.util.*;

class IllegalMove extends Exception {}

class Game {
    private static final String FAULT = String.valueOf(System.getenv("FAULT"));
    private static final boolean IS_AXIAL = System.getenv("AXIAL") != null;
    private static final boolean IS_HOP_BY_HOP = System.getenv("HOPS") != null;

    int[][] board;
    int turn;
    private final int[] nextPlayer = new int[7];
    private final Deque<int[]> past = new ArrayDeque<>();
    private int firstCell, lastCell, lastReach;

    Game(int[][] board, int[] seats, int turn) {
        this.board = board;
        this.turn = turn;
        for (int seat = 0; seat < seats.length; seat++)
            nextPlayer[seats[seat]] = seats[(seat + 1) % seats.length];
    }

    Game() {
        this(new int[17][25], new int[] {1, 4}, 1);
        for (int cell = 0; cell < 17 * 25; cell++) {
            int row = cell / 25, col = cell % 25, across = Math.abs(col - 12);
            boolean isInStar = across <= row && row <= 12 || across <= 16 - row && row >= 4;
            board[row][col] = cell % 2 == 1 || !isInStar ? -1 : row < 4 ? 1 : row > 12 ? 4 : 0;
        }
    }

    /* 1 for a step, 2 for a hop, 0 for neither. */
    private int reach(int row, int col, int toRow, int toCol) {
        int down = Math.abs(toRow - row), across = Math.abs(toCol - col);
        if (board[row][col] != turn || board[toRow][toCol] != 0 || down != 0 && down != across)
            return 0;
        int over = board[(row + toRow) / 2][(col + toCol) / 2];
        boolean isOver = over > 0 || over == 0 && FAULT.equals("over-nothing");
        return down + across == 2 ? 1 : down + across == 4 && isOver ? 2 : 0;
    }

    List<int[]> listMoves() {
        List<int[]> moves = new ArrayList<>();
        for (int cell = 0; cell < 17 * 25; cell++) {
            int row = cell / 25, col = cell % 25;
            for (int to = 0; to < 17 * 25 && board[row][col] == turn; to++) {
                int toRow = to / 25, toCol = to % 25;
                int[] axial = {(col - row - 4) / 2, row - 8, (toCol - toRow - 4) / 2, toRow - 8};
                if (reach(row, col, toRow, toCol) > 0)
                    moves.add(IS_AXIAL ? axial : new int[] {row, col, toRow, toCol});
            }
        }
        return moves;
    }

    boolean endTurn() {
        if (firstCell == lastCell)
            return false;
        lastReach = 0;
        turn = nextPlayer[turn];
        return true;
    }

    void pass() throws IllegalMove {
        if (!listMoves().isEmpty())
            throw new IllegalMove();
        turn = nextPlayer[turn];
    }

    void move(int a, int b, int toA, int toB) throws IllegalMove {
        int row = IS_AXIAL ? b + 8 : a, col = IS_AXIAL ? 12 + a + a + b : b;
        int toRow = IS_AXIAL ? toB + 8 : toA, toCol = IS_AXIAL ? 12 + toA + toA + toB : toB;
        if (!IS_HOP_BY_HOP)
            System.out.print("thinking @= yes");
        if (!IS_HOP_BY_HOP && row == 4 && col == 24)
            throw new AssertionError("code 99");
        int reach = reach(row, col, toRow, toCol);
        if (reach == 0 || lastReach != 0 && (lastCell != 25 * row + col || lastReach + reach != 4)) {
            turn = FAULT.equals("refusal") ? nextPlayer[turn] : turn;
            throw new IllegalMove();
        }
        past.push(new int[] {row, col, toRow, toCol});
        board[row][col] = 0;
        board[toRow][toCol] = turn;
        firstCell = lastReach == 0 ? 25 * row + col : firstCell;
        lastCell = 25 * toRow + toCol;
        lastReach = reach;
        if (!IS_HOP_BY_HOP)
            endTurn();
    }

    int winner() {
        long home = Arrays.stream(board, 13, 17).flatMapToInt(Arrays::stream).filter(n -> n == 1).count();
        return home == 10 ? 1 : 0;
    }

    void undo() {
        int[] move = past.pop();
        turn = board[move[0]][move[1]] = board[move[2]][move[3]];
        board[move[2]][move[3]] = 0;
    }
}
