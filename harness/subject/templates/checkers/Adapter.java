/*
 * Connects your Chinese checkers program to qiref. Keep this file beside your own.
 *
 *     qiref adapter new java --game checkers > Adapter.java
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
    /* Your program's name and rules. If they differ, add any of: corners=pass or corners=closed,
     * unused-corners=open, jumps=long, win=filled, leave-goal=no or leave-goal=never, finish=all,
     * marbles=15, turn-limit=200. If its seats are fixed, list them, each in turn order:
     * seats=14,135. If it numbers the holes from 1, add holes=1-121. */
    /* zh: 填写程序的名字和采用的规则，其余内容模板自动补全 */
    static final String HELLO = "name=mine profile=standard";

    /* A new game of two players, who start at the top and the bottom. The top moves first. */
    /* zh: 新建对局，棋子都在初始位置上 */
    // static Game newGame() {
    //     return new Game();
    // }

    /* A new game from a position; leave it out if your program cannot do that.
     * position.board[row][col] is -1 outside the star, 0 for an empty hole, or a player. A
     * player is the corner that they start in, 1 to 6 clockwise from the top. The seats are the
     * players in turn order. */
    /* zh: 按照给定的局面来新建对局，若程序不能摆局则不必填 */
    // static Game gameFrom(AskedPosition position) {
    //     return new Game(position.board, position.seats, position.turn);
    // }

    /* Play the move and return true, or refuse it and return false. It is a step or a whole
     * chain of hops, and move.text is like "3-14". For a pass, move is null. Catch only your own
     * illegal-move exception: any other is a bug, which qiref should show you.
     * move.from and move.to each give a hole in three ways:
     *   number    in reading order. The top hole is 0.
     *   row, col  on a grid of 17 by 25, with a row's holes two columns apart. The top is 0, 12.
     *   q, r      axial: q grows to the right, and r down and to the right. The top is 4, -8. */
    /* zh: 尝试走棋：接受则返回真，拒绝则返回假，其他异常请不要捕获 */
    // static boolean tryMove(Game game, AskedMove move) throws Exception {
    //     try {
    //         if (move == null)
    //             game.pass();
    //         else
    //             game.move(move.from.row, move.from.col, move.to.row, move.to.col);
    //     } catch (IllegalMove refusal) {
    //         return false;
    //     }
    //     return true;
    // }

    /* Only if your program moves hop by hop: end the turn and return true, or refuse and return
     * false. The function above then gets one step or one hop at a time. */
    /* zh: 逐跳走子的程序才要填：结束本回合，不允许则返回假 */
    // static boolean endTurn(Game game) {
    //     return game.endTurn();
    // }

    /* Optional: the winner's corner, 0 while the game goes on, or -1 for a draw. */
    /* zh: 可不填：对局结果，和棋则返回负一 */
    // static int result(Game game) {
    //     return game.winner();
    // }

    /* Optional: the legal whole moves, each as the numbers of its two ends. numberAtAxial(q, r)
     * gives a number too. */
    /* zh: 可不填：列出全部合法走法 */
    // static List<int[]> legalMoves(Game game) {
    //     List<int[]> moves = new ArrayList<>();
    //     for (int[] m : game.listMoves())
    //         moves.add(new int[] {numberAt(m[0], m[1]), numberAt(m[2], m[3])});
    //     return moves;
    // }

    /* Optional: the board, laid out as in a position, and the corner that is to move. */
    /* zh: 可不填：当前棋盘以及轮到哪方 */
    // static String board(Game game) {
    //     return writePosition(game.board, game.turn);
    // }

    /* Optional, together with the one above: take back one whole move. */
    /* zh: 可不填：撤回上一步，须同时填写上面的函数 */
    // static void undo(Game game) {
    //     game.undo();
    // }

    /* ---- Nothing below needs to be changed. ---- */
    /* zh: 以下内容不必修改 */

    static final String OPENING = HELLO.contains("marbles=15")
        ? "1{10}\\.{4}1{5}\\.{83}4{5}\\.{4}4{10} 14 1" : "1{10}\\.{101}4{10} 14 1";
    static final int FIRST_HOLE = says("holes=1-121") ? 1 : 0;
    static final int[] ROW_LENGTHS = {1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1};
    static final AskedHole[] HOLES = new AskedHole[121];

    static {
        Arrays.setAll(HOLES, AskedHole::new);
    }

    /* The request in hand: its position, and the paths of the moves that have been played. */
    static String positionText;
    static final List<int[]> played = new ArrayList<>();

    static class AskedHole {
        final int number, row, col, q, r;

        AskedHole(int index) {
            number = FIRST_HOLE + index;
            int rowsAbove = 0;
            while (index >= ROW_LENGTHS[rowsAbove])
                index -= ROW_LENGTHS[rowsAbove++];
            row = rowsAbove;
            col = 13 - ROW_LENGTHS[row] + 2 * index;
            q = (col - row - 4) / 2;
            r = row - 8;
        }
    }

    static class AskedPosition {
        final int[][] board = new int[17][25];
        final int[] seats;
        final int turn;
        final String text = positionText;

        AskedPosition() {
            String[] fields = text.replace("/", "").replace('.', '0').split(" ");
            for (int[] row : board)
                Arrays.fill(row, -1);
            for (AskedHole hole : HOLES)
                board[hole.row][hole.col] = fields[0].charAt(hole.number - FIRST_HOLE) - '0';
            seats = fields[1].chars().map(seat -> seat - '0').toArray();
            turn = Integer.parseInt(fields[2]);
        }
    }

    static class AskedMove {
        final AskedHole[] path;
        final AskedHole from, to;
        final String text;

        AskedMove(int[] numbers) {
            path = new AskedHole[numbers.length];
            Arrays.setAll(path, index -> HOLES[numbers[index] - FIRST_HOLE]);
            from = path[0];
            to = path[path.length - 1];
            text = writePath(numbers);
        }
    }

    static int numberAt(int row, int col) {
        for (AskedHole hole : HOLES) {
            if (hole.row == row && hole.col == col)
                return hole.number;
        }
        throw new IllegalArgumentException("no hole at " + row + ", " + col);
    }

    static int numberAtAxial(int q, int r) {
        return numberAt(r + 8, 2 * q + r + 12);
    }

    static String writePosition(int[][] board, int turn) {
        String[] rows = new String[17];
        Arrays.fill(rows, "");
        for (AskedHole hole : HOLES)
            rows[hole.row] += board[hole.row][hole.col];
        String seats = positionText.split(" ")[1];
        return String.join("/", rows).replace('0', '.') + " " + seats + " " + turn;
    }

    /* A path is the numbers of the holes that a move names. A pass has none. */
    static int[] readPath(String move) {
        if (move.endsWith("pass"))
            return new int[0];
        return Arrays.stream(move.replace("?", "").split("-")).mapToInt(Integer::valueOf).toArray();
    }

    static String writePath(int[] path) {
        StringJoiner text = new StringJoiner("-").setEmptyValue("pass");
        for (int number : path)
            text.add(String.valueOf(number));
        return text.toString();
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
        if (has("legalMoves") || has("tryMove") && has("endTurn")) queries.add("moves");
        if (has("result")) queries.add("result");
        if (has("board")) queries.add("position");
        if (has("tryMove") && has("board") && has("undo")) queries.add("undo");
        return queries;
    }

    static String hello() {
        String words = "protocol=1 game=checkers " + HELLO + " queries=";
        words += queries().isEmpty() ? "legal" : String.join(",", queries());
        if (!queries().contains("legal"))
            return words;
        /* A chain that is refused halfway rightly leaves its first hops made, so is no attempt. */
        words += has("endTurn") ? " history=yes paths=yes" : " history=yes attempts=yes";
        return words + (has("gameFrom") ? "" : " start=only");
    }

    static boolean tryPath(Object game, int... path) throws Throwable {
        return (Boolean) call("tryMove", game, path.length == 0 ? null : new AskedMove(path));
    }

    static boolean tryHops(Object game, int[] path) throws Throwable {
        for (int index = 1; index < path.length; index++) {
            if (!tryPath(game, path[index - 1], path[index]))
                return false;
        }
        return true;
    }

    static boolean tryTurn(Object game, int[] path) throws Throwable {
        if (path.length > 0 && has("endTurn"))
            return tryHops(game, path) && (Boolean) call("endTurn", game);
        return tryPath(game, path);
    }

    /* A new game after the moves played, and the first hops of the next. */
    static Object replay(int... hops) throws Throwable {
        boolean isNew = !has("gameFrom")
            || (has("newGame") && positionText.replace("/", "").matches(OPENING));
        Object game = isNew ? call("newGame") : call("gameFrom", new AskedPosition());
        boolean isAccepted = true;
        for (int[] path : played)
            isAccepted = isAccepted && tryTurn(game, path);
        if (!isAccepted || !tryHops(game, hops))
            throw new Exception("a new game refuses a move that an earlier game accepted");
        return game;
    }

    /* A path to each hole that the program lets the marble reach. Every hole is offered as the
     * next landing, so that no rule comes from this file. */
    static Map<Integer, int[]> findPaths(int start) throws Throwable {
        Map<Integer, int[]> found = new HashMap<>();
        Deque<int[]> queue = new ArrayDeque<>();
        for (int[] path = {start}; path != null; path = queue.poll()) {
            Object game = replay(path);
            for (int hole = FIRST_HOLE; hole < FIRST_HOLE + 121; hole++) {
                if (found.containsKey(hole) || !tryPath(game, path[path.length - 1], hole))
                    continue;
                int[] longer = Arrays.copyOf(path, path.length + 1);
                longer[path.length] = hole;
                found.put(hole, longer);
                queue.add(longer);
                game = replay(path);
            }
        }
        return found;
    }

    static String findMoves() throws Throwable {
        StringJoiner moves = new StringJoiner(" ");
        int[][] rows = new AskedPosition().board;
        for (AskedHole hole : HOLES) {
            boolean isReached =
                played.stream().flatMapToInt(Arrays::stream).anyMatch(n -> n == hole.number);
            if (rows[hole.row][hole.col] == 0 && !isReached)
                continue;
            for (int[] path : findPaths(hole.number).values()) {
                if (tryTurn(replay(), path))
                    moves.add(writePath(path));
            }
        }
        return (tryPath(replay()) ? moves.add("pass") : moves).toString();
    }

    static String answer(String[] request) throws Throwable {
        String query = request[0];
        if (!queries().contains(query))
            return "unsupported";
        positionText = request[1];
        played.clear();
        Object game = replay();
        List<String> moves = new ArrayList<>(Arrays.asList(request[2].split(" ")));
        moves.remove("-");
        if (query.equals("legal"))
            moves.add(request[3]);
        for (String move : moves) {
            int[] path = readPath(move);
            if (has("endTurn") && path.length == 2) { /* Ends alone: one hop, or a chain to find. */
                if (!tryHops(game, path))
                    path = findPaths(path[0]).getOrDefault(path[1], path);
                game = replay();
            }
            played.add(path);
            boolean isAccepted = tryTurn(game, path);
            if (query.equals("legal") && played.size() == moves.size())
                return isAccepted ? "yes" : "no";
            /* After an attempt, ?3-14, the game goes on whatever the program says. */
            if (!isAccepted && !move.startsWith("?"))
                return "refused " + played.size();
        }

        if (query.equals("moves") && has("legalMoves")) {
            StringJoiner listed = new StringJoiner(" ").setEmptyValue("pass");
            for (Object path : (Iterable<?>) call("legalMoves", game))
                listed.add(writePath((int[]) path));
            return listed.toString();
        }
        if (query.equals("moves"))
            return findMoves();
        if (query.equals("result"))
            return String.valueOf(call("result", game)).replaceFirst("^0$", "ongoing")
                .replaceFirst("^-1$", "draw");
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
