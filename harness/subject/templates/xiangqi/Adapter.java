/*
 * Connects your Xiangqi program to qiref. Keep this file beside your own.
 *
 *     qiref adapter new java > Adapter.java
 *     javac Adapter.java
 *     qiref run --adapter 'java Adapter'
 *
 * Uncomment the functions that your program can serve, and put in your own names. It needs one
 * that makes a game, and the one that tries a move. Your program may print whatever it likes.
 * zh: 请把你的程序具备的函数去掉注释，改成自己的名字，至少要有建局和走棋的函数
 */
import java.io.*;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.*;

class Adapter {
    /* Your program's name and rules. If it lets a player ignore check, write profile=king-capture.
     * If it rules on repetition, write profile=tournament and any of: repetition=check (only
     * perpetual check loses) or repetition=draw, repeats=4, move-limit=120. If it numbers the ranks
     * from 1, add ranks=1-10. */
    /* zh: 填写程序的名字和采用的规则，其余内容模板自动补全 */
    static final String HELLO = "name=mine profile=standard";

    /* The numbers on the board: general, advisor, elephant, horse, rook, cannon, pawn. Red's are
     * positive, Black's negative, and an empty point is 0. Change them to suit. */
    /* zh: 棋盘上的数字：将，士，象，马，车，炮，兵，红正黑负，空位为零 */
    static final int[] NUMBERS = {1, 2, 3, 4, 5, 6, 7, -1, -2, -3, -4, -5, -6, -7};

    /* A new game, with the pieces where your program puts them. */
    /* zh: 新建对局，棋子都在初始位置上 */
    // static Game newGame() {
    //     return new Game();
    // }

    /* A new game from a position; leave it out if your program cannot do that. In
     * position.board[row][col], row 0 is Black's back rank and col 0 is on Red's left.
     * position.text is the FEN. */
    /* zh: 按照给定的局面来新建对局，若程序不能摆局则不必填 */
    // static Game gameFrom(AskedPosition position) {
    //     return new Game(position.board, position.redToMove);
    // }

    /* Play the move and return true, or refuse it and return false. It comes as rows and
     * columns, and as text: move.from is "b2", move.to "e2" and move.text "b2e2". Catch only
     * your own illegal-move exception: any other is a bug, which qiref should show you. */
    /* zh: 尝试走棋：接受则返回真，拒绝则返回假，其他异常请不要捕获 */
    // static boolean tryMove(Game game, AskedMove move) throws Exception {
    //     try {
    //         game.move(move.fromRow, move.fromCol, move.toRow, move.toCol);
    //     } catch (IllegalMove refusal) {
    //         return false;
    //     }
    //     return true;
    // }

    /* Optional: whether the side, "red" or "black", is in check. */
    /* zh: 可不填：指定的那方是否被将军 */
    // static boolean inCheck(Game game, String side) {
    //     return game.isInCheck(side);
    // }

    /* Optional: "ongoing", "draw", or the winner, "red" or "black". */
    /* zh: 可不填：对局结果 */
    // static String result(Game game) {
    //     return game.winner() == null ? "ongoing" : game.winner();
    // }

    /* Optional: the legal moves, each as four rows and columns or as text such as "b2e2". */
    /* zh: 可不填：列出全部合法走法 */
    // static List<int[]> legalMoves(Game game) {
    //     return game.listMoves();
    // }

    /* Optional: the board, in the numbers above, and whether Red is to move. */
    /* zh: 可不填：当前棋盘以及轮到哪方 */
    // static String board(Game game) {
    //     return writePosition(game.board, game.redToMove);
    // }

    /* Optional, together with the one above: take back one move. */
    /* zh: 可不填：撤回上一步，须同时填写上面的函数 */
    // static void undo(Game game) {
    //     game.undo();
    // }

    /* ---- Nothing below needs to be changed. ---- */
    /* zh: 以下内容不必修改 */

    static final String LETTERS = "KABNRCPkabnrcp";
    static final String OPENING = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w";
    static final int TOP_RANK = says("ranks=1-10") ? 10 : 9;

    static class AskedPosition {
        final int[][] board = new int[10][9];
        final boolean redToMove;
        final String text;

        AskedPosition(String text) {
            this.text = text;
            String[] fields = text.replace("/", "").split(" ");
            redToMove = !fields[1].equals("b");
            int point = 0;
            for (char letter : fields[0].replace('.', '1').toCharArray()) {
                int index = Math.max(LETTERS.indexOf(letter), "KAEHRCPkaehrcp".indexOf(letter));
                if (index >= 0)
                    board[point / 9][point % 9] = NUMBERS[index];
                point += index >= 0 ? 1 : letter - '0';
            }
        }
    }

    static class AskedMove {
        final String text, from, to;
        final int fromRow, fromCol, toRow, toCol;

