/* mock-engine HABITS 'faulty-xiangqi FLAG...': an adapter's rules behind an engine's protocol.
 *
 * HABITS are words with commas between them, and stand for what real engines do:
 *   ucci, uci, xboard  the protocol that it speaks
 *   go-perft, divide, numbered, totals  its perft command and format
 *   banmoves   it obeys them, once its book is off, and gives no move without an attacking piece
 *   checkers   it answers d
 *   opening    it takes no position
 *   he         its opening has the letters H and E
 *   short-fen  its FEN lacks the two dashes
 *   usermove, no-ping, no-features, lenient, chess  XBoard: the last two accept any move, and play
 *              another game
 *   on-go      XBoard: it claims a result only when it is told to move
 *   draws      XBoard: it claims a draw, and refuses moves, once no attacking piece is left
 *   stalemate-draws
 *   quits, mute  on a word that it does not know, it exits or says nothing
 *   hangs      on go perft
 *   no-network, crashes, stalls  when it is given a position
 * It exits on a FEN whose counters are high. */
#include "base/clock.h"
#include "base/words.h"
#include "subject/program/process.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    HIGHEST_COUNTER = 119
};

typedef struct {
    const char *habits;
    Process *rules;
    Text fen;
    Text history;
    Text banned;
    Text answer;
    bool has_book;
} Mock;

static bool has(const Mock *mock, const char *habit)
{
    return has_word(mock->habits, habit);
}

/* "" if the adapter has no answer. */
static const char *ask(Mock *mock, const char *query, const char *move, const char *argument)
{
    Text request = {0};
    Text history = {0};
    text_add(&history, text_string(&mock->history));
    if (*move != '\0')
        text_add_item(&history, " ", move);
    text_format(&request, "%s\t%s\t%s%s%s", query, mock->fen.chars,
                history.length > 0 ? history.chars : "-", *argument != '\0' ? "\t" : "", argument);
    process_send(mock->rules, request.chars);
    char *line = NULL;
    if (process_read_line(mock->rules, now() + 60, &line) != READ_LINE)
        _exit(1);
    text_set(&mock->answer, starts_with(line, "@= ") ? line + strlen("@= ") : "");
    text_free(&request);
    text_free(&history);
    return text_string(&mock->answer);
}

static bool says(Mock *mock, const char *query, const char *argument, const char *answer)
{
    return is_same(ask(mock, query, "", argument), answer);
}

static bool is_dead(Mock *mock)
{
    const char *position = ask(mock, "position", "", "");
    return strcspn(position, "RNHCPrnhcp") > strcspn(position, " ");
}

static void start_game(Mock *mock)
{
    text_set(&mock->fen, has(mock, "he")
                             ? "rheakaehr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RHEAKAEHR w"
                             : "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w");
    text_cut(&mock->history, 0);
    text_cut(&mock->banned, 0);
}

static void set_fen(Mock *mock, const char *fen)
{
    const bool has_dashes = strstr(fen, " - - ") != NULL;
    const char *counters =
        has_dashes ? strstr(fen, " - - ") + strlen(" - - ") : strchr(fen, ' ') + 2;
    char *end = NULL;
    if (strtol(counters, &end, 10) > HIGHEST_COUNTER || strtol(end, NULL, 10) > HIGHEST_COUNTER)
        _exit(1);
    start_game(mock);
    text_cut(&mock->fen, 0);
    text_add_first_words(&mock->fen, fen, 2);
    text_format(&mock->fen, " - - %s", counters + strspn(counters, " "));
    if (has_dashes == has(mock, "short-fen") || says(mock, "position", "", ""))
        puts("tellusererror Illegal position");
}

static bool play(Mock *mock, const char *move)
{
    const bool is_legal = says(mock, "legal", move, "yes");
    if (is_legal)
        text_add_item(&mock->history, " ", move);
    return is_legal;
}

static void set_position(Mock *mock, const char *line)
{
    if (has(mock, "crashes"))
        raise(SIGKILL);
    if (has(mock, "stalls"))
        pause();
    if (has(mock, "no-network")) {
        puts("info string ERROR: The network file mock.nnue was not loaded successfully.");
        _exit(1);
    }
    start_game(mock);
    if (starts_with(line, "fen ") && !has(mock, "opening"))
        set_fen(mock, line + strlen("fen "));
    Text move = {0};
    const char *moves = strstr(line, "moves ");
    for (moves = moves != NULL ? moves + strlen("moves ") : ""; words_next(&moves, &move);)
        play(mock, move.chars);
    text_free(&move);
}

static void perft(Mock *mock, const char *depth)
{
    Text moves = {0};
    Text move = {0};
    char less[24];
    snprintf(less, sizeof less, "%ld", strtol(depth, NULL, 10) - 1);
    text_add(&moves, ask(mock, "moves", "", ""));
    long total = 0;
    int number = 0;
    for (const char *rest = text_string(&moves); words_next(&rest, &move);) {
        const long count =
            is_same(less, "0") ? 1 : strtol(ask(mock, "perft", move.chars, less), NULL, 10);
        total += count;
        if (has(mock, "go-perft"))
            printf("%s: %ld\n", move.chars, count);
        else if (has(mock, "divide"))
            printf("%.2s-%s %ld\n", move.chars, move.chars + 2, count);
        else if (has(mock, "numbered"))
            printf("   move %d: %s    nodes: %ld\n", ++number, move.chars, count);
    }
    if (has(mock, "go-perft"))
        printf("\nNodes searched: %ld\nNodes/second: 7\n", total);
    else if (has(mock, "numbered"))
        printf("   Depth: %s\n   Nodes: %ld\n    Time: 3 ms\n", depth, total);
    else if (has(mock, "totals"))
        printf(" %s %10ld  0.00  12.5nps\n", depth, total);
    text_free(&moves);
    text_free(&move);
}

