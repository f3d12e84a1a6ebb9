/*
 * Connects your Chinese checkers program to qiref. Keep this file beside your own.
 *
 *     qiref adapter new c --game checkers > adapter.c
 *     cc -o adapter adapter.c
 *     qiref run --adapter ./adapter
 *
 * Uncomment the functions that your program can serve, and put in your own names. It needs one
 * that makes a game, and the one that tries a move. Your program may print whatever it likes. Add
 * your own files to the cc line, except the one that has your main().
 * zh: 请把你的程序具备的函数去掉注释，改成自己的名字，至少要有建局和走棋的函数
 */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// #include "my_program.h"

/* Your program's name and rules. If they differ, add any of: corners=pass or corners=closed,
 * unused-corners=open, jumps=long, win=filled, leave-goal=no or leave-goal=never, finish=all,
 * marbles=15, turn-limit=200. If its seats are fixed, list them, each in turn order: seats=14,135.
 * If it numbers the holes from 1, add holes=1-121. */
/* zh: 填写程序的名字和采用的规则，其余内容模板自动补全 */
#define HELLO "name=mine profile=standard"

typedef struct {
    int number, row, col, q, r;
} AskedHole;

typedef struct {
    int board[17][25];
    int seats[6], seat_count, turn;
    const char *text;
} AskedPosition;

typedef struct {
    AskedHole from, to, path[128];
    int path_length;
    char text[4 * 128 + 1];
} AskedMove;

typedef void ListMove(int from, int to);

int number_at(int row, int col);
int number_at_axial(int q, int r);
static int bug_code;

/* If your program keeps its game in global variables, reset them, and let the game be NULL. */

/* A new game of two players, who start at the top and the bottom. The top moves first. */
/* zh: 新建对局，棋子都在初始位置上 */
// #define NEW_GAME my_new_game
// static void *my_new_game(void) { return game_new(); }

/* A new game from a position; leave it out if your program cannot do that.
 * position->board[row][col] is -1 outside the star, 0 for an empty hole, or a player. A player
 * is the corner that they start in, 1 to 6 clockwise from the top. The seats are the players in
 * turn order. */
/* zh: 按照给定的局面来新建对局，若程序不能摆局则不必填 */
// #define GAME_FROM my_game_from
// static void *my_game_from(AskedPosition *position)
// {
//     return game_load(position->board, position->seats, position->seat_count, position->turn);
// }

/* Play the move and return true, or refuse it and return false. It is a step or a whole chain of
 * hops, and move->text is like "3-14". For a pass, move is NULL. Put any code but your own for
 * an illegal move in bug_code, for qiref to show you.
 * move->from and move->to each give a hole in three ways:
 *   number    in reading order. The top hole is 0.
 *   row, col  on a grid of 17 by 25, with a row's holes two columns apart. The top is 0, 12.
 *   q, r      axial: q grows to the right, and r down and to the right. The top is 4, -8. */
/* zh: 尝试走棋：接受则返回真，拒绝则返回假，其他异常请不要捕获 */
// #define TRY_MOVE my_try_move
// static bool my_try_move(void *game, const AskedMove *move)
// {
//     if (move == NULL)
//         return game_pass(game) == 0;
//     int code = game_move(game, move->from.row, move->from.col, move->to.row, move->to.col);
//     if (code != 0 && code != ILLEGAL_MOVE)
//         bug_code = code;
//     return code == 0;
// }

/* Only if your program moves hop by hop: end the turn and return true, or refuse and return
 * false. The function above then gets one step or one hop at a time. */
/* zh: 逐跳走子的程序才要填：结束本回合，不允许则返回假 */
// #define END_TURN my_end_turn
// static bool my_end_turn(void *game) { return game_end_turn(game); }

/* Optional: the winner's corner, 0 while the game goes on, or -1 for a draw. */
/* zh: 可不填：对局结果，和棋则返回负一 */
// #define GAME_RESULT my_result
// static int my_result(void *game) { return game_winner(game); }

/* Optional: call list_move with the numbers of the two ends of each legal whole move.
 * number_at_axial(q, r) gives a number too. */
/* zh: 可不填：列出全部合法走法 */
// #define LEGAL_MOVES my_legal_moves
// static void my_legal_moves(void *game, ListMove *list_move)
// {
//     static int m[2000][4];
//     for (int i = 0, count = game_list_moves(game, m); i < count; i++)
//         list_move(number_at(m[i][0], m[i][1]), number_at(m[i][2], m[i][3]));
// }

