/* Reading a keyframe of an older format. It becomes a save of that format in memory, and so takes
 * the same migrations as any save does. Private to this layer. */
#pragma once

#include "save/keyframes.h"

/* Fills an empty world, if unpacking takes no more than `room`. The caller checks what was read. */
bool old_keyframe_read(World *world, const Keyframe *keyframe, size_t room, Error *error);
