#include "tests/viewer/driver.h"

#include "base/words.h"
#include "game/variant.h"

Viewer viewer;
Frame frame;
void (*echo_pointer)(Spot spot, bool is_down);

static double guess_width(void *context, const char *text, double size, bool is_bold)
{
    (void)context;
    return (double)strlen(text) * size * (is_bold ? 0.5 : 0.45);
}

static void repaint(void)
{
    frame.width = FRAME_WIDTH;
    frame.height = FRAME_HEIGHT;
    frame.text_width = guess_width;
    frame_paint(&frame, &viewer);
}

void start_viewer(const char *store_path)
{
    if (viewer.line.match != NULL)
        viewer_free(&viewer);
    frame_free(&frame);
    viewer = (Viewer){.store_path = store_path, .has_chinese = true};
    assert_true(rule_books_load(&(Problem){0}));
    VariantSet set = variant_set_default(games[0]);
    if (store_path != NULL)
        viewer_start(&viewer, &set.base);
}

static void press_and_release(Spot from, Spot to)
{
    input_press(&viewer, &frame.layout, from);
    repaint();
    input_motion(&viewer, &frame.layout, to);
    repaint();
    input_release(&viewer, &frame.layout, to);
    if (echo_pointer != NULL) {
        echo_pointer(from, true);
        echo_pointer(to, false);
    }
}

void click_button(Verb verb, int number)
{
    repaint();
    for (size_t i = 0; i < frame.layout.button_count; i++) {
        const Button *button = &frame.layout.buttons[i];
        Spot middle = {(button->top_left.x + button->bottom_right.x) / 2,
                       (button->top_left.y + button->bottom_right.y) / 2};
        if (button->action.verb == verb && button->action.number == number &&
            layout_button_at(&frame.layout, middle) == button) {
            press_and_release(middle, middle);
            return;
        }
    }
    fail_msg("there is no button for verb %d and number %d", verb, number);
}

static Spot find_end(const char *move, int end)
{
    Spot path[MAX_PATH];
    repaint();
    int count = viewer_game(&viewer)->board_view->trace_move(viewer.line.match, move, path);
    assert_true(count >= 2);
    Spot spot = viewer_spot_as_seen(&viewer, path[end == 0 ? 0 : count - 1]);
    const Layout *layout = &frame.layout;
    return (Spot){layout->board_origin.x + (spot.x + 0.25) * layout->board_scale,
                  layout->board_origin.y + (spot.y - 0.2) * layout->board_scale};
}

void click_end(const char *move, int end)
{
    Spot spot = find_end(move, end);
    press_and_release(spot, spot);
}

void click_moves(const char *moves)
{
    Text move = {0};
    while (words_next(&moves, &move)) {
        click_end(move.chars, 0);
        click_end(move.chars, 1);
    }
    text_free(&move);
}

void drag_move(const char *move)
{
    press_and_release(find_end(move, 0), find_end(move, 1));
}

const char *written(void)
{
    static Text all;
    repaint();
    text_cut(&all, 0);
    for (size_t i = 0; i < frame.picture.count; i++) {
        if (frame.picture.shapes[i].kind == SHAPE_TEXT)
            text_add(&all, frame.picture.shapes[i].text);
    }
    return text_string(&all);
}

int count_shapes(ShapeKind kind, Colour colour)
{
    int count = 0;
    repaint();
    for (size_t i = 0; i < frame.picture.count; i++) {
        const Shape *shape = &frame.picture.shapes[i];
        count += shape->kind == kind && shape->colour == colour &&
                 shape->spots[0].x < FRAME_WIDTH - PANEL_WIDTH;
    }
    return count;
}
