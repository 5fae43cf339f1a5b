#include "sim/worlds/trouble.h"

#include "rules/realm/commerce.h"
#include "rules/worlds/distance.h"
#include "rules/worlds/passage.h"
#include "rules/worlds/trade.h"
#include "sim/event.h"
#include "sim/realm/house.h"
#include "sim/worlds/holding.h"
#include "sim/worlds/support.h"

static EventId tell(World *world, Event event, PlanetId id, EventId cause)
{
    event.cause = cause;
    return planet_tell(world, id, event);
}

static EventId recent_blow(const State *state, const Colony *colony)
{
    const Event *blow = colony->blow.n ? event_find(state, colony->blow) : NULL;
    int blamed = content_at(state, colony->planet)->thresholds.blame_months;
    bool recent = blow && blow->month + blamed >= state_game(state)->month;
    return recent ? colony->blow : state_game(state)->gale;
}

/* A recent blow that could have emptied its stores or wrecked its works; or none. */
static EventId recent_damage(const State *state, const Colony *colony)
{
    static const EventKind damaging[] = {EVENT_BLOCKADE, EVENT_BOMBARDMENT, EVENT_CONVOY_SEIZED,
                                         EVENT_INVASION, EVENT_NOVA_STRUCK, EVENT_PIRACY,
                                         EVENT_QUAKE,    EVENT_RAID};
    const Event *blow = event_find(state, recent_blow(state, colony));
    for (int i = 0; blow && i < COUNT_OF(damaging); i++)
        if (blow->kind == damaging[i])
            return blow->id;
    return (EventId){0};
}

/* Whoever in reach has the most to spare, and would sell it but for an embargo or a quarrel. */
static EventId withheld_by(const State *state, PlanetId id, Good good)
{
    HouseId buyer = planet_get(state, id)->holder;
    EventId cause = {0};
    Fixed most = colony_at(state, id)->needed[good];
    EACH(other, state_settled(state)) {
        const Colony *colony = colony_at(state, *other);
        Fixed surplus = colony->made[good] - colony->needed[good];
        if (surplus <= most ||
            planet_distance(state, id, colony->hub) > state->content->commerce.range)
            continue;
        HouseId seller = planet_get(state, *other)->holder;
        const Event *barrier = event_find(state, good_barrier(state, seller, buyer, good).cause);
        if (barrier && (barrier->kind == EVENT_TRADE_TERMS || hubs_trade(state, seller, buyer))) {
            cause = barrier->id;
            most = surplus;
        }
    }
    return cause;
}

/* A running edict that has cut what a world makes of a good, or raised what it needs. */
static EventId stinting_edict(const State *state, PlanetId id, Good good)
{
    EACH(edict, planet_edicts(state, id))
        EACH(effect, edict_kind_get(content_for(state, edict->house), edict->kind)->effects) {
            Fixed change = effect->amount - (effect->operation == OPERATION_SCALE ? FIXED_ONE : 0);
            if (edict->status == EDICT_IN_FORCE &&
                ((effect->stat == good_output_stat(good) && change < 0) ||
                 (effect->stat == good_need_stat(good) && change > 0)))
                return edict->cause;
        }
    return (EventId){0};
}

/* Why a world has run short of a good, as far as any one event can be blamed. */
static EventId shortage_cause(const State *state, PlanetId id, Good good)
{
    const Colony *colony = colony_at(state, id);
    if (colony->embargo.n || colony->bankruptcy.n)
        return colony->embargo.n ? colony->embargo : colony->bankruptcy;
    if (colony->besieger.n || state_game(state)->gale.n)
        return colony->besieger.n ? colony->blow : state_game(state)->gale;
    Choke choke = colony->choke.n
                      ? system_choke(state, colony->choke, planet_get(state, id)->holder)
                      : (Choke){0};
    EventId cause = choke.obstacle == OBSTACLE_BLOCKADE ? colony_at(state, choke.planet)->blow
                    : choke.obstacle == OBSTACLE_STORM  ? sea_get(state, choke.system)->storm
                                                        : withheld_by(state, id, good);
    cause = cause.n ? cause : stinting_edict(state, id, good);
    return cause.n ? cause : recent_damage(state, colony);
}

/* Of the goods other than food, the one that a world went shortest of. */
static Good scarcest_good(const Colony *colony)
{
    Good scarcest = GOOD_ENERGY;
    EACH_CHOICE(Good, good)
        if (good != GOOD_FOOD && colony->shortage[good] > colony->shortage[scarcest])
            scarcest = good;
    return scarcest;
}

/* A dearth is not over until the stores are half full again. */
static void watch_dearth(World *world, PlanetId id, const People *people)
{
    Colony *colony = world_colony(world, id);
    Good good = scarcest_good(colony);
    if (!colony->dearth.n && colony->shortage[good] > people->famine_above)
        colony->dearth =
            tell(world, EVENT(dearth, .good = good, .shortage = colony->shortage[good]), id,
                 shortage_cause(&world->state, id, good));
    if (!colony->dearth.n || colony->shortage[good])
        return;
    const Event *news = event_find(&world->state, colony->dearth);
    good = news && news->kind == EVENT_DEARTH ? news->dearth.good : good;
    if (colony->stock[good] >= fixed_mul(colony->needed[good], colony->reserve / 2))
        colony->dearth = (EventId){0};
}

