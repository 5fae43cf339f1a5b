/* What is hidden from a House changes nothing that it sees, is told, or decides. */
#include "ai/council.h"
#include "base/dice.h"
#include "base/hash.h"
#include "rules/orders/text.h"
#include "rules/realm/agenda.h"
#include "rules/realm/strife.h"
#include "rules/realm/verdict.h"
#include "rules/sight.h"
#include "rules/stat.h"
#include "rules/war/drift.h"
#include "rules/war/force.h"
#include "sim/worlds/survey.h"
#include "support/samples.h"

static void a_snapshot_shows_each_field_only_to_those_with_a_right_to_it(void **fixture)
{
    Realm *realm = *fixture;
    house_learn(realm->world, OKORO, body_get(realm->state, WILD)->system, SCAN_ATMOSPHERE);
    realm_order(realm, VARGA, "issue feast on Fief");
    realm_wait(realm, 1);
    realm_order(realm, VARGA, "issue plough on Fief");

    const State *liege = &realm_snapshot(realm, AUREL)->state;
    assert_true(IS_KNOWN(colony_at(liege, FIEF)->unrest) && planet_edicts(liege, FIEF).count);
    assert_true(IS_KNOWN(house_get(liege, AUREL)->treasury));
    assert_false(IS_KNOWN(house_get(liege, VARGA)->treasury) || intent_all(liege).count);
    assert_false(IS_KNOWN(state_game(liege)->seed) || IS_KNOWN(planet_get(liege, WILD)->bio));

    const State *vassal = &realm_snapshot(realm, VARGA)->state;
    assert_false(IS_KNOWN(colony_at(vassal, HOME)->unrest) || planet_pops(vassal, HOME).count);
    assert_true(intent_all(vassal).count && event_count(vassal, EVENT_EDICT_ISSUED));

    const State *rival = &realm_snapshot(realm, OKORO)->state;
    assert_true(IS_KNOWN(planet_get(rival, FIEF)->support));
    assert_true(IS_KNOWN(body_get(rival, FIEF)->industry));
    assert_true(IS_KNOWN(region_get(rival, (RegionId){7})->terrain.n));
    assert_false(IS_KNOWN(body_get(rival, WILD)->industry));
    assert_false(edict_all(rival).count || event_all(rival).count);
}

static void agents_show_a_foreign_world_for_as_long_as_they_last(void **fixture)
{
    Realm *realm = *fixture;
    realm_order(realm, OKORO, "issue spy on March");
    realm_wait(realm, 3);
    const State *known = &realm_snapshot(realm, OKORO)->state;
    assert_int_equal(colony_at(known, HOME)->treasury, realm_colony(realm, HOME)->treasury);
    assert_true(planet_pops(known, MARCH).count);
    assert_false(IS_KNOWN(colony_at(known, FIEF)->treasury) ||
                 IS_KNOWN(house_get(known, AUREL)->treasury));
    realm_wait(realm, 1);
    assert_false(IS_KNOWN(colony_at(&realm_snapshot(realm, OKORO)->state, HOME)->treasury));
}

static void a_public_event_does_not_give_away_its_private_cause(void **fixture)
{
    Realm *realm = *fixture;
    realm_order(realm, AUREL, "commission settle on Wild led by Cal Aurel");
    Event founding = realm_await(realm, EVENT_COLONY_FOUNDED, 9);
    const State *rival = &realm_snapshot(realm, OKORO)->state;
    assert_int_equal(event_count(rival, EVENT_COLONY_FOUNDED), 1);
    assert_int_equal(event_between(rival, founding.id.n, founding.id.n).items->cause.n, UNKNOWN);
    assert_null(event_find(rival, founding.cause));
}

