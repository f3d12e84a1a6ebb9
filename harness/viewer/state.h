/* All that the window knows, and the changes to it that every screen makes. */
#ifndef QIREF_VIEWER_STATE_H
#define QIREF_VIEWER_STATE_H

#include "judge/judge.h"
#include "store/failures.h"
#include "viewer/timeline.h"

enum {
    NO_POINT = -1,
    NO_SIDE = -1,
    TYPING_FILE = MAX_SIDES,
    TOOL_MOVE = -2,
    GAMES_PER_PAGE = 12
};

/* As a game that has passes spells one. */
#define PASS_MOVE "pass"

typedef enum {
    SCREEN_START,
    SCREEN_SETUP,
    SCREEN_PLAY,
    SCREEN_GAMES,
    SCREEN_REPLAY,
    SCREEN_FAILURES,
    SCREEN_EDITOR,
    SCREEN_RULES, /* the editor's list to choose from */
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
    DO_OPEN_GAMES,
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
    DO_PROPOSE,   /* a Proposal */
    DO_CONFIRM,   /* a Confirmation */
    DO_BROWSE,    /* how many games or failures to go on by */
    DO_SKIP_RULE, /* 1 for the next rule's failures, -1 for the previous rule's */
    DO_SHOW,      /* an index into the games or the failures */
    DO_OPEN_CHOSEN,
    DO_STEP, /* how many plies to go on by */
    DO_SEEK, /* a ply */
    DO_AUTOPLAY,
    DO_RESUME,
    DO_ASK_EFFECT,
    DO_SAVE_CASE, /* a choice of saving.h */
    DO_COPY,
    DO_PASTE,
    DO_OPEN_EDITOR,
    DO_CHOOSE_TOOL,
    DO_CLEAR_BOARD,
    DO_RESET_BOARD,
    DO_CHOOSE_TURN,   /* an index into the game's sides */
    DO_CHOOSE_EFFECT, /* a choice of saving.h */
    DO_LIST_RULES,
    DO_CHOOSE_RULE, /* an index into the rule book, or -1 for none */
    DO_EDIT_FILE,
    DO_ADD_CASE
} Verb;

typedef struct {
    Verb verb;
    int number;
} Action;

/* The piece that is selected. Spots are in the board's units, not flipped. */
typedef struct {
    int point;         /* or NO_POINT */
    bool is_pressed;   /* the button is still down */
    bool is_dragging;  /* and the pointer has moved */
    bool was_selected; /* before this press, so that a second click deselects */
    Spot pressed_at;
    Spot spot;
} Selection;

/* An end of the game that waits to be confirmed. */
typedef enum {
    PROPOSAL_NONE,
    PROPOSAL_RESIGN,
    PROPOSAL_DRAW
} Proposal;

typedef enum {
    CONFIRM_YES,
    CONFIRM_OPPONENT /* it is the side that is not to move that resigns */
} Confirmation;

/* The game that is being set up, played or replayed. */
typedef struct {
    int64_t id;            /* in the store; 0 until its first move */
    Text names[MAX_SIDES]; /* indexed as the game's sides */
    int move_seconds;      /* 0 for no limit */
    double seconds_left;
    bool is_unfinished; /* as it was stored */
    bool is_unsaved;    /* the store has failed, so the rest of this game stays out of it */
    Text event;         /* an imported game's Event tag and recorded result */
    Text flaw;          /* why an imported game's moves break off */
    Text refused;       /* the last move tried, if the rules refused it */
    Proposal proposal;
} PlaySession;

typedef struct {
    StoredGame *games; /* newest first, without their moves */
    int count;
    int chosen;
    Arena arena;
} GameList;

/* A stored run's failures, or one case. */
typedef struct {
    StoredFailures failures;
    int chosen;
    int question_ply; /* the ply of the timeline at which the question is asked */
    bool is_one_case;
    Status status; /* of that case; unless it fails, `expected` has all its expectations */
} FailureList;

/* The case that is being made of a position. */
typedef struct {
    const Game *game; /* that the tool and the rule belong to */
    int tool;         /* what a click does: a kind of piece, NO_PIECE or TOOL_MOVE */
    Text move;
    int choice;       /* of saving.h; EFFECT_UNSTATED until the user has said */
    const Rule *rule; /* or NULL */
    Text file;
    Screen earlier_screen; /* this and the next are what going back restores */
    Timeline earlier_line;
    Text earlier_position; /* as its board showed it */
} Editor;

typedef enum {
    TONE_PLAIN,
    TONE_GOOD,
    TONE_BAD
} Tone;

typedef enum {
    SOUND_NONE,
    SOUND_MOVE,
    SOUND_CAPTURE,
    SOUND_REFUSAL,
    SOUND_CHECK,
    SOUND_WIN,
    SOUNDS
} Sound;

/* Its owner sets store_path, is_muted and has_chinese, calls viewer_start, and last viewer_free. */
typedef struct {
    const char *store_path; /* as store_open takes it */
    Store *store;           /* for writing; NULL until a game needs it */
    Screen screen;
    Timeline line;
    PlaySession session;
    Selection selection;
    GameList game_list;
    FailureList failure_list;
    Editor editor;

    int typing_side; /* the side whose name is being typed, TYPING_FILE or NO_SIDE */
    Text composing;  /* an input method's uncommitted text */
    bool is_asking_effect;
    Text asked_move;
    bool is_autoplaying;
    double seconds_to_step;
    double scroll;
    Text notice;
    Tone tone;

    Sound sound;          /* for the window to play, and clear */
    Text copied;          /* for the window to put on the clipboard, and clear */
    bool wants_clipboard; /* for the window to answer with viewer_paste */
    bool is_muted;
    bool is_flipped;
    bool has_chinese;
    bool wants_to_quit;
} Viewer;

/* Goes to a screen, and drops what belonged to the last. */
void viewer_show(Viewer *viewer, Screen screen);

void viewer_notify(Viewer *viewer, Tone tone, const char *notice);

/* Turns a spot of the board half round if the board is flipped. It is its own inverse. */
Spot viewer_spot_as_seen(const Viewer *viewer, Spot spot);

/* One line on what is shown, such as "Red to move". */
void text_add_viewer_status(Text *text, const Viewer *viewer);

static inline const Game *viewer_game(const Viewer *viewer)
{
    return viewer->line.variant.game;
}

#endif
