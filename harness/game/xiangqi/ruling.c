#include "game/xiangqi/ruling.h"

#include "base/language.h"
#include "game/xiangqi/conduct.h"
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

typedef struct {
    char text[XQ_MOVE_SIZE];
} MoveName;

static MoveName name_move(const XqProfile *profile, const XqPosition *position, XqMove move)
{
    MoveName name;
    xq_notation_write(profile, position, move,
                      language_current() == LANGUAGE_CHINESE ? XQ_CHINESE : XQ_ICCS, name.text);
    return name;
}

/* Plays the move, too. */
static void write_ply(Text *lines, const XqProfile *profile, XqPosition *position, XqMove move,
                      const XqPoint *chased)
{
    const AttackRecord record = find_main_attack(position, move, chased);
    text_format(lines, _("%s %s  "), xiangqi_side_name(xiangqi_sides[position->turn]),
                name_move(profile, position, move).text);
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

static void write_excuse(Text *lines, const XqGame *game, int plies, XqSide side,
                         const Excuse *excuse)
{
    const int first = xq_game_plies(game) - plies;
    XqPosition position = *xq_game_position(game);
    XqPoint point = excuse->victim;
    const PieceName chased = name_piece_on(&position.board, point);
    for (int ply = first; ply < first + excuse->ply; ply++) {
        xq_position_play(&position, xq_game_move(game, ply));
        point = point_after(point, xq_game_move(game, ply));
    }
    const MoveName move =
        name_move(xq_game_profile(game), &position, xq_game_move(game, first + excuse->ply));
    const PieceName spared = name_piece_on(&position.board, point);
    const char *name = xiangqi_side_name(xiangqi_sides[side]);
    switch (excuse->kind) {
    case EXCUSE_NOT_NEEDED:
        break;
    case EXCUSE_IDLE_MOVE:
        text_format(lines,
                    _("%s's moves are permitted: %s neither checks nor makes a new threat.\n"),
                    name, move.text);
        break;
    case EXCUSE_CHECK_AND_CHASE:
        text_format(lines,
                    _("%s's moves are permitted: they check and chase in turn, and %s is a check "
                      "with no new threat.\n"),
                    name, move.text);
        break;
    case EXCUSE_OTHER_VICTIM:
        text_format(lines,
                    _("%s's moves are permitted: they chase different pieces, and %s does not "
                      "chase %s.\n"),
                    name, move.text, spared.text);
        break;
    case EXCUSE_STANDING_THREAT:
        text_format(lines,
                    _("%s's moves are permitted: the threat to %s already stood before %s, so it "
                      "is not new.\n"),
                    name, spared.text, move.text);
        break;
    case EXCUSE_CHECK_IN_SPAN:
        text_format(lines,
                    _("%s's moves are permitted: some threats to %s are indirect, and those are no "
                      "chase in a repetition that has a check, here %s.\n"),
                    name, chased.text, move.text);
        break;
    case EXCUSE_TWO_ATTACKERS:
        text_format(lines,
                    _("%s's moves are permitted: some threats to %s are indirect, no one piece "
                      "makes them all, and the victim does not move in every reply.\n"),
                    name, chased.text);
        break;
    }
}

/* Why a side that checks or chases with every move does not lose, where it does not. */
static void write_ranking(Text *lines, const XqGame *game, const XqRepetition *repetition)
{
    const XqConduct red = repetition->conducts[XQ_RED];
    const XqConduct black = repetition->conducts[XQ_BLACK];
    const XqRepetitionRule rule = xq_game_profile(game)->repetition;
    if (rule == XQ_REPETITION_DRAW)
        text_add(lines,
                 _("Under repetition=draw, neither perpetual check nor chase is forbidden.\n"));
    else if (rule == XQ_REPETITION_CHECK)
        text_add(lines, _("Under repetition=check, only perpetual check is forbidden.\n"));
    if (red == XQ_PERMITTED || black == XQ_PERMITTED || rule == XQ_REPETITION_DRAW)
        return;
    if (red == XQ_PERPETUAL_CHECK && black == XQ_PERPETUAL_CHECK)
        text_add(lines, _("Both sides check perpetually, so neither loses.\n"));
    else if (rule == XQ_REPETITION_CHECK)
        return;
    else if (red == black)
        text_add(lines, _("Both sides chase alike, so neither loses.\n"));
    else if (is_chase(red) && is_chase(black))
        text_add(lines, _("A direct chase is worse than an indirect one.\n"));
    else
        text_add(lines, _("Perpetual check is worse than a chase.\n"));
}

static void write_dispute(Text *lines, const XqGame *game)
{
    XqResult other;
    const Dispute dispute = conduct_dispute(game, &other);
    if (dispute == DISPUTE_NONE)
        return;
    if (dispute == DISPUTE_CHECK)
        text_add(
            lines,
            _("Disputed: engines disagree on a chase in a repetition that has a check. Where that is no chase, this is a draw.\n"));
    else if (other == XQ_DRAW)
        text_add(lines, _("Disputed: engines disagree on how chases rank. Where all new threats "
                          "count alike, this is a draw.\n"));
    else
        text_format(lines,
                    _("Disputed: engines disagree on how chases rank. Where all new threats count "
                      "alike, %s wins.\n"),
                    xiangqi_side_name(xiangqi_sides[other == XQ_RED_WINS ? XQ_RED : XQ_BLACK]));
}

/* Whether the option checks-in-a-row has ended the game, and not perpetual check as usual. */
static bool is_lost_by_checks_in_a_row(const XqGame *game, const XqRepetition *repetition)
{
    const bool red = repetition->conducts[XQ_RED] == XQ_PERPETUAL_CHECK;
    const bool black = repetition->conducts[XQ_BLACK] == XQ_PERPETUAL_CHECK;
    return xq_game_outcome(game).reason == XQ_RULE_REPETITION_CHECK &&
           (red == black || xq_game_profile(game)->repetition == XQ_REPETITION_DRAW);
}

void xiangqi_write_ruling(const XqGame *game, Text *lines)
{
    const XqProfile *profile = xq_game_profile(game);
    if (profile->name != XQ_TOURNAMENT)
        return;
    const XqRepetition repetition = xq_game_repetition(game);
    XqPosition position = *xq_game_position(game);
    if (is_lost_by_checks_in_a_row(game, &repetition)) {
        text_format(lines,
                    _("%s has repeated a position with at least %d checks in a row, which loses "
                      "under the option checks-in-a-row.\n"),
                    xiangqi_side_name(xiangqi_sides[!position.turn]), profile->checks_in_a_row);
        return;
    }
    if (repetition.plies == 0)
        return;
    write_conduct(lines, &position.board, &repetition, XQ_RED);
    write_conduct(lines, &position.board, &repetition, XQ_BLACK);

    XqPoint victims[] = {repetition.victims[XQ_RED], repetition.victims[XQ_BLACK]};
    bool has_victim[] = {is_chase(repetition.conducts[XQ_RED]),
                         is_chase(repetition.conducts[XQ_BLACK])};
    for (XqSide side = XQ_RED; side <= XQ_BLACK; side++) {
        if (repetition.conducts[side] != XQ_PERMITTED || profile->repetition != XQ_REPETITION_ASIAN)
            continue;
        const Excuse excuse = conduct_excuse(game, repetition.plies, side);
        write_excuse(lines, game, repetition.plies, side, &excuse);
        victims[side] = excuse.victim;
        has_victim[side] = excuse_is_for_renewed_threats(&excuse);
    }
    write_ranking(lines, game, &repetition);
    write_dispute(lines, game);

    for (int i = 0; i < repetition.plies && i < MAX_PLIES_SHOWN; i++) {
        const XqSide side = position.turn;
        const XqMove move = xq_game_move(game, xq_game_plies(game) - repetition.plies + i);
        write_ply(lines, profile, &position, move, has_victim[side] ? &victims[side] : NULL);
        victims[!side] = point_after(victims[!side], move);
    }
    if (repetition.plies > MAX_PLIES_SHOWN)
        text_format(lines, _("and %d plies more\n"), repetition.plies - MAX_PLIES_SHOWN);
}
