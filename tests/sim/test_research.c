/* Discoveries, traditions and alliances, as patches to one House's ruleset. In this realm Aurel
 * makes 10 science a month, and its two holdings double every cost. */
#include "rules/court/opinion.h"
#include "rules/realm/pact.h"
#include "rules/realm/research.h"
#include "rules/stat.h"
#include "sim/realm/pact.h"
#include "sim/tick.h"
#include "support/realm.h"

static DiscoveryId discovery_called(const Realm *realm, const char *key)
{
    return (DiscoveryId){realm_definition(realm, DEF_DISCOVERY, key)};
}

static void follow(Realm *realm, HouseId house, const char *tradition)
{
    house_edit(realm->world, house)->tradition.n =
        realm_definition(realm, DEF_TRADITION, tradition);
    world_renew_rulesets(realm->world);
}

/* With science to spare, each step takes a month. */
static void discover(Realm *realm, HouseId house, const char *key)
{
    house_edit(realm->world, house)->insight = FIXED(100000);
    realm_act(realm, house, arena_printf(&realm->arena, "research %s", key), EVENT_DISCOVERY);
    while (!finding_find(realm->state, house, discovery_called(realm, key)))
        realm_await(realm, EVENT_DISCOVERY, 1);
}

static Fixed base_adm(const Realm *realm, HouseId house)
{
    return content_for(realm->state, house)->government.base_adm;
}

static Refusal refusal_of(Realm *realm, HouseId house, const char *text)
{
    Order order = realm_parse(realm, house, text);
    return order_check(&realm_snapshot(realm, house)->state, &order);
}

static const char *findings_of(Realm *realm, HouseId house)
{
    const char *keys = "";
    EACH(finding, house_findings(realm->state, house))
        keys = arena_printf(&realm->arena, "%s%s%s", keys, keys[0] ? " " : "",
                            discovery_get(realm->state->content, finding->discovery)->key);
    return keys;
}

static void scholars_pay_for_a_discovery_in_the_months_foretold(void **fixture)
{
    Realm *realm = *fixture;
    DiscoveryId wheel = discovery_called(realm, "wheel");
    assert_fixed(house_research(realm->state, AUREL, NULL), 2 + 4 + 4);
    assert_fixed(discovery_cost(realm->state, AUREL, wheel, NULL), 200);

    house_edit(realm->world, AUREL)->insight = FIXED(175);
    assert_int_equal(house_months_to_afford(realm->state, AUREL, FIXED(200)), 3);
    realm_order(realm, AUREL, "research wheel");
    assert_int_equal(refusal_of(realm, AUREL, "research wheel").kind, REFUSAL_ALREADY_GOAL);
    assert_int_equal(realm_await(realm, EVENT_DISCOVERY, 3).month, 3);
    assert_in_range(house_get(realm->state, AUREL)->insight, FIXED(4), FIXED(6));
    assert_int_equal(house_get(realm->state, AUREL)->goal.n, 0);
    assert_int_equal(refusal_of(realm, AUREL, "research wheel").kind, REFUSAL_DISCOVERED);
}

static void costs_follow_discoveries_made_friends_and_the_length_of_the_game(void **fixture)
{
    Realm *realm = *fixture;
    DiscoveryId wheel = discovery_called(realm, "wheel"), sail = discovery_called(realm, "sail");
    discover(realm, AUREL, "wheel");
    assert_fixed(discovery_cost(realm->state, AUREL, sail, NULL), 150 * 2 * 1.1);
    assert_fixed(discovery_cost(realm->state, VARGA, wheel, NULL), 100 * 1.5 * 0.75);
    assert_fixed(discovery_cost(realm->state, OKORO, wheel, NULL), 100 * 1.5);
    world_game(realm->world)->length = 60;
    assert_fixed(discovery_cost(realm->state, OKORO, wheel, NULL), 100 * 1.5 / 4);
}

static void one_houses_discovery_changes_no_other_house(void **fixture)
{
    Realm *realm = *fixture;
    World *without = world_copy(realm->world);
    const Content *vargas = content_for(realm->state, VARGA);
    discover(realm, AUREL, "cart");
    while (state_game(&without->state)->month < state_game(realm->state)->month)
        world_tick(without, 1);

    assert_fixed(base_adm(realm, AUREL), 3);
    assert_int_equal(refusal_of(realm, AUREL, "issue race on Home").kind, REFUSAL_NONE);
    assert_true(planet_stat(realm->state, AUREL, HOME, STAT_FARMING, NULL) >
                planet_stat(&without->state, AUREL, HOME, STAT_FARMING, NULL) * 14 / 10);

    assert_ptr_equal(content_for(realm->state, VARGA), vargas);
    assert_fixed(base_adm(realm, VARGA), 2);
    assert_fixed(realm->state->content->government.base_adm, 2);
    assert_string_equal(refusal_of(realm, VARGA, "issue race on Fief").reason, "The cart");
    assert_int_equal(planet_stat(realm->state, VARGA, FIEF, STAT_FARMING, NULL),
                     planet_stat(&without->state, VARGA, FIEF, STAT_FARMING, NULL));
    assert_memory_equal(colony_at(realm->state, ABROAD), colony_at(&without->state, ABROAD),
                        sizeof(Colony));
    world_free(without);
}

