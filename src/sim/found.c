#include "sim/found.h"

#include "base/lookup.h"
#include "base/unicode.h"
#include "cosmos/galaxy.h"
#include "rules/court/character.h"
#include "rules/court/opinion.h"
#include "rules/realm/house.h"
#include "sim/arms.h"
#include "sim/chart.h"
#include "sim/claims.h"
#include "sim/court/character.h"
#include "sim/court/family.h"
#include "sim/court/office.h"
#include "sim/event.h"
#include "sim/inheritance.h"
#include "sim/realm/diet.h"
#include "sim/realm/house.h"
#include "sim/realm/research.h"
#include "sim/scenario/incident.h"
#include "sim/war/drift.h"
#include "sim/war/force.h"
#include "sim/war/pirate.h"
#include "sim/worlds/holding.h"
#include "sim/worlds/support.h"
#include "sim/worlds/survey.h"

typedef struct Founder {
    World *world;
    const Setup *setup;
    const Founding *figures;
    Claims *claims;
    Lookup names; /* of Houses, folded */
    int names_tried;
    bool seated[SEAT_LIMIT];
    int *traditions_used; /* by id from 0, counting those that seats have chosen */
    Arena arena;
} Founder;

static const HouseId throne = {1};

/* Enough to hold a claim until worlds_inherit() peoples it. */
enum { FIRST_SETTLERS = 1000000 };

/* Goes through the plain names from a random start, then their cadet lines, then numbers those. */
static Name next_house_name(Founder *founder)
{
    Strings names = founder->figures->house_names, endings = founder->figures->house_endings;
    Dice dice = world_dice(founder->world, "house names", 0);
    int start = dice_index(&dice, names.count);
    for (;;) {
        int tried = founder->names_tried++, line = tried / names.count;
        const char *name = names.items[(start + tried) % names.count];
        if (line)
            name = arena_printf(&founder->arena, "%.24s-%.24s", name,
                                endings.items[(line - 1) % endings.count]);
        if (line > endings.count)
            name = arena_printf(&founder->arena, "%s %d", name, (line - 1) / endings.count + 1);
        Name cut = name_from(unicode_printable(&founder->arena, name));
        if (lookup_add(&founder->names, unicode_fold(&founder->arena, cut.text), 0))
            return cut;
    }
}

/* Every tradition is dealt before any repeats. */
static TraditionId deal_tradition(const Founder *founder)
{
    int count = content_count(founder->world->state.content, DEF_TRADITION);
    Dice dice = world_dice(founder->world, "traditions", 0);
    TraditionId first = founder->setup->seat_choices[0].tradition;
    int dealt = least_used(founder->traditions_used, count,
                           first.n ? first.n - 1 : dice_index(&dice, count));
    founder->traditions_used[dealt]++;
    return (TraditionId){dealt + 1};
}

/* The next that asked for this estate, or else the next that does not mind; 0 if there is none. */
static int deal_seat(Founder *founder, Estate estate)
{
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; i < founder->setup->seats; i++)
            if (!founder->seated[i] &&
                founder->setup->seat_choices[i].estate == (pass ? ESTATE_ANY : estate)) {
                founder->seated[i] = true;
                return i + 1;
            }
    return 0;
}

static void reserve_choices(Founder *founder)
{
    founder->traditions_used = ARENA_NEW(
        &founder->arena, int, content_count(founder->world->state.content, DEF_TRADITION));
    for (int i = 0; i < founder->setup->seats; i++) {
        const SeatChoice *seat_choice = &founder->setup->seat_choices[i];
        if (seat_choice->house.text[0])
            lookup_add(&founder->names, unicode_fold(&founder->arena, seat_choice->house.text), 0);
        if (seat_choice->tradition.n)
            founder->traditions_used[seat_choice->tradition.n - 1]++;
    }
}

