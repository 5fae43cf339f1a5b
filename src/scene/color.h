/* Colours of things in a scene. */
#pragma once

#include "ui/draw.h"

/* From 0xRRGGBB, and an alpha from 0 to 1. */
Color color_from_rgb(uint32_t rgb, float alpha);

/* A share of the way, from 0 to 1, between two colours. */
Color color_mix(Color from, Color to, float share);

/* How a star of this surface temperature is shown: true in order of hue, and a little richer. */
Color color_of_star(float kelvin);

/* The same hue, about equally rich whether it was pale or not, unless it was nearly white. */
Color color_deepened(Color color);

/* The light that such a star casts, to an eye that has adapted to most of its colour. */
Color color_of_daylight(Color star);
