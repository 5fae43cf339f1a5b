/* How a House looks. Its tradition's `graphics_set` patches this. */
#pragma once

#include "content/kinds.h"

#define STYLE_MEMBERS(MEMBER, MEMBERS) MEMBER(Rgb, lights, )
DECLARE_RECORD(Style, STYLE_MEMBERS);