static void search(Mock *mock)
{
    const bool obeys = has(mock, "banmoves") && !mock->has_book;
    const bool is_drawn = has(mock, "banmoves") && is_dead(mock);
    Text move = {0};
    bool is_found = false;
    for (const char *rest = ask(mock, "moves", "", ""); !is_found && words_next(&rest, &move);)
        is_found = !obeys || !has_word(text_string(&mock->banned), move.chars);
    if (is_found && !is_drawn)
        printf("bestmove %s\n", move.chars);
    else if (has(mock, "ucci"))
        puts("nobestmove");
    else
        printf("info depth 0 score %s 0\nbestmove (none)\n",
               has(mock, "stalemate-draws") && says(mock, "check", "", "no") ? "cp" : "mate");
    text_free(&move);
}

static bool obey_uci(Mock *mock, const char *word, const char *rest)
{
    if ((is_same(word, "uci") || is_same(word, "ucci")) && has(mock, word))
        printf("id name Mock\noption usebook type check default true\n%sok\n", word);
    else if (is_same(word, "isready"))
        puts("readyok");
    else if (is_same(word, "setoption"))
        mock->has_book = !is_same(rest, "usebook false");
    else if (is_same(word, "position"))
        set_position(mock, rest);
    else if (is_same(word, "banmoves"))
        text_set(&mock->banned, rest);
    else if (is_same(word, "d") && has(mock, "checkers"))
        printf("Checkers: %s\n", says(mock, "check", "", "yes") ? "e4" : "");
    else if (is_same(word, "go") && starts_with(rest, "perft ") && has(mock, "go-perft"))
        perft(mock, rest + strlen("perft "));
    else if (is_same(word, "go") && (starts_with(rest, "depth") || !has(mock, "hangs")))
        search(mock);
    else
        return false;
    return true;
}

static bool claim_result(Mock *mock)
{
    const bool is_ongoing = says(mock, "result", "", "ongoing");
    if (has(mock, "draws") && is_dead(mock))
        puts("1/2-1/2 {Insufficient mating material}");
    else if (is_ongoing)
        return false;
    else if (has(mock, "stalemate-draws") && says(mock, "check", "", "no"))
        puts("1/2-1/2 {Stalemate}");
    else if (says(mock, "result", "", "draw"))
        puts("1/2-1/2 {Draw}");
    else
        puts(says(mock, "result", "", "red") ? "1-0 {Red wins}" : "0-1 {Black wins}");
    return true;
}

static void take_move(Mock *mock, const char *move)
{
    if ((has(mock, "draws") && is_dead(mock)) || (!play(mock, move) && !has(mock, "lenient"))) {
        printf("Illegal move: %s\n", move);
        if (has(mock, "quits"))
            _exit(1);
    } else if (!has(mock, "on-go")) {
        claim_result(mock);
    }
}

static bool obey_xboard(Mock *mock, const char *word, const char *rest)
{
    if (is_same(word, "protover") && !has(mock, "no-features"))
        printf("feature myname=\"Mock 1\" variants=\"normal,%s\" ping=%d\n"
               "feature setboard=%d usermove=%d done=1\n",
               has(mock, "chess") ? "shatranj" : "xiangqi", !has(mock, "no-ping"),
               !has(mock, "opening"), has(mock, "usermove"));
    else if (is_same(word, "ping") && !has(mock, "no-ping"))
        printf("pong %s\n", rest);
    else if (is_same(word, "new"))
        start_game(mock);
    else if (is_same(word, "setboard") && !has(mock, "opening"))
        set_fen(mock, rest);
    else if (has(mock, "usermove") ? is_same(word, "usermove") : strcspn(word, "0123456789") == 1)
        take_move(mock, has(mock, "usermove") ? rest : word);
    else if (is_same(word, "go") && !claim_result(mock))
        printf("move %.4s\n", ask(mock, "moves", "", ""));
    else
        return has_word("xboard accepted easy variant force sd go", word);
    return true;
}

static void obey(Mock *mock, char *line)
{
    Text whole = {0};
    text_add(&whole, line);
    const char *word = split_field(&line, ' ');
    const char *rest = line != NULL ? line : "";
    if (is_same(word, has(mock, "divide") ? "divide" : "perft") &&
        (has(mock, "divide") || has(mock, "numbered") || has(mock, "totals"))) {
        perft(mock, rest);
    } else if (!(has(mock, "xboard") ? obey_xboard : obey_uci)(mock, word, rest)) {
        if (has(mock, "quits"))
            _exit(1);
        if (has(mock, "hangs") && is_same(word, "go"))
            pause();
        if (!has(mock, "mute") || is_same(word, "isready"))
            printf("Error (unknown command): %s\n", whole.chars);
    }
    text_free(&whole);
}

int main(int argc, char **argv)
{
    if (argc != 3)
        return 2;
    Problem problem;
    Mock mock = {.habits = argv[1], .rules = process_start(argv[2], &problem), .has_book = true};
    setvbuf(stdout, NULL, _IOLBF, 0);
    start_game(&mock);
    char line[1 << 14];
    while (fgets(line, sizeof line, stdin) != NULL) {
        line[strcspn(line, "\n")] = '\0';
        obey(&mock, line);
    }
    process_stop(mock.rules, 0);
    Text *texts[] = {&mock.fen, &mock.history, &mock.banned, &mock.answer};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        text_free(texts[i]);
    return 0;
}
