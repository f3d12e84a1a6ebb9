#include "viewer/paint/widgets.h"

#include "base/escape.h"
#include "base/utf8.h"

#include <ctype.h>
#include <string.h>

enum {
    MAX_LINES = 40,
    MAX_LINE_BYTES = 400,
    CARD_MARGIN = 10,
    FIRST_CJK = 0x2E80
};

static double width_of(const Cursor *cursor, const char *text, size_t length, Font font)
{
    char part[MAX_LINE_BYTES + 8] = {0};
    memcpy(part, text, length);
    return cursor->frame->text_width(cursor->frame->context, part, font.size, font.is_bold);
}

/* Chinese breaks between any two characters, but not after opening or before closing punctuation.
 */
static bool may_break(const char *before, const char *after)
{
    uint32_t left;
    uint32_t right;
    char last[8] = {0};
    char next[8] = {0};
    memcpy(last, before, (size_t)utf8_read(before, &left));
    memcpy(next, after, (size_t)utf8_read(after, &right));
    return left == ' ' ||
           ((left >= FIRST_CJK || right >= FIRST_CJK) && strstr("（“", last) == NULL &&
            strstr("，。、；：！？）”", next) == NULL);
}

/* The bytes of printable text that go on its first line: at least one character. */
static size_t fit(const Cursor *cursor, const char *text, double room, Font font, bool keeps_words)
{
    size_t length = 0;
    size_t last_break = 0;
    double width = 0;
    while (text[length] != '\0' && text[length] != '\n') {
        size_t size = (size_t)utf8_read(text + length, &(uint32_t){0});
        width += width_of(cursor, text + length, size, font);
        if (length > 0 && (length > MAX_LINE_BYTES || (width > room && text[length] != ' ')))
            return keeps_words && last_break > 0 ? last_break : length;
        if (text[length + size] != '\0' && may_break(text + length, text + length + size))
            last_break = length + size;
        length += size;
    }
    return length;
}

static void paint_line(const Cursor *cursor, Spot start, const char *text, Font font)
{
    picture_add(&cursor->frame->picture, (Shape){SHAPE_TEXT,
                                                 font.colour,
                                                 {start},
                                                 .size = font.size,
                                                 .text = text,
                                                 .is_bold = font.is_bold});
}

double widget_line(const Cursor *cursor, Spot start, double room, const char *text, Font font)
{
    Text line = {0};
    text_add_printable(&line, text);
    if (fit(cursor, text_string(&line), room, font, false) < line.length) {
        text_cut(&line, fit(cursor, line.chars, room - font.size, font, false));
        text_add(&line, "…");
    }
    paint_line(cursor, start, text_string(&line), font);
    double width = width_of(cursor, text_string(&line), line.length, font);
    text_free(&line);
    return width;
}

void widget_text(Cursor *cursor, const char *text, Font font)
{
    Text printable = {0};
    text_add_printable_lines(&printable, text, "\n");
    const char *rest = text_string(&printable);
    for (int lines = 1; *rest != '\0' && lines <= MAX_LINES; lines++) {
        size_t length = fit(cursor, rest, cursor->right - cursor->left, font, true);
        const char *line = lines < MAX_LINES ? FORMATTED(cursor, "%.*s", (int)length, rest) : "…";
        paint_line(cursor, (Spot){cursor->left, cursor->y + font.size * 0.7}, line, font);
        cursor->y += font.size * 1.4;
        rest += length + (rest[length] == '\n');
    }
    cursor->y += GAP / 2.0;
    text_free(&printable);
}

void widget_heading(Cursor *cursor, const char *text)
{
    cursor->y += GAP;
    widget_text(cursor, text, (Font){13, FAINT, true});
}

