/* What the harness needs to talk to Xiangqi programs and to check their adapters. */
#include "base/language.h"
#include "base/memory.h"
#include "base/words.h"
#include "game/xiangqi/dialect.h"
#include "game/xiangqi/spelling.h"
#include "game/xiangqi/xiangqi.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    POINTS = XQ_FILES * XQ_RANKS,
    SAMPLE_SIZE = 46
};

static const DialectWord words[] = {{"ranks=1-10", RANKS_FROM_ONE, false},
                                    {"ranks=0-9", 0, false},
                                    {"red=r", RED_IS_R, false},
                                    {"red=w", 0, false},
                                    {"letters=HE", LETTERS_HE, false},
                                    {"letters=NB", 0, false},
                                    {"board=plain", PLAIN_BOARD, false},
                                    {"board=fen", 0, false},
                                    {"script=simplified", SIMPLIFIED_ONLY, true},
                                    {"script=traditional", TRADITIONAL_ONLY, true},
                                    {"digits=half-width", HALF_WIDTH_DIGITS, true},
                                    {"digits=full-width", FULL_WIDTH_DIGITS, true},
                                    {0}};

/* Those from the opening come in mirror pairs, because the opening is its own mirror image. */
static const Probe probes[] = {
    {"3k5/4a4/9/2p6/9/6P2/9/1R7/9/5K3 w - - 0 1", "", "b2b5 g4g5 f0f1 b2c3 g4g2 c6c5"},
    {"5k3/9/7r1/9/2p6/9/4P4/9/9/3K5 b - - 0 1", "", "h7h4 c5c4 f9f8 h7g6 e3e4"},
    {NULL, "", "a3a4 i3i4 e0e1 a3a5 i3i5"},
    {NULL, "e3e4", "c6c5 g6g5 a9a8 i9i8 e6e4"},
    {NULL, NULL, NULL}};

static const struct {
    Dialect dialect;
    const char *advice;
} orientations[] = {
    {0, ""},
    {BOARD_FLIPPED | MOVES_FLIPPED,
     N_("The board is flipped, upside down: a position starts with Black's back rank, rank 9, and Red "
        "(upper case) moves up from rank 0. Reverse the rows, in positions and in moves. (Swapping "
        "both the letter case and the side to move looks the same.)")},
    {MOVES_FLIPPED,
     N_("The board is flipped in moves: rank 0 is Red's back rank, the last row of a position. Use "
        "rank = 9 - row.")},
    {BOARD_FLIPPED,
     N_("The board is flipped when it is read: a position starts with Black's back rank, rank 9. "
        "Reverse its rows.")},
    {TURN_SWAPPED, N_("The sides are swapped: w (or r) means that Red is to move, and b Black.")},
    {CASE_SWAPPED,
     N_("The sides are swapped: upper-case letters are Red's, and lower-case Black's.")},
    {MOVES_MIRRORED,
     N_("The board is flipped left to right: file a is on Red's left, first in each row of a position.")},
    {MOVES_FLIPPED | MOVES_MIRRORED,
     N_("The board is flipped both ways in moves: a0 is the corner on Red's left.")},
    {BOARD_FLIPPED | MOVES_MIRRORED,
     N_("The board is flipped both ways when it is read: a position starts at a9 and ends at i0.")},
    {AXES_SWAPPED, N_("X and Y are swapped: in legal-xy, X is the file and Y the rank.")},
};

static Dialect mistake(int index)
{
    static const Dialect shifts[] = {0, RANKS_HIGHER, RANKS_LOWER};
    size_t number = (size_t)index + 1;
    if (number >= COUNT_OF(shifts) * COUNT_OF(orientations))
        return 0;
    return orientations[number / COUNT_OF(shifts)].dialect | shifts[number % COUNT_OF(shifts)];
}

static void write_mistake_advice(Dialect declared, Dialect found, Text *advice)
{
    const Dialect shift = found & (RANKS_HIGHER | RANKS_LOWER);
    for (size_t i = 0; i < COUNT_OF(orientations); i++) {
        if ((orientations[i].dialect | shift) == found)
            text_add(advice, _(orientations[i].advice));
    }
    if (shift == RANKS_HIGHER && !(declared & RANKS_FROM_ONE))
        text_add_item(advice, " ",
                      _("The ranks are off by one: the program counts them from 1 to 10. Add "
                        "ranks=1-10 to the answer to hello (but legal-xy always counts from 0)."));
    else if (shift != 0)
        text_add_item(advice, " ",
                      _("The ranks are off by one: Red's back rank is 0, or 1 if the answer to "
                        "hello has ranks=1-10. Add or remove that word, or shift the ranks."));
}

static bool is_on_board(const char *move)
{
    return xq_is_on_board(move_of(move).from) && xq_is_on_board(move_of(move).to);
}

static bool read_coordinates(const int xy[4], Text *move)
{
    char text[64];
    Problem unused;
    snprintf(text, sizeof text, "(%d,%d)(%d,%d)", xy[0], xy[1], xy[2], xy[3]);
    return xiangqi_read_move(text, move, &unused);
}

static bool has_legal_shape(XqKind kind, int files, int ranks)
{
    if (kind == XQ_ROOK || kind == XQ_CANNON)
        return (files == 0) != (ranks == 0);
    static const int squared_lengths[] = {
        [XQ_GENERAL] = 1, [XQ_ADVISOR] = 2, [XQ_ELEPHANT] = 8, [XQ_HORSE] = 5, [XQ_PAWN] = 1};
    return files * files + ranks * ranks == squared_lengths[kind];
}

