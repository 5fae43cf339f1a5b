#include "app/input.h"

static int modifiers_of(unsigned held)
{
    return (held & KMOD_SHIFT ? UI_SHIFT : 0) | (held & KMOD_CTRL ? UI_CTRL : 0) |
           (held & KMOD_LALT ? UI_ALT : 0);
}

static int bare_key(SDL_Keysym key)
{
    static const struct {
        SDL_Keycode code;
        int key;
    } named[] = {
        {SDLK_TAB, UI_KEY_TAB},
        {SDLK_RETURN, UI_KEY_ENTER},
        {SDLK_KP_ENTER, UI_KEY_ENTER},
        {SDLK_ESCAPE, UI_KEY_ESCAPE},
        {SDLK_BACKSPACE, UI_KEY_BACKSPACE},
        {SDLK_DELETE, UI_KEY_DELETE},
        {SDLK_LEFT, UI_KEY_LEFT},
        {SDLK_RIGHT, UI_KEY_RIGHT},
        {SDLK_UP, UI_KEY_UP},
        {SDLK_DOWN, UI_KEY_DOWN},
        {SDLK_HOME, UI_KEY_HOME},
        {SDLK_END, UI_KEY_END},
        {SDLK_PAGEUP, UI_KEY_PAGE_UP},
        {SDLK_PAGEDOWN, UI_KEY_PAGE_DOWN},
        {SDLK_KP_PLUS, '+'},
        {SDLK_KP_MINUS, '-'},
    };
    for (int i = 0; i < COUNT_OF(named); i++)
        if (named[i].code == key.sym)
            return named[i].key;
    if (key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_9)
        return '1' + (int)(key.scancode - SDL_SCANCODE_1);
    if (key.sym >= ' ' && key.sym <= '~')
        return key.sym;
    if (key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z)
        return 'a' + (int)(key.scancode - SDL_SCANCODE_A);
    return 0;
}

int input_key(SDL_Keysym key)
{
    int bare = bare_key(key);
    return bare ? bare | modifiers_of(key.mod) : 0;
}

static void send_key(Ui *ui, const SDL_KeyboardEvent *event)
{
    int key = input_key(event->keysym);
    if (key == (UI_CTRL | 'v') && ui_wants_text(ui)) {
        char *pasted = SDL_GetClipboardText();
        ui_send(ui, (UiEvent){UI_EVENT_TEXT, .text = pasted});
        SDL_free(pasted);
    } else if (key && !(event->repeat && key == UI_KEY_ENTER)) {
        /* A held Enter would end month after month. */
        ui_send(ui, (UiEvent){UI_EVENT_KEY, .key = key});
    }
}

static void send_button(Ui *ui, const SDL_MouseButtonEvent *event, float points)
{
    static const UiMouseButton buttons[] = {[SDL_BUTTON_LEFT] = UI_MOUSE_LEFT,
                                            [SDL_BUTTON_MIDDLE] = UI_MOUSE_MIDDLE,
                                            [SDL_BUTTON_RIGHT] = UI_MOUSE_RIGHT};
    bool pressed = event->state == SDL_PRESSED;
    if (event->button < COUNT_OF(buttons))
        ui_send(ui, (UiEvent){pressed ? UI_EVENT_PRESS : UI_EVENT_RELEASE,
                              {(float)event->x * points, (float)event->y * points},
                              buttons[event->button],
                              event->clicks,
                              .key = modifiers_of(SDL_GetModState())});
    else if (pressed && event->button <= SDL_BUTTON_X2)
        ui_send(ui, (UiEvent){UI_EVENT_KEY,
                              .key = UI_ALT | (event->button == SDL_BUTTON_X1 ? UI_KEY_LEFT
                                                                              : UI_KEY_RIGHT)});
}

void input_send(Ui *ui, const SDL_Event *event, float points)
{
    switch (event->type) {
    case SDL_MOUSEMOTION:
        ui_send(ui, (UiEvent){UI_EVENT_MOVE,
                              {(float)event->motion.x * points, (float)event->motion.y * points}});
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        send_button(ui, &event->button, points);
        break;
    case SDL_MOUSEWHEEL:
        ui_send(ui, (UiEvent){
                        UI_EVENT_WHEEL,
                        {(float)event->wheel.mouseX * points, (float)event->wheel.mouseY * points},
                        .wheel = event->wheel.preciseY});
        break;
    case SDL_KEYDOWN:
        send_key(ui, &event->key);
        break;
    case SDL_TEXTINPUT:
        ui_send(ui, (UiEvent){UI_EVENT_TEXT, .text = event->text.text});
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_LEAVE)
            ui_send(ui, (UiEvent){UI_EVENT_LEAVE});
        break;
    default:
        break;
    }
}
