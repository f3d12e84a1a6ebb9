/* The rules to blame in Xiangqi, and the boards on which to look for their faults. */
#include "base/words.h"
#include "game/xiangqi/diagram.h"
#include "game/xiangqi/move_features.h"
#include "game/xiangqi/spelling.h"
#include "game/xiangqi/xiangqi.h"

#include <stdio.h>
#include <string.h>

enum {
    PALACE_POINTS = 9
};

static const char *rule_of_result(const XqGame *game, const char *right, const char *given,
                                  const char *cited)
{
    const XqPosition *position = xq_game_position(game);
    const bool is_tournament = xq_game_profile(game)->name == XQ_TOURNAMENT;
    /* A ruling that is wrongly made shows a fault in the rule that its case is a near miss of. */
    if (is_tournament && !is_same(given, "ongoing") &&
        (starts_with(cited, "repetition.")
             ? is_same(right, "draw") || is_same(right, "ongoing")
             : starts_with(cited, "end.") && is_same(right, "ongoing")))
        return cited;
    if (xq_game_outcome(game).reason != XQ_RULE_NONE)
        return xq_rule_id(xq_game_outcome(game).reason);
    if (is_same(given, "draw") && is_tournament)
        return position->quiet_plies > XQ_USUAL_MOVE_LIMIT / 4 ? "end.move-limit" : "end.material";
    if (starts_with(cited, "repetition."))
        return cited;
    return xq_is_in_check(xq_game_profile(game), &position->board, position->turn)
               ? "end.checkmate"
               : "end.stalemate";
}

static const char *rule_of_position(const XqGame *game, const char *right, const char *given)
{
    if (strncmp(right, given, strcspn(right, " ") + 1) == 0)
        return "turn.order";
    if (xq_game_plies(game) == 0)
        return starts_with(XQ_OPENING_FEN, right) ? "position.opening" : NULL;
    /* After a check, a search for mate is as likely to have spoilt the board as the capture. */
    return xq_game_position(game)->quiet_plies == 0 && !xiangqi.is_in_check((const Match *)game)
               ? "move.capture"
               : "history.play";
}

/* The position is valid, and has no piece that its refusal does not need. */
static const char *rule_of_refused_position(const XqGame *game)
{
    const XqPosition *position = xq_game_position(game);
    XqMove generals;
    if (xq_is_in_check(xq_game_profile(game), &position->board, position->turn))
        return "position.check";
    if (find_general(&position->board, XQ_RED, &generals.from) &&
        find_general(&position->board, XQ_BLACK, &generals.to) &&
        generals.from.file == generals.to.file)
        return "position.facing";
    return count_pieces(&position->board) <= 3 ? "position.points" : "position.army";
}

/* The bytes before the last two characters. */
static size_t name_length(const char *text)
{
    size_t length = strlen(text);
    for (int characters = 0; characters < 2 && length > 0;)
        characters += (text[--length] & 0xC0) != 0x80;
    return length;
}

/* Whether the given text is what the move's would be with left and right exchanged. */
static bool counts_files_backward(const XqGame *game, const char *right, const char *given)
{
    const XqProfile *profile = xq_game_profile(game);
    const XqPosition *position = xq_game_position(game);
    XqPosition mirrored = *position;
    XqMove move;
    if (xq_notation_read(profile, position, right, &move) != XQ_READING_LEGAL)
        return false;
    for (int n = 0; n < XQ_FILES * XQ_RANKS; n++)
        mirrored.board.points[n / XQ_FILES][n % XQ_FILES] =
            position->board.points[n / XQ_FILES][XQ_FILES - 1 - n % XQ_FILES];
    move.from.file = XQ_FILES - 1 - move.from.file;
    move.to.file = XQ_FILES - 1 - move.to.file;
    char texts[2][XQ_MOVE_SIZE];
    xq_notation_write(profile, &mirrored, move, XQ_CHINESE, texts[0]);
    xq_notation_write(profile, &mirrored, move, XQ_WXF, texts[1]);
    return xq_notation_is_same(texts[0], given) || xq_notation_is_same(texts[1], given);
}

/* A text's last two characters give the way that the piece goes, and the others name it. */
static bool names_piece_alike(const char *right, const char *given)
{
    char mended[2 * XQ_MOVE_SIZE];
    snprintf(mended, sizeof mended, "%.*s%s", (int)name_length(given), given,
             right + name_length(right));
    return xq_notation_is_same(mended, right);
}

