/* Game records: each game that is kept, flawed or not, exports as PGN that imports as the same. */
#include "base/memory.h"
#include "game/variant.h"
#include "records/checking.h"
#include "records/export.h"
#include "records/flaw.h"
#include "records/readers.h"
#include "tests/fuzz/targets.h"

#include <stdio.h>

typedef struct {
    const StoredGame *exported; /* NULL while the input itself is read */
    int count;
} Reading;

static bool take_record(const Record *record, void *context);

static void take_warning(int line, const char *message, void *context)
{
    (void)context;
    REQUIRE(line > 0 && *message != '\0');
}

static void read_bytes(Text *bytes, const char *encoding, Reading *reading)
{
    const RecordSink sink = {take_record, take_warning, reading};
    Problem problem;
    Stream stream = stream_of(allocated(fmemopen(bytes->chars, bytes->length, "r")), "sample");
    records_read(&stream, (ReadingChoices){games[0], encoding}, &sink, &(int){0}, &problem);
    REQUIRE(stream_close(&stream, &problem));
}

static void require_round_trip(const StoredGame *game)
{
    Text pgn = {0};
    Reading again = {.exported = game};
    text_add_game_pgn(&pgn, game,
                      (PgnStyle){.notation = game->plies % 8}); /* each notation has its turn */
    read_bytes(&pgn, "UTF-8", &again);
    REQUIRE(again.count == 1);
    text_free(&pgn);
}

static void require_same(const StoredGame *game, const StoredGame *exported)
{
    REQUIRE(is_same_variant(&game->variant, &exported->variant));
    REQUIRE(is_same(game->start, exported->start));
    REQUIRE(is_same(game->moves, exported->moves));
    REQUIRE(is_same(game->standing.result, exported->standing.result));
    REQUIRE((*game->flaw == '\0') == (*exported->flaw == '\0'));
    for (int i = 0; i < game->player_count; i++)
        REQUIRE(is_same(game->players[i].name, exported->players[i].name));
}

static void require_same_in_english(const char *flaw)
{
    Text shown = {0};
    text_add_flaw(&shown, flaw);
    REQUIRE(is_same(text_string(&shown), flaw));
    text_free(&shown);
}

static bool take_record(const Record *record, void *context)
{
    Reading *reading = context;
    const Variant usual = variant_set_default(games[0]).base;
    CheckedGame checked = {0};
    Text moves = {0};
    record_check(record, &usual, false, &checked);
    for (int i = 0; i < checked.game.plies; i++)
        text_add_item(&moves, " ", checked.plies[i].move);
    checked.game.moves = text_string(&moves);
    reading->count++;
    require_same_in_english(checked.game.flaw);
    if (reading->exported != NULL) {
        REQUIRE(checked.has_start);
        require_same(&checked.game, reading->exported);
    } else if (checked.has_start) {
        require_round_trip(&checked.game);
    }
    text_free(&moves);
    checked_game_free(&checked);
    return true;
}

/* The mark by which a format is known is put first, so that the fuzzer stays in that reader. */
static void read_marked(const char *mark, const Text *input)
{
    Text bytes = {0};
    text_add(&bytes, starts_with(input->chars, mark) ? "" : mark);
    text_add_bytes(&bytes, input->chars, input->length);
    if (bytes.length > 0)
        read_bytes(&bytes, NULL, &(Reading){0});
    text_free(&bytes);
}

void fuzz_pgn(Text *input)
{
    read_marked("", input);
}

void fuzz_xqf(Text *input)
{
    read_marked("XQ", input);
}

void fuzz_dhtmlxq(Text *input)
{
    read_marked("[DhtmlXQ]", input);
}

void fuzz_wxf(Text *input)
{
    read_marked("FORMAT WXF\n", input);
}

void fuzz_dpxq_text(Text *input)
{
    read_marked("红方:\n红方姓名:\n", input);
}

void fuzz_rows(Text *input)
{
    read_marked("one;h2e2,h9g7,h0g2\ntwo;c3c4,g6g5,b0c2\n", input);
}