/* How well the viewer may know a row, restated here from the rules of sight. */
static Sight right_to(const State *state, HouseId viewer, TableId table, int32_t n, const void *row)
{
    switch (table) {
    case TABLE_BODY:
    case TABLE_PLANET:
        return planet_sight(state, viewer, (PlanetId){n});
    case TABLE_REGION:
        return planet_sight(state, viewer, ((const Region *)row)->planet);
    case TABLE_POP:
        return planet_sight(state, viewer, region_get(state, ((const Pop *)row)->region)->planet);
    case TABLE_EDICT:
        return planet_sight(state, viewer, ((const Edict *)row)->source);
    case TABLE_COLONY:
    case TABLE_PROVINCE:
    case TABLE_CONVOY:
        return planet_sight(state, viewer, *(const PlanetId *)row);
    case TABLE_CENSUS:
        return planet_sight(state, viewer, ((const Census *)row)->planet);
    case TABLE_HOUSE:
        return house_sight(state, viewer, (HouseId){n});
    case TABLE_CHARACTER:
        return house_sight(state, viewer, ((const Character *)row)->house);
    case TABLE_PROJECT:
        return house_sight(state, viewer, ((const Project *)row)->house);
    case TABLE_STANDING:
        return MAX(house_sight(state, viewer, ((const Standing *)row)->house), SIGHT_ATMOSPHERE);
    case TABLE_SECRET:
        return ((const Secret *)row)->ordered ? house_sight(state, viewer, *(const HouseId *)row)
                                              : SIGHT_PUBLIC;
    case TABLE_FORCE: {
        const Force *force = row;
        bool is_seen = !force_is_gone(force) && !force_is_hidden(state, force);
        bool is_own =
            !force_is_gone(force) && force->house.n && house_commands(state, viewer, force->house);
        return is_own ? SIGHT_LIEGE : is_seen ? SIGHT_GEOLOGY : SIGHT_PUBLIC;
    }
    case TABLE_OFFER:
        return MAX(house_sight(state, viewer, ((const Offer *)row)->house),
                   house_sight(state, viewer, ((const Offer *)row)->proposer));
    case TABLE_WRIT:
        return MAX(house_sight(state, viewer, ((const Writ *)row)->house),
                   house_sight(state, viewer, ((const Writ *)row)->issuer));
    case TABLE_AGENDA:
        return house_knows_agenda(state, viewer, *(const HouseId *)row) ? SIGHT_OWNER
                                                                        : SIGHT_PUBLIC;
    case TABLE_AIM:
    case TABLE_SUSPICION:
    case TABLE_BLUEPRINT:
    case TABLE_EVIDENCE:
    case TABLE_DOSSIER:
    case TABLE_MATTER:
    case TABLE_SURVEY:
    case TABLE_INTENT:
        return house_sight(state, viewer, *(const HouseId *)row);
    case TABLE_EVENT: {
        const Event *event = row;
        Sight party = MAX(event->house.n ? house_sight(state, viewer, event->house) : 0,
                          event->other.n ? house_sight(state, viewer, event->other) : 0);
        if (event->audience == AUDIENCE_POSTERITY)
            return house_get(state, viewer)->ending &&
                           event->month <= house_get(state, viewer)->ended
                       ? SIGHT_OWNER
                       : SIGHT_PUBLIC;
        bool heard = event->audience == AUDIENCE_EVERYONE ||
                     party >= (event->audience == AUDIENCE_LIEGES ? SIGHT_LIEGE : SIGHT_OWNER);
        return heard ? SIGHT_OWNER : SIGHT_PUBLIC;
    }
    default:
        return SIGHT_PUBLIC;
    }
}

static int64_t any_value(Dice *dice, const State *state, const Field *field, int64_t value)
{
    const FieldType *type = field->type;
    if (type->kind == FIELD_CHOICE)
        return type == &field_type_Audience ? value : dice_index(dice, type->choices->count);
    if (type->kind == FIELD_DEFINITION)
        return 1 + dice_index(dice, content_count(state->content, type->target));
    /* Other ids say whose a row is, and so who may see it. */
    if (type->kind == FIELD_ID)
        return type->target == TABLE_EVENT && field->offset ? 0 : value;
    return dice_between(dice, field->min, field->max);
}

/* Those under clouds that are not the viewer's lie under other clouds instead. */
static void move_hidden_forces(World *changed, const State *state, HouseId viewer)
{
    EACH(id, state_forces(state)) {
        const Force *force = force_get(state, *id);
        if (right_to(state, viewer, TABLE_FORCE, id->n, force) == SIGHT_PUBLIC)
            EACH_ID(SystemId, system, state_ids(state, TABLE_SYSTEM))
                if (sea_is_clouded(state, system) && !SAME(system, force->system))
                    force_edit(changed, *id)->system = system;
    }
}