        AskedMove(String asked) {
            text = asked.replace("?", "");
            from = text.substring(0, Character.isDigit(text.charAt(2)) ? 3 : 2);
            to = text.substring(from.length());
            fromRow = TOP_RANK - Integer.parseInt(from.substring(1));
            fromCol = from.charAt(0) - 'a';
            toRow = TOP_RANK - Integer.parseInt(to.substring(1));
            toCol = to.charAt(0) - 'a';
        }
    }

    static String writePosition(int[][] board, boolean redToMove) {
        StringJoiner rows = new StringJoiner("/", "", redToMove ? " w" : " b");
        for (int[] row : board) {
            String letters = "";
            for (int number : row) {
                int index = 0;
                while (index < NUMBERS.length && NUMBERS[index] != number)
                    index++;
                letters += number == 0 ? '1' : (LETTERS + "?").charAt(index);
            }
            rows.add(letters);
        }
        return rows.toString();
    }

    static String writeMove(Object move) {
        if (!(move instanceof int[]))
            return move.toString();
        int[] m = (int[]) move;
        String from = "" + (char) ('a' + m[1]) + (TOP_RANK - m[0]);
        return from + (char) ('a' + m[3]) + (TOP_RANK - m[2]);
    }

    /* The functions above are found by name, so that any of them may be left out. */
    static final Map<String, Method> FUNCTIONS = new HashMap<>();

    static boolean has(String name) {
        return FUNCTIONS.containsKey(name);
    }

    static Object call(String name, Object... arguments) throws Throwable {
        try {
            return FUNCTIONS.get(name).invoke(null, arguments);
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        }
    }

    static boolean says(String word) {
        return HELLO.toLowerCase(Locale.ROOT).contains(word);
    }

    static List<String> queries() {
        List<String> queries = new ArrayList<>();
        if (!has("gameFrom") && !(has("newGame") && has("tryMove")))
            return queries;
        if (has("tryMove")) queries.add("legal");
        if (has("legalMoves")) queries.add("moves");
        if (has("inCheck")) queries.add("check");
        if (has("result")) queries.add("result");
        if (has("board")) queries.add("position");
        if (has("tryMove") && has("board") && has("undo")) queries.add("undo");
        return queries;
    }

    static String hello() {
        String words = "protocol=1 game=xiangqi " + HELLO + " queries=";
        words += queries().isEmpty() ? "legal" : String.join(",", queries());
        if (!queries().contains("legal"))
            return words;
        return words + " history=yes attempts=yes" + (has("gameFrom") ? "" : " start=only");
    }

    static String answer(String[] request) throws Throwable {
        String query = request[0];
        if (!queries().contains(query))
            return "unsupported";
        AskedPosition position = new AskedPosition(request[1]);
        boolean isRed = position.redToMove;
        boolean isOpening = Arrays.deepEquals(position.board, new AskedPosition(OPENING).board);
        boolean isNew = isRed && isOpening && has("newGame");
        Object game = isNew ? call("newGame") : call("gameFrom", position);
        String[] history = request[2].equals("-") ? new String[0] : request[2].split(" ");
        for (int index = 0; index < history.length; index++) {
            boolean isAccepted = (Boolean) call("tryMove", game, new AskedMove(history[index]));
            if (history[index].startsWith("?"))
                continue; /* An attempt: the game goes on whatever the program says. */
            if (!isAccepted)
                return "refused " + (index + 1);
            isRed = !isRed;
        }

        if (query.equals("legal"))
            return (Boolean) call("tryMove", game, new AskedMove(request[3])) ? "yes" : "no";
        if (query.equals("moves")) {
            StringJoiner moves = new StringJoiner(" ");
            for (Object move : (Iterable<?>) call("legalMoves", game))
                moves.add(writeMove(move));
            return moves.toString();
        }
        if (query.equals("check"))
            return (Boolean) call("inCheck", game, isRed ? "red" : "black") ? "yes" : "no";
        if (query.equals("result"))
            return String.valueOf(call("result", game));
        for (int n = query.equals("undo") ? Integer.parseInt(request[3]) : 0; n > 0; n--)
            call("undo", game);
        return (String) call("board", game);
    }

    /* Keeps the real input and output for qiref. What the program prints goes to stderr. */
    public static void main(String[] args) throws IOException {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        String encoding = says("encoding=gbk") ? "GBK" : "UTF-8";
        PrintStream answers = new PrintStream(System.out, true, encoding);
        System.setIn(new ByteArrayInputStream(new byte[0]));
        System.setOut(System.err);
        for (Method method : Adapter.class.getDeclaredMethods())
            FUNCTIONS.put(method.getName(), method);
        for (String line; (line = requests.readLine()) != null;) {
            try {
                String reply = line.equals("hello") ? hello() : answer(line.split("\t"));
                answers.println("@= " + reply);
            } catch (Throwable error) {
                error.printStackTrace();
                answers.println("@? " + error.toString().replaceAll("\\s+", " "));
            }
        }
        System.exit(0); /* even if your program has opened a window */
    }
}
