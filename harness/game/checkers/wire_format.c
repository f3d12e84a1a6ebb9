/* What the harness needs to talk to Chinese checkers programs and to check their adapters. */
#include "game/wire_format.h"

#include "base/language.h"
#include "base/memory.h"
#include "game/checkers/checkers.h"
#include "game/checkers/reseating.h"
#include "game/checkers/spelling.h"
#include "game/checkers/way.h"

#include <stdlib.h>
#include <string.h>

/* Only the first may be declared. The others cancel an adapter's mistake, in moves only. */
enum {
    HOLES_FROM_ONE = 1 << 0,
    HOLES_HIGHER = 1 << 1,
    HOLES_LOWER = 1 << 2,
    MIRRORED = 1 << 3,
    FLIPPED = 1 << 4
};

enum {
    STRAY_HOLE = 999 /* stands for a number below the first hole's */
};

static const DialectWord words[] = {
    {"holes=1-121", HOLES_FROM_ONE, false}, {"holes=0-120", 0, false}, {0}};

/* Those from the opening come in mirror pairs, because the opening is its own mirror image. */
static const Probe probes[] = {
    {"1/11/111/1.../............./............/....1....../.....1..../...1.4.../......4.../"
     ".......4.../............/............./...4/444/44/4 14 1",
     "", "39-40 51-50 59-58 39-88 61-62 6-14"},
    {"1/11/111/1.../............./............/....1....../.....1..../...1.4.../......4.../"
     ".......4.../............/............./...4/444/44/4 14 4",
     "", "82-83 71-70 61-62 82-30 39-40"},
    {NULL, "", "6-14 9-18 7-16 8-16 6-60 9-60"},
    {NULL, "7-16 113-104", "16-28 16-29 16-92"},
    {NULL, "8-16 112-104", "16-28 16-29 16-91"},
    {NULL, NULL, NULL}};

static const Probe probes_for_fifteen[] = {
    {"1/11/111/1111/....11......./............/....1....../.....1..../...1.4.../......4.../"
     ".......4.../............/.......44..../4444/444/44/4 14 1",
     "", "39-40 51-50 59-58 39-88 61-62 14-26"},
    {"1/11/111/1111/....11......./............/....1....../.....1..../...1.4.../......4.../"
     ".......4.../............/.......44..../4444/444/44/4 14 4",
     "", "82-83 71-70 61-62 82-30 39-40"},
    {NULL, "", "14-26 18-31 7-27 8-30 14-60 18-60"},
    {NULL, "16-28 104-92", "28-39 28-40 28-79"},
    {NULL, "16-29 104-91", "29-41 29-40 29-81"},
    {NULL, NULL, NULL}};

static const Probe *probes_under(const Variant *variant)
{
    return checkers_profile_of(variant).fifteen_marbles ? probes_for_fifteen : probes;
}

static int shift_of(Dialect dialect)
{
    return !!(dialect & HOLES_FROM_ONE) + !!(dialect & HOLES_HIGHER) - !!(dialect & HOLES_LOWER);
}

/* Doing it twice changes nothing. */
static int reflected(Dialect dialect, int hole)
{
    if (!cc_is_hole(hole))
        return hole;
    CcPoint point = cc_point_of(hole);
    if (dialect & MIRRORED)
        point.q = -point.q - point.r;
    if (dialect & FLIPPED)
        point = (CcPoint){point.q + point.r, -point.r};
    return cc_hole_at(point);
}

static void write_position(Dialect dialect, const char *position, Text *text)
{
    (void)dialect;
    text_add(text, position);
}

static bool read_position_in(Dialect dialect, const char *text, Text *position)
{
    (void)dialect;
    Problem unused;
    return checkers_read_position(text, position, &unused);
}

static void write_seating(const char *position, Text *seating)
{
    const char *seats = strchr(position, ' ') + 1;
    text_add_bytes(seating, seats, strcspn(seats, " "));
}

static bool is_seating(const char *word)
{
    for (const char *seat = word; *seat != '\0'; seat++) {
        if (*seat < '1' || *seat > '0' + CC_CORNERS || strchr(seat + 1, *seat) != NULL)
            return false;
    }
    return strlen(word) >= 2;
}

static bool is_on_board(const char *move)
{
    CcPath path = path_of(move);
    return is_on_star(&path);
}

static void write_move(Dialect dialect, const char *move, Text *text)
{
    CcPath path = path_of(move);
    for (int i = 0; i < path.count; i++) {
        int number = reflected(dialect, path.holes[i]) + shift_of(dialect);
        path.holes[i] = (int16_t)(number >= 0 ? number : STRAY_HOLE);
    }
    text_add_checkers_path(text, &path);
}

static bool read_move(Dialect dialect, const char *text, Text *move)
{
    CcPath path;
    if (!cc_path_read(text, &path))
        return false;
    for (int i = 0; i < path.count; i++) {
        int hole = reflected(dialect, path.holes[i] - shift_of(dialect));
        path.holes[i] = (int16_t)(hole >= 0 ? hole : STRAY_HOLE);
    }
    text_add_checkers_move(move, cc_ends_of(&path));
    return true;
}

