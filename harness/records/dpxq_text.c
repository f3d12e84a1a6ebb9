/* The text that dpxq.com gives for a game: a heading on each line, such as "红方: 甲队 张三", and
 * then numbered moves. Each player is named twice, with the team and without. */
#include "records/builder.h"
#include "records/headings.h"
#include "records/readers.h"
#include "records/word_counts.h"

#include <string.h>

typedef struct {
    Builder builder;
    unsigned headings_met; /* a bit for each */
    bool is_in_variations;
    Text label;
} DpxqText;

enum {
    RED,
    BLACK,
    RED_NAME,
    BLACK_NAME
};

/* The tag, and its labels in both scripts. */
static const char *const headings[][4] = {[RED] = {"Red", "红方", "紅方"},
                                          [BLACK] = {"Black", "黑方"},
                                          [RED_NAME] = {"Red", "红方姓名", "紅方姓名"},
                                          [BLACK_NAME] = {"Black", "黑方姓名"},
                                          {"RedTeam", "红方团体", "紅方團體"},
                                          {"BlackTeam", "黑方团体", "黑方團體"},
                                          {"Title", "标题", "標題"},
                                          {"Event", "赛事", "賽事"},
                                          {"Round", "轮次", "輪次"},
                                          {"Opening", "布局", "佈局"},
                                          {"Date", "日期"},
                                          {"Site", "地点", "地點"},
                                          {"Result", "结果", "結果"}};

static int find_heading(const char *label)
{
    for (size_t i = 0; i < COUNT_OF(headings); i++) {
        if (find_name(headings[i] + 1, label) >= 0)
            return (int)i;
    }
    return -1;
}

bool dpxq_text_is_evident(const char *line, unsigned *seen)
{
    Text label = {0};
    const int heading = heading_read_label(line, &label) > 0 ? find_heading(label.chars) : -1;
    text_free(&label);
    *seen |= heading >= 0 ? 1U << heading : 0;
    return (*seen & *seen >> RED_NAME & (1U << RED | 1U << BLACK)) != 0;
}

static void end_game(DpxqText *text)
{
    const Record *record = &text->builder.record;
    if (record->line > 0 && record->plies == 0 && !record_has_tag(record, "FEN"))
        record_refuse_start(&text->builder.record, record->line,
                            _("it has neither moves nor a position"));
    builder_end(&text->builder, games[0], record->line > 0);
    text->headings_met = 0;
    text->is_in_variations = false;
}

/* A heading that comes again begins the next game, as does any but the result after moves. */
static void take_heading(DpxqText *text, int heading, const char *value)
{
    Builder *builder = &text->builder;
    const char *tag = headings[heading][0];
    const bool is_result = is_same(tag, "Result");
    if (builder->record.plies > 0 ? !is_result : text->headings_met & 1U << heading)
        end_game(text);
    text->headings_met |= 1U << heading;
    builder_begin(builder);
    if ((heading == RED_NAME || heading == BLACK_NAME) && *value != '\0')
        record_remove_tag(&builder->record, tag);
    if (is_result)
        builder_take_result(builder, value);
    else if (!record_has_tag(&builder->record, tag))
        record_add_tag(&builder->record, tag, value);
}

/* Moves stand under their numbers. What stands between those lines is commentary. */
static void take_other_line(DpxqText *text, const char *line)
{
    Builder *builder = &text->builder;
    const Word first = pgn_first_word(games[0], line);
    const WordCounts counts = word_counts_of(games[0], line);
    const bool has_moves =
        counts.moves + counts.mistyped > 0 && (first.kind == WORD_NUMBER || counts.others == 0);
    if (starts_with(line, "【") && strstr(line, "变") != NULL && builder->record.plies > 0)
        text->is_in_variations = builder->record.has_variations = true;
    if (text->is_in_variations)
        return;
    if (has_moves && first.kind == WORD_NUMBER && first.number == 1 && builder->record.plies > 1)
        end_game(text);
    if (has_moves || builder->comment_depth + builder->variation_depth > 0 || *line == '{' ||
        (first.kind == WORD_RESULT && counts.others == 0)) {
        builder_take_moves(builder, games[0], line);
    } else {
        builder->record.has_comments |= builder->record.plies > 0 && strstr(line, "dpxq") == NULL;
        builder_pass_line(builder, games[0], line);
    }
}

static void take_line(DpxqText *text, const char *line)
{
    Builder *builder = &text->builder;
    const size_t label = heading_read_label(line, &text->label);
    const int heading = label > 0 ? find_heading(text->label.chars) : -1;
    if (heading >= 0) {
        take_heading(text, heading, line + label);
        return;
    }
    line += heading_read_position_or_moves(line, &text->label);
    if (text->label.length > 0) {
        if (builder->record.plies > 0 || record_has_tag(&builder->record, "FEN"))
            end_game(text);
        builder_begin(builder);
        record_add_tag(&builder->record, "FEN", text->label.chars);
    }
    if (*(line += pgn_measure_separators(line)) != '\0')
        take_other_line(text, line);
}

void dpxq_text_read(Lines *lines, const RecordSink *sink)
{
    DpxqText text = {.builder = builder_of(lines, sink)};
    Text line = {0};
    while (!text.builder.is_stopped && lines_next(lines, &line) &&
           !records_leave_line(lines, &line, FORMAT_DPXQ_TEXT))
        take_line(&text, line.chars + pgn_measure_separators(line.chars));
    end_game(&text);
    text_free(&line);
    text_free(&text.label);
    builder_free(&text.builder);
}
