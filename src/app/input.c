#include "app/input.h"

#include <math.h>
#include <string.h>

static int modifiers_of(unsigned held)
{
    return (held & KMOD_SHIFT ? UI_SHIFT : 0) | (held & KMOD_CTRL ? UI_CTRL : 0) |
           (held & KMOD_LALT ? UI_ALT : 0);
}

/* What a key that bears a character stands for. */
static int character_key(SDL_Keysym key)
{
    /* From SDL_SCANCODE_A to SDL_SCANCODE_SLASH, on a US keyboard. */
    static const char by_place[] = "abcdefghijklmnopqrstuvwxyz1234567890\0\0\0\0 -+[]\\\\;'`,./";
    bool is_placed = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_SLASH;
    bool is_digit = key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_0;
    /* AZERTY has its minus under a digit, and its full stop only with Shift. */
    if (key.scancode == SDL_SCANCODE_MINUS && key.sym == ')')
        return '-';
    if (key.scancode == SDL_SCANCODE_COMMA && key.sym == ';')
        return '.';
    if (!is_digit && key.sym >= ' ' && key.sym <= '~')
        return key.sym == '=' ? '+' : key.sym;
    return is_placed ? by_place[key.scancode - SDL_SCANCODE_A] : 0;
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
    if (key.sym >= SDLK_F1 && key.sym <= SDLK_F12)
        return UI_KEY_F1 + (key.sym - SDLK_F1);
    return character_key(key);
}

int input_key(SDL_Keysym key)
{
    int bare = bare_key(key);
    /* Most layouts need Shift for a plus, and some do not. */
    return bare ? bare | (modifiers_of(key.mod) & ~(bare == '+' ? UI_SHIFT : 0)) : 0;
}

float input_points(int pixels, int units, float scale)
{
    return (float)pixels / (float)MAX(units, 1) / scale;
}

SDL_Rect input_caret(const Ui *ui, float points)
{
    Rect caret = ui_caret(ui);
    return (SDL_Rect){(int)(caret.x / points), (int)(caret.y / points),
                      (int)ceilf(caret.width / points), (int)ceilf(caret.height / points)};
}

bool input_is_shortcut(const Ui *ui, const SDL_Event *event, const Keymap *keymap,
                       Shortcut shortcut)
{
    int key = keymap->keys[shortcut];
    bool is_typed = ui_wants_text(ui) && (key & ~UI_MODIFIERS) < UI_KEY_F1;
    return event->type == SDL_KEYDOWN && !event->key.repeat &&
           input_key(event->key.keysym) == key && !is_typed && !ui_wants_every_key(ui) &&
           !ui_is_composing(ui);
}

/* Whether holding a key presses it again. It must not end month after month. */
static bool repeats(const Ui *ui, const Keymap *keymap, int key)
{
    int shortcut = keymap_find(keymap, key);
    if (key == UI_KEY_ENTER || ui_wants_every_key(ui))
        return false;
    return ui_wants_text(ui) || shortcut < 0 || shortcut_info((Shortcut)shortcut).repeats;
}

/* An input method may end a composition and let the key through, as a space does in Korean. SDL
 * then gives the key's character ahead of what was composed. */
static void put_character_last(void)
{
    SDL_Event next;
    if (SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) == 1 &&
        next.type == SDL_TEXTINPUT && strlen(next.text.text) == 1) {
        SDL_PeepEvents(&next, 1, SDL_GETEVENT, SDL_TEXTINPUT, SDL_TEXTINPUT);
        SDL_PushEvent(&next);
    }
}

static void send_key(Ui *ui, const SDL_KeyboardEvent *event, const Keymap *keymap)
{
    int key = input_key(event->keysym);
    if (ui_is_composing(ui)) {
        put_character_last();
    } else if (key == (UI_CTRL | 'v') && ui_wants_text(ui)) {
        char *pasted = SDL_GetClipboardText();
        ui_send(ui, (UiEvent){UI_EVENT_TEXT, .text = pasted});
        SDL_free(pasted);
    } else if (key && (!event->repeat || repeats(ui, keymap, key))) {
        ui_send(ui, (UiEvent){UI_EVENT_KEY, .key = key});
    }
}

static void send_button(Ui *ui, const SDL_MouseButtonEvent *event, const Keymap *keymap,
                        float points)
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
        ui_send(ui,
                (UiEvent){UI_EVENT_KEY,
                          .key = keymap->keys[event->button == SDL_BUTTON_X1 ? SHORTCUT_BACK
                                                                             : SHORTCUT_FORWARD]});
}

static void send_composition(Ui *ui, const char *text, int caret, int clause)
{
    ui_send(ui, (UiEvent){UI_EVENT_COMPOSITION, .text = text, .caret = caret, .clause = clause});
}

/* Text ends a composition, except on Wayland, which may have told of the next one already. */
static void send_text(Ui *ui, const char *text)
{
    const char *driver = SDL_GetCurrentVideoDriver();
    if (ui_is_composing(ui) && !(driver && strcmp(driver, "wayland") == 0))
        send_composition(ui, "", 0, 0);
    ui_send(ui, (UiEvent){UI_EVENT_TEXT, .text = text});
}

void input_send(Ui *ui, SDL_Event *event, const Keymap *keymap, float points)
{
    switch (event->type) {
    case SDL_MOUSEMOTION:
        ui_send(ui, (UiEvent){UI_EVENT_MOVE,
                              {(float)event->motion.x * points, (float)event->motion.y * points}});
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        send_button(ui, &event->button, keymap, points);
        break;
    case SDL_MOUSEWHEEL:
        ui_send(ui, (UiEvent){
                        UI_EVENT_WHEEL,
                        {(float)event->wheel.mouseX * points, (float)event->wheel.mouseY * points},
                        .wheel = event->wheel.preciseY});
        break;
    case SDL_KEYDOWN:
        send_key(ui, &event->key, keymap);
        break;
    case SDL_TEXTINPUT:
        send_text(ui, event->text.text);
        break;
    case SDL_TEXTEDITING:
        send_composition(ui, event->edit.text, event->edit.start, event->edit.length);
        break;
    case SDL_TEXTEDITING_EXT:
        send_composition(ui, event->editExt.text, event->editExt.start, event->editExt.length);
        SDL_free(event->editExt.text);
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_LEAVE)
            ui_send(ui, (UiEvent){UI_EVENT_LEAVE});
        else if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST && ui_is_composing(ui))
            ui_send(ui, (UiEvent){UI_EVENT_UNFOCUS});
        break;
    default:
        break;
    }
}
