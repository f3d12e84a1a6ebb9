/*
 * The rules of Xiangqi.
 *
 * Reading a position, judging whether it could occur, and playing on it are three separate steps.
 * The rules apply to any position that can be read, so a test may put any piece anywhere.
 *
 * Nothing here does I/O or keeps global state, and only xq_game_new allocates. Structures may gain
 * members at their end, for which zero is the default: initialise them by member name.
 */
#ifndef QIREF_XIANGQI_H
#define QIREF_XIANGQI_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    XQ_FILES = 9,
    XQ_RANKS = 10,
    XQ_MAX_PLIES = 10000,
    /* n pieces have at most 17 n moves, and at most 24 reach any one of the other 90 - n points. */
    XQ_MAX_MOVES = 1024,
    XQ_MAX_PERFT_DEPTH = 20,
    /* Buffer sizes, with the terminating NUL. */
    XQ_FEN_SIZE = 128,
    XQ_MOVE_SIZE = 24
};

typedef enum {
    XQ_RED,
    XQ_BLACK
} XqSide;

typedef enum {
    XQ_EMPTY,
    XQ_GENERAL,
    XQ_ADVISOR,
    XQ_ELEPHANT,
    XQ_HORSE,
    XQ_ROOK,
    XQ_CANNON,
    XQ_PAWN
} XqKind;

/* An empty point holds the piece that is all zero. */
typedef struct {
    uint8_t kind; /* XqKind */
    uint8_t side; /* XqSide */
} XqPiece;

/* Files count from Red's left and ranks from Red's side, from 0. A point may be off the board. */
typedef struct {
    int file;
    int rank;
} XqPoint;

typedef struct {
    XqPoint from;
    XqPoint to;
} XqMove;

typedef struct {
    int count;
    XqMove moves[XQ_MAX_MOVES];
} XqMoveList;

typedef struct {
    XqPiece points[XQ_RANKS][XQ_FILES];
} XqBoard;

typedef struct {
    XqBoard board;
    XqSide turn;
    int quiet_plies; /* since the last capture */
    int move_number;
    bool general_taken; /* by the move that led here */
} XqPosition;

/* ---- Profiles ---- */

typedef enum {
    XQ_STANDARD,     /* check must be answered, and the generals may not face */
    XQ_KING_CAPTURE, /* piece rules only, and taking the general wins */
    XQ_TOURNAMENT    /* standard, with the Asian rulings on repetition, and draws */
} XqProfileName;

typedef enum {
    XQ_FACING_IGNORED,
    XQ_FACING_FORBIDDEN,
    XQ_FACING_CAPTURE /* a general may take the other along an open file */
} XqFacing;

/* What a side may not do throughout a repetition. */
typedef enum {
    XQ_REPETITION_ASIAN, /* check or chase */
    XQ_REPETITION_CHECK, /* check */
    XQ_REPETITION_DRAW   /* nothing, so that any repetition draws */
} XqRepetitionRule;

/* When a board without an attacking piece is a draw. */
typedef enum {
    XQ_MATERIAL_DRAW_ALWAYS,
    XQ_MATERIAL_DRAW_AFTER_CAPTURE, /* not if the game was set up so */
    XQ_MATERIAL_DRAW_NEVER
} XqMaterialDraw;

enum {
    XQ_USUAL_REPEATS = 3,
    XQ_USUAL_MOVE_LIMIT = 100,
    XQ_USUAL_CHECKS_COUNTED = 10,
    XQ_NO_CHECKS_COUNTED = -1,
    XQ_NO_LIMIT = -1
};

/* All zero is the standard profile. */
typedef struct {
    XqProfileName name;
    XqFacing facing; /* an option of XQ_KING_CAPTURE only */
    /* Options of XQ_TOURNAMENT only, where zero is the usual value. */
    int repeats; /* the occurrence of a position at which it is ruled on, from 2; or XQ_NO_LIMIT */
    int move_limit;     /* plies without a capture; or XQ_NO_LIMIT */
    int checks_counted; /* of each side, toward that limit; or XQ_NO_CHECKS_COUNTED */
    XqRepetitionRule repetition;
    int checks_in_a_row; /* from 3: that check loses if it repeats a position. Usually no limit */
    XqMaterialDraw material_draw;
    bool ignores_fen_counter; /* only the game's own plies count toward the move limit */
} XqProfile;

