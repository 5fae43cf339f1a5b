#include "screens/parts/art.h"

UiCutout art_cutout(const Art *art, Color tint, Rect place)
{
    return (UiCutout){art->svg, art->bitmap, tint, place, (float)art->aspect};
}

UiCollage art_collage(const Art *art, Color tint, float aspect)
{
    return (UiCollage){{art_cutout(art, tint, (Rect){0})}, aspect};
}
