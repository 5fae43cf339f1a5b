#include "screens/parts/causes.h"
#include "screens/parts/articles.h"

#include "prose/breakdown.h"
#include "prose/names.h"
#include "rules/worlds/finance.h"
#include "screens/parts/words.h"

Fixed stat_known(const Screen *screen, Stat stat, int32_t subject, Breakdown *why)
{
    if (stat_is_of_character(stat))
        return character_stat(screen->state, screen->viewer, (CharacterId){subject}, stat, why);
    return stat_is_of_house(stat)
               ? house_stat(screen->state, screen->viewer, (HouseId){subject}, stat, why)
               : planet_stat(screen->state, screen->viewer, (PlanetId){subject}, stat, why);
}

/* Of the definition that a term names, if it names one. */
static ArticleId term_article(const Term *term)
{
    static const struct {
        TermKind term;
        DefinitionKind names;
    } definitions[] = {
        {TERM_EDICT, DEF_EDICT_KIND},
        {TERM_DESIGNATION, DEF_DESIGNATION},
        {TERM_SECONDARY, DEF_DESIGNATION},
        {TERM_STRUCTURE, DEF_STRUCTURE},
        {TERM_VICEROY_TRAIT, DEF_TRAIT},
        {TERM_HEAD_TRAIT, DEF_TRAIT},
        {TERM_TRAIT, DEF_TRAIT},
        {TERM_STAR_TRAIT, DEF_STAR_TRAIT},
        {TERM_MOON_TRAIT, DEF_MOON_TRAIT},
        {TERM_GALE, DEF_GALE},
        {TERM_FIND, DEF_FIND},
        {TERM_DISCOVERY, DEF_DISCOVERY},
        {TERM_TRADITION, DEF_TRADITION},
        {TERM_LAW, DEF_LAW},
    };
    for (int i = 0; i < COUNT_OF(definitions); i++)
        if (definitions[i].term == term->kind)
            return article_of(definitions[i].names, term->subject);
    return (ArticleId){0};
}

static const char *markup_term(Screen *screen, const Term *term)
{
    Phrase label = term_label(screen->teller, term);
    ArticleId article = term_article(term);
    return article.n ? ui_link(screen->ui, link_pack(article_link(article)),
                               phrase_plain(screen->arena, label))
                     : markup_phrase(screen, label);
}

/* What lies behind any other term, for a tooltip of its own; NULL if its label says it all. */
static const char *term_help(const Term *term)
{
    static const char *const helps[TermKind_COUNT] = {
        [TERM_NEGLECT] =
            N_("A visit or a project of the sovereign\u2019s ends this, as does an edict that "
               "earns goodwill."),
        [TERM_CROWDING] =
            N_("People beyond their region\u2019s safe population. More infrastructure houses "
               "them."),
        [TERM_NEWCOMERS] = N_("Those who have lately moved here are hopeful, for a time."),
        [TERM_HOSTILITY] = N_("No wage makes up for a very low bio rating. Terraforming would."),
        [TERM_ISOLATION] =
            N_("Few will go far from the convoys\u2019 routes. A nearer hub would help."),
        [TERM_OFFICES] =
            N_("Viceroyalties on other Houses\u2019 worlds. A House with none resents it."),
        [TERM_RIVALRY] =
            N_("The nearer its Power comes to its liege\u2019s, the less it cares to obey."),
        [TERM_RESTLESSNESS] =
            N_("Its Head covets a throne or freedom, and no favour lifts loyalty past a limit that "
               "sinks each year. A new Head or a lost revolt starts it afresh."),
        [TERM_DISLOYALTY] = N_("Vassals give only as much as they are loyal."),
        [TERM_DEED] = N_("It fades, and counts for less each time it is repeated."),
    };
    if (term->kind == TERM_GIVEN || term->kind == TERM_TAKEN)
        return clause_meaning((ClauseKind)term->subject);
    if (term->kind == TERM_GOODWILL)
        return goodwill_text();
    return helps[term->kind] ? _(helps[term->kind]) : NULL;
}

