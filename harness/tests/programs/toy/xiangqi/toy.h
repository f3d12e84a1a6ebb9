/* The toy program of templates.sh. */
enum {
    ILLEGAL_MOVE = 1
};

typedef struct {
    int board[10][9], past[16][10][9];
    int side, plies;
} Game;

static inline bool has_fault(const char *name)
{
    return getenv("FAULT") != NULL && strcmp(getenv("FAULT"), name) == 0;
}

static inline Game *game_load(int board[10][9], bool red_to_move)
{
    Game *game = calloc(1, sizeof *game);
    memcpy(game->board, board, sizeof game->board);
    game->side = red_to_move ? 1 : -1;
    return game;
}

static inline Game *game_new(void)
{
    const char *red = "707070707060000060000000000543212345";
    int board[10][9] = {{0}};
    for (int point = 0; point < 36; point++) {
        board[6 + point / 9][point % 9] = red[point] - '0';
        board[3 - point / 9][point % 9] = '0' - red[point];
    }
    return game_load(board, true);
}

static inline void game_free(Game *game)
{
    free(game);
}

static inline bool can_step(const Game *game, int row, int col, int to_row)
{
    return game->board[row][col] == 7 * game->side &&
           (to_row == row - game->side || (to_row == row + game->side && has_fault("backward")));
}

static inline int game_list_moves(const Game *game, int (*moves)[4])
{
    int count = 0;
    for (int point = 9; point < 81; point++) {
        for (int row = point / 9, col = point % 9, way = -1; way <= 1; way += 2) {
            if (can_step(game, row, col, row + way))
                memcpy(moves[count++], (int[]){row, col, row + way, col}, sizeof *moves);
        }
    }
    return count;
}

static inline int game_move(Game *game, int row, int col, int to_row, int to_col)
{
    printf("thinking");
    if (game->board[row][col] == 6 && col == 8)
        return 99;
    if (to_col != col || !can_step(game, row, col, to_row)) {
        game->side *= has_fault("refusal") ? -1 : 1;
        return ILLEGAL_MOVE;
    }
    memcpy(game->past[game->plies++ % 16], game->board, sizeof game->board);
    game->board[to_row][to_col] = game->board[row][col];
    game->board[row][col] = 0;
    game->side = -game->side;
    return 0;
}

static inline int game_move_named(Game *game, const char *from, const char *to)
{
    return game_move(game, 10 - atoi(from + 1), *from - 'a', 10 - atoi(to + 1), *to - 'a');
}

static inline bool game_is_in_check(const Game *game, const char *side)
{
    return strcmp(side, "black") == 0 && game->board[0][4] == -1 && game->board[1][4] == 7;
}

static inline const char *game_result(const Game *game)
{
    return game_is_in_check(game, "black") ? "red" : "ongoing";
}

static inline void game_copy_board(const Game *game, int board[10][9])
{
    memcpy(board, game->board, sizeof game->board);
}

static inline bool game_is_red_to_move(const Game *game)
{
    return game->side == 1;
}

static inline void game_undo(Game *game)
{
    memcpy(game->board, game->past[--game->plies % 16], sizeof game->board);
    game->side = -game->side;
}