/* Optional: the board, laid out as in a position, and the corner that is to move. */
/* zh: 可不填：当前棋盘以及轮到哪方 */
// #define GAME_BOARD my_board
// static void my_board(void *game, AskedPosition *position)
// {
//     game_copy_board(game, position->board);
//     position->turn = game_turn(game);
// }

/* Optional, together with the one above: take back one whole move. */
/* zh: 可不填：撤回上一步，须同时填写上面的函数 */
// #define UNDO_MOVE my_undo
// static void my_undo(void *game) { game_undo(game); }

/* Optional: free a game. Each question gets a new one. */
/* zh: 可不填：释放对局使用过的内存 */
// #define FREE_GAME my_free_game
// static void my_free_game(void *game) { game_free(game); }

/* ---- Nothing below needs to be changed. ---- */
/* zh: 以下内容不必修改 */

#ifndef NEW_GAME
#define NEW_GAME NULL
#endif
#ifndef GAME_FROM
#define GAME_FROM NULL
#endif
#ifndef TRY_MOVE
#define TRY_MOVE NULL
#endif
#ifndef END_TURN
#define END_TURN NULL
#endif
#ifndef GAME_RESULT
#define GAME_RESULT NULL
#endif
#ifndef LEGAL_MOVES
#define LEGAL_MOVES NULL
#endif
#ifndef GAME_BOARD
#define GAME_BOARD NULL
#endif
#ifndef UNDO_MOVE
#define UNDO_MOVE NULL
#endif
#ifndef FREE_GAME
#define FREE_GAME NULL
#endif

static struct {
    void *(*new_game)(void);
    void *(*game_from)(AskedPosition *);
    bool (*try_move)(void *, const AskedMove *);
    bool (*end_turn)(void *);
    int (*result)(void *);
    void (*legal_moves)(void *, ListMove *);
    void (*board)(void *, AskedPosition *);
    void (*undo)(void *);
    void (*free_game)(void *);
} mine = {NEW_GAME,    GAME_FROM,  TRY_MOVE,  END_TURN, GAME_RESULT,
          LEGAL_MOVES, GAME_BOARD, UNDO_MOVE, FREE_GAME};

#define MIDDLE_ROWS                                                                                \
    "/............/.........../........../........./........../.........../............/"
#define OPENING                                                                                    \
    (strstr(HELLO, "marbles=15") != NULL                                                           \
         ? "1/11/111/1111/....11111...." MIDDLE_ROWS "....44444..../4444/444/44/4 14 1"            \
         : "1/11/111/1111/............." MIDDLE_ROWS "............./4444/444/44/4 14 1")
#define FIRST_HOLE (strstr(HELLO, "holes=1-121") != NULL ? 1 : 0)

/* The holes that a move names, counted from 0. A pass has none. */
typedef struct {
    int length;
    unsigned char holes[128];
} AskedPath;

/* The request in hand. */
static AskedPosition asked_position;
static AskedPath played_paths[10001];
static int played_count;
static void *asked_game;
static bool is_unstable;
static char reply[200000];

static bool can_answer(const char *query)
{
    if (!mine.game_from && !(mine.new_game && mine.try_move))
        return false;
    return (strcmp(query, "legal") == 0 && mine.try_move) ||
           (strcmp(query, "moves") == 0 &&
            (mine.legal_moves || (mine.try_move && mine.end_turn))) ||
           (strcmp(query, "result") == 0 && mine.result) ||
           (strcmp(query, "position") == 0 && mine.board) ||
           (strcmp(query, "undo") == 0 && mine.try_move && mine.board && mine.undo);
}

static void hello(void)
{
    const char *const queries[] = {"legal", "moves", "result", "position", "undo", NULL};
    int count = 0;
    printf("@= protocol=1 game=checkers %s queries=", HELLO);
    for (const char *const *query = queries; *query != NULL; query++) {
        if (can_answer(*query))
            printf("%s%s", count++ > 0 ? "," : "", *query);
    }
    if (count == 0)
        printf("legal");
    /* A chain that is refused halfway rightly leaves its first hops made, so is no attempt. */
    if (can_answer("legal"))
        printf(" history=yes %s", mine.end_turn ? "paths=yes" : "attempts=yes");
    puts(can_answer("legal") && !mine.game_from ? " start=only" : "");
}

