#include "screens/diet/digest.h"

#include "base/array.h"

static OrderSpan approaches_to(Teller teller, const Debate *debate, const Voter *voter)
{
    const State *state = &teller.snapshot->state;
    return debate->side && motion_get(state, debate->id)->status == MOTION_TABLED
               ? voter_approaches(teller.arena, state, teller.snapshot->viewer, debate->id, voter,
                                  debate->side)
               : (OrderSpan){0};
}

const Debate *digest_debate(DietDigest *digest, Teller teller, MotionId id)
{
    for (int i = 0; i < COUNT_OF(digest->debates); i++)
        if (SAME(digest->debates[i].id, id))
            return &digest->debates[i];
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    Debate *debate = &digest->debates[digest->next_debate++ % COUNT_OF(digest->debates)];
    *debate = (Debate){id, motion_chamber(teller.arena, state, id), house_side(state, viewer, id)};
    if (motion_get(state, id)->status == MOTION_TABLED)
        debate->waverers =
            chamber_waverers(teller.arena, state, &debate->chamber, viewer, debate->side);
    for (int i = 0; i < MIN(debate->waverers.count, WAVERERS_SHOWN); i++)
        debate->approaches[i] = approaches_to(teller, debate, &debate->waverers.items[i]);
    return debate;
}

const Race *digest_race(DietDigest *digest, Teller teller)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    if (digest->race.is_ready)
        return &digest->race;
    Road road = crown_road(state, viewer);
    digest->race = (Race){
        true,
        {arena_copy(teller.arena, road.items, sizeof(RoadStep) * (size_t)road.count), road.count},
        vassal_ways(teller),
        crown_doubters(teller.arena, state, viewer),
        crown_chance(state, viewer)};
    ARRAY_FREE(&road);
    return &digest->race;
}

Propositions digest_drafts(DietDigest *digest, Teller teller)
{
    if (!digest->drafts.count)
        digest->drafts =
            motions_possible(teller.arena, &teller.snapshot->state, teller.snapshot->viewer);
    return digest->drafts;
}

OrderSpan digest_approaches(DietDigest *digest, Teller teller, MotionId id, const Voter *voter)
{
    if (!SAME(digest->approached, voter->house) || !SAME(digest->approached_on, id))
        digest->approaches = approaches_to(teller, digest_debate(digest, teller, id), voter);
    digest->approached = voter->house;
    digest->approached_on = id;
    return digest->approaches;
}
