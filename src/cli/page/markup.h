/* What the parts of the report are written with. Private to this folder. */
#pragma once

#include "base/text.h"
#include "prose/phrase.h"

typedef struct Page {
    Teller teller;
    Arena *arena;
    const State *state;
    HouseId viewer;
    Text html;
    bool *has_shield; /* by House, from 1: whether its shield has been used */
} Page;

/* Whatever came from a save, a mod or a translation must pass through page_escape() or
 * page_phrase() first. */
#define page_printf(page, ...) text_printf(&(page)->html, __VA_ARGS__)

/* Fit for an element's text, or a quoted attribute. */
const char *page_escape(Page *page, const char *text);

/* The same, with its names marked. */
const char *page_phrase(Page *page, Phrase phrase);

/* Those of prose/figure.h, escaped. */
const char *page_date(Page *page, int month);
const char *page_share(Page *page, Fixed share);
const char *page_brief(Page *page, Fixed amount);

/* Both escaped: "Varga", and "Duke Oren Varga". */
const char *page_house_name(Page *page, HouseId house);
const char *page_head_name(Page *page, HouseId house);

/* A House's colour as CSS has it, lightened if it would be lost on the dark page. */
const char *page_house_color(Page *page, HouseId house);

/* The class that colours words of this mood. */
const char *page_mood_class(Mood mood);

/* It escapes the title and the lead. */
void page_section_begin(Page *page, const char *id, const char *title, const char *lead);
void page_section_end(Page *page);

/* Within a drawing, by its top left corner; and as a drawing of its own. */
void page_shield_at(Page *page, HouseId house, double x, double y, double height);
void page_shield(Page *page, HouseId house, int height);

/* Defines every shield that has been used. */
void page_define_shields(Page *page);

/* A copy in the arena, the most powerful first. */
HouseIds page_by_power(Page *page, HouseIds houses);

/* The parts, each in a file of its name. */
const char *page_style(void);
void page_write_map(Page *page);
void page_write_fealty(Page *page);
void page_write_charts(Page *page);
void page_write_chronicle(Page *page);
