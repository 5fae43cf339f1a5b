/* Every edict, project, designation and discovery of the base game has a situation in which the AI
 * finds it the best use of a point. The common ones arise in whole games, and the rest are staged.
 */
#include "ai/choice.h"
#include "ai/options.h"
#include "base/memory.h"
#include "rules/worlds/industry.h"
#include "sim/worlds/building.h"
#include "sim/worlds/colony.h"
#include "sim/worlds/people.h"
#include "sim/worlds/province.h"
#include "support/games.h"

#include <string.h>

typedef struct Setting {
    World *world;
    const State *state;
    HouseId house;
    PlanetId planet;
} Setting;

static int32_t definition(const Setting *stage, DefinitionKind kind, const char *key)
{
    int32_t n = content_find(stage->state->content, kind, key);
    assert_true(n);
    return n;
}

static Colony *colony_of(const Setting *stage)
{
    return world_colony(stage->world, stage->planet);
}

static void learn_everything(Setting *stage)
{
    EACH_DEF(DiscoveryId, id, stage->state->content, DEF_DISCOVERY)
        finding_add(stage->world, (Finding){stage->house, id});
    world_renew_rulesets(stage->world);
}

static void shrink_to(Setting *stage, int64_t people)
{
    planet_repopulate(stage->world, stage->planet, people, FIXED_ONE);
}

static void stage_far_capital(Setting *stage)
{
    PlanetId capital = house_get(stage->state, stage->house)->capital;
    system_edit(stage->world, body_get(stage->state, capital)->system)->x += FIXED(200);
    shrink_to(stage, planet_get(stage->state, capital)->population * 2 / 3);
}

static void stage_hunger_at_a_vassals_hub(Setting *stage)
{
    EACH(id, house_domain(stage->state, stage->house)) {
        const Colony *colony = colony_at(stage->state, *id);
        HouseId holder = planet_get(stage->state, colony->hub)->holder;
        if (house_get(stage->state, holder)->liege.n &&
            !house_commands(stage->state, holder, planet_get(stage->state, *id)->holder))
            stage->planet = colony->hub;
    }
    stage->house = planet_get(stage->state, stage->planet)->holder;
    EACH(id, house_holdings(stage->state, stage->house))
        if (!SAME(*id, stage->planet))
            world_colony(stage->world, *id)->shortage[GOOD_FOOD] = PERCENT(90);
}

static void stage_money_pit(Setting *stage)
{
    shrink_to(stage, 5000000);
    house_edit(stage->world, stage->house)->treasury = FIXED(1500);
    colony_of(stage)->arrived = 0;
    colony_of(stage)->ledger[ENTRY_IMPORTS] = -FIXED(150);
}

static void stage_riots(Setting *stage)
{
    colony_of(stage)->unrest = PERCENT(90);
}

static void stage_closed_hub(Setting *stage)
{
    colony_of(stage)->choke = body_get(stage->state, stage->planet)->system;
    colony_of(stage)->shortage[GOOD_FOOD] = PERCENT(40);
}

static void stage_no_work(Setting *stage)
{
    Planet *planet = planet_edit(stage->world, stage->planet);
    planet->development_cap = planet->development;
    shrink_to(stage, planet_posts(stage->state, stage->planet) * 4 / 3);
    colony_of(stage)->unhoused = 0;
}

/* Settlers crowd into a new colony near the capital. */
static void add_boom_town(Setting *stage)
{
    const State *state = stage->state;
    PlanetId capital = house_get(state, stage->house)->capital;
    ConstellationId home = system_get(state, body_get(state, capital)->system)->constellation;
    EACH_ID(PlanetId, id, state_ids(state, TABLE_PLANET))
        if (!planet_get(state, id)->colony.n &&
            SAME(system_get(state, body_get(state, id)->system)->constellation, home))
            stage->planet = id;
    planet_edit(stage->world, stage->planet)->bio = 70;
    colony_adopt(stage->world, (Occasion){.house = stage->house, .planet = stage->planet},
                 20000000);
    provinces_draw(stage->world);
    shrink_to(stage, colony_of(stage)->safe_population);
    colony_of(stage)->arrived = 500000;
    colony_of(stage)->ledger[ENTRY_DUES] = -FIXED(20);
}

