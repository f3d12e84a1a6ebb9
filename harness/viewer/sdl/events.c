#include "viewer/sdl/events.h"

#include "viewer/name_input.h"

static int key_of(SDL_Keycode code)
{
    static const struct {
        SDL_Keycode code;
        int key;
    } keys[] = {
        {SDLK_LEFT, KEY_LEFT},          {SDLK_RIGHT, KEY_RIGHT},        {SDLK_UP, KEY_UP},
        {SDLK_DOWN, KEY_DOWN},          {SDLK_HOME, KEY_HOME},          {SDLK_END, KEY_END},
        {SDLK_PAGEUP, KEY_PAGE_UP},     {SDLK_PAGEDOWN, KEY_PAGE_DOWN}, {SDLK_RETURN, KEY_ENTER},
        {SDLK_KP_ENTER, KEY_ENTER},     {SDLK_ESCAPE, KEY_ESCAPE},      {SDLK_TAB, KEY_TAB},
        {SDLK_BACKSPACE, KEY_BACKSPACE}};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        if (keys[i].code == code)
            return keys[i].key;
    }
    return code >= ' ' && code <= '~' ? code : KEY_NONE;
}

static void serve_clipboard(Viewer *viewer)
{
    if (viewer->copied.length > 0 && SDL_SetClipboardText(viewer->copied.chars) != 0)
        viewer_notify(viewer, TONE_BAD, _("The clipboard would not take the position."));
    text_cut(&viewer->copied, 0);
    if (viewer->wants_clipboard) {
        char *pasted = SDL_GetClipboardText();
        viewer_paste(viewer, pasted != NULL ? pasted : "");
        SDL_free(pasted);
    }
}

static void handle_key(Viewer *viewer, SDL_Keysym key)
{
    if (!(key.mod & (KMOD_CTRL | KMOD_ALT | KMOD_GUI))) {
        input_key(viewer, key_of(key.sym));
    } else if (key.sym == SDLK_v) {
        input_key(viewer, KEY_PASTE);
    } else if (key.sym == SDLK_c) {
        input_key(viewer, KEY_COPY);
    } else if (key.sym == SDLK_z) {
        viewer_act(viewer, (Action){DO_UNDO, 0});
    }
}

static bool handle_motion(Viewer *viewer, Frame *frame, Spot spot)
{
    const Button *was_over = layout_button_at(&frame->layout, frame->pointer);
    frame->pointer = spot;
    input_motion(viewer, &frame->layout, spot);
    return viewer->selection.is_dragging || layout_button_at(&frame->layout, spot) != was_over;
}

bool event_handle(Viewer *viewer, Frame *frame, double scale, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_QUIT:
        viewer_act(viewer, (Action){DO_QUIT, 0});
        return false;
    case SDL_MOUSEMOTION:
        return handle_motion(viewer, frame,
                             (Spot){event->motion.x / scale, event->motion.y / scale});
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (event->button.button == SDL_BUTTON_LEFT)
            (event->type == SDL_MOUSEBUTTONDOWN ? input_press : input_release)(
                viewer, &frame->layout, (Spot){event->button.x / scale, event->button.y / scale});
        serve_clipboard(viewer);
        return true;
    case SDL_MOUSEWHEEL:
        input_wheel(viewer, &frame->layout, -event->wheel.y);
        return true;
    case SDL_KEYDOWN:
        handle_key(viewer, event->key.keysym);
        serve_clipboard(viewer);
        return true;
    case SDL_TEXTINPUT:
        name_input_type(viewer, event->text.text);
        return true;
    case SDL_TEXTEDITING:
        text_set(&viewer->composing, event->edit.text);
        return true;
    default:
        return event->type == SDL_WINDOWEVENT || event->type == SDL_RENDER_TARGETS_RESET;
    }
}