static AskedHole hole_at(int index)
{
    static const int row_lengths[] = {1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1};
    int row = 0;
    int place = index;
    while (row < 16 && place >= row_lengths[row])
        place -= row_lengths[row++];
    int col = 13 - row_lengths[row] + 2 * place;
    AskedHole hole = {FIRST_HOLE + index, row, col, (col - row - 4) / 2, row - 8};
    return hole;
}

/* Where there is no hole, the number is one past the last. */
int number_at(int row, int col)
{
    int index = 0;
    while (index < 121 && (hole_at(index).row != row || hole_at(index).col != col))
        index++;
    return FIRST_HOLE + index;
}

int number_at_axial(int q, int r)
{
    return number_at(r + 8, 2 * q + r + 12);
}

static AskedPosition read_position(const char *text)
{
    AskedPosition position = {{{0}}, {0}, 0, text[strlen(text) - 1] - '0', text};
    for (int cell = 0; cell < 17 * 25; cell++)
        position.board[cell / 25][cell % 25] = -1;
    for (int index = 0; *text != '\0' && index < 121; text++) {
        if (*text != '/') {
            AskedHole hole = hole_at(index++);
            position.board[hole.row][hole.col] = *text == '.' ? 0 : *text - '0';
        }
    }
    for (text += *text == ' '; *text > ' ' && position.seat_count < 6; text++)
        position.seats[position.seat_count++] = *text - '0';
    return position;
}

/* Only the holes and the turn differ from the request's position. */
static const char *write_position(const AskedPosition *position)
{
    snprintf(reply, sizeof reply, "%s", asked_position.text);
    for (int index = 0; index < 121; index++) {
        AskedHole hole = hole_at(index);
        int owner = position->board[hole.row][hole.col];
        reply[index + hole.row] = (char)(owner == 0 ? '.' : '0' + owner);
    }
    reply[strlen(reply) - 1] = (char)('0' + position->turn);
    return reply;
}

static void write_move(int from, int to)
{
    size_t length = strlen(reply);
    snprintf(reply + length, sizeof reply - length, "%d-%d ", from, to);
}

static bool try_holes(const unsigned char *holes, int count)
{
    static AskedMove move;
    if (count == 0)
        return mine.try_move(asked_game, NULL);
    for (int i = 0, length = 0; i < count; i++) {
        move.path[i] = hole_at(holes[i]);
        length += snprintf(move.text + length, 5, "%s%d", i > 0 ? "-" : "", move.path[i].number);
    }
    move.path_length = count;
    move.from = move.path[0];
    move.to = move.path[count - 1];
    return mine.try_move(asked_game, &move);
}

static bool try_hops(const AskedPath *path)
{
    for (int i = 0; i + 1 < path->length; i++) {
        if (!try_holes(path->holes + i, 2))
            return false;
    }
    return true;
}

static bool try_turn(const AskedPath *path)
{
    if (path->length > 0 && mine.end_turn)
        return try_hops(path) && mine.end_turn(asked_game);
    return try_holes(path->holes, path->length);
}

static void start_game(void)
{
    AskedPosition copy = asked_position;
    bool is_new = !mine.game_from || (mine.new_game && strcmp(copy.text, OPENING) == 0);
    asked_game = is_new ? mine.new_game() : mine.game_from(&copy);
}

/* Puts in the game's place a new one after the moves played, and the first hops of the next. */
static void replay(const AskedPath *hops)
{
    if (mine.free_game)
        mine.free_game(asked_game);
    start_game();
    for (int i = 0; i < played_count; i++)
        is_unstable |= !try_turn(&played_paths[i]);
    is_unstable |= hops != NULL && !try_hops(hops);
}

/* Finds a path to each hole that the program lets the marble reach, and leaves the others empty.
 * Every hole is offered as the next landing, so that no rule comes from this file. */
static void find_paths(unsigned char start, AskedPath found[121])
{
    AskedPath queue[122] = {{1, {start}}};
    memset(found, 0, 121 * sizeof *found);
    for (int next = 0, count = 1; next < count; next++) {
        replay(&queue[next]);
        AskedPath longer = queue[next];
        longer.length++;
        for (unsigned char hole = 0; hole < 121; hole++) {
            longer.holes[longer.length - 1] = hole;
            if (found[hole].length == 0 && try_holes(longer.holes + longer.length - 2, 2)) {
                queue[count++] = found[hole] = longer;
                replay(&queue[next]);
            }
        }
    }
}

