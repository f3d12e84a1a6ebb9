/* Grading one hand-in. */
#ifndef QIREF_CLI_GRADING_H
#define QIREF_CLI_GRADING_H

#include "cli/hand_ins.h"
#include "cli/run_job.h"

#include <jansson.h>

/* What all hand-ins share. */
typedef struct {
    const Options *options;
    Flag program_flag;   /* FLAG_ADAPTER or FLAG_ENGINE; FLAGS if the hand-ins are cases */
    Options run_options; /* the same flags, without the operands */
    RunJob program_job;  /* of those options, with the cases for programs loaded */
    const char *pages;   /* the folder for each person's page, or NULL */
    const char *links; /* a scratch folder for plain names of hand-ins, or NULL if none needs one */
} Grading;

/* Runs the hand-in, stores the run, writes its page, and fills in its row of output/grades.h.
 * `number` is its place in the list. This uses up the grading and the signals' handlers, so it is
 * for a process of its own. */
void grading_fill_row(Grading *grading, const HandIn *hand_in, size_t number, json_t *row);

/* Whether the program's command can be given this hand-in only through a link in `links`. */
bool grading_needs_link(const Grading *grading, const HandIn *hand_in);

/* Adds the path of that link. */
void text_add_link_path(Text *path, const Grading *grading, const HandIn *hand_in, size_t number);

#endif