static const struct {
    Dialect dialect;
    const char *advice;
} orientations[] = {
    {0, ""},
    {FLIPPED | MIRRORED,
     N_("The board is flipped both ways: hole 0 is the top tip, the first character of a position, "
        "and 120 the bottom one. Use 120 - hole.")},
    {FLIPPED,
     N_("The board is flipped, upside down: holes are numbered from the top row, which comes first "
        "in a position.")},
    {MIRRORED,
     N_("The board is flipped left to right: each row is numbered from its left end, as a position "
        "is written.")}};

static Dialect mistake(int index)
{
    static const Dialect shifts[] = {0, HOLES_HIGHER, HOLES_LOWER};
    size_t number = (size_t)index + 1;
    if (number >= COUNT_OF(shifts) * COUNT_OF(orientations))
        return 0;
    return orientations[number / COUNT_OF(shifts)].dialect | shifts[number % COUNT_OF(shifts)];
}

static void write_mistake_advice(Dialect declared, Dialect found, Text *advice)
{
    const Dialect shift = found & (HOLES_HIGHER | HOLES_LOWER);
    for (size_t i = 0; i < COUNT_OF(orientations); i++) {
        if ((orientations[i].dialect | shift) == found)
            text_add(advice, _(orientations[i].advice));
    }
    if (shift == HOLES_HIGHER && !(declared & HOLES_FROM_ONE))
        text_add_item(advice, " ",
                      _("The holes are off by one: the program counts them from 1 to 121. Add "
                        "holes=1-121 to the answer to hello."));
    else if (shift != 0)
        text_add_item(advice, " ",
                      _("The holes are off by one: the top tip is 0, or 1 if the answer to hello "
                        "has holes=1-121. Add or remove that word, or shift the numbers."));
}

/* Whether the move stays put, goes one or two holes along a line, or has a marble at its middle. */
static bool is_simple(const CcBoard *board, int from, int to)
{
    const int length = line_length(from, to);
    if (length <= 2)
        return length != 0 || from == to;
    return length % 2 == 0 && board->owners[hole_along(from, to, length / 2)] != CC_NOBODY;
}

/* A wrong shape is mostly allowed close by, or from the end of a row to the start of the next. */
static int weigh_ill_shaped(int from, int to)
{
    const int q = cc_point_of(to).q - cc_point_of(from).q;
    const int r = cc_point_of(to).r - cc_point_of(from).r;
    const int steps = (abs(q) + abs(r) + abs(q + r)) / 2;
    return steps <= 3 || abs(to - from) <= 2 ? 20 : 1;
}

/* Chains and long jumps are rarer than steps and single hops, and a hole that is taken is the
 * commonest reason to refuse a move. */
static int weigh_well_shaped(const CcBoard *board, int from, int to, bool is_joined)
{
    if (board->owners[to] != CC_NOBODY)
        return 30;
    const int length = line_length(from, to);
    return is_joined && length != 1 && length != 2 ? 2000 : 300;
}

/* A chain can have almost any ends, so a shape is illegal only if no option lets a chain join them.
 */
static void visit_candidates(const char *text, const char *recent, CandidateVisitor *visit,
                             void *context)
{
    (void)recent; /* a chain can pass anywhere, so a move bears on too many to single any out */
    static const CcProfile lenient = {.long_jumps = true, .plays_on = true};
    const CcPosition position = star_of(text);
    bool is_joined[CC_HOLES][CC_HOLES] = {{false}};
    CcMoveList list;
    cc_legal_moves(&lenient, &position, &list);
    for (const CcMove *legal = list.moves; legal < list.moves + list.count; legal++) {
        if (legal->from != CC_NO_HOLE)
            is_joined[legal->from][legal->to] = true;
    }

    Text move = {0};
    for (int from = 0; from < CC_HOLES; from++) {
        for (int to = 0; position.board.owners[from] == position.turn && to < CC_HOLES; to++) {
            const bool is_plausible = is_joined[from][to] || is_simple(&position.board, from, to);
            text_cut(&move, 0);
            text_add_checkers_move(&move, (CcMove){(int16_t)from, (int16_t)to});
            const int weight =
                is_plausible ? weigh_well_shaped(&position.board, from, to, is_joined[from][to])
                             : weigh_ill_shaped(from, to);
            visit(&(CandidateMove){move.chars, !is_plausible, weight}, context);
        }
    }
    visit(&(CandidateMove){"pass", false, 2000}, context);
    text_free(&move);
}

const WireFormat checkers_wire_format = {
    .words = words,
    .write_position = write_position,
    .read_position = read_position_in,
    .is_on_board = is_on_board,
    .write_move = write_move,
    .read_move = read_move,
    .write_seating = write_seating,
    .is_seating = is_seating,
    .symmetry_count = STAR_SYMMETRIES,
    .turn_seat = checkers_turn_seat,
    .turn_move = checkers_turn_move,
    .reseat_position = checkers_reseat_position,
    .mistake = mistake,
    .write_mistake_advice = write_mistake_advice,
    .probes = probes_under,
    .visit_candidates = visit_candidates,
    .sample_size = 200,
};
