#include "sim/lodes.h"

#include "rules/worlds/industry.h"
#include "rules/worlds/ranking.h"
#include "sim/event.h"

/* A House has one lode of an ore at most, and a planet one lode in all. */
static void lay(World *world, Good good)
{
    const State *state = &world->state;
    const Founding *figures = &state->content->founding;
    Dice dice = world_dice(world, "lodes", good);
    Placings deposits = {0};
    EACH_ID(PlanetId, id, state_ids(state, TABLE_PLANET)) {
        int32_t *richness = &body_edit(world, id)->richness[good];
        bool is_taken = good == GOOD_RARE && planet_has_lode(state, id, GOOD_HEAVY);
        if (!is_taken && !body_get(state, id)->cradle)
            ARRAY_PUSH(&deposits,
                       (Placing){id, -(*richness + dice_index(&dice, figures->lode_luck + 1))});
        *richness = (int32_t)fixed_round(figures->traces * *richness);
    }

    int held = (int)fixed_ceiling(figures->held_lodes[good] * state_settled(state).count),
        wild = (int)fixed_ceiling(figures->wild_lodes * state_count(state, TABLE_SYSTEM));
    int least = state->content->economy.lode;
    Arena arena = {0};
    bool *has_one = ARENA_NEW(&arena, bool, state_count(state, TABLE_HOUSE) + 1);
    EACH(id, placings_finish(&arena, &deposits)) {
        HouseId holder = planet_get(state, *id)->holder;
        int *left = holder.n ? &held : &wild;
        if (!*left || has_one[holder.n])
            continue;
        --*left;
        has_one[holder.n] = holder.n;
        body_edit(world, *id)->richness[good] = least + dice_index(&dice, 100 - least + 1);
    }
    arena_free(&arena);
}

void lodes_lay(World *world)
{
    lay(world, GOOD_HEAVY);
    lay(world, GOOD_RARE);
}
