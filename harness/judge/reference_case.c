#include "judge/reference_case.h"

#include "base/hash.h"
#include "subject/reference.h"

#include <inttypes.h>
#include <stdio.h>

static void expect_answer(Case *c, const Question *question, const Answer *right, Arena *arena)
{
    const char *value = arena_copy(arena, text_string(&right->value));
    const char **plain[QUERIES] = {[QUERY_MOVES] = &c->expect.moves,
                                   [QUERY_POSITION] = &c->expect.position,
                                   [QUERY_CHECK] = &c->expect.check,
                                   [QUERY_RESULT] = &c->expect.result,
                                   [QUERY_VALID] = &c->expect.valid};
    if (plain[question->query] != NULL) {
        *plain[question->query] = value;
    } else if (question->query == QUERY_LEGAL) {
        Match *match = match_reached(question);
        c->move = arena_copy(arena, question->move);
        c->expect.effect = effect_of(case_game(c), match, c->move);
        case_game(c)->match_free(match);
    } else {
        Numbered *entry = arena_allocate(arena, sizeof *entry);
        *entry = (Numbered){question->number, value, NULL};
        *(question->query == QUERY_UNDO ? &c->expect.undo : &c->expect.perft) = entry;
    }
}

Case case_from_question(const Question *question, Arena *arena)
{
    uint64_t hash = hash_string(hash_string(HASH_START, question->position), question->history);
    hash = hash_string(hash, question->move != NULL ? question->move : "");
    char id[32];
    snprintf(id, sizeof id, "hunt-%010" PRIx64, hash_number(hash, (int)question->query) >> 24);
    Case c = {.id = arena_copy(arena, id),
              .file = "hunt",
              .variants = {question->variant, 1U << question->variant.profile},
              .position = arena_copy(arena, question->position),
              .history = arena_copy(arena, question->history)};
    Answer right = {0};
    Question whole = *question;
    whole.sample = 0;
    ask_reference(&whole, &right);
    expect_answer(&c, question, &right, arena);
    text_free(&right.value);
    return c;
}
