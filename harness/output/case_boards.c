#include "output/case_boards.h"

#include "output/json.h"
#include "output/picture/scene.h"
#include "output/picture/svg.h"
#include "output/wording.h"

static Picture new_picture(void)
{
    return (Picture){.has_chinese = true, .is_for_print = true};
}

static bool has_game(const Suite *suite, const Game *game)
{
    for (size_t i = 0; i < suite->count; i++) {
        if (case_game(&suite->cases[i]) == game)
            return true;
    }
    return false;
}

/* The empty boards, which are most of a picture. */
static json_t *json_definitions(const Suite *suite)
{
    Text svg = {0};
    text_add(&svg, "<svg width=\"0\" height=\"0\" aria-hidden=\"true\"><defs>");
    for (const Game *const *game = games; *game != NULL; game++) {
        if (!has_game(suite, *game))
            continue;
        Picture picture = new_picture();
        (*game)->board_view->paint_board(&picture, false);
        text_format(&svg, "<g id=\"board-%s\">", (*game)->name);
        text_add_svg_shapes(&svg, &picture);
        text_add(&svg, "</g>");
        picture_free(&picture);
    }
    text_add(&svg, "</defs></svg>");
    json_t *string = json_string(svg.chars);
    text_free(&svg);
    return string;
}

/* The reference is not asked: it may be the case that is wrong, and the reader must see that. */
static Arrow expected_arrow(const Case *c)
{
    if (c->expect.effect == EFFECT_UNSTATED)
        return ARROW_PLAYED;
    return c->expect.effect == EFFECT_STAY ? ARROW_ILLEGAL : ARROW_LEGAL;
}

static void write_board(Text *svg, const Scene *scene, const char *position, Arrow arrow)
{
    const BoardView *board_view = scene->game->board_view;
    Picture picture = new_picture();
    scene_paint_pieces(&picture, scene, position, -1);
    if (scene->move != NULL)
        scene_paint_move(&picture, scene, scene->move, arrow);
    text_format(
        svg, "<svg role=\"img\" overflow=\"visible\" viewBox=\"0 0 %.0f %.0f\" aria-label=\"%s\">",
        board_view->width * SVG_SCALE, board_view->height * SVG_SCALE, position);
    text_format(svg, "<use href=\"#board-%s\"/>", scene->game->name);
    text_add_svg_shapes(svg, &picture);
    text_add(svg, "</svg>");
    picture_free(&picture);
}

static json_t *json_board(const Case *c)
{
    const Game *game = case_game(c);
    Variant variant;
    variant_set_next(&c->variants, &(int){0}, &variant);
    Match *match = game->match_new(&variant, c->position);
    const bool is_reached = game_play_history(game, match, c->history) == 0;
    Text position = {0};
    if (is_reached)
        game->write_current_position(match, &position);
    else
        text_add(&position, c->position);

    Text svg = {0};
    Text to_move = {0};
    Text expected = {0};
    write_board(&svg, &(Scene){.game = game, .match = match, .move = is_reached ? c->move : NULL},
                position.chars, expected_arrow(c));
    text_format(&to_move, _("%s to move"), game->side_name(game->side_to_move(position.chars)));
    text_add_expectation(&expected, c);

    json_t *object = json_object();
    json_put(object, "id", c->id);
    json_put(object, "board", svg.chars);
    json_put(object, "to_move", to_move.chars);
    json_put(object, "expected", text_string(&expected));
    json_object_set_new(object, "is_before_history", json_boolean(!is_reached));
    text_free(&position);
    text_free(&svg);
    text_free(&to_move);
    text_free(&expected);
    game->match_free(match);
    return object;
}

void case_boards_write(const Suite *suite, FILE *out)
{
    json_t *definitions = json_definitions(suite);
    fputs("{\"definitions\": ", out);
    json_dumpf(definitions, out, JSON_ENCODE_ANY);
    json_decref(definitions);
    fputs(",\n\"cases\": [", out);
    for (size_t i = 0; i < suite->count; i++)
        json_write_item(json_board(&suite->cases[i]), i, out);
    fputs("\n]}\n", out);
}
