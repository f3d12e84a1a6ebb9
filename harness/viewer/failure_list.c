#include "viewer/failure_list.h"

#include "base/words.h"
#include "cases/column.h"
#include "judge/judge.h"
#include "output/picture/scene.h"
#include "output/wording.h"
#include "subject/reference.h"
#include "viewer/replay.h"

/* A move that should be legal is put on the timeline too, so that one can step past it. A question
 * about undo stands at the ply that it goes back to. */
static void show(Viewer *viewer, int index)
{
    FailureList *list = &viewer->failure_list;
    int last = (int)list->failures.count - 1;
    list->chosen = index < 0 ? 0 : index < last ? index : last;
    const Failure *failure = &failure_list_chosen(list)->failure;
    const Question *question = &failure->question;
    timeline_open(&viewer->line, &question->variant, question->position, question->history);
    list->question_ply = viewer->line.count;
    if (question->query == QUERY_UNDO && question->number <= list->question_ply)
        list->question_ply -= question->number;
    const Scene scene = {viewer_game(viewer), viewer->line.match, question->move,
                         .failure = failure};
    if (question->move != NULL && scene_is_move_legal(&scene))
        timeline_append(&viewer->line, question->move);
    timeline_seek(&viewer->line, list->question_ply);
    viewer_show(viewer, SCREEN_FAILURES);
}

bool failure_list_open(Viewer *viewer, int64_t run, Problem *problem)
{
    StoredFailures *failures = &viewer->failure_list.failures;
    stored_failures_free(failures);
    viewer->failure_list = (FailureList){0};
    Store *store = store_open(viewer->store_path, STORE_READ, problem);
    bool read = store != NULL && store_read_failures(store, run, failures, problem);
    store_close(store);
    if (!read)
        return false;
    if (failures->run == 0)
        return FAIL(problem, "No run has been stored yet.");
    if (failures->count == 0)
        return FAIL(problem, "Run %lld has no failure.", (long long)failures->run);
    show(viewer, 0);
    return true;
}

bool failure_list_show_case(Viewer *viewer, const char *case_id)
{
    const StoredFailures *failures = &viewer->failure_list.failures;
    for (size_t i = 0; i < failures->count; i++) {
        if (is_same(failures->items[i].case_id, case_id)) {
            show(viewer, (int)i);
            return true;
        }
    }
    return false;
}

static const char *copy_or_empty(Arena *arena, const char *string)
{
    return arena_copy(arena, string != NULL ? string : "");
}

static Failure copy_failure(Arena *arena, Failure failure)
{
    const char **strings[] = {
        &failure.question.position, &failure.question.history, &failure.aspect,
        &failure.expected,          &failure.actual,           &failure.answer,
        &failure.expected_rule,     &failure.actual_rule};
    for (size_t i = 0; i < COUNT_OF(strings); i++)
        *strings[i] = copy_or_empty(arena, *strings[i]);
    failure.question.move = arena_copy(arena, failure.question.move);
    failure.question.text = arena_copy(arena, failure.question.text);
    return failure;
}

void failure_list_open_case(Viewer *viewer, const Case *c)
{
    FailureList *list = &viewer->failure_list;
    stored_failures_free(&list->failures);
    Subject *reference = reference_new(NULL);
    Verdict verdict = judge_case(c, reference, THOROUGHNESS_NORMAL);
    *list = (FailureList){.is_one_case = true, .status = verdict.status};

    Text expected = {0};
    Text causes = {0};
    text_add_expectation(&expected, c);
    text_add_deciding_causes(&causes, c);
    Failure unfailed = {.question = {.query = QUERY_LEGAL,
                                     .position = c->position,
                                     .history = c->history,
                                     .move = c->move},
                        .expected = expected.chars};
    variant_set_next(&c->variants, &(int){0}, &unfailed.question.variant);

    /* A case about a result opens on that result, with its reasons. */
    Text played = {0};
    case_write_played(c, &played);
    if (c->expect.result != NULL && c->expect.effect != EFFECT_STAY) {
        unfailed.question.history = text_string(&played);
        unfailed.question.move = NULL;
    }

    Arena *arena = &list->failures.arena;
    list->failures.count = 1;
    list->failures.items = allocate(1, sizeof *list->failures.items);
    *list->failures.items = (StoredFailure){
        .case_id = copy_or_empty(arena, c->id),
        .rule = c->rule_count > 0 ? c->rules[0]->id : "",
        .finding = {"", ""},
        .about = copy_or_empty(arena, c->about),
        .file = copy_or_empty(arena, c->file),
        .line = c->line,
        .column = copy_or_empty(arena, c->column),
        .column_causes = copy_or_empty(arena, causes.chars),
        .failure = copy_failure(arena, verdict.failure != NULL ? *verdict.failure : unfailed)};
    show(viewer, 0);
    text_free(&expected);
    text_free(&played);
    text_free(&causes);
    verdict_free(&verdict);
    reference->free(reference);
}

static bool is_in_group(const FailureList *list, int index, const StoredFailure *member)
{
    if (index < 0 || index >= (int)list->failures.count)
        return false;
    return list->failures.items[index].cause == member->cause;
}

int failure_list_group_start(const FailureList *list, int index)
{
    const StoredFailure *member = &list->failures.items[index];
    while (is_in_group(list, index - 1, member))
        index--;
    return index;
}

int failure_list_group_end(const FailureList *list, int index)
{
    const StoredFailure *member = &list->failures.items[index];
    while (is_in_group(list, index, member))
        index++;
    return index;
}

static void skip_rule(Viewer *viewer, bool is_forward)
{
    const FailureList *list = &viewer->failure_list;
    int next = is_forward ? failure_list_group_end(list, list->chosen)
                          : failure_list_group_start(list, list->chosen) - 1;
    if (next >= 0 && next < (int)list->failures.count)
        show(viewer, failure_list_group_start(list, next));
}

void failure_list_act(Viewer *viewer, Action action)
{
    if (action.verb == DO_BROWSE)
        show(viewer, viewer->failure_list.chosen + action.number);
    else if (action.verb == DO_SHOW)
        show(viewer, action.number);
    else if (action.verb == DO_SKIP_RULE)
        skip_rule(viewer, action.number > 0);
    else if (action.verb != DO_RESUME)
        replay_act(viewer, action);
}
