#include "prose/war/battle.h"

#include "prose/war/force.h"
#include "rules/names.h"
#include "rules/war/battle.h"
#include "screens/pages.h"
#include "screens/parts/globe.h"
#include "screens/parts/heading.h"
#include "screens/parts/portrait.h"
#include "screens/parts/words.h"
#include "screens/war/fight.h"
#include "screens/war/ship_diagram.h"
#include "screens/war/ship_figures.h"

enum { BATTLES_LISTED = 24 };

typedef struct Annals {
    BattleId battles[BATTLES_LISTED];
    int count;
} Annals;

static bool is_of_realm(const Screen *screen, HouseId house)
{
    return house.n && SAME(house_sovereign(screen->state, house),
                           house_sovereign(screen->state, screen->viewer));
}

/* The latest battles of the viewer's realm, newest first. */
static Annals annals_of(const Screen *screen)
{
    Annals annals = {0};
    for (BattleId id = {state_count(screen->state, TABLE_BATTLE)};
         id.n && annals.count < BATTLES_LISTED; id.n--) {
        const HouseId *houses = battle_get(screen->state, id)->house;
        if (is_of_realm(screen, houses[SIDE_ATTACK]) || is_of_realm(screen, houses[SIDE_DEFENCE]))
            annals.battles[annals.count++] = id;
    }
    return annals;
}

static Side near_side(const Screen *screen, BattleId id)
{
    const Battle *battle = battle_get(screen->state, id);
    if (SAME(house_battle(screen->state, screen->viewer), id))
        return force_get(screen->state, battle->flagship)->side;
    bool defends = SAME(battle->house[SIDE_DEFENCE], screen->viewer) ||
                   !is_of_realm(screen, battle->house[SIDE_ATTACK]);
    return defends ? SIDE_DEFENCE : SIDE_ATTACK;
}

static Fight fight_of(Screen *screen, BattleId id)
{
    const State *state = screen->state;
    const Battle *battle = battle_get(state, id);
    Fight fight = {.near = near_side(screen, id),
                   .bouts = bout_between(state, id.n, id.n),
                   .playback = &screen->desk->war_pages.replay,
                   .over = battle->over,
                   .loser = side_opposite(battle->winner)};
    EACH_CHOICE(Side, side) {
        HouseId house = battle->house[side];
        fight.parties[side] =
            (Party){battle_side_name(screen->arena, state, battle, side),
                    house.n ? heraldry_arms(state, house) : (Arms){state->content, UI_COLOR_BAD},
                    battle->ships[side]};
    }
    return fight;
}

static const char *chance_text(Screen *screen, const Battle *battle, Side side)
{
    return figure_text(screen->arena, side == SIDE_ATTACK ? battle->odds : FIXED_ONE - battle->odds,
                       UNIT_SHARE);
}

static const char *markup_role(Screen *screen, Side side, CharacterId commander)
{
    bool attacks = side == SIDE_ATTACK;
    if (!commander.n)
        return MARKUP(screen, attacks ? N_("Attacker") : N_("Defender"));
    return MARKUP(screen,
                  attacks ? N_("Attacker, led by {commander}") : N_("Defender, led by {commander}"),
                  with_character(screen->teller, "commander", commander));
}

