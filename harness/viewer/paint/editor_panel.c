/* The panel on which a position is set up and made a case, and its list of rules. */
#include "viewer/editor.h"
#include "viewer/paint/panels.h"
#include "viewer/saving.h"

enum {
    PIECES_IN_ROW = 7,
    PIECE_ROW = 42,
    SIDES_IN_ROW = 3,
    RULE_ROW = 44
};

static void put_starts(Cursor *cursor)
{
    const Viewer *viewer = cursor->viewer;
    const Game *game = viewer_game(viewer);
    const bool has_earlier = !is_same(viewer->editor.earlier_position.chars,
                                      variant_opening(&viewer->editor.earlier_line.variant));
    const bool is_of_two = game->sides[2] == NULL;
    widget_buttons(
        cursor,
        (ButtonSpec[]){{_("Clear"), .action = {DO_CLEAR_BOARD, 0}},
                       {is_of_two ? _("Opening") : NULL, .action = {DO_CHOOSE_SETUP, 0}},
                       {has_earlier ? _("As it was") : NULL, .action = {DO_RESET_BOARD, 0}},
                       {_("Remove"), .action = {DO_CHOOSE_TOOL, NO_PIECE},
                        .is_chosen = viewer->editor.tool == NO_PIECE}},
        4);
    if (!is_of_two)
        panel_put_setups(cursor);
}

static void put_piece_button(const Cursor *cell, int kind)
{
    const Game *game = viewer_game(cell->viewer);
    Picture *picture = &cell->frame->picture;
    widget_clickable(cell, PIECE_ROW, (Action){DO_CHOOSE_TOOL, kind},
                     cell->viewer->editor.tool == kind ? ACCENT : CARD);
    Text position = {0};
    game->board_view->write_with_piece(game->opening, 0, kind, &position);
    const size_t first = picture->count;
    game->board_view->paint_piece(picture, position.chars, 0, (Spot){0, 0});
    picture_place(picture, first, PIECE_ROW - 4,
                  (Spot){(cell->left + cell->right) / 2, cell->y + PIECE_ROW / 2.0});
    text_free(&position);
}

static void put_pieces(Cursor *cursor)
{
    const int kinds = viewer_game(cursor->viewer)->board_view->piece_kinds;
    const int columns = kinds < PIECES_IN_ROW ? kinds : PIECES_IN_ROW;
    for (int kind = 0; kind < kinds; kind++) {
        const Cursor cell = cursor_column(cursor, kind % columns, columns);
        put_piece_button(&cell, kind);
        if (kind % columns == columns - 1)
            cursor->y += PIECE_ROW + GAP;
    }
}

static void put_turns(Cursor *cursor)
{
    const Timeline *line = &cursor->viewer->line;
    const Game *game = line->variant.game;
    const char *sides[MAX_SIDES + 1];
    ButtonSpec choices[MAX_SIDES];
    const int count = timeline_sides(line, sides);
    for (int i = 0; i < count; i++)
        choices[i] = (ButtonSpec){FORMATTED(cursor, _("%s to move"), game->side_name(sides[i])),
                                  .action = {DO_CHOOSE_TURN, find_name(game->sides, sides[i])},
                                  .is_chosen = is_same(sides[i], timeline_side_to_move(line))};
    for (int first = 0; first < count; first += SIDES_IN_ROW)
        widget_buttons(cursor, choices + first,
                       count - first < SIDES_IN_ROW ? count - first : SIDES_IN_ROW);
}

static void put_move(Cursor *cursor)
{
    const Editor *editor = &cursor->viewer->editor;
    Text pass = {0};
    const bool has_pass = viewer_game(cursor->viewer)->read_move(PASS_MOVE, &pass, &(Problem){0});
    text_free(&pass);
    widget_buttons(
        cursor,
        (ButtonSpec[]){{_("Try a move on the board"), .action = {DO_CHOOSE_TOOL, TOOL_MOVE},
                        .is_chosen = editor->tool == TOOL_MOVE},
                       {has_pass ? _("Try a pass") : NULL, .action = {DO_PASS, 0}}},
        2);
}

