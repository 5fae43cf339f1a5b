/* Scenarios: First Reign when nobody plays it, or plays against it, and a mod's own. */
#include "base/memory.h"
#include "campaign/scenario.h"
#include "prose/event.h"
#include "prose/scenario/lesson.h"
#include "rules/court/intrigue.h"
#include "rules/court/matter.h"
#include "rules/diet/motion.h"
#include "rules/realm/attention.h"
#include "rules/realm/pact.h"
#include "rules/scenario/scenario.h"
#include "sim/court/character.h"
#include "sim/found.h"
#include "sim/tick.h"
#include "support/games.h"
#include "support/scratch.h"
#include "support/story.h"

static const HouseId throne = {1};

typedef struct Story {
    Library *library;
    Setup setup;
} Story;

static int set_up(void **fixture)
{
    Error error;
    Story *story = *fixture = NEW(Story, 1);
    story->library = scenario_load(BASE_FOLDER, FIRST_REIGN, (Paths){0}, &story->setup, &error);
    assert_done(story->library, error);
    return 0;
}

static int tear_down(void **fixture)
{
    library_free(((Story *)*fixture)->library);
    free(*fixture);
    return 0;
}

static void assert_famine_has_its_causes(const Snapshot *snapshot)
{
    const State *state = &snapshot->state;
    const EventKind causes[] = {EVENT_FAMINE, EVENT_EMBARGO, EVENT_EDICT_ISSUED, EVENT_INCIDENT};
    Arena arena = {0};
    const Colony *colony = colony_at(state, story_part(state, "hungry").planet);
    assert_true(colony->shortage[GOOD_FOOD] > 0);
    assert_int_equal(planet_get(state, colony->hub)->holder.n, story_house(state, "duke").n);
    Events chain = event_chain((Teller){&arena, snapshot}, event_find(state, colony->famine));
    assert_int_equal(chain.count, COUNT_OF(causes));
    for (int i = 0; i < chain.count; i++)
        assert_int_equal(chain.items[i]->kind, causes[i]);
    arena_free(&arena);
}

/* What each month's lesson speaks of is so. */
static void assert_month_is_staged(const Snapshot *snapshot)
{
    const State *state = &snapshot->state;
    switch (state_game(state)->month) {
    case 0:
        assert_famine_has_its_causes(snapshot);
        break;
    case 5:
        assert_true(house_open_matters(state, throne) >= 3);
        break;
    case 6:
        assert_true(project_get(state, house_projects(state, throne).items[0])->shortfall > 0);
        break;
    case 8:
        assert_non_null(evidence_find(state, throne, story_part(state, "thief").character));
        break;
    case 9:
        assert_int_equal(planet_get(state, story_part(state, "new_world").planet)->holder.n,
                         throne.n);
        break;
    case 10:
        assert_true(colony_at(state, story_part(state, "raided").planet)->ruined_until > 10);
        break;
    default:
        break;
    }
}

static void ignore_the_year(Campaign *campaign)
{
    Arena arena = {0};
    for (int month = 0; month <= FIRST_REIGN_MONTHS; month++) {
        if (month)
            campaign_end_turn(campaign);
        const Snapshot *snapshot = campaign_snapshot(campaign, 1);
        assert_month_is_staged(snapshot);
        assert_non_null(told_of_month((Teller){&arena, snapshot}).direction);
        assert_true(house_need(&snapshot->state, throne).is_needed);
    }
    assert_ally_enemy_and_debt(&campaign_snapshot(campaign, 1)->state, throne);
    arena_free(&arena);
}

static void an_ignored_year_ends_as_promised_and_the_game_goes_on(void **fixture)
{
    const Story *story = *fixture;
    Scratch *scratch = scratch_new();
    const char *path = scratch_path(scratch, "reign.fealty");
    Error error;
    Campaign *campaign = campaign_found(library_share(story->library), &story->setup, UNWATCHED);
    ignore_the_year(campaign);
    assert_done(campaign_save(campaign, path, UNWATCHED, &error), error);

    Campaign *loaded = campaign_load(path, BASE_FOLDER, &error);
    assert_done(loaded, error);
    int matters = event_count(&campaign_snapshot(loaded, 1)->state, EVENT_MATTER), months;
    unsigned venues = 0;
    for (int month = 0; month < 12; month++) {
        campaign_end_turn(campaign);
        campaign_end_turn(loaded);
        ToldLesson told = told_of_month((Teller){&scratch->arena, campaign_snapshot(loaded, 1)});
        venues |= told.direction ? 1U << told.venue : 0;
    }
    assert_int_equal(venues, 1U << VENUE_COUNCIL | 1U << VENUE_RESEARCH | 1U << VENUE_AIMS |
                                 1U << VENUE_OFFER | 1U << VENUE_PLANET | 1U << VENUE_MOTION |
                                 1U << VENUE_POLICIES | 1U << VENUE_DIET);
    assert_true(diet_decisions(&campaign_snapshot(loaded, 1)->state).count);
    assert_true(event_count(&campaign_snapshot(loaded, 1)->state, EVENT_MATTER) > matters);
    assert_int_equal(campaign_hash(loaded), campaign_hash(campaign));
    assert_done(campaign_verify(loaded, UNWATCHED, &months, &error), error);
    assert_int_equal(months, FIRST_REIGN_MONTHS + 12);
    campaign_free(loaded);
    campaign_free(campaign);
    scratch_free(scratch);
}

