/* The connection to someone's program, and the protocols that it may speak. */
#ifndef QIREF_SUBJECT_PROGRAM_LINK_H
#define QIREF_SUBJECT_PROGRAM_LINK_H

#include "game/wire_format.h"
#include "subject/program/engine/route.h"
#include "subject/program/process.h"
#include "subject/subject.h"

enum {
    NAME_SIZE = 120,
    ROUTE_SUMMARY_SIZE = 400,
    SEATINGS_SIZE = 1024,
    HELLO_TIME_FACTOR = 6 /* times the time for an answer */
};

typedef struct Protocol Protocol;

/* What the user asked for. */
typedef struct {
    const char *command;
    const Protocol *protocol;
    double timeout;
    bool deep;
    Variant variant;
    bool game_is_chosen;
    bool profile_is_chosen; /* so `variant` holds, whatever the program says that it follows */
    /* Otherwise these lists of NAME=VALUE change the options that it says. */
    const char *const *settings;
    size_t setting_count;
} Launch;

/* What the program said of itself. */
typedef struct {
    char name[NAME_SIZE];
    Variant variant;
    bool has_query[QUERIES];
    bool has_xy;
    bool takes_history;
    bool takes_attempts;
    bool takes_paths;
    bool takes_algebraic;
    bool is_start_only;
    bool is_gbk;
    bool checks_syntax;           /* its `valid` takes malformed positions */
    bool checks_only_syntax;      /* and need not know which of the others can occur */
    char seatings[SEATINGS_SIZE]; /* those that it supports, as words; "" for all */
    Dialect dialect;
    EngineRoute route;
    char route_summary[ROUTE_SUMMARY_SIZE]; /* empty for an adapter */
} Greeting;

typedef struct {
    Launch launch;
    Greeting greeting;
    bool seems_unflushed; /* an overdue answer came as soon as the input was closed */
    bool has_timed_out;   /* set when an answer is overdue */
    double short_timeout; /* above 0 after several hangs, and then stands in for the launch's */
    Process *process;     /* NULL until it is started, and after it has broken down */
} Link;

struct Protocol {
    uint64_t perft_limit;

    /* Starts the process and fills in the greeting. On failure the caller stops the process. */
    bool (*open)(Link *link, Problem *problem);

    /* For a question that the greeting allows, as it is to be sent. */
    void (*write_request)(const Link *link, const Question *question, Text *request);

    /* Sends the request and reads the answer, or else calls link_break. */
    void (*exchange)(Link *link, const Question *question, const char *request, Answer *answer);

    /* Why a question cannot be put, or NULL. If this is NULL, the greeting's queries tell. */
    const char *(*obstacle)(const Greeting *greeting, const Question *question);
};

extern const Protocol adapter_protocol;
extern const Protocol engine_protocol;

/* The time in which the question must be answered. */
double link_seconds(const Link *link, const Question *question);

/* Adds what it means that this came in place of an answer within `seconds`. */
void link_describe_no_answer(Link *link, ReadStatus status, double seconds, Text *what);

/* Adds to `what` a line with the request and lines with the program's last output. */
void link_describe_exchange(Link *link, const char *request, Text *what);

/* Makes the answer a broken one, from `what` and the evidence, and stops the process. */
void link_break(Link *link, const char *what, const char *request, Answer *answer);

#endif