static void a_breakdown_names_the_discovery(void **fixture)
{
    Realm *realm = *fixture;
    discover(realm, AUREL, "wheel");
    Breakdown why = {0};
    planet_stat(realm->state, AUREL, HOME, STAT_FARMING, &why);
    Term last = why.items[why.count - 1];
    assert_int_equal(last.kind, TERM_DISCOVERY);
    assert_int_equal(last.subject, discovery_called(realm, "wheel").n);
    assert_fixed(last.amount, 1.5);
    ARRAY_FREE(&why);
}

static void a_discovery_works_the_same_by_either_path(void **fixture)
{
    Realm *realm = *fixture;
    discover(realm, AUREL, "cart");
    discover(realm, OKORO, "sail");
    discover(realm, OKORO, "cart");
    follow(realm, VARGA, "test_carters");
    discover(realm, VARGA, "cart");
    assert_string_equal(findings_of(realm, AUREL), "wheel cart");
    assert_string_equal(findings_of(realm, OKORO), "sail cart");
    assert_string_equal(findings_of(realm, VARGA), "cart");

    EdictKindId race = {realm_definition(realm, DEF_EDICT_KIND, "race")};
    for (HouseId house = AUREL; house.n <= OKORO.n; house.n++) {
        assert_fixed(base_adm(realm, house), 3);
        assert_false(edict_kind_get(content_for(realm->state, house), race)->locked);
    }
}

static void a_tradition_strengthens_a_discovery_by_patching_its_patch(void **fixture)
{
    Realm *realm = *fixture;
    follow(realm, AUREL, "test_wrights");
    assert_fixed(base_adm(realm, AUREL), 2);
    discover(realm, AUREL, "cart");
    discover(realm, VARGA, "cart");
    assert_fixed(base_adm(realm, AUREL), 2 + 3);
    assert_fixed(base_adm(realm, VARGA), 2 + 1);

    /* What it is said to do is read from the patch as each House has it. */
    DiscoveryId cart = discovery_called(realm, "cart");
    assert_fixed(discovery_get(content_for(realm->state, AUREL), cart)->patches.items[0].amount, 3);
    assert_fixed(discovery_get(content_for(realm->state, VARGA), cart)->patches.items[0].amount, 1);
}

static void a_tradition_moves_an_unlock(void **fixture)
{
    Realm *realm = *fixture;
    DiscoveryId cart = discovery_called(realm, "cart"), sail = discovery_called(realm, "sail");
    follow(realm, VARGA, "test_carters");
    ResearchPaths paths;
    research_paths_draw(&paths, realm->state, VARGA);
    assert_int_equal(research_paths_first_step(&paths, cart).n, cart.n);
    research_paths_draw(&paths, realm->state, OKORO);
    assert_int_equal(research_paths_first_step(&paths, cart).n, discovery_called(realm, "wheel").n);
    assert_fixed(paths.approaches[cart.n].total, (100 + 200 * 1.1) * 1.5);

    DefinitionRef unlocked = {DEF_DISCOVERY, cart.n};
    assert_false(discovery_unlocks(content_for(realm->state, VARGA), sail, unlocked));
    assert_true(discovery_unlocks(content_for(realm->state, OKORO), sail, unlocked));
}

static void a_team_bonus_lasts_as_long_as_the_alliance(void **fixture)
{
    Realm *realm = *fixture;
    follow(realm, OKORO, "test_friends");
    assert_fixed(base_adm(realm, OKORO), 6);
    assert_fixed(base_adm(realm, AUREL), 2);

    realm_act(realm, AUREL, "offer Okoro: give alliance; give crowns 900", EVENT_OFFER_ACCEPTED);
    assert_fixed(base_adm(realm, AUREL), 6);
    assert_fixed(base_adm(realm, OKORO), 6);
    assert_fixed(base_adm(realm, VARGA), 2);

    int until = pact_find(realm->state, AUREL, OKORO, PACT_ALLIANCE)->until;
    realm_wait(realm, until - state_game(realm->state)->month - 1);
    assert_fixed(base_adm(realm, AUREL), 6);
    realm_await(realm, EVENT_PACT_ENDED, 1);
    assert_fixed(base_adm(realm, AUREL), 2);
    assert_fixed(base_adm(realm, OKORO), 6);
}

