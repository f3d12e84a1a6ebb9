#include "game/xiangqi/options.h"

#define LIST(...) ((const char *const[]){__VA_ARGS__, NULL})

_Static_assert((int)XIANGQI_OPTIONS <= MAX_OPTIONS, "a variant must have room for every option");

/* Named values are in the order of the reference's enums. */
const GameOption xiangqi_options[] = {
    [OPTION_FACING] = {"facing", XQ_KING_CAPTURE, LIST("ignored", "forbidden", "capture"),
                       .value_titles = LIST(N_("Generals may face each other"),
                                            N_("Generals may not face each other"),
                                            N_("A general may take the one it faces"))},
    [OPTION_REPEATS] = {"repeats", XQ_TOURNAMENT, LIST("3", "4", "2", "none"), 2, 100,
                        .title = N_("Repetitions")},
    [OPTION_MOVE_LIMIT] = {"move-limit", XQ_TOURNAMENT, LIST("100", "120", "none"), 1, MAX_PLIES,
                           .title = N_("Plies with no capture")},
    [OPTION_CHECKS_COUNTED] = {"checks-counted", XQ_TOURNAMENT, LIST("10", "all"), 0, MAX_PLIES,
                               .title = N_("Checks that count")},
    [OPTION_REPETITION] = {"repetition", XQ_TOURNAMENT, LIST("asian", "check", "draw"),
                           .value_titles =
                               LIST(N_("Asian repetition rules"), N_("Only checking loses"),
                                    N_("Any repetition draws"))},
    [OPTION_CHECKS_IN_A_ROW] = {"checks-in-a-row", XQ_TOURNAMENT, LIST("none", "4", "3", "6"), 3,
                                100, .title = N_("Checks in a row")},
    [OPTION_MATERIAL_DRAW] = {"material-draw", XQ_TOURNAMENT,
                              LIST("always", "after-capture", "never"),
                              .value_titles =
                                  LIST(N_("No attackers: a draw"), N_("Last attacker taken: draw"),
                                       N_("No attackers: play on"))},
    [OPTION_FEN_COUNTER] = {
        "fen-counter", XQ_TOURNAMENT, LIST("read", "ignored"),
        .value_titles = LIST(N_("Count on from the FEN"), N_("Count from the first move"))}};

static int limit_of(const Variant *variant, int option)
{
    const int number = variant_number(variant, option);
    return number > 0 ? number : XQ_NO_LIMIT;
}

XqProfile xiangqi_profile(const Variant *variant)
{
    const int checks = variant_number(variant, OPTION_CHECKS_COUNTED);
    return (XqProfile){.name = (XqProfileName)variant->profile,
                       .facing = (XqFacing)variant->options[OPTION_FACING],
                       .repeats = limit_of(variant, OPTION_REPEATS),
                       .move_limit = limit_of(variant, OPTION_MOVE_LIMIT),
                       .checks_counted = checks > 0 ? checks : XQ_NO_CHECKS_COUNTED,
                       .repetition = (XqRepetitionRule)variant->options[OPTION_REPETITION],
                       .checks_in_a_row = variant_number(variant, OPTION_CHECKS_IN_A_ROW),
                       .material_draw = (XqMaterialDraw)variant->options[OPTION_MATERIAL_DRAW],
                       .ignores_fen_counter = variant->options[OPTION_FEN_COUNTER] != 0};
}
