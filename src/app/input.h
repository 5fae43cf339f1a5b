/* SDL's events as the toolkit's. */
#pragma once

#include "ui/input.h"

#include <SDL.h>

/* The toolkit's key for a key that was pressed, with its modifiers; 0 if it has none. Digits go by
 * place, and so do letters on a layout that has no Latin ones, so that hotkeys work on any. */
int input_key(SDL_Keysym key);

/* `points` is the toolkit's points to one of the window's units. */
void input_send(Ui *ui, const SDL_Event *event, float points);
