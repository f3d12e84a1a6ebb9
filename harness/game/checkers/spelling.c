#include "game/checkers/spelling.h"

#include "base/language.h"

#include <ctype.h>
#include <string.h>

const char *const checkers_sides[] = {"1", "2", "3", "4", "5", "6", NULL};

CcPosition star_of(const char *position)
{
    CcPosition read = {0};
    cc_position_read(position, &read);
    return read;
}

CcPath path_of(const char *move)
{
    CcPath path = {0};
    cc_path_read(move, &path);
    return path;
}

int player_of(const char *side)
{
    return side[0] - '0';
}

void text_add_checkers_position(Text *text, const CcPosition *position)
{
    char written[CC_POSITION_SIZE];
    cc_position_write(position, written);
    text_add(text, written);
}

void text_add_checkers_path(Text *text, const CcPath *path)
{
    char written[CC_PATH_SIZE];
    cc_path_write(path, written);
    text_add(text, written);
}

void text_add_checkers_move(Text *text, CcMove move)
{
    CcPath path = cc_path_of(move);
    text_add_checkers_path(text, &path);
}

bool is_on_star(const CcPath *path)
{
    for (int i = 0; i < path->count; i++) {
        if (!cc_is_hole(path->holes[i]))
            return false;
    }
    return true;
}

/* As cc_text_error_text, in the user's language. */
static const char *error_text(CcTextError error)
{
    switch (error) {
    case CC_TEXT_OK:
        break;
    case CC_TEXT_BAD_OWNER:
        return _("the board may hold only dots and the corners 1 to 6");
    case CC_TEXT_BAD_ROW_LENGTH:
        return _(
            "the rows must have 1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2 and 1 holes: only the star of 121 holes is supported");
    case CC_TEXT_BAD_ROW_COUNT:
        return _("the board must have 17 rows: only the star of 121 holes is supported");
    case CC_TEXT_BAD_SEATS:
        return _("the seats, two to six different corners such as 135, must follow the board");
    case CC_TEXT_BAD_TURN:
        return _("the corner to move, which is one of the seats, must come last");
    }
    return "";
}

bool checkers_read_position(const char *text, Text *position, Problem *problem)
{
    CcPosition read;
    CcTextError error = cc_position_read(text, &read);
    if (error != CC_TEXT_OK)
        return FAIL(problem, "'%.170s' is not a position: %s", text, error_text(error));
    text_add_checkers_position(position, &read);
    return true;
}

/* Adds one line of a diagram as a row. Hole numbers in brackets and the marks of a move are
 * passed over, so that a board that qiref printed can be pasted. */
static void write_diagram_line(Text *rows, const char *line, size_t length)
{
    Text row = {0};
    for (size_t i = 0; i < length; i++) {
        if (line[i] == '(')
            i += strcspn(line + i, ")\n");
        else if (line[i] == '[' && line[i + 1 + strspn(line + i + 1, "0123456789")] == '-')
            i += strcspn(line + i, "]\n");
        else if (strchr("*+0", line[i]) != NULL)
            text_add_char(&row, '.');
        else if (strchr(" \t\r[]", line[i]) == NULL)
            text_add_char(&row, line[i]);
    }
    text_add_item(rows, "/", text_string(&row));
    text_free(&row);
}

/* Those who have marbles in the rows, clockwise. */
static void write_owners(Text *seats, const char *rows)
{
    for (const char *const *side = checkers_sides; *side != NULL; side++) {
        if (strstr(rows, *side) != NULL)
            text_add(seats, *side);
    }
}

bool checkers_read_diagram(const char *diagram, const char *turn, Text *position, Problem *problem)
{
    Text rows = {0};
    for (const char *line = diagram; *line != '\0'; line += *line != '\0') {
        size_t length = strcspn(line, "\n/");
        write_diagram_line(&rows, line, length);
        line += length;
    }
    Text whole = {0};
    text_format(&whole, "%s ", text_string(&rows));
    if (strchr(turn, ' ') == NULL)
        write_owners(&whole, text_string(&rows));
    text_format(&whole, " %s", turn);

    CcPosition read;
    CcTextError error = cc_position_read(whole.chars, &read);
    text_free(&rows);
    text_free(&whole);
    if (error == CC_TEXT_BAD_SEATS || error == CC_TEXT_BAD_TURN)
        return FAIL(problem,
                    "'turn' is the corner to move, one of two or more that have marbles, or else "
                    "the seats and then that corner, such as '153 1'; not '%.80s'",
                    turn);
    if (error != CC_TEXT_OK)
        return FAIL(problem,
                    "a board is 17 lines of corner numbers or dots, written after 'board: |' (%s)",
                    error_text(error));
    text_add_checkers_position(position, &read);
    return true;
}

bool checkers_read_move(const char *text, Text *move, Problem *problem)
{
    CcPath path;
    if (!cc_path_read(text, &path))
        return FAIL(problem,
                    "'%.80s' is not a move: write 3-14 with holes 0 to 120, a path of up to %d "
                    "holes such as 3-14-39, or pass",
                    text, CC_MAX_PATH);
    text_add_checkers_path(move, &path);
    return true;
}

void checkers_write_listed_move(const char *move, Text *listed)
{
    const char *first = strchr(move, '-');
    if (first != NULL)
        text_add_bytes(listed, move, (size_t)(first - move));
    text_add(listed, first != NULL ? strrchr(move, '-') : move);
}

const char *checkers_side_to_move(const char *position)
{
    return checkers_sides[player_of(strrchr(position, ' ') + 1) - 1];
}

int checkers_count_pieces(const char *position)
{
    int count = 0;
    for (; *position != ' '; position++)
        count += isdigit((unsigned char)*position) != 0;
    return count;
}

const char *checkers_side_name(const char *side)
{
    static const char *const names[CC_CORNERS] = {N_("Red (1)"),    N_("Orange (2)"),
                                                  N_("Yellow (3)"), N_("Green (4)"),
                                                  N_("Blue (5)"),   N_("Purple (6)")};
    return _(names[player_of(side) - 1]);
}