static Name name_house(Founder *founder, const SeatChoice *seat_choice, Estate estate)
{
    Name imperial = name_from(founder->figures->imperial_name);
    if (seat_choice->house.text[0])
        return seat_choice->house;
    return estate == ESTATE_THRONE &&
                   lookup_add(&founder->names, unicode_fold(&founder->arena, imperial.text), 0)
               ? imperial
               : next_house_name(founder);
}

static void apply_design(Character *head, const Ruler *ruler, Strings names)
{
    if (ruler->name.text[0] || (bool)head->woman != ruler->woman)
        head->name = ruler->name.text[0] ? ruler->name
                                         : name_from(names.items[abs(head->born) % names.count]);
    head->woman = ruler->woman ? FLAG_YES : FLAG_NO;
    EACH_CHOICE(Skill, skill)
        head->skill[skill] = ruler->skill[skill];
    EACH_CHOICE(TraitSlot, slot)
        head->trait[slot] = ruler->trait[slot];
}

/* An old Head with grown children, and cousins. The throne's Head, and a player's, is young. */
static void populate(Founder *founder, HouseId house, int holdings)
{
    const Founding *figures = founder->figures;
    World *world = founder->world;
    int seat = house_get(&world->state, house)->seat;
    const Ruler *ruler = seat == 1 && founder->setup->ruler.age ? &founder->setup->ruler : NULL;
    Dice dice = world_dice(world, "ages at the founding", house.n);
    int heads_age =
        SAME(house, throne) || seat
            ? (int)dice_from(&dice, figures->young_head_age, figures->young_head_age_spread)
            : (int)dice_from(&dice, figures->old_head_age, figures->old_head_age_spread);
    heads_age = ruler ? ruler->age : heads_age;
    CharacterId head = character_create(world, house, heads_age, (CharacterIds){0});
    house_edit(world, house)->head = head;
    character_edit(world, head)->location = house_get(&world->state, house)->capital;
    if (ruler)
        apply_design(character_edit(world, head), ruler,
                     ruler->woman ? figures->women : figures->men);

    ARRAY(CharacterId) kin = {0};
    ARRAY_PUSH(&kin, head);
    int coming_of_age = content_for(&world->state, house)->lives.coming_of_age;
    while (kin.count < figures->least_members + holdings) {
        int born_at = (int)dice_from(&dice, figures->parent_age, figures->parent_age_spread);
        bool child = kin.count <= figures->children && heads_age - born_at >= coming_of_age;
        int age = child ? heads_age - born_at
                        : (int)dice_from(&dice, figures->kin_age, figures->kin_age_spread);
        CharacterId member =
            character_create(world, house, age, (CharacterIds){kin.items, kin.count});
        character_edit(world, member)->parent = child ? head : (CharacterId){0};
        ARRAY_PUSH(&kin, member);
    }
    ARRAY_FREE(&kin);
}

static void found_house(Founder *founder, Estate estate, PlanetId capital, int holdings)
{
    World *world = founder->world;
    int seat = deal_seat(founder, estate);
    SeatChoice seat_choice = seat ? founder->setup->seat_choices[seat - 1] : (SeatChoice){0};
    HouseId liege = estate == ESTATE_VASSAL ? throne : (HouseId){0};
    HouseId id =
        house_add(world, (House){.name = name_house(founder, &seat_choice, estate),
                                 .tradition = seat_choice.tradition.n ? seat_choice.tradition
                                                                      : deal_tradition(founder),
                                 .seat = seat});
    world_open_rulesets(world);
    arms_grant(world, id, seat == 1 ? founder->setup->emblem : (EmblemId){0});
    house_swear(world, id, liege);
    house_edit(world, id)->began_sworn = liege.n ? FLAG_YES : FLAG_NO;

    int held = 0;
    for (PlanetId planet = capital; planet.n;) {
        planet_settle(world, planet, id, FIRST_SETTLERS);
        planet = ++held < holdings ? claim_beside(founder->claims, capital) : (PlanetId){0};
    }
    populate(founder, id, held);
}

