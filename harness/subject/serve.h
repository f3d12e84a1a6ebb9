/* The reference at the adapter's end of the protocol. */
#ifndef QIREF_SUBJECT_SERVE_H
#define QIREF_SUBJECT_SERVE_H

#include "game/game.h"

/* Adds the line that answers one request line, which it cuts up. Neither has a line end. */
void serve_request(const Variant *variant, char *request, Text *reply);

#endif
