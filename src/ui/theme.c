#include "ui/theme.h"

#include <math.h>

/* In ems. Capitals are centred in their line, so text looks centred beside pictures and borders. */
static const float CAPITAL_HEIGHTS[TYPEFACE_COUNT] = {
    [TYPEFACE_BODY] = 0.727F,
    [TYPEFACE_STRONG] = 0.727F,
    [TYPEFACE_DISPLAY] = 0.65F,
    [TYPEFACE_SPEECH] = 0.65F,
};

static const UiTypography STYLES[UI_STYLE_COUNT] = {
    [UI_BODY] = {{TYPEFACE_BODY, 14}, 20, .color = UI_COLOR_TEXT},
    [UI_CAPTION] = {{TYPEFACE_BODY, 12}, 16, .color = UI_COLOR_TEXT},
    [UI_STRONG] = {{TYPEFACE_STRONG, 14}, 20, .color = UI_COLOR_TEXT},
    [UI_HEADING] = {{TYPEFACE_STRONG, 11, 1}, 16, .color = UI_COLOR_GOLD},
    [UI_FIGURE] = {{TYPEFACE_BODY, 22}, 28, .color = UI_COLOR_TEXT},
    [UI_NAME] = {{TYPEFACE_DISPLAY, 22}, 26, .color = UI_COLOR_PARCHMENT},
    [UI_SPEECH] = {{TYPEFACE_SPEECH, 18}, 20, .color = UI_COLOR_PARCHMENT},
    [UI_TITLE] = {{TYPEFACE_DISPLAY, 32}, 36, .color = UI_COLOR_PARCHMENT},
    [UI_BANNER] = {{TYPEFACE_DISPLAY, 64}, 72, .color = UI_COLOR_PARCHMENT},
    [UI_CONTROL] = {{TYPEFACE_BODY, 13}, 20, .color = UI_COLOR_TEXT},
};

UiTypography ui_typography(UiStyle style)
{
    UiTypography type = STYLES[style];
    float capital = CAPITAL_HEIGHTS[type.font.face] * type.font.size;
    type.baseline = roundf((type.line_height + capital) / 2);
    return type;
}

Color ui_tone_color(UiTone tone)
{
    static const Color COLORS[UI_TONE_COUNT] = {
        [UI_PLAIN] = UI_COLOR_TEXT,    [UI_QUIET] = UI_COLOR_QUIET, [UI_GOLD] = UI_COLOR_GOLD,
        [UI_LINK] = UI_COLOR_LINK,     [UI_GOOD] = UI_COLOR_GOOD,   [UI_BAD] = UI_COLOR_BAD,
        [UI_BRIGHT] = UI_COLOR_BRIGHT,
    };
    return COLORS[tone];
}

Color ui_recolor(Palette palette, Color color)
{
    const Color blue = 0x4cb8ff00U, orange = 0xff8c1a00U, opacity = color & 0xffU;
    if (palette == PALETTE_COLOR_BLIND && (color | 0xffU) == UI_COLOR_GOOD)
        return blue | opacity;
    if (palette == PALETTE_COLOR_BLIND && (color | 0xffU) == UI_COLOR_BAD)
        return orange | opacity;
    return color;
}

UiTone ui_tone_of_change(int64_t change)
{
    if (change == 0)
        return UI_QUIET;
    return change > 0 ? UI_GOOD : UI_BAD;
}

Color ui_fade(Color color, float opacity)
{
    return (color & ~0xffU) | (Color)lroundf((float)(color & 0xffU) * CLAMP(opacity, 0, 1));
}
