/* In whole games of the base content: where goods lie, what a Gale tests, and what colonies repay.
 */
#include "base/memory.h"
#include "rules/realm/gale.h"
#include "rules/worlds/industry.h"
#include "rules/worlds/readiness.h"
#include "sim/found.h"
#include "sim/tick.h"
#include "sim/worlds/building.h"
#include "support/games.h"

enum { STANDARD_SYSTEMS = 150 };

static void most_heavy_and_rare_ore_comes_from_a_few_lodes(void **fixture)
{
    for (int seed = 1; seed <= 5; seed++) {
        World *world = world_of(*fixture, seed, STANDARD_SYSTEMS);
        const State *state = &world->state;
        for (Good good = GOOD_HEAVY; good <= GOOD_RARE; good++) {
            Fixed made = 0, at_lodes = 0;
            int lodes = 0;
            EACH(id, state_settled(state)) {
                bool is_lode = planet_has_lode(state, *id, good);
                lodes += is_lode;
                made += colony_at(state, *id)->made[good];
                at_lodes += is_lode ? colony_at(state, *id)->made[good] : 0;
            }
            assert_in_range(lodes, 3, state_settled(state).count / 7);
            assert_true(at_lodes > made * 2 / 3);
        }
        world_free(world);
    }
}

static void terran_worlds_of_one_bio_rating_differ_twofold_in_food(void **fixture)
{
    World *world = world_of(*fixture, 1, 1500);
    const State *state = &world->state;
    int twofold = 0;
    for (int bio = 40; bio < 80; bio += 5) {
        Fixed least = FIXED_MAX, most = 0;
        EACH(id, state_settled(state)) {
            const Planet *planet = planet_get(state, *id);
            if (planet->type.n != content_find(state->content, DEF_PLANET_TYPE, "terran") ||
                planet->bio / 5 != bio / 5)
                continue;
            least = MIN(least, colony_at(state, *id)->ground[PROFESSION_FARMER]);
            most = MAX(most, colony_at(state, *id)->ground[PROFESSION_FARMER]);
        }
        twofold += most / 2 >= least;
    }
    assert_true(twofold >= 3);
    world_free(world);
}

/* The weather alone, over realms that have ore enough, and keep their trade rights and their
 * people's love. */
static const char weather_mod[] = MOD_OPENING("First, Second, Last, Lasting, Patient, Rich") //
    "First<base.gales.First>():\n"
    "    host = 0.0\n"
    "Second<base.gales.Second>():\n"
    "    host = 0.0\n"
    "Last<base.gales.Last>():\n"
    "    host = 0.0\n"
    "Lasting<base.figures.diplomacy.Diplomacy>():\n"
    "    pact_months = 600\n"
    "Rich<base.figures.founding.Founding>():\n"
    "    traces = 0.7\n"
    "Patient<base.figures.people.People>():\n"
    "    neglect = 0.0\n";

typedef struct Toll {
    int hungry, decayed, warned;
} Toll;

/* Nobody gives an order. A ready realm has had granaries on every world from the start. */
static void weather_last_gale(const Library *library, int seed, bool is_ready, Toll *toll)
{
    Setup setup = setup_of(seed, 60);
    setup.length = 96;
    World *world = world_found(library, &setup, UNWATCHED);
    const State *state = &world->state;
    GaleSeason last = gale_season(state, setup.length * 3 / 4);
    StructureId granaries = {content_find(state->content, DEF_STRUCTURE, "reserve")};
    if (is_ready)
        EACH(id, state_settled(state))
            planet_add_structure(world, *id, granaries);
    while (state_game(state)->month < last.start - 1)
        world_tick(world, 1);
    EACH(id, state_settled(state))
        toll->warned += planet_readiness(state, *id).gap[GOOD_FOOD] > 0;
    toll->hungry -= event_count(state, EVENT_FAMINE);
    toll->decayed -= event_count(state, EVENT_REGION_DECAYED);
    while (state_game(state)->month < last.end + 2)
        world_tick(world, 1);
    toll->hungry += event_count(state, EVENT_FAMINE);
    toll->decayed += event_count(state, EVENT_REGION_DECAYED);
    world_free(world);
}

