/* The toy program of templates.sh, which includes it in the template after AskedMove. */
enum {
    ILLEGAL_MOVE = 1
};

static int points[10][9];
static int side;

static void game_load(int board[10][9], bool red_to_move)
{
    memcpy(points, board, sizeof points);
    side = red_to_move ? 1 : -1;
}

static int list_moves(int board[10][9], bool red_to_move, AskedMove *moves)
{
    game_load(board, red_to_move);
    int count = 0;
    for (int row = 1; row < 9; row++) {
        for (int col = 0; col < 9; col++) {
            if (points[row][col] == 7 * side)
                moves[count++] = (AskedMove){row, col, row - side, col};
        }
    }
    return count;
}

static int game_move(int from_row, int from_col, int to_row, int to_col)
{
    printf("thinking");
    if (points[from_row][from_col] == 6 && from_col == 8)
        return 99;
    if (points[from_row][from_col] != 7 * side || to_row != from_row - side || to_col != from_col)
        return ILLEGAL_MOVE;
    points[to_row][to_col] = points[from_row][from_col];
    points[from_row][from_col] = 0;
    side = -side;
    return 0;
}
