/*
 * Connects your Chinese checkers program to qiref. Keep this file beside your own, and fill in
 * play().
 *
 * Make it, build it and run it with:
 *
 *     qiref adapter new java --game checkers > Adapter.java
 *     javac Adapter.java
 *     qiref run --adapter 'java Adapter'
 *
 * Until play() is filled in, every case is skipped. Your program may print whatever it likes.
 */
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

class Adapter {
    /* If your rules differ, add any of: corners=pass or corners=closed, jumps=long, win=filled,
     * leave-goal=no, finish=all. If your program cannot be given a position, add start=only, and
     * begin play() with a new game. */
    static final String HELLO = "protocol=1 name=mine game=checkers profile=standard queries=legal";

    static final int[] ROW_LENGTHS = {1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1};
    static final int EMPTY = 0;
    static final int OUTSIDE = -1;
    static final int NOT_FILLED_IN = -1;

    /*
     * FILL THIS IN: try the moves in turn, and return how many your program accepts.
     *
     * Without start=only or history=yes in HELLO there is one move: 1 is legal and 0 illegal.
     * null is a pass. Game and IllegalMove stand for your own names. Catch only the exception that
     * means an illegal move: any other is a bug, which qiref should show you.
     */
    static int play(Position position, List<Move> moves) throws Exception {
        // Game game = new Game(position.board, position.seats, position.turn);
        // for (int accepted = 0; accepted < moves.size(); accepted++) {
        //     Move move = moves.get(accepted);
        //     try {
        //         if (move == null)
        //             game.pass();
        //         else
        //             game.move(move.from.row, move.from.col, move.to.row, move.to.col);
        //     } catch (IllegalMove refusal) {
        //         return accepted;
        //     }
        // }
        // return moves.size();
        return NOT_FILLED_IN;
    }

    /*
     * One hole in three ways. Use the one that is nearest to your program's.
     *
     * number:   0 to 120 in reading order.
     * row, col: on a grid of 17 by 25, where a row's holes are two columns apart.
     *           Hole 0 is (0, 12).
     * q, r:     axial. The centre is (0, 0), q grows to the right, and r down and to the right.
     *           Hole 0 is (4, -8).
     */
    static class Hole {
        final int number, row, col, q, r;

        Hole(int number) {
            this.number = number;
            int rowsAbove = 0;
            while (number >= ROW_LENGTHS[rowsAbove])
                number -= ROW_LENGTHS[rowsAbove++];
            row = rowsAbove;
            col = 13 - ROW_LENGTHS[row] + 2 * number;
            q = (col - row - 4) / 2;
            r = row - 8;
        }
    }

    static int numberAt(int row, int col) {
        for (int number = 0; number < 121; number++) {
            Hole hole = new Hole(number);
            if (hole.row == row && hole.col == col)
                return number;
        }
        throw new IllegalArgumentException("no hole in row " + row + ", column " + col);
    }

    static int numberAtAxial(int q, int r) {
        return numberAt(r + 8, 2 * q + r + 12);
    }

    /* board[row][col] is OUTSIDE, EMPTY or a player. A player is the corner that they start in,
     * 1 to 6 clockwise from the top. The seats are the players in turn order. */
    static class Position {
        final int[][] board = new int[17][25];
        final int[] seats;
        final int turn;

        Position(String text) {
            String[] fields = text.split(" ");
            for (int[] row : board)
                Arrays.fill(row, OUTSIDE);
            int number = 0;
            for (char letter : fields[0].replace("/", "").toCharArray()) {
                Hole hole = new Hole(number++);
                board[hole.row][hole.col] = letter == '.' ? EMPTY : letter - '0';
            }
            seats = fields[1].chars().map(letter -> letter - '0').toArray();
            turn = Integer.parseInt(fields[2]);
        }
    }

    /* A step, or a whole chain of hops by any way. */
    static class Move {
        final Hole from, to;

        Move(String[] ends) {
            from = new Hole(Integer.parseInt(ends[0]));
            to = new Hole(Integer.parseInt(ends[1]));
        }
    }

    static Move readMove(String text) {
        return text.equals("pass") ? null : new Move(text.split("-"));
    }

    /* If your program can load a position and list its moves, that is much faster than play():
     * write queries=moves in HELLO, and use the lines that are commented out here. A player with no
     * move has the one move "pass", and nobody has any once the game is over. */
    static String answer(String[] request) throws Exception {
        if (request[0].equals("hello"))
            return HELLO;
        Position position = new Position(request[1]);
        // if (request[0].equals("moves")) {
        //     Game game = new Game(position.board, position.seats, position.turn);
        //     List<String> texts = new ArrayList<>();
        //     for (int[] m : game.listMoves())
        //         texts.add(numberAt(m[0], m[1]) + "-" + numberAt(m[2], m[3]));
        //     return game.isOver() ? "" : texts.isEmpty() ? "pass" : String.join(" ", texts);
        // }
        if (!request[0].equals("legal"))
            return "unsupported";

        List<Move> moves = new ArrayList<>();
        if (!request[2].equals("-")) {
            for (String text : request[2].split(" "))
                moves.add(readMove(text));
        }
        moves.add(readMove(request[3]));
        int accepted = play(position, moves);
        if (accepted == NOT_FILLED_IN)
            return "unsupported";
        if (accepted < moves.size() - 1)
            return "refused " + (accepted + 1);
        return accepted == moves.size() ? "yes" : "no";
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        for (String line; (line = in.readLine()) != null;) {
            try {
                System.out.println("@= " + answer(line.split("\t")));
            } catch (Throwable error) {
                error.printStackTrace();
                System.out.println("@? " + error);
            }
            System.out.flush();
        }
        System.exit(0); /* even if your program has opened a window */
    }
}
