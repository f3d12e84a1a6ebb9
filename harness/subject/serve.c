#include "subject/serve.h"

#include "base/escape.h"
#include "base/words.h"
#include "game/notation.h"
#include "game/variant.h"
#include "game/wire_format.h"
#include "subject/reference.h"

enum {
    MOST_FIELDS = 7
};

typedef struct {
    const char *fields[MOST_FIELDS + 1];
    int count;
    Text position;
    Text history;
    Text move;
    Question question;
} Request;

static bool read_xy(Request *request, const Game *game, Problem *problem)
{
    int xy[4];
    for (int i = 0; i < 4; i++) {
        const char *field = request->fields[3 + i];
        uint64_t size;
        if (!read_number(field + (*field == '-'), 999, &size))
            return FAIL(problem, "'%.80s' is not a coordinate", field);
        xy[i] = *field == '-' ? -(int)size : (int)size;
    }
    return game->wire_format->read_coordinates(xy, &request->move) || FAIL(problem, "not a move");
}

static bool read_count(Request *request, int most, Problem *problem)
{
    uint64_t number;
    if (!read_number(request->fields[3], (uint64_t)most, &number))
        return FAIL(problem, "'%.80s' is not a number from 0 to %d", request->fields[3], most);
    request->question.number = (int)number;
    return true;
}

static bool read_arguments(Request *request, const Game *game, Problem *problem)
{
    const char *const *fields = request->fields;
    Question *question = &request->question;
    switch (query_kinds[question->query].arguments) {
    case TAKES_NOTHING:
        break;
    case TAKES_MOVE:
        return game->read_move(fields[3], &request->move, problem);
    case TAKES_NUMBER:
        return read_count(request,
                          question->query == QUERY_UNDO
                              ? history_count_played(text_string(&request->history))
                              : MAX_PERFT_DEPTH,
                          problem);
    case TAKES_NOTATION_AND_MOVE:
        return notation_find(game, fields[3], &question->number, problem) &&
               game->read_move(fields[4], &request->move, problem);
    case TAKES_NOTATION_AND_TEXT:
        question->text = fields[4];
        return notation_find(game, fields[3], &question->number, problem);
    }
    return true;
}

static bool read_question(Request *request, const Game *game, Problem *problem)
{
    const char *const *fields = request->fields;
    bool is_xy = is_same(fields[0], "legal-xy") && game->wire_format->read_coordinates != NULL;
    int query = is_xy ? QUERY_LEGAL : find_name(query_names, fields[0]);
    if (query < 0)
        return FAIL_UNKNOWN(problem, "request", fields[0], query_names);
    request->question.query = (Query)query;
    const bool has_history = query_kinds[query].history != HISTORY_ABSENT;
    const int arguments =
        (query_kinds[query].arguments != TAKES_NOTHING) + query_is_about_notation((Query)query);
    const int wanted = is_xy ? MOST_FIELDS : 2 + has_history + arguments;
    if (request->count != wanted)
        return FAIL(problem, "%s takes %d fields, separated by tabs", fields[0], wanted);

    if (query == QUERY_VALID && game->wire_format->write_malformed != NULL &&
        !read_position(game, fields[1], &request->position, problem)) {
        request->question.text = fields[1];
        text_set(&request->position, game->opening);
        return true;
    }
    text_cut(&request->position, 0);
    return variant_read_position(&request->question.variant, fields[1], &request->position,
                                 problem) &&
           (!has_history || game_read_history(game, fields[2], &request->history, problem)) &&
           (is_xy ? read_xy : read_arguments)(request, game, problem);
}

static void write_answer(Text *reply, Request *request)
{
    Question *question = &request->question;
    question->position = request->position.chars;
    question->history = text_string(&request->history);
    question->move = request->move.chars;
    Answer answer = {0};
    ask_reference(question, &answer);
    text_add(reply, "@= ");
    if (answer.kind == ANSWER_REFUSED) {
        text_format(reply, "refused %d", answer.ply);
    } else {
        text_add(reply, text_string(&answer.value));
        text_add_item(reply, " ", question->query == QUERY_VALID ? "" : answer.rule);
    }
    text_free(&answer.value);
}

static bool is_unsupported(const Request *request, const Game *game)
{
    const int query = find_name(query_names, request->fields[0]);
    return query >= 0 && query_is_about_notation((Query)query) && request->count > 3 &&
           !notation_find(game, request->fields[3], &(int){0}, &(Problem){0});
}

void serve_request(const Variant *variant, char *request, Text *reply)
{
    Request read = {.question.variant = *variant};
    do
        read.fields[read.count++] = split_field(&request, '\t');
    while (request != NULL && read.count <= MOST_FIELDS);

    Problem problem;
    if (is_same(read.fields[0], "hello")) {
        text_format(reply, "@= protocol=1 name=qiref game=%s profile=", variant->game->name);
        text_add_variant_name(reply, variant);
        text_add(reply, " history=yes paths=yes attempts=yes");
        text_add(reply, variant->game->notation != NULL ? " notations=algebraic" : "");
        text_add(reply, variant->game->wire_format->write_malformed != NULL ? " valid=both" : "");
        text_add(reply, " queries=");
        text_add(reply, variant->game->wire_format->read_coordinates != NULL ? "legal-xy," : "");
        for (Query query = 0; query < QUERIES; query++) {
            if (variant->game->notation != NULL || !query_is_about_notation(query))
                text_format(reply, "%s%s", query > 0 ? "," : "", query_names[query]);
        }
    } else if (is_unsupported(&read, variant->game)) {
        text_add(reply, "@= unsupported");
    } else if (read_question(&read, variant->game, &problem)) {
        write_answer(reply, &read);
    } else {
        text_add(reply, "@? ");
        text_add_printable(reply, problem.message);
    }
    text_free(&read.position);
    text_free(&read.history);
    text_free(&read.move);
}