static World *with_other_secrets(const World *world, HouseId viewer)
{
    const State *state = &world->state;
    World *changed = world_copy(world);
    Dice dice = dice_begin(1, "other secrets", 0, viewer.n);
    for (TableId table = 0; table < TABLE_COUNT; table++) {
        const Schema *schema = table_schema(table);
        for (int32_t n = 1; n <= state_count(state, table); n++) {
            void *row = table_row(&changed->state.tables[table], schema->row_size, n - 1);
            Sight right = right_to(state, viewer, table, n, row);
            EACH(field, schema->fields) {
                /* Whether a secret was ordered says who may see it, as a key does. So does the
                 * month of an event that is told only to posterity. */
                bool is_key =
                    (schema->is_list && !field->offset) ||
                    (table == TABLE_SECRET && field->offset == offsetof(Secret, ordered)) ||
                    (table == TABLE_EVENT && field->offset == offsetof(Event, month) &&
                     ((const Event *)row)->audience == AUDIENCE_POSTERITY);
                bool hidden = MAX((int)schema->sight, field->sight) > (int)right;
                for (int i = 0; hidden && !is_key && i < field_count(field); i++)
                    field_set(field, row, i,
                              any_value(&dice, state, field, field_get(field, row, i)));
            }
            if (schema->sight > right)
                arguments_fill(state, row_arguments(schema, row), row);
        }
    }
    move_hidden_forces(changed, state, viewer);
    return changed;
}

static uint64_t hash_answer(uint64_t hash, const State *state, Order order)
{
    Refusal refusal = order_check(state, &order);
    int64_t answer[] = {refusal.kind, refusal.needed, refusal.available, refusal.planet.n,
                        order_price(state, &order).crowns};
    return hash_bytes(hash, answer, sizeof answer);
}

/* Of each kind of order that is given to a Force. */
static uint64_t hash_answers_on(uint64_t hash, const State *state, HouseId viewer, ForceId force)
{
    EACH_CHOICE(OrderKind, kind) {
        Order order = order_blank(viewer, kind);
        EACH(argument, order_arguments(kind))
            if (argument->required)
                field_set(argument, &order, 0, argument->type == &field_type_ForceId ? force.n : 1);
        if (ORDER_ARGUMENT(&order, ForceId).n)
            hash = hash_answer(hash, state, order);
    }
    return hash;
}

/* Every refusal, price and stat that the viewer can ask for. */
static uint64_t hash_answers(const State *state, HouseId viewer)
{
    uint64_t hash = 0;
    EACH_ID(PlanetId, id, state_ids(state, TABLE_PLANET)) {
        CharacterId anyone = {1 + id.n % state_count(state, TABLE_CHARACTER)};
        EACH_DEF(EdictKindId, edict, state->content, DEF_EDICT_KIND) {
            hash = hash_answer(hash, state, ORDER(viewer, issue, .edict = edict, .planet = id));
            hash = hash_answer(hash, state, ORDER(viewer, cancel, .edict = edict, .planet = id));
        }
        EACH_DEF(ProjectKindId, project, state->content, DEF_PROJECT_KIND)
            hash = hash_answer(
                hash, state,
                ORDER(viewer, commission, .project = project, .planet = id, .character = anyone));
        hash = hash_answer(hash, state, ORDER(viewer, appoint, .character = anyone, .planet = id));
        hash = hash_answer(hash, state, ORDER(viewer, travel, .planet = id));
        EACH_CHOICE(Prize, prize)
            hash = hash_answer(hash, state, ORDER(viewer, attack, .planet = id, .prize = prize));
        hash = hash_answer(hash, state, ORDER(viewer, contest, .planet = id));
        EACH_DEF(ActionId, action, state->content, DEF_ACTION)
            hash =
                hash_answer(hash, state, ORDER(viewer, act, .action = action, .character = anyone));
        for (Stat stat = STAT_OPINION; (int)stat < Stat_COUNT; stat++)
            hash = hash_number(hash, character_stat(state, viewer, anyone, stat, NULL));
        for (Stat stat = 0; !stat_is_of_house(stat); stat++)
            hash = hash_number(hash, planet_stat(state, viewer, id, stat, NULL));
    }
    EACH_ID(ForceId, id, state_ids(state, TABLE_FORCE))
        hash = hash_answers_on(hash, state, viewer, id);
    EACH_ID(HouseId, id, state_ids(state, TABLE_HOUSE))
        for (Stat stat = STAT_POWER; stat_is_of_house(stat); stat++)
            hash = hash_number(hash, house_stat(state, viewer, id, stat, NULL));
    return hash;
}

