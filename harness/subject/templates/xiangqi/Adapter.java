/*
 * Connects your Xiangqi program to qiref. Keep this file beside your own, and fill in play().
 *
 * Make it, build it and run it with:
 *
 *     qiref adapter new java > Adapter.java
 *     javac Adapter.java
 *     qiref run --adapter 'java Adapter'
 *
 * Until play() is filled in, every case is skipped. Your program may print whatever it likes.
 */
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;

class Adapter {
    /* If your program lets a player ignore check, write profile=king-capture.
     * If it cannot be given a position, add start=only, and begin play() with a new game. */
    static final String HELLO = "protocol=1 name=mine game=xiangqi profile=standard queries=legal";

    /* The numbers on the board: general, advisor, elephant, horse, rook, cannon, pawn.
     * Red's are positive, Black's negative, and an empty point is 0. Change them to suit. */
    static final String LETTERS = "KABNRCPkabnrcp";
    static final int[] NUMBERS = {1, 2, 3, 4, 5, 6, 7, -1, -2, -3, -4, -5, -6, -7};

    static final int NOT_FILLED_IN = -1;

    /*
     * FILL THIS IN: try the moves in turn, and return how many your program accepts.
     *
     * Without start=only or history=yes in HELLO there is one move: 1 is legal and 0 illegal.
     * Game and IllegalMove stand for your own names. Catch only the exception that means an
     * illegal move: any other is a bug, which qiref should show you.
     */
    static int play(Position position, List<Move> moves) throws Exception {
        // Game game = new Game(position.board, position.redToMove);
        // for (int accepted = 0; accepted < moves.size(); accepted++) {
        //     Move move = moves.get(accepted);
        //     try {
        //         game.move(move.fromRow, move.fromCol, move.toRow, move.toCol);
        //     } catch (IllegalMove refusal) {
        //         return accepted;
        //     }
        // }
        // return moves.size();
        return NOT_FILLED_IN;
    }

    /* board[row][col]: row 0 is Black's back rank and row 9 Red's; col 0 is on Red's left. */
    static class Position {
        final int[][] board = new int[10][9];
        final boolean redToMove;
        final String fen;

        Position(String fen) {
            this.fen = fen;
            String[] fields = fen.split(" ");
            redToMove = fields[1].equals("w");
            int point = 0;
            for (char letter : fields[0].toCharArray()) {
                if (Character.isDigit(letter)) {
                    point += letter - '0';
                } else if (letter != '/') {
                    board[point / 9][point % 9] = NUMBERS[LETTERS.indexOf(letter)];
                    point++;
                }
            }
        }
    }

    static class Move {
        final int fromRow, fromCol, toRow, toCol;

        Move(String text) {
            fromCol = text.charAt(0) - 'a';
            fromRow = '9' - text.charAt(1);
            toCol = text.charAt(2) - 'a';
            toRow = '9' - text.charAt(3);
        }
    }

    static String writeMove(int fromRow, int fromCol, int toRow, int toCol) {
        return "" + (char) ('a' + fromCol) + (9 - fromRow) + (char) ('a' + toCol) + (9 - toRow);
    }

    /* If your program can load a position and list its moves, that is much faster than play():
     * write queries=moves in HELLO, and use the lines that are commented out here. */
    static String answer(String[] request) throws Exception {
        if (request[0].equals("hello"))
            return HELLO;
        Position position = new Position(request[1]);
        // if (request[0].equals("moves")) {
        //     List<String> texts = new ArrayList<>();
        //     for (int[] move : Game.listMoves(position.board, position.redToMove))
        //         texts.add(writeMove(move[0], move[1], move[2], move[3]));
        //     return String.join(" ", texts);
        // }
        if (!request[0].equals("legal"))
            return "unsupported";

        List<Move> moves = new ArrayList<>();
        if (!request[2].equals("-")) {
            for (String text : request[2].split(" "))
                moves.add(new Move(text));
        }
        moves.add(new Move(request[3]));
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
