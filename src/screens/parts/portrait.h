/* Each character's portrait. The dress and shield show the House and its tradition, the hair and
 * lines the age, and the crown or chain the rank. Kin share a complexion. */
#pragma once

#include "screens/screen.h"

UiCollage portrait_collage(Arena *arena, const State *state, CharacterId id);

/* `height` is one of the theme's picture sizes.  */
void portrait(Screen *screen, CharacterId id, float height);
/* One that opens the character's page. */
void portrait_button(Screen *screen, CharacterId id, float height);
/* A portrait beside a name and a caption, which is plain text. */
void portrait_heading(Screen *screen, CharacterId id, const char *name, const char *caption);
