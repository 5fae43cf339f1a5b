/* The contest for the crown. */
#include "prose/diet/motion.h"
#include "prose/realm/reign.h"
#include "rules/realm/gale.h"
#include "screens/diet/diet.h"
#include "screens/parts/causes.h"
#include "screens/parts/heraldry.h"
#include "screens/parts/portrait.h"
#include "screens/parts/words.h"
#include "screens/realm/fortunes.h"
#include "screens/war/forces.h"

enum { CANDIDATES_SHOWN = 3, CANDIDATES_SEATED = 8, STEPS_SHOWN = 5, GALES_SHOWN = 3 };

static void build_candidate(Screen *screen, HouseId id)
{
    Ui *ui = screen->ui;
    const House *house = house_get(screen->state, id);
    Mood mood;
    const char *trend = candidate_trend(screen->teller, id, &mood);
    UiResponse row =
        ui_row_begin(ui, (UiBox){"candidate", (uint64_t)id.n, .label = house->name.text,
                                 .padding = UI_PAD(UI_SPACE_S), .gap = UI_SPACE_M,
                                 .surface = UI_SURFACE_CARD, .clickable = true});
    portrait(screen, house->head, UI_PICTURE_FACE);
    ui_column_begin(ui, (UiBox){.width = UI_GROW});
    ui_label(ui, UI_NAME, UI_PLAIN, "%s",
             SAME(id, screen->viewer) ? _("You") : title_and_name(screen, house->head));
    ui_label(ui, UI_CAPTION, tone_of_mood(mood), "%s", trend);
    ui_end(ui);
    ui_text(ui, (UiText){"votes", UI_FIGURE}, "%s",
            figure_text(screen->arena, house->votes, UNIT_SHARE));
    ui_end(ui);
    causes_tooltip(screen, STAT_VOTES, id.n, NULL);
    if (row.clicked)
        screen_follow(screen, (Link){TABLE_HOUSE, id.n});
}

static void build_road(Screen *screen, const Race *race)
{
    Ui *ui = screen->ui;
    if (race->road.count)
        ui_heading(ui, "%s", road_heading(screen->teller));
    for (int i = 0; i < MIN(race->road.count, STEPS_SHOWN); i++) {
        const RoadStep *step = &race->road.items[i];
        ui_row_begin(ui, (UiBox){"step", (uint64_t)i, .gap = UI_SPACE_S, .align = UI_ALIGN_START,
                                 .hoverable = true});
        ui_text(ui, (UiText){.width = UI_GROW, .wrap = true, .markup = true}, "%s",
                markup_phrase(screen, road_step_phrase(screen->teller, step)));
        ui_label(ui, UI_BODY, UI_GOOD, "%s", figure_change(screen->arena, step->votes, UNIT_SHARE));
        ui_end(ui);
        ui_tooltip(ui, "%s", road_step_advice(screen->arena, step));
    }
}

static void build_ways(Screen *screen, Ways ways)
{
    Ui *ui = screen->ui;
    if (ways.count)
        ui_heading(ui, "%s", _("Your ways to win"));
    EACH(way, ways) {
        ui_card_begin(ui, (UiBox){"way", (uint64_t)(way - ways.items), .label = way->title});
        ui_label(ui, UI_STRONG, UI_PLAIN, "%s", way->title);
        ui_meter(ui, (float)fixed_to_double(way->share), UI_GOLD);
        phrase_line(screen, UI_CAPTION, UI_QUIET, way->state, (EventId){0});
        ui_end(ui);
    }
}

void race_standings(Screen *screen)
{
    const Race *race = screen_race(screen);
    bool stands = !house_get(screen->state, screen->viewer)->liege.n, is_listed = false;
    HouseId leaders[CANDIDATES_SHOWN];
    ui_heading(screen->ui, "%s", crown_heading(screen->teller));
    for (int i = 0, count = diet_leaders(screen->state, leaders, CANDIDATES_SHOWN); i < count;
         i++) {
        is_listed |= SAME(leaders[i], screen->viewer);
        build_candidate(screen,
                        stands && !is_listed && i == count - 1 ? screen->viewer : leaders[i]);
    }
    ui_paragraph(screen->ui, UI_CAPTION, UI_QUIET, "%s",
                 stands ? crown_chance_text(screen->teller, race->chance)
                        : own_seats_text(screen->teller));
    if (shown_motion(screen).n &&
        ui_button(screen->ui, (UiButton){_("See who would vote for whom"), "crown",
                                         .kind = UI_BUTTON_LINK, .width = UI_FIT}))
        desk_open(screen->desk, (Page){PAGE_DIET, VOTE_FOR_THE_CROWN});
    build_road(screen, race);
    build_ways(screen, race->ways);
}

static void build_calendar(Screen *screen)
{
    const Game *game = state_game(screen->state);
    ui_heading(screen->ui, "%s", C_("in time", "Ahead"));
    GaleSeason season = gale_season(screen->state, game->month);
    for (int i = 0; season.gale.n && i < GALES_SHOWN;
         i++, season = gale_season(screen->state, season.end))
        ui_value_row(screen->ui, gale_get(screen->state->content, season.gale)->name, UI_PLAIN,
                     "%s", figure_date(screen->arena, season.start));
    if (!gale_all_passed(screen->state))
        ui_value_row(screen->ui, _("The deciding Diet"), UI_GOLD, "%s",
                     figure_date(screen->arena, gale_calendar_end(screen->state)));
}

