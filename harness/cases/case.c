#include "cases/case.h"
#include "base/hash.h"
#include "base/memory.h"

const char *const effect_names[] = {
    [EFFECT_UNSTATED] = "",       [EFFECT_STAY] = "stay", [EFFECT_MOVE] = "move",
    [EFFECT_CAPTURE] = "capture", [EFFECT_WIN] = "win",   NULL};

const Game *case_game(const Case *c)
{
    return c->variants.base.game;
}

ReasonUse case_reason_use(const Case *c)
{
    const Rule *reason = c->expect.reason;
    if (reason == NULL)
        return REASON_NONE;
    if (rule_is_in_family(reason, "position"))
        return REASON_FOR_INVALIDITY;
    return rule_can_end_games(reason) && c->expect.effect != EFFECT_STAY ? REASON_FOR_RESULT
                                                                         : REASON_FOR_REFUSAL;
}

void case_write_played(const Case *c, Text *moves)
{
    text_add_item(moves, " ", c->history);
    if (c->move != NULL && c->expect.effect != EFFECT_STAY)
        text_add_item(moves, " ", c->move);
}

Effect effect_of(const Game *game, Match *match, const char *move)
{
    Text before = {0};
    Text after = {0};
    Effect effect = EFFECT_STAY;
    game->write_current_position(match, &before);
    if (game->play(match, move)) {
        game->write_current_position(match, &after);
        bool takes = game->count_pieces(after.chars) < game->count_pieces(before.chars);
        effect = takes ? EFFECT_CAPTURE : EFFECT_MOVE;
        if (is_same(game->outcome(match).result, game->side_to_move(before.chars)))
            effect = EFFECT_WIN;
        game->undo(match);
    }
    text_free(&before);
    text_free(&after);
    return effect;
}

static uint64_t hash_entries(uint64_t hash, const Numbered *entry)
{
    for (; entry != NULL; entry = entry->next)
        hash = hash_string(hash_number(hash, entry->number), entry->value);
    return hash;
}

uint64_t case_digest(const Case *c)
{
    const Expectation *expect = &c->expect;
    const char *const parts[] = {c->id,
                                 c->position,
                                 c->history,
                                 c->move,
                                 effect_names[expect->effect],
                                 expect->reason != NULL ? expect->reason->id : NULL,
                                 expect->position,
                                 expect->moves,
                                 expect->check,
                                 expect->result,
                                 expect->valid};
    uint64_t hash = hash_number(HASH_START, (int)c->variants.profiles);
    for (int i = 0; i < MAX_OPTIONS; i++)
        hash = hash_number(hash, c->variants.base.options[i]);
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        hash = hash_string(hash, parts[i] != NULL ? parts[i] : "");
    for (const MoveText *text = expect->texts; text != NULL; text = text->next)
        hash = hash_string(hash_number(hash, text->notation), text->text);
    return hash_entries(hash_entries(hash, expect->perft), expect->undo);
}