static int for_map(const Founder *founder, Fixed density, int least)
{
    return MAX((int)fixed_mul(founder->setup->systems, density), least);
}

/* In the order in which seats are dealt: the throne, the Great Houses, the rivals, the rest. Small
 * maps get more than their share, or the throne would have nobody to rule. */
static void found_houses(Founder *founder, PlanetId home)
{
    const Setup *setup = founder->setup;
    const Founding *figures = founder->figures;
    reserve_choices(founder);
    int room = setup->systems / figures->systems_per_imperial_world;
    int imperial_worlds =
        for_map(founder, figures->imperial_worlds, MIN(room, figures->least_imperial_worlds));
    found_house(founder, ESTATE_THRONE, home, imperial_worlds);

    int great_holdings =
        CLAMP(imperial_worlds - figures->imperial_lead, 1, figures->great_holdings);
    for (int i = for_map(founder, figures->great_houses, figures->least_great_houses); i > 0; i--)
        found_house(founder, ESTATE_VASSAL, claim_near_home(founder->claims), great_holdings);
    for (int i = setup_rivals(setup); i > 0; i--)
        found_house(founder, ESTATE_RIVAL, claim_far_from_home(founder->claims),
                    MIN(figures->rival_holdings, great_holdings));

    int unseated = 0;
    for (int i = 0; i < setup->seats; i++)
        unseated += !founder->seated[i];
    for (int i = 0; i < for_map(founder, figures->minor_houses, unseated); i++) {
        bool landed = (i + 1) % figures->landless_every || i < unseated;
        found_house(founder, ESTATE_VASSAL,
                    landed ? claim_near_home(founder->claims) : (PlanetId){0}, 1);
    }
}

/* Some imperial worlds beyond the capital are governed by a vassal's kin. */
static void grant_offices(World *world)
{
    const State *state = &world->state;
    HouseIds vassals = house_vassals(state, throne);
    int every = state->content->founding.vassal_viceroy_every, granted = 0, turn = 0;
    EACH(planet, house_holdings(state, throne)) {
        if (SAME(*planet, house_get(state, throne)->capital) || turn++ % every ||
            granted == vassals.count)
            continue;
        CharacterIds members = house_members(state, vassals.items[granted++]);
        planet_edit(world, *planet)->viceroy = members.items[members.count - 1];
    }
    world_reindex(world);
    offices_review(world);
    families_found(world);
    EACH_ID(HouseId, id, state_ids(state, TABLE_HOUSE))
        house_presume_heir(world, id);
    /* These appointments and weddings are from before the reign, and its chronicle. */
    world->state.tables[TABLE_EVENT].count = world_game(world)->events_told = 0;
}

/* The throne knows its realm's systems, and everyone the systems next to their capital. */
static void share_charts(World *world)
{
    const State *state = &world->state;
    EACH(planet, house_domain(state, throne))
        house_learn(world, throne, body_get(state, *planet)->system, SCAN_ATMOSPHERE);
    EACH_ID(HouseId, house, state_ids(state, TABLE_HOUSE)) {
        PlanetId capital = house_get(state, house)->capital;
        if (!capital.n)
            continue;
        house_learn(world, house, body_get(state, capital)->system, SCAN_GEOLOGY);
        EACH(lane, system_lanes(state, body_get(state, capital)->system))
            house_learn(world, house, lane->end, SCAN_ATMOSPHERE);
    }
}

static void endow_by_tradition(World *world)
{
    const State *state = &world->state;
    EACH_ID(HouseId, id, state_ids(state, TABLE_HOUSE)) {
        House *house = house_edit(world, id);
        const Tradition *tradition = tradition_get(state->content, house->tradition);
        house->treasury = MIN(house->treasury + tradition->crowns, TREASURY_LIMIT);
        house_gain_science(world, id, tradition->science);
        if (house->capital.n)
            world_colony(world, house->capital)->troops += tradition->regiments;
    }
}

