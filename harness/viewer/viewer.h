/*
 * All that the window knows. Nothing in this folder draws or uses SDL: input.h turns events into
 * actions, the files beside it carry them out, paint/ makes a picture of the state, and sdl/ shows
 * that. It holds no rules; those come through the game interface.
 */
#ifndef QIREF_VIEWER_VIEWER_H
#define QIREF_VIEWER_VIEWER_H

#include "judge/judge.h"
#include "store/failures.h"
#include "viewer/sound.h"
#include "viewer/timeline.h"

enum {
    NO_POINT = -1,
    NO_FIELD = -1,
    SHELF_PAGE = 12
};

typedef enum {
    SCREEN_START,
    SCREEN_SETUP,
    SCREEN_PLAY,
    SCREEN_SHELF, /* the stored games */
    SCREEN_REPLAY,
    SCREEN_FAILURES,
    SCREENS
} Screen;

/* The comments say what an action's number is. */
typedef enum {
    DO_NOTHING,
    DO_QUIT,
    DO_BACK,
    DO_FLIP,
    DO_MUTE,
    DO_SWITCH_LANGUAGE,
    DO_OPEN_SETUP,
    DO_OPEN_SHELF,
    DO_OPEN_FAILURES,
    DO_CHOOSE_GAME,    /* an index into games[] */
    DO_CHOOSE_SETUP,   /* an index into the game's setups */
    DO_CHOOSE_PROFILE, /* an index into its profiles */
    DO_CYCLE_OPTION,   /* an index into its options */
    DO_CHOOSE_TIME,    /* seconds for a move */
    DO_EDIT_NAME,      /* an index into its sides */
    DO_START,
    DO_UNDO,
    DO_PASS,
    DO_BROWSE,    /* how many rows of the shelf, or failures, to go on by */
    DO_SKIP_RULE, /* 1 for the next rule's failures, -1 for the last's */
    DO_SHOW,      /* an index into the shelf or the failures */
    DO_OPEN_CHOSEN,
    DO_STEP, /* how many plies to go on by */
    DO_SEEK, /* a ply */
    DO_AUTOPLAY,
    DO_RESUME,
    DO_ASK_EFFECT,
    DO_SAVE_CASE /* an Effect */
} Verb;

typedef struct {
    Verb verb;
    int number;
} Action;

/* The piece that has been picked up. Spots are in the board's units, not flipped. */
typedef struct {
    int selected;      /* or NO_POINT */
    bool is_pressed;   /* the button is still down */
    bool is_dragging;  /* and the pointer has moved */
    bool was_selected; /* before this press, so that a second click lets go */
    Spot pressed_at;
    Spot spot;
} Hand;

/* The game that is being set up, played or replayed. */
typedef struct {
    int64_t id;            /* in the store; 0 until its first move */
    Text names[MAX_SIDES]; /* indexed as the game's sides */
    int move_seconds;      /* 0 for no limit */
    double seconds_left;
    bool is_unfinished; /* as it was stored */
    bool is_unsaved;    /* the store has failed, so the rest of this game stays out of it */
    Text event;         /* and the record's own result, of an imported game */
    Text flaw;          /* of its record */
    Text refused;       /* the last move tried, if the rules refused it */
    Hand hand;
} Sitting;

typedef struct {
    StoredGame *games; /* newest first, without their moves */
    int count;
    int chosen;
    Arena arena;
} Shelf;

/* A stored run's failures, or one case. */
typedef struct {
    StoredFailures failures;
    int chosen;
    int focus; /* the ply of the timeline at which the question is asked */
    bool is_one_case;
    Status status; /* of that case; unless it fails, `expected` has all its expectations */
} Gallery;

typedef enum {
    TONE_PLAIN,
    TONE_GOOD,
    TONE_BAD
} Tone;

/* Its owner sets store_path, is_muted and has_chinese, calls viewer_start, and last viewer_free. */
typedef struct {
    const char *store_path; /* as store_open takes it */
    Store *store;           /* for writing; NULL until a game needs it */
    Screen screen;
    Timeline line;
    Sitting sitting;
    Shelf shelf;
    Gallery gallery;

    int field;      /* the side whose name is being typed, or NO_FIELD */
    Text composing; /* what an input method has not yet handed over */
    bool is_asking_effect;
    bool is_autoplaying;
    double seconds_to_step;
    double scroll;
    Text notice;
    Tone tone;

    Sound sound; /* for the window to play, and clear */
    bool is_muted;
    bool is_flipped;
    bool has_chinese;
    bool wants_to_quit;
} Viewer;

/* Shows the start screen, with the opening of this variant on the board. */
void viewer_start(Viewer *viewer, const Variant *variant);
void viewer_free(Viewer *viewer);

/* Does nothing if the action has no meaning at present. */
void viewer_act(Viewer *viewer, Action action);

/* Lets time pass. */
void viewer_tick(Viewer *viewer, double seconds);

/* The seconds until time changes what is shown; negative if it never will. */
double viewer_patience(const Viewer *viewer);

/* Goes to a screen, and drops what belonged to the last. */
void viewer_show(Viewer *viewer, Screen screen);

void viewer_notify(Viewer *viewer, Tone tone, const char *notice);

/* One line on what is shown, such as "Red to move". */
void add_status(Text *text, const Viewer *viewer);

static inline const Game *viewer_game(const Viewer *viewer)
{
    return viewer->line.variant.game;
}

#endif