static void stage_boom_towns(Setting *stage)
{
    for (int town = 0; town < 3; town++)
        add_boom_town(stage);
    stage->planet = colony_of(stage)->province;
}

static Province *give_seat_to_a_vassal(Setting *stage)
{
    EACH(id, house_domain(stage->state, stage->house))
        if (!SAME(planet_get(stage->state, *id)->holder, stage->house) &&
            SAME(colony_at(stage->state, *id)->province, colony_of(stage)->province)) {
            province_move_capital(stage->world, *id);
            provinces_draw(stage->world);
            break;
        }
    return province_edit(stage->world, planet_province(stage->state, stage->planet));
}

static void stage_vassals_seat(Setting *stage)
{
    give_seat_to_a_vassal(stage)->ledger[ENTRY_REMITTANCE] = -FIXED(150);
    house_edit(stage->world, stage->house)->treasury = FIXED(1500);
}

static void stage_boom_at_a_vassals_cost(Setting *stage)
{
    add_boom_town(stage);
    give_seat_to_a_vassal(stage)->treasury = FIXED(300);
    house_edit(stage->world, stage->house)->treasury = FIXED(2500);
}

static void stage_lush_and_hungry(Setting *stage)
{
    learn_everything(stage);
    planet_edit(stage->world, stage->planet)->bio = 80;
    colony_of(stage)->shortage[GOOD_FOOD] = PERCENT(30);
}

static void stage_full_world(Setting *stage)
{
    learn_everything(stage);
    stage->planet = house_get(stage->state, stage->house)->capital;
    planet_edit(stage->world, stage->planet)->development_cap =
        planet_get(stage->state, stage->planet)->development;
    shrink_to(stage, 600000000);
}

static void stage_unloved(Setting *stage)
{
    planet_edit(stage->world, stage->planet)->support = PERCENT(30);
    planet_edit(stage->world, stage->planet)->bio = 70;
}

static void stage_busy_clerks(Setting *stage)
{
    house_edit(stage->world, stage->house)->treasury = FIXED(1500);
    colony_of(stage)->adm_held = 60;
}

static void stage_cut_off(Setting *stage)
{
    learn_everything(stage);
    stage_closed_hub(stage);
}

static const struct Use {
    DefinitionKind kind;
    const char *key;
    void (*stage)(Setting *stage);
} uses[] = {
    {DEF_EDICT_KIND, "move_capital", stage_far_capital},
    {DEF_EDICT_KIND, "move_seat", stage_vassals_seat},
    {DEF_EDICT_KIND, "close_hub", stage_hunger_at_a_vassals_hub},
    {DEF_EDICT_KIND, "abandon", stage_money_pit},
    {DEF_EDICT_KIND, "martial_law", stage_riots},
    {DEF_EDICT_KIND, "charter", stage_closed_hub},
    {DEF_EDICT_KIND, "emigration", stage_no_work},
    {DEF_EDICT_KIND, "subsidise", stage_boom_at_a_vassals_cost},
    {DEF_EDICT_KIND, "endow", stage_boom_towns},
    {DEF_PROJECT_KIND, "living_world", stage_lush_and_hungry},
    {DEF_PROJECT_KIND, "city_world", stage_full_world},
    {DEF_DESIGNATION, "garden_world", stage_unloved},
    {DEF_DESIGNATION, "chancery_world", stage_busy_clerks},
    {DEF_DESIGNATION, "entrepot", stage_cut_off},
};

static bool names(const Order *order, DefinitionKind kind, int32_t n)
{
    if (order->kind == ORDER_ISSUE)
        return kind == DEF_EDICT_KIND ? order->issue.edict.n == n
                                      : kind == DEF_DESIGNATION && order->issue.designation.n == n;
    return order->kind == ORDER_COMMISSION && kind == DEF_PROJECT_KIND &&
           order->commission.project.n == n;
}

static PlanetId planet_of(const Order *order)
{
    return order->kind == ORDER_ISSUE        ? order->issue.planet
           : order->kind == ORDER_COMMISSION ? order->commission.planet
                                             : (PlanetId){0};
}

/* Whether it is the best of its kind on that world. The situation stands
 * still while the calendar turns, since the AI thinks of some things in turn. */