static void endow_by_difficulty(World *world)
{
    const State *state = &world->state;
    const Founding *figures = &state->content->founding;
    Difficulty difficulty = state_game(state)->difficulty;
    Fixed factor = FIXED_ONE + figures->head_start[difficulty];
    EACH_ID(HouseId, id, state_ids(state, TABLE_HOUSE)) {
        House *house = house_edit(world, id);
        if (!house->seat)
            continue;
        house->treasury = MIN(fixed_mul(house->treasury, factor), TREASURY_LIMIT);
        EACH(member, house_forces(state, id)) {
            Force *force = force_edit(world, *member);
            force->ships = (int32_t)CLAMP(fixed_mul(force->ships, factor), 1, FORCE_SHIP_LIMIT);
        }
        EACH(planet, house_domain(state, id)) {
            Colony *colony = world_colony(world, *planet);
            colony->goodwill =
                CLAMP(colony->goodwill + figures->welcome[difficulty], -FIXED_ONE, FIXED_ONE);
        }
    }
}

/* Opinions begin where they are heading, so that the first month brings no lurch. */
static void settle_down(World *world)
{
    const State *state = &world->state;
    for (int round = 0; round < 2; round++) {
        EACH(id, state_settled(state)) {
            planet_form_opinions(world, *id, FIXED_ONE);
            planet_edit(world, *id)->support_mean = planet_get(state, *id)->support;
        }
        houses_take_stock(world);
    }
    EACH_ID(HouseId, id, state_ids(state, TABLE_HOUSE)) {
        House *house = house_edit(world, id);
        house->support_change = 0;
        if (house->liege.n) {
            house_remember(world, (Deed){id, house->liege, DEED_FRESH_OATH,
                                         .weight = content_for(state, id)->court.fresh_oath});
            house->loyalty = house->loyalty_mean = house_loyalty_target(state, id, NULL);
        }
        house->stance = house_next_stance(state, id);
    }
    diet_count(world);
    houses_gain_points(world);
}

/* What makes a going realm of the Houses and their worlds, in order. */
static void (*const furnishings[])(World *world) = {
    grant_offices,  share_charts,       drift_advance,       forces_found,          havens_found,
    worlds_inherit, endow_by_tradition, endow_by_difficulty, agents_watch_capitals, settle_down,
};

static bool found_realm(World *world, const Setup *setup, PlanetId home, Progress progress)
{
    world_reindex(world);
    Founder founder = {world, setup, &world->state.content->founding, claims_new(world, home)};
    found_houses(&founder, home);
    claims_free(founder.claims);
    lookup_free(&founder.names);
    arena_free(&founder.arena);
    world_reindex(world);

    for (int i = 0; i < COUNT_OF(furnishings); i++) {
        if (!progress_report(progress, i + 1, COUNT_OF(furnishings) + 1))
            return false;
        furnishings[i](world);
    }
    event_tell(world, (Event){.kind = EVENT_ACCESSION,
                              .audience = AUDIENCE_EVERYONE,
                              .house = throne,
                              .planet = home,
                              .character = house_get(&world->state, throne)->head});
    scenario_open(world);
    history_record(world);
    return true;
}

World *world_found(const Library *library, const Setup *setup, Progress progress)
{
    World *world = world_new(library);
    game_add(world, (Game){.seed = setup->seed,
                           .sky_seed = cosmos_sky_seed(setup->seed),
                           .length = setup->length,
                           .seats = setup->seats,
                           .difficulty = setup->difficulty,
                           .ironman = setup->ironman ? FLAG_YES : FLAG_NO});
    Stretch charting = {progress, 0, 55}, peopling = {progress, 55, 100};
    SectorAt place = setup->placed ? setup->place : place_default(world->state.content);
    PlanetId home = world_chart(world, setup->systems, place, progress_within(&charting));
    if (home.n && found_realm(world, setup, home, progress_within(&peopling)))
        return world;
    world_free(world);
    return NULL;
}