/* ---- Rules ---- */

/* The rules that can refuse a move or a position, or end a game. New ones are added at the end. */
typedef enum {
    XQ_RULE_NONE,
    XQ_RULE_BOARD_BOUNDS,
    XQ_RULE_TURN_ORDER,
    XQ_RULE_MOVE_OWN_PIECE,
    XQ_RULE_GENERAL_STEP,
    XQ_RULE_GENERAL_PALACE,
    XQ_RULE_GENERAL_FACING,
    XQ_RULE_ADVISOR_STEP,
    XQ_RULE_ADVISOR_PALACE,
    XQ_RULE_ELEPHANT_STEP,
    XQ_RULE_ELEPHANT_RIVER,
    XQ_RULE_ELEPHANT_EYE,
    XQ_RULE_HORSE_STEP,
    XQ_RULE_HORSE_LEG,
    XQ_RULE_ROOK_LINE,
    XQ_RULE_ROOK_PATH,
    XQ_RULE_CANNON_LINE,
    XQ_RULE_CANNON_PATH,
    XQ_RULE_CANNON_SCREEN,
    XQ_RULE_PAWN_STEP,
    XQ_RULE_PAWN_RIVER,
    XQ_RULE_PAWN_BACKWARD,
    XQ_RULE_CHECK_EXPOSED,
    XQ_RULE_CHECK_UNANSWERED,
    XQ_RULE_END_GENERAL_CAPTURED,
    XQ_RULE_END_CHECKMATE,
    XQ_RULE_END_STALEMATE,
    XQ_RULE_POSITION_ARMY,
    XQ_RULE_POSITION_POINTS,
    XQ_RULE_POSITION_FACING,
    XQ_RULE_POSITION_CHECK,
    XQ_RULE_REPETITION_DRAW,
    XQ_RULE_REPETITION_CHECK,
    XQ_RULE_REPETITION_CHASE,
    XQ_RULE_END_MOVE_LIMIT,
    XQ_RULE_END_MATERIAL
} XqRule;

/* The rule book's id, such as "horse.leg", in static storage. NULL for XQ_RULE_NONE. */
const char *xq_rule_id(XqRule rule);

/* ---- Text ---- */

#define XQ_OPENING_FEN "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1"

typedef enum {
    XQ_FEN_OK,
    XQ_FEN_BAD_LETTER,
    XQ_FEN_BAD_RANK_LENGTH,
    XQ_FEN_BAD_RANK_COUNT,
    XQ_FEN_BAD_SIDE,
    XQ_FEN_BAD_TAIL
} XqFenError;

/* Reads N B or H E, w or r, and any number of the four fields after the side. On an error,
 * *position is left as it was. */
XqFenError xq_fen_read(const char *fen, XqPosition *position);

/* Writes six fields, with N B and w. */
void xq_fen_write(const XqPosition *position, char fen[XQ_FEN_SIZE]);

/* What is wrong, as an English phrase in static storage. */
const char *xq_fen_error_text(XqFenError error);

/* The piece's FEN letter, upper case for Red, or '.' for an empty point. */
char xq_piece_letter(XqPiece piece);

/* Reads ICCS in either letter case: b0c2, B0-C2, or b0(-1,1) with a point given by numbers. False
 * means that the text is malformed; whether the move is legal is another question. */
bool xq_move_read(const char *text, XqMove *move);

/* Writes lower-case ICCS. Coordinates must have at most three digits, as xq_move_read's do. */
void xq_move_write(XqMove move, char text[XQ_MOVE_SIZE]);

/* ---- Notation ---- */

