/* Traits in words. Left, right, up and down are as the board is drawn, with Red at the bottom. */
#include "base/language.h"
#include "game/xiangqi/move_features.h"

static const char *kind_name(int kind)
{
    static const char *const names[] = {
        [XQ_EMPTY] = N_("nothing"),      [XQ_GENERAL] = N_("a general"),
        [XQ_ADVISOR] = N_("an advisor"), [XQ_ELEPHANT] = N_("an elephant"),
        [XQ_HORSE] = N_("a horse"),      [XQ_ROOK] = N_("a rook"),
        [XQ_CANNON] = N_("a cannon"),    [XQ_PAWN] = N_("a pawn")};
    return _(names[kind]);
}

static const char *direction_name(int direction)
{
    /* By ranks from 2 down to 2 up, and then by files from 2 left to 2 right. */
    static const char *const names[DIRECTION_WIDTH][DIRECTION_WIDTH] = {
        {"", N_("down 2 and left 1"), "", N_("down 2 and right 1"), ""},
        {N_("down 1 and left 2"), N_("down and left"), N_("down"), N_("down and right"),
         N_("down 1 and right 2")},
        {"", N_("left"), N_("nowhere"), N_("right"), ""},
        {N_("up 1 and left 2"), N_("up and left"), N_("up"), N_("up and right"),
         N_("up 1 and right 2")},
        {"", N_("up 2 and left 1"), "", N_("up 2 and right 1"), ""}};
    return _(names[direction / DIRECTION_WIDTH][direction % DIRECTION_WIDTH]);
}

/* The traits that have a few values, each with words of its own. */
static const char *fixed_phrase(int trait, int value)
{
    static const char *const phrases[MAX_TRAITS][3] = {
        [TRAIT_SIDE] = {N_("Red only"), N_("Black only")},
        [TRAIT_TARGET] = {N_("moves to an empty point only"), N_("onto an own piece only"),
                          N_("captures only")},
        [TRAIT_BLOCKER] = {[OCCUPANT_OWN] = N_("with an own piece in the way"),
                           N_("with an enemy piece in the way")},
        [TRAIT_HEADING] = {N_("backward only"), N_("sideways only"), N_("forward only")},
        [TRAIT_TO_EDGE] = {N_("away from the edges"), N_("to an edge of the board")},
        [TRAIT_WAS_IN_CHECK] = {N_("when not in check"), N_("when in check")}};
    return _(phrases[trait][value]);
}

void xiangqi_write_trait(int trait, int value, Text *phrase)
{
    switch (trait) {
    case TRAIT_PIECE:
        text_format(phrase, _("by %s"), kind_name(value));
        break;
    case TRAIT_ATTACKER:
        text_format(phrase, _("with the general attacked by %s"), kind_name(value));
        break;
    case TRAIT_NEAR_ATTACKER:
        text_format(phrase, _("with the general nearly attacked by %s"), kind_name(value));
        break;
    case TRAIT_VICTIM:
        text_format(phrase, _("onto %s"), kind_name(value));
        break;
    case TRAIT_BLOCKER_KIND:
        text_format(phrase, _("past %s"), kind_name(value));
        break;
    case TRAIT_DIRECTION:
        text_format(phrase, _("in one direction only: %s"), direction_name(value));
        break;
    case TRAIT_ATTACK_DIRECTION:
        text_format(phrase, _("with the attacker in one direction: %s"), direction_name(value));
        break;
    case TRAIT_NEAR_DIRECTION:
        text_format(phrase, _("with an enemy near the general: %s"), direction_name(value));
        break;
    case TRAIT_BLOCKERS:
        text_format(phrase, _("pieces in the way: %d"), value);
        break;
    case TRAIT_ATTACKERS:
        text_format(phrase, _("attackers of the general: %d"), value);
        break;
    case TRAIT_DISTANCE:
        text_format(phrase, _("over a distance of %d"), value);
        break;
    case TRAIT_TO_FILE:
        text_format(phrase, _("to file %c"), 'a' + value);
        break;
    case TRAIT_FROM_FILE:
        text_format(phrase, _("from file %c"), 'a' + value);
        break;
    case TRAIT_TO_OWN_RANK:
        text_format(phrase, _("to the mover's own rank %d"), value);
        break;
    case TRAIT_TO_RANK:
        text_format(phrase, _("to rank %d"), value);
        break;
    case TRAIT_FROM_RANK:
        text_format(phrase, _("from rank %d"), value);
        break;
    default:
        text_add(phrase, fixed_phrase(trait, value));
    }
}