void causes_rows(Screen *screen, const Breakdown *why, Unit unit, Mood rise)
{
    const int most_rows = 24;
    Ui *ui = screen->ui;
    Terms terms = breakdown_gathered(screen->arena, why);
    for (int i = 0; i < MIN(terms.count, most_rows); i++) {
        const Term *term = &terms.items[i];
        if (i && term->operation == OPERATION_ADD && !trend_note(screen, term->amount, unit))
            continue;
        const char *help = term_help(term);
        const char *label = markup_term(screen, term);
        Mood mood = i ? term_mood(term, rise) : MOOD_PLAIN;
        ui_column_begin(ui, (UiBox){"cause", (uint64_t)i});
        ui_rich_value_row(ui, help ? ui_format(ui, "{link|%s}", label) : label,
                          mood ? tone_of_mood(mood) : UI_PLAIN, "%s",
                          term_amount(screen->arena, term, unit, i == 0));
        if (help)
            ui_tooltip(ui, "%s", help);
        ui_end(ui);
    }
    more_line(screen, terms.count - most_rows);
}

void causes_list(Screen *screen, Stat stat, int32_t subject)
{
    Breakdown why = {0};
    Fixed value = stat_known(screen, stat, subject, &why);
    if (IS_KNOWN(value)) {
        ui_label(screen->ui, UI_STRONG, UI_PLAIN, "%s", stat_headline(screen->arena, stat, value));
        causes_rows(screen, &why, stat_unit(stat), stat_mood(stat));
    } else {
        ui_paragraph(
            screen->ui, UI_BODY, UI_QUIET, "%s",
            _("The causes of this are known only to its own lieges, and to their agents."));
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
    article_reference(screen, article_explaining(screen->teller, stat));
    ui_tooltip_end(screen->ui);
}

const char *stat_text(const Screen *screen, Stat stat, int32_t subject)
{
    return figure_text(screen->arena, stat_known(screen, stat, subject, NULL), stat_unit(stat));
}

/* A stat's value with its unit, where its name leaves that unsaid. */
static const char *amount_text(Arena *arena, Stat stat, Fixed value)
{
    static const char *const wordings[Stat_COUNT] = {
        [STAT_COMMERCE] = N_("{amount} crowns"),
        [STAT_UPKEEP] = N_("{amount} crowns"),
        [STAT_REVENUE] = N_("{amount} crowns"),
        [STAT_INCOME] = N_("{amount} crowns a month"),
        [STAT_YARDS] = N_("{amount} crowns a month"),
        [STAT_PROSPECTS] = N_("{amount} crowns a month"),
        [STAT_COURT_COST] = N_("{amount} next month"),
        [STAT_BUILDING] = N_("{amount} a month"),
        [STAT_QUAKE_RISK] = N_("{chance} a month"),
        [STAT_SCHEMING] = N_("{chance} a year"),
        [STAT_CONVOYS] = N_("{share} of each need"),
        [STAT_GRAFT] = N_("{share} of its taxes"),
        [STAT_DEVELOPMENT_CAP] = PLURAL("{count} level", "{count} levels"),
    };
    const char *figure = figure_text(arena, value, stat_unit(stat));
    if (!wordings[stat])
        return figure;
    return MESSAGE(arena, wordings[stat], {"amount", figure}, {"chance", figure}, {"share", figure},
                   with_count(fixed_round(value)));
}

void causes_stat_row(Screen *screen, Stat stat, int32_t subject)
{
    Fixed value = stat_known(screen, stat, subject, NULL);
    if (!IS_KNOWN(value))
        return;
    ui_value_row(screen->ui, stat_name(stat), UI_PLAIN, "%s",
                 amount_text(screen->arena, stat, value));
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
    ui_value_row(ui, _("Change last month"), ui_tone_of_change(total), "%s",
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
