/* Every sound is a few struck notes: sine waves that start at once and die away. */
#include "viewer/sdl/speaker.h"

#include "base/memory.h"

#include <fcntl.h>
#include <math.h>
#include <stdlib.h>
#include <unistd.h>

static const double PI = 3.14159265358979323846;

enum {
    RATE = 44100,
    MAX_SAMPLES = RATE * 9 / 10,
    MAX_NOTES = 6
};

/* Times are in seconds. */
typedef struct {
    double start;
    double hertz;
    double loudness;
    double decay; /* the time in which it falls to 1/e */
} Note;

/* Wood rings briefly, at pitches that are no harmonics of each other. */
static const Note sound_notes[SOUNDS][MAX_NOTES] = {
    [SOUND_MOVE] = {{0, 420, 0.2, 0.016}, {0, 980, 0.25, 0.011}, {0, 2310, 0.14, 0.005}},
    [SOUND_CAPTURE] = {{0, 1240, 0.2, 0.007},
                       {0, 2870, 0.12, 0.004},
                       {0.045, 210, 0.3, 0.035},
                       {0.045, 640, 0.3, 0.018},
                       {0.045, 1530, 0.18, 0.008}},
    [SOUND_REFUSAL] = {{0, 196, 0.25, 0.04},
                       {0, 392, 0.1, 0.03},
                       {0.12, 147, 0.28, 0.06},
                       {0.12, 294, 0.12, 0.05}},
    [SOUND_CHECK] = {{0, 420, 0.16, 0.016},
                     {0, 980, 0.2, 0.011},
                     {0.05, 880, 0.18, 0.08},
                     {0.16, 1319, 0.18, 0.1},
                     {0.16, 2638, 0.04, 0.05}},
    [SOUND_WIN] = {{0, 523, 0.2, 0.09},
                   {0.1, 587, 0.2, 0.09},
                   {0.2, 659, 0.2, 0.09},
                   {0.3, 784, 0.2, 0.09},
                   {0.42, 1047, 0.2, 0.13},
                   {0.42, 523, 0.1, 0.13}}};

/* Returns the sample at which the note ends. It fades in and out, so that neither end pops. */
static int mix_note(float samples[MAX_SAMPLES], Note note)
{
    int first = (int)(note.start * RATE);
    int end = SDL_min(first + (int)(7 * note.decay * RATE), MAX_SAMPLES);
    for (int i = first; i < end; i++) {
        double time = (double)(i - first) / RATE;
        double fade = fmin(1, time / 0.001) * (end - i) / (end - first);
        samples[i] += (float)(note.loudness * fade * exp(-time / note.decay) *
                              sin(2 * PI * note.hertz * time));
    }
    return end;
}

static SDL_AudioDeviceID open_device(void)
{
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return 0;
    SDL_AudioSpec format = {.freq = RATE, .format = AUDIO_F32SYS, .channels = 1, .samples = 1024};
    SDL_AudioDeviceID device = SDL_OpenAudioDevice(NULL, 0, &format, NULL, 0);
    if (device == 0)
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    return device;
}

/* Sound libraries complain on standard error of each device that is not there. */
static SDL_AudioDeviceID open_device_quietly(void)
{
    int errors = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0);
    if (errors < 0)
        return open_device();
    int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    if (nowhere >= 0) {
        dup2(nowhere, STDERR_FILENO);
        close(nowhere);
    }
    SDL_AudioDeviceID device = open_device();
    dup2(errors, STDERR_FILENO);
    close(errors);
    return device;
}

void speaker_play(Speaker *speaker, Sound sound)
{
    if (sound == SOUND_NONE || speaker->has_failed)
        return;
    if (speaker->device == 0)
        speaker->device = open_device_quietly();
    speaker->has_failed = speaker->device == 0;
    if (speaker->has_failed)
        return;

    float *samples = allocate(MAX_SAMPLES, sizeof *samples);
    int count = 0;
    for (int i = 0; i < MAX_NOTES; i++) {
        int end = mix_note(samples, sound_notes[sound][i]);
        count = SDL_max(count, end);
    }
    SDL_ClearQueuedAudio(speaker->device);
    SDL_QueueAudio(speaker->device, samples, (Uint32)((size_t)count * sizeof *samples));
    SDL_PauseAudioDevice(speaker->device, 0);
    free(samples);
}

void speaker_close(Speaker *speaker)
{
    if (speaker->device == 0)
        return;
    SDL_CloseAudioDevice(speaker->device);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    speaker->device = 0;
}