void widget_card(Cursor *cursor, const char *title, const char *text, Colour tint)
{
    Picture *picture = &cursor->frame->picture;
    size_t box = picture->count;
    picture_box(picture, (Spot){cursor->left, cursor->y}, (Spot){0, 0}, 8, FADED(tint, 26));
    Cursor inner = *cursor;
    inner.left += CARD_MARGIN;
    inner.right -= CARD_MARGIN;
    inner.y += GAP;
    if (title != NULL)
        widget_text(&inner, title, (Font){15, tint, true});
    widget_text(&inner, text, BODY_FONT);
    picture->shapes[box].spots[1] = (Spot){cursor->right, inner.y + GAP / 2.0};
    cursor->y = inner.y + 1.5 * GAP;
}

void widget_clickable(const Cursor *cursor, double height, Action action, Colour colour)
{
    Button button = {{cursor->left, cursor->y}, {cursor->right, cursor->y + height}, action};
    Picture *picture = &cursor->frame->picture;
    layout_append_button(&cursor->frame->layout, button);
    picture_box(picture, button.top_left, button.bottom_right, 7, colour);
    Layout alone = {.buttons = &button, .button_count = 1};
    if (action.verb != DO_NOTHING && layout_button_at(&alone, cursor->frame->pointer) != NULL)
        picture_box(picture, button.top_left, button.bottom_right, 7, FADED(INK, 18));
}

Cursor cursor_column(const Cursor *cursor, int index, int count)
{
    double pitch = (cursor->right - cursor->left + GAP) / count;
    Cursor column = *cursor;
    column.left = cursor->left + index * pitch;
    column.right = column.left + pitch - GAP;
    return column;
}

static const char *key_name(const Cursor *cursor, int key)
{
    static const char *const names[] = {"←",    "→",     "↑",   "↓",   "Home",   "End",   "PgUp",
                                        "PgDn", "Enter", "Esc", "Tab", "Ctrl+C", "Ctrl+V"};
    if (key >= KEY_LEFT)
        return names[key - KEY_LEFT];
    if (key == ' ')
        return _("Space");
    return key != KEY_NONE ? FORMATTED(cursor, "%c", toupper(key)) : "";
}

/* The key stands beside the label where there is room, and otherwise under it. */
static void put_button(const Cursor *cursor, const ButtonSpec *choice)
{
    widget_clickable(cursor, ROW_HEIGHT,
                     choice->is_disabled ? (Action){DO_NOTHING, 0} : choice->action,
                     choice->is_chosen ? ACCENT : CARD);
    Font font = {14, choice->is_chosen ? WHITE : choice->is_disabled ? DISABLED : INK, false};
    Font key_font = {10.5, FADED(font.colour, 150), false};
    const char *key = key_name(cursor, input_key_for(cursor->viewer, choice->action));
    double room = cursor->right - cursor->left - GAP;
    double label_width = width_of(cursor, choice->label, strlen(choice->label), font);
    double key_width = width_of(cursor, key, strlen(key), key_font);
    double beside = *key != '\0' ? key_width + 6 : 0;
    Spot middle = {(cursor->left + cursor->right) / 2, cursor->y + ROW_HEIGHT / 2.0};
    Spot label = {middle.x - (label_width + beside) / 2, middle.y};
    Spot hint = {label.x + label_width + 6, middle.y + 1};
    if (label_width + beside > room && *key != '\0') {
        label = (Spot){middle.x - label_width / 2, middle.y - 6};
        hint = (Spot){middle.x - key_width / 2, middle.y + 9};
    }
    paint_line(cursor, label, choice->label, font);
    paint_line(cursor, hint, key, key_font);
}

void widget_buttons(Cursor *cursor, const ButtonSpec *choices, int count)
{
    int shown = 0;
    for (int i = 0; i < count; i++)
        shown += choices[i].label != NULL;
    for (int i = 0, place = 0; i < count; i++) {
        if (choices[i].label == NULL)
            continue;
        Cursor column = cursor_column(cursor, place++, shown);
        put_button(&column, &choices[i]);
    }
    cursor->y += ROW_HEIGHT + GAP;
}
