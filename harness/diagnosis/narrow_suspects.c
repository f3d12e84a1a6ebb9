#include "diagnosis/narrow_suspects.h"

#include "diagnosis/shrink.h"
#include "subject/reference.h"

#include <stdlib.h>

enum {
    MOST_MISSING_MOVES = 8
};

/* False if the move is illegal there, or the position could not occur. */
static bool examine_legal(const Question *question, const char *move, MoveFeatures *features)
{
    const Game *game = question->variant.game;
    Match *match = game->match_new(&question->variant, question->position);
    bool is_legal = game->position_refusal(match) == NULL &&
                    game_play_history(game, match, question->history) == 0 &&
                    game->move_refusal(match, move) == NULL;
    if (is_legal)
        game->hooks->examine(match, move, features);
    game->match_free(match);
    return is_legal;
}

/* Leaves the suspects as they are if none would remain. */
static void clear_those_of(const MoveFeatures *allowed, MoveFeatures *refused)
{
    int kept = 0;
    for (int i = 0; i < refused->suspect_count; i++) {
        if (!move_features_have_suspect(allowed, refused->suspects[i]))
            refused->suspects[kept++] = refused->suspects[i];
    }
    if (kept > 0)
        refused->suspect_count = kept;
}

static void experiment(Symptom *symptom, Subject *subject)
{
    Failure *smallest = shrink(symptom, subject);
    Question question = smallest->question;
    const DiagnosisHooks *hooks = question.variant.game->hooks;
    const char *move = question.query == QUERY_LEGAL ? question.move : symptom->move;
    examine_legal(&question, move, &symptom->features);

    Text simpler = {0};
    for (int i = 0; hooks->write_simpler_position(smallest->question.position, i, &simpler); i++) {
        MoveFeatures allowed;
        question.position = simpler.chars;
        if (examine_legal(&question, move, &allowed))
            clear_those_of(&allowed, &symptom->features);
        text_cut(&simpler, 0);
    }
    text_free(&simpler);
    free(smallest);
}

void clear_suspects(Symptoms *symptoms, Subject *subject)
{
    size_t missing = 0;
    for (size_t i = 0; i < symptoms->count; i++)
        missing += symptoms->items[i].kind == SYMPTOM_MISSING_MOVE;
    if (missing > MOST_MISSING_MOVES || subject->is_start_only)
        return;
    for (size_t i = 0; i < symptoms->count; i++) {
        if (symptoms->items[i].kind == SYMPTOM_MISSING_MOVE)
            experiment(&symptoms->items[i], subject);
    }
}
