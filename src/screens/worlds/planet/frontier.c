#include "prose/worlds/frontier.h"
#include "prose/effect.h"
#include "prose/figure.h"
#include "prose/worlds/options.h"
#include "rules/realm/project.h"
#include "rules/worlds/frontier.h"
#include "screens/parts/articles.h"
#include "screens/parts/causes.h"
#include "screens/parts/orders.h"
#include "screens/parts/words.h"
#include "screens/worlds/planet/panels.h"

static void build_odds(Screen *screen, const Find *find, PlanetId id)
{
    Ui *ui = screen->ui;
    Arena *arena = screen->arena;
    Consequences rewards =
        outcomes_consequences(screen->teller, find->outcomes, (CharacterId){0}, (PlanetId){0});
    ui_value_row(ui, _("Chance, with an ordinary leader"), UI_PLAIN, "%s",
                 figure_text(arena, FIXED_ONE - find->danger, UNIT_SHARE));
    ui_tooltip(ui, "%s", _("A leader\u2019s intelligence and command add to it."));
    ui_meter(ui, share_fraction(FIXED_ONE - find->danger, FIXED_ONE), UI_GOLD);
    if (rewards.count)
        ui_rich_text(ui, UI_CAPTION, UI_QUIET, "%s",
                     MARKUP(screen, "If it succeeds: {effects}",
                            with_markup("effects", markup_consequences(screen, rewards))));
    if (find->people && !planet_get(screen->state, id)->holder.n)
        ui_paragraph(ui, UI_CAPTION, UI_GOOD, "%s",
                     MESSAGE(arena, "Its {people} people would become your subjects.",
                             {"people", figure_people(arena, find->people)}));
}

static void build_summons(Screen *screen, PlanetId id)
{
    const Content *content = content_for(screen->state, screen->viewer);
    EACH(option, planet_options(screen->teller, id))
        if (option->kind == ORDER_COMMISSION &&
            project_is_expedition(project_kind_get(content, option->commission.project)))
            option_button(screen, option);
}

void find_card(Screen *screen, PlanetId id)
{
    Ui *ui = screen->ui;
    const Find *mystery = planet_mystery(screen->state, id),
               *find = mystery ? mystery : planet_explored_find(screen->state, id);
    if (!find)
        return;
    UiSurface surface = UI_SURFACE_CARD;
    surface.border = mystery ? ui_fade(UI_COLOR_GOLD, 0.6F) : surface.border;
    ui_card_begin(ui, (UiBox){"find", .surface = surface});
    ui_rich_text(ui, UI_NAME, UI_PLAIN, "%s",
                 markup_definition(screen, DEF_FIND, planet_get(screen->state, id)->find.n));
    phrase_line(screen, mystery ? UI_SPEECH : UI_CAPTION, mystery ? UI_PLAIN : UI_QUIET,
                find_phrase(screen->teller, id), (EventId){0});
    if (mystery)
        build_odds(screen, find, id);
    if (find->effects.count)
        ui_rich_text(
            ui, UI_CAPTION, UI_QUIET, "%s",
            MARKUP(screen, "On this world, for good: {effects}",
                   with_markup("effects",
                               markup_consequences(
                                   screen, effects_consequences(screen->arena, find->effects)))));
    if (mystery)
        build_summons(screen, id);
    ui_end(ui);
}

void venture_section(Screen *screen, PlanetId id)
{
    Ui *ui = screen->ui;
    Arena *arena = screen->arena;
    if (snapshot_scan(screen->teller.snapshot, id) == SCAN_SEEN)
        return;
    Venture venture = planet_venture(screen->state, screen->viewer, id);
    if (!venture.project.n)
        return;
    ui_heading(ui, "%s", venture.is_mine ? _("As a mining outpost") : _("As a colony"));
    ui_row_begin(ui, (UiBox){"venture", .padding = UI_PAD_XY(0, UI_SPACE_HAIR), .gap = UI_SPACE_XL,
                             .wrap = true});
    ui_stat(ui, (UiStat){_("Crowns a month"), figure_text(arena, venture.income, UNIT_CROWNS),
                         .large = true});
    if (venture.is_mine)
        ui_tooltip(ui, "%s", _("What its rigs would dig, at the usual prices."));
    else
        causes_tooltip(screen, STAT_PROSPECTS, id.n, NULL);
    ui_stat(ui, (UiStat){_("Repaid in"), repayment_text(arena, &venture), .large = true});
    ui_tooltip(ui, "%s",
               MESSAGE(arena, "The whole price is {crowns}, and its team pledges some.",
                       {"crowns", figure_crowns(arena, venture.cost)}));
    ui_stat(ui, (UiStat){_("Seats in the Diet"), figure_change(arena, venture.seats, UNIT_NUMBER),
                         .large = true});
    ui_tooltip(ui, "%s", _("Every settled world counts in the Diet, however few its people."));
    ui_end(ui);
}
