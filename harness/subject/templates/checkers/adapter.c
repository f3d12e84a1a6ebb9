/*
 * Connects your Chinese checkers program to qiref. Include your header here, and fill in play().
 *
 * Make it, build it and run it with:
 *
 *     qiref adapter new c --game checkers > adapter.c
 *     cc -o adapter adapter.c
 *     qiref run --adapter ./adapter
 *
 * Add your own files to the cc line, except the one that has your main().
 * Until play() is filled in, every case is skipped. Your program may print whatever it likes.
 */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* If your rules differ, add any of: corners=pass or corners=closed, jumps=long, win=filled,
 * leave-goal=no, finish=all.
 * If your program cannot be given a position, add start=only, and begin play() with a new game. */
#define HELLO "protocol=1 name=mine game=checkers profile=standard queries=legal"

enum {
    EMPTY_HOLE = 0,
    OUTSIDE_STAR = -1,
    NOT_FILLED_IN = -1,
    MOST_MOVES = 10001
};

/*
 * One hole in three ways. Use the one that is nearest to your program's.
 *
 * number:   0 to 120 in reading order.
 * row, col: on a grid of 17 by 25, where a row's holes are two columns apart. Hole 0 is (0, 12).
 * q, r:     axial. The centre is (0, 0), q grows to the right, and r down and to the right.
 *           Hole 0 is (4, -8).
 */
typedef struct {
    int number, row, col, q, r;
} AskedHole;

/* board[row][col] is OUTSIDE_STAR, EMPTY_HOLE or a player. A player is the corner that they start
 * in, 1 to 6 clockwise from the top. The seats are the players in turn order. */
typedef struct {
    int board[17][25];
    int seats[6];
    int seat_count;
    int turn;
} AskedPosition;

/* A step, a whole chain of hops by any way, or a pass. */
typedef struct {
    bool is_pass;
    AskedHole from, to;
} AskedMove;

/*
 * FILL THIS IN: try the moves in turn, and return how many your program accepts.
 *
 * Without start=only or history=yes in HELLO there is one move: 1 is legal and 0 illegal.
 * The game_ functions and ILLEGAL_MOVE stand for your own names. Only the code that means an
 * illegal move is a refusal: any other is a bug, so put it in *error for qiref to show you.
 */
static int play(AskedPosition *position, const AskedMove *moves, int count, int *error)
{
    // game_load(position->board, position->seats, position->seat_count, position->turn);
    // for (int accepted = 0; accepted < count; accepted++) {
    //     AskedMove move = moves[accepted];
    //     int code = move.is_pass
    //                    ? game_pass()
    //                    : game_move(move.from.row, move.from.col, move.to.row, move.to.col);
    //     if (code != 0 && code != ILLEGAL_MOVE)
    //         *error = code;
    //     if (code != 0)
    //         return accepted;
    // }
    // return count;
    (void)position, (void)moves, (void)count, (void)error;
    return NOT_FILLED_IN;
}

static AskedHole hole_numbered(int number)
{
    static const int row_lengths[] = {1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1};
    int row = 0;
    int place = number;
    while (row < 16 && place >= row_lengths[row])
        place -= row_lengths[row++];
    int col = 13 - row_lengths[row] + 2 * place;
    AskedHole hole = {number, row, col, (col - row - 4) / 2, row - 8};
    return hole;
}

/* These give 121 where there is no hole. */
int number_at(int row, int col);
int number_at_axial(int q, int r);

int number_at(int row, int col)
{
    int number = 0;
    while (number < 121 && (hole_numbered(number).row != row || hole_numbered(number).col != col))
        number++;
    return number;
}

int number_at_axial(int q, int r)
{
    return number_at(r + 8, 2 * q + r + 12);
}

static AskedPosition read_position(const char *text)
{
    AskedPosition position = {{{0}}, {0}, 0, text[strlen(text) - 1] - '0'};
    for (int cell = 0; cell < 17 * 25; cell++)
        position.board[cell / 25][cell % 25] = OUTSIDE_STAR;
    for (int number = 0; *text != '\0' && number < 121; text++) {
        if (*text != '/') {
            AskedHole hole = hole_numbered(number++);
            position.board[hole.row][hole.col] = *text == '.' ? EMPTY_HOLE : *text - '0';
        }
    }
    for (text += *text == ' '; *text > ' ' && position.seat_count < 6; text++)
        position.seats[position.seat_count++] = *text - '0';
    return position;
}

/* Reads moves such as 3-14, and passes over the "-" of an empty history. Returns how many. */
static int read_moves(char *text, AskedMove *moves)
{
    int count = 0;
    for (char *m = strtok(text, " \t"); m != NULL && count < MOST_MOVES; m = strtok(NULL, " \t")) {
        if (strcmp(m, "-") == 0)
            continue;
        AskedMove *move = &moves[count++];
        move->is_pass = strcmp(m, "pass") == 0;
        if (!move->is_pass) {
            char *hyphen = NULL;
            move->from = hole_numbered((int)strtol(m, &hyphen, 10));
            move->to = hole_numbered((int)strtol(hyphen + 1, NULL, 10));
        }
    }
    return count;
}

static void answer_legal(AskedPosition *position, char *history_and_move)
{
    static AskedMove moves[MOST_MOVES];
    int count = read_moves(history_and_move, moves);
    int error = 0;
    int accepted = play(position, moves, count, &error);
    if (error != 0)
        printf("@? error code %d\n", error);
    else if (accepted == NOT_FILLED_IN)
        puts("@= unsupported");
    else if (accepted < count - 1)
        printf("@= refused %d\n", accepted + 1);
    else
        puts(accepted == count ? "@= yes" : "@= no");
}

/* If your program can load a position and list its moves, that is much faster than play():
 * write queries=moves in HELLO, and use the lines that are commented out here. A player with no
 * move has the one move "pass", and nobody has any once the game is over. */
static void answer(const char *query, AskedPosition *position, char *rest)
{
    // if (strcmp(query, "moves") == 0) {
    //     static int moves[MOST_MOVES][4];
    //     game_load(position->board, position->seats, position->seat_count, position->turn);
    //     bool is_over = game_is_over();
    //     int count = is_over ? 0 : game_list_moves(moves);
    //     printf("@=");
    //     for (int i = 0; i < count; i++) {
    //         const int *m = moves[i];
    //         printf(" %d-%d", number_at(m[0], m[1]), number_at(m[2], m[3]));
    //     }
    //     puts(count == 0 && !is_over ? " pass" : " ");
    //     return;
    // }
    if (strcmp(query, "legal") == 0)
        answer_legal(position, rest);
    else
        puts("@= unsupported");
}

int main(void)
{
    static char line[8 * MOST_MOVES + 1000];
    while (fgets(line, sizeof line, stdin) != NULL) {
        const char *query = strtok(line, "\t\r\n");
        const char *text = strtok(NULL, "\t\r\n");
        char *rest = strtok(NULL, "\r\n");
        if (query != NULL && strcmp(query, "hello") == 0) {
            puts("@= " HELLO);
        } else if (query != NULL && text != NULL && rest != NULL) {
            AskedPosition position = read_position(text);
            answer(query, &position, rest);
        } else {
            puts("@= unsupported");
        }
        fflush(stdout);
    }
    return 0;
}
