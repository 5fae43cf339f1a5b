#include "sim/court/matter.h"

#include "base/memory.h"
#include "rules/court/character.h"
#include "rules/court/matter.h"
#include "rules/court/opinion.h"
#include "rules/court/writ.h"
#include "rules/scenario/scenario.h"
#include "sim/court/circle.h"
#include "sim/event.h"
#include "sim/orders/resolver.h"
#include "sim/worlds/outcome.h"

/* The most people or worlds that are looked at for one kind. */
enum { CANDIDATES = 16 };

static const MatterKind *kind_of(const State *state, const Matter *matter)
{
    return matter_kind_get(content_for(state, matter->house), matter->kind);
}

static EventId tell(World *world, Event event, const Matter *matter)
{
    event.cause = matter->cause;
    event.house = matter->house;
    event.planet = matter->planet;
    event.character = matter->character;
    return event_tell(world, event);
}

static void close_matter(World *world, const Matter *matter)
{
    Matter *row = matter_edit(world, matter);
    row->open = FLAG_NO;
    row->due = state_game(&world->state)->month + kind_of(&world->state, matter)->rest;
}

static void settle(World *world, const Matter *matter, Event event, Outcomes outcomes)
{
    EventId news = tell(world, event, matter);
    close_matter(world, matter);
    outcomes_apply(world, outcomes,
                   (Occasion){matter->house, matter->planet, matter->character,
                              .strength = FIXED_ONE, .matter = matter->kind, .cause = news});
}

static void answer_resolve(World *world, const Order *order)
{
    const State *state = &world->state;
    settle(world, matter_find(state, order->house, order->answer.matter),
           EVENT(matter_answered, .matter = order->answer.matter, .answer = order->answer.answer),
           answer_of(state, order)->outcomes);
}

static bool is_open_or_resting(const void *row, const void *month)
{
    const Matter *matter = row;
    return matter->open || matter->due > *(const int32_t *)month;
}

void matters_lapse(World *world)
{
    const State *state = &world->state;
    EACH(matter, matter_all(state)) {
        if (matter->open && character_is_gone(character_get(state, matter->character)))
            close_matter(world, matter);
        else if (matter->open && matter->due <= state_game(state)->month)
            settle(world, matter, EVENT(matter_ignored, .matter = matter->kind),
                   kind_of(state, matter)->outcomes);
    }
    world_filter(world, TABLE_MATTER, is_open_or_resting, &state_game(state)->month);
}

static PlanetId draw_wild_world(const State *state, HouseId house, Dice *dice)
{
    SurveySpan surveys = house_surveys(state, house);
    IdRange planets =
        surveys.count ? system_planets(state, surveys.items[dice_index(dice, surveys.count)].system)
                      : (IdRange){0};
    PlanetId drawn = {planets.count ? planets.first + dice_index(dice, planets.count) : 0};
    return drawn.n && !planet_get(state, drawn)->holder.n ? drawn : (PlanetId){0};
}

/* The trouble of its world, or else what its bringer holds against the House. */
static EventId find_cause(const State *state, const Matter *matter)
{
    if (kind_of(state, matter)->troubles) {
        const Colony *colony = colony_at(state, matter->planet);
        const EventId troubles[] = {colony->riots, colony->famine, colony->embargo,
                                    colony->bankruptcy};
        for (int i = 0; i < COUNT_OF(troubles); i++)
            if (troubles[i].n)
                return troubles[i];
        return colony->ruined_until > state_game(state)->month ? colony->blow : (EventId){0};
    }
    const Deed *grudge = character_grudge(state, matter->character, matter->house);
    return grudge ? grudge->cause : (EventId){0};
}

static bool could_coerce(const MatterKind *kind)
{
    bool coercive = outcomes_are_coercive(kind->outcomes);
    EACH(answer, kind->answers)
        coercive |= outcomes_are_coercive(answer->outcomes);
    return coercive;
}

