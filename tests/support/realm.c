#include "support/realm.h"

#include "base/memory.h"
#include "base/text.h"
#include "campaign/turn.h"
#include "rules/diet/motion.h"
#include "rules/orders/naming.h"
#include "rules/orders/text.h"
#include "rules/realm/aim.h"
#include "rules/realm/verdict.h"
#include "rules/war/layout.h"
#include "rules/worlds/industry.h"
#include "sim/orders/order.h"
#include "sim/realm/house.h"
#include "sim/tick.h"
#include "sim/war/battle.h"
#include "sim/war/force.h"
#include "sim/worlds/building.h"
#include "sim/worlds/industry.h"
#include "sim/worlds/market.h"
#include "sim/worlds/people.h"
#include "sim/worlds/province.h"

static void add_system(Realm *realm, const char *name, int x, int y)
{
    system_add(realm->world, (System){name_from(name), .constellation = {1}, .star_class = {1},
                                      .x = FIXED(x), .y = FIXED(y), .spectrum = name_from("G2V")});
    sea_add(realm->world, (Sea){0});
}

void realm_join(Realm *realm, SystemId from, SystemId to, int length)
{
    lane_add(realm->world, (Lane){from, to, FIXED(length)});
    lane_add(realm->world, (Lane){to, from, FIXED(length)});
}

static void add_planet(Realm *realm, const char *name, int system, const char *ground)
{
    World *world = realm->world;
    body_add(world, (Body){{system},
                           .slot = 1,
                           .size_class = 1,
                           .industry = FIXED_ONE,
                           .richness = {0, 50, 50, 50, 50}});
    PlanetId id = planet_add(world, (Planet){name_from(name), .type = {1}, .bio = 50});
    for (int i = 0; i < 2; i++)
        region_add(world, (Region){id, {realm_definition(realm, DEF_TERRAIN, ground)}});
}

static void add_house(Realm *realm, const char *name, HouseId liege, int members)
{
    static const char *const names[] = {"Ada", "Ben", "Cal", "Dee", "Eve"};
    World *world = realm->world;
    HouseId id = house_add(
        world,
        (House){name_from(name), liege, .head = {state_count(realm->state, TABLE_CHARACTER) + 1},
                .named_heir = {state_count(realm->state, TABLE_CHARACTER) + 2},
                .tradition = {realm_definition(realm, DEF_TRADITION, "test_plain")}, .points = 5,
                .stance = STANCE_CONTENT, .treasury = FIXED(1000), .loyalty = PERCENT(50),
                .reputation = PERCENT(80), .coffers = FIXED(1000), .loyalty_mean = PERCENT(50),
                .tribute = PERCENT(25), .levy = FIXED_ONE,
                .began_sworn = liege.n ? FLAG_YES : FLAG_NO});
    world_open_rulesets(world);
    for (int i = 0; i < members; i++)
        character_add(world,
                      (Character){name_from(names[i]), id, FLAG_YES, .born = -30 * 12,
                                  .woman = i % 3 ? FLAG_NO : FLAG_YES, .skill = {5, 5, 5, 5, 5}});
}

static void settle(Realm *realm, PlanetId id, HouseId holder, const char *viceroy)
{
    static const int workers[Profession_COUNT] = {25, 10, 10, 10, 32, 4, 9};
    static const int stores[Good_COUNT] = {400, 200, 100, 40, 4};
    World *world = realm->world;
    RegionId region = {2 * id.n - 1};
    district_add(world, (District){region, INFRASTRUCTURE_MEGALOPOLIS, .levels = {2, 1, 1, 1, 3}});
    EACH_CHOICE(Profession, profession)
        pop_add(world, (Pop){region, profession, workers[profession] * INT64_C(1000000),
                             .support = PERCENT(50)});

    Planet *planet = planet_edit(world, id);
    planet->holder = holder;
    planet->viceroy = realm_who(realm, viceroy);
    planet->development = 8;
    planet->support = planet->support_mean = PERCENT(50);
    planet->colony =
        colony_add(world, (Colony){id, .hub_access = FIXED_ONE, .passage = FIXED_ONE,
                                   .viceroy_support = PERCENT(50), .income_tax = PERCENT(20),
                                   .corporate_tax = PERCENT(25), .treasury = FIXED(56),
                                   .levels = {2, 1, 1, 1, 3}});
    EACH_CHOICE(Good, good)
        world_colony(world, id)->stock[good] = FIXED(stores[good]);
    planet_survey_housing(world, id);
    planet_take_census(world, id);
    planet_survey_ground(world, id);
    Colony *colony = world_colony(world, id);
    planet_output(realm->state, id, colony->made);
    colony->reserve = realm->state->content->economy.reserve_months;
    EACH_CHOICE(Good, good)
        colony->needed[good] = planet_need(realm->state, id, good, NULL);

    House *house = house_edit(world, holder);
    if (!house->capital.n)
        house->capital = character_edit(world, house->head)->location = id;
}

