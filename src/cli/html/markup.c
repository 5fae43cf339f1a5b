#include "cli/html/markup.h"

#include "base/unicode.h"
#include "prose/court/character.h"
#include "prose/figure.h"

#include <ctype.h>
#include <string.h>

const char *html_escape(HtmlReport *report, const char *text)
{
    Text escaped = {0};
    for (const char *at = unicode_printable(report->arena, text); *at; at++) {
        if (strchr("<>&\"'", *at))
            text_printf(&escaped, "&#%d;", *at);
        else
            text_append_bytes(&escaped, at, 1);
    }
    return text_finish(&escaped, report->arena);
}

const char *html_phrase(HtmlReport *report, Phrase phrase)
{
    Text html = {0};
    EACH(run, phrase)
        text_printf(&html, run->link.n ? "<bdi>%s</bdi>" : "%s", html_escape(report, run->text));
    return text_finish(&html, report->arena);
}

const char *html_date(HtmlReport *report, int month)
{
    return html_escape(report, figure_date(report->arena, month));
}

const char *html_share(HtmlReport *report, Fixed share)
{
    return html_escape(report, figure_text(report->arena, share, UNIT_SHARE));
}

const char *html_brief(HtmlReport *report, Fixed amount)
{
    return html_escape(report, figure_brief(report->arena, amount));
}

const char *html_house_name(HtmlReport *report, HouseId house)
{
    return html_escape(report, house_get(report->state, house)->name.text);
}

const char *html_head_name(HtmlReport *report, HouseId house)
{
    return html_escape(report, character_style(report->arena, report->state,
                                               house_get(report->state, house)->head));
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

const char *html_house_color(HtmlReport *report, HouseId house)
{
    return arena_printf(report->arena, "#%06x", legible_color(report->state, house));
}

const char *html_mood_class(Mood mood)
{
    static const char *const classes[] = {
        [MOOD_PLAIN] = "plain", [MOOD_GOOD] = "good", [MOOD_BAD] = "bad"};
    return classes[mood];
}

void html_section_begin(HtmlReport *report, const char *id, const char *title, const char *lead)
{
    html_printf(report, "<section id=\"%s\">\n<h2>%s</h2>\n<p class=\"lead\">%s</p>\n", id,
                html_escape(report, title), html_escape(report, lead));
}

void html_section_end(HtmlReport *report)
{
    html_printf(report, "</section>\n");
}

void html_shield_at(HtmlReport *report, HouseId house, double x, double y, double height)
{
    report->has_shield[house.n] = true;
    html_printf(report, "<use href=\"#arms%d\" transform=\"translate(%.1f %.1f) scale(%.3f)\"/>",
                house.n, x, y, height / 48);
}

void html_shield(HtmlReport *report, HouseId house, int height)
{
    html_printf(report,
                "<svg class=\"arms\" viewBox=\"0 0 40 48\" width=\"%d\" height=\"%d\" "
                "aria-hidden=\"true\">",
                height * 40 / 48, height);
    html_shield_at(report, house, 0, 0, 48);
    html_printf(report, "</svg>");
}

/* The documents that have been made into masks, in the order of their ids. */
typedef ARRAY(const char *) Masks;

/* A picture is embedded as an image, in which a browser runs no script and follows no link. */
static int mask_for(HtmlReport *report, Masks *masks, const char *svg)
{
    for (int i = 0; i < masks->count; i++)
        if (strcmp(masks->items[i], svg) == 0)
            return i;
    html_printf(report,
                "<mask id=\"art%d\" maskContentUnits=\"objectBoundingBox\"><image width=\"1\" "
                "height=\"1\" preserveAspectRatio=\"none\" href=\"data:image/svg+xml,",
                masks->count);
    for (const unsigned char *at = (const unsigned char *)svg; *at; at++)
        html_printf(report, isalnum(*at) || strchr(" .,-=/:()", *at) ? "%c" : "%%%02X", *at);
    html_printf(report, "\"/></mask>\n");
    ARRAY_PUSH(masks, svg);
    return masks->count - 1;
}

/* A shield is 40 by 48. A layer that a mod gives as pixels is left out, or drawn plain. */
static void define_shield(HtmlReport *report, Masks *masks, HouseId id)
{
    const Content *content = content_for(report->state, id);
    EmblemId emblem = house_get(report->state, id)->emblem;
    uint32_t color = legible_color(report->state, id);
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
                        layers[i].tint, mask_for(report, masks, layers[i].svg));
    html_printf(report, "<g id=\"arms%d\">%s</g>\n", id.n, text_finish(&shield, report->arena));
}

void html_define_shields(HtmlReport *report)
{
    Masks masks = {0};
    html_printf(report, "<svg class=\"definitions\" aria-hidden=\"true\"><defs>\n");
    EACH_ID(HouseId, house, state_ids(report->state, TABLE_HOUSE))
        if (report->has_shield[house.n])
            define_shield(report, &masks, house);
    html_printf(report, "</defs></svg>\n");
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

HouseIds html_by_power(HtmlReport *report, HouseIds houses)
{
    Ranked *ranks = ARENA_NEW(report->arena, Ranked, houses.count);
    HouseId *sorted = ARENA_NEW(report->arena, HouseId, houses.count);
    for (int i = 0; i < houses.count; i++)
        ranks[i] = (Ranked){house_get(report->state, houses.items[i])->power, houses.items[i]};
    array_sort(ranks, houses.count, sizeof *ranks, strongest_first);
    for (int i = 0; i < houses.count; i++)
        sorted[i] = ranks[i].house;
    return (HouseIds){sorted, houses.count};
}
