/* Why a side's moves in a repetition come short of an offence, and whether engines would agree. */
#ifndef QIREF_GAME_XIANGQI_CONDUCT_H
#define QIREF_GAME_XIANGQI_CONDUCT_H

#include <qiref/xiangqi.h>

typedef enum {
    EXCUSE_NOT_NEEDED,      /* no move checks or makes a new threat */
    EXCUSE_IDLE_MOVE,       /* one does neither */
    EXCUSE_CHECK_AND_CHASE, /* one only checks, and another only threatens */
    EXCUSE_OTHER_VICTIM,    /* each makes a new threat, but not to one piece */
    EXCUSE_STANDING_THREAT, /* one piece is threatened after each, but not always anew */
    /* In these two, each move makes a new threat to one piece, and some threat is indirect. */
    EXCUSE_CHECK_IN_SPAN,
    EXCUSE_TWO_ATTACKERS /* and the victim does not move in every reply */
} ExcuseKind;

typedef struct {
    ExcuseKind kind;
    int ply;        /* that shows it, from 0 within the span */
    XqPoint victim; /* the piece that came nearest to being chased, in the repeated position */
} Excuse;

/* For a side whose conduct in the game's repetition of so many plies is XQ_PERMITTED. */
Excuse conduct_excuse(const XqGame *game, int plies, XqSide side);

/* Whether every move made a new threat to the excuse's victim. */
static inline bool excuse_is_for_renewed_threats(const Excuse *excuse)
{
    return excuse->kind >= EXCUSE_CHECK_IN_SPAN;
}

/* The points on which engines disagree, each with the reading that qiref does not take. */
typedef enum {
    DISPUTE_NONE,
    DISPUTE_RANKING, /* any side that threatens one piece anew with every move chases, all alike */
    DISPUTE_CHECK    /* there is no chase in a repetition that has a check */
} Dispute;

/* The point whose other reading gives the game another result, which *other is then set to. */
Dispute conduct_dispute(const XqGame *game, XqResult *other);

#endif
