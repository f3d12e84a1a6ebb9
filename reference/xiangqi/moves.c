/* Move lists, by asking the rules about every move there is. */
#include "pieces.h"

/* Decides: move.list */
static void add_moves_from(const XqProfile *profile, const XqPosition *position, XqPoint from,
                           XqMoveList *list)
{
    for (int rank = 0; rank < XQ_RANKS; rank++) {
        for (int file = 0; file < XQ_FILES; file++) {
            XqMove move = {from, {file, rank}};
            if (xq_move_refusal(profile, position, move) == XQ_RULE_NONE)
                list->moves[list->count++] = move;
        }
    }
}

/* Decides: move.list */
void xq_legal_moves(const XqProfile *profile, const XqPosition *position, XqMoveList *list)
{
    list->count = 0;
    for (int rank = 0; rank < XQ_RANKS; rank++) {
        for (int file = 0; file < XQ_FILES; file++) {
            XqPoint from = {file, rank};
            if (xq_is_held_by(&position->board, from, position->turn))
                add_moves_from(profile, position, from, list);
        }
    }
}