/* `right` has one text, or several with " | " between them. */
static const char *rule_of_text(const XqGame *game, const char *right, const char *given,
                                const char *cited)
{
    char first[XQ_MOVE_SIZE];
    snprintf(first, sizeof first, "%.*s", (int)strcspn(right, " "), right);
    if (counts_files_backward(game, first, given))
        return "notation.file";
    Text text = {0};
    bool is_named = false;
    while (!is_named && words_next(&right, &text))
        is_named = names_piece_alike(text.chars, given);
    text_free(&text);
    if (is_named)
        return "notation.direction";
    /* Only a piece in tandem is named by its place from the front. */
    first[name_length(first)] = '\0';
    const bool is_tandem = strpbrk(first, "+-=.") != NULL || (*first >= '1' && *first <= '5') ||
                           strstr(first, "前") != NULL || strstr(first, "中") != NULL ||
                           strstr(first, "后") != NULL || strstr(first, "後") != NULL ||
                           is_same(cited, "notation.tandem");
    return is_tandem ? "notation.tandem" : "notation.file";
}

static const char *rule_of_answer(const Match *match, Query query, const char *right,
                                  const char *given, const char *cited)
{
    const XqGame *game = (const XqGame *)match;
    switch (query) {
    case QUERY_CHECK:
        return "check.detect";
    case QUERY_UNDO:
        return "history.undo";
    case QUERY_VALID:
        return is_same(right, "no") ? xiangqi.position_refusal(match)
                                    : rule_of_refused_position(game);
    case QUERY_WRITE:
        return rule_of_text(game, right, given, cited);
    case QUERY_READ:
        return starts_with(cited, "notation.") ? cited : NULL;
    case QUERY_POSITION:
        return rule_of_position(game, right, given);
    case QUERY_RESULT:
        return rule_of_result(game, right, given, cited);
    case QUERY_MOVES:
    case QUERY_LEGAL:
    case QUERY_PERFT:
        break;
    }
    return "move.list";
}

static int origin(const char *move)
{
    return point_number(move_of(move).from);
}

static void write_piece(const Match *match, int point, Text *phrase)
{
    text_add(phrase,
             name_piece_on(&xq_game_position((const XqGame *)match)->board, point_of(point)).text);
}

static XqPosition tried_position(const Match *match, const char *move)
{
    XqPosition position = *xq_game_position((const XqGame *)match);
    const XqSide turn = position.turn;
    if (move != NULL)
        xq_position_play(&position, move_of(move));
    position.turn = turn;
    return position;
}

static void write_tried_position(const Match *match, const char *move, Text *fen)
{
    const XqPosition position = tried_position(match, move);
    text_add_fen(fen, &position);
}

/* Keeps the attacker, and what stands next to either end or on the line between them. */
static XqPosition attack_alone(const XqBoard *board, XqMove attack)
{
    XqPosition position = {.turn = (XqSide)piece_on(board, attack.from).side, .move_number = 1};
    for (int point = 0; point < XIANGQI_POINTS; point++) {
        const XqPoint at = point_of(point);
        const bool is_on_line = (at.file == attack.from.file && at.file == attack.to.file) ||
                                (at.rank == attack.from.rank && at.rank == attack.to.rank);
        if (is_on_line || distance(at, attack.from) <= 1 || distance(at, attack.to) <= 1)
            position.board.points[at.rank][at.file] = piece_on(board, at);
    }
    return position;
}

static bool place_general(XqBoard *board, XqSide side, int place)
{
    if (find_general(board, side, &(XqPoint){0}))
        return place == 0;
    XqPiece *point =
        &board->points[side == XQ_RED ? place / 3 : XQ_RANKS - 1 - place / 3][3 + place % 3];
    const bool is_free = point->kind == XQ_EMPTY;
    *point = (XqPiece){XQ_GENERAL, (uint8_t)side};
    return is_free;
}

/* Whether the position could occur, and only the piece's own rules could refuse the move. */
static bool is_safe_to_try(const XqProfile *profile, XqPosition position, XqMove move)
{
    XqMove generals;
    const XqSide mover = position.turn;
    if (xq_position_refusal(profile, &position) != XQ_RULE_NONE)
        return false;
    xq_position_play(&position, move);
    return find_general(&position.board, XQ_RED, &generals.from) &&
           find_general(&position.board, XQ_BLACK, &generals.to) &&
           generals.from.file != generals.to.file &&
           !xq_is_in_check(profile, &position.board, mover);
}