/* What the weights of a position's moves depend on. */
typedef struct {
    XqPosition position;
    XqPosition opening;
    bool is_in_check;
    bool is_recent[XQ_RANKS][XQ_FILES];
} Weighing;

static const XqProfile standard = {0};

static XqPiece piece_at(const XqPosition *position, XqPoint point)
{
    return position->board.points[point.rank][point.file];
}

/* Whether a recent move began or ended on one of the move's ends or in the rectangle between. */
static bool touches_recent(const Weighing *weighing, XqMove move)
{
    const int file = move.from.file < move.to.file ? move.from.file : move.to.file;
    const int rank = move.from.rank < move.to.rank ? move.from.rank : move.to.rank;
    for (int r = rank; r <= move.from.rank + move.to.rank - rank; r++) {
        for (int f = file; f <= move.from.file + move.to.file - file; f++) {
            if (weighing->is_recent[r][f])
                return true;
        }
    }
    return false;
}

/* A wrong shape is mostly allowed close by, or round the edge of the board, and above all as a
 * capture. A pawn across the river is rare, and has code of its own. */
static int weigh_ill_shaped(XqPiece piece, XqMove move, bool captures)
{
    const int files = abs(move.to.file - move.from.file);
    const bool is_near =
        abs(move.to.rank - move.from.rank) <= 2 && (files <= 2 || files >= XQ_FILES - 2);
    const bool has_crossed = (move.from.rank >= XQ_RANKS / 2) == (piece.side == XQ_RED);
    const int rarity = piece.kind == XQ_PAWN && has_crossed ? 16 : 1;
    if (is_near)
        return rarity * (captures ? 300 : 8);
    return rarity * (captures ? 2 : 1);
}

/* The rarer a kind of move is among all positions, the more it weighs. */
static int weigh_well_shaped(const Weighing *weighing, XqMove move, bool captures)
{
    const XqPosition *position = &weighing->position;
    const XqPiece piece = piece_at(position, move.from);
    const bool slides = piece.kind == XQ_ROOK || piece.kind == XQ_CANNON;
    const XqRule refusal = xq_move_refusal(&standard, position, move);
    if (refusal == XQ_RULE_CHECK_UNANSWERED)
        return captures || piece.kind == XQ_GENERAL ? 5000 : 300;
    if (refusal == XQ_RULE_CHECK_EXPOSED || refusal == XQ_RULE_GENERAL_FACING)
        return slides && !captures ? 2000 : 20000;
    if (refusal == XQ_RULE_NONE && weighing->is_in_check)
        return 20000;
    if (captures)
        return slides && refusal != XQ_RULE_NONE ? 300 : 1500;
    if (slides || refusal == XQ_RULE_MOVE_OWN_PIECE)
        return 50;
    return piece_at(&weighing->opening, move.from).kind == piece.kind ? 80 : 500;
}

static CandidateMove weigh(const Weighing *weighing, XqMove move)
{
    const XqPiece piece = piece_at(&weighing->position, move.from);
    const XqPiece target = piece_at(&weighing->position, move.to);
    const bool captures = target.kind != XQ_EMPTY && target.side != piece.side;
    if (!has_legal_shape(piece.kind, move.to.file - move.from.file,
                         move.to.rank - move.from.rank) &&
        !(piece.kind == XQ_GENERAL && target.kind == XQ_GENERAL && captures))
        return (CandidateMove){.is_ill_shaped = true,
                               .weight = weigh_ill_shaped(piece, move, captures)};
    return (CandidateMove){.weight = weigh_well_shaped(weighing, move, captures) *
                                     (touches_recent(weighing, move) ? 4 : 1)};
}

static void visit_candidates(const char *fen, const char *recent, CandidateVisitor *visit,
                             void *context)
{
    Weighing weighing = {position_of(fen), .opening = position_of(xiangqi.opening)};
    const XqPosition *position = &weighing.position;
    weighing.is_in_check = xq_is_in_check(&standard, &position->board, position->turn);
    Text word = {0};
    while (words_next(&recent, &word)) {
        const XqMove move = move_of(word.chars);
        if (is_on_board(word.chars)) {
            weighing.is_recent[move.from.rank][move.from.file] = true;
            weighing.is_recent[move.to.rank][move.to.file] = true;
        }
    }
    text_free(&word);

    for (int from = 0; from < POINTS; from++) {
        XqPiece piece = position->board.points[from / XQ_FILES][from % XQ_FILES];
        for (int to = 0; piece.kind != XQ_EMPTY && piece.side == position->turn && to < POINTS;
             to++) {
            XqMove move = {{from % XQ_FILES, from / XQ_FILES}, {to % XQ_FILES, to / XQ_FILES}};
            char text[XQ_MOVE_SIZE];
            xq_move_write(move, text);
            CandidateMove candidate = weigh(&weighing, move);
            candidate.move = text;
            visit(&candidate, context);
        }
    }
}

static const Probe *probes_under(const Variant *variant)
{
    (void)variant;
    return probes;
}

const WireFormat xiangqi_wire_format = {
    .words = words,
    .write_position = dialect_write_position,
    .read_position = dialect_read_position,
    .is_on_board = is_on_board,
    .write_move = dialect_write_move,
    .read_move = dialect_read_move,
    .write_text = dialect_write_text,
    .write_malformed = dialect_write_malformed,
    .write_coordinates = dialect_write_coordinates,
    .read_coordinates = read_coordinates,
    .mistake = mistake,
    .write_mistake_advice = write_mistake_advice,
    .probes = probes_under,
    .visit_candidates = visit_candidates,
    .sample_size = SAMPLE_SIZE,
    .engine_format = &xiangqi_engine_format,
};
