#include "game/xiangqi/paint.h"

#include "base/random.h"
#include "game/xiangqi/diagram.h"

#include <ctype.h>

#define FRAME 0.33
#define THIN 0.022
#define PIECE_RADIUS 0.45

static const Colour line_ink = 0x5E3A1CFF;
static const Colour paper = 0xFFFFFFFF;

Spot spot_of(XqPoint point)
{
    return (Spot){BOARD_MARGIN + point.file, BOARD_MARGIN + XQ_RANKS - 1 - point.rank};
}

Colour colour_of(XqSide side)
{
    return side == XQ_RED ? 0xB8231CFF : 0x23262BFF;
}

static Spot shifted(Spot spot, double right, double down)
{
    return (Spot){spot.x + right, spot.y + down};
}

static Spot turned(Spot spot, bool is_flipped)
{
    return is_flipped ? (Spot){BOARD_WIDTH - spot.x, BOARD_HEIGHT - spot.y} : spot;
}

static void label(Picture *picture, Spot centre, const char *text, double size, Colour colour)
{
    picture_add(picture, (Shape){SHAPE_LABEL, colour, {centre}, .size = size, .text = text});
}

/* ---- The wood ---- */

static void slab(Picture *picture, double inset, double radius, Colour colour)
{
    picture_box(picture, (Spot){inset, inset}, (Spot){BOARD_WIDTH - inset, BOARD_HEIGHT - inset},
                radius, colour);
}

static double random_share(Random *random)
{
    return random_below(random, 1000) / 1000.0;
}

/* Soft streaks across the board, light and dark by turns, and the same every time. */
static void paint_grain(Picture *picture, int count, double thickest, Colour alpha)
{
    Random random = {(uint64_t)count};
    const double edge = FRAME + thickest / 2;
    const double across = BOARD_WIDTH - 2 * edge;
    const double pitch = (BOARD_HEIGHT - 2 * edge - thickest) / count;
    for (int i = 0; i < count; i++) {
        double thickness = thickest * (0.35 + 0.65 * random_share(&random));
        double top = edge + pitch * (i + random_share(&random));
        double middle = across * random_share(&random);
        double reach = across * (0.3 + 0.6 * random_share(&random));
        double left = middle > reach ? middle - reach : 0;
        double right = middle + reach < across ? middle + reach : across;
        picture_add(picture, (Shape){SHAPE_BOX,
                                     (i % 2 == 0 ? 0xB4763000 : 0xFFF0C800) | alpha,
                                     {{edge + left, top}, {edge + right, top + thickness}},
                                     .blur = thickness});
    }
}

static void paint_wood(Picture *picture)
{
    picture_add(picture, (Shape){SHAPE_BOX,
                                 0x3A200C58,
                                 {{0.02, 0.08}, {BOARD_WIDTH - 0.02, BOARD_HEIGHT + 0.05}},
                                 .size = 0.2,
                                 .blur = 0.2});
    slab(picture, 0, 0.16, 0x53301AFF);
    slab(picture, 0.03, 0.13, 0x74452AFF);
    slab(picture, FRAME - 0.03, 0.06, 0x4A2A16FF);
    slab(picture, FRAME, 0.04, 0xE8C386FF);
    paint_grain(picture, 18, 0.3, 0x0E);
    paint_grain(picture, 130, 0.04, 0x1A);
}

/* ---- The lines ---- */

static void join(Picture *picture, XqPoint from, XqPoint to)
{
    picture_line(picture, spot_of(from), spot_of(to), THIN, line_ink);
}

static void paint_border(Picture *picture)
{
    const double near = BOARD_MARGIN - 0.1;
    const Spot corners[] = {{near, near},
                            {BOARD_WIDTH - near, near},
                            {BOARD_WIDTH - near, BOARD_HEIGHT - near},
                            {near, BOARD_HEIGHT - near}};
    for (size_t i = 0; i < COUNT_OF(corners); i++)
        picture_line(picture, corners[i], corners[(i + 1) % COUNT_OF(corners)], 0.05, line_ink);
}

