#include "cli/page/markup.h"

#include "base/unicode.h"
#include "prose/court/person.h"
#include "prose/figure.h"

#include <ctype.h>
#include <string.h>

const char *page_escape(Page *page, const char *text)
{
    Text escaped = {0};
    for (const char *at = unicode_printable(page->arena, text); *at; at++) {
        if (strchr("<>&\"'", *at))
            text_printf(&escaped, "&#%d;", *at);
        else
            text_append_bytes(&escaped, at, 1);
    }
    return text_finish(&escaped, page->arena);
}

const char *page_phrase(Page *page, Phrase phrase)
{
    Text html = {0};
    EACH(run, phrase)
        text_printf(&html, run->link.n ? "<bdi>%s</bdi>" : "%s", page_escape(page, run->text));
    return text_finish(&html, page->arena);
}

const char *page_date(Page *page, int month)
{
    return page_escape(page, figure_date(page->arena, month));
}

const char *page_share(Page *page, Fixed share)
{
    return page_escape(page, figure_text(page->arena, share, UNIT_SHARE));
}

const char *page_brief(Page *page, Fixed amount)
{
    return page_escape(page, figure_brief(page->arena, amount));
}

const char *page_house_name(Page *page, HouseId house)
{
    return page_escape(page, house_get(page->state, house)->name.text);
}

const char *page_head_name(Page *page, HouseId house)
{
    return page_escape(
        page, character_style(page->arena, page->state, house_get(page->state, house)->head));
}

static uint32_t mix(uint32_t from, uint32_t to, double share)
{
    uint32_t mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        double a = from >> shift & 0xFF, b = to >> shift & 0xFF;
        mixed |= (uint32_t)(a + (b - a) * share) << shift;
    }
    return mixed;
}

static uint32_t legible_color(const State *state, HouseId house)
{
    const double darkest = 110;
    uint32_t rgb = (uint32_t)house_get(state, house)->color;
    double luma = 0.3 * (rgb >> 16) + 0.59 * (rgb >> 8 & 0xFF) + 0.11 * (rgb & 0xFF);
    return luma < darkest ? mix(rgb, 0xFFFFFF, (darkest - luma) / (255 - luma)) : rgb;
}

const char *page_house_color(Page *page, HouseId house)
{
    return arena_printf(page->arena, "#%06x", legible_color(page->state, house));
}

const char *page_mood_class(Mood mood)
{
    static const char *const classes[] = {
        [MOOD_PLAIN] = "plain", [MOOD_GOOD] = "good", [MOOD_BAD] = "bad"};
    return classes[mood];
}

void page_section_begin(Page *page, const char *id, const char *title, const char *lead)
{
    page_printf(page, "<section id=\"%s\">\n<h2>%s</h2>\n<p class=\"lead\">%s</p>\n", id,
                page_escape(page, title), page_escape(page, lead));
}

void page_section_end(Page *page)
{
    page_printf(page, "</section>\n");
}

void page_shield_at(Page *page, HouseId house, double x, double y, double height)
{
    page->has_shield[house.n] = true;
    page_printf(page, "<use href=\"#arms%d\" transform=\"translate(%.1f %.1f) scale(%.3f)\"/>",
                house.n, x, y, height / 48);
}

void page_shield(Page *page, HouseId house, int height)
{
    page_printf(page,
                "<svg class=\"arms\" viewBox=\"0 0 40 48\" width=\"%d\" height=\"%d\" "
                "aria-hidden=\"true\">",
                height * 40 / 48, height);
    page_shield_at(page, house, 0, 0, 48);
    page_printf(page, "</svg>");
}

/* The documents that have been made into masks, in the order of their ids. */
typedef ARRAY(const char *) Masks;

/* A picture is embedded as an image, in which a browser runs no script and follows no link. */
static int mask_for(Page *page, Masks *masks, const char *svg)
{
    for (int i = 0; i < masks->count; i++)
        if (strcmp(masks->items[i], svg) == 0)
            return i;
    page_printf(page,
                "<mask id=\"art%d\" maskContentUnits=\"objectBoundingBox\"><image width=\"1\" "
                "height=\"1\" preserveAspectRatio=\"none\" href=\"data:image/svg+xml,",
                masks->count);
    for (const unsigned char *at = (const unsigned char *)svg; *at; at++)
        page_printf(page, isalnum(*at) || strchr(" .,-=/:()", *at) ? "%c" : "%%%02X", *at);
    page_printf(page, "\"/></mask>\n");
    ARRAY_PUSH(masks, svg);
    return masks->count - 1;
}

/* A shield is 40 by 48. A layer that a mod gives as pixels is left out, or drawn plain. */
static void define_shield(Page *page, Masks *masks, HouseId id)
{
    const Content *content = content_for(page->state, id);
    EmblemId emblem = house_get(page->state, id)->emblem;
    uint32_t color = legible_color(page->state, id);
    uint32_t field = mix(content->style.tincture, color, 0.18);
    const struct {
        const char *svg, *place;
        uint32_t tint;
    } layers[] = {
        {content->style.field.svg, "width=\"40\" height=\"48\"", field},
        {content->style.rim.svg, "width=\"40\" height=\"48\"", color},
        {emblem.n ? emblem_get(content, emblem)->picture.svg : NULL,
         "x=\"8\" y=\"11\" width=\"24\" height=\"24\"", mix(color, 0xFFFFFF, 0.25)},
    };
    Text shield = {0};
    if (!layers[0].svg || !layers[1].svg)
        text_printf(&shield,
                    "<path d=\"M2 2H38V26Q38 40 20 46Q2 40 2 26Z\" fill=\"#%06x\" stroke=\"#%06x\" "
                    "stroke-width=\"2\"/>",
                    field, color);
    for (int i = 0; i < COUNT_OF(layers); i++)
        if (layers[i].svg)
            text_printf(&shield, "<rect %s fill=\"#%06x\" mask=\"url(#art%d)\"/>", layers[i].place,
                        layers[i].tint, mask_for(page, masks, layers[i].svg));
    page_printf(page, "<g id=\"arms%d\">%s</g>\n", id.n, text_finish(&shield, page->arena));
}

void page_define_shields(Page *page)
{
    Masks masks = {0};
    page_printf(page, "<svg class=\"definitions\" aria-hidden=\"true\"><defs>\n");
    EACH_ID(HouseId, house, state_ids(page->state, TABLE_HOUSE))
        if (page->has_shield[house.n])
            define_shield(page, &masks, house);
    page_printf(page, "</defs></svg>\n");
    ARRAY_FREE(&masks);
}

typedef struct Ranked {
    Fixed power;
    HouseId house;
} Ranked;

static int strongest_first(const void *left, const void *right)
{
    const Ranked *a = left, *b = right;
    return a->power != b->power ? COMPARE(b->power, a->power) : COMPARE(a->house.n, b->house.n);
}

HouseIds page_by_power(Page *page, HouseIds houses)
{
    Ranked *ranks = ARENA_NEW(page->arena, Ranked, houses.count);
    HouseId *sorted = ARENA_NEW(page->arena, HouseId, houses.count);
    for (int i = 0; i < houses.count; i++)
        ranks[i] = (Ranked){house_get(page->state, houses.items[i])->power, houses.items[i]};
    array_sort(ranks, houses.count, sizeof *ranks, strongest_first);
    for (int i = 0; i < houses.count; i++)
        sorted[i] = ranks[i].house;
    return (HouseIds){sorted, houses.count};
}
