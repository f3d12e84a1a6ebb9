/* The toy program of templates.sh, which includes it in the template after AskedMove. */
enum {
    ILLEGAL_MOVE = 1
};

static int cells[17][25];
static int next_player[7];
static int player;

static void game_load(int board[17][25], const int *seats, int seat_count, int turn)
{
    memcpy(cells, board, sizeof cells);
    for (int seat = 0; seat < seat_count; seat++)
        next_player[seats[seat]] = seats[(seat + 1) % seat_count];
    player = turn;
}

static bool game_is_over(void)
{
    return false;
}

static bool can_step(int row, int col, int way)
{
    return cells[row][col] == player && row + way >= 0 && row + way < 17 && col + way >= 0 &&
           col + way < 25 && cells[row + way][col + way] == 0;
}

static int game_list_moves(int (*moves)[4])
{
    int count = 0;
    for (int cell = 0; cell < 17 * 25; cell++) {
        int row = cell / 25, col = cell % 25, q = (col - 12 - (row - 8)) / 2;
        for (int way = -1; way <= 1; way += 2) {
            int grid[4] = {row, col, row + way, col + way};
            int axial[4] = {q, row - 8, q, row - 8 + way};
            if (can_step(row, col, way))
                memcpy(moves[count++], getenv("AXIAL") ? axial : grid, sizeof grid);
        }
    }
    return count;
}

static int game_pass(void)
{
    int moves[2 * 121][4];
    if (game_list_moves(moves) > 0)
        return ILLEGAL_MOVE;
    player = next_player[player];
    return 0;
}

static int game_move(int a, int b, int to_a, int to_b)
{
    printf("thinking");
    bool is_axial = getenv("AXIAL") != NULL;
    int row = is_axial ? b + 8 : a, col = is_axial ? 12 + a + a + b : b;
    int way = to_b - b;
    if (row == 4 && col == 24)
        return 99;
    if (abs(way) != 1 || to_a != (is_axial ? a : a + way) || !can_step(row, col, way))
        return ILLEGAL_MOVE;
    cells[row + way][col + way] = player;
    cells[row][col] = 0;
    player = next_player[player];
    return 0;
}
