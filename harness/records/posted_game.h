/* A position and its moves as people post them: "FEN moves …", "position startpos moves …". */
#ifndef QIREF_RECORDS_POSTED_GAME_H
#define QIREF_RECORDS_POSTED_GAME_H

#include "game/game.h"

/* All zero is empty. Its owner calls posted_game_free. */
typedef struct {
    Text start;
    Text moves;            /* in the game's own spelling, up to the first that is illegal */
    Text end;              /* the position after those */
    int plies;             /* of those */
    int posted_plies;      /* of all */
    Text refused;          /* the first illegal move, or empty */
    Text typed;            /* that move, as it was written */
    const char *rule;      /* that refuses it */
    Text note;             /* lines for the user, of what had to be found or was not used */
    bool lacks_last_field; /* the position has just one field fewer than a whole one */
} PostedGame;

/* Reads words that came as one text or as many. The words `position`, `fen` and `moves` may be
 * missing, and so may the side to move, and the opening position. An illegal move is no problem,
 * but one that means no move is. With no `notation_name`, the moves must show how they count ranks.
 */
bool posted_game_read(PostedGame *posted, const Variant *variant, const char *const *texts,
                      size_t count, const char *notation_name, Problem *problem);

/* Fails if a move is illegal, and names it with its ply and its rule. */
bool posted_game_check_legal(const PostedGame *posted, const Game *game, Problem *problem);

void posted_game_free(PostedGame *posted);

#endif
