/* What the harness needs to find out how a Xiangqi engine can be asked. */
#include "game/engine_format.h"

#include "game/xiangqi/dialect.h"
#include "game/xiangqi/spelling.h"
#include "game/xiangqi/xiangqi.h"

static int count_quiet_plies(const char *fen)
{
    return position_of(fen).quiet_plies;
}

static bool is_dead(const char *fen)
{
    const XqPosition position = position_of(fen);
    for (int number = 0; number < XIANGQI_POINTS; number++) {
        const XqKind kind = piece_on(&position.board, point_of(number)).kind;
        if (kind == XQ_HORSE || kind == XQ_ROOK || kind == XQ_CANNON || kind == XQ_PAWN)
            return false;
    }
    return true;
}

static bool has_draws(const Variant *variant)
{
    return variant->profile == XQ_TOURNAMENT;
}

/* Each probe has two moves of a horse, two of an elephant, and two of other pieces. */
const EngineFormat xiangqi_engine_format = {
    .dialects = {0, RANKS_FROM_ONE, LETTERS_HE, LETTERS_HE | RANKS_FROM_ONE, RED_IS_R,
                 RED_IS_R | RANKS_FROM_ONE, RED_IS_R | LETTERS_HE,
                 RED_IS_R | LETTERS_HE | RANKS_FROM_ONE},
    .from_position = {{"3k5/9/9/9/9/9/6N2/4B4/R8/5K3 w - - 0 1", "",
                       "g3f5 g3h5 e2c4 e2c0 a1a5 a1c1"},
                      {"3k5/r8/4b4/6n2/9/9/9/9/9/5K3 b - - 0 1", "",
                       "g6e5 g6h4 e7c5 e7c9 a8a4 a8c8"}},
    .from_opening = {{NULL, "", "b0c2 h0g2 c0e2 g0e2 a0a1 e0e1"},
                     {NULL, "e3e4", "b9c7 h9g7 c9e7 g9e7 a9a8 e9e8"}},
    .illegal_moves = "a0b1 e0e2 a3a5",

    .mate = "b2e2 a6a5 e2e6 i6i5 h2h5 a9a8 h5e5",

    .loop = "b0c2 b9c7 c2b0 c7b9",
    .count_quiet_plies = count_quiet_plies,
    .is_dead = is_dead,
    .has_draws = has_draws,
};
