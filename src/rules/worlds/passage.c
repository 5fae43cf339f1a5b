#include "rules/worlds/passage.h"

#include "rules/realm/commerce.h"
#include "rules/war/drift.h"
#include "rules/worlds/trade.h"

DEFINE_CHOICES(Obstacle, OBSTACLE_CHOICES);

void way_plot(Stops *stops, const State *state, SystemId from, SystemId to)
{
    Course course = {0};
    course_plot(&course, state, from, to, STILL_WATER);
    EACH(stop, course.stops)
        ARRAY_PUSH(stops, *stop);
    ARRAY_FREE(&course.stops);
}

static void worsen(Choke *worst, Choke choke)
{
    if (choke.share < worst->share)
        *worst = choke;
}

static void pass_system(Passage *passage, const State *state, SystemId system, HouseId shipper,
                        bool is_last)
{
    const Content *content = content_for(state, shipper);
    if (sea_is_stormy(state, system))
        worsen(&passage->choke, (Choke){OBSTACLE_STORM, content->drift.storm_convoys, system});
    EACH_ID(PlanetId, id, system_planets(state, system)) {
        HouseId holder = planet_get(state, id)->holder;
        if (!holder.n)
            continue;
        const Colony *colony = colony_at(state, id);
        if (colony->besieger.n && !house_commands(state, colony->besieger, shipper))
            worsen(&passage->choke,
                   (Choke){OBSTACLE_BLOCKADE, content_for(state, colony->besieger)->war.blockade,
                           system, id, colony->besieger});
        if (is_last || SAME(holder, shipper))
            continue;
        bool is_hub = SAME(colony->hub, id);
        Fixed service = is_hub ? hub_service(state, id, shipper)
                        : trade_barrier(state, holder, shipper).by.n ? content->economy.smuggling
                                                                     : FIXED_ONE;
        worsen(&passage->choke, (Choke){OBSTACLE_CLOSURE, service, system, id, holder});
        if (is_hub && passage->tollgates.count < TOLLGATE_LIMIT)
            passage->tollgates.items[passage->tollgates.count++] = id;
    }
}

Choke system_choke(const State *state, SystemId system, HouseId shipper)
{
    Passage passage = {.choke.share = FIXED_ONE};
    pass_system(&passage, state, system, shipper, false);
    return passage.choke;
}

Passage way_passage(const State *state, SystemId from, SystemIds stops, HouseId shipper)
{
    Fixed speed = content_for(state, shipper)->economy.convoy_speed;
    Passage passage = {.choke.share = FIXED_ONE};
    EACH(stop, stops) {
        passage.months += lane_months(state, lane_joining(state, from, *stop), speed);
        pass_system(&passage, state, *stop, shipper, stop == stops.items + stops.count - 1);
        from = *stop;
    }
    return passage;
}
