#include "sim/chart.h"

#include "base/dice.h"
#include "cosmos/names.h"
#include "cosmos/web.h"

typedef struct Recipe {
    const char *type;
    int bio_low, bio_high, kelvin, regions;
    const char *terrains[6];
} Recipe;

static const Recipe recipes[] = {
    {"terran", 52, 85, 288, 14, {"plains", "grassland", "forest", "ocean", "plains", "mountains"}},
    {"ocean", 30, 48, 295, 12, {"plains", "ocean", "jungle", "ocean", "grassland", "ocean"}},
    {"desert", 8, 22, 320, 8, {"desert", "desert", "barren", "mountains", "desert", "plains"}},
    {"barren", 1, 6, 400, 4, {"barren", "dead", "barren", "mountains", "barren", "volcanic"}},
    {"ice", 2, 14, 150, 6, {"frozen", "frozen", "barren", "mountains", "frozen", "frozen"}},
    {"gas_giant",
     1,
     3,
     130,
     32,
     {"helium_islands", "uninhabitable", "uninhabitable", "uninhabitable", "uninhabitable",
      "uninhabitable"}},
};

static PlanetId add_planet(World *world, SystemId system, int slot, const char *name,
                           const Recipe *recipe, Dice *dice)
{
    const Content *content = world->state.content;
    Body body = {system,
                 slot,
                 MIN(4, recipe->regions / 5),
                 .distance = PERCENT(11) * slot * slot,
                 .radius = FIXED_ONE * recipe->regions / 14,
                 .pressure = FIXED_ONE,
                 .surface = recipe->kelvin,
                 .tilt = 20,
                 .tectonics = TECTONICS_CALM,
                 .industry = FIXED_ONE};
    for (Good good = GOOD_ENERGY; good <= GOOD_RARE; good++)
        body.richness[good] = 25 + dice_index(dice, 51);
    body_add(world, body);
    Planet row = {name_from(name),
                  {content_find(content, DEF_PLANET_TYPE, recipe->type)},
                  (int32_t)dice_between(dice, recipe->bio_low, recipe->bio_high)};
    PlanetId planet = planet_add(world, row);
    for (int i = 0; i < recipe->regions; i++)
        region_add(world, (Region){planet,
                                   {content_find(content, DEF_TERRAIN, recipe->terrains[i % 6])},
                                   70 - 140 * i / (recipe->regions - 1),
                                   i * 137 % 360 - 180});
    return planet;
}

static Spot *scatter(Arena *arena, int systems, Dice *dice)
{
    Spot *spots = ARENA_NEW(arena, Spot, systems);
    int count = 1;
    for (int ring = 1; count < systems; ring++)
        for (int y = -ring; y <= ring; y++)
            for (int x = -ring; x <= ring && count < systems; x++)
                if (MAX(abs(x), abs(y) * 8 / 5) == ring) {
                    spots[count].x = x * 1050 + dice_index(dice, 550) - 275;
                    spots[count].y = y * 1050 + dice_index(dice, 550) - 275;
                    spots[count++].z = dice_index(dice, 600) - 300;
                }
    return spots;
}

PlanetId world_chart(World *world, int systems)
{
    static const char *const numerals[] = {"I", "II", "III", "IV"};
    const Content *content = world->state.content;
    int64_t seed = state_game(&world->state)->sky_seed;
    Arena arena = {0};
    Namer namer = {0};
    Dice dice = dice_begin((uint64_t)seed, "chart", 0, 0);
    const Spot *spots = scatter(&arena, systems, &dice);
    Web web = web_weave(&arena, (Spots){spots, systems}, seed);
    constellation_add(world, (Constellation){name_from("Enosis"), {1}});
    for (int i = 1; i < web.provinces; i++) {
        Dice naming = dice_begin((uint64_t)seed, "constellation name", 0, i);
        constellation_add(world, (Constellation){name_from(namer_coin(&namer, content, naming))});
    }
    PlanetId home = {0};
    for (int i = 0; i < systems; i++) {
        const char *name =
            namer_coin(&namer, content, dice_begin((uint64_t)seed, "star name", 0, i));
        SystemId system = system_add(world, (System){name_from(name),
                                                     {web.province[i] + 1},
                                                     {1},
                                                     0,
                                                     3200 + dice_index(&dice, 4000),
                                                     FIXED_ONE,
                                                     PERCENT(spots[i].x),
                                                     PERCENT(spots[i].y),
                                                     PERCENT(spots[i].z)});
        EACH(end, web.lanes[i])
            lane_add(world, (Lane){system, {*end + 1}});
        for (int slot = 2; slot <= 5; slot++) {
            bool capital = !i && slot == 3;
            int recipe = slot == 3 ? i % 4 : slot == 2 ? 2 + dice_index(&dice, 2) : slot;
            PlanetId planet = add_planet(
                world, system, slot,
                capital ? "New Terra" : arena_printf(&arena, "%s %s", name, numerals[slot - 2]),
                &recipes[recipe], &dice);
            if (capital) {
                home = planet;
                planet_edit(world, home)->bio = 80;
            }
        }
    }
    namer_free(&namer);
    arena_free(&arena);
    return home;
}
