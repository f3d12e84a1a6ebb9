#include "diagnosis/hint.h"

#include "base/words.h"
#include "diagnosis/better_variant.h"
#include "diagnosis/missing_words.h"
#include "judge/fairness.h"
#include "subject/reference.h"

#include <stdlib.h>
#include <string.h>

static Remainder remainder_new(const Run *run, const Subject *subject)
{
    const size_t count = run->suite->count;
    Remainder remainder = {.run = *run, .variant = *subject->follows};
    remainder.run.verdicts =
        memcpy(allocate(count + 1, sizeof(Verdict)), run->verdicts, count * sizeof(Verdict));
    return remainder;
}

void remainder_set_aside(Remainder *remainder, size_t index)
{
    Verdict *verdict = &remainder->run.verdicts[index];
    if (remainder->example == NULL) {
        remainder->example = verdict->failure;
        remainder->example_index = index;
    }
    remainder->set_aside =
        array_make_room(remainder->set_aside, remainder->set_aside_count, sizeof index);
    remainder->set_aside[remainder->set_aside_count++] = index;
    *verdict = (Verdict){.status = STATUS_SKIPPED};
    remainder->run.counts[STATUS_FAILED]--;
    remainder->run.counts[STATUS_SKIPPED]++;
}

void remainder_free(Remainder *remainder)
{
    free(remainder->run.verdicts);
    free(remainder->set_aside);
}

/* A program that says tournament or corners=pass, and does not follow that, has a fault. So, as
 * likely as not, has one that ignores check: a profile that changes the moves excuses nothing. */
static bool excuses_failures(const Variant *said, const BetterVariant *better)
{
    if (better->variant.profile != said->profile)
        return said->profile == 0 && !better->changes_moves;
    for (int i = 0; i < said->game->option_count; i++) {
        if (said->options[i] != 0 && said->options[i] != better->variant.options[i])
            return false;
    }
    return true;
}

/* The rule that refuses the move or ends the game under one of the variants, or NULL. */
static const char *rule_that_differs(Experimenter *experimenter, const Failure *failure,
                                     const Variant *other)
{
    Question question = failure->question;
    Text moves = {0};
    Text move = {0};
    if (question.query == QUERY_MOVES) {
        text_add_words_not_in(&moves, failure->expected, failure->answer);
        if (moves.length == 0)
            text_add_words_not_in(&moves, failure->answer, failure->expected);
        if (words_next(&(const char *){text_string(&moves)}, &move))
            question = (Question){QUERY_LEGAL, question.variant, question.position,
                                  question.history, .move = move.chars};
    }
    Answer answer = {0};
    ask_reference(&question, &answer);
    question.variant = *other;
    if (*answer.rule == '\0')
        ask_reference(&question, &answer);
    const char *rule = *answer.rule != '\0' ? arena_copy(&experimenter->arena, answer.rule) : NULL;
    text_free(&answer.value);
    text_free(&moves);
    text_free(&move);
    return rule;
}

/* Whether the case would be skipped for a program that followed the variant. */
static bool is_unfair_under(const Failure *failure, const Variant *variant)
{
    Question question = failure->question;
    question.sample = 0;
    if (!is_unchanged_under(&question, variant))
        return true;
    question.variant = *variant;
    return !is_answer_owed(&question);
}

/* What is left is held to the new variant, so that no experiment blames the difference. */
static void apply_variant(Hint *hint, Remainder *remainder, Experimenter *experimenter,
                          const BetterVariant *better)
{
    const bool excuses = excuses_failures(&remainder->variant, better);
    Verdict *verdicts = remainder->run.verdicts;
    hint->variant = better->variant;
    hint->loose = better->loose;
    hint->added = better->added;
    if (excuses && better->example != NO_EXAMPLE) {
        remainder->example = verdicts[better->example].failure;
        remainder->example_index = better->example;
        remainder->rule = rule_that_differs(experimenter, remainder->example, &better->variant);
    }
    for (size_t i = 0; i < remainder->run.suite->count; i++) {
        if (verdicts[i].status != STATUS_FAILED)
            continue;
        const bool goes = is_unfair_under(verdicts[i].failure, &better->variant);
        hint->removed += goes;
        if (excuses && goes) {
            remainder_set_aside(remainder, i);
        } else if (excuses) {
            Failure moved = *verdicts[i].failure;
            moved.question.variant = better->variant;
            verdicts[i].failure = (Failure *)experimenter_keep(experimenter, &moved);
        }
    }
    if (excuses)
        remainder->variant = better->variant;
}

Hint hint_find(const Run *run, Experimenter *experimenter, Remainder *remainder)
{
    Hint hint = {0};
    *remainder = remainder_new(run, experimenter->subject);
    const bool has_seats = missing_words_find_broken_seatings(remainder, &hint.words);
    missing_words_find_script(remainder, experimenter, &hint.words);
    missing_words_find_syntax(remainder, experimenter->subject, &hint.words);
    hint.removed = remainder->set_aside_count;

    BetterVariant better;
    if (better_variant_find(&remainder->run, experimenter, &better))
        apply_variant(&hint, remainder, experimenter, &better);
    if (hint.removed == 0)
        hint = (Hint){.words = hint.words};
    if (!has_seats && hint.removed == remainder->set_aside_count)
        hint.removed += missing_words_find_wrong_seatings(&remainder->run, &hint.words);
    return hint;
}

void text_add_hint_name(Text *text, const Hint *hint)
{
    if (hint->variant.game != NULL)
        text_add_variant_name(text, &hint->variant);
    if (hint->words.length > 0)
        text_format(text, "%s%s", hint->variant.game != NULL ? " " : "", hint->words.chars);
}