static const char *find_moves(void)
{
    for (unsigned char start = 0; start < 121; start++) {
        bool may_hold = asked_position.board[hole_at(start).row][hole_at(start).col] != 0;
        for (int i = 0; i < played_count; i++)
            may_hold |=
                memchr(played_paths[i].holes, start, (size_t)played_paths[i].length) != NULL;
        if (!may_hold)
            continue;
        AskedPath found[121];
        find_paths(start, found);
        for (int end = 0; end < 121; end++) {
            if (found[end].length == 0)
                continue;
            replay(NULL);
            if (try_turn(&found[end]))
                write_move(FIRST_HOLE + start, FIRST_HOLE + end);
        }
    }
    replay(NULL);
    if (try_holes(NULL, 0))
        snprintf(reply + strlen(reply), sizeof reply - strlen(reply), "pass");
    return reply;
}

/* Tries the first move of the text. */
static bool try_text(const char *text)
{
    AskedPath path = {0, {0}};
    for (char *end = NULL; *text >= '0' && *text <= '9' && path.length < 128;
         text = end + (*end == '-'))
        path.holes[path.length++] = (unsigned char)(strtol(text, &end, 10) - FIRST_HOLE);
    if (mine.end_turn && path.length == 2) { /* Its ends alone: one hop, or a chain to be found. */
        if (!try_hops(&path)) {
            AskedPath found[121];
            find_paths(path.holes[0], found);
            if (found[path.holes[1]].length > 0)
                path = found[path.holes[1]];
        }
        replay(NULL);
    }
    if (played_count < 10001)
        played_paths[played_count++] = path;
    return try_turn(&path);
}

static const char *answer(const char *query, const char *text, const char *history,
                          const char *argument)
{
    asked_position = read_position(text);
    played_count = 0;
    is_unstable = false;
    start_game();
    for (int ply = 1; *(history += strspn(history, " -")) != '\0'; ply++) {
        if (*history == '?') { /* An attempt: the game goes on whatever the program says. */
            try_text(history + 1);
        } else if (!try_text(history)) {
            snprintf(reply, sizeof reply, "refused %d", ply);
            return reply;
        }
        history += strcspn(history, " ");
    }

    if (strcmp(query, "legal") == 0)
        return try_text(argument) ? "yes" : "no";
    if (strcmp(query, "moves") == 0 && mine.legal_moves) {
        mine.legal_moves(asked_game, write_move);
        return reply[0] != '\0' ? reply : "pass";
    }
    if (strcmp(query, "moves") == 0)
        return find_moves();
    if (strcmp(query, "result") == 0) {
        snprintf(reply, sizeof reply, "%d", mine.result(asked_game));
        return strcmp(reply, "0") == 0 ? "ongoing" : strcmp(reply, "-1") == 0 ? "draw" : reply;
    }
    for (long count = strtol(argument, NULL, 10); count > 0; count--)
        mine.undo(asked_game);
    AskedPosition reached = {{{0}}, {0}, 0, 0, ""};
    mine.board(asked_game, &reached);
    return write_position(&reached);
}

int main(void)
{
    static char line[1000000];
    while (fgets(line, sizeof line, stdin) != NULL) {
        const char *query = strtok(line, "\t\r\n");
        const char *text = strtok(NULL, "\t\r\n");
        const char *history = strtok(NULL, "\t\r\n");
        const char *argument = strtok(NULL, "\t\r\n");
        if (query != NULL && strcmp(query, "hello") == 0) {
            hello();
        } else if (query == NULL || text == NULL || history == NULL || !can_answer(query)) {
            puts("@= unsupported");
        } else {
            bug_code = 0;
            reply[0] = '\0';
            const char *said = answer(query, text, history, argument != NULL ? argument : "");
            if (bug_code != 0)
                printf("\n@? error code %d\n", bug_code);
            else if (is_unstable)
                puts("\n@? a new game refuses a move that an earlier game accepted");
            else
                printf("\n@= %s\n", said);
            if (mine.free_game)
                mine.free_game(asked_game);
        }
        fflush(stdout);
    }
    return 0;
}
