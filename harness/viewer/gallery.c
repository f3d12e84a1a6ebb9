#include "viewer/gallery.h"

#include "base/words.h"
#include "cases/column.h"
#include "judge/judge.h"
#include "output/wording.h"
#include "subject/reference.h"
#include "viewer/replay.h"

#include <inttypes.h>

/* A legal move is put on the timeline too, so that one can step past it. */
static void show(Viewer *viewer, int index)
{
    Gallery *gallery = &viewer->gallery;
    int last = (int)gallery->failures.count - 1;
    gallery->chosen = index < 0 ? 0 : index < last ? index : last;
    const Question *question = &chosen_failure(gallery)->failure.question;
    timeline_open(&viewer->line, &question->variant, question->position, question->history);
    gallery->focus = viewer->line.count;
    if (question->move != NULL)
        timeline_add(&viewer->line, question->move);
    timeline_seek(&viewer->line, gallery->focus);
    viewer_show(viewer, SCREEN_FAILURES);
}

bool open_failures(Viewer *viewer, int64_t run, Problem *problem)
{
    StoredFailures *failures = &viewer->gallery.failures;
    stored_failures_free(failures);
    viewer->gallery = (Gallery){0};
    Store *store = store_open(viewer->store_path, STORE_READ, problem);
    bool read = store != NULL && store_read_failures(store, run, failures, problem);
    store_close(store);
    if (!read)
        return false;
    if (failures->run == 0)
        return FAIL(problem, _("No run has been stored yet."));
    if (failures->count == 0)
        return FAIL(problem,
                    SAY("Run %" PRId64 " has no failure.", "第 %" PRId64 " 次运行没有失败的用例。"),
                    failures->run);
    show(viewer, 0);
    return true;
}

bool show_failure_of(Viewer *viewer, const char *case_id)
{
    const StoredFailures *failures = &viewer->gallery.failures;
    for (size_t i = 0; i < failures->count; i++) {
        if (is_same(failures->items[i].case_id, case_id)) {
            show(viewer, (int)i);
            return true;
        }
    }
    return false;
}

static const char *kept(Arena *arena, const char *string)
{
    return arena_copy(arena, string != NULL ? string : "");
}

static Failure kept_failure(Arena *arena, Failure failure)
{
    const char **strings[] = {
        &failure.question.position, &failure.question.history, &failure.aspect,
        &failure.expected,          &failure.actual,           &failure.answer,
        &failure.expected_rule,     &failure.actual_rule};
    for (size_t i = 0; i < COUNT_OF(strings); i++)
        *strings[i] = kept(arena, *strings[i]);
    failure.question.move = arena_copy(arena, failure.question.move);
    failure.question.text = arena_copy(arena, failure.question.text);
    return failure;
}

void open_case(Viewer *viewer, const Case *c)
{
    Gallery *gallery = &viewer->gallery;
    stored_failures_free(&gallery->failures);
    Subject *reference = reference_new(NULL);
    Verdict verdict = judge_case(c, reference, THOROUGHNESS_NORMAL);
    *gallery = (Gallery){.is_one_case = true, .status = verdict.status};

    Text expected = {0};
    Text causes = {0};
    text_add_expectation(&expected, &c->expect);
    add_column_causes(&causes, c);
    Failure unfailed = {.question = {.query = QUERY_LEGAL,
                                     .position = c->position,
                                     .history = c->history,
                                     .move = c->move},
                        .expected = expected.chars};
    variant_set_next(&c->variants, &(int){0}, &unfailed.question.variant);

    /* A case about a result opens on that result, with its reasons. */
    Text played = {0};
    case_add_played(c, &played);
    if (c->expect.result != NULL && c->expect.effect != EFFECT_STAY) {
        unfailed.question.history = text_string(&played);
        unfailed.question.move = NULL;
    }

    Arena *arena = &gallery->failures.arena;
    gallery->failures.count = 1;
    gallery->failures.items = allocate(1, sizeof *gallery->failures.items);
    *gallery->failures.items = (StoredFailure){
        .case_id = kept(arena, c->id),
        .rule = c->rule_count > 0 ? c->rules[0]->id : "",
        .about = kept(arena, c->about),
        .file = kept(arena, c->file),
        .line = c->line,
        .column = kept(arena, c->column),
        .column_causes = kept(arena, causes.chars),
        .failure = kept_failure(arena, verdict.failure != NULL ? *verdict.failure : unfailed)};
    show(viewer, 0);
    text_free(&expected);
    text_free(&played);
    text_free(&causes);
    verdict_free(&verdict);
    reference->free(reference);
}

static bool is_in_group(const Gallery *gallery, int index, const StoredFailure *member)
{
    if (index < 0 || index >= (int)gallery->failures.count)
        return false;
    const StoredFailure *other = &gallery->failures.items[index];
    return is_same(other->rule, member->rule) &&
           other->failure.question.variant.game == member->failure.question.variant.game;
}

int group_start(const Gallery *gallery, int index)
{
    const StoredFailure *member = &gallery->failures.items[index];
    while (is_in_group(gallery, index - 1, member))
        index--;
    return index;
}

int group_end(const Gallery *gallery, int index)
{
    const StoredFailure *member = &gallery->failures.items[index];
    while (is_in_group(gallery, index, member))
        index++;
    return index;
}

static void skip_rule(Viewer *viewer, bool is_forward)
{
    const Gallery *gallery = &viewer->gallery;
    int next = is_forward ? group_end(gallery, gallery->chosen)
                          : group_start(gallery, gallery->chosen) - 1;
    if (next >= 0 && next < (int)gallery->failures.count)
        show(viewer, group_start(gallery, next));
}

void act_on_gallery(Viewer *viewer, Action action)
{
    if (action.verb == DO_BROWSE)
        show(viewer, viewer->gallery.chosen + action.number);
    else if (action.verb == DO_SHOW)
        show(viewer, action.number);
    else if (action.verb == DO_SKIP_RULE)
        skip_rule(viewer, action.number > 0);
    else if (action.verb != DO_RESUME)
        act_on_replay(viewer, action);
}
