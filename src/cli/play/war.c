#include "cli/play/reports.h"

#include "cli/play/print.h"
#include "prose/court/deal.h"
#include "prose/figure.h"
#include "prose/war/battle.h"
#include "prose/war/force.h"
#include "rules/orders/naming.h"
#include "rules/war/battle.h"
#include "rules/war/force.h"

#include <stdio.h>

static void report_force(Teller teller, ForceId id)
{
    const State *state = &teller.snapshot->state;
    Arena *arena = teller.arena;
    const Force *force = force_get(state, id);
    print_wrapped(
        "  * ",
        arena_printf(
            arena, "%s: %s, of strength %s%s%s. %s", row_name(arena, state, TABLE_FORCE, id.n),
            force_makeup(arena, state, force),
            figure_text(arena, force_strength(force), UNIT_CROWNS),
            force->commander.n ? ", under " : "",
            force->commander.n ? row_name(arena, state, TABLE_CHARACTER, force->commander.n) : "",
            phrase_plain(arena, force_doing(teller, id))));
}

void report_forces(Teller teller)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    puts("Your Forces");
    EACH(id, house_forces(state, viewer)) {
        report_force(teller, *id);
        print_option(teller, &(Order){viewer, ORDER_ENLARGE, .force = *id}, (Phrase){0});
    }
    puts("Those of your vassals");
    EACH(house, house_jurisdiction(state, viewer))
        EACH(id, house_forces(state, *house))
            if (!SAME(*house, viewer))
                report_force(teller, *id);
    puts("Pirates in sight");
    EACH(id, house_forces(state, (HouseId){0}))
        if (IS_KNOWN(force_get(state, *id)->system.n))
            report_force(teller, *id);
    printf("Your muster is %s.\n",
           figure_text(teller.arena, house_stat(state, viewer, viewer, STAT_MUSTER, NULL),
                       UNIT_CROWNS));
    EACH(strife, strife_all(state))
        print_caused(teller, "  ! ", strife_phrase(teller, strife), strife->cause);
}

static void print_routes(Teller teller, const Layout *layout, int routes)
{
    const Content *content = content_for(&teller.snapshot->state, teller.snapshot->viewer);
    for (int route = 0; route <= routes; route++)
        printf("  Route %d: %s\n", route, route_name(teller.arena, content, layout, route));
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
        print_wrapped(
            "", arena_printf(
                    teller.arena, "%s: %s crowns, strength %s, %s light years a month. %s",
                    design->key, figure_text(teller.arena, design->cost, UNIT_CROWNS),
                    figure_text(teller.arena, ship_might(ship, plan), UNIT_NUMBER),
                    figure_text(teller.arena, ship_speed(&content->war, ship, plan), UNIT_CROWNS),
                    design->description));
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
        puts("Your realm has fought no battle.");
        return;
    }
    const Battle *battle = battle_get(state, id);
    printf("%s, %s\n", battle_title(teller.arena, state, battle),
           figure_date(teller.arena, battle->month));
    EACH_CHOICE(Side, side)
        printf("  %s: %s, with %s of strength %s\n", side == SIDE_ATTACK ? "Attack" : "Defence",
               battle_side_name(teller.arena, state, battle, side),
               figure_count(teller.arena, battle->ships[side], "ship"),
               figure_text(teller.arena, battle->strength[side], UNIT_CROWNS));
    print_bouts(teller, id);
    print_phrase(teller, "", battle_verdict(teller, id));
    if (battle->over || !SAME(house_battle(state, teller.snapshot->viewer), id))
        return;
    Ship ship = battle_flagship(state, id);
    print_routes(teller, &ship.layout, ship.routes);
    puts("    > fight on route N");
}
