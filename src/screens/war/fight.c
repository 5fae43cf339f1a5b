#include "screens/war/fight.h"

#include "prose/war/force.h"
#include "screens/parts/words.h"

enum { STATIONS_DRAWN = 3 };

static Color side_color(const Fight *fight, Side side)
{
    return side == fight->near ? UI_COLOR_LINK : UI_COLOR_BAD;
}

/* How they stood after a round, or at the start for round 0. */
static Bout bout_after(const Fight *fight, int round)
{
    const Bout start = {.hull = {FIXED_ONE, FIXED_ONE},
                        .shields = {FIXED_ONE, FIXED_ONE},
                        .morale = {FIXED_ONE, FIXED_ONE}};
    return round > 0 ? fight->bouts.items[round - 1] : start;
}

Stage fight_next_stage(const Fight *fight, Side side)
{
    int rounds = fight->bouts.count;
    Bout last = bout_after(fight, rounds);
    bool broken = !last.morale[fight->loser] || rounds >= ROUND_LIMIT - WITHDRAWAL_ROUNDS;
    if (broken)
        return side == fight->loser ? STAGE_WITHDRAWAL : STAGE_EXCHANGE;
    return rounds < APPROACH_ROUNDS ? STAGE_APPROACH : STAGE_EXCHANGE;
}

const char *fight_round_text(Screen *screen, const Fight *fight)
{
    int round = fight->playback->round;
    return round
               ? MESSAGE(screen->arena, "Round {round} \u00B7 {stage}", with_number("round", round),
                         {"stage", stage_name(bout_after(fight, round).stage)})
               : _("Before the first shot");
}

static float retreat_in(const Fight *fight, const Bout *bout, Side side)
{
    if (bout->stage == STAGE_WITHDRAWAL)
        return side == fight->loser ? 1 : 0;
    return bout->stage == STAGE_APPROACH ? 0.8F : 0;
}

static float blend(float now, float before, float settling)
{
    return now + (before - now) * settling;
}

static UiRank rank_of(const Fight *fight, Side side)
{
    const Party *party = &fight->parties[side];
    int round = fight->playback->round;
    float settling = fight->playback->settling;
    Bout now = bout_after(fight, round), before = bout_after(fight, round - 1);
    Fixed heaviest = 1;
    EACH(bout, fight->bouts)
        heaviest = MAX(heaviest, MAX(bout->dealt[SIDE_ATTACK], bout->dealt[SIDE_DEFENCE]));
    bool ended = fight->over && round == fight->bouts.count && settling <= 0;
    return (UiRank){
        (party->ships ? heraldry_ship(party->arms) : heraldry_station(party->arms)).cutouts[0],
        party->ships ? party->ships : STATIONS_DRAWN,
        blend((float)fixed_to_double(now.hull[side]), (float)fixed_to_double(before.hull[side]),
              settling),
        (float)fixed_to_double(now.shields[side]),
        ended ? 0 : share_fraction(now.dealt[side], heaviest),
        blend(retreat_in(fight, &now, side), retreat_in(fight, &before, side), settling),
        side_color(fight, side),
    };
}

static void build_gauge(Screen *screen, const char *name, const char *label, Fixed share,
                        UiTone tone, const char *help)
{
    Ui *ui = screen->ui;
    ui_column_begin(ui, (UiBox){name, .width = UI_SHARE(1), .label = label});
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_XS});
    ui_label(ui, UI_CAPTION, UI_QUIET, "%s", label);
    ui_text(ui, (UiText){"value", UI_CAPTION}, "%s", figure_text(screen->arena, share, UNIT_SHARE));
    ui_end(ui);
    ui_meter(ui, (float)fixed_to_double(share), tone);
    ui_end(ui);
    ui_tooltip(ui, "%s", help);
}

static void build_party(Screen *screen, const Fight *fight, Side side)
{
    Ui *ui = screen->ui;
    Bout bout = bout_after(fight, fight->playback->round);
    UiTone tone = side == fight->near ? UI_LINK : UI_BAD;
    ui_column_begin(ui, (UiBox){side == fight->near ? "near" : "far",
                                .padding = UI_PAD_XY(0, UI_SPACE_XS), .gap = UI_SPACE_HAIR});
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_S});
    ui_text(ui, (UiText){"name", UI_STRONG, tone, .width = UI_GROW}, "%s",
            fight->parties[side].name);
    if (fight->playback->round)
        ui_text(ui, (UiText){"round", UI_CAPTION, UI_QUIET}, "%s",
                MESSAGE(screen->arena, "Route {route} \u00B7 dealt {harm}",
                        with_number("route", bout.route[side]),
                        {"harm", figure_brief(screen->arena, bout.dealt[side])}));
    ui_end(ui);
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_S});
    build_gauge(screen, "shields", _("Shields"), bout.shields[side], tone,
                _("They take harm first, and recharge each round."));
    build_gauge(screen, "hull", _("Hull"), bout.hull[side], tone,
                _("As hull is lost, so is the fire of the ships."));
    build_gauge(screen, "morale", _("Morale"), bout.morale[side], tone,
                _("It falls as hull is lost. The side that has none left withdraws under fire."));
    ui_end(ui);
    ui_end(ui);
}

void fight_field(Screen *screen, const Fight *fight, UiSize height)
{
    Side far = side_opposite(fight->near);
    build_party(screen, fight, far);
    ui_skirmish(screen->ui, (UiSkirmish){"field", rank_of(fight, far), rank_of(fight, fight->near),
                                         height, screen->desk->war_pages.seconds});
    build_party(screen, fight, fight->near);
}

static const char *describe_round(Ui *ui, int index, const void *context)
{
    (void)context;
    return index ? MESSAGE(ui_arena(ui), "Round {round}", with_number("round", index))
                 : C_("of a battle", "Start");
}

static const char *describe_share(Ui *ui, double value, const void *context)
{
    (void)context;
    return ui_format(ui, "%.0f%%", value);
}

static void build_chart(Screen *screen, const Fight *fight, bool of_morale, UiSize height)
{
    UiSeries series[Side_COUNT];
    EACH_CHOICE(Side, side) {
        float *values = ARENA_NEW(screen->arena, float, fight->bouts.count + 1);
        for (int round = 0; round <= fight->bouts.count; round++) {
            Bout bout = bout_after(fight, round);
            values[round] =
                100 * (float)fixed_to_double((of_morale ? bout.morale : bout.hull)[side]);
        }
        series[side] = (UiSeries){fight->parties[side].name, values, fight->bouts.count + 1,
                                  .color = side_color(fight, side)};
    }
    ui_leaf_begin(screen->ui, of_morale ? "morale" : "hull");
    ui_heading(screen->ui, "%s", of_morale ? _("Morale") : _("Hull"));
    ui_chart(screen->ui,
             (UiChart){"chart", series, Side_COUNT, .height = height, .from_zero = true,
                       .empty = _("No round has been fought."), .describe_index = describe_round,
                       .describe_value = describe_share});
    ui_end(screen->ui);
}

void fight_charts(Screen *screen, const Fight *fight, UiSize height)
{
    ui_spread_begin(screen->ui);
    build_chart(screen, fight, false, height);
    build_chart(screen, fight, true, height);
    ui_end(screen->ui);
}
