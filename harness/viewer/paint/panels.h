/* What each screen has in its panel: a body that scrolls, and rows of buttons that stay. */
#ifndef QIREF_VIEWER_PAINT_PANELS_H
#define QIREF_VIEWER_PAINT_PANELS_H

#include "viewer/paint/widgets.h"

typedef struct {
    void (*put_body)(Cursor *cursor);
    void (*put_controls)(Cursor *cursor); /* NULL if it has no rows */
    int rows;
} Panel;

extern const Panel start_panel;
extern const Panel setup_panel;
extern const Panel game_list_panel;
extern const Panel effect_panel;
extern const Panel play_panel;
extern const Panel replay_panel;
extern const Panel failure_panel;
extern const Panel editor_panel;
extern const Panel rule_list_panel;

/* Parts that several have. */

/* The status as a title, and the notice if there is one. */
void panel_put_status(Cursor *cursor);
void panel_put_notice(Cursor *cursor);

/* The rule's id and sentence, after some words of introduction. Nothing for an unknown id. */
void panel_put_rule(Cursor *cursor, const char *words, const char *id, Colour tint);

/* What the game says of the state on the board, such as the ranks. */
void panel_put_remarks(Cursor *cursor);

/* Each side with its player's name, which a click edits where that is possible. */
void panel_put_players(Cursor *cursor);

/* A line of text that the action begins to edit, or with DO_NOTHING is only shown. */
void panel_put_field(const Cursor *cursor, const Text *text, const char *hint, Action action,
                     bool is_typing);

/* Rows of buttons for the game, its openings, and its profile and options. */
void panel_put_games(Cursor *cursor);
void panel_put_setups(Cursor *cursor);
void panel_put_rule_choices(Cursor *cursor);

/* First, previous, autoplay, next and last. */
void panel_put_steps(Cursor *cursor);

#endif