static bool is_chosen(Setting *stage, const struct Use *use)
{
    int32_t n = definition(stage, use->kind, use->key);
    OrderKind kind = use->kind == DEF_PROJECT_KIND ? ORDER_COMMISSION : ORDER_ISSUE;
    Lookout lookout = {0};
    CounselList options = {0};
    bool found = false;
    for (int month = 0; month < 24 && !found; month++) {
        world_game(stage->world)->month++;
        options.count = 0;
        Gatherer gatherer = gatherer_of(lookout_take(&lookout, stage->world, stage->house),
                                        (Temper){.is_thorough = true}, &options);
        options_gather(&gatherer);
        const Counsel *best = NULL;
        EACH(option, options)
            if (option->order.kind == kind && SAME(planet_of(&option->order), stage->planet) &&
                (use->kind != DEF_DESIGNATION || option->order.issue.designation.n) &&
                (!best || option->worth > best->worth))
                best = option;
        found = best && names(&best->order, use->kind, n);
    }
    ARRAY_FREE(&options);
    lookout_free(&lookout);
    return found;
}

/* On the rich throne's second world, which has no plan, in one of a few games. */
static bool has_use(const Library *library, const struct Use *use)
{
    bool found = false;
    for (int seed = 1; seed <= 4 && !found; seed++) {
        World *world = world_of(library, seed, 150);
        Setting stage = {world, &world->state, {1}};
        EACH(id, house_holdings(stage.state, stage.house))
            if (!stage.planet.n && !SAME(*id, house_get(stage.state, stage.house)->capital))
                stage.planet = *id;
        colony_of(&stage)->designation[DESIGNATION_PRIMARY] = (DesignationId){0};
        house_edit(world, stage.house)->treasury = FIXED(30000);
        use->stage(&stage);
        found = is_chosen(&stage, use);
        world_free(world);
    }
    return found;
}

static void each_rare_one_is_chosen_where_it_is_called_for(void **fixture)
{
    for (int i = 0; i < COUNT_OF(uses); i++)
        if (!has_use(*fixture, &uses[i]))
            fail_msg("the AI finds no use for %s", uses[i].key);
}

static bool is_staged(DefinitionKind kind, const char *key)
{
    for (int i = 0; i < COUNT_OF(uses); i++)
        if (uses[i].kind == kind && strcmp(uses[i].key, key) == 0)
            return true;
    return false;
}

static void note_choices(const State *state, bool *chosen[])
{
    EACH(edict, edict_all(state)) {
        chosen[DEF_EDICT_KIND][edict->kind.n] = true;
        chosen[DEF_DESIGNATION][edict->designation.n] = true;
    }
    EACH(event, event_all(state))
        if (event->kind == EVENT_EDICT_ISSUED)
            chosen[DEF_EDICT_KIND][event->edict_issued.edict.n] = true;
    EACH_ID(ProjectId, id, state_ids(state, TABLE_PROJECT))
        chosen[DEF_PROJECT_KIND][project_get(state, id)->kind.n] = true;
    EACH(finding, finding_all(state))
        chosen[DEF_DISCOVERY][finding->discovery.n] = true;
}

static void all_the_others_are_chosen_in_ordinary_games(void **fixture)
{
    static const DefinitionKind kinds[] = {DEF_EDICT_KIND, DEF_PROJECT_KIND, DEF_DESIGNATION,
                                           DEF_DISCOVERY};
    const Content *content = library_content(*fixture);
    bool *chosen[DEF_COUNT] = {0};
    for (int i = 0; i < COUNT_OF(kinds); i++)
        chosen[kinds[i]] = NEW(bool, content_count(content, kinds[i]) + 1);
    for (int seed = 1; seed <= 6; seed++) {
        World *world = world_of(*fixture, seed, 150);
        for (int quarter = 0; quarter < 80; quarter++) {
            world_play(world, 3);
            note_choices(&world->state, chosen);
        }
        world_free(world);
    }
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        for (int32_t n = 1; n <= content_count(content, kinds[i]); n++) {
            const char *key = content_named(content, kinds[i], n).key;
            if (!chosen[kinds[i]][n] && !is_staged(kinds[i], key))
                fail_msg("nobody chose %s", key);
        }
        free(chosen[kinds[i]]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_rare_one_is_chosen_where_it_is_called_for),
        cmocka_unit_test(all_the_others_are_chosen_in_ordinary_games),
    };
    return cmocka_run_group_tests(tests, library_set_up, library_tear_down);
}
