/* What must hold of the shipped suite: everything under cases/GAME/. Loading it has already refused
 * duplicate ids and unknown rules. */
#include "base/file.h"
#include "cases/suite.h"
#include "subject/reference.h"
#include "tests/support.h"

#include <qiref/xiangqi.h>

#include <string.h>
#include <sys/stat.h>

static Suite suite;

/* NOLINTNEXTLINE(bugprone-macro-parentheses): it declares c */
#define FOR_EACH_CASE(c) for (const Case *c = suite.cases; (c) < suite.cases + suite.count; (c)++)

static int complain(const Case *c, const char *complaint)
{
    print_error("%s:%d: %s %s\n", c->file, c->line, c->id, complaint);
    return 1;
}

static bool cites(const Case *c, const char *id)
{
    for (int i = 0; i < c->rule_count; i++) {
        if (is_same(c->rules[i]->id, id))
            return true;
    }
    return false;
}

TEST(the_suite_loads)
{
    Problem problem;
    for (const Game *const *game = games; *game != NULL; game++) {
        char folder[4096];
        snprintf(folder, sizeof folder, "%s/cases/%s", QIREF_SOURCE, (*game)->name);
        if (!suite_load(&suite, &(const char *){folder}, 1, *game, &problem))
            fail_msg("%s", problem.message);
    }
    assert_true(suite.count > 0);
}

TEST(every_case_cites_a_rule)
{
    int faults = 0;
    FOR_EACH_CASE (c) {
        if (c->rule_count == 0)
            faults += complain(c, "cites no rule");
    }
    assert_int_equal(faults, 0);
}

TEST(positions_are_valid_unless_that_is_the_point)
{
    int faults = 0;
    Answer answer = {0};
    FOR_EACH_CASE (c) {
        Question question = {.query = QUERY_VALID, .position = c->position, .history = ""};
        for (int cursor = 0; variant_set_next(&c->variants, &cursor, &question.variant);) {
            ask_reference(&question, &answer);
            if (*answer.rule != '\0' && c->expect.valid == NULL &&
                !cites(c, "end.general-captured"))
                faults += complain(c, "has a position that could not occur");
        }
    }
    text_free(&answer.value);
    assert_int_equal(faults, 0);
}

static bool has_case(const Game *game, const Rule *rule, const char *side)
{
    FOR_EACH_CASE (c) {
        if (case_game(c) == game && cites(c, rule->id) &&
            is_same(game->side_to_move(c->position), side))
            return true;
    }
    return false;
}

TEST(every_rule_has_cases_for_every_side)
{
    for (const Game *const *game = games; *game != NULL; game++) {
        RuleBook book = rule_book(*game);
        for (size_t i = 0; i < book.count; i++) {
            for (const char *const *side = (*game)->sides; *side != NULL; side++) {
                /* The opening position has one side to move. */
                if (side != (*game)->sides && is_same(book.rules[i].id, "position.opening"))
                    break;
                if (!has_case(*game, &book.rules[i], *side))
                    fail_msg("%s has no case for %s", book.rules[i].id, *side);
            }
        }
    }
}

TEST(every_rule_that_the_reference_names_is_in_the_book)
{
    for (XqRule rule = XQ_RULE_NONE + 1; xq_rule_id(rule) != NULL; rule++)
        assert_non_null(rule_find(games[0], xq_rule_id(rule)));
}

TEST(generated_cases_stay_within_their_budget)
{
    for (const Game *const *game = games; *game != NULL; game++) {
        size_t cases = 0;
        off_t bytes = 0;
        FOR_EACH_CASE (c) {
            if (case_game(c) != *game || !starts_with(file_name(c->file), "generated"))
                continue;
            struct stat status;
            if (cases++ == 0 || c[-1].file != c->file)
                bytes += stat(c->file, &status) == 0 ? status.st_size : 0;
        }
        assert_between(cases, 1, 20000);
        assert_between(bytes, 1, 4000000);
    }
}

int main(void)
{
    const struct CMUnitTest lint[] = {
        cmocka_unit_test(the_suite_loads),
        cmocka_unit_test(every_case_cites_a_rule),
        cmocka_unit_test(positions_are_valid_unless_that_is_the_point),
        cmocka_unit_test(every_rule_has_cases_for_every_side),
        cmocka_unit_test(every_rule_that_the_reference_names_is_in_the_book),
        cmocka_unit_test(generated_cases_stay_within_their_budget),
    };
    return RUN_TESTS(lint);
}