typedef enum {
    XQ_CHINESE,     /* 马二进三, and for Black 马８进７ */
    XQ_TRADITIONAL, /* 馬二進三 */
    XQ_WXF,         /* H2+3 */
    XQ_ICCS,        /* h0g2 */
    /* Algebraic, with ranks from 0 or from 1, and with the letters H and E or N and B. */
    XQ_ALGEBRAIC,          /* Hg2 and c4, as in WinBoard */
    XQ_ALGEBRAIC_NB,       /* Ng2 and c4 */
    XQ_ALGEBRAIC_FROM_1,   /* Hg3 and Pc5, as in Fairy-Stockfish */
    XQ_ALGEBRAIC_FROM_1_NB /* Ng3 and Pc5 */
} XqNotation;

typedef enum {
    XQ_READING_LEGAL,
    XQ_READING_ILLEGAL, /* it names a move, which xq_move_refusal refuses */
    XQ_READING_AMBIGUOUS,
    XQ_READING_NO_PIECE, /* the side to move has none that fits */
    XQ_READING_MALFORMED
} XqReading;

/* Reads UTF-8 in Chinese, WXF or ICCS, and in any of their conventions. *move is set for a legal
 * and for an illegal reading. */
XqReading xq_notation_read(const XqProfile *profile, const XqPosition *position, const char *text,
                           XqMove *move);

/* The same for a text whose notation is known, which an algebraic one must be: it does not show
 * whether its ranks count from 0 or from 1. Under an algebraic notation, two points such as h3e3
 * have its ranks too, and Chinese and WXF are still read. */
XqReading xq_notation_read_as(const XqProfile *profile, const XqPosition *position,
                              const char *text, XqNotation notation, XqMove *move);

/* Writes UTF-8 that reads back as this move. That is ICCS for an illegal move, and where an invalid
 * position has more pieces in tandem than the notation can tell apart. */
void xq_notation_write(const XqProfile *profile, const XqPosition *position, XqMove move,
                       XqNotation notation, char text[XQ_MOVE_SIZE]);

/* Whether the text could be a move in some position, in Chinese, WXF or ICCS. */
bool xq_notation_is_well_formed(const char *text);

/* Whether two texts are well formed and say the same in one notation, whatever their script, width
 * or letter case. Red's numerals and Black's digits differ. */
bool xq_notation_is_same(const char *one, const char *other);

enum {
    XQ_UNSAID = -1
};

/* What an algebraic text says. Its marks, which are x, + and #, say nothing about the move. */
typedef struct {
    XqKind kind;  /* XQ_EMPTY if the text is only two points */
    XqPoint from; /* its file, its rank or both may be XQ_UNSAID */
    XqPoint to;
    bool lacks_letter; /* so it is a pawn's, or two points */
} XqAlgebraic;

bool xq_notation_is_algebraic(XqNotation notation);

/* Reads Che2, Cxe6+, c4, cxd5, Pc4, Ch2-e2 or h2e2, with either set of letters and the ranks of an
 * algebraic notation. False means that the text is malformed. */
bool xq_algebraic_read(const char *text, XqNotation notation, XqAlgebraic *said);

/* ---- Positions ---- */

bool xq_is_on_board(XqPoint point);

/* The first rule that says the position could not occur, or XQ_RULE_NONE. */
XqRule xq_position_refusal(const XqProfile *profile, const XqPosition *position);

/* The rule that refuses the move, or XQ_RULE_NONE if it is legal. Of several broken rules it gives
 * the first of: board, turn, shape, area, obstacle, own piece, facing, check. */
XqRule xq_move_refusal(const XqProfile *profile, const XqPosition *position, XqMove move);

/* Every legal move once, in no promised order. */
void xq_legal_moves(const XqProfile *profile, const XqPosition *position, XqMoveList *list);

/* The same moves from the fast generator, which xq_perft uses. */
void xq_legal_moves_fast(const XqProfile *profile, const XqPosition *position, XqMoveList *list);

/* Whether an enemy piece could take the general of `side`, were it the enemy's turn. Of generals on
 * several ranks, only the one nearest that side's back rank counts. */
