/* Turning the client into pixels, on whatever OpenGL context is current. */
#pragma once

#include "app/client.h"
#include "render/renderer.h"

/* In points: the least in which every screen fits. */
enum { LEAST_WIDTH = 1280, LEAST_HEIGHT = 720 };

typedef struct Graphics {
    Fonts *fonts;
    Renderer *renderer;
    Ui *ui;
    DrawList list; /* the latest frame's */
    float density; /* of the desktop that it is on; zero for none */
} Graphics;

/* On failure it is left fit to close. */
bool graphics_open(Graphics *graphics, Error *error);
void graphics_close(Graphics *graphics);

/* The scale that is wanted, in per cent, as far as every screen still fits a window of so many
 * units. For zero, that at which it shows the game best. */
float graphics_scale(int width, int height, int wanted);

/* The desktop's own scale, from a length of the window in pixels and in the desktop's units. */
float graphics_density(int pixels, int units);

/* Builds one frame of widgets, which takes at most one click or key. */
void graphics_build(Graphics *graphics, Client *client, Frame frame, double seconds);

/* Builds frames until every event that waits has been taken. */
void graphics_settle(Graphics *graphics, Client *client, Frame frame, double seconds);

bool graphics_draw(Graphics *graphics, Client *client, Frame frame, double seconds, Error *error);

/* Since any fixed moment. */
double graphics_milliseconds(void);

/* Milliseconds to draw the renderer's baseline once; 0 if the frame is too large to draw. */
double graphics_time_baseline(Graphics *graphics, Frame frame);
