/* The toy program of templates.sh. */
enum {
    ILLEGAL_MOVE = 1
};

typedef struct {
    int board[17][25], next_player[7], turn;
    int past[16][4], links;
    int first_cell, last_cell, last_reach;
} Game;

static inline bool has_fault(const char *name)
{
    return getenv("FAULT") != NULL && strcmp(getenv("FAULT"), name) == 0;
}

static inline Game *game_load(int board[17][25], const int *seats, int seat_count, int turn)
{
    Game *game = calloc(1, sizeof *game);
    memcpy(game->board, board, sizeof game->board);
    for (int seat = 0; seat < seat_count; seat++)
        game->next_player[seats[seat]] = seats[(seat + 1) % seat_count];
    game->turn = turn;
    return game;
}

static inline Game *game_new(void)
{
    int board[17][25];
    for (int cell = 0; cell < 17 * 25; cell++) {
        int row = cell / 25, col = cell % 25, across = abs(col - 12);
        bool is_in_star = (across <= row && row <= 12) || (across <= 16 - row && row >= 4);
        board[row][col] = cell % 2 == 1 || !is_in_star ? -1 : row < 4 ? 1 : row > 12 ? 4 : 0;
    }
    return game_load(board, (int[]){1, 4}, 2, 1);
}

static inline void game_free(Game *game)
{
    free(game);
}

/* 1 for a step, 2 for a hop, 0 for neither. */
static inline int reach_of(const Game *game, int row, int col, int to_row, int to_col)
{
    int down = abs(to_row - row), across = abs(to_col - col);
    if (game->board[row][col] != game->turn || game->board[to_row][to_col] != 0 ||
        (down != 0 && down != across))
        return 0;
    int over = game->board[(row + to_row) / 2][(col + to_col) / 2];
    bool is_over = over > 0 || (over == 0 && has_fault("over-nothing"));
    return down + across == 2 ? 1 : down + across == 4 && is_over ? 2 : 0;
}

static inline int game_list_moves(const Game *game, int (*moves)[4])
{
    int count = 0;
    for (int cell = 0; cell < 17 * 25; cell++) {
        int row = cell / 25, col = cell % 25;
        for (int to = 0; to < 17 * 25 && game->board[row][col] == game->turn; to++) {
            int grid[4] = {row, col, to / 25, to % 25};
            int axial[4] = {(col - row - 4) / 2, row - 8, (to % 25 - to / 25 - 4) / 2, to / 25 - 8};
            if (reach_of(game, row, col, to / 25, to % 25) > 0)
                memcpy(moves[count++], getenv("AXIAL") ? axial : grid, sizeof grid);
        }
    }
    return count;
}

static inline bool game_end_turn(Game *game)
{
    if (game->first_cell == game->last_cell)
        return false;
    game->last_reach = 0;
    game->turn = game->next_player[game->turn];
    return true;
}

static inline int game_pass(Game *game)
{
    int moves[12 * 121][4];
    if (game_list_moves(game, moves) > 0)
        return ILLEGAL_MOVE;
    game->turn = game->next_player[game->turn];
    return 0;
}

static inline int game_move(Game *game, int a, int b, int to_a, int to_b)
{
    bool is_axial = getenv("AXIAL") != NULL, is_whole = getenv("HOPS") == NULL;
    int row = is_axial ? b + 8 : a, col = is_axial ? 12 + a + a + b : b;
    int to_row = is_axial ? to_b + 8 : to_a, to_col = is_axial ? 12 + to_a + to_a + to_b : to_b;
    if (is_whole)
        printf("thinking");
    if (is_whole && row == 4 && col == 24)
        return 99;
    int reach = reach_of(game, row, col, to_row, to_col);
    bool goes_on = game->last_cell == 25 * row + col && game->last_reach + reach == 4;
    if (reach == 0 || (game->last_reach != 0 && !goes_on)) {
        game->turn = has_fault("refusal") ? game->next_player[game->turn] : game->turn;
        return ILLEGAL_MOVE;
    }
    memcpy(game->past[game->links++ % 16], (int[]){row, col, to_row, to_col}, sizeof *game->past);
    game->board[row][col] = 0;
    game->board[to_row][to_col] = game->turn;
    game->first_cell = game->last_reach == 0 ? 25 * row + col : game->first_cell;
    game->last_cell = 25 * to_row + to_col;
    game->last_reach = reach;
    if (is_whole)
        game_end_turn(game);
    return 0;
}

static inline int game_winner(const Game *game)
{
    int home = 0;
    for (int cell = 13 * 25; cell < 17 * 25; cell++)
        home += game->board[cell / 25][cell % 25] == 1;
    return home == 10 ? 1 : 0;
}

static inline void game_copy_board(const Game *game, int board[17][25])
{
    memcpy(board, game->board, sizeof game->board);
}

static inline int game_turn(const Game *game)
{
    return game->turn;
}

static inline void game_undo(Game *game)
{
    const int *move = game->past[--game->links % 16];
    game->turn = game->board[move[0]][move[1]] = game->board[move[2]][move[3]];
    game->board[move[2]][move[3]] = 0;
}