bool xq_is_in_check(const XqProfile *profile, const XqBoard *board, XqSide side);

/* Makes a move without judging it, and returns what it took. Both points must be on the board. */
XqPiece xq_position_play(XqPosition *position, XqMove move);

/* The number of sequences of `depth` legal moves, for 0 <= depth <= XQ_MAX_PERFT_DEPTH. */
uint64_t xq_perft(const XqProfile *profile, const XqPosition *position, int depth);

/* The same count from xq_legal_moves alone, which is far slower. */
uint64_t xq_perft_plain(const XqProfile *profile, const XqPosition *position, int depth);

/* ---- Games ---- */

typedef enum {
    XQ_ONGOING,
    XQ_RED_WINS,
    XQ_BLACK_WINS,
    XQ_DRAW
} XqResult;

typedef struct {
    XqResult result;
    XqRule reason; /* XQ_RULE_NONE while the game goes on */
} XqOutcome;

/* A starting position and the moves played from it. */
typedef struct XqGame XqGame;

/* Copies its arguments. The caller frees the game with xq_game_free. NULL when out of memory. */
XqGame *xq_game_new(const XqProfile *profile, const XqPosition *start);
void xq_game_free(XqGame *game);

/* The current position, owned by the game. It changes as moves are played and taken back. */
const XqPosition *xq_game_position(const XqGame *game);
const XqProfile *xq_game_profile(const XqGame *game);
int xq_game_plies(const XqGame *game);

/* The move of a ply, for 0 <= ply < xq_game_plies. */
XqMove xq_game_move(const XqGame *game, int ply);

/* Plays a move. False, with nothing changed, if xq_move_refusal refuses it or the game already has
 * XQ_MAX_PLIES plies. */
bool xq_game_play(XqGame *game, XqMove move);

/* Takes back the last move. False if there is none. */
bool xq_game_undo(XqGame *game);

/* Of the current position. A tournament ruling refuses no move, so play may go on and leave it. */
XqOutcome xq_game_outcome(const XqGame *game);

/* ---- Repetition ---- */

/* What one piece is to an enemy piece. The last two are threats, which can make up a chase. */
typedef enum {
    XQ_ATTACK_NONE, /* it could not legally take it, or that is the general */
    XQ_ATTACK_BY_GENERAL_OR_PAWN,
    XQ_ATTACK_ON_PAWN_AT_HOME,
    XQ_ATTACK_OFFERS_EXCHANGE,
    XQ_ATTACK_ON_PROTECTED,
    XQ_THREAT_TO_UNPROTECTED,
    XQ_THREAT_TO_STRONGER
} XqAttack;

typedef enum {
    XQ_NO_NEW_THREAT,
    XQ_INDIRECT_THREAT, /* the attacker could reach the point before, but did not threaten it */
    XQ_DIRECT_THREAT
} XqNovelty;

/* From the best to the worst. */
typedef enum {
    XQ_PERMITTED,
    XQ_INDIRECT_CHASE,
    XQ_DIRECT_CHASE,
    XQ_PERPETUAL_CHECK
} XqConduct;

/* What the sides did, whether or not the option `repetition` forbids it. */
typedef struct {
    int plies; /* since the first of the counted occurrences; 0 if there is no repetition */
    XqConduct conducts[2]; /* by side; XQ_PERMITTED if there is no repetition */
    XqPoint victims[2];    /* of each side's chase, in the repeated position; zero if it has none */
} XqRepetition;

/* The points must hold pieces of opposite sides. */
XqAttack xq_attack(const XqBoard *board, XqPoint attacker, XqPoint victim);
bool xq_is_threat(XqAttack attack);

/* The threat that a legal move which takes nothing gives one of the mover's pieces against an enemy
 * piece. Both points are those before the move. */
XqNovelty xq_threat_made(const XqPosition *before, XqMove move, XqPoint attacker, XqPoint victim);

XqRepetition xq_game_repetition(const XqGame *game);

#ifdef __cplusplus
}
#endif

#endif
