/* An OpenGL 3.3 core context that needs no display. Draw offscreen frames with it. */
#pragma once

#include "base/error.h"

typedef struct GlContext GlContext;

/* Leaves the context current. NULL on failure. */
GlContext *gl_context_open(Error *error);
void gl_context_close(GlContext *context);