TEST(an_unready_realm_knows_famine_and_decay_in_a_gale_and_was_warned)
{
    Library *library = library_with(weather_mod);
    Toll unready = {0}, ready = {0};
    for (int seed = 1; seed <= 6; seed++) {
        weather_last_gale(library, seed, false, &unready);
        weather_last_gale(library, seed, true, &ready);
    }
    assert_true(unready.hungry >= 12 && unready.decayed >= 12);
    assert_in_range(unready.warned, unready.hungry / 2, unready.hungry * 3);
    assert_true(ready.hungry < unready.hungry / 2 && ready.decayed < unready.decayed);
    assert_true(ready.warned < unready.warned / 2);
    library_free(library);
}

static int by_size(const void *left, const void *right)
{
    return COMPARE(*(const int *)left, *(const int *)right);
}

typedef ARRAY(int) Months;

/* Of colonies on worlds of bio rating 60 or more, founded with eight years left to watch. */
static void time_paybacks(World *world, Months *paybacks)
{
    enum { GOOD_BIO = 60, WATCHED = 100, LENGTH = 200 };
    const State *state = &world->state;
    ProjectKindId colony = {content_find(state->content, DEF_PROJECT_KIND, "colony")};
    struct Venture {
        int founded;
        Fixed owed;
    } *ventures = NEW(struct Venture, state_count(state, TABLE_PLANET) + 1);
    int old_colonies = state_count(state, TABLE_COLONY);
    for (int month = 1; month <= LENGTH; month++) {
        world_play(world, 1);
        EACH(id, state_settled(state)) {
            const Planet *planet = planet_get(state, *id);
            const Fixed *ledger = colony_at(state, *id)->ledger;
            struct Venture *venture = &ventures[id->n];
            if (planet->colony.n <= old_colonies || planet->find.n)
                continue;
            if (!venture->founded) {
                bool is_watched = planet->bio >= GOOD_BIO && month <= LENGTH - WATCHED;
                *venture = (struct Venture){
                    month, is_watched ? project_kind_get(state->content, colony)->crowns : 0};
            }
            if (venture->owed <= 0)
                continue;
            venture->owed +=
                ledger[ENTRY_DUES] + ledger[ENTRY_PROVINCE_DUES] + ledger[ENTRY_SUBSIDY];
            if (venture->owed <= 0 || month == LENGTH)
                ARRAY_PUSH(paybacks, month - venture->founded);
        }
    }
    free(ventures);
}

static void a_well_chosen_colony_repays_itself_in_five_to_eight_years(void **fixture)
{
    Months paybacks = {0};
    for (int seed = 1; seed <= 6; seed++) {
        World *world = world_of(*fixture, seed, STANDARD_SYSTEMS);
        time_paybacks(world, &paybacks);
        world_free(world);
    }
    ARRAY_SORT(&paybacks, by_size);
    assert_true(paybacks.count >= 12);
    assert_in_range(paybacks.items[paybacks.count / 2], 5 * 12, 8 * 12);
    ARRAY_FREE(&paybacks);
}

static void good_worlds_reach_their_cap_in_mid_game(void **fixture)
{
    World *world = world_of(*fixture, 1, STANDARD_SYSTEMS);
    const State *state = &world->state;
    int old_colonies = state_count(state, TABLE_COLONY), good = 0, full[2] = {0};
    for (int half = 0; half < 2; half++) {
        world_play(world, 120 * half);
        good = 0;
        EACH(id, state_settled(state)) {
            const Planet *planet = planet_get(state, *id);
            bool is_good = planet->colony.n <= old_colonies && planet->bio >= 55;
            good += is_good;
            full[half] += is_good && planet->development * 10 >= planet->development_cap * 9;
        }
    }
    assert_true(full[0] < good / 4 && full[1] > good / 2);
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(most_heavy_and_rare_ore_comes_from_a_few_lodes),
        cmocka_unit_test(terran_worlds_of_one_bio_rating_differ_twofold_in_food),
        cmocka_unit_test(an_unready_realm_knows_famine_and_decay_in_a_gale_and_was_warned),
        cmocka_unit_test(a_well_chosen_colony_repays_itself_in_five_to_eight_years),
        cmocka_unit_test(good_worlds_reach_their_cap_in_mid_game),
    };
    return cmocka_run_group_tests(tests, library_set_up, library_tear_down);
}
