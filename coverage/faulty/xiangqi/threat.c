#include "threat.h"

#include "faults.h"
#include "legal.h"

static bool is_legal_in_turn(Board board, Move move)
{
    board.turn = side_at(&board, move.from);
    return !move_refusal(&board, move);
}

static bool may_chase(int kind)
{
    return (kind != PAWN || fault(THREAT_BY_PAWN)) && (kind != GENERAL || fault(THREAT_BY_GENERAL));
}

static bool may_be_chased(const Board *board, Point victim)
{
    if (kind_at(board, victim) != PAWN)
        return kind_at(board, victim) != GENERAL;
    return across_river(side_at(board, victim), victim) ? !fault(THREAT_SPARES_PAWNS)
                                                        : fault(THREAT_TO_HOME_PAWN);
}

static bool offers_exchange(const Board *board, Move capture)
{
    if (kind_at(board, capture.from) != kind_at(board, capture.to) ||
        fault(THREAT_INCLUDES_EXCHANGE))
        return false;
    return fault(THREAT_SPARES_SAME_KIND) ||
           is_legal_in_turn(*board, (Move){capture.to, capture.from});
}

static bool is_protected(Board board, Move capture)
{
    int side = side_at(&board, capture.to);
    make(&board, capture);
    for (int i = 0; i < FILES * RANKS; i++) {
        Move back = {{i % FILES, i / FILES}, capture.to};
        if (side_at(&board, back.from) == side && !piece_refusal(&board, back) &&
            (fault(THREAT_TRUSTS_PINNED_PROTECTOR) || is_legal_in_turn(board, back)))
            return true;
    }
    return false;
}

static bool gains_despite_protection(int attacker, int victim)
{
    if (attacker == HORSE || attacker == CANNON)
        return victim == ROOK && !fault(THREAT_SPARES_PROTECTED_ROOK);
    return (attacker == ADVISOR || attacker == ELEPHANT) && !fault(THREAT_BY_DEFENDER_NEEDS_GAIN) &&
           (victim == ROOK || victim == HORSE || victim == CANNON);
}

Attack threat_judge(const Board *board, Move capture)
{
    if (piece_refusal(board, capture))
        return OUT_OF_REACH;
    int attacker = kind_at(board, capture.from);
    if (!may_chase(attacker) || !may_be_chased(board, capture.to) ||
        !(fault(THREAT_BY_PINNED_PIECE) || is_legal_in_turn(*board, capture)) ||
        offers_exchange(board, capture))
        return IN_REACH;
    bool gains = fault(THREAT_IGNORES_PROTECTION) || !is_protected(*board, capture) ||
                 gains_despite_protection(attacker, kind_at(board, capture.to));
    return gains ? THREAT : IN_REACH;
}
