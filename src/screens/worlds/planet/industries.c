#include "screens/worlds/planet/industries.h"

#include "base/language/message.h"

/* A leaf, a peak, a bolt, a factory's roof, a coin, a flask and a column. */
static const struct {
    Color color;
    const char *shape;
} looks[Profession_COUNT] = {
    [PROFESSION_FARMER] = {0x86b85cffU, VERBATIM("m-7 7q-1-14 14-14q1 14-14 14z")},
    [PROFESSION_MINER] = {0xb08968ffU, VERBATIM("m-8 6l6-13l4 7l2-3l4 9z")},
    [PROFESSION_TECHNICIAN] = {0xe8c95cffU, VERBATIM("m3-8l-9 9h5l-2 7l9-10h-5z")},
    [PROFESSION_ENGINEER] = {0xe0875affU, VERBATIM("m-7 7v-10l5 3v-4l5 3v-6h4v14z")},
    [PROFESSION_MERCHANT] = {0x5fb8c9ffU, VERBATIM("m-7 0a7 7 0 0 1 14 0a7 7 0 0 1-14 0z")},
    [PROFESSION_SCHOLAR] = {0xa58fe0ffU, VERBATIM("m-2-7h4v5l5 9h-14l5-9z")},
    [PROFESSION_CLERK] = {0x97a1b8ffU, VERBATIM("m-6-7h12v3h-3v8h3v3h-12v-3h3v-8h-3z")},
};

Color industry_color(Profession profession)
{
    return looks[profession].color;
}

const char *industry_shape(Profession profession)
{
    return looks[profession].shape;
}

void industry_sign(Ui *ui, Profession profession)
{
    const char *svg = ui_format(ui,
                                "<svg xmlns='http://www.w3.org/2000/svg' width='16' height='16' "
                                "viewBox='-8 -8 16 16'><path d='%s' fill='#fff'/></svg>",
                                looks[profession].shape);
    ui_picture(ui, (UiPicture){svg, .height = UI_ICON_SIZE, .tint = looks[profession].color});
}