static void watch_famine(World *world, PlanetId id, const People *people)
{
    Colony *colony = world_colony(world, id);
    Fixed hunger = colony->shortage[GOOD_FOOD];
    if (!colony->famine.n && hunger > people->famine_above) {
        colony->famine = tell(world, EVENT(famine, .shortage = hunger), id,
                              shortage_cause(&world->state, id, GOOD_FOOD));
    } else if (colony->famine.n && !hunger) {
        tell(world, EVENT(famine_ended, ), id, colony->famine);
        colony->blow = colony->famine;
        colony->famine = (EventId){0};
    }
}

static void watch_riots(World *world, PlanetId id, const People *people)
{
    Colony *colony = world_colony(world, id);
    if (!colony->riots.n && colony->unrest > people->riots_above) {
        EventId cause = colony->famine.n ? colony->famine : recent_blow(&world->state, colony);
        colony->riots =
            tell(world, EVENT(riots, .support = planet_get(&world->state, id)->support), id, cause);
    } else if (colony->riots.n &&
               colony->unrest < fixed_mul_trunc(people->riots_above, people->riots_end)) {
        tell(world, EVENT(riots_ended, ), id, colony->riots);
        colony->riots = (EventId){0};
    }
}

/* The edict that closes its hub, or else what has set the hub's House against its own. */
static EventId embargo_cause(const State *state, PlanetId id)
{
    PlanetId hub = colony_at(state, id)->hub;
    EACH(edict, planet_edicts(state, hub))
        EACH(effect, edict_kind_get(content_for(state, edict->house), edict->kind)->effects)
            if (effect->stat == STAT_HUB_ACCESS && edict->status == EDICT_IN_FORCE)
                return edict->cause;
    return trade_barrier(state, planet_get(state, hub)->holder, planet_get(state, id)->holder)
        .cause;
}

static void watch_embargo(World *world, PlanetId id)
{
    const State *state = &world->state;
    Colony *colony = world_colony(world, id);
    Fixed service = planet_hub_service(state, id);
    bool withheld = service < FIXED_ONE;
    if (withheld == (colony->embargo.n != 0))
        return;
    Event event = withheld ? EVENT(embargo, .service = service) : EVENT(embargo_lifted, );
    event.other = planet_get(state, colony->hub)->holder;
    EventId news = tell(world, event, id, withheld ? embargo_cause(state, id) : colony->embargo);
    colony->embargo = withheld ? news : (EventId){0};
}

static void watch_bankruptcy(World *world, PlanetId id)
{
    Colony *colony = world_colony(world, id);
    if (!colony->arrears)
        colony->bankruptcy = (EventId){0};
    else if (!colony->bankruptcy.n)
        colony->bankruptcy = tell(world, EVENT(bankruptcy, .arrears = colony->arrears), id,
                                  recent_blow(&world->state, colony));
}

/* A world in revolt turns to its viceroy's House, or else to the best-loved foreign sovereign. */
static HouseId find_protector(const State *state, const Planet *planet)
{
    HouseId best = {0};
    if (planet->viceroy.n && !SAME(character_get(state, planet->viceroy)->house, planet->holder))
        return character_get(state, planet->viceroy)->house;
    EACH(sovereign, state_sovereigns(state))
        if (!house_commands(state, *sovereign, planet->holder) &&
            (!best.n || house_get(state, *sovereign)->popular_support >
                            house_get(state, best)->popular_support))
            best = *sovereign;
    return best;
}

static void watch_rising(World *world, PlanetId id, const People *people)
{
    const Planet *planet = planet_get(&world->state, id);
    Colony *colony = world_colony(world, id);
    HouseId protector = colony->unrest > people->rising_above
                            ? find_protector(&world->state, planet)
                            : (HouseId){0};
    colony->rising_months = protector.n ? colony->rising_months + 1 : 0;
    if (colony->rising_months == 1)
        tell(world, EVENT(rising_near, .months = people->rising_months - 1), id, colony->riots);
    if (colony->rising_months < people->rising_months)
        return;

    EventId rising = event_tell(world, (Event){.kind = EVENT_RISING,
                                               .audience = AUDIENCE_EVERYONE,
                                               .cause = colony->riots,
                                               .house = planet->holder,
                                               .other = protector,
                                               .planet = id});
    house_falter(world, planet->holder, rising);
    planet_seize(world, id, protector, rising);
    colony->goodwill = 0;
    planet_gain_goodwill(world, id, people->goodwill_limit, rising);
}

void troubles_break_out(World *world)
{
    /* By id, not through the index, which a rising rebuilds. */
    EACH_ID(ColonyId, colony, state_ids(&world->state, TABLE_COLONY)) {
        PlanetId id = colony_get(&world->state, colony)->planet;
        if (!planet_get(&world->state, id)->holder.n)
            continue;
        const People *people = &content_at(&world->state, id)->people;
        watch_embargo(world, id);
        watch_bankruptcy(world, id);
        watch_famine(world, id, people);
        watch_dearth(world, id, people);
        watch_riots(world, id, people);
        watch_rising(world, id, people);
    }
}
