/* What the parts of the report are written with. Private to this folder. */
#pragma once

#include "base/text.h"
#include "prose/phrase.h"

typedef struct HtmlReport {
    Teller teller;
    Arena *arena;
    const State *state;
    HouseId viewer;
    Text html;
    bool *has_shield; /* by House, from 1: whether its shield has been used */
} HtmlReport;

/* Whatever came from a save, a mod or a translation must pass through html_escape() or
 * html_phrase() first. */
#define html_printf(report, ...) text_printf(&(report)->html, __VA_ARGS__)

/* Fit for an element's text, or a quoted attribute. */
const char *html_escape(HtmlReport *report, const char *text);

/* The same, with its names marked. */
const char *html_phrase(HtmlReport *report, Phrase phrase);

/* Those of prose/figure.h, escaped. */
const char *html_date(HtmlReport *report, int month);
const char *html_share(HtmlReport *report, Fixed share);
const char *html_brief(HtmlReport *report, Fixed amount);

/* Both escaped: "Varga", and "Duke Oren Varga". */
const char *html_house_name(HtmlReport *report, HouseId house);
const char *html_head_name(HtmlReport *report, HouseId house);

/* A House's colour as CSS has it, lightened if it would be lost on the dark page. */
const char *html_house_color(HtmlReport *report, HouseId house);

/* The class that colours words of this mood. */
const char *html_mood_class(Mood mood);

/* It escapes the title and the lead. */
void html_section_begin(HtmlReport *report, const char *id, const char *title, const char *lead);
void html_section_end(HtmlReport *report);

/* Within a drawing, by its top left corner; and as a drawing of its own. */
void html_shield_at(HtmlReport *report, HouseId house, double x, double y, double height);
void html_shield(HtmlReport *report, HouseId house, int height);

/* Defines every shield that has been used. */
void html_define_shields(HtmlReport *report);

/* A copy in the arena, the most powerful first. */
HouseIds html_by_power(HtmlReport *report, HouseIds houses);

/* The parts, each in a file of its name. */
const char *html_style(void);
void html_write_map(HtmlReport *report);
void html_write_fealty(HtmlReport *report);
void html_write_charts(HtmlReport *report);
void html_write_chronicle(HtmlReport *report);
