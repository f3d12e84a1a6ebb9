/*
 * Connects your Xiangqi program to qiref. Keep this file beside your own.
 *
 *     qiref adapter new c > adapter.c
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

/* Your program's name and rules. If it lets a player ignore check, write profile=king-capture. If
 * it rules on repetition, write profile=tournament and any of: repetition=check (only perpetual
 * check loses) or repetition=draw, repeats=4, move-limit=120. If it numbers the ranks from 1, add
 * ranks=1-10. */
/* zh: 填写程序的名字和采用的规则，其余内容模板自动补全 */
#define HELLO "name=mine profile=standard"

/* The numbers on the board: general, advisor, elephant, horse, rook, cannon, pawn. Red's are
 * positive, Black's negative, and an empty point is 0. Change them to suit. */
/* zh: 棋盘上的数字：将，士，象，马，车，炮，兵，红正黑负，空位为零 */
static const int piece_numbers[] = {1, 2, 3, 4, 5, 6, 7, -1, -2, -3, -4, -5, -6, -7};

typedef struct {
    int board[10][9];
    bool red_to_move;
    const char *text;
} AskedPosition;

typedef struct {
    int from_row, from_col, to_row, to_col;
    char from[4], to[4], text[8];
} AskedMove;

typedef void ListMove(int from_row, int from_col, int to_row, int to_col);

static int bug_code;

/* If your program keeps its game in global variables, reset them, and let the game be NULL. */

/* A new game, with the pieces where your program puts them. */
/* zh: 新建对局，棋子都在初始位置上 */
// #define NEW_GAME my_new_game
// static void *my_new_game(void) { return game_new(); }

/* A new game from a position; leave it out if your program cannot do that. In
 * position->board[row][col], row 0 is Black's back rank and col 0 is on Red's left.
 * position->text is the FEN. */
/* zh: 按照给定的局面来新建对局，若程序不能摆局则不必填 */
// #define GAME_FROM my_game_from
// static void *my_game_from(AskedPosition *position)
// {
//     return game_load(position->board, position->red_to_move);
// }

/* Play the move and return true, or refuse it and return false. It comes as rows and columns,
 * and as text: move->from is "b2", move->to "e2" and move->text "b2e2". Put any code but your
 * own for an illegal move in bug_code, for qiref to show you. */
/* zh: 尝试走棋：接受则返回真，拒绝则返回假，其他异常请不要捕获 */
// #define TRY_MOVE my_try_move
// static bool my_try_move(void *game, const AskedMove *move)
// {
//     int code = game_move(game, move->from_row, move->from_col, move->to_row, move->to_col);
//     if (code != 0 && code != ILLEGAL_MOVE)
//         bug_code = code;
//     return code == 0;
// }

/* Optional: whether the side, "red" or "black", is in check. */
/* zh: 可不填：指定的那方是否被将军 */
// #define IN_CHECK my_in_check
// static bool my_in_check(void *game, const char *side) { return game_is_in_check(game, side); }

/* Optional: "ongoing", "draw", or the winner, "red" or "black". */
/* zh: 可不填：对局结果 */
// #define GAME_RESULT my_result
// static const char *my_result(void *game) { return game_result(game); }

/* Optional: call list_move for each legal move. */
/* zh: 可不填：列出全部合法走法 */
// #define LEGAL_MOVES my_legal_moves
// static void my_legal_moves(void *game, ListMove *list_move)
// {
//     int moves[256][4];
//     for (int i = 0, count = game_list_moves(game, moves); i < count; i++)
//         list_move(moves[i][0], moves[i][1], moves[i][2], moves[i][3]);
// }

/* Optional: the board, in the numbers above, and whether Red is to move. */
/* zh: 可不填：当前棋盘以及轮到哪方 */
// #define GAME_BOARD my_board
// static void my_board(void *game, AskedPosition *position)
// {
//     game_copy_board(game, position->board);
//     position->red_to_move = game_is_red_to_move(game);
// }

/* Optional, together with the one above: take back one move. */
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
#ifndef IN_CHECK
#define IN_CHECK NULL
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
    bool (*in_check)(void *, const char *);
    const char *(*result)(void *);
    void (*legal_moves)(void *, ListMove *);
    void (*board)(void *, AskedPosition *);
    void (*undo)(void *);
    void (*free_game)(void *);
} mine = {NEW_GAME,    GAME_FROM,  TRY_MOVE,  IN_CHECK, GAME_RESULT,
          LEGAL_MOVES, GAME_BOARD, UNDO_MOVE, FREE_GAME};

#define OPENING "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w"
#define TOP_RANK (strstr(HELLO, "ranks=1-10") != NULL ? 10 : 9)

/* The second half has the letters of letters=HE. */
static const char piece_letters[] = "KABNRCPkabnrcpKAEHRCPkaehrcp";
static void *asked_game;
static char reply[20000];