static void paint_grid(Picture *picture)
{
    for (int rank = 0; rank < XQ_RANKS; rank++)
        join(picture, (XqPoint){0, rank}, (XqPoint){XQ_FILES - 1, rank});
    for (int file = 0; file < XQ_FILES; file++) {
        bool crosses_river = file == 0 || file == XQ_FILES - 1;
        join(picture, (XqPoint){file, 0}, (XqPoint){file, crosses_river ? 5 : 4});
        join(picture, (XqPoint){file, 5}, (XqPoint){file, 9});
    }
    for (int palace = 0; palace < XQ_RANKS; palace += 7) {
        join(picture, (XqPoint){3, palace}, (XqPoint){5, palace + 2});
        join(picture, (XqPoint){5, palace}, (XqPoint){3, palace + 2});
    }
}

/* The small corners round a point where a cannon or a pawn starts. */
static void paint_mark(Picture *picture, XqPoint point)
{
    for (int i = 0; i < 4; i++) {
        int right = i % 2 == 0 ? 1 : -1;
        int down = i / 2 == 0 ? 1 : -1;
        if (!xq_is_on_board((XqPoint){point.file + right, point.rank}))
            continue;
        Spot corner = shifted(spot_of(point), 0.08 * right, 0.08 * down);
        picture_line(picture, corner, shifted(corner, 0.14 * right, 0), THIN, line_ink);
        picture_line(picture, corner, shifted(corner, 0, 0.14 * down), THIN, line_ink);
    }
}

static void paint_marks(Picture *picture)
{
    static const XqPoint reds[] = {{1, 2}, {7, 2}, {0, 3}, {2, 3}, {4, 3}, {6, 3}, {8, 3}};
    for (size_t i = 0; i < COUNT_OF(reds); i++) {
        paint_mark(picture, reds[i]);
        paint_mark(picture, (XqPoint){reds[i].file, XQ_RANKS - 1 - reds[i].rank});
    }
}

/* ---- The writing ---- */

static void paint_river(Picture *picture)
{
    static const char *const characters[] = {"楚", "河", "汉", "界"};
    static const double offsets[] = {-2.5, -1.5, 1.5, 2.5};
    const Spot centre = {BOARD_WIDTH / 2, BOARD_HEIGHT / 2};
    const Colour colour = 0x5E3A1CD0;
    if (picture->has_chinese) {
        for (size_t i = 0; i < COUNT_OF(characters); i++)
            label(picture, shifted(centre, offsets[i], 0), characters[i], 0.58, colour);
    } else {
        label(picture, shifted(centre, -2, 0), "C H U   R I V E R", 0.3, colour);
        label(picture, shifted(centre, 2, 0), "H A N   B O R D E R", 0.3, colour);
    }
}

/* Each player counts the files from their own right. */
static void paint_file_numbers(Picture *picture, bool is_flipped)
{
    static const char *const numerals[] = {"一", "二", "三", "四", "五", "六", "七", "八", "九"};
    const double size = picture->has_large_coordinates ? 0.36 : 0.26;
    for (int i = 0; i < XQ_FILES; i++) {
        const char digit[] = {(char)('1' + i), '\0'};
        Spot red = shifted(spot_of((XqPoint){XQ_FILES - 1 - i, 0}), 0, 0.71);
        Spot black = shifted(spot_of((XqPoint){i, XQ_RANKS - 1}), 0, -0.71);
        label(picture, turned(red, is_flipped), picture->has_chinese ? numerals[i] : digit, size,
              0x9A2A1AFF);
        label(picture, turned(black, is_flipped), digit, size, 0x3E2C1EFF);
    }
}

/* ICCS, on the left and the bottom of the frame, or outside it if large. The spaces round a letter
 * keep it on the line, where a character alone would be centred on its ink. */
