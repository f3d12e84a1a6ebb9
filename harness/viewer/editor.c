#include "viewer/editor.h"

#include "base/file.h"
#include "base/utf8.h"
#include "output/picture/scene.h"
#include "records/position_text.h"
#include "records/posted_game.h"
#include "viewer/failure_list.h"
#include "viewer/saving.h"

#include <string.h>

void editor_forget_move(Viewer *viewer)
{
    Editor *editor = &viewer->editor;
    text_cut(&editor->move, 0);
    editor->choice = EFFECT_UNSTATED;
    if (editor->game != viewer_game(viewer)) {
        editor->game = viewer_game(viewer);
        editor->tool = TOOL_MOVE;
        editor->rule = NULL;
    }
    viewer_show(viewer, SCREEN_EDITOR);
}

static void show_position(Viewer *viewer, const Variant *variant, const char *position)
{
    timeline_open(&viewer->line, variant, position, "");
    editor_forget_move(viewer);
}

void editor_read_board(const Viewer *viewer, Text *position)
{
    const FailureList *list = &viewer->failure_list;
    Scene scene = {.game = viewer_game(viewer), .match = viewer->line.match};
    if (viewer->screen == SCREEN_FAILURES && viewer->line.at == list->question_ply)
        scene.failure = &failure_list_chosen(list)->failure;
    text_cut(position, 0);
    scene_write_position(&scene, position);
}

void editor_open(Viewer *viewer)
{
    Editor *editor = &viewer->editor;
    editor_read_board(viewer, &editor->earlier_position);
    editor->earlier_screen = viewer->screen;
    editor->earlier_line = viewer->line;
    editor->game = NULL;
    viewer->line = (Timeline){0};
    if (editor->file.length == 0)
        text_set(&editor->file, "my-cases.yaml");
    show_position(viewer, &editor->earlier_line.variant, editor->earlier_position.chars);
}

void editor_close(Viewer *viewer)
{
    Editor *editor = &viewer->editor;
    timeline_free(&viewer->line);
    viewer->line = editor->earlier_line;
    editor->earlier_line = (Timeline){0};
    viewer_show(viewer, editor->earlier_screen);
}

void editor_free(Editor *editor)
{
    timeline_free(&editor->earlier_line);
    text_free(&editor->earlier_position);
    text_free(&editor->move);
    text_free(&editor->file);
}

static void put_piece(Viewer *viewer, int point, int kind)
{
    Text changed = {0};
    viewer_game(viewer)->board_view->write_with_piece(viewer->line.start, point, kind, &changed);
    show_position(viewer, &viewer->line.variant, changed.chars);
    text_free(&changed);
}

void editor_place(Viewer *viewer, int point)
{
    const BoardView *board_view = viewer_game(viewer)->board_view;
    const char *before = board_view->piece_name(viewer->line.start, point);
    put_piece(viewer, point, viewer->editor.tool);
    if (board_view->piece_name(viewer->line.start, point) == before)
        put_piece(viewer, point, NO_PIECE);
}

void editor_try_move(Viewer *viewer, const char *move)
{
    editor_forget_move(viewer);
    text_set(&viewer->editor.move, move);
}

static void show_posted_game(Viewer *viewer, const Variant *variant, PostedGame *posted)
{
    show_position(viewer, variant, posted->end.chars);
    if (posted->note.length > 0) {
        text_cut(&posted->note, posted->note.length - 1);
        for (char *end; (end = strchr(posted->note.chars, '\n')) != NULL;)
            *end = ' ';
        viewer_notify(viewer, TONE_PLAIN, posted->note.chars);
    }
}

void editor_paste(Viewer *viewer, const char *text)
{
    Text typed = {0};
    PostedGame posted = {0};
    Problem problem;
    text_add_as_typed(&typed, text);
    const Game *game = position_text_guess_game(text_string(&typed));
    const Variant variant =
        game == viewer_game(viewer) ? viewer->line.variant : variant_set_default(game).base;
    if (typed.length == 0)
        viewer_notify(viewer, TONE_BAD, _("The clipboard holds no text."));
    else if (posted_game_read(&posted, &variant, &text, 1, NULL, &problem) &&
             posted_game_check_legal(&posted, game, &problem))
        show_posted_game(viewer, &variant, &posted);
    else
        viewer_notify(viewer, TONE_BAD, problem.message);
    text_free(&typed);
    posted_game_free(&posted);
}

bool editor_case(const Viewer *viewer, Case *c)
{
    const Editor *editor = &viewer->editor;
    *c = saving_case_of_move(&viewer->line.variant, viewer->line.start, editor->move.chars,
                             editor->choice);
    c->rules = (const Rule **)&editor->rule;
    c->rule_count = editor->rule != NULL;
    return editor->choice != EFFECT_UNSTATED;
}

static void add_to_file(Viewer *viewer)
{
    Text *file = &viewer->editor.file;
    Case c;
    if (!editor_case(viewer, &c)) {
        viewer_notify(viewer, TONE_PLAIN, _("First try a move, and say what should happen."));
    } else if (*file_name(text_string(file)) == '\0') {
        viewer_notify(viewer, TONE_PLAIN, _("First give the case file a name."));
    } else {
        if (*file_extension(file->chars) == '\0')
            text_add(file, ".yaml");
        saving_save(viewer, &c, 1, file->chars);
    }
}

static void clear_board(Viewer *viewer)
{
    const BoardView *board_view = viewer_game(viewer)->board_view;
    for (int point = 0; point < board_view->point_count; point++) {
        if (board_view->owner(viewer->line.start, point) != NULL)
            put_piece(viewer, point, NO_PIECE);
    }
    viewer->editor.tool = viewer->editor.tool < 0 ? 0 : viewer->editor.tool;
}

static void choose_turn(Viewer *viewer, int side)
{
    const Game *game = viewer_game(viewer);
    Text changed = {0};
    game->board_view->write_with_turn(viewer->line.start, game->sides[side], &changed);
    show_position(viewer, &viewer->line.variant, changed.chars);
    text_free(&changed);
}

void editor_act(Viewer *viewer, Action action)
{
    Editor *editor = &viewer->editor;
    const Game *game = viewer_game(viewer);
    const int number = action.number;
    if (action.verb == DO_CHOOSE_TOOL) {
        editor->tool = number;
        viewer->selection = (Selection){.point = NO_POINT};
    } else if (action.verb == DO_CLEAR_BOARD) {
        clear_board(viewer);
    } else if (action.verb == DO_RESET_BOARD) {
        show_position(viewer, &editor->earlier_line.variant, editor->earlier_position.chars);
    } else if (action.verb == DO_CHOOSE_TURN) {
        choose_turn(viewer, number);
    } else if (action.verb == DO_PASS) {
        editor_try_move(viewer, PASS_MOVE);
    } else if (action.verb == DO_CHOOSE_EFFECT && editor->move.length > 0 &&
               saving_offers(&viewer->line.variant, number)) {
        editor->choice = number;
        text_cut(&viewer->notice, 0);
    } else if (action.verb == DO_LIST_RULES) {
        viewer_show(viewer, SCREEN_RULES);
    } else if (action.verb == DO_CHOOSE_RULE) {
        editor->rule = number >= 0 ? &rule_book(game).rules[number] : NULL;
        viewer_show(viewer, SCREEN_EDITOR);
    } else if (action.verb == DO_EDIT_FILE) {
        viewer->typing_side = TYPING_FILE;
    } else if (action.verb == DO_ADD_CASE) {
        add_to_file(viewer);
    }
}