static void build(Realm *realm)
{
    World *world = realm->world;
    game_add(world, (Game){.seed = 1, .length = 240, .seats = 1});
    constellation_add(world, (Constellation){name_from("Enosis")});
    add_system(realm, "Hearth", 0, 0);
    add_system(realm, "Border", 30, 40);
    add_system(realm, "Frontier", 60, 80);
    add_system(realm, "Beyond", 120, 160);
    realm_join(realm, (SystemId){1}, (SystemId){2}, 50);
    realm_join(realm, (SystemId){2}, (SystemId){3}, 50);
    realm_join(realm, (SystemId){3}, (SystemId){4}, 100);
    add_planet(realm, "Home", 1, "test_flat");
    add_planet(realm, "March", 1, "test_flat");
    add_planet(realm, "Fief", 2, "test_flat");
    add_planet(realm, "Wild", 3, "test_flat");
    add_planet(realm, "Deep", 3, "test_sea");
    add_planet(realm, "Abroad", 4, "test_flat");

    add_house(realm, "Aurel", (HouseId){0}, 5);
    add_house(realm, "Varga", AUREL, 4);
    add_house(realm, "Okoro", (HouseId){0}, 4);
    add_house(realm, "Ilesh", AUREL, 3);
    house_edit(world, AUREL)->seat = 1;
    settle(realm, HOME, AUREL, "Ben Aurel");
    settle(realm, MARCH, AUREL, "Eve Aurel");
    settle(realm, FIEF, VARGA, "Ben Varga");
    settle(realm, ABROAD, OKORO, "Ben Okoro");
    world_reindex(world);
    provinces_draw(world);
    assert_sound(world);
    houses_take_stock(world);
}

int realm_set_up(void **fixture)
{
    const char *pinned = PINNED_FOLDER;
    Error error;
    Library *library = campaign_open_library(BASE_FOLDER, (Paths){&pinned, 1}, &error);
    assert_done(library, error);
    World *world = world_new(library);
    Realm *realm = *fixture = NEW(Realm, 1);
    *realm = (Realm){library, world, &world->state};
    build(realm);
    return 0;
}

int realm_tear_down(void **fixture)
{
    Realm *realm = *fixture;
    lookout_free(&realm->lookout);
    arena_free(&realm->arena);
    world_free(realm->world);
    library_free(realm->library);
    free(realm);
    return 0;
}

Colony *realm_colony(Realm *realm, PlanetId planet)
{
    return world_colony(realm->world, planet);
}

void realm_give_trait(Realm *realm, const char *name, TraitSlot slot, const char *key)
{
    realm_character(realm, name)->trait[slot].n = realm_definition(realm, DEF_TRAIT, key);
}

Fixed realm_inbound(const Realm *realm, PlanetId planet, Good good)
{
    Fixed amount = 0;
    EACH(convoy, planet_convoys_due(realm->state, planet))
        amount += convoy->good == good ? convoy->amount : 0;
    return amount;
}

void realm_build_dock(Realm *realm, PlanetId planet)
{
    planet_add_structure(realm->world, planet,
                         (StructureId){realm_definition(realm, DEF_STRUCTURE, "test_dock")});
    provinces_draw(realm->world);
}