static void build_side(Screen *screen, const Battle *battle, const Party *party, Side side)
{
    Ui *ui = screen->ui;
    Arena *arena = screen->arena;
    HouseId house = battle->house[side];
    CharacterId commander = battle->commander[side];
    ui_card_begin(ui, (UiBox){CHOICE_KEY_OF(Side, side)});
    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_M});
    ui_collage(ui, heraldry_collage(party->arms), UI_PICTURE_FACE);
    ui_column_begin(ui, (UiBox){.width = UI_GROW});
    ui_text(ui, (UiText){"name", UI_NAME, .markup = true}, "%s",
            house.n ? ui_link(ui, link_pack((Link){TABLE_HOUSE, house.n}), party->name)
                    : ui_escape(ui, party->name));
    ui_text(ui, (UiText){"commander", UI_CAPTION, UI_QUIET, .markup = true}, "%s",
            markup_role(screen, side, commander));
    ui_end(ui);
    if (commander.n)
        portrait_button(screen, commander, UI_PICTURE_FACE);
    ui_end(ui);

    ui_row_begin(ui, (UiBox){.gap = UI_SPACE_S, .justify = UI_ALIGN_SPREAD});
    ui_stat(ui, (UiStat){_("Ships"), ui_format(ui, "%d", battle->ships[side])});
    ui_stat(ui, (UiStat){_("Strength"), figure_text(arena, battle->strength[side], UNIT_CROWNS)});
    if (side == SIDE_DEFENCE && battle->batteries)
        ui_tooltip(ui, "%s",
                   MESSAGE(arena, "The guns in orbit had a strength of {strength}.",
                           {"strength", figure_text(arena, battle->batteries, UNIT_CROWNS)}));
    ui_stat(ui, (UiStat){_("Chance"), chance_text(screen, battle, side)});
    ui_tooltip(ui, "%s", _("Of winning, as it was reckoned beforehand."));
    if (battle->news.n)
        ui_stat(ui, (UiStat){_("Ships lost"), ui_format(ui, "%d", battle->lost[side]),
                             .tone = battle->lost[side] ? UI_BAD : UI_PLAIN});
    ui_end(ui);
    ui_end(ui);
}

static void build_annals(Screen *screen, const Annals *annals, BattleId shown)
{
    const char *labels[BATTLES_LISTED];
    int chosen = -1;
    for (int i = 0; i < annals->count; i++) {
        const Battle *battle = battle_get(screen->state, annals->battles[i]);
        labels[i] = MESSAGE(screen->arena, "{system}, {date}",
                            with_system(screen->teller, "system", battle->system),
                            {"date", figure_date(screen->arena, battle->month)});
        chosen = SAME(annals->battles[i], shown) ? i : chosen;
    }
    ui_heading(screen->ui, "%s", _("Your realm\u2019s battles"));
    if (ui_drop_down(screen->ui,
                     (UiChoice){"battles", labels, annals->count, .placeholder = _("Choose one"),
                                .width = UI_GROW},
                     &chosen))
        desk_open(screen->desk, (Page){PAGE_BATTLE, annals->battles[chosen].n});
}

static void build_account(Screen *screen, BattleId id, const Fight *fight, const Annals *annals)
{
    Ui *ui = screen->ui;
    const Battle *battle = battle_get(screen->state, id);
    ui_panel_begin(ui, (UiBox){"account", .width = UI_FIXED(UI_PANEL_WIDE)});
    page_title(screen,
               ui_format(ui, "%s \u00B7 %s", figure_date(screen->arena, battle->month),
                         markup_row(screen, TABLE_SYSTEM, battle->system.n)),
               battle_title(screen->arena, screen->state, battle), NULL);
    ui_text(ui, (UiText){"verdict", .wrap = true, .markup = true}, "%s%s",
            markup_phrase(screen, battle_verdict(screen->teller, id)),
            markup_why(screen, battle->cause));
    if (battle->over && !fight->bouts.count)
        ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s", _("No account of its rounds has been kept."));
    Side far = side_opposite(fight->near);
    ui_space(ui, UI_SPACE_XS);
    build_side(screen, battle, &fight->parties[far], far);
    build_side(screen, battle, &fight->parties[fight->near], fight->near);
    if (annals->count)
        build_annals(screen, annals, id);
    ui_end(ui);
}

