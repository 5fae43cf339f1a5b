#include "scene/color.h"

#include <math.h>

Color color_from_rgb(uint32_t rgb, float alpha)
{
    return rgb << 8 | (Color)lroundf(CLAMP(alpha, 0, 1) * 255);
}

Color color_mix(Color from, Color to, float share)
{
    share = CLAMP(share, 0, 1);
    Color mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        float a = from >> shift & 0xFF, b = to >> shift & 0xFF;
        mixed |= (Color)lroundf(a + (b - a) * share) << shift;
    }
    return mixed;
}

Color color_of_star(float kelvin)
{
    static const struct {
        float kelvin;
        Color color;
    } stops[] = {
        {600, 0xB0406AFF},  {2000, 0xFF6A45FF}, {3200, 0xFF9A62FF},  {4500, 0xFFC98AFF},
        {5800, 0xFFF0D2FF}, {7200, 0xF4F4FFFF}, {10000, 0xBCD2FFFF}, {30000, 0x86A8FFFF},
    };
    int above = 1;
    while (above < COUNT_OF(stops) - 1 && stops[above].kelvin < kelvin)
        above++;
    float low = stops[above - 1].kelvin, high = stops[above].kelvin;
    return color_mix(stops[above - 1].color, stops[above].color, (kelvin - low) / (high - low));
}

Color color_deepened(Color color)
{
    float parts[] = {color >> 24, color >> 16 & 0xFF, color >> 8 & 0xFF};
    float most = fmaxf(fmaxf(parts[0], parts[1]), fmaxf(parts[2], 1));
    float least = fminf(fminf(parts[0], parts[1]), parts[2]);
    float power = fminf(1.05f / (1.01f - least / most), 6.5f);
    uint32_t rgb = 0;
    for (int i = 0; i < COUNT_OF(parts); i++)
        rgb = rgb << 8 | (uint32_t)lroundf(255 * powf(parts[i] / most, power));
    return color_from_rgb(rgb, 1);
}

Color color_of_daylight(Color star)
{
    return color_mix(star, 0xFFFFFFFF, 0.68f);
}