void realm_close_industry(Realm *realm, PlanetId planet, Profession profession, int levels)
{
    for (int level = 0; level < levels; level++)
        planet_close_industry(realm->world, planet, profession);
}

ForceId realm_fleet(Realm *realm, HouseId house, int ships)
{
    house_gain_ships(realm->world, house, ships);
    return house_forces(realm->state, house).items[0];
}

Event realm_act(Realm *realm, HouseId house, const char *text, EventKind kind)
{
    house_edit(realm->world, house)->points = 8;
    realm_order(realm, house, text);
    return realm_await(realm, kind, 1);
}

CharacterId realm_who(const Realm *realm, const char *name)
{
    Error error;
    CharacterId id = {row_find(realm->state, TABLE_CHARACTER, name, &error)};
    assert_done(id.n, error);
    return id;
}

Character *realm_character(Realm *realm, const char *name)
{
    return character_edit(realm->world, realm_who(realm, name));
}

int32_t realm_definition(const Realm *realm, DefinitionKind kind, const char *key)
{
    int32_t n = content_find(realm->state->content, kind, key);
    assert_true(n);
    return n;
}

const Snapshot *realm_snapshot(Realm *realm, HouseId viewer)
{
    return lookout_take(&realm->lookout, realm->world, viewer);
}

Order realm_parse(const Realm *realm, HouseId house, const char *text)
{
    Order order;
    Error error;
    assert_done(order_parse(realm->state, house, text, &order, &error), error);
    return order;
}

void realm_order(Realm *realm, HouseId house, const char *text)
{
    Order order = realm_parse(realm, house, text);
    RefusalKind refusal = order_check(realm->state, &order).kind;
    if (refusal)
        fail_msg("\"%s\" meets refusal %d", text, refusal);
    order_apply(realm->world, order);
}

void realm_wait(Realm *realm, int months)
{
    for (int month = 0; month < months; month++) {
        turn_answer_offers(realm->world);
        world_tick(realm->world, 1);
        assert_sound(realm->world);
    }
}

Event realm_await(Realm *realm, EventKind kind, int months)
{
    for (int month = 0; month < months; month++) {
        realm_wait(realm, 1);
        const Event *event = event_latest(realm->state, kind);
        if (event && event->month == state_game(realm->state)->month)
            return *event;
    }
    fail_msg("no %s in %d months", CHOICE_KEY_OF(EventKind, kind), months);
    return (Event){.id = {0}};
}

RefusalKind realm_refusal(const Realm *realm, HouseId house, const char *text)
{
    Order order = realm_parse(realm, house, text);
    return order_check_unpriced(realm->state, &order).kind;
}

Fixed realm_verdict(Realm *realm, HouseId house, const char *text)
{
    Order order = realm_parse(realm, house, text);
    Deal deal = order_deal(&order);
    return deal_verdict(&realm_snapshot(realm, house)->state, &deal, deal.other, NULL);
}

Fixed realm_remembered(const Realm *realm, HouseId house, HouseId toward, DeedKind kind)
{
    Fixed weight = 0;
    EACH(deed, deed_between(realm->state, house.n, house.n))
        weight += SAME(deed->toward, toward) && deed->kind == kind ? deed->weight : 0;
    return weight;
}

void realm_exalt(Realm *realm, HouseId house)
{
    realm_fleet(realm, house, 500);
    house_edit(realm->world, house)->treasury = FIXED(100000);
}

void realm_seat(Realm *realm, HouseId house)
{
    house_edit(realm->world, state_seat_house(realm->state, 1))->seat = 0;
    house_edit(realm->world, house)->seat = 1;
}

const char *realm_causes(Realm *realm, EventId id)
{
    Text kinds = {0};
    for (const Event *event = event_find(realm->state, id); event;
         event = event_find(realm->state, event->cause))
        text_printf(&kinds, "%s%s", kinds.length ? " " : "", CHOICE_KEY_OF(EventKind, event->kind));
    return text_finish(&kinds, &realm->arena);
}