static void build_transport(Screen *screen, const Fight *fight)
{
    Ui *ui = screen->ui;
    Playback *replay = &screen->desk->war_pages.replay;
    int last = fight->bouts.count, round = replay->round;
    ui_row_begin(ui, (UiBox){"transport", .gap = UI_SPACE_S});
    ui_text(ui, (UiText){"round", UI_NAME, .width = UI_FIT_BETWEEN(UI_PANEL_NARROW, 0)}, "%s",
            fight_round_text(screen, fight));
    bool stepped = ui_slider(ui, (UiSlider){"rounds", 0, last}, &round);
    if (shortcut_button(ui, SHORTCUT_LEFT,
                        (UiButton){.name = "earlier",
                                   .icon = UI_ICON_BACK,
                                   .disabled = round ? NULL : _("This is the start"),
                                   .tooltip = _("The round before")})) {
        round--;
        stepped = true;
    }
    if (shortcut_button(ui, SHORTCUT_RIGHT,
                        (UiButton){.name = "later",
                                   .icon = UI_ICON_FORWARD,
                                   .disabled = round < last ? NULL : _("This is the last round"),
                                   .tooltip = _("The next round")})) {
        round++;
        stepped = true;
    }
    if (stepped) {
        playback_go(replay, round);
        replay->running = false;
    }
    if (shortcut_button(ui, SHORTCUT_RUN,
                        (UiButton){replay->running ? C_("verb", "Pause") : C_("verb", "Replay"),
                                   .name = "run", .kind = UI_BUTTON_PRIMARY,
                                   .width = UI_FIT_BETWEEN(UI_COLUMN_MEDIUM, 0),
                                   .tooltip = _("Plays it round by round")})) {
        replay->running = !replay->running;
        if (round == last)
            playback_go(replay, 0);
    }
    ui_end(ui);
}

static void build_replay(Screen *screen, const Fight *fight)
{
    Playback *replay = &screen->desk->war_pages.replay;
    if (playback_is_due(replay))
        playback_go(replay, MIN(replay->round + 1, fight->bouts.count));
    replay->running &= replay->round < fight->bouts.count;
    ui_panel_begin(screen->ui, (UiBox){"replay", .width = UI_SHARE(1), .height = UI_GROW});
    build_transport(screen, fight);
    fight_field(screen, fight, UI_GROW_BETWEEN(UI_PICTURE_HERO, 0));
    fight_charts(screen, fight, UI_FIXED(UI_PICTURE_HERO));
    ui_end(screen->ui);
}

/* Returns the route to show: the one pointed at, or else the last used. */
static int build_orders(Screen *screen, const Battle *battle, const Fight *fight, const Ship *ship)
{
    Ui *ui = screen->ui;
    Stage stage = fight_next_stage(fight, fight->near);
    int planned = MIN(force_get(screen->state, battle->flagship)->plan[stage], ship->routes);
    int last = battle->fought ? battle_route(battle, battle->fought - 1) : -1;
    ui_panel_begin(ui, (UiBox){"bridge", .width = UI_FIXED(UI_PANEL_NARROW + UI_SPACE_XL)});
    /* Translators: the name of a star system follows, as a title on the next line. */
    page_title(screen, MARKUP(screen, "Battle is joined at"),
               row_name(screen->arena, screen->state, TABLE_SYSTEM, battle->system.n), NULL);
    ui_rich_text(ui, UI_CAPTION, UI_QUIET, "%s",
                 MARKUP(screen, "You are with the {force}.",
                        with_force(screen->teller, "force", battle->flagship)));
    ui_heading(ui, "%s",
               MESSAGE(screen->arena, "Next: round {round} \u00B7 {stage}",
                       with_number("round", battle->fought + 1), {"stage", stage_name(stage)}));
    ui_text(ui, (UiText){"warning", UI_CAPTION, .wrap = true, .markup = true}, "%s %s",
            MARKUP(screen, "Each button fights one round at once."),
            ui_toned(ui, UI_BAD, _("It cannot be undone.")));
    RoutePick pick = ship_routes(screen, ship, last, planned);
    ui_paragraph(ui, UI_CAPTION, UI_QUIET, "%s",
                 _("If you end the month, your captains fight the rest by the plan."));
    ui_end(ui);
    if (pick.picked >= 0)
        *screen->request =
            (Request){REQUEST_ORDER, ORDER(screen->viewer, fight, .route = pick.picked)};
    return pick.pointed >= 0 ? pick.pointed : last >= 0 ? last : planned;
}

