/* Trying things on an engine, which may exit or hang on any of them. */
#ifndef QIREF_SUBJECT_PROGRAM_ENGINE_PROBE_H
#define QIREF_SUBJECT_PROGRAM_ENGINE_PROBE_H

#include "subject/program/engine/trouble.h"

typedef struct {
    Link *link;
    double seconds; /* for each reply */
    bool is_patient;
    bool has_timed_out;
    bool needs_restart;
    Trouble trouble;
} Prober;

/* Each probe starts the engine again if the one before left it dead or busy. */
bool probe_revive(Prober *prober);

/* Whether the engine answers the route's protocol. */
bool probe_greeting(Prober *prober, double seconds);

/* UCCI and UCI: whether it hangs on being given the opening, which saves waiting for each probe. */
bool probe_hangs(Prober *prober);

/* Sets the route's perft to the command that tells most, if there is any. */
void probe_perft(Prober *prober);

/* Sets the route's setup and the dialect to those in which the route's source of moves works. */
bool probe_setup(Prober *prober);

/* Whether the engine turns an illegal move down. */
bool probe_refusal(Prober *prober);

/* Finds out whether results and check can be asked, and whether positions need a new game. */
void probe_extras(Prober *prober);

#endif