static bool write_attack(const Match *match, const char *move, int point, Text *fen, Text *capture)
{
    const XqProfile *profile = xq_game_profile((const XqGame *)match);
    const XqBoard board = tried_position(match, move).board;
    const XqSide victim = piece_on(&board, point_of(point)).side == XQ_RED ? XQ_BLACK : XQ_RED;
    XqMove attack = {.from = point_of(point)};
    if (!find_general(&board, victim, &attack.to))
        return false;
    const bool attacks = is_attacking(&board, attack.from, attack.to);
    XqPosition alone = attack_alone(&board, attack);
    text_add_iccs(capture, attack);
    for (int kind = XQ_HORSE; kind <= XQ_CANNON; kind++) {
        alone.board.points[attack.to.rank][attack.to.file] =
            (XqPiece){(uint8_t)kind, (uint8_t)victim};
        for (int places = 0; places < PALACE_POINTS * PALACE_POINTS; places++) {
            XqPosition position = alone;
            if (place_general(&position.board, victim, places % PALACE_POINTS) &&
                place_general(&position.board, position.turn, places / PALACE_POINTS) &&
                is_attacking(&position.board, attack.from, attack.to) == attacks &&
                is_safe_to_try(profile, position, attack)) {
                text_add_fen(fen, &position);
                return true;
            }
        }
    }
    text_add_fen(fen, &alone);
    return false;
}

/* The last piece between the generals can go only if one of them steps aside. So each removal comes
 * five times: alone, and with either general a file to the left or the right. */
static bool write_simpler_position(const char *fen, int index, Text *simpler)
{
    XqPosition position = position_of(fen);
    XqPiece *removable[XIANGQI_POINTS];
    int count = 0;
    for (int point = 0; point < XIANGQI_POINTS; point++) {
        removable[count] = &position.board.points[point / XQ_FILES][point % XQ_FILES];
        count += removable[count]->kind > XQ_GENERAL;
    }
    if (index >= 5 * count)
        return false;
    *removable[index % count] = (XqPiece){0};

    int step = index / count - 1;
    XqPoint general;
    if (step >= 0 && find_general(&position.board, (XqSide)(step / 2), &general)) {
        XqPoint aside = {general.file + (step % 2 == 0 ? -1 : 1), general.rank};
        XqPiece *rank = position.board.points[general.rank];
        if (xq_is_on_board(aside) && rank[aside.file].kind == XQ_EMPTY) {
            rank[aside.file] = rank[general.file];
            rank[general.file] = (XqPiece){0};
        }
    }
    text_add_fen(simpler, &position);
    return true;
}

static void write_random_position(const Variant *variant, Random *random, Text *fen)
{
    (void)variant;
    static const XqProfile lenient = {.name = XQ_KING_CAPTURE};
    XqPosition position = {.turn = (XqSide)random_below(random, 2), .move_number = 1};
    for (int side = XQ_RED; side <= XQ_BLACK; side++) {
        int rank = random_below(random, 3);
        position.board
            .points[side == XQ_RED ? rank : XQ_RANKS - 1 - rank][3 + random_below(random, 3)] =
            (XqPiece){XQ_GENERAL, (uint8_t)side};
    }
    for (int pieces = 1 + random_below(random, 20); pieces > 0; pieces--) {
        XqPiece piece = {(uint8_t)(XQ_ADVISOR + random_below(random, 6)),
                         (uint8_t)random_below(random, 2)};
        for (int tries = 0; tries < 30; tries++) {
            XqPiece *point =
                &position.board
                     .points[random_below(random, XQ_RANKS)][random_below(random, XQ_FILES)];
            if (point->kind != XQ_EMPTY)
                continue;
            *point = piece;
            if (xq_position_refusal(&lenient, &position) == XQ_RULE_NONE)
                break;
            *point = (XqPiece){0};
        }
    }
    text_add_fen(fen, &position);
}

const DiagnosisHooks xiangqi_hooks = {
    .examine = xiangqi_examine,
    .write_trait_phrase = xiangqi_write_trait,
    .rule_of_answer = rule_of_answer,
    .origin = origin,
    .write_piece = write_piece,
    .write_attack = write_attack,
    .write_tried_position = write_tried_position,
    .write_simpler_position = write_simpler_position,
    .write_random_position = write_random_position,
};