static void paint_coordinates(Picture *picture, bool is_flipped)
{
    const bool is_large = picture->has_large_coordinates;
    const Colour colour = is_large ? colour_of(XQ_BLACK) : 0xF2DDB8C0;
    const double inset = is_large ? -0.35 : FRAME / 2;
    const double size = is_large ? 0.52 : 0.2;
    for (int file = 0; file < XQ_FILES; file++) {
        const char letter[] = {' ', (char)('a' + file), ' ', '\0'};
        double x = turned(spot_of((XqPoint){file, 0}), is_flipped).x;
        label(picture, (Spot){x, BOARD_HEIGHT - inset - 0.015}, letter, size, colour);
    }
    for (int rank = 0; rank < XQ_RANKS; rank++) {
        const char digit[] = {(char)('0' + rank), '\0'};
        double y = turned(spot_of((XqPoint){0, rank}), is_flipped).y;
        label(picture, (Spot){inset, y}, digit, size, colour);
    }
}

/* ICCS again, large, and clear of the pieces on the edge. */
static void paint_print_coordinates(Picture *picture, bool is_flipped)
{
    const double inset = 0.42;
    for (int file = 0; file < XQ_FILES; file++) {
        const char letter[] = {(char)('a' + file), '\0'};
        double x = turned(spot_of((XqPoint){file, 0}), is_flipped).x;
        label(picture, (Spot){x, BOARD_HEIGHT - inset}, letter, 0.56, colour_of(XQ_BLACK));
    }
    for (int rank = 0; rank < XQ_RANKS; rank++) {
        const char digit[] = {(char)('0' + rank), '\0'};
        double y = turned(spot_of((XqPoint){0, rank}), is_flipped).y;
        label(picture, (Spot){inset, y}, digit, 0.56, colour_of(XQ_BLACK));
    }
}

void xiangqi_paint_board(Picture *picture, bool is_flipped)
{
    if (picture->is_for_print) {
        paint_border(picture);
        paint_grid(picture);
        paint_print_coordinates(picture, is_flipped);
        return;
    }
    paint_wood(picture);
    paint_border(picture);
    paint_grid(picture);
    paint_marks(picture);
    paint_river(picture);
    paint_file_numbers(picture, is_flipped);
    paint_coordinates(picture, is_flipped);
}

/* ---- The pieces ---- */

/* As in printed books, Red's pieces are hollow and Black's are solid. */
static void paint_print_piece(Picture *picture, XqPiece piece, Spot spot, const char *name)
{
    const bool is_red = piece.side == XQ_RED;
    const Colour colour = colour_of((XqSide)piece.side);
    picture_disc(picture, spot, PIECE_RADIUS + 0.03, colour);
    if (is_red)
        picture_disc(picture, spot, PIECE_RADIUS - 0.02, paper);
    label(picture, spot, name, 0.64, is_red ? colour : paper);
}

void paint_piece_at(Picture *picture, XqPiece piece, Spot spot)
{
    if (piece.kind == XQ_EMPTY)
        return;
    const Colour colour = colour_of((XqSide)piece.side);
    const char letter[] = {(char)toupper(xq_piece_letter(piece)), '\0'};
    const char *name = picture->has_chinese ? piece_character(piece) : letter;
    if (picture->is_for_print) {
        paint_print_piece(picture, piece, spot, name);
        return;
    }
    picture_soft_disc(picture, shifted(spot, 0.015, 0.055), PIECE_RADIUS, 0.14, 0x3A200C80);
    picture_disc(picture, spot, PIECE_RADIUS, 0x9C6E3AFF);
    picture_disc(picture, shifted(spot, 0, -0.003), PIECE_RADIUS - 0.014, 0xDDB97FFF);
    picture_soft_disc(picture, shifted(spot, -0.003, -0.016), PIECE_RADIUS - 0.044, 0.04,
                      0xFCF0D4FF);
    picture_ring(picture, spot, 0.355, 0.02, colour);
    picture_add(picture,
                (Shape){SHAPE_LABEL, colour, {spot}, .size = 0.49, .text = name, .is_bold = true});
}
