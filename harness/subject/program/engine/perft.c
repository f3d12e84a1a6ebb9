#include "subject/program/engine/perft.h"

#include "base/clock.h"
#include "base/words.h"
#include "subject/program/answers.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

enum {
    MOST_WORDS = 24, /* of a line that are looked at */
    TRIAL_DEPTH = 2, /* at which a total differs from the number of moves */
    FEWEST_FIRST_MOVES = 10
};

/* A clearer total outweighs another, and of two alike the later holds. */
typedef enum {
    TOTAL_NONE,
    TOTAL_BARE,    /* "1920", or "2 1920 0.01" in a table of depths */
    TOTAL_LABELLED /* "Nodes searched: 1920", "perft(2) = 1920" or "1920 nodes" */
} TotalKind;

typedef struct {
    int depth;
    Text moves; /* as the engine spells them */
    uint64_t sum;
    uint64_t total;
    TotalKind total_kind;
} Counts;

typedef struct {
    Text text;
    const char *words[MOST_WORDS + 1]; /* the last is "" */
    int count;
} Line;

/* Into words in lower case, without the commas that group digits. */
static void split_line(const char *text, Line *line)
{
    for (const char *c = text; *c != '\0'; c++) {
        const bool groups_digits = *c == ',' && c > text && isdigit((unsigned char)c[-1]) &&
                                   strspn(c + 1, "0123456789") == 3;
        if (!groups_digits && strchr("\t:=,;|()[]>", *c) != NULL)
            text_add_char(&line->text, ' ');
        else if (!groups_digits)
            text_add_char(&line->text, (char)tolower((unsigned char)*c));
    }
    for (char *rest = line->text.chars, *word;
         line->count < MOST_WORDS && (word = split_field(&rest, ' ')) != NULL;) {
        if (*word != '\0' && !is_same(word, "-"))
            line->words[line->count++] = word;
    }
    line->words[line->count] = "";
}

/* Takes h2e2 and h2-e2, and also Ch2xe2. */
static bool add_move(const Dialogue *dialogue, const char *word, Text *moves)
{
    Text move = {0};
    Text read = {0};
    word += isalpha((unsigned char)word[0]) && isalpha((unsigned char)word[1]);
    for (; *word != '\0'; word++)
        text_add_bytes(&move, *word == 'x' ? "-" : word, 1);
    const bool is_move = move.length > 0 && strpbrk(move.chars, "0123456789") != NULL &&
                         dialogue->game->wire_format->read_move(0, move.chars, &read);
    if (is_move)
        text_add_item(moves, " ", move.chars);
    text_free(&move);
    text_free(&read);
    return is_move;
}

static bool read_count(const char *word, uint64_t *count)
{
    return read_number(word, UINT64_MAX, count);
}

/* A line about a move has that one move, and its count is the first number after it. */
static bool read_move_line(const Dialogue *dialogue, const Line *line, Counts *counts)
{
    Text moves = {0};
    int place = 0;
    for (int i = 0; i < line->count; i++) {
        if (add_move(dialogue, line->words[i], &moves))
            place = i;
    }
    uint64_t count = 0;
    bool has_count = false;
    while (!has_count && ++place < line->count)
        has_count = read_count(line->words[place], &count);
    const bool is_about_move =
        words_count(text_string(&moves)) == 1 && (has_count || line->count == 1);
    if (is_about_move) {
        text_add_item(&counts->moves, " ", moves.chars);
        counts->sum += has_count ? count : 0;
    }
    text_free(&moves);
    return is_about_move;
}

static TotalKind find_total(const Line *line, int depth, uint64_t *total)
{
    static const char *const labels[] = {"nodes", "searched", "total",     "leaves", "leafs",
                                         "leaf",  "count",    "positions", "result", NULL};
    const char *const *words = line->words;
    uint64_t number;
    for (int i = 0; i + 1 < line->count; i++) {
        if (find_name(labels, words[i]) >= 0 && read_count(words[i + 1], total))
            return TOTAL_LABELLED;
    }
    for (int i = 0; i + 1 < line->count; i++) {
        if (is_same(words[i], "perft") && read_count(words[i + 1], &number) &&
            number == (uint64_t)depth && read_count(words[i + 2], total))
            return TOTAL_LABELLED;
        if (read_count(words[i], total) && find_name(labels, words[i + 1]) >= 0)
            return TOTAL_LABELLED;
    }
    if (!read_count(words[0], total))
        return TOTAL_NONE;
    return line->count == 1 || (*total == (uint64_t)depth && read_count(words[1], total))
               ? TOTAL_BARE
               : TOTAL_NONE;
}

static void read_line(const Dialogue *dialogue, const char *text, Counts *counts)
{
    Line line = {0};
    uint64_t total = 0;
    split_line(text, &line);
    if (!read_move_line(dialogue, &line, counts)) {
        const TotalKind kind = find_total(&line, counts->depth, &total);
        if (kind != TOTAL_NONE && kind >= counts->total_kind) {
            counts->total_kind = kind;
            counts->total = total;
        }
    }
    text_free(&line.text);
}

