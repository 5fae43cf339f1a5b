#include "rules/diet/road.h"

#include "rules/diet/poll.h"
#include "rules/diet/standing.h"
#include "rules/realm/claim.h"
#include "rules/realm/credit.h"
#include "rules/realm/gale.h"
#include "rules/realm/pact.h"
#include "rules/realm/worth.h"
#include "rules/war/muster.h"

/* What a few years' effort is taken to come to, and the least that is worth naming. */
#define REGARD_WON PERCENT(25)
#define SUPPORT_WON PERCENT(15)
#define STANDING_WON FIXED(20)
#define LEAST_ODDS PERCENT(25)
#define SLIGHTEST (PERCENT(1) / 4)
enum { COLONIES_FOUNDED = 4 };

static void add(Road *road, RoadStep step)
{
    if (step.votes >= SLIGHTEST)
        ARRAY_PUSH(road, step);
}

/* A pledge is worth having only if it lasts until the Diet decides. */
static RoadStep step_to_win(const Poll *poll, HouseId id)
{
    const State *state = poll->state;
    bool pledges_tell = state_game(state)->month + content_for(state, id)->diplomacy.pact_months >=
                        gale_calendar_end(state);
    if (pledges_tell && !house_is_candidate(state, id) &&
        !pact_find(state, id, poll->house, PACT_VOTES))
        return (RoadStep){ROAD_PLEDGE, id, .votes = votes_by_pledge(poll, id)};
    return (RoadStep){ROAD_COURTSHIP, id, .votes = votes_by_regard(poll, id, REGARD_WON)};
}

static bool could_swear(const Poll *poll, HouseId id)
{
    const State *state = poll->state;
    const House *house = house_get(state, id);
    const Content *content = content_for(state, poll->house);
    return !house_is_bound(state, id) && house->capital.n &&
           planet_is_in_reach(state, poll->house, house_get(state, poll->house)->capital,
                              house->capital) &&
           (house->liege.n
                ? house->loyalty < content->court.stances[STANCE_CONTENT]
                : strength_ratio(state, id, poll->house) <= content->diplomacy.oath_war_below);
}

/* A war that could not be won is no road, and then the realm is taken House by House. */
static void add_foreigner(Road *road, const Poll *poll, HouseId id)
{
    const State *state = poll->state;
    bool is_claimed = !house_get(state, id)->liege.n && throne_claim(state, poll->house, id),
         may_swear = could_swear(poll, id);
    Strife war = {poll->house, id, may_swear ? AIM_OATH : AIM_THRONE, .just = (Flag)is_claimed};
    Fixed odds = may_swear || is_claimed ? strife_odds(state, &war) : 0;
    if (odds >= LEAST_ODDS || (may_swear && house_get(state, id)->liege.n)) {
        add(road, (RoadStep){may_swear ? ROAD_OATH : ROAD_THRONE, id,
                             .votes = votes_by_oath(poll, id), odds});
        return;
    }
    add(road, step_to_win(poll, id));
    EACH(vassal, house_vassals(state, id))
        add_foreigner(road, poll, *vassal);
}

static RoadStep step_of_support(const Poll *poll)
{
    RoadStep step = {ROAD_SUPPORT};
    Fixed most = 0;
    EACH(id, house_domain(poll->state, poll->house)) {
        const Planet *planet = planet_get(poll->state, *id);
        if (planet->support + SUPPORT_WON > FIXED_ONE - SUPPORT_WON)
            continue;
        Fixed votes = votes_by_support(poll, *id, SUPPORT_WON);
        step.count++;
        step.votes += votes;
        step.planet = votes > most ? *id : step.planet;
        most = MAX(most, votes);
    }
    return step;
}

static RoadStep step_of_colonies(const Poll *poll)
{
    const State *state = poll->state;
    RoadStep step = {ROAD_COLONIES};
    int best = content_for(state, poll->house)->ai_expansion.least_bio, least = best;
    EACH(survey, house_surveys(state, poll->house))
        EACH_ID(PlanetId, id, system_planets(state, survey->system)) {
            const Planet *planet = planet_get(state, id);
            if (planet->holder.n || !IS_KNOWN(planet->bio) || planet->bio < least)
                continue;
            step.count = MIN(step.count + 1, COLONIES_FOUNDED);
            step.planet = planet->bio >= best ? id : step.planet;
            best = MAX(best, planet->bio);
        }
    step.votes = votes_by_colony(poll) * step.count;
    return step;
}

static int greatest_first(const void *left, const void *right)
{
    const RoadStep *a = left, *b = right;
    if (a->votes != b->votes)
        return COMPARE(b->votes, a->votes);
    return a->house.n != b->house.n ? COMPARE(a->house.n, b->house.n)
                                    : COMPARE(a->planet.n, b->planet.n);
}

Road crown_road(const State *state, HouseId house)
{
    Road road = {0};
    if (house_get(state, house)->liege.n || !house_get(state, house)->capital.n)
        return road;
    Poll poll = poll_take(state, house);
    EACH(id, state_sovereigns(state))
        if (!SAME(*id, house))
            add_foreigner(&road, &poll, *id);
    EACH(id, house_vassals(state, house))
        add(&road, (RoadStep){ROAD_LOYALTY, *id, .votes = votes_by_regard(&poll, *id, REGARD_WON)});
    EACH(claim, house_claims(state, house))
        if (claim->right == RIGHT_WORLD &&
            !could_swear(&poll, house_sovereign(state, claim->other)))
            add(&road, (RoadStep){ROAD_CLAIM, claim->other, claim->planet,
                                  .votes = votes_by_world(&poll, claim->planet)});
    add(&road, step_of_support(&poll));
    add(&road, step_of_colonies(&poll));
    Fixed standing = MIN(STANDING_WON, STANDING_LIMIT - house_standing(state, house, NULL));
    add(&road, (RoadStep){ROAD_STANDING, .count = (int)fixed_round(standing),
                          votes_by_standing(&poll, standing)});
    ARRAY_SORT(&road, greatest_first);
    return road;
}
