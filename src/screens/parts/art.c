#include "screens/parts/art.h"

UiCutout art_cutout(const Art *art, Color tint, Rect place)
{
    return (UiCutout){art->svg, art->bitmap, tint, place, (float)art->aspect};
}

void art_picture(Ui *ui, const Art *art, Color tint, float height, float aspect)
{
    ui_collage(ui, (UiCollage){{art_cutout(art, tint, (Rect){0})}, aspect}, height);
}