static bool can_answer(const char *query)
{
    if (!mine.game_from && !(mine.new_game && mine.try_move))
        return false;
    return (strcmp(query, "legal") == 0 && mine.try_move) ||
           (strcmp(query, "moves") == 0 && mine.legal_moves) ||
           (strcmp(query, "check") == 0 && mine.in_check) ||
           (strcmp(query, "result") == 0 && mine.result) ||
           (strcmp(query, "position") == 0 && mine.board) ||
           (strcmp(query, "undo") == 0 && mine.try_move && mine.board && mine.undo);
}

static void hello(void)
{
    const char *const queries[] = {"legal", "moves", "check", "result", "position", "undo", NULL};
    int count = 0;
    printf("@= protocol=1 game=xiangqi %s queries=", HELLO);
    for (const char *const *query = queries; *query != NULL; query++) {
        if (can_answer(*query))
            printf("%s%s", count++ > 0 ? "," : "", *query);
    }
    if (count == 0)
        printf("legal");
    if (can_answer("legal"))
        printf(" history=yes attempts=yes");
    puts(can_answer("legal") && !mine.game_from ? " start=only" : "");
}

static AskedPosition read_position(const char *text)
{
    AskedPosition position = {{{0}}, strstr(text, " b") == NULL, text};
    for (int point = 0; *text != '\0' && point < 90; text++) {
        const char *letter = strchr(piece_letters, *text);
        if (letter != NULL)
            position.board[point / 9][point % 9] = piece_numbers[(letter - piece_letters) % 14];
        point += *text >= '1' && *text <= '9' ? *text - '0' : *text != '/';
    }
    return position;
}

static const char *write_position(const AskedPosition *position)
{
    char *end = reply;
    for (int point = 0; point < 90; point++) {
        int number = position->board[point / 9][point % 9];
        *end = number == 0 ? '1' : '?';
        for (int index = 0; index < 14; index++) {
            if (piece_numbers[index] == number)
                *end = piece_letters[index];
        }
        end++;
        if (point % 9 == 8)
            *end++ = point < 89 ? '/' : ' ';
    }
    snprintf(end, 2, "%c", position->red_to_move ? 'w' : 'b');
    return reply;
}

/* Tries the first move of the text. */
static bool try_text(const char *text)
{
    AskedMove move = {0, 0, 0, 0, "", "", ""};
    char *to = NULL;
    move.from_col = text[0] - 'a';
    move.from_row = TOP_RANK - (int)strtol(text + 1, &to, 10);
    move.to_col = to[0] - 'a';
    move.to_row = TOP_RANK - (int)strtol(to + 1, NULL, 10);
    sscanf(text, "%6s", move.text);
    sscanf(to, "%3s", move.to);
    memcpy(move.from, text, to - text == 3 ? 3 : 2);
    return mine.try_move(asked_game, &move);
}

static void write_move(int from_row, int from_col, int to_row, int to_col)
{
    size_t length = strlen(reply);
    snprintf(reply + length, sizeof reply - length, "%c%d%c%d ", 'a' + from_col,
             TOP_RANK - from_row, 'a' + to_col, TOP_RANK - to_row);
}

static const char *answer(const char *query, const char *text, const char *history,
                          const char *argument)
{
    AskedPosition position = read_position(text);
    AskedPosition opening = read_position(OPENING);
    bool is_red = position.red_to_move;
    bool is_opening = is_red && memcmp(position.board, opening.board, sizeof opening.board) == 0;
    bool is_new = !mine.game_from || (is_opening && mine.new_game);
    asked_game = is_new ? mine.new_game() : mine.game_from(&position);
    for (int ply = 1; *(history += strspn(history, " -")) != '\0'; ply++) {
        if (*history == '?') { /* An attempt: the game goes on whatever the program says. */
            try_text(history + 1);
        } else if (try_text(history)) {
            is_red = !is_red;
        } else {
            snprintf(reply, sizeof reply, "refused %d", ply);
            return reply;
        }
        history += strcspn(history, " ");
    }

    if (strcmp(query, "legal") == 0)
        return try_text(argument) ? "yes" : "no";
    if (strcmp(query, "check") == 0)
        return mine.in_check(asked_game, is_red ? "red" : "black") ? "yes" : "no";
    if (strcmp(query, "result") == 0)
        return mine.result(asked_game);
    if (strcmp(query, "moves") == 0) {
        mine.legal_moves(asked_game, write_move);
        return reply;
    }
    for (long count = strtol(argument, NULL, 10); count > 0; count--)
        mine.undo(asked_game);
    AskedPosition reached = {{{0}}, false, ""};
    mine.board(asked_game, &reached);
    return write_position(&reached);
}

int main(void)
{
    static char line[100000];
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
            else
                printf("\n@= %s\n", said);
            if (mine.free_game)
                mine.free_game(asked_game);
        }
        fflush(stdout);
    }
    return 0;
}
