#include "cases/case.h"
#include "base/hash.h"
#include "base/memory.h"

const char *const effect_meanings[] = {[EFFECT_STAY] = N_("the move is illegal"),
                                       [EFFECT_MOVE] = N_("the move is legal"),
                                       [EFFECT_CAPTURE] = N_("the move takes a piece"),
                                       [EFFECT_WIN] = N_("the move wins the game")};

const char *const effect_names[] = {
    [EFFECT_UNSTATED] = "",       [EFFECT_STAY] = "stay", [EFFECT_MOVE] = "move",
    [EFFECT_CAPTURE] = "capture", [EFFECT_WIN] = "win",   NULL};

Effect effect_read(const char *text)
{
    static const char *const words[][24] = {
        [EFFECT_STAY] = {"stay", "E1", "不动", "不動", "不移动", "不移動", "不移动棋子",
                         "不移動棋子", "棋子不动", "不能走", "不可走", "不能移动", "不可移动",
                         "非法", "不合法", "拒绝"},
        [EFFECT_MOVE] = {"move", "E2", "移动", "移動", "移动棋子", "移動棋子", "走子", "走动",
                         "走動"},
        [EFFECT_CAPTURE] = {"capture", "E3", "吃子", "吃", "移动并吃子", "移動並吃子",
                            "吃掉对方棋子", "移动棋子,并除去对方棋子", "移动棋子并除去对方棋子"},
        [EFFECT_WIN] = {"win", "E4", "胜", "勝", "获胜", "獲勝", "胜利", "勝利", "赢", "贏", "取胜",
                        "移动棋子,并提示战胜对方,游戏结束"}};
    for (Effect effect = EFFECT_STAY; effect <= EFFECT_WIN; effect++) {
        if (find_name(words[effect], text) >= 0)
            return effect;
    }
    return EFFECT_UNSTATED;
}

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
    if (expect->malformed != NULL)
        hash = hash_string(hash, expect->malformed);
    for (const MoveText *text = expect->texts; text != NULL; text = text->next)
        hash = hash_string(hash_number(hash, text->notation), text->text);
    for (const Dependence *each = c->dependences; each != NULL; each = each->next)
        hash = hash_string(hash_number(hash_number(hash, each->option), each->value), each->text);
    return hash_entries(hash_entries(hash, expect->perft), expect->undo);
}
