#include "viewer/paint/pen.h"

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

static double width_of(const Pen *pen, const char *text, size_t length, Font font)
{
    char part[MAX_LINE_BYTES + 8] = {0};
    memcpy(part, text, length);
    return pen->frame->text_width(pen->frame->context, part, font.size, font.is_bold);
}

/* Chinese breaks between any two characters, but not before closing punctuation. */
static bool may_break(const char *before, const char *after)
{
    uint32_t left;
    uint32_t right;
    char next[8] = {0};
    utf8_read(before, &left);
    memcpy(next, after, (size_t)utf8_read(after, &right));
    return left == ' ' ||
           ((left >= FIRST_CJK || right >= FIRST_CJK) && strstr("，。、；：！？）”", next) == NULL);
}

/* The bytes of printable text that go on its first line: at least one character. */
static size_t fit(const Pen *pen, const char *text, double room, Font font, bool keeps_words)
{
    size_t length = 0;
    size_t last_break = 0;
    double width = 0;
    while (text[length] != '\0' && text[length] != '\n') {
        size_t size = (size_t)utf8_read(text + length, &(uint32_t){0});
        width += width_of(pen, text + length, size, font);
        if (length > 0 && (length > MAX_LINE_BYTES || (width > room && text[length] != ' ')))
            return keeps_words && last_break > 0 ? last_break : length;
        if (text[length + size] != '\0' && may_break(text + length, text + length + size))
            last_break = length + size;
        length += size;
    }
    return length;
}

static void add_line(const Pen *pen, Spot start, const char *text, Font font)
{
    picture_add(&pen->frame->picture, (Shape){SHAPE_TEXT,
                                              font.colour,
                                              {start},
                                              .size = font.size,
                                              .text = text,
                                              .is_bold = font.is_bold});
}

double write_line(const Pen *pen, Spot start, double room, const char *text, Font font)
{
    Text line = {0};
    add_printable(&line, text);
    if (fit(pen, text_string(&line), room, font, false) < line.length) {
        text_cut(&line, fit(pen, line.chars, room - font.size, font, false));
        text_add(&line, "…");
    }
    add_line(pen, start, text_string(&line), font);
    double width = width_of(pen, text_string(&line), line.length, font);
    text_free(&line);
    return width;
}

void put_text(Pen *pen, const char *text, Font font)
{
    Text printable = {0};
    Text line = {0};
    add_printable_lines(&printable, text, "\n");
    const char *rest = text_string(&printable);
    for (int lines = 1; *rest != '\0' && lines <= MAX_LINES; lines++) {
        size_t length = fit(pen, rest, pen->right - pen->left, font, true);
        text_cut(&line, 0);
        text_add_bytes(&line, rest, length);
        add_line(pen, (Spot){pen->left, pen->y + font.size * 0.7},
                 lines < MAX_LINES ? text_string(&line) : "…", font);
        pen->y += font.size * 1.4;
        rest += length + (rest[length] == '\n');
    }
    pen->y += GAP / 2.0;
    text_free(&printable);
    text_free(&line);
}

void put_heading(Pen *pen, const char *text)
{
    pen->y += GAP;
    put_text(pen, text, (Font){13, FAINT, true});
}

void put_card(Pen *pen, const char *title, const char *text, Colour tint)
{
    Picture *picture = &pen->frame->picture;
    size_t box = picture->count;
    picture_box(picture, (Spot){pen->left, pen->y}, (Spot){0, 0}, 8, FADED(tint, 26));
    Pen inner = *pen;
    inner.left += CARD_MARGIN;
    inner.right -= CARD_MARGIN;
    inner.y += GAP;
    if (title != NULL)
        put_text(&inner, title, (Font){15, tint, true});
    put_text(&inner, text, BODY_FONT);
    picture->shapes[box].spots[1] = (Spot){pen->right, inner.y + GAP / 2.0};
    pen->y = inner.y + 1.5 * GAP;
}

void add_button(Frame *frame, Button button)
{
    Layout *layout = &frame->layout;
    layout->buttons = make_room(layout->buttons, layout->button_count, sizeof button);
    layout->buttons[layout->button_count++] = button;
}

void put_clickable(const Pen *pen, double height, Action action, Colour colour)
{
    Button button = {{pen->left, pen->y}, {pen->right, pen->y + height}, action};
    Picture *picture = &pen->frame->picture;
    add_button(pen->frame, button);
    picture_box(picture, button.top_left, button.bottom_right, 7, colour);
    Layout alone = {.buttons = &button, .button_count = 1};
    if (action.verb != DO_NOTHING && button_at(&alone, pen->frame->pointer) != NULL)
        picture_box(picture, button.top_left, button.bottom_right, 7, FADED(INK, 18));
}

Pen column_of(const Pen *pen, int index, int count)
{
    double pitch = (pen->right - pen->left + GAP) / count;
    Pen column = *pen;
    column.left = pen->left + index * pitch;
    column.right = column.left + pitch - GAP;
    return column;
}

static void add_key_name(Text *name, int key)
{
    static const char *const names[] = {"←",    "→",    "↑",     "↓",   "Home", "End",
                                        "PgUp", "PgDn", "Enter", "Esc", "Tab"};
    if (key >= KEY_LEFT)
        text_add(name, names[key - KEY_LEFT]);
    else if (key == ' ')
        text_add(name, _("Space"));
    else if (key != KEY_NONE)
        text_add_char(name, (char)toupper(key));
}

/* The key stands beside the label where there is room, and otherwise under it. */
static void put_button(const Pen *pen, const Choice *choice)
{
    put_clickable(pen, ROW_HEIGHT, choice->is_disabled ? (Action){DO_NOTHING, 0} : choice->action,
                  choice->is_chosen ? ACCENT : CARD);
    Font font = {14, choice->is_chosen ? WHITE : choice->is_disabled ? DISABLED : INK, false};
    Font key_font = {10.5, FADED(font.colour, 150), false};
    Text key = {0};
    add_key_name(&key, key_for(pen->viewer, choice->action));
    double room = pen->right - pen->left - GAP;
    double label_width = width_of(pen, choice->label, strlen(choice->label), font);
    double key_width = key.length > 0 ? width_of(pen, key.chars, key.length, key_font) : 0;
    double beside = key.length > 0 ? key_width + 6 : 0;
    Spot middle = {(pen->left + pen->right) / 2, pen->y + ROW_HEIGHT / 2.0};
    Spot label = {middle.x - (label_width + beside) / 2, middle.y};
    Spot hint = {label.x + label_width + 6, middle.y + 1};
    if (label_width + beside > room && key.length > 0) {
        label = (Spot){middle.x - label_width / 2, middle.y - 6};
        hint = (Spot){middle.x - key_width / 2, middle.y + 9};
    }
    add_line(pen, label, choice->label, font);
    add_line(pen, hint, text_string(&key), key_font);
    text_free(&key);
}

void put_buttons(Pen *pen, const Choice *choices, int count)
{
    int shown = 0;
    for (int i = 0; i < count; i++)
        shown += choices[i].label != NULL;
    for (int i = 0, place = 0; i < count; i++) {
        if (choices[i].label == NULL)
            continue;
        Pen column = column_of(pen, place++, shown);
        put_button(&column, &choices[i]);
    }
    pen->y += ROW_HEIGHT + GAP;
}
