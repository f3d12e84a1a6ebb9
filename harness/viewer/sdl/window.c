#include "viewer/sdl/window.h"

#include "base/clock.h"
#include "viewer/sdl/events.h"
#include "viewer/sdl/speaker.h"

#include <math.h>

static const double SPEAKER_SECONDS = 3; /* of silence, after which the audio device is closed */

typedef struct {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    Canvas *canvas;
    Frame frame;
    double points_per_unit; /* the pointer moves in points, which may be several pixels */
    Speaker speaker;
    double speaker_closes_at; /* 0 while it is closed */
} Window;

static double measure(void *canvas, const char *text, double size, bool is_bold)
{
    return canvas_text_width(canvas, text, size, is_bold);
}

/* Paints the frame for so many pixels, and returns the pixels to each of its units. */
static double paint_to_fit(Frame *frame, const Viewer *viewer, Canvas *canvas, int width,
                           int height)
{
    double scale = fmin((double)width / FRAME_WIDTH, (double)height / FRAME_HEIGHT);
    frame->width = width / scale;
    frame->height = height / scale;
    frame->text_width = measure;
    frame->context = canvas;
    frame_paint(frame, viewer);
    return scale;
}

bool window_save_screenshot(const Viewer *viewer, Canvas *canvas, const char *path,
                            Problem *problem)
{
    Frame frame = {0};
    double scale = paint_to_fit(&frame, viewer, canvas, FRAME_WIDTH, FRAME_HEIGHT);
    bool saved = canvas_save_png(
        canvas_draw(canvas, &frame.picture, FRAME_WIDTH, FRAME_HEIGHT, scale), path, problem);
    frame_free(&frame);
    return saved;
}

static void present(Window *window, const SDL_Surface *surface)
{
    int width = 0;
    int height = 0;
    if (window->texture != NULL)
        SDL_QueryTexture(window->texture, NULL, NULL, &width, &height);
    if (width != surface->w || height != surface->h) {
        if (window->texture != NULL)
            SDL_DestroyTexture(window->texture);
        window->texture = SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_RGB888,
                                            SDL_TEXTUREACCESS_STREAMING, surface->w, surface->h);
    }
    SDL_UpdateTexture(window->texture, NULL, surface->pixels, surface->pitch);
    SDL_RenderCopy(window->renderer, window->texture, NULL, NULL);
    SDL_RenderPresent(window->renderer);
}

/* An input method takes the keys only while a name is being typed. */
static void follow_caret(const Window *window, const Viewer *viewer)
{
    double scale = window->points_per_unit;
    Spot caret = window->frame.caret;
    if (viewer->typing_side != NO_SIDE && !SDL_IsTextInputActive())
        SDL_StartTextInput();
    if (viewer->typing_side != NO_SIDE)
        SDL_SetTextInputRect(&(SDL_Rect){(int)(caret.x * scale), (int)((caret.y - 14) * scale), 1,
                                         (int)(28 * scale)});
    else if (SDL_IsTextInputActive())
        SDL_StopTextInput();
}

static void redraw(Window *window, const Viewer *viewer)
{
    int width = FRAME_WIDTH;
    int height = FRAME_HEIGHT;
    int points = FRAME_WIDTH;
    SDL_GetRendererOutputSize(window->renderer, &width, &height);
    SDL_GetWindowSize(window->window, &points, NULL);
    double scale = paint_to_fit(&window->frame, viewer, window->canvas, width, height);
    window->points_per_unit = points / window->frame.width;
    present(window, canvas_draw(window->canvas, &window->frame.picture, width, height, scale));
    follow_caret(window, viewer);

    Text title = {0};
    text_add_viewer_status(&title, viewer);
    text_add(&title, " - qiref");
    if (!is_same(title.chars, SDL_GetWindowTitle(window->window)))
        SDL_SetWindowTitle(window->window, title.chars);
    text_free(&title);
}

static void update_sound(Window *window, Viewer *viewer)
{
    if (viewer->sound != SOUND_NONE && !viewer->is_muted) {
        speaker_play(&window->speaker, viewer->sound);
        window->speaker_closes_at = now() + SPEAKER_SECONDS;
    } else if (window->speaker_closes_at > 0 && now() >= window->speaker_closes_at) {
        speaker_close(&window->speaker);
        window->speaker_closes_at = 0;
    }
    viewer->sound = SOUND_NONE;
}

/* Sleeps until something happens. False if that was only the time. */
static bool await_event(const Window *window, const Viewer *viewer, SDL_Event *event)
{
    double timeout = viewer_seconds_to_change(viewer);
    if (timeout < 0 && window->speaker_closes_at > 0)
        timeout = SPEAKER_SECONDS;
    return SDL_WaitEventTimeout(event, timeout < 0 ? -1 : (int)ceil(1000 * timeout)) != 0;
}

/* The pointer's moves are drawn only once they have all been taken in. Any other change is drawn at
 * once, so that the next event meets the new layout. */
static void run_events(Window *window, Viewer *viewer)
{
    bool is_stale = true;
    for (double last = now(); !viewer->wants_to_quit;) {
        if (is_stale && !SDL_HasEvent(SDL_MOUSEMOTION)) {
            redraw(window, viewer);
            is_stale = false;
        }
        update_sound(window, viewer);
        SDL_Event event;
        bool has_event = await_event(window, viewer, &event);
        double time = now();
        is_stale |= viewer_seconds_to_change(viewer) >= 0 &&
                    viewer_seconds_to_change(viewer) <= time - last;
        viewer_tick(viewer, time - last);
        last = time;
        if (has_event && event_handle(viewer, &window->frame, window->points_per_unit, &event)) {
            is_stale = event.type == SDL_MOUSEMOTION;
            if (!is_stale)
                redraw(window, viewer);
        }
    }
}

/* X11 does not scale windows for a dense screen, so the first size follows the screen's. */
static bool open_window(Window *window, Problem *problem)
{
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
        (getenv("SDL_VIDEODRIVER") == NULL && is_same(SDL_GetCurrentVideoDriver(), "offscreen")))
        return FAIL(problem, "there is no display; --screenshot FILE.png needs none");

    SDL_Rect screen = {0, 0, FRAME_WIDTH, FRAME_HEIGHT};
    SDL_GetDisplayUsableBounds(0, &screen);
    double most = fmin((double)screen.w / FRAME_WIDTH, (double)screen.h / FRAME_HEIGHT);
    double scale = most < 1.4 ? fmin(1, 0.92 * most) : 0.75 * most;
    window->window = SDL_CreateWindow("qiref", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      (int)(scale * FRAME_WIDTH), (int)(scale * FRAME_HEIGHT),
                                      SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (window->window != NULL)
        window->renderer = SDL_CreateRenderer(window->window, -1, 0);
    if (window->renderer == NULL)
        return FAIL(problem, "cannot open a window: %s", SDL_GetError());
    SDL_SetWindowMinimumSize(window->window, FRAME_WIDTH / 2, FRAME_HEIGHT / 2);
    return true;
}

bool window_run(Viewer *viewer, Canvas *canvas, Problem *problem)
{
    Window window = {.canvas = canvas};
    bool opened = open_window(&window, problem);
    if (opened) {
        redraw(&window, viewer);
        run_events(&window, viewer);
    }
    speaker_close(&window.speaker);
    frame_free(&window.frame);
    if (window.renderer != NULL)
        SDL_DestroyRenderer(window.renderer);
    SDL_Quit();
    return opened;
}
