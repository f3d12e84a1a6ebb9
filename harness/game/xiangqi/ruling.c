#include "game/xiangqi/ruling.h"

#include "base/language.h"
#include "game/xiangqi/diagram.h"
#include "game/xiangqi/spelling.h"

#include <stdio.h>

enum {
    POINTS = XQ_FILES * XQ_RANKS,
    MAX_PLIES_SHOWN = 200
};

/* An attack that a move brings about, with its points after that move. */
typedef struct {
    XqAttack attack;
    XqPoint attacker;
    XqPoint victim;
    int weight; /* 0 if there is no attack */
} AttackRecord;

static bool holds(const XqBoard *board, XqPoint point, bool is_red)
{
    return piece_on(board, point).kind != XQ_EMPTY &&
           (piece_on(board, point).side == XQ_RED) == is_red;
}

static XqPoint point_after(XqPoint point, XqMove move)
{
    return is_same_point(point, move.from) ? move.to : point;
}

/* Of the attacks that the move makes, the one to report. A threat to the `chased` piece has the
 * highest weight, and an attack that is not a threat the lowest. */
static AttackRecord find_main_attack(const XqPosition *before, XqMove move, const XqPoint *chased)
{
    XqPosition after = *before;
    xq_position_play(&after, move);
    AttackRecord best = {0};
    for (int pair = 0; pair < POINTS * POINTS; pair++) {
        const XqPoint from = {pair / POINTS % XQ_FILES, pair / POINTS / XQ_FILES};
        const XqPoint victim = {pair % XQ_FILES, pair % POINTS / XQ_FILES};
        if (!holds(&before->board, from, before->turn == XQ_RED) ||
            !holds(&before->board, victim, before->turn != XQ_RED))
            continue;
        AttackRecord record = {.attacker = point_after(from, move), .victim = victim};
        record.attack = xq_attack(&after.board, record.attacker, victim);
        const XqNovelty novelty = xq_threat_made(before, move, from, victim);
        const bool is_chased = chased != NULL && is_same_point(*chased, victim);
        if (novelty != XQ_NO_NEW_THREAT)
            record.weight = 1 + (int)novelty + (is_chased ? XQ_DIRECT_THREAT : 0);
        else if (record.attack != XQ_ATTACK_NONE && !xq_is_threat(record.attack))
            record.weight = xq_attack(&before->board, from, victim) == XQ_ATTACK_NONE;
        if (record.weight > best.weight)
            best = record;
    }
    return best;
}

static void write_attack(Text *text, const XqBoard *board, const AttackRecord *record)
{
    static const char *const reasons[] = {
        [XQ_ATTACK_BY_GENERAL_OR_PAWN] = N_("but generals and pawns may chase"),
        [XQ_ATTACK_ON_PAWN_AT_HOME] = N_("but that has not crossed the river"),
        [XQ_ATTACK_OFFERS_EXCHANGE] = N_("but that offers an exchange"),
        [XQ_ATTACK_ON_PROTECTED] = N_("but that is protected"),
        [XQ_THREAT_TO_UNPROTECTED] = N_("which is unprotected"),
        [XQ_THREAT_TO_STRONGER] = N_("which is protected but worth more")};
    text_format(text,
                xq_is_threat(record->attack) ? _("chase: %s threatens %s, %s")
                                             : _("idle: %s attacks %s, %s"),
                name_piece_on(board, record->attacker).text,
                name_piece_on(board, record->victim).text, _(reasons[record->attack]));
}

/* Plays the move, too. */
static void write_ply(Text *lines, const XqProfile *profile, XqPosition *position, XqMove move,
                      const XqPoint *chased)
{
    const AttackRecord record = find_main_attack(position, move, chased);
    char text[XQ_MOVE_SIZE];
    xq_notation_write(profile, position, move,
                      language_current() == LANGUAGE_CHINESE ? XQ_CHINESE : XQ_ICCS, text);
    text_format(lines, _("%s %s  "), xiangqi_side_name(xiangqi_sides[position->turn]), text);
    xq_position_play(position, move);
    const bool checks = xq_is_in_check(profile, &position->board, position->turn);
    if (checks ? chased != NULL : record.weight > 0) {
        text_add(lines, checks ? _("check, and ") : "");
        write_attack(lines, &position->board, &record);
    } else {
        text_add(lines, checks ? C_("kind of move", "check") : C_("kind of move", "idle"));
    }
    text_add_char(lines, '\n');
}

static bool is_chase(XqConduct conduct)
{
    return conduct == XQ_DIRECT_CHASE || conduct == XQ_INDIRECT_CHASE;
}

static void write_conduct(Text *lines, const XqBoard *board, const XqRepetition *repetition,
                          int side)
{
    const XqConduct conduct = repetition->conducts[side];
    const char *name = xiangqi_side_name(xiangqi_sides[side]);
    if (is_chase(conduct))
        text_format(lines,
                    conduct == XQ_DIRECT_CHASE
                        ? _("%s: perpetual chase of %s\n")
                        : _("%s: perpetual chase, by indirect threats, of %s\n"),
                    name, name_piece_on(board, repetition->victims[side]).text);
    else
        text_format(lines,
                    conduct == XQ_PERMITTED ? _("%s: permitted moves\n")
                                            : _("%s: perpetual check\n"),
                    name);
}

void xiangqi_write_ruling(const XqGame *game, Text *lines)
{
    const XqProfile *profile = xq_game_profile(game);
    const XqRepetition repetition =
        profile->name == XQ_TOURNAMENT ? xq_game_repetition(game) : (XqRepetition){0};
    if (repetition.plies == 0)
        return;
    XqPosition position = *xq_game_position(game);
    write_conduct(lines, &position.board, &repetition, XQ_RED);
    write_conduct(lines, &position.board, &repetition, XQ_BLACK);

    XqPoint victims[] = {repetition.victims[XQ_RED], repetition.victims[XQ_BLACK]};
    for (int i = 0; i < repetition.plies && i < MAX_PLIES_SHOWN; i++) {
        const XqSide side = position.turn;
        const XqMove move = xq_game_move(game, xq_game_plies(game) - repetition.plies + i);
        write_ply(lines, profile, &position, move,
                  is_chase(repetition.conducts[side]) ? &victims[side] : NULL);
        victims[!side] = point_after(victims[!side], move);
    }
    if (repetition.plies > MAX_PLIES_SHOWN)
        text_format(lines, _("and %d plies more\n"), repetition.plies - MAX_PLIES_SHOWN);
}