static void the_story_does_not_depend_on_its_seed(void **fixture)
{
    const Story *story = *fixture;
    Setup setup = story->setup;
    for (setup.seed = 101; setup.seed <= 106; setup.seed++) {
        Campaign *campaign = campaign_found(library_share(story->library), &setup, UNWATCHED);
        ignore_the_year(campaign);
        campaign_free(campaign);
    }
}

static void the_adviser_follows_a_player_who_is_ahead(void **fixture)
{
    const Story *story = *fixture;
    Campaign *campaign = campaign_found(library_share(story->library), &story->setup, UNWATCHED);
    const State *state = &campaign_snapshot(campaign, 1)->state;
    Order overrule = ORDER(throne, cancel, .planet = story_part(state, "duke").planet,
                           .edict = {content_find(state->content, DEF_EDICT_KIND, "held_ships")});
    assert_int_equal(campaign_order(campaign, overrule).kind, REFUSAL_NONE);
    campaign_end_turn(campaign);
    campaign_end_turn(campaign);
    state = &campaign_snapshot(campaign, 1)->state;
    assert_int_equal(house_open_matters(state, throne), 0);
    assert_contains(lesson_due(state, throne)->text, "sailed already");

    while (campaign_info(campaign).month < 6)
        campaign_end_turn(campaign);
    state = &campaign_snapshot(campaign, 1)->state;
    Order audit = ORDER(throne, act, .character = story_part(state, "thief").character,
                        .action = {content_find(state->content, DEF_ACTION, "audit")});
    assert_int_equal(campaign_order(campaign, audit).kind, REFUSAL_NONE);
    campaign_end_turn(campaign);
    assert_contains(lesson_due(&campaign_snapshot(campaign, 1)->state, throne)->text,
                    "did not wait");
    campaign_free(campaign);
}

static void the_story_outlives_its_cast(void **fixture)
{
    const Story *story = *fixture;
    const char *victims[FIRST_REIGN_MONTHS] = {[0] = "adviser", [1] = "duke", [4] = "dukes_choice",
                                               [6] = "thief",   [10] = "foe", [11] = "friend"};
    World *world = world_found(story->library, &story->setup, UNWATCHED);
    for (int month = 0; month < FIRST_REIGN_MONTHS; month++) {
        if (victims[month])
            character_die(world, story_part(&world->state, victims[month]).character, (EventId){0});
        world_tick(world, 1);
        assert_sound(world);
        assert_non_null(lesson_due(&world->state, throne));
    }
    assert_ally_enemy_and_debt(&world->state, throne);
    world_free(world);
}

#define PARABLE(told)                                                                   \
    MOD_OPENING("")                                                                     \
    "Weakest(base.scenarios.Persona):\n    key = \"weakest\"\n    name = \"Weakest\"\n" \
    "    circle = \"vassal\"\n    ranking = base.stats.Power\n    least = True\n"       \
    "Pact(base.scenarios.Incident):\n    month = 2\n    cast = o{Weakest}\n"            \
    "    subject = Weakest\n    told = \"" told "\"\n"                                  \
    "    outcomes = o{base.effects.Alliance}\n"                                         \
    "Tale(base.scenarios.Scenario):\n    key = \"tale\"\n    name = \"Tale\"\n"         \
    "    seed = 1\n    incidents = o{Pact}\n"

static void a_mod_tells_a_story_of_its_own(void **fixture)
{
    (void)fixture;
    Library *library = library_with(PARABLE("{@weakest.house} came."));
    World *world = world_of(library, 3, 60);
    const State *state = &world->state;
    world_tick(world, 1);
    assert_int_equal(event_count(state, EVENT_INCIDENT), 0);
    world_tick(world, 1);

    HouseId weakest = story_house(state, "weakest");
    EACH(vassal, house_vassals(state, throne))
        assert_true(house_get(state, weakest)->power <= house_get(state, *vassal)->power);
    assert_non_null(pact_find(state, throne, weakest, PACT_ALLIANCE));

    Arena arena = {0};
    Lookout lookout = {0};
    Teller teller = {&arena, lookout_take(&lookout, world, throne)};
    assert_string_equal(
        phrase_plain(&arena, event_phrase(teller, event_latest(state, EVENT_INCIDENT))),
        arena_printf(&arena, "House %s came.", house_get(state, weakest)->name.text));
    lookout_free(&lookout);
    arena_free(&arena);
    world_free(world);
    library_free(library);
}

static void faults_in_a_scenario_are_named(void **fixture)
{
    Error error;
    Setup setup;
    (void)fixture;
    assert_refused(library_try(PARABLE("{@strongest}"), &error), error, "persona \"strongest\"");
    assert_refused(library_try(PARABLE("{@weakest.hat}"), &error), error, "{@weakest.house}");
    assert_refused(library_try(PARABLE("{@weakest"), &error), error, "{@weakest.house}");
    assert_refused(scenario_load(BASE_FOLDER, "first_rain", (Paths){0}, &setup, &error), error,
                   "did you mean \"first_reign\"");
    assert_refused(scenario_load(BASE_FOLDER, SOURCE_DIR "/assets/mods/lean_years", (Paths){0},
                                 &setup, &error),
                   error, "has no Scenario");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_ignored_year_ends_as_promised_and_the_game_goes_on),
        cmocka_unit_test(the_story_does_not_depend_on_its_seed),
        cmocka_unit_test(the_adviser_follows_a_player_who_is_ahead),
        cmocka_unit_test(the_story_outlives_its_cast),
        cmocka_unit_test(a_mod_tells_a_story_of_its_own),
        cmocka_unit_test(faults_in_a_scenario_are_named),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
