/* The part of the game interface that is needed to find out how an engine can be asked. */
#ifndef QIREF_GAME_ENGINE_FORMAT_H
#define QIREF_GAME_ENGINE_FORMAT_H

#include "game/wire_format.h"

enum {
    ENGINE_PROBES = 2,      /* one for each side to move */
    ENGINE_PROBE_MOVES = 6, /* in each of them */
    ENGINE_DIALECTS = 8
};

struct EngineFormat {
    Dialect dialects[ENGINE_DIALECTS]; /* the likeliest first */

    /* Legal moves. An engine that misreads the position or the moves allows fewer than half of a
     * probe's, and one with a fault in one piece allows at least half. */
    Probe from_position[ENGINE_PROBES];
    Probe from_opening[ENGINE_PROBES];

    /* From the opening. */
    const char *illegal_moves;

    const char *mate; /* a whole game, which ends in checkmate */
    const char *loop; /* moves that lead back to the opening, with no check or chase */

    /* The plies since the last capture. */
    int (*count_quiet_plies)(const char *position);

    /* Whether neither side has a piece that can attack, so that engines call the game drawn. */
    bool (*is_dead)(const char *position);

    /* Whether the variant has rules of its own on draws and repetition. */
    bool (*has_draws)(const Variant *variant);
};

#endif
