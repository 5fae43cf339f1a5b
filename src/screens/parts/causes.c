#include "screens/parts/causes.h"

#include "prose/breakdown.h"
#include "prose/effect.h"
#include "prose/names.h"
#include "rules/worlds/finance.h"
#include "screens/parts/words.h"

Fixed stat_known(const Screen *screen, Stat stat, int32_t subject, Breakdown *why)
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
    case TERM_DESIGNATION:
    case TERM_SECONDARY:
        return designation_get(content, (DesignationId){term->subject})->description;
    case TERM_STRUCTURE:
        return structure_get(content, (StructureId){term->subject})->description;
    case TERM_VICEROY_TRAIT:
    case TERM_HEAD_TRAIT:
        return effects_text(screen->arena, trait_get(content, (TraitId){term->subject})->effects);
    case TERM_NEGLECT:
        return "A visit or a project of the sovereign\u2019s ends this, as does an edict that "
               "earns goodwill.";
    case TERM_GOODWILL:
        return goodwill_text();
    case TERM_CROWDING:
        return "People beyond their region\u2019s safe population. More infrastructure houses "
               "them.";
    case TERM_NEWCOMERS:
        return "Those who have lately moved here are hopeful, for a time.";
    case TERM_HOSTILITY:
        return "No wage makes up for a very low bio rating. Terraforming would.";
    case TERM_ISOLATION:
        return "Few will go far from the convoys\u2019 routes. A nearer hub would help.";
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

void causes_rows(Screen *screen, const Breakdown *why, Unit unit, Mood rise)
{
    const int most_rows = 18;
    Ui *ui = screen->ui;
    for (int i = 0; i < MIN(why->count, most_rows); i++) {
        const Term *term = &why->items[i];
        if (i && term->operation == OPERATION_ADD && !trend_note(screen, term->amount, unit))
            continue;
        const char *help = term_help(screen, term);
        const char *label = markup_phrase(screen, term_label(screen->teller, term));
        Mood mood = i ? term_mood(term, rise) : MOOD_PLAIN;
        ui_column_begin(ui, (UiBox){"cause", (uint64_t)i});
        ui_rich_value_row(ui, help ? ui_format(ui, "{link|%s}", label) : label,
                          mood ? tone_of_mood(mood) : UI_PLAIN, "%s",
                          term_amount(screen->arena, term, unit, i == 0));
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
    Fixed value = stat_known(screen, stat, subject, &why);
    if (IS_KNOWN(value)) {
        ui_label(screen->ui, UI_STRONG, UI_PLAIN, "%s", stat_headline(screen->arena, stat, value));
        causes_rows(screen, &why, stat_unit(stat), stat_mood(stat));
    } else {
        ui_paragraph(screen->ui, UI_BODY, UI_QUIET,
                     "The causes of this are known only to its own lieges, and to their agents.");
    }
    ARRAY_FREE(&why);
}

void causes_tooltip(Screen *screen, Stat stat, int32_t subject, const char *note)
{
    if (!ui_tooltip_begin(screen->ui))
        return;
    causes_list(screen, stat, subject);
    ui_divider(screen->ui);
    ui_paragraph(screen->ui, UI_CAPTION, UI_QUIET, "%s", note ? note : stat_meaning(stat));
    ui_tooltip_end(screen->ui);
}

const char *stat_text(const Screen *screen, Stat stat, int32_t subject)
{
    return figure_text(screen->arena, stat_known(screen, stat, subject, NULL), stat_unit(stat));
}

void causes_value_row(Screen *screen, Stat stat, int32_t subject, const char *per)
{
    Fixed value = stat_known(screen, stat, subject, NULL);
    if (!IS_KNOWN(value))
        return;
    ui_value_row(screen->ui, stat_name(stat), UI_PLAIN, "%s%s%s",
                 figure_text(screen->arena, value, stat_unit(stat)), per[0] ? " " : "", per);
    causes_tooltip(screen, stat, subject, NULL);
}

void causes_cell(Screen *screen, UiTable *table, Stat stat, int32_t subject)
{
    ui_table_text(table, UI_PLAIN, "%s", stat_text(screen, stat, subject));
    causes_tooltip(screen, stat, subject, NULL);
}

void ledger_rows(Screen *screen, const Fixed ledger[Entry_COUNT])
{
    Ui *ui = screen->ui;
    Fixed total = ledger_total(ledger, NULL);
    for (int sign = 1; sign >= -1; sign -= 2)
        EACH_CHOICE(Entry, entry)
            if (sign * ledger[entry] > 0) {
                ui_value_row(ui, entry_name(entry), ui_tone_of_change(sign), "%s",
                             figure_change(screen->arena, ledger[entry], UNIT_NUMBER));
                ui_tooltip(ui, "%s", entry_meaning(entry));
            }
    ui_divider(ui);
    ui_value_row(ui, "Change last month", ui_tone_of_change(total), "%s",
                 figure_change(screen->arena, total, UNIT_NUMBER));
}

void ledger_tooltip(Screen *screen, const char *title, const Fixed ledger[Entry_COUNT])
{
    if (!ui_tooltip_begin(screen->ui))
        return;
    ui_label(screen->ui, UI_STRONG, UI_PLAIN, "%s", title);
    ledger_rows(screen, ledger);
    ui_tooltip_end(screen->ui);
}
