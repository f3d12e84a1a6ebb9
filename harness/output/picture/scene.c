#include "output/picture/scene.h"

#include "base/words.h"
#include "output/answer_wording.h"
#include "subject/reference.h"

#include <math.h>

/* More of the moves that were tried or taken back would hide the board. */
enum {
    PLIES_MARKED = 3
};

Spot scene_spot(const Scene *scene, Spot spot)
{
    const BoardView *board_view = scene->game->board_view;
    return scene->is_flipped ? (Spot){board_view->width - spot.x, board_view->height - spot.y}
                             : spot;
}

void scene_paint_pieces(Picture *picture, const Scene *scene, const char *position, int left_out)
{
    const BoardView *board_view = scene->game->board_view;
    if (board_view->paint_areas != NULL && scene->match != NULL)
        board_view->paint_areas(picture, scene->match, scene->is_flipped);
    for (int point = 0; point < board_view->point_count; point++) {
        if (point != left_out)
            board_view->paint_piece(picture, position, point,
                                    scene_spot(scene, board_view->spot(point)));
    }
}

/* Whether the move is illegal and gives only its ends, but the reference has a way between them. */
static bool has_false_way(const Scene *scene, const char *move, Arrow arrow)
{
    Text ends = {0};
    scene->game->write_listed_move(move, &ends);
    const bool is_false = (arrow == ARROW_ILLEGAL || arrow == ARROW_ATTEMPT) &&
                          is_same(ends.chars, move) &&
                          scene->game->move_refusal(scene->match, move) == NULL;
    text_free(&ends);
    return is_false;
}

/* A move far off the board points at its edge. */
void scene_paint_move(Picture *picture, const Scene *scene, const char *move, Arrow arrow)
{
    const BoardView *board_view = scene->game->board_view;
    Spot path[MAX_PATH];
    int count = board_view->trace_move(scene->match, move, path);
    if (count > 2 && has_false_way(scene, move, arrow)) {
        path[1] = path[count - 1];
        count = 2;
    }
    for (int i = 0; i < count; i++)
        path[i] = scene_spot(scene, (Spot){fmax(-0.1, fmin(board_view->width + 0.1, path[i].x)),
                                           fmax(-0.1, fmin(board_view->height + 0.1, path[i].y))});
    if (count > 0)
        mark_move(picture, arrow, path, count);
}

/* ---- What the case expects ---- */

/* A case that is shown without having failed has no aspect. */
static const Failure *failure_of(const Scene *scene)
{
    return scene->failure != NULL && *scene->failure->aspect != '\0' ? scene->failure : NULL;
}

bool scene_is_move_legal(const Scene *scene)
{
    const Failure *failure = failure_of(scene);
    if (failure == NULL || failure->question.move == NULL ||
        !is_same(scene->move, failure->question.move))
        return scene->game->move_refusal(scene->match, scene->move) == NULL;
    return failure->question.query != QUERY_LEGAL || failure_expects_yes(failure);
}

static bool read_placement(const Failure *failure, const char *text, Text *position)
{
    const Question *question = &failure->question;
    if (query_kinds[question->query].answer == GIVES_PLACEMENT &&
        question->variant.game->read_position(text, position, &(Problem){0}))
        return true;
    text_cut(position, 0);
    return false;
}

bool scene_write_position(const Scene *scene, Text *position)
{
    const Failure *failure = failure_of(scene);
    if (failure != NULL && read_placement(failure, failure->expected, position))
        return true;
    scene->game->write_current_position(scene->match, position);
    return false;
}

/* A case that expects a capture gives no position, so the reference's stands in if it agrees. */
bool failure_write_positions(const Failure *failure, Text *expected, Text *actual)
{
    if (failure->is_broken)
        return false;
    if (!is_same(failure->aspect, "effect"))
        return read_placement(failure, failure->expected, expected) &&
               read_placement(failure, failure->actual, actual);
    return read_placement(failure, failure->answer, actual) &&
           !failure_disputes_reference(failure) &&
           text_add_position_reached(expected, &failure->question) == 0;
}

