#include "subject/sample.h"

#include "base/hash.h"
#include "base/memory.h"
#include "base/random.h"
#include "base/words.h"
#include "game/wire_format.h"
#include "subject/reference.h"

#include <stdlib.h>
#include <string.h>

enum {
    ILL_SHAPED_ASKED = 12, /* beside all the moves that have a legal shape */
    RECENT_PLIES = 2,
    HALVING_PLIES = 28 /* a history of this length halves the sample */
};

typedef struct {
    double rank;
    size_t offset; /* of its text in Draw.texts */
} Drawn;

/* Keeps the `size` candidates of the lowest rank, which is a hash divided by the weight. */
typedef struct {
    uint64_t seed;
    bool takes_well_shaped;
    bool takes_all;
    Text *moves;
    Text texts; /* each ends with a space */
    Drawn *drawn;
    int count;
    int size;
} Draw;

int sample_size_for_history(const Question *question)
{
    const int plies = words_count(question->history);
    const int size = question->variant.game->wire_format->sample_size;
    return plies <= 1 ? 0 : 1 + size * HALVING_PLIES / (HALVING_PLIES + plies);
}

static void draw_candidate(const CandidateMove *candidate, void *context)
{
    Draw *draw = context;
    if (draw->takes_all || (draw->takes_well_shaped && !candidate->is_ill_shaped)) {
        text_add_item(draw->moves, " ", candidate->move);
        return;
    }
    Random random = {hash_string(draw->seed, candidate->move)};
    const double rank = (double)random_below(&random, 1 << 30) / candidate->weight;
    if (draw->count == draw->size && rank >= draw->drawn[draw->size - 1].rank)
        return;
    int place = draw->count < draw->size ? draw->count++ : draw->size - 1;
    for (; place > 0 && draw->drawn[place - 1].rank > rank; place--)
        draw->drawn[place] = draw->drawn[place - 1];
    draw->drawn[place] = (Drawn){rank, draw->texts.length};
    text_add(&draw->texts, candidate->move);
    text_add_char(&draw->texts, ' ');
}

/* The last plies and all attempts, as a move list has moves. */
static void write_recent_moves(const Question *question, Text *recent)
{
    Text ply = {0};
    const char *rest = question->history;
    for (int left = words_count(rest); words_next(&rest, &ply); left--) {
        const char *attempted = ply_attempted_move(ply.chars);
        if (attempted != NULL || left <= RECENT_PLIES) {
            text_add(recent, recent->length > 0 ? " " : "");
            question->variant.game->write_listed_move(attempted ? attempted : ply.chars, recent);
        }
    }
    text_free(&ply);
}

void sample_write_moves(const Question *question, bool is_deep, Text *moves)
{
    Text reached = {0};
    Text recent = {0};
    text_add_position_reached(&reached, question);
    write_recent_moves(question, &recent);
    const int size = question->query == QUERY_MOVES ? question->sample : 0;
    Draw draw = {.seed = hash_string(HASH_START, reached.chars),
                 .takes_well_shaped = size == 0,
                 .takes_all = size == 0 && is_deep,
                 .moves = moves,
                 .size = size > 0 ? size : ILL_SHAPED_ASKED};
    draw.drawn = allocate((size_t)draw.size, sizeof *draw.drawn);
    question->variant.game->wire_format->visit_candidates(reached.chars, text_string(&recent),
                                                          draw_candidate, &draw);
    for (int i = 0; i < draw.count; i++) {
        const char *move = draw.texts.chars + draw.drawn[i].offset;
        text_add(moves, moves->length > 0 ? " " : "");
        text_add_bytes(moves, move, strcspn(move, " "));
    }
    words_sort(moves);
    free(draw.drawn);
    text_free(&draw.texts);
    text_free(&recent);
    text_free(&reached);
}

void sample_restrict_list(const Question *question, Text *list)
{
    if (question->sample == 0)
        return;
    Text sample = {0};
    Text others = {0};
    Text kept = {0};
    sample_write_moves(question, false, &sample);
    text_add_words_not_in(&others, text_string(list), text_string(&sample));
    text_add_words_not_in(&kept, text_string(list), text_string(&others));
    text_set(list, text_string(&kept));
    text_free(&sample);
    text_free(&others);
    text_free(&kept);
}