/* A seat's ruler does nothing that the player has not ordered, and so brings no matter. Nor do its
 * kin bring another House one that could cost them their freedom, with no writ. */
static bool is_played(const State *state, const Matter *matter)
{
    HouseId theirs = character_get(state, matter->character)->house;
    return house_get(state, theirs)->seat &&
           (character_is_head(state, matter->character) ||
            (!SAME(theirs, matter->house) && could_coerce(kind_of(state, matter))));
}

void matter_raise(World *world, Matter matter)
{
    matter.open = FLAG_YES;
    matter.due = state_game(&world->state)->month + kind_of(&world->state, &matter)->months;
    matter.cause = tell(world, EVENT(matter, .matter = matter.kind), &matter);
    matter_add(world, matter);
}

static bool try_to_raise(World *world, HouseId house, MatterKindId id, Dice *dice)
{
    const State *state = &world->state;
    const MatterKind *kind = matter_kind_get(content_for(state, house), id);
    if (kind->staged)
        return false;
    int start = dice_index(dice, INT16_MAX);
    for (int n = 0; n < CANDIDATES; n++) {
        Matter matter = {house, id, circle_draw(state, house, kind->circle, start, n, dice)};
        if (!matter.character.n || is_played(state, &matter))
            continue;
        matter.planet = kind->wilds ? draw_wild_world(state, house, dice)
                                    : matter_planet_of(state, matter.character);
        if ((kind->wilds && !matter.planet.n) || !matter_arises(state, &matter))
            continue;
        matter.cause = find_cause(state, &matter);
        matter_raise(world, matter);
        return true;
    }
    return false;
}

static bool has_been_left_alone(const State *state, HouseId house)
{
    EventSpan events = event_all(state);
    int since = state_game(state)->month - content_for(state, house)->court.longest_lull;
    for (int i = events.count - 1; i >= 0 && events.items[i].month >= since; i--)
        if (events.items[i].kind == EVENT_MATTER && SAME(events.items[i].house, house))
            return false;
    return since > 0;
}

static bool is_open_or_anothers(const void *row, const void *house)
{
    const Matter *matter = row;
    return matter->open || !SAME(matter->house, *(const HouseId *)house);
}

/* An urgent matter comes as soon as it can. Of the rest, chance picks one among those that could.
 * After a lull, one comes to a seat for certain, even if its kind was resting. */
static void raise_matters(World *world, HouseId house)
{
    const State *state = &world->state;
    const Content *content = content_for(state, house);
    int open = house_open_matters(state, house);
    int room = MIN(content->court.new_matters, content->court.open_matters - open);
    Dice dice = world_dice(world, "matters", house.n);
    bool ordinary = dice_chance(&dice, content->court.matters);
    if (content->court.matters && house_get(state, house)->seat &&
        has_been_left_alone(state, house)) {
        world_filter(world, TABLE_MATTER, is_open_or_anothers, &house);
        ordinary = true;
    }

    int count = content_count(content, DEF_MATTER_KIND);
    int32_t *kinds = dice_shuffled(&dice, count);
    for (int i = 0; i < count && room > 0; i++) {
        MatterKindId id = {kinds[i]};
        bool urgent = matter_kind_get(content, id)->urgent;
        if ((urgent ? content->court.matters > 0 : ordinary) && !matter_find(state, house, id) &&
            try_to_raise(world, house, id, &dice)) {
            room--;
            ordinary &= urgent;
        }
    }
    free(kinds);
}

void matters_arise(World *world)
{
    const State *state = &world->state;
    EACH_ID(HouseId, id, state_ids(state, TABLE_HOUSE)) {
        const House *house = house_get(state, id);
        if (scenario_keeps_quiet(state, id))
            continue;
        int period = content_for(state, id)->court.ai_matter_months;
        if (house->seat || (!house->liege.n && (state_game(state)->month + id.n) % period == 0))
            raise_matters(world, id);
    }
}

const OrderResolver answer_resolver = {.round = ROUND_REPLIES, .resolve = answer_resolve};
