/* The base game's discoveries and traditions: that each does something, and can say what. */
#include "prose/alteration.h"
#include "prose/realm/research.h"
#include "rules/realm/research.h"
#include "support/games.h"

static void assert_worded(const Content *content, Bundle bundle, const char *owner)
{
    Arena arena = {0};
    EACH(alteration, bundle)
        if (!alteration_is_worded(alteration))
            fail_msg("%s can say only \"%s\"", owner,
                     alteration_consequence(&arena, content, alteration).text);
    arena_free(&arena);
}

static void every_discovery_changes_the_rules_and_has_words_for_it(void **fixture)
{
    const Content *content = library_content(*fixture);
    Arena arena = {0};
    int upsetting = 0;
    assert_true(content_count(content, DEF_DISCOVERY) >= 36);
    EACH_DEF(DiscoveryId, id, content, DEF_DISCOVERY) {
        const Discovery *discovery = discovery_get(content, id);
        assert_true(discovery_consequences(&arena, content, id).count);
        assert_worded(content, discovery->patches, discovery->key);
        upsetting += discovery->offends.count || discovery->slights.count;
    }
    assert_true(upsetting >= 12);
    arena_free(&arena);
}

static void every_tradition_has_all_its_parts(void **fixture)
{
    const Content *content = library_content(*fixture);
    assert_true(content_count(content, DEF_TRADITION) >= 8);
    EACH_DEF(TraditionId, id, content, DEF_TRADITION) {
        const Tradition *tradition = tradition_get(content, id);
        assert_true(tradition->civ_setup.count && tradition->graphics_set.count &&
                    tradition->team_setup.count);
        assert_true(tradition->women.count && tradition->men.count);
        assert_true(tradition->crowns || tradition->science || tradition->regiments);
        assert_worded(content, tradition->civ_setup, tradition->key);
        assert_worded(content, tradition->team_setup, tradition->key);
    }
}

static void traditions_are_all_dealt_and_each_can_unlock_everything(void **fixture)
{
    World *world = world_of(*fixture, 3, 150);
    const State *state = &world->state;
    int traditions = content_count(state->content, DEF_TRADITION);
    uint64_t dealt = 0;
    EACH_ID(HouseId, house, ((IdRange){1, traditions})) {
        dealt |= UINT64_C(1) << house_get(state, house)->tradition.n;
        ResearchPaths paths;
        research_paths_draw(&paths, state, house);
        EACH_DEF(DiscoveryId, id, state->content, DEF_DISCOVERY) {
            assert_true(research_paths_first_step(&paths, id).n);
            finding_add(world, (Finding){house, id});
        }
        world_renew_rulesets(world);
        for (DefinitionKind kind = 0; kind < DEF_COUNT; kind++)
            for (int32_t n = 1; kind_is_lockable(kind) && n <= content_count(state->content, kind);
                 n++)
                assert_false(content_is_locked(content_for(state, house), kind, n));
    }
    assert_int_equal(__builtin_popcountll(dealt), traditions);
    world_play(world, 24);
    world_free(world);
}

#define TRADITION_OF(patches)      \
    MOD_OPENING("")                \
    "Odd(base.kinds.Tradition):\n" \
    "    key = \"odd\"\n"          \
    "    name = \"Odd\"\n"         \
    "    description = \"Odd.\"\n" \
    "    civ_setup = o{P}\n" patches "\n"

TEST(words_come_from_the_patch_itself)
{
    static const struct {
        const char *mod, *words;
    } cases[] = {
        {TRADITION_OF("P<base.figures.economy.Economy>():\n    convoy_speed /= 2.0"),
         "Speed of convoys\u00A0\u221250%"},
        {TRADITION_OF("P<base.figures.court.Court>():\n    wealth_limit -= 5.0"),
         "Court: wealth_limit\u00A0\u22125"},
        {TRADITION_OF("P<base.figures.economy.Economy>():\n    yields += {base.words.Farmer: 7.0}"),
         "Yield of farmers\u00A0becomes 7"},
        {TRADITION_OF("P<base.edicts.people.Festival.Memory>():\n    amount *= 2.0"),
         "Hold a festival: goodwill\u00A0+100%"},
        {TRADITION_OF("P<base.edicts.people.Festival>():\n    locked = True"),
         "Gives up: Hold a festival"},
        {TRADITION_OF("P<base.edicts.people.Festival>():\n    requirements -= "
                      "o{base.edicts.people.Festival.Quiet}"),
         "Hold a festival: no longer: limit on unrest"},
        {TRADITION_OF("P<base.discoveries.rule.Census.Rolls>():\n    base_adm *= 3.0"),
         "The census: its change to ADM of every world\u00A0\u00D7\u00A03"},
        {TRADITION_OF("P<base.discoveries.rule.Census>():\n    patches += "
                      "o{base.projects.Terraform.Unlock}"),
         "The census, as well: new project: Terraform"},
    };
    Arena arena = {0};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Library *library = library_with(cases[i].mod);
        const Content *content = library_content(library);
        TraditionId odd = {content_find(content, DEF_TRADITION, "odd")};
        assert_string_equal(consequences_text(&arena, tradition_consequences(&arena, content, odd)),
                            cases[i].words);
        library_free(library);
    }
    arena_free(&arena);
}

TEST(a_mod_answers_for_its_own_numbers_and_not_for_the_base_games)
{
    Error error;
    assert_refused(library_try(MOD_OPENING("P") "P<base.discoveries.secrets.Forensics.Traces>():\n"
                                                "    investigation = 5.0\n",
                               &error),
                   error, "mod.nyan:6:5: ");
    assert_contains(error.message, "with the discovery \"forensics\"");

    Library *library = library_with(MOD_OPENING("P") "P<base.figures.intrigue.Intrigue>():\n"
                                                     "    investigation = 0.99\n");
    Ingredient forensics = {BUNDLE_DISCOVERY,
                            content_find(library_content(library), DEF_DISCOVERY, "forensics")};
    const Content *ruleset = rulesets_take(library_rulesets(library), (Recipe){&forensics, 1});
    assert_int_equal(ruleset->intrigue.investigation, FIXED_ONE);
    ruleset_release(ruleset);
    library_free(library);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_discovery_changes_the_rules_and_has_words_for_it),
        cmocka_unit_test(every_tradition_has_all_its_parts),
        cmocka_unit_test(traditions_are_all_dealt_and_each_can_unlock_everything),
        cmocka_unit_test(words_come_from_the_patch_itself),
        cmocka_unit_test(a_mod_answers_for_its_own_numbers_and_not_for_the_base_games),
    };
    return cmocka_run_group_tests(tests, library_set_up, library_tear_down);
}
