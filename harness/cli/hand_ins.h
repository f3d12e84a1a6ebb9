/* The files and folders in a teacher's folder, each of which is one person's work. */
#ifndef QIREF_CLI_HAND_INS_H
#define QIREF_CLI_HAND_INS_H

#include "base/problem.h"

typedef struct {
    const char *path; /* in the file system's bytes, and never starting with '-' */
    const char *file; /* its last part, as printable UTF-8 */
    const char *name; /* the person's, which no other hand-in has */
    bool is_folder;
} HandIn;

/* All zero is empty. Its owner calls hand_ins_free. */
typedef struct {
    HandIn *items; /* in order of file name */
    size_t count;
    Text passed_over; /* the names of the folder's other entries, with commas between */
    Arena arena;
} HandIns;

/* `outputs` lists, up to a NULL, the paths that grading itself writes; they are passed over, as is
 * the file that standard output goes to. To find no hand-in is a problem. */
bool hand_ins_read(HandIns *hand_ins, const char *folder, const char *const *outputs,
                   Problem *problem);

/* Whether it is of a kind that can hold cases or, if not `as_cases`, be a program. */
bool hand_in_check_kind(const HandIn *hand_in, bool as_cases, Problem *problem);

/* Adds a message about it as printable lines, with the names of its files decoded. */
void text_add_hand_in_message(Text *text, const HandIn *hand_in, const char *message);

void hand_ins_free(HandIns *hand_ins);

#endif