/* No choice is suggested, because no expected value may come from the reference. */
static void put_expectation(Cursor *cursor)
{
    const char *const names[] = {[EFFECT_STAY] = _("Illegal"),
                                 [EFFECT_MOVE] = C_("effect", "Move"),
                                 [EFFECT_CAPTURE] = _("Capture"),
                                 [EFFECT_WIN] = _("Win"),
                                 [CHOICE_DRAW] = _("Draw")};
    const Editor *editor = &cursor->viewer->editor;
    const bool has_move = editor->move.length > 0;
    widget_heading(
        cursor, has_move ? FORMATTED(cursor, _("What should the move %s do?"), editor->move.chars)
                         : _("Try a move, and then say what should happen"));
    ButtonSpec choices[COUNT_OF(names)] = {0};
    for (int choice = EFFECT_STAY; choice <= CHOICE_DRAW; choice++) {
        if (saving_offers(&cursor->viewer->line.variant, choice))
            choices[choice] = (ButtonSpec){names[choice], .action = {DO_CHOOSE_EFFECT, choice},
                                           editor->choice == choice, !has_move};
    }
    widget_buttons(cursor, choices, COUNT_OF(choices));
    const char *rule = editor->rule != NULL ? FORMATTED(cursor, _("Rule: %s"), editor->rule->id)
                                            : _("Choose the rule that it tests (optional)");
    widget_buttons(cursor, &(ButtonSpec){rule, .action = {DO_LIST_RULES, 0}}, 1);
}

/* The notice of a saved case has the same lines. */
static void put_doubts(Cursor *cursor)
{
    Case c;
    Text doubts = {0};
    if (cursor->viewer->notice.length == 0 && editor_case(cursor->viewer, &c))
        saving_write_doubts(&doubts, &c);
    if (doubts.length > 0)
        widget_card(cursor, NULL, doubts.chars, ACCENT);
    text_free(&doubts);
}

static void put_editor(Cursor *cursor)
{
    panel_put_status(cursor);
    panel_put_games(cursor);
    widget_heading(cursor, _("Choose a piece, and click the board to place it"));
    put_pieces(cursor);
    put_starts(cursor);
    put_turns(cursor);
    put_move(cursor);
    put_expectation(cursor);
    put_doubts(cursor);
    widget_heading(cursor, _("Rules"));
    panel_put_rule_choices(cursor);
}

static void put_editor_controls(Cursor *cursor)
{
    Cursor field = *cursor;
    Cursor button = cursor_column(cursor, 2, 3);
    field.right = button.left - GAP;
    field.y += 2;
    panel_put_field(&field, &cursor->viewer->editor.file, _("Name of the case file"),
                    (Action){DO_EDIT_FILE, 0}, cursor->viewer->typing_side == TYPING_FILE);
    widget_buttons(&button, &(ButtonSpec){_("Add to file"), .action = {DO_ADD_CASE, 0}}, 1);
    cursor->y = button.y;
    widget_buttons(cursor,
                   (ButtonSpec[]){{_("Copy position"), .action = {DO_COPY, 0}},
                                  {_("Paste position"), .action = {DO_PASTE, 0}}},
                   2);
}

const Panel editor_panel = {put_editor, put_editor_controls, 2};

static void put_rule_list(Cursor *cursor)
{
    const RuleBook book = rule_book(viewer_game(cursor->viewer));
    panel_put_status(cursor);
    widget_buttons(cursor, &(ButtonSpec){_("No rule"), .action = {DO_CHOOSE_RULE, -1}}, 1);
    const double room = cursor->right - cursor->left - 2 * GAP;
    for (size_t i = 0; i < book.count; i++) {
        const Rule *rule = &book.rules[i];
        widget_clickable(cursor, RULE_ROW - 2, (Action){DO_CHOOSE_RULE, (int)i},
                         rule == cursor->viewer->editor.rule ? CARD_LIT : PANEL);
        widget_line(cursor, (Spot){cursor->left + GAP, cursor->y + 12}, room, rule->id, BODY_FONT);
        widget_line(cursor, (Spot){cursor->left + GAP, cursor->y + 31}, room, rule_text(rule),
                    SMALL_FONT);
        cursor->y += RULE_ROW;
    }
}

const Panel rule_list_panel = {.put_body = put_rule_list};
