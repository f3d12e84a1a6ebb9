#include "viewer/input.h"

#include "viewer/name_input.h"
#include "viewer/saving.h"
#include "viewer/selection.h"

#include <math.h>

#define ON(screen) (1U << (screen))

enum {
    ASKING = ON(SCREENS), /* for the expected effect */
    ANYWHERE = ASKING | (ASKING - 1),
    STEPPING = ON(SCREEN_REPLAY) | ON(SCREEN_FAILURES),
    BROWSING = ON(SCREEN_GAMES) | ON(SCREEN_FAILURES),
    SCROLL_NOTCH = 48
};

static const struct {
    int key;
    unsigned screens;
    Action action;
} bindings[] = {
    {KEY_ESCAPE, ANYWHERE, {DO_BACK, 0}},
    {'f', ANYWHERE, {DO_FLIP, 0}},
    {'m', ANYWHERE, {DO_MUTE, 0}},
    {'l', ANYWHERE, {DO_SWITCH_LANGUAGE, 0}},
    {'q', ANYWHERE, {DO_QUIT, 0}},
    {KEY_ENTER, ON(SCREEN_START), {DO_OPEN_SETUP, 0}},
    {'g', ON(SCREEN_START), {DO_OPEN_GAMES, 0}},
    {'v', ON(SCREEN_START), {DO_OPEN_FAILURES, 0}},
    {KEY_ENTER, ON(SCREEN_SETUP), {DO_START, 0}},
    {'r', ON(SCREEN_PLAY), {DO_START, 0}},
    {'u', ON(SCREEN_PLAY), {DO_UNDO, 0}},
    {'p', ON(SCREEN_PLAY), {DO_PASS, 0}},
    {'g', ON(SCREEN_PLAY), {DO_PROPOSE, PROPOSAL_RESIGN}},
    {'d', ON(SCREEN_PLAY), {DO_PROPOSE, PROPOSAL_DRAW}},
    {'y', ON(SCREEN_PLAY), {DO_CONFIRM, CONFIRM_YES}},
    {'n', ON(SCREEN_PLAY), {DO_PROPOSE, PROPOSAL_NONE}},
    {KEY_UP, BROWSING, {DO_BROWSE, -1}},
    {KEY_DOWN, BROWSING, {DO_BROWSE, 1}},
    {KEY_PAGE_UP, ON(SCREEN_GAMES), {DO_BROWSE, -GAMES_PER_PAGE}},
    {KEY_PAGE_DOWN, ON(SCREEN_GAMES), {DO_BROWSE, GAMES_PER_PAGE}},
    {KEY_ENTER, ON(SCREEN_GAMES), {DO_OPEN_CHOSEN, 0}},
    {KEY_PAGE_UP, ON(SCREEN_FAILURES), {DO_SKIP_RULE, -1}},
    {KEY_PAGE_DOWN, ON(SCREEN_FAILURES), {DO_SKIP_RULE, 1}},
    {KEY_HOME, STEPPING, {DO_SEEK, 0}},
    {KEY_LEFT, STEPPING, {DO_STEP, -1}},
    {KEY_RIGHT, STEPPING, {DO_STEP, 1}},
    {KEY_END, STEPPING, {DO_SEEK, MAX_PLIES}},
    {' ', STEPPING, {DO_AUTOPLAY, 0}},
    {KEY_ENTER, ON(SCREEN_REPLAY), {DO_RESUME, 0}},
    {'s', STEPPING | ON(SCREEN_PLAY), {DO_ASK_EFFECT, 0}},
    {'1', ASKING, {DO_SAVE_CASE, EFFECT_STAY}},
    {'2', ASKING, {DO_SAVE_CASE, EFFECT_MOVE}},
    {'3', ASKING, {DO_SAVE_CASE, EFFECT_CAPTURE}},
    {'4', ASKING, {DO_SAVE_CASE, EFFECT_WIN}},
    {'5', ASKING, {DO_SAVE_CASE, CHOICE_DRAW}},
    {KEY_COPY, ANYWHERE, {DO_COPY, 0}},
    {KEY_PASTE, ON(SCREEN_START) | ON(SCREEN_EDITOR), {DO_PASTE, 0}},
    {'e', STEPPING | ON(SCREEN_PLAY) | ON(SCREEN_START), {DO_OPEN_EDITOR, 0}},
    {'t', ON(SCREEN_EDITOR), {DO_CHOOSE_TOOL, TOOL_MOVE}},
    {'x', ON(SCREEN_EDITOR), {DO_CHOOSE_TOOL, NO_PIECE}},
    {'r', ON(SCREEN_EDITOR), {DO_LIST_RULES, 0}},
    {'s', ON(SCREEN_EDITOR), {DO_ADD_CASE, 0}},
    {'1', ON(SCREEN_EDITOR), {DO_CHOOSE_EFFECT, EFFECT_STAY}},
    {'2', ON(SCREEN_EDITOR), {DO_CHOOSE_EFFECT, EFFECT_MOVE}},
    {'3', ON(SCREEN_EDITOR), {DO_CHOOSE_EFFECT, EFFECT_CAPTURE}},
    {'4', ON(SCREEN_EDITOR), {DO_CHOOSE_EFFECT, EFFECT_WIN}},
    {'5', ON(SCREEN_EDITOR), {DO_CHOOSE_EFFECT, CHOICE_DRAW}},
};

