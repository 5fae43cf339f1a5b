/* What is said of each stat's range and of whose effects change it, against the formulas. */
#include "base/text.h"
#include "rules/realm/gale.h"
#include "rules/stat.h"
#include "rules/stat_scope.h"
#include "sim/realm/house.h"
#include "sim/worlds/edict.h"
#include "support/games.h"

enum { EXTREME = 10000 };

#define NAMED " key = \"probe\"\n name = \"Probe\"\n"
#define DESCRIBED NAMED " description = \"A probe.\"\n"

/* Each is followed by its effects. */
static const char *const holders[SOURCE_COUNT] = {
    [SOURCE_EDICT] = "Probe(base.kinds.EdictKind):\n" DESCRIBED " effects =",
    [SOURCE_GALE] = "Probe<base.gales.First>():\n effects =",
    [SOURCE_DESIGNATION] = "Probe(base.kinds.Designation):\n" DESCRIBED " effects =",
    [SOURCE_STRUCTURE] = "Probe(base.kinds.Structure):\n" DESCRIBED " effects =",
    [SOURCE_STAR_TRAIT] = "Probe(base.cosmos.kinds.StarTrait):\n" DESCRIBED " effects =",
    [SOURCE_MOON_TRAIT] = "Probe(base.cosmos.kinds.MoonTrait):\n" DESCRIBED " effects =",
    [SOURCE_TRAIT] = "Probe(base.kinds.Trait):\n" DESCRIBED " effects =",
    [SOURCE_PRACTICE] = "Probe<base.figures.research.Research>():\n practices =",
};

/* With one source whose effects force every stat to `amount`. */
static Library *library_forcing(EffectSource source, int amount)
{
    Text mod = {0};
    bool is_patch = source == SOURCE_GALE || source == SOURCE_PRACTICE;
    text_printf(&mod, "%s%s o{", is_patch ? MOD_OPENING("Probe") : MOD_OPENING(""),
                holders[source]);
    EACH_CHOICE(Stat, stat)
        text_printf(&mod, "Effect%d, ", stat);
    text_append(&mod, "}\n");
    EACH_CHOICE(Stat, stat)
        text_printf(&mod,
                    "Effect%d(base.effects.%s):\n stat = Its\n amount = %d\n"
                    " Its(base.stats.Stat):\n  key = \"%s\"\n",
                    stat, amount < 0 ? "AtMost" : "AtLeast", amount, CHOICE_KEY_OF(Stat, stat));
    Library *library = library_with(text_string(&mod));
    text_free(&mod);
    return library;
}

/* Each that the library has, on a House, its capital, its Head and that world's viceroy. */
static void put_probes_in_force(World *world, HouseId id)
{
    const State *state = &world->state;
    const House *house = house_get(state, id);
    Colony *colony = world_colony(world, house->capital);
    colony->designation[DESIGNATION_PRIMARY].n =
        content_find(state->content, DEF_DESIGNATION, "probe");
    colony->structure[0].n = content_find(state->content, DEF_STRUCTURE, "probe");
    system_edit(world, body_get(state, house->capital)->system)->trait.n =
        content_find(state->content, DEF_STAR_TRAIT, "probe");
    body_edit(world, house->capital)->moon_trait.n =
        content_find(state->content, DEF_MOON_TRAIT, "probe");
    TraitId trait = {content_find(state->content, DEF_TRAIT, "probe")};
    character_edit(world, house->head)->trait[TRAIT_FIRST] = trait;
    character_edit(world, planet_get(state, house->capital)->viceroy)->trait[TRAIT_FIRST] = trait;

    world_game(world)->gale = (EventId){1};
    world_game(world)->month = gale_season(state, 0).start;

    Order order = ORDER(id, issue, .planet = house->capital,
                        .edict = {content_find(state->content, DEF_EDICT_KIND, "probe")});
    if (order.issue.edict.n) {
        Edict edict = edict_draft(state, &order);
        edict.status = EDICT_IN_FORCE;
        edict_begin(world, edict);
        world_reindex(world);
    }
}

static Fixed value_of(const State *state, HouseId id, Stat stat, Breakdown *why)
{
    const House *house = house_get(state, id);
    if (stat_is_of_character(stat))
        return character_stat(state, house->liege, planet_get(state, house->capital)->viceroy, stat,
                              why);
    return stat_is_of_house(stat) ? house_stat(state, id, id, stat, why)
                                  : planet_stat(state, id, house->capital, stat, why);
}

static void check_stat(const State *state, HouseId house, Stat stat, EffectSource source,
                       int amount)
{
    Breakdown why = {0};
    Fixed value = value_of(state, house, stat, &why);
    bool is_forced = false;
    EACH(term, why)
        is_forced |= term->operation >= OPERATION_MIN && term->amount == FIXED(amount);
    ARRAY_FREE(&why);

    const char *key = CHOICE_KEY_OF(Stat, stat);
    /* A stat may be above the floor already, but none is below the ceiling. */
    if (amount < 0 && is_forced != stat_heeds(stat, source))
        fail_msg("stat_heeds() is wrong about %s and source %d", key, source);
    StatRange range = stat_range(stat);
    bool has_own_ceiling = stat == STAT_LOYALTY_TARGET && amount > 0; /* if it is restless */
    Fixed end = CLAMP(FIXED(amount), range.least, range.most);
    if (value < range.least || value > range.most || (range.is_whole && value % FIXED_ONE) ||
        (is_forced && !has_own_ceiling && value != end))
        fail_msg("stat_range() is wrong about %s, which came to %g", key, fixed_to_double(value));
}

/* Only a vassal has every stat. */
static HouseId landed_vassal(const State *state)
{
    EACH_ID(HouseId, id, state_ids(state, TABLE_HOUSE))
        if (house_get(state, id)->liege.n && house_get(state, id)->capital.n)
            return id;
    fail_msg("no vassal has land");
    return (HouseId){0};
}

TEST(effects_reach_the_stats_and_the_ends_that_they_are_said_to)
{
    for (EffectSource source = 0; source < SOURCE_COUNT; source++) {
        for (int amount = -EXTREME; amount <= EXTREME; amount += 2 * EXTREME) {
            Library *library = library_forcing(source, amount);
            World *world = world_of(library, 1, 30);
            HouseId house = landed_vassal(&world->state);
            put_probes_in_force(world, house);
            houses_take_stock(world);
            EACH_CHOICE(Stat, stat)
                check_stat(&world->state, house, stat, source, amount);
            world_free(world);
            library_free(library);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(effects_reach_the_stats_and_the_ends_that_they_are_said_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
