#include "game/xiangqi/scaling.h"

#include "base/words.h"
#include "game/xiangqi/options.h"
#include "game/xiangqi/spelling.h"

#include <string.h>

enum {
    SHORTEST_LOOP = 4
};

typedef struct {
    int before; /* the plies that lead to it */
    int plies;
} Loop;

/* Passes over the first word if it is this one. */
static bool take_word(const char **how, const char *wanted)
{
    Text word = {0};
    const bool is_there = words_next(how, &word) && is_same_any_case(word.chars, wanted);
    text_free(&word);
    return is_there;
}

/* "loop FIRST-LAST", of plies that count from 1. */
static bool read_loop(const char *how, Loop *loop)
{
    Text range = {0};
    uint64_t first = 0;
    uint64_t last = 0;
    bool read = take_word(&how, "loop") && words_count(how) == 1 && words_next(&how, &range);
    char *rest = range.chars;
    read = read && read_number(split_field(&rest, '-'), MAX_PLIES, &first) && rest != NULL &&
           read_number(rest, MAX_PLIES, &last);
    text_free(&range);
    *loop = (Loop){(int)first - 1, (int)last - (int)first + 1};
    return read && loop->before >= 0 && loop->plies >= SHORTEST_LOOP && loop->plies % 2 == 0;
}

/* "uncounted N...", with the plies that are left out under the caps from 0 on. The last number
 * holds for any higher cap too. */
static bool read_uncounted(const char *how, int cap, int *plies)
{
    Text word = {0};
    uint64_t number = 0;
    bool read = take_word(&how, "uncounted") && words_count(how) > 0;
    for (int i = 0; read && i <= cap && words_next(&how, &word); i++)
        read = read_number(word.chars, MAX_PLIES, &number);
    text_free(&word);
    *plies = (int)number;
    return read;
}

bool xiangqi_check_scaling(int option, const char *how, int plies, Problem *problem)
{
    const char *name = xiangqi_options[option].name;
    Loop loop;
    switch (option) {
    case OPTION_REPEATS:
    case OPTION_CHECKS_IN_A_ROW:
        if (!read_loop(how, &loop))
            return FAIL(problem,
                        "%s takes the first and last ply of a loop, such as 'loop 1-4', which has "
                        "4, 6 or more plies in pairs; not '%.80s'",
                        name, how);
        return loop.before + loop.plies <= plies ||
               FAIL(problem, "the loop ends at ply %d, but the case plays %d",
                    loop.before + loop.plies, plies);
    case OPTION_MOVE_LIMIT:
        return is_same_any_case(how, "counter") || is_same_any_case(how, "length") ||
               FAIL(problem, "move-limit takes the word 'counter' or 'length', not '%.80s'", how);
    case OPTION_CHECKS_COUNTED:
        return read_uncounted(how, MAX_PLIES, &(int){0}) ||
               FAIL(problem,
                    "checks-counted takes the plies left out under each cap from 0, such as "
                    "'uncounted 4 2 0', not '%.80s'",
                    how);
    default:
        return FAIL(problem, "%s is no number, so name one of its values: %s=VALUE", name, name);
    }
}

/* Adds the next plies, each with a space after it. */
static void take_plies(const char **played, int count, Text *plies)
{
    Text ply = {0};
    for (int i = 0; i < count && words_next(played, &ply); i++)
        text_format(plies, "%s ", ply.chars);
    text_free(&ply);
}

/* A loop can be dropped as often as it stands there in a row, if some ply is left. */
static bool repeat_loop(Text *played, Loop loop, int times_more)
{
    const int plies = words_count(text_string(played)) + times_more * loop.plies;
    if (plies < 1 || plies > MAX_PLIES)
        return false;
    const char *rest = text_string(played);
    Text scaled = {0};
    Text once = {0};
    Text tail = {0};
    take_plies(&rest, loop.before, &scaled);
    take_plies(&(const char *){rest}, loop.plies, &once);
    take_plies(&rest, MAX_PLIES, &tail);
    for (; times_more > 0; times_more--)
        text_add(&scaled, text_string(&once));
    for (rest = text_string(&tail); times_more < 0 && starts_with(rest, text_string(&once));
         times_more++)
        rest += once.length;
    text_add(&scaled, rest);
    if (times_more == 0) {
        text_cut(&scaled, scaled.length - 1);
        text_set(played, scaled.chars);
    }
    text_free(&scaled);
    text_free(&once);
    text_free(&tail);
    return times_more == 0;
}

static bool drop_last_plies(Text *played, int count)
{
    const int kept = words_count(text_string(played)) - count;
    if (kept < 1)
        return false;
    Text shorter = {0};
    text_add_first_words(&shorter, text_string(played), kept);
    text_set(played, text_string(&shorter));
    text_free(&shorter);
    return true;
}

/* The move number keeps up, since some programs refuse a count that the game has had no time for.
 */
static bool shift_counter(Text *fen, int by)
{
    XqPosition position = position_of(text_string(fen));
    if (position.quiet_plies + by < 0 || position.quiet_plies + by > MAX_PLIES)
        return false;
    position.quiet_plies += by;
    if (by > 0 && position.move_number < position.quiet_plies / 2 + 2)
        position.move_number = position.quiet_plies / 2 + 2;
    text_cut(fen, 0);
    text_add_fen(fen, &position);
    return true;
}

bool xiangqi_scale(const Scaling *scaling, Text *position, Text *played)
{
    const int more = scaling->to - scaling->from;
    if (scaling->option == OPTION_CHECKS_COUNTED) {
        int was = 0;
        int is = 0;
        return read_uncounted(scaling->how, scaling->from, &was) &&
               read_uncounted(scaling->how, scaling->to, &is) && shift_counter(position, is - was);
    }
    if (scaling->from == 0 || scaling->to == 0)
        return false; /* no game reaches a limit of "none" */
    if (scaling->option == OPTION_MOVE_LIMIT)
        return is_same_any_case(scaling->how, "length") && more < 0 ? drop_last_plies(played, -more)
                                                                    : shift_counter(position, more);

    /* A loop gives one occurrence more, or a check more for each move of a side. */
    Loop loop;
    if (!read_loop(scaling->how, &loop))
        return false;
    const int per_loop = scaling->option == OPTION_REPEATS ? 1 : loop.plies / 2;
    return more % per_loop == 0 && repeat_loop(played, loop, more / per_loop);
}