static bool is_bound(const Viewer *viewer, size_t binding)
{
    return bindings[binding].screens & (viewer->is_asking_effect ? ASKING : ON(viewer->screen));
}

int input_key_for(const Viewer *viewer, Action action)
{
    for (size_t i = 0; i < COUNT_OF(bindings); i++) {
        if (is_bound(viewer, i) && bindings[i].action.verb == action.verb &&
            bindings[i].action.number == action.number)
            return bindings[i].key;
    }
    return KEY_NONE;
}

/* While an input method is composing, the keys are its own. */
static void key_in_name(Viewer *viewer, int key)
{
    if (viewer->composing.length > 0)
        return;
    if (key == KEY_BACKSPACE)
        name_input_erase(viewer);
    else if (key == KEY_PASTE)
        viewer->wants_clipboard = true;
    else if (key == KEY_TAB)
        name_input_next(viewer);
    else if (key == KEY_ENTER || key == KEY_ESCAPE)
        name_input_finish(viewer);
}

void input_key(Viewer *viewer, int key)
{
    if (viewer->typing_side != NO_SIDE) {
        key_in_name(viewer, key);
        return;
    }
    for (size_t i = 0; i < COUNT_OF(bindings); i++) {
        if (bindings[i].key == key && is_bound(viewer, i)) {
            viewer_act(viewer, bindings[i].action);
            return;
        }
    }
}

void layout_append_button(Layout *layout, Button button)
{
    layout->buttons = array_make_room(layout->buttons, layout->button_count, sizeof button);
    layout->buttons[layout->button_count++] = button;
}

const Button *layout_button_at(const Layout *layout, Spot spot)
{
    for (size_t i = layout->button_count; i-- > 0;) {
        const Button *button = &layout->buttons[i];
        if (spot.x >= button->top_left.x && spot.x < button->bottom_right.x &&
            spot.y >= button->top_left.y && spot.y < button->bottom_right.y)
            return button;
    }
    return NULL;
}

static Spot on_board(const Viewer *viewer, const Layout *layout, Spot spot)
{
    return viewer_spot_as_seen(viewer,
                               (Spot){(spot.x - layout->board_origin.x) / layout->board_scale,
                                      (spot.y - layout->board_origin.y) / layout->board_scale});
}

void input_press(Viewer *viewer, const Layout *layout, Spot spot)
{
    const Button *button = layout_button_at(layout, spot);
    name_input_finish(viewer);
    if (button != NULL)
        viewer_act(viewer, button->action);
    else
        selection_press(viewer, on_board(viewer, layout, spot));
}

void input_motion(Viewer *viewer, const Layout *layout, Spot spot)
{
    selection_move(viewer, on_board(viewer, layout, spot));
}

void input_release(Viewer *viewer, const Layout *layout, Spot spot)
{
    selection_release(viewer, on_board(viewer, layout, spot));
}

void input_wheel(Viewer *viewer, const Layout *layout, int notches)
{
    if (viewer->screen == SCREEN_GAMES)
        viewer_act(viewer, (Action){DO_BROWSE, notches});
    else
        viewer->scroll =
            fmax(0, fmin(layout->scroll_room, viewer->scroll + notches * SCROLL_NOTCH));
}