/* What it can read beforehand of any offer, and of any attack. */
static uint64_t hash_prospects(const State *state, HouseId viewer)
{
    uint64_t hash = 0;
    EACH(planet, state_settled(state)) {
        HouseId other = planet_get(state, *planet)->holder;
        Deal deal = {viewer,
                     other,
                     {{.kind = CLAUSE_CROWNS, .asked = true, .crowns = FIXED(900)},
                      {.kind = CLAUSE_HOLDING, .asked = true, .planet = *planet},
                      {.kind = CLAUSE_FEALTY, .asked = true},
                      {.kind = CLAUSE_VOTES, .asked = true},
                      {.kind = CLAUSE_TRUCE}},
                     5};
        hash = hash_answer(hash, state, deal_order(&deal));
        hash = hash_number(hash, deal_verdict(state, &deal, other, NULL));
        hash =
            hash_number(hash, strife_odds(state, &(Strife){viewer, other, AIM_CONQUEST, *planet}));
    }
    return hash;
}

/* The advice to a player, and the AI's own orders, with its plan and its answers. */
static uint64_t hash_counsel(const Snapshot *snapshot)
{
    Consultation said = council_consult(snapshot);
    Arena arena = {0};
    uint64_t hash = 0;
    EACH(item, said) {
        hash = hash_string(hash, order_write(&arena, &snapshot->state, &item->order, NAMING_IDS));
        hash = hash_number(hash_number(hash, item->motive), item->is_shaded);
    }
    OrderList orders = {0};
    counsel_rule(snapshot, (Temper){0}, (Foresight){0}, &orders);
    EACH(order, orders)
        hash = hash_string(hash, order_write(&arena, &snapshot->state, order, NAMING_IDS));
    ARRAY_FREE(&orders);

    arena_free(&arena);
    return hash;
}

static void assert_secrets_kept(const World *world, HouseId viewer)
{
    World *changed = with_other_secrets(world, viewer);
    Lookout first = {0}, second = {0};
    const Snapshot *snapshot = lookout_take(&first, world, viewer);
    const Snapshot *other = lookout_take(&second, changed, viewer);
    assert_int_not_equal(state_hash(&world->state), state_hash(&changed->state));
    assert_int_equal(state_hash(&snapshot->state), state_hash(&other->state));
    assert_int_equal(hash_counsel(snapshot), hash_counsel(other));

    assert_int_equal(hash_prospects(&snapshot->state, viewer),
                     hash_prospects(&changed->state, viewer));
    uint64_t answers = hash_answers(&snapshot->state, viewer);
    assert_int_equal(hash_answers(&world->state, viewer), answers);
    assert_int_equal(hash_answers(&changed->state, viewer), answers);
    lookout_free(&first);
    lookout_free(&second);
    world_free(changed);
}

static void changing_every_hidden_value_changes_no_snapshot_refusal_or_counsel(void **fixture)
{
    World *world = world_of(*fixture, 1, 40);
    for (int round = 0; round < 3; round++) {
        world_play(world, 35);
        house_place_agents(world, state_sovereigns(&world->state).items[1], (SystemId){1}, round);
        Council council = {.threads = 1};
        turn_play_others(world, &council, (HouseId){0});
        council_free(&council);
        EACH_ID(HouseId, viewer, state_ids(&world->state, TABLE_HOUSE))
            assert_secrets_kept(world, viewer);
    }
    world_free(world);
}

static void a_reused_snapshot_keeps_nothing_of_its_last_viewer_or_month(void **fixture)
{
    World *world = world_of(*fixture, 2, 40);
    Lookout reused = {0};
    for (int round = 0; round < 24; round++) {
        HouseId viewer = {1 + round % state_count(&world->state, TABLE_HOUSE)};
        Lookout fresh = {0};
        assert_int_equal(state_hash(&lookout_take(&reused, world, viewer)->state),
                         state_hash(&lookout_take(&fresh, world, viewer)->state));
        snapshot_take_all_knowing(&reused.snapshot, &reused.layer, world, viewer);
        assert_int_equal(state_hash(&reused.snapshot.state), state_hash(&world->state));
        lookout_free(&fresh);
        world_play(world, 5);
    }
    lookout_free(&reused);
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        REALM_TEST(a_snapshot_shows_each_field_only_to_those_with_a_right_to_it),
        REALM_TEST(agents_show_a_foreign_world_for_as_long_as_they_last),
        REALM_TEST(a_public_event_does_not_give_away_its_private_cause),
        cmocka_unit_test(changing_every_hidden_value_changes_no_snapshot_refusal_or_counsel),
        cmocka_unit_test(a_reused_snapshot_keeps_nothing_of_its_last_viewer_or_month),
    };
    return cmocka_run_group_tests(tests, library_set_up, library_tear_down);
}
