/* How much the picture may cost. */
#pragma once

#include "base/field.h"

#define QUALITY_CHOICES(X) X(QUALITY_LOW, "low") X(QUALITY_MEDIUM, "medium") X(QUALITY_HIGH, "high")
DECLARE_CHOICES(Quality, QUALITY_CHOICES);

typedef struct Detail {
    int texture_megabytes;
    float sharpness;    /* of globes: texels to the pixel, as far as memory allows */
    float bake_pace;    /* how much of a globe is baked in a frame */
    bool fine_shading;  /* waves, heat haze and the shadows of clouds */
    int sky_coarseness; /* pixels to a texel of the galaxy's glow, while it is still */
    int stars;          /* of the real neighbours, all round */
    int rubble;         /* bodies in a belt that fills the screen */
} Detail;

Detail quality_detail(Quality quality);

/* What suits a machine that takes this long to cover a window with one filtered picture. */
Quality quality_for(double milliseconds);
