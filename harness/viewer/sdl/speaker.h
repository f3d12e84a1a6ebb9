/* Short synthesized sounds. */
#ifndef QIREF_VIEWER_SDL_SPEAKER_H
#define QIREF_VIEWER_SDL_SPEAKER_H

#include "viewer/state.h"

#include <SDL.h>

/* All zero is a speaker that has no device open, and so uses no processor time. */
typedef struct {
    SDL_AudioDeviceID device;
    bool has_failed; /* there is no device, so it stays silent */
} Speaker;

/* Opens the device if need be. Does not wait for the sound to end, which is within a second. */
void speaker_play(Speaker *speaker, Sound sound);

/* Closes the device, until the next sound. */
void speaker_close(Speaker *speaker);

#endif
