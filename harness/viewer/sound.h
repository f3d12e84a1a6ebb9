#ifndef QIREF_VIEWER_SOUND_H
#define QIREF_VIEWER_SOUND_H

typedef enum {
    SOUND_NONE,
    SOUND_MOVE,
    SOUND_CAPTURE,
    SOUND_REFUSAL,
    SOUND_CHECK,
    SOUND_WIN,
    SOUNDS
} Sound;

#endif