static PointSet find_differences(const BoardView *board_view, const char *one, const char *other)
{
    PointSet set = {0};
    for (int point = 0; point < board_view->point_count; point++)
        set.has[point] = board_view->piece_name(one, point) != board_view->piece_name(other, point);
    return set;
}

/* Adds the moves of a list that are missing, or those that are illegal, in the game's spelling. */
static void write_wrong_moves(Text *moves, const Scene *scene, Arrow kind)
{
    const Failure *failure = failure_of(scene);
    if (failure == NULL || !lists_differ(failure))
        return;
    ListDifference difference = list_difference_of(failure);
    const char *rest =
        text_string(kind == ARROW_MISSING ? &difference.missing : &difference.illegal);
    Text word = {0};
    Text move = {0};
    for (; words_next(&rest, &word); text_cut(&move, 0)) {
        if (scene->game->read_move(word.chars, &move, &(Problem){0}))
            text_add_item(moves, " ", move.chars);
    }
    text_free(&word);
    text_free(&move);
    list_difference_free(&difference);
}

/* The reference is asked for the rule only where the case gives none and the verdicts agree. */
static Claim claim_about_move(const Scene *scene, const char *move, bool is_legal, const char *rule)
{
    if (*rule == '\0')
        rule = scene->game->move_refusal(scene->match, move);
    return (Claim){QUERY_LEGAL, move, is_legal, rule != NULL && !is_legal ? rule : "", NULL};
}

static bool expects_end(const Failure *failure)
{
    return is_same(failure->aspect, "effect") ? is_same(failure->expected, "win")
                                              : !is_same(failure->expected, "ongoing");
}

static Claim claim_about_state(const Scene *scene, const Failure *failure)
{
    const Game *game = scene->game;
    Claim claim = {failure->question.query, .is_yes = failure_expects_yes(failure),
                   .rule = failure->expected_rule};
    const char *rule = NULL;
    if (claim.query == QUERY_VALID && !claim.is_yes)
        rule = game->position_refusal(scene->match);
    if (claim.query == QUERY_RESULT) {
        claim.is_yes = expects_end(failure);
        if (!failure_disputes_reference(failure))
            rule = game->outcome(scene->match).reason;
        const char *winner = claim.is_yes ? failure->expected : failure->answer;
        claim.winner = find_name(game->sides, winner) >= 0 ? winner : NULL;
    }
    if (*claim.rule == '\0' && rule != NULL)
        claim.rule = rule;
    return claim;
}

/* Of two lists that differ, the first wrong move stands for all; it is kept in `move`. */
static Claim claim_of(const Scene *scene, Text *move)
{
    const Failure *failure = failure_of(scene);
    Text wrong = {0};
    write_wrong_moves(&wrong, scene, ARROW_ILLEGAL);
    const bool is_missing = wrong.length == 0;
    write_wrong_moves(&wrong, scene, ARROW_MISSING);
    const bool has_wrong_move = words_next(&(const char *){text_string(&wrong)}, move);
    text_free(&wrong);
    if (has_wrong_move)
        return claim_about_move(scene, move->chars, is_missing, "");
    if (scene->move != NULL)
        return claim_about_move(scene, scene->move, scene_is_move_legal(scene),
                                failure != NULL ? failure->expected_rule : "");
    return failure != NULL ? claim_about_state(scene, failure) : (Claim){QUERY_MOVES, .rule = ""};
}

PointSet scene_find_deciders(const Scene *scene)
{
    const BoardView *board_view = scene->game->board_view;
    const Failure *failure = failure_of(scene);
    PointSet set = {0};
    Text expected = {0};
    Text actual = {0};
    Text move = {0};
    if (failure != NULL && failure_write_positions(failure, &expected, &actual)) {
        set = find_differences(board_view, expected.chars, actual.chars);
    } else if (failure == NULL || failure->question.query != QUERY_UNDO) {
        const Claim claim = claim_of(scene, &move);
        board_view->find_deciders(scene->match, &claim, &set);
    }
    text_free(&expected);
    text_free(&actual);
    text_free(&move);
    return set;
}