static void send_command(Dialogue *dialogue, const char *command, int depth)
{
    dialogue_say(dialogue, "%s %d", command, depth);
    dialogue_mark(dialogue);
    dialogue_send(dialogue);
}

void perft_ask(Dialogue *dialogue, const Question *question, Answer *answer)
{
    const PerftCommand *perft = &dialogue->route->perft;
    Counts counts = {.depth = question->query == QUERY_PERFT ? question->number : 1};
    send_command(dialogue, perft->command, counts.depth);
    bool is_marked = dialogue->route->marker == MARKER_NONE;
    const char *line;
    while (!(is_marked && (!perft->ends_at_total || counts.total_kind == TOTAL_LABELLED)) &&
           (line = dialogue_read(dialogue)) != NULL) {
        if (dialogue_take_marker(dialogue, line))
            is_marked = true;
        else
            read_line(dialogue, line, &counts);
    }

    answer_set(answer, ANSWER_GIVEN, "", NULL);
    if (question->query == QUERY_MOVES) {
        if (!answer_read(text_string(&counts.moves), question, dialogue->link->greeting.dialect,
                         answer))
            answer_set(answer, ANSWER_BROKEN, _("nonsense: a move cannot be read"), NULL);
    } else if (perft->gives_total && counts.total_kind != TOTAL_NONE) {
        text_format(&answer->value, "%" PRIu64, counts.total);
    } else if (perft->lists_moves) {
        text_format(&answer->value, "%" PRIu64,
                    counts.depth == 1 ? (uint64_t)words_count(text_string(&counts.moves))
                                      : counts.sum);
    } else {
        answer_set(answer, ANSWER_BROKEN, _("nonsense: perft gave no total"), NULL);
    }
    text_free(&counts.moves);
}

static bool shows_search(const char *line)
{
    return has_word(line, "bestmove") || has_word(line, "nobestmove") ||
           (starts_with(line, "info") && (has_word(line, "pv") || has_word(line, "score")));
}

/* Wrong rules change a count by less than a wrong depth or a misread line does. */
static bool is_near_right_count(const Dialogue *dialogue, uint64_t count)
{
    Match *match =
        dialogue->game->match_new(&dialogue->link->greeting.variant, dialogue->game->opening);
    const uint64_t right = dialogue->game->perft(match, TRIAL_DEPTH);
    dialogue->game->match_free(match);
    return count > right / 4 && count < right * 4;
}

PerftTrial perft_try(Dialogue *dialogue, const char *command, double grace, PerftCommand *found)
{
    Counts counts = {.depth = TRIAL_DEPTH};
    send_command(dialogue, command, counts.depth);
    const double deadline = dialogue->deadline;
    bool is_marked = dialogue->route->marker == MARKER_NONE;
    bool is_refused = false;
    bool searches = false;
    bool is_late = is_marked || starts_with(command, "go"); /* or may be, another time */
    const char *line;
    while (!searches && !(is_marked && (is_refused || counts.total_kind == TOTAL_LABELLED)) &&
           (line = dialogue_read(dialogue)) != NULL) {
        searches = shows_search(line);
        is_refused |= dialogue_is_complaint(dialogue, line) && strstr(line, command) != NULL;
        if (dialogue_take_marker(dialogue, line)) {
            is_marked = true;
            is_late |= counts.total_kind != TOTAL_LABELLED;
        } else {
            read_line(dialogue, line, &counts);
        }
        if (is_marked && dialogue->route->marker != MARKER_NONE)
            dialogue->deadline = now() + grace < deadline ? now() + grace : deadline;
    }
    const bool has_waited = dialogue->status == READ_TIMED_OUT;
    if (has_waited && is_marked && dialogue->route->marker != MARKER_NONE)
        dialogue->status = READ_LINE;

    *found =
        (PerftCommand){.command = command,
                       .lists_moves = words_count(text_string(&counts.moves)) >= FEWEST_FIRST_MOVES,
                       .ends_at_total = counts.total_kind == TOTAL_LABELLED && is_late,
                       .gives_total = counts.total_kind != TOTAL_NONE &&
                                      is_near_right_count(dialogue, counts.total)};
    found->counts =
        found->gives_total || (found->lists_moves && is_near_right_count(dialogue, counts.sum));
    text_free(&counts.moves);
    if (searches || dialogue->status == READ_TIMED_OUT)
        return searches ? PERFT_SEARCHES : PERFT_SILENT;
    if (dialogue->status == READ_LINE && (found->lists_moves || found->counts))
        return PERFT_WORKS;
    if (dialogue->status == READ_LINE && is_refused)
        return PERFT_UNKNOWN;
    return has_waited && starts_with(command, "go") ? PERFT_SILENT : PERFT_EMPTY;
}