/* One law is in force and defied, and a motion for another has been swayed and voted on. */
static void fill_diet(Realm *realm)
{
    World *world = realm->world;
    LawId tithe = {realm_definition(realm, DEF_LAW, "tithe")},
          curfew = {realm_definition(realm, DEF_LAW, "curfew")};
    AimKindId hoard = {realm_definition(realm, DEF_AIM_KIND, "hoard")};
    MotionId passed =
                 motion_add(world, (Motion){MOTION_ENACTMENT, OKORO, curfew,
                                            .status = MOTION_PASSED, .seats = 200, .ayes = 120}),
             tabled = motion_add(world,
                                 (Motion){MOTION_ENACTMENT, VARGA, tithe,
                                          .month = diet_next_sitting(realm->state), .seats = 200});
    statute_add(world, (Statute){passed, curfew});
    defiance_add(world, (Defiance){ILESH, passed});
    sway_add(world, (Sway){ILESH, tabled, VARGA, MEANS_ARGUMENT, PERCENT(10)});
    ballot_add(world, (Ballot){OKORO, tabled, VOTE_NAY});
    if (!aim_find(realm->state, AUREL, hoard))
        aim_add(world, (Aim){AUREL, hoard, .due = world_game(world)->month + 9});
}

void realm_fill_politics(Realm *realm)
{
    World *world = realm->world;
    CharacterId culprit = realm_who(realm, "Dee Varga");
    int due = world_game(world)->month + 1;
    pact_add(world, (Pact){OKORO, AUREL, PACT_VOTES, due});
    promise_add(world, (Promise){AUREL, ILESH, PLEDGE_CROWNS, due, .crowns = FIXED(10)});
    strife_add(world, (Strife){OKORO, VARGA, AIM_CONQUEST, FIEF, .due = due});
    offer_add(world, (Offer){AUREL, OKORO, due + 1, .clause = {CLAUSE_TRADE}});
    claim_add(world, (Claim){ILESH, VARGA, RIGHT_WORLD, FIEF});
    writ_add(world, (Writ){AUREL, OKORO, .planet = MARCH, VARGA, due + 1});
    agenda_add(world, (Agenda){OKORO, WANT_WORLD, VARGA, FIEF, STEP_STRIKE});
    secret_add(world, (Secret){VARGA, culprit, CRIME_MURDER, AUREL, .due = due});
    evidence_add(world, (Evidence){AUREL, culprit, CRIME_SCANDAL, due + 1});
    suspicion_add(world, (Suspicion){AUREL, culprit, due});
    dossier_add(world, (Dossier){AUREL, VARGA, PERCENT(50)});
    matter_add(world, (Matter){AUREL,
                               {realm_definition(realm, DEF_MATTER_KIND, "plea")},
                               house_get(realm->state, VARGA)->head,
                               FIEF,
                               FLAG_YES,
                               due + 1});
    charter_add(world, (Charter){AUREL, VARGA, MARCH, .until = due + 1});
    markets_review(world);
    casting_add(world,
                (Casting){AUREL, {realm_definition(realm, DEF_PERSONA, "villain")}, culprit, FIEF});
    finding_add(world, (Finding){VARGA, {realm_definition(realm, DEF_DISCOVERY, "wheel")}});
    fill_diet(realm);
    world_renew_rulesets(world);

    ForceId fleet = realm_fleet(realm, AUREL, 3);
    Blueprint *blueprint =
        blueprint_add(world, (Blueprint){AUREL, force_get(realm->state, fleet)->design});
    Layout layout = LAYOUT_OF(force_get(realm->state, fleet));
    LAYOUT_STORE(blueprint, &layout);
    battle_join(world, (Battle){BATTLE_WAR, .system = {1}, .house = {OKORO, VARGA}},
                (ForceList[]){{(ForceId[]){realm_fleet(realm, OKORO, 3)}, 1},
                              {(ForceId[]){realm_fleet(realm, VARGA, 3)}, 1}});
    assert_sound(world);
}