/* ---- The arrows ---- */

/* Each function that finds arrows paints them, or with no picture only says whether there are any.
 */
static bool paint_moves(Picture *picture, const Scene *scene, const char *moves, Arrow arrow)
{
    Text move = {0};
    for (const char *rest = moves; picture != NULL && words_next(&rest, &move);)
        scene_paint_move(picture, scene, move.chars, arrow);
    text_free(&move);
    return *moves != '\0';
}

static bool paint_wrong_moves(Picture *picture, const Scene *scene, Arrow kind)
{
    Text moves = {0};
    write_wrong_moves(&moves, scene, kind);
    const bool has_any = paint_moves(picture, scene, text_string(&moves), kind);
    text_free(&moves);
    return has_any;
}

static bool paint_attempts(Picture *picture, const Scene *scene)
{
    const char *rest = scene->history != NULL ? scene->history : "";
    int left = history_count_attempts(rest);
    Text ply = {0};
    Text moves = {0};
    for (int played = 0; words_next(&rest, &ply);) {
        const char *move = ply_attempted_move(ply.chars);
        played += move == NULL;
        if (move != NULL &&
            (scene->failure != NULL ? left-- <= PLIES_MARKED : played == scene->ply))
            text_add_item(&moves, " ", move);
    }
    const bool has_any = paint_moves(picture, scene, text_string(&moves), ARROW_ATTEMPT);
    text_free(&ply);
    text_free(&moves);
    return has_any;
}

/* The last move of a failure's history, or the first few that it takes back. */
static bool paint_played_moves(Picture *picture, const Scene *scene)
{
    const Question *question = scene->failure != NULL ? &scene->failure->question : NULL;
    const int count = question != NULL ? history_count_played(question->history) : 0;
    if (count == 0 || picture == NULL)
        return count > 0;
    const int first = count - (question->query == QUERY_UNDO ? question->number : 1);
    Match *match = scene->game->match_new(&question->variant, question->position);
    const Scene before = {scene->game, match, .is_flipped = scene->is_flipped};
    const char *rest = question->history;
    Text ply = {0};
    for (int played = 0; played < first + PLIES_MARKED && words_next(&rest, &ply);) {
        if (ply_attempted_move(ply.chars) != NULL)
            continue;
        if (played++ >= first)
            scene_paint_move(picture, &before, ply.chars, ARROW_PLAYED);
        scene->game->play(match, ply.chars);
    }
    text_free(&ply);
    scene->game->match_free(match);
    return true;
}

/* Where a game is wrongly ended, the move that the failure's summary names. */
static bool paint_reply(Picture *picture, const Scene *scene)
{
    const Failure *failure = failure_of(scene);
    if (failure == NULL || failure->question.query != QUERY_RESULT || failure->is_broken ||
        expects_end(failure) || failure_disputes_reference(failure) ||
        !is_same(scene->game->outcome(scene->match).result, "ongoing"))
        return false;
    Text moves = {0};
    Text first = {0};
    scene->game->write_legal_moves(scene->match, &moves);
    words_next(&(const char *){text_string(&moves)}, &first);
    const bool has_any = paint_moves(picture, scene, text_string(&first), ARROW_LEGAL);
    text_free(&moves);
    text_free(&first);
    return has_any;
}

