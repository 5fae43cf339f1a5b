#include "prose/realm/reign.h"
#include "rules/realm/gale.h"
#include "screens/pages.h"
#include "screens/parts/causes.h"
#include "screens/parts/globe.h"
#include "screens/parts/heading.h"
#include "screens/parts/heraldry.h"
#include "screens/parts/words.h"
#include "screens/realm/standing.h"
#include "screens/war/forces.h"

enum { CANDIDATES_SHOWN = 6, GALES_SHOWN = 3 };

typedef struct Candidate {
    HouseId house;
    Fixed votes;
} Candidate;

static int by_votes(const void *left, const void *right)
{
    const Candidate *a = left, *b = right;
    return a->votes != b->votes ? COMPARE(b->votes, a->votes) : COMPARE(a->house.n, b->house.n);
}

static void build_tally(Screen *screen)
{
    Ui *ui = screen->ui;
    HouseIds sovereigns = state_sovereigns(screen->state);
    Candidate *candidates = ARENA_NEW(screen->arena, Candidate, sovereigns.count);
    for (int i = 0; i < sovereigns.count; i++)
        candidates[i] =
            (Candidate){sovereigns.items[i], house_get(screen->state, sovereigns.items[i])->votes};
    array_sort(candidates, sovereigns.count, sizeof *candidates, by_votes);

    ui_heading(ui, "%s", _("If it voted today"));
    for (int i = 0; i < MIN(sovereigns.count, CANDIDATES_SHOWN); i++) {
        HouseId id = candidates[i].house;
        ui_row_begin(ui, (UiBox){"candidate", (uint64_t)id.n, .gap = UI_SPACE_S});
        heraldry_shield(screen, id, UI_PICTURE_SMALL);
        ui_text(ui, (UiText){.width = UI_GROW, .markup = true}, "%s",
                markup_row(screen, TABLE_CHARACTER, house_get(screen->state, id)->head.n));
        ui_text(ui, (UiText){"votes"}, "%s",
                figure_text(screen->arena, candidates[i].votes, UNIT_SHARE));
        causes_tooltip(screen, STAT_VOTES, id.n, NULL);
        ui_end(ui);
        ui_meter(ui, (float)fixed_to_double(candidates[i].votes),
                 SAME(id, screen->viewer) ? UI_GOLD : UI_LINK);
    }
}

static void build_calendar(Screen *screen)
{
    const Game *game = state_game(screen->state);
    ui_heading(screen->ui, "%s", C_("in time", "Ahead"));
    GaleSeason season = gale_season(screen->state, game->month);
    for (int i = 0; season.gale.n && i < GALES_SHOWN;
         i++, season = gale_season(screen->state, season.end))
        ui_value_row(screen->ui, gale_get(screen->state->content, season.gale)->name, UI_PLAIN,
                     "%s",
                     MESSAGE(screen->arena,
                             PLURAL("{date}, for {count} month", "{date}, for {count} months"),
                             {"date", figure_date(screen->arena, season.start)},
                             with_count(season.end - season.start)));
    if (!gale_all_passed(screen->state))
        ui_value_row(screen->ui, _("The deciding Diet"), UI_GOLD, "%s",
                     figure_date(screen->arena, gale_calendar_end(screen->state)));
    ui_value_row(screen->ui, _("The yearly Diet"), UI_PLAIN, "%s",
                 figure_date(screen->arena, game->month + 12 - game->month % 12));
}

void page_diet(Screen *screen)
{
    Ui *ui = screen->ui;
    ui_panel_begin(ui, (UiBox){"tally", .width = UI_FIXED(UI_PANEL_WIDE)});
    houses_switch(screen);
    page_title(screen, NULL, _("The Diet"), ui_escape(ui, goal_text(screen->teller)));
    build_tally(screen);
    build_calendar(screen);
    offer_last_gale(screen);
    ui_end(ui);

    ui_panel_begin(ui, (UiBox){"course", .width = UI_FIXED(UI_PANEL_BROAD)});
    ui_heading(ui, "%s", _("Your standing"));
    standing_chart(screen);
    ui_card_begin(ui, (UiBox){"votes"});
    if (house_get(screen->state, screen->viewer)->liege.n)
        ui_paragraph(ui, UI_BODY, UI_QUIET, "%s",
                     _("Only a sovereign may stand. Your votes go to your realm\u2019s, as far as "
                       "your House is loyal."));
    else
        causes_list(screen, STAT_VOTES, screen->viewer.n);
    ui_end(ui);
    ui_end(ui);
    globe_stage(screen, house_get(screen->state, screen->viewer)->capital);
}
