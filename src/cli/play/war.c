#include "cli/play/reports.h"

#include "cli/play/print.h"
#include "prose/figure.h"
#include "prose/realm/strife.h"
#include "prose/war/battle.h"
#include "prose/war/force.h"
#include "prose/war/yards.h"
#include "rules/war/battle.h"
#include "rules/war/force.h"

#include <stdio.h>

static void report_force(Teller teller, ForceId id)
{
    const State *state = &teller.snapshot->state;
    Arena *arena = teller.arena;
    const Force *force = force_get(state, id);
    const char *makeup =
        MESSAGE(arena,
                force->commander.n
                    ? N_("{force}, under {commander}, has a strength of {strength}: {ships}.")
                    : N_("{force} has a strength of {strength}: {ships}."),
                with_force(teller, "force", id), {"ships", force_makeup(arena, state, force)},
                {"strength", figure_text(arena, force_strength(force), UNIT_CROWNS)},
                with_character(teller, "commander", force->commander));
    print_wrapped("  * ", SENTENCES(arena, makeup, phrase_plain(arena, force_doing(teller, id))));
}

/* A heading comes only with the first Force under it. */
static void report_under(Teller teller, const char **heading, ForceId id)
{
    if (*heading)
        puts(*heading);
    *heading = NULL;
    report_force(teller, id);
}

void report_forces(Teller teller)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    puts(_("Your Forces"));
    EACH(id, house_forces(state, viewer)) {
        report_force(teller, *id);
        print_wrapped("    ", launches_text(teller, *id));
        print_option(teller, &ORDER(viewer, enlarge, .force = *id), (Phrase){0});
    }
    /* Translators: this heading follows "Your Forces". */
    const char *heading = _("Those of your vassals");
    EACH(house, house_jurisdiction(state, viewer))
        EACH(id, house_forces(state, *house))
            if (!SAME(*house, viewer))
                report_under(teller, &heading, *id);
    heading = _("Pirates in sight");
    EACH(id, house_forces(state, (HouseId){0}))
        if (IS_KNOWN(force_get(state, *id)->system.n))
            report_under(teller, &heading, *id);
    puts(MESSAGE(
        teller.arena, "Your muster is {strength}.",
        {"strength", figure_text(teller.arena, house_stat(state, viewer, viewer, STAT_MUSTER, NULL),
                                 UNIT_CROWNS)}));
    EACH(strife, strife_all(state))
        print_caused(teller, "  ! ", strife_phrase(teller, strife), strife->cause);
}

static void print_routes(Teller teller, const Layout *layout, int routes)
{
    const Content *content = content_for(&teller.snapshot->state, teller.snapshot->viewer);
    for (int route = 0; route <= routes; route++)
        printf("  %s\n",
               MESSAGE(teller.arena, "Route {number}: {route}", with_number("number", route),
                       {"route", route_name(teller.arena, content, layout, route)}));
}

void report_ships(Teller teller)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    const Content *content = content_for(state, viewer);
    EACH_UNLOCKED(ShipDesignId, id, content, DEF_SHIP_DESIGN) {
        const ShipDesign *design = ship_design_get(content, id);
        Layout layout = house_layout(state, viewer, id);
        Ship ship = ship_from(content, id, &layout);
        int plan[Stage_COUNT];
        ship_best_plan(&ship, plan);
        Arena *arena = teller.arena;
        const char *figures =
            MESSAGE(arena,
                    PLURAL("{design}: {crowns}, strength {strength}, {count} light year a month.",
                           "{design}: {crowns}, strength {strength}, {count} light years a month."),
                    {"design", design->key}, {"crowns", figure_crowns(arena, design->cost)},
                    {"strength", figure_text(arena, ship_might(ship, plan), UNIT_NUMBER)},
                    with_figure(arena, ship_speed(&content->war, ship, plan), UNIT_CROWNS));
        print_wrapped("", SENTENCES(arena, figures, design->description));
        for (int deck = 0; deck < DECKS; deck++)
            printf("    %.*s\n", DECK_LENGTH, &layout.grid.cells[(ptrdiff_t)deck * DECK_LENGTH]);
        print_routes(teller, &layout, ship.routes);
    }
    EACH_DEF(ModuleKindId, id, content, DEF_MODULE_KIND)
        printf("%c  %s\n", module_kind_get(content, id)->letter,
               module_kind_get(content, id)->name);
}

static void print_bouts(Teller teller, BattleId id)
{
    Sheet sheet = {.headings = COLUMNS(C_("of a battle", "Round"), C_("of a battle", "Stage"),
                                       _("Attack route"), _("Hull"), _("Morale"),
                                       _("Defence route"), _("Its hull"), _("Its morale"))};
    BoutSpan bouts = bout_between(&teller.snapshot->state, id.n, id.n);
    EACH(bout, bouts) {
        sheet_number(&sheet, "%d", (int)(bout - bouts.items) + 1);
        sheet_text(&sheet, stage_name(bout->stage));
        EACH_CHOICE(Side, side) {
            sheet_number(&sheet, "%d", bout->route[side]);
            sheet_percent(&sheet, bout->hull[side]);
            sheet_percent(&sheet, bout->morale[side]);
        }
    }
    sheet_print(&sheet, FORMAT_TEXT);
}

/* The one that waits for the viewer, or else the latest in its realm. */
static BattleId latest_battle(Teller teller)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    BattleId id = house_battle(state, viewer);
    for (int32_t n = state_count(state, TABLE_BATTLE); !id.n && n; n--)
        EACH_CHOICE(Side, side) {
            HouseId house = battle_get(state, (BattleId){n})->house[side];
            if (house.n && SAME(house_sovereign(state, house), house_sovereign(state, viewer)))
                id.n = n;
        }
    return id;
}

void report_battle(Teller teller)
{
    const State *state = &teller.snapshot->state;
    BattleId id = latest_battle(teller);
    if (!id.n) {
        puts(_("Your realm has fought no battle."));
        return;
    }
    const Battle *battle = battle_get(state, id);
    printf("%s, %s\n", battle_title(teller.arena, state, battle),
           figure_date(teller.arena, battle->month));
    static const char *const sides[Side_COUNT] = {
        [SIDE_ATTACK] = PLURAL("Attack: {side}, with {count} ship of strength {strength}",
                               "Attack: {side}, with {count} ships of strength {strength}"),
        [SIDE_DEFENCE] = PLURAL("Defence: {side}, with {count} ship of strength {strength}",
                                "Defence: {side}, with {count} ships of strength {strength}"),
    };
    EACH_CHOICE(Side, side)
        printf("  %s\n", MESSAGE(teller.arena, sides[side],
                                 {"side", battle_side_name(teller.arena, state, battle, side)},
                                 with_count(battle->ships[side]),
                                 {"strength",
                                  figure_text(teller.arena, battle->strength[side], UNIT_CROWNS)}));
    print_bouts(teller, id);
    print_phrase(teller, "", battle_verdict(teller, id));
    if (battle->over || !SAME(house_battle(state, teller.snapshot->viewer), id))
        return;
    Ship ship = battle_flagship(state, id);
    print_routes(teller, &ship.layout, ship.routes);
    puts(VERBATIM("    > fight on route N"));
}
