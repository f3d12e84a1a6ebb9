/* The adapter templates in the folders beside this file, embedded by CMakeLists.txt. */
#ifndef QIREF_SUBJECT_TEMPLATES_TEMPLATES_H
#define QIREF_SUBJECT_TEMPLATES_TEMPLATES_H

typedef struct {
    const char *game;
    const char *extension; /* of the template's file, with its dot */
    const char *text;
} Template;

/* Ends with one whose game is NULL. */
extern const Template templates[];

#endif
