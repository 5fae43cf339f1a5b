#include "app/pacing.h"

bool pacing_is_seen(Uint32 flags)
{
    return !(flags & SDL_WINDOW_MINIMIZED);
}

Pause pacing_pause(Uint32 flags, Motion motion, bool is_busy, int spent)
{
    int sleep = MAX(SHORTEST_FRAME - spent, 0);
    if (!pacing_is_seen(flags) || motion == MOTION_NONE)
        return (Pause){sleep, is_busy ? UNFOCUSED_FRAME : -1};
    int interval = motion == MOTION_BRISK ? SHORTEST_FRAME : AMBIENT_FRAME;
    if (!(flags & (SDL_WINDOW_INPUT_FOCUS | SDL_WINDOW_MOUSE_FOCUS)))
        interval = UNFOCUSED_FRAME;
    return (Pause){sleep, MAX(interval - spent - sleep, 0)};
}
