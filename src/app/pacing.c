#include "app/pacing.h"

bool pacing_is_seen(Uint32 flags)
{
    return !(flags & SDL_WINDOW_MINIMIZED);
}

Pause pacing_pause(Uint32 flags, Movement movement, bool is_busy, int spent)
{
    int sleep = MAX(SHORTEST_FRAME - spent, 0);
    if (!pacing_is_seen(flags) || movement == MOVEMENT_NONE)
        return (Pause){sleep, is_busy ? UNFOCUSED_FRAME : -1};
    int interval = movement == MOVEMENT_BRISK ? SHORTEST_FRAME : AMBIENT_FRAME;
    if (!(flags & (SDL_WINDOW_INPUT_FOCUS | SDL_WINDOW_MOUSE_FOCUS)))
        interval = UNFOCUSED_FRAME;
    return (Pause){sleep, MAX(interval - spent - sleep, 0)};
}