static void build_live(Screen *screen, BattleId id, const Fight *fight)
{
    Ui *ui = screen->ui;
    Arena *arena = screen->arena;
    const Battle *battle = battle_get(screen->state, id);
    Ship ship = battle_flagship(screen->state, id);
    int route = build_orders(screen, battle, fight, &ship);

    ui_column_begin(
        ui, (UiBox){"flagship", .width = UI_SHARE(1), .height = UI_GROW, .gap = UI_SPACE_S});
    ship_readout(screen, &ship, route);
    ship_diagram(screen, &ship, route, HANDLING_NONE);
    ship_footer(screen,
                MESSAGE(arena, "The next round on route {route}. Point at another to see it first.",
                        with_number("route", route)));
    ui_end(ui);

    ui_panel_begin(ui, (UiBox){"lines", .width = UI_FIXED(UI_PANEL_MEDIUM),
                               .height = UI_GROW_BETWEEN(0, UI_PANEL_PAGE)});
    ui_text(ui, (UiText){"round", UI_NAME}, "%s", fight_round_text(screen, fight));
    fight_field(screen, fight, UI_GROW_BETWEEN(UI_PICTURE_PORTRAIT, 0));
    Side near = fight->near, far = side_opposite(near);
    ui_heading(ui, "%s", _("As it began"));
    ui_value_row(ui, _("Ships"), UI_PLAIN, "%s",
                 MESSAGE(arena, "{ours} against {theirs}", with_number("ours", battle->ships[near]),
                         with_number("theirs", battle->ships[far])));
    ui_value_row(ui, _("Strength"), UI_PLAIN, "%s",
                 MESSAGE(arena, "{ours} against {theirs}",
                         {"ours", figure_text(arena, battle->strength[near], UNIT_CROWNS)},
                         {"theirs", figure_text(arena, battle->strength[far], UNIT_CROWNS)}));
    ui_value_row(ui, _("Chance by the plan"), UI_PLAIN, "%s", chance_text(screen, battle, near));
    ui_end(ui);
}

static void build_peace(Screen *screen)
{
    Ui *ui = screen->ui;
    ui_panel_begin(ui, (UiBox){"peace", .width = UI_FIXED(UI_PANEL_WIDE)});
    page_title(screen, NULL, _("Battles"),
               MARKUP(screen, "Your realm has fought none. Each will be reported here."));
    ui_heading(ui, "%s", _("How one goes"));
    ui_paragraph(ui, UI_BODY, UI_PLAIN, "%s",
                 _("Missiles and speed tell in the approach, and guns in the exchange. Harm falls "
                   "on shields and then on hull, until one side\u2019s morale breaks and it "
                   "withdraws under fire."));
    ui_paragraph(ui, UI_BODY, UI_PLAIN, "%s",
                 _("If your ruler commands a Force, you may fight its battles yourself, and pick "
                   "the route of its power in each round."));
    ui_actions_begin(ui);
    if (ui_button(ui,
                  (UiButton){_("Try a trial fight"), .name = "trial", .kind = UI_BUTTON_PRIMARY})) {
        screen->desk->war_pages.bench = BENCH_TRIAL;
        desk_open(screen->desk, (Page){PAGE_ENGINEERING});
    }
    ui_end(ui);
    ui_end(ui);
    globe_stage(screen, house_get(screen->state, screen->viewer)->capital);
}

void page_battle(Screen *screen, BattleId id)
{
    WarPagesState *war_pages = &screen->desk->war_pages;
    Annals annals = annals_of(screen);
    BattleId own = house_battle(screen->state, screen->viewer);
    id = id.n ? id : own.n ? own : annals.battles[0];
    if (!id.n) {
        build_peace(screen);
        return;
    }
    Fight fight = fight_of(screen, id);
    war_pages_watch(war_pages, id, fight.bouts.count);
    if (SAME(id, own) && !fight.over) {
        build_live(screen, id, &fight);
        return;
    }
    build_account(screen, id, &fight, &annals);
    if (fight.bouts.count)
        build_replay(screen, &fight);
    else
        globe_stage(screen, battle_get(screen->state, id)->planet);
}
