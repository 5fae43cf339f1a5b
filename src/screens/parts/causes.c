#include "screens/parts/causes.h"

#include "prose/breakdown.h"
#include "screens/parts/words.h"

static Fixed work_out(Screen *screen, Stat stat, int32_t subject, Breakdown *why)
{
    return stat_is_of_house(stat)
               ? house_stat(screen->state, screen->viewer, (HouseId){subject}, stat, why)
               : planet_stat(screen->state, screen->viewer, (PlanetId){subject}, stat, why);
}

/* What lies behind a term, for a tooltip of its own; NULL if its label says it all. */
static const char *term_help(Screen *screen, const Term *term)
{
    const Content *content = screen->state->content;
    switch (term->kind) {
    case TERM_EDICT:
        return edict_kind_get(content, (EdictKindId){term->subject})->description;
    case TERM_VICEROY_TRAIT:
    case TERM_HEAD_TRAIT:
        return effects_summary(screen->arena, content,
                               trait_get(content, (TraitId){term->subject})->effects,
                               (Outcomes){0});
    case TERM_NEGLECT:
        return "Any edict, project or visit of the sovereign\u2019s ends this.";
    case TERM_GOODWILL:
        return "The lasting mark of edicts, projects and raids. It fades over some years.";
    case TERM_CROWDING:
        return "People beyond their region\u2019s safe population. More infrastructure houses "
               "them.";
    case TERM_OFFICES:
        return "Viceroyalties on other Houses\u2019 worlds. A House with none resents it.";
    case TERM_RIVALRY:
        return "The nearer its Power comes to its liege\u2019s, the less it cares to obey.";
    case TERM_DISLOYALTY:
        return "Vassals give only as much as they are loyal.";
    case TERM_DEED:
        return "It fades, and counts for less each time it is repeated.";
    default:
        return NULL;
    }
}

void causes_rows(Screen *screen, const Breakdown *why, Stat stat)
{
    const int most_rows = 18;
    Ui *ui = screen->ui;
    for (int i = 0; i < MIN(why->count, most_rows); i++) {
        const Term *term = &why->items[i];
        const char *help = term_help(screen, term);
        const char *label = markup_phrase(screen, term_label(screen->teller, term));
        Mood mood = i ? term_mood(term, stat) : MOOD_PLAIN;
        ui_column_begin(ui, (UiBox){"cause", (uint64_t)i});
        ui_rich_value_row(ui, help ? ui_format(ui, "{link|%s}", label) : label,
                          mood ? tone_of_mood(mood) : UI_PLAIN, "%s",
                          term_amount(screen->arena, term, stat_unit(stat), i == 0));
        if (help)
            ui_tooltip(ui, "%s", help);
        ui_end(ui);
    }
    if (why->count > most_rows)
        ui_label(ui, UI_CAPTION, UI_QUIET, "and %d more", why->count - most_rows);
}

void causes_list(Screen *screen, Stat stat, int32_t subject)
{
    Breakdown why = {0};
    Fixed value = work_out(screen, stat, subject, &why);
    if (IS_KNOWN(value)) {
        ui_label(screen->ui, UI_STRONG, UI_PLAIN, "%s", stat_headline(screen->arena, stat, value));
        causes_rows(screen, &why, stat);
    } else {
        ui_paragraph(screen->ui, UI_BODY, UI_QUIET,
                     "The causes of this are known only to its own lieges.");
    }
    ARRAY_FREE(&why);
}

void causes_tooltip(Screen *screen, Stat stat, int32_t subject, const char *note)
{
    if (!ui_tooltip_begin(screen->ui))
        return;
    causes_list(screen, stat, subject);
    if (note) {
        ui_divider(screen->ui);
        ui_paragraph(screen->ui, UI_CAPTION, UI_QUIET, "%s", note);
    }
    ui_tooltip_end(screen->ui);
}

void causes_value_row(Screen *screen, Stat stat, int32_t subject, const char *per)
{
    Fixed value = work_out(screen, stat, subject, NULL);
    if (!IS_KNOWN(value))
        return;
    ui_value_row(screen->ui, stat_name(stat), UI_PLAIN, "%s%s%s",
                 figure_text(screen->arena, value, stat_unit(stat)), per[0] ? " " : "", per);
    causes_tooltip(screen, stat, subject, NULL);
}
