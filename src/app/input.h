/* SDL's events as the toolkit's. */
#pragma once

#include "screens/shortcuts.h"
#include "ui/input.h"

#include <SDL.h>

/* The toolkit's key for a key that was pressed, with its modifiers; 0 if it has none. Digits go by
 * place, and so does any key that bears no ASCII character, so that hotkeys work on any layout. */
int input_key(SDL_Keysym key);

/* The toolkit's points to one of the window's units, of which HiDPI has fewer than pixels. */
float input_points(int pixels, int units, float scale);

/* The caret of the text field that has the focus, in the window's units. */
SDL_Rect input_caret(const Ui *ui, float points);

/* It frees any text that the event owns. */
void input_send(Ui *ui, SDL_Event *event, const Keymap *keymap, float points);

/* For the shortcuts that are the window's own, and so work over any dialog: whether the event is a
 * press of this one's key, and not part of something being typed. */
bool input_is_shortcut(const Ui *ui, const SDL_Event *event, const Keymap *keymap,
                       Shortcut shortcut);