void race_course(Screen *screen)
{
    Ui *ui = screen->ui;
    ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s", goal_text(screen->teller));
    offer_last_gale(screen);
    if (!house_get(screen->state, screen->viewer)->liege.n) {
        ui_card_begin(ui, (UiBox){"votes"});
        causes_list(screen, STAT_VOTES, screen->viewer.n);
        ui_end(ui);
    }
    standing_chart(screen);
    build_calendar(screen);
}

/* The viewer's realm sits at the left and the chief rival's at the right. Between them are the
 * seats that nobody can count on, and the lesser realms. */
static int seat_candidates(Screen *screen, Delegation benches[CANDIDATES_SEATED + 2])
{
    const State *state = screen->state;
    HouseId own = house_sovereign(state, screen->viewer), leaders[CANDIDATES_SEATED];
    int all = diet_seats(state), count = 2;
    benches[0] = (Delegation){own, {.color = UI_COLOR_GOLD, .shape = UI_SEAT_ROUND}};
    benches[1] = (Delegation){.seats = {all, UI_COLOR_QUIET, UI_SEAT_HOLLOW}};
    for (int i = diet_leaders(state, leaders, CANDIDATES_SEATED); i--;)
        if (!SAME(leaders[i], own))
            benches[count++] = (Delegation){
                leaders[i],
                {.color = heraldry_arms(state, leaders[i]).color, .shape = UI_SEAT_SQUARE}};
    for (int i = 0; i < count; i++)
        if (benches[i].house.n) {
            benches[i].seats.seats =
                MIN((int)fixed_round(house_get(state, benches[i].house)->votes * all),
                    benches[1].seats.seats);
            benches[1].seats.seats -= benches[i].seats.seats;
        }
    return count;
}

void race_chamber(Screen *screen)
{
    Ui *ui = screen->ui;
    Delegation benches[CANDIDATES_SEATED + 2];
    HouseId picked;
    UiHemicycle hemicycle =
        benches_begin(screen, benches, seat_candidates(screen, benches), &picked);
    const Delegation *shown = &benches[MAX(hemicycle.pointed, 0)];
    ui_column_begin(ui, (UiBox){"well", .width = UI_FIXED(ui_hemicycle_well(hemicycle)),
                                .align = UI_ALIGN_CENTER});
    ui_label(ui, UI_NAME, UI_PLAIN, "%s",
             shown->house.n ? title_and_name(screen, house_get(screen->state, shown->house)->head)
                            : _("For no candidate"));
    ui_text(ui, (UiText){"count", UI_FIGURE, UI_GOLD}, "%s",
            seats_text(screen->arena, shown->seats.seats));
    ui_text(ui, (UiText){"outlook", UI_CAPTION, UI_QUIET, .align = UI_ALIGN_CENTER, .wrap = true},
            "%s",
            MESSAGE(screen->arena, "{quorum} give the crown",
                    with_number("quorum", (int)fixed_ceiling(diet_majority(screen->state) *
                                                             diet_seats(screen->state)))));
    ui_end(ui);
    ui_end(ui);
    if (picked.n)
        screen_follow(screen, (Link){TABLE_HOUSE, picked.n});
}

static void build_doubter(Screen *screen, const Doubter *doubter)
{
    Ui *ui = screen->ui;
    waverer_begin(screen, doubter->house,
                  seats_text(screen->arena, house_get(screen->state, doubter->house)->diet_seats));
    phrase_line(screen, UI_BODY, UI_PLAIN, doubter_phrase(screen->teller, doubter), (EventId){0});
    if (ui_tooltip_begin(ui)) {
        Breakdown why = {0};
        crown_leaning_target(screen->state, doubter->house, doubter->elector.suitor, &why);
        ui_label(ui, UI_STRONG, UI_PLAIN, "%s", _("Where its leaning is heading"));
        causes_rows(screen, &why, UNIT_SHARE, MOOD_GOOD);
        ARRAY_FREE(&why);
        ui_tooltip_end(ui);
    }
    ui_spacer(ui);
    Deal deal = {screen->viewer, doubter->house, {{.kind = CLAUSE_VOTES, .asked = true}}, 1};
    if (!deal_check(screen->state, &deal).kind &&
        ui_button(ui, (UiButton){_("Ask for its pledge"), "pledge", .icon = UI_ICON_FORWARD,
                                 .width = UI_FIT}))
        desk_draft_deal(screen->desk, deal);
    ui_end(ui);
}

void race_lobby(Screen *screen)
{
    Ui *ui = screen->ui;
    Doubters doubters = screen_race(screen)->doubters;
    ui_label(ui, UI_HEADING, UI_PLAIN, "%s", _("In doubt until the day"));
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_S});
    for (int i = 0; i < MIN(doubters.count, WAVERERS_SHOWN - !screen_is_wide(screen)); i++)
        build_doubter(screen, &doubters.items[i]);
    ui_end(ui);
    if (!doubters.count)
        ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s",
                     _("Nobody wavers. A foreign House begins to when it thinks well of a "
                       "candidate, fears one, or is poorly served by its own liege."));
}
