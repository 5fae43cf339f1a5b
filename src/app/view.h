/* Turning the client into pixels, on whatever OpenGL context is current. */
#pragma once

#include "app/client.h"
#include "render/renderer.h"

typedef struct View {
    Fonts *fonts;
    Renderer *renderer;
    Ui *ui;
    DrawList list; /* the latest frame's */
} View;

/* On failure it is left fit to close. */
bool view_open(View *view, Error *error);
void view_close(View *view);

/* The scale at which a window of so many pixels shows the game best. */
float view_natural_scale(int width, int height);

/* Builds one frame of widgets, which takes at most one click or key. */
void view_build(View *view, Client *client, Frame frame, double seconds);

bool view_draw(View *view, const Client *client, Frame frame, double seconds, Error *error);