void scene_paint_question(Picture *picture, const Scene *scene)
{
    const BoardView *board_view = scene->game->board_view;
    const PointSet deciders = scene_find_deciders(scene);
    paint_played_moves(picture, scene);
    paint_attempts(picture, scene);
    for (int point = 0; point < board_view->point_count; point++) {
        if (deciders.has[point])
            mark_decider(picture, scene_spot(scene, board_view->spot(point)));
    }
    paint_reply(picture, scene);
    paint_wrong_moves(picture, scene, ARROW_MISSING);
    paint_wrong_moves(picture, scene, ARROW_ILLEGAL);
    if (scene->move != NULL)
        scene_paint_move(picture, scene, scene->move,
                         scene_is_move_legal(scene) ? ARROW_LEGAL : ARROW_ILLEGAL);
}

void scene_paint_compared(Picture *picture, const Scene *scene, const char *position,
                          const char *other, Colour ring)
{
    const BoardView *board_view = scene->game->board_view;
    const PointSet differences = find_differences(board_view, position, other);
    scene_paint_pieces(picture, scene, position, -1);
    for (int point = 0; point < board_view->point_count; point++) {
        if (differences.has[point])
            mark_difference(picture, scene_spot(scene, board_view->spot(point)), ring);
    }
}

/* ---- The legend ---- */

static const char *meaning_of_move(const Scene *scene, bool is_legal)
{
    if (failure_of(scene) != NULL && failure_disputes_reference(scene->failure))
        return is_legal ? N_("the move, which the case says is legal")
                        : N_("the move, which the case says is illegal");
    return is_legal ? N_("the move, which the rules allow")
                    : N_("the move, which the rules refuse");
}

static const char *meaning_of_deciders(const Scene *scene, int count)
{
    Text expected = {0};
    Text actual = {0};
    const bool are_differences =
        failure_of(scene) != NULL && failure_write_positions(scene->failure, &expected, &actual);
    text_free(&expected);
    text_free(&actual);
    if (are_differences)
        return N_("where the two boards differ");
    return count == 1 ? N_("the point that decides it") : N_("the points that decide it");
}

int scene_list_legend(const Scene *scene, LegendItem items[MAX_LEGEND_ITEMS])
{
    int count = 0;
    if (scene->move != NULL) {
        const bool is_legal = scene_is_move_legal(scene);
        items[count++] = (LegendItem){meaning_of_move(scene, is_legal),
                                      .arrow = is_legal ? ARROW_LEGAL : ARROW_ILLEGAL};
    } else if (paint_reply(NULL, scene)) {
        items[count++] =
            (LegendItem){N_("a move with which the game goes on"), .arrow = ARROW_LEGAL};
    } else {
        if (paint_wrong_moves(NULL, scene, ARROW_MISSING))
            items[count++] =
                (LegendItem){N_("missing: legal, but not listed"), .arrow = ARROW_MISSING};
        if (paint_wrong_moves(NULL, scene, ARROW_ILLEGAL))
            items[count++] = (LegendItem){N_("extra: listed, but illegal"), .arrow = ARROW_ILLEGAL};
    }
    const PointSet deciders = scene_find_deciders(scene);
    if (point_set_count(&deciders) > 0)
        items[count++] =
            (LegendItem){meaning_of_deciders(scene, point_set_count(&deciders)), .is_point = true};
    if (paint_attempts(NULL, scene))
        items[count++] = (LegendItem){N_("an illegal move that was tried, and must change nothing"),
                                      .arrow = ARROW_ATTEMPT};
    if (paint_played_moves(NULL, scene))
        items[count++] = (LegendItem){scene->failure->question.query == QUERY_UNDO
                                          ? N_("a move that is taken back")
                                          : N_("the last move played"),
                                      .arrow = ARROW_PLAYED};
    return count;
}

void legend_item_paint(Picture *picture, const LegendItem *item)
{
    const size_t first = picture->count;
    if (item->is_point) {
        mark_decider(picture, (Spot){0, 0});
        picture_place(picture, first, 0.7, (Spot){0.65, 0});
    } else {
        mark_move(picture, item->arrow, (Spot[]){{-0.3, 0}, {1.2, 0}}, 2);
    }
}
