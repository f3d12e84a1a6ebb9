/* From shapes to pixels. */
#include "tests/support.h"

#include "viewer/sdl/canvas.h"

#include <math.h>

#define PI 3.14159265358979323846

enum {
    SIDE = 200,
    BLACK = 0x000000FF
};

/* How many pixels' worth of black the picture has, and how many pixels are grey. */
static double ink_of(const Picture *picture, double scale, int *greys)
{
    Problem problem;
    Canvas *canvas = canvas_new(&problem);
    assert_non_null(canvas);
    const uint32_t *pixels = canvas_draw(canvas, picture, SIDE, SIDE, scale)->pixels;
    double ink = 0;
    *greys = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        uint32_t blue = pixels[i] & 0xFF;
        ink += 1 - blue / 255.0;
        *greys += blue > 0 && blue < 255;
    }
    canvas_free(canvas);
    return ink;
}

TEST(each_shape_covers_its_area_with_a_smooth_edge_at_any_scale)
{
    const struct {
        Shape shape;
        double area;
    } samples[] = {{{SHAPE_DISC, BLACK, {{40, 40}}, .size = 30}, PI * 900},
                   {{SHAPE_RING, BLACK, {{40, 40}}, .size = 30, .stroke = 4}, PI * 60 * 4},
                   {{SHAPE_BOX, BLACK, {{10, 10}, {70, 50}}, .size = 10}, 2400 - (4 - PI) * 100},
                   {{SHAPE_LINE, BLACK, {{10, 10}, {40, 50}}, .size = 4}, 200 + PI * 4},
                   {{SHAPE_TRIANGLE, BLACK, .spots = {{10, 10}, {70, 10}, {30, 60}}}, 1500},
                   {{SHAPE_DISC, BLACK, {{0, 0}}, .size = 30}, PI * 900 / 4}};
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        for (int scale = 1; scale <= 2; scale++) {
            Picture picture = {0};
            int greys;
            picture_add(&picture, samples[i].shape);
            double share = ink_of(&picture, scale, &greys) / (samples[i].area * scale * scale);
            assert_true(fabs(share - 1) < 0.01);
            assert_true(greys > 20);
            picture_free(&picture);
        }
    }
}

TEST(text_grows_with_the_scale_and_any_bytes_can_be_drawn)
{
    Picture picture = {0};
    int greys;
    picture_add(&picture, (Shape){SHAPE_TEXT, BLACK, {{5, 30}}, .size = 20, .text = "Ab\xff\n"});
    double ratio = ink_of(&picture, 2, &greys) / ink_of(&picture, 1, &greys);
    assert_true(ratio > 3.3 && ratio < 4.7);
    picture_free(&picture);
}

TEST(letters_stand_in_where_there_is_no_chinese_font)
{
    write_file("none.conf", "<fontconfig></fontconfig>");
    assert_exit(2, "FONTCONFIG_FILE=$PWD/none.conf qiref play --screenshot x.png");
    assert_says("finds no font");
    assert_exit(
        0,
        "mkdir fonts && cp \"$(fc-match -f '%%{file}' 'DejaVu Sans')\" fonts/ && "
        "echo \"<fontconfig><dir>$PWD/fonts</dir><cachedir>$PWD/cache</cachedir></fontconfig>\" >latin.conf && "
        "export FONTCONFIG_FILE=$PWD/latin.conf && qiref play --lang zh --screenshot zh.png && "
        "qiref play --lang en --screenshot en.png && cmp zh.png en.png");
}

int main(void)
{
    const struct CMUnitTest canvas[] = {
        cmocka_unit_test(each_shape_covers_its_area_with_a_smooth_edge_at_any_scale),
        cmocka_unit_test(text_grows_with_the_scale_and_any_bytes_can_be_drawn),
        cmocka_unit_test(letters_stand_in_where_there_is_no_chinese_font),
    };
    return RUN_TESTS(canvas);
}
