/* Whatever figures a mod is allowed to set, the game must stay sound. */
#include "base/dice.h"
#include "base/text.h"
#include "rules/orders/legal.h"
#include "sim/found.h"
#include "sim/orders/order.h"
#include "support/games.h"
#include "support/recital.h"

#include <ctype.h>

typedef struct Limits {
    const char *type, *name;
    const Choices *each;
    double min, max;
} Limits;

#define LIMITS_OF(Type, member, ...) {#Type, #member, __VA_ARGS__},
#define LIMITS_OF_EACH(Type, member, Choice, ...) {#Type, #member, &choices_##Choice, __VA_ARGS__},
#define LIMITS(LIST)                    \
    (const Limits[])                    \
    {                                   \
        LIST(LIMITS_OF, LIMITS_OF_EACH) \
        {                               \
            0                           \
        }                               \
    }

/* "large_city" is LargeCity. */
static void write_name(Text *mod, const char *file, const char *key)
{
    text_printf(mod, "base.%s.", file);
    for (const char *at = key; *at; at++)
        if (*at != '_')
            text_printf(mod, "%c", at == key || at[-1] == '_' ? toupper(*at) : *at);
}

static void write_extreme(Text *mod, Dice *dice, const Limits *limits)
{
    text_printf(mod, strcmp(limits->type, "int32_t") == 0 ? "%.0f" : "%f",
                dice_index(dice, 2) ? limits->min : limits->max);
}

/* Puts about a share of the target's numbers at one end of their range. */
static void write_patch(Text *mod, Dice *dice, Fixed share, const char *name, const char *target,
                        const Limits *members)
{
    text_printf(mod, "%s<base.%s>():\n", name, target);
    int empty = mod->length;
    for (const Limits *limits = members; limits->name; limits++) {
        bool is_number = strcmp(limits->type, "Fixed") == 0 || strcmp(limits->type, "int32_t") == 0;
        if (!is_number || !dice_chance(dice, share))
            continue;
        text_printf(mod, "    %s = %s", limits->name, limits->each ? "{" : "");
        for (int i = 0; limits->each && i < limits->each->count; i++) {
            const char *key = limits->each->keys[i];
            if (strcmp(key, "none") == 0)
                continue;
            write_name(mod, "words",
                       limits->each == &choices_Boon && i == BOON_CROWNS ? "money" : key);
            text_append(mod, ": ");
            write_extreme(mod, dice, limits);
            text_append(mod, ", ");
        }
        if (!limits->each)
            write_extreme(mod, dice, limits);
        text_append(mod, limits->each ? "}\n" : "\n");
    }
    text_append(mod, mod->length == empty ? "    pass\n" : "");
}

static void write_effects(Text *mod, Dice *dice)
{
    static const char *const operations[] = {"Add", "Scale", "AtMost", "AtLeast"};
    text_append(mod, "Cursed<base.traits.governing.Just>():\n    effects = o{E0, E1, E2, E3}\n");
    for (int i = 0; i < 4; i++) {
        const char *stat = CHOICE_KEY_OF(Stat, dice_index(dice, Stat_COUNT));
        text_printf(mod, "S%d(base.stats.Stat):\n    key = \"%s\"\n", i, stat);
        text_printf(mod, "E%d(base.effects.%s):\n    stat = S%d\n    amount = ", i, operations[i],
                    i);
        write_extreme(mod, dice, &(Limits){"Fixed", .min = -10000, .max = 10000});
        text_append(mod, "\n");
    }
}

static Library *extreme_library(Dice *dice, Fixed share)
{
    Text mod = {0};
#define PATCH_NAME(Type, member, LIST) #Type ", "
    text_append(&mod, MOD_OPENING(FIGURE_SETS(
                          PATCH_NAME) "E, F, G, H, I, M, N, R, V, W, Cursed, Anywhere"));
#define WRITE_FIGURES(Type, member, LIST) \
    write_patch(&mod, dice, share, #Type, "figures." #member "." #Type, LIMITS(LIST));
    FIGURE_SETS(WRITE_FIGURES)
    write_patch(&mod, dice, share, "E", "edicts.people.Festival", LIMITS(EDICT_KIND_MEMBERS));
    write_patch(&mod, dice, share, "F", "projects.Colony", LIMITS(PROJECT_KIND_MEMBERS));
    write_patch(&mod, dice, share, "G", "actions.favours.Gift", LIMITS(ACTION_MEMBERS));
    write_patch(&mod, dice, share, "H", "gales.Second", LIMITS(GALE_MEMBERS));
    write_patch(&mod, dice, share, "I", "cosmos.terrains.Plains", LIMITS(TERRAIN_MEMBERS));
    write_patch(&mod, dice, share, "M", "structures.Granary", LIMITS(STRUCTURE_MEMBERS));
    write_patch(&mod, dice, share, "N", "designations.ForgeWorld", LIMITS(DESIGNATION_MEMBERS));
    write_patch(&mod, dice, share, "R", "discoveries.rule.Census", LIMITS(DISCOVERY_MEMBERS));
    write_patch(&mod, dice, share, "V", "ships.designs.Frigate", LIMITS(SHIP_DESIGN_MEMBERS));
    write_patch(&mod, dice, share, "W", "ships.modules.Gun", LIMITS(MODULE_KIND_MEMBERS));
    write_effects(&mod, dice);
    /* An edict that settles any planet at all. */
    text_append(&mod, "Anywhere<base.edicts.survey.Survey>():\n"
                      "    requirements = o{}\n"
                      "    outcomes = o{base.projects.Colony.Settlers}\n");
    Library *library = library_with(text_string(&mod));
    text_free(&mod);
    return library;
}

static void give_any_order(World *world, const Snapshot *snapshot, Dice *dice)
{
    OrderList orders = {0};
    orders_legal(snapshot, &orders);
    if (orders.count)
        order_apply(world, orders.items[dice_index(dice, orders.count)]);
    ARRAY_FREE(&orders);
}

static void a_game_stays_sound_with_figures_at_the_ends_of_their_ranges(void **fixture)
{
    (void)fixture;
    for (int seed = 1; seed <= 24; seed++) {
        Dice dice = dice_begin((uint64_t)seed, "extreme figures", 0, 0);
        Library *library = extreme_library(&dice, PERCENT(25) * (1 + seed % 4));
        Setup setup = {seed, .systems = 20, .rivals = seed % 3, .seats = 1, .length = 36};
        World *world = world_found(library, &setup, UNWATCHED);
        Lookout lookout = {0};
        assert_sound(world);
        for (int month = 0; month < 40; month++) {
            give_any_order(world, lookout_take(&lookout, world, (HouseId){1}), &dice);
            world_play(world, 1);
        }
        recite(lookout_take(&lookout, world, (HouseId){1}));
        lookout_free(&lookout);
        world_free(world);
        library_free(library);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_stays_sound_with_figures_at_the_ends_of_their_ranges),
    };
    return cmocka_run_group_tests(tests, library_set_up, library_tear_down);
}