static void two_allies_of_one_tradition_bring_its_bonus_once(void **fixture)
{
    Realm *realm = *fixture;
    follow(realm, OKORO, "test_friends");
    follow(realm, VARGA, "test_friends");
    pact_make(realm->world, AUREL, OKORO, PACT_ALLIANCE, (EventId){0});
    pact_make(realm->world, AUREL, VARGA, PACT_ALLIANCE, (EventId){0});
    assert_fixed(base_adm(realm, AUREL), 2);
    realm_wait(realm, 1);
    assert_fixed(base_adm(realm, AUREL), 6);
}

static void equal_views_are_shared_and_frozen_only_when_they_change(void **fixture)
{
    Realm *realm = *fixture;
    Rulesets *rulesets = library_rulesets(realm->library);
    assert_ptr_equal(content_for(realm->state, AUREL), content_for(realm->state, OKORO));
    RulesetCounts before = rulesets_count(rulesets);
    realm_wait(realm, 6);
    assert_int_equal(rulesets_count(rulesets).frozen, before.frozen);

    discover(realm, AUREL, "sail");
    discover(realm, OKORO, "sail");
    assert_ptr_equal(content_for(realm->state, AUREL), content_for(realm->state, OKORO));
    assert_int_equal(rulesets_count(rulesets).frozen, before.frozen + 1);

    /* What its patches do not reach is the mods' own. */
    assert_ptr_equal(matter_kind_get(content_for(realm->state, AUREL), (MatterKindId){1}),
                     matter_kind_get(realm->state->content, (MatterKindId){1}));

    discover(realm, AUREL, "wheel");
    discover(realm, OKORO, "wheel");
    realm_snapshot(realm, AUREL);
    assert_int_equal(rulesets_count(rulesets).frozen, before.frozen + 2);
    assert_int_equal(rulesets_count(rulesets).alive, before.alive + 1);
}

static void a_snapshot_keeps_its_views_while_the_world_moves_on(void **fixture)
{
    Realm *realm = *fixture;
    Lookout earlier = {0};
    discover(realm, AUREL, "wheel");
    const Snapshot *snapshot = lookout_take(&earlier, realm->world, AUREL);
    discover(realm, AUREL, "cart");
    assert_fixed(content_for(&snapshot->state, AUREL)->government.base_adm, 2);
    assert_int_equal(content_for(&snapshot->state, AUREL)->research.practices.count, 1);
    lookout_free(&earlier);
}

static void a_discovery_upsets_those_whom_it_names(void **fixture)
{
    Realm *realm = *fixture;
    realm_give_trait(realm, "Ada Varga", TRAIT_FIRST, "test_grasping");
    realm_give_trait(realm, "Ada Okoro", TRAIT_FIRST, "test_grasping");
    follow(realm, ILESH, "test_clerkly");
    discover(realm, AUREL, "wheel");
    assert_int_equal(event_count(realm->state, EVENT_DISCOVERY_RESENTED), 1);
    const Deed *grudge =
        character_grudge(realm->state, house_get(realm->state, VARGA)->head, AUREL);
    assert_fixed(grudge->weight, -0.1);
    assert_string_equal(realm_causes(realm, grudge->cause), "discovery_resented discovery");

    discover(realm, AUREL, "sail");
    assert_int_equal(event_latest(realm->state, EVENT_DISCOVERY_RESENTED)->house.n, ILESH.n);
}

static void a_tradition_reveals_the_rivals_capitals(void **fixture)
{
    Realm *realm = *fixture;
    follow(realm, VARGA, "test_spies");
    realm_wait(realm, 3);
    for (int month = 0; month < 7; month++, realm_wait(realm, 1)) {
        assert_true(IS_KNOWN(colony_at(&realm_snapshot(realm, VARGA)->state, ABROAD)->treasury));
        assert_false(IS_KNOWN(colony_at(&realm_snapshot(realm, VARGA)->state, HOME)->treasury));
        assert_false(IS_KNOWN(colony_at(&realm_snapshot(realm, AUREL)->state, ABROAD)->treasury));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        REALM_TEST(scholars_pay_for_a_discovery_in_the_months_foretold),
        REALM_TEST(costs_follow_discoveries_made_friends_and_the_length_of_the_game),
        REALM_TEST(one_houses_discovery_changes_no_other_house),
        REALM_TEST(a_breakdown_names_the_discovery),
        REALM_TEST(a_discovery_works_the_same_by_either_path),
        REALM_TEST(a_tradition_strengthens_a_discovery_by_patching_its_patch),
        REALM_TEST(a_tradition_moves_an_unlock),
        REALM_TEST(a_team_bonus_lasts_as_long_as_the_alliance),
        REALM_TEST(two_allies_of_one_tradition_bring_its_bonus_once),
        REALM_TEST(equal_views_are_shared_and_frozen_only_when_they_change),
        REALM_TEST(a_snapshot_keeps_its_views_while_the_world_moves_on),
        REALM_TEST(a_discovery_upsets_those_whom_it_names),
        REALM_TEST(a_tradition_reveals_the_rivals_capitals),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
