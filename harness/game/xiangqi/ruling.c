#include "game/xiangqi/ruling.h"

#include "base/style.h"
#include "game/xiangqi/diagram.h"
#include "game/xiangqi/spelling.h"

enum {
    POINTS = XQ_FILES * XQ_RANKS,
    MOST_PLIES_TOLD = 200
};

/* An attack that a move brings about, with its points after that move. */
typedef struct {
    XqAttack attack;
    XqPoint attacker;
    XqPoint victim;
    int weight; /* of several, the heaviest is told; 0 for none */
} Deed;

static bool holds(const XqBoard *board, XqPoint point, bool is_red)
{
    return piece_on(board, point).kind != XQ_EMPTY &&
           (piece_on(board, point).side == XQ_RED) == is_red;
}

static XqPoint point_after(XqPoint point, XqMove move)
{
    return is_same_point(point, move.from) ? move.to : point;
}

/* A threat to the piece that is chased throughout weighs most, and an attack that is excused least.
 */
static Deed find_deed(const XqPosition *before, XqMove move, const XqPoint *chased)
{
    XqPosition after = *before;
    xq_position_play(&after, move);
    Deed best = {0};
    for (int pair = 0; pair < POINTS * POINTS; pair++) {
        const XqPoint from = {pair / POINTS % XQ_FILES, pair / POINTS / XQ_FILES};
        const XqPoint victim = {pair % XQ_FILES, pair % POINTS / XQ_FILES};
        if (!holds(&before->board, from, before->turn == XQ_RED) ||
            !holds(&before->board, victim, before->turn != XQ_RED))
            continue;
        Deed deed = {.attacker = point_after(from, move), .victim = victim};
        deed.attack = xq_attack(&after.board, deed.attacker, victim);
        const XqNovelty novelty = xq_threat_made(before, move, from, victim);
        const bool is_chased = chased != NULL && is_same_point(*chased, victim);
        if (novelty != XQ_NO_NEW_THREAT)
            deed.weight = 1 + (int)novelty + (is_chased ? XQ_DIRECT_THREAT : 0);
        else if (deed.attack != XQ_ATTACK_NONE && !xq_is_threat(deed.attack))
            deed.weight = xq_attack(&before->board, from, victim) == XQ_ATTACK_NONE;
        if (deed.weight > best.weight)
            best = deed;
    }
    return best;
}

static void add_piece(Text *text, const XqBoard *board, XqPoint point)
{
    const XqPiece piece = piece_on(board, point);
    text_format(text, _("the %s on %c%d"), SAY(piece_name(piece), piece_character(piece)),
                'a' + point.file, point.rank);
}

static void add_deed(Text *text, const XqBoard *board, const Deed *deed)
{
    static const Phrase reasons[] = {
        [XQ_ATTACK_BY_GENERAL_OR_PAWN] = {"but generals and pawns may chase",
                                          "但将帅、兵卒可以长捉"},
        [XQ_ATTACK_ON_PAWN_AT_HOME] = {"but that has not crossed the river", "但该兵卒尚未过河"},
        [XQ_ATTACK_OFFERS_EXCHANGE] = {"but that offers an exchange", "但这是邀兑"},
        [XQ_ATTACK_ON_PROTECTED] = {"but that is protected", "但该子有根"},
        [XQ_THREAT_TO_UNPROTECTED] = {"which is unprotected", "该子无根"},
        [XQ_THREAT_TO_STRONGER] = {"which is protected but worth more", "该子虽有根，但价值更高"}};
    text_add(text, xq_is_threat(deed->attack) ? _("chase: ") : _("idle: "));
    add_piece(text, board, deed->attacker);
    text_add(text, xq_is_threat(deed->attack) ? _(" threatens ") : _(" attacks "));
    add_piece(text, board, deed->victim);
    text_format(text, _(", %s"), say(reasons[deed->attack]));
}

/* Plays the move, too. */
static void add_ply(Text *lines, const XqProfile *profile, XqPosition *position, XqMove move,
                    const XqPoint *chased)
{
    const Deed deed = find_deed(position, move, chased);
    char text[XQ_MOVE_SIZE];
    xq_notation_write(profile, position, move, SAY(XQ_ICCS, XQ_CHINESE), text);
    text_format(lines, _("%s %s  "), xiangqi_side_name(xiangqi_sides[position->turn]), text);
    xq_position_play(position, move);
    const bool checks = xq_is_in_check(profile, &position->board, position->turn);
    const bool tells_deed = checks ? chased != NULL : deed.weight > 0;
    if (checks)
        text_add(lines, tells_deed ? _("check, and ") : _("check"));
    if (tells_deed)
        add_deed(lines, &position->board, &deed);
    text_add(lines, checks || tells_deed ? "\n" : _("idle\n"));
}

static bool is_chase(XqConduct conduct)
{
    return conduct == XQ_DIRECT_CHASE || conduct == XQ_INDIRECT_CHASE;
}

static void add_conduct(Text *lines, const XqBoard *board, const XqRepetition *repetition, int side)
{
    static const Phrase conducts[] = {
        [XQ_PERMITTED] = {"permitted moves", "允许着法"},
        [XQ_INDIRECT_CHASE] = {"perpetual chase, by indirect threats, of ", "以间接的捉长捉"},
        [XQ_DIRECT_CHASE] = {"perpetual chase of ", "长捉"},
        [XQ_PERPETUAL_CHECK] = {"perpetual check", "长将"}};
    text_format(lines, _("%s: %s"), xiangqi_side_name(xiangqi_sides[side]),
                say(conducts[repetition->conducts[side]]));
    if (is_chase(repetition->conducts[side]))
        add_piece(lines, board, repetition->victims[side]);
    text_add_char(lines, '\n');
}

void add_ruling(const XqGame *game, Text *lines)
{
    const XqProfile *profile = xq_game_profile(game);
    const XqRepetition repetition =
        profile->name == XQ_TOURNAMENT ? xq_game_repetition(game) : (XqRepetition){0};
    if (repetition.plies == 0)
        return;
    XqPosition position = *xq_game_position(game);
    add_conduct(lines, &position.board, &repetition, XQ_RED);
    add_conduct(lines, &position.board, &repetition, XQ_BLACK);

    XqPoint victims[] = {repetition.victims[XQ_RED], repetition.victims[XQ_BLACK]};
    for (int i = 0; i < repetition.plies && i < MOST_PLIES_TOLD; i++) {
        const XqSide side = position.turn;
        const XqMove move = xq_game_move(game, xq_game_plies(game) - repetition.plies + i);
        add_ply(lines, profile, &position, move,
                is_chase(repetition.conducts[side]) ? &victims[side] : NULL);
        victims[!side] = point_after(victims[!side], move);
    }
    if (repetition.plies > MOST_PLIES_TOLD)
        text_format(lines, _("and %d plies more\n"), repetition.plies - MOST_PLIES_TOLD);
}
