/*
 * Connects your Xiangqi program to qiref. Include your header here, and fill in play().
 *
 * Make it, build it and run it with:
 *
 *     qiref adapter new c > adapter.c
 *     cc -o adapter adapter.c
 *     qiref run --adapter ./adapter
 *
 * Add your own files to the cc line, except the one that has your main().
 * Until play() is filled in, every case is skipped. Your program may print whatever it likes.
 */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

/* If your program lets a player ignore check, write profile=king-capture.
 * If it cannot be given a position, add start=only, and begin play() with a new game. */
#define HELLO "protocol=1 name=mine game=xiangqi profile=standard queries=legal"

/* The numbers on the board: general, advisor, elephant, horse, rook, cannon, pawn.
 * Red's are positive, Black's negative, and an empty point is 0. Change them to suit. */
static const char letters[] = "KABNRCPkabnrcp";
static const int numbers[] = {1, 2, 3, 4, 5, 6, 7, -1, -2, -3, -4, -5, -6, -7};

enum {
    NOT_FILLED_IN = -1,
    MOST_MOVES = 10001
};

/* board[row][col]: row 0 is Black's back rank and row 9 Red's; col 0 is on Red's left. */
typedef struct {
    int board[10][9];
    bool red_to_move;
    const char *fen;
} AskedPosition;

typedef struct {
    int from_row, from_col, to_row, to_col;
} AskedMove;

/*
 * FILL THIS IN: try the moves in turn, and return how many your program accepts.
 *
 * Without start=only or history=yes in HELLO there is one move: 1 is legal and 0 illegal.
 * game_load, game_move and ILLEGAL_MOVE stand for your own names. Only the code that means an
 * illegal move is a refusal: any other is a bug, so put it in *error for qiref to show you.
 */
static int play(AskedPosition *position, const AskedMove *moves, int count, int *error)
{
    // game_load(position->board, position->red_to_move);
    // for (int accepted = 0; accepted < count; accepted++) {
    //     AskedMove move = moves[accepted];
    //     int code = game_move(move.from_row, move.from_col, move.to_row, move.to_col);
    //     if (code != 0 && code != ILLEGAL_MOVE)
    //         *error = code;
    //     if (code != 0)
    //         return accepted;
    // }
    // return count;
    (void)position, (void)moves, (void)count, (void)error;
    return NOT_FILLED_IN;
}

static AskedPosition read_position(const char *fen)
{
    AskedPosition position = {{{0}}, strstr(fen, " w") != NULL, fen};
    for (int point = 0; *fen != '\0' && point < 90; fen++) {
        const char *letter = strchr(letters, *fen);
        if (letter != NULL) {
            position.board[point / 9][point % 9] = numbers[letter - letters];
            point++;
        } else if (*fen >= '1' && *fen <= '9') {
            point += *fen - '0';
        }
    }
    return position;
}

/* Reads moves such as b0c2, and passes over the "-" of an empty history. Returns how many. */
static int read_moves(char *text, AskedMove *moves)
{
    int count = 0;
    for (char *m = strtok(text, "- \t"); m != NULL && count < MOST_MOVES;
         m = strtok(NULL, "- \t")) {
        AskedMove move = {'9' - m[1], m[0] - 'a', '9' - m[3], m[2] - 'a'};
        moves[count++] = move;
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
 * write queries=moves in HELLO, and use the lines that are commented out here. */
static void answer(const char *query, AskedPosition *position, char *rest)
{
    // if (strcmp(query, "moves") == 0) {
    //     AskedMove moves[256];
    //     int count = list_moves(position->board, position->red_to_move, moves);
    //     printf("@=");
    //     for (const AskedMove *m = moves; m < moves + count; m++)
    //         printf(" %c%d%c%d", 'a' + m->from_col, 9 - m->from_row, 'a' + m->to_col,
    //                9 - m->to_row);
    //     puts(" ");
    //     return;
    // }
    if (strcmp(query, "legal") == 0)
        answer_legal(position, rest);
    else
        puts("@= unsupported");
}

int main(void)
{
    static char line[5 * MOST_MOVES + 1000];
    while (fgets(line, sizeof line, stdin) != NULL) {
        const char *query = strtok(line, "\t\r\n");
        const char *fen = strtok(NULL, "\t\r\n");
        char *rest = strtok(NULL, "\r\n");
        if (query != NULL && strcmp(query, "hello") == 0) {
            puts("@= " HELLO);
        } else if (query != NULL && fen != NULL && rest != NULL) {
            AskedPosition position = read_position(fen);
            answer(query, &position, rest);
        } else {
            puts("@= unsupported");
        }
        fflush(stdout);
    }
    return 0;
}
