#include "ai/options.h"

#include "ai/aim.h"
#include "ai/commerce.h"
#include "ai/court.h"
#include "ai/dealing.h"
#include "ai/diet.h"
#include "ai/diplomacy.h"
#include "ai/justice.h"
#include "ai/pursuit.h"
#include "ai/research.h"
#include "ai/upkeep.h"
#include "ai/war.h"
#include "rules/court/character.h"
#include "rules/realm/house.h"
#include "rules/realm/project.h"
#include "rules/stat.h"
#include "rules/worlds/edict.h"
#include "rules/worlds/frontier.h"
#include "rules/worlds/outcome.h"
#include "rules/worlds/trouble.h"

static Worth edict_worth(const Outlook *outlook, const EdictKind *kind, DesignationId designation)
{
    Fixed adm_price = outlook->concerns->content->ai_planning.adm_price;
    Worth worth = {0};
    appraise_effects(&worth, outlook, kind->effects, kind->duration);
    appraise_outcomes(&worth, outlook, kind->outcomes, 1, designation);
    appraise_outcomes(&worth, outlook, kind->monthly, kind->duration, designation);
    if (edict_earns_goodwill(kind))
        appraise_attention(&worth, outlook);
    appraise_cost(&worth, outlook->concerns,
                  fixed_mul(kind->adm, adm_price) * (kind->preparation + kind->duration));
    return worth;
}

/* Only a world's best few edicts are kept, since it gets at most one a month. */
enum { EDICTS_KEPT = 3 };

static void keep_if_better(const Gatherer *gatherer, Counsel best[EDICTS_KEPT],
                           const Outlook *outlook, EdictKindId id, DesignationId designation)
{
    const State *state = gatherer->state;
    const EdictKind *kind = edict_kind_get(gatherer->concerns.content, id);
    HouseId house = gatherer->concerns.house;
    Worth worth = edict_worth(outlook, kind, designation);
    if (worth.total <= best[EDICTS_KEPT - 1].worth || edict_running(state, house, id, outlook->id))
        return;
    Order order =
        ORDER(house, issue, .edict = id, .planet = outlook->id, .designation = designation);
    Counsel option;
    if (!gatherer_weigh(gatherer, &order, worth, &option) ||
        option.worth <= best[EDICTS_KEPT - 1].worth ||
        requirements_unmet(state, house, outlook->id, kind->requirements) ||
        outcomes_check(state, (Target){house, outlook->id, designation}, kind->outcomes).kind)
        return;
    int place = EDICTS_KEPT - 1;
    for (; place && best[place - 1].worth < option.worth; place--)
        best[place] = best[place - 1];
    best[place] = option;
}

static void offer_edicts(Gatherer *gatherer, const Outlook *outlook)
{
    const Content *content = gatherer->concerns.content;
    HouseId house = gatherer->concerns.house;
    /* The plans of its own worlds are reconsidered for one quarter in each year. */
    bool planning = SAME(outlook->planet->holder, house) &&
                    (state_game(gatherer->state)->month / 3 + outlook->id.n) % 4 == 0;
    Counsel best[EDICTS_KEPT] = {0};
    EACH_UNLOCKED(EdictKindId, id, content, DEF_EDICT_KIND) {
        const EdictKind *kind = edict_kind_get(content, id);
        if (kind->reach != (outlook->colony ? REACH_DOMAIN : REACH_WILDS))
            continue;
        if (!edict_takes_designation(kind))
            keep_if_better(gatherer, best, outlook, id, (DesignationId){0});
        else if (planning)
            EACH_UNLOCKED(DesignationId, designation, content, DEF_DESIGNATION)
                keep_if_better(gatherer, best, outlook, id, designation);
    }
    for (int i = 0; i < EDICTS_KEPT && best[i].worth; i++) {
        best[i].serial = gatherer->options->count;
        ARRAY_PUSH(gatherer->options, best[i]);
    }
}

static void offer_projects(Gatherer *gatherer, const Outlook *outlook)
{
    const AiPlanning *policy = &gatherer->concerns.content->ai_planning;
    HouseId house = gatherer->concerns.house;
    int capacity = 1 + house_holdings(gatherer->state, house).count / policy->holdings_per_project;
    if (house_projects(gatherer->state, house).count >= capacity)
        return;
    Fixed dearest = fixed_mul(house_get(gatherer->state, house)->treasury, policy->project_reach);
    EACH_UNLOCKED(ProjectKindId, id, gatherer->concerns.content, DEF_PROJECT_KIND) {
        const ProjectKind *kind = project_kind_get(gatherer->concerns.content, id);
        if (!project_site_stands(gatherer->state, house, id, outlook->id) ||
            (outlook->colony && !SAME(outlook->planet->holder, house)) || kind->crowns > dearest ||
            requirements_unmet(gatherer->state, house, outlook->id, kind->requirements))
            continue;
        Worth worth = {0};
        appraise_outcomes(&worth, outlook, kind->outcomes, 1, (DesignationId){0});
        appraise_dealing(&worth, &(Dealing){&gatherer->concerns}, kind->outcomes, FIXED_ONE);
        worth_gain(&worth, worth_motive(&worth), worth.total, gatherer->concerns.temper.works);
        gatherer_offer(gatherer, ORDER(house, commission, .project = id, .planet = outlook->id),
                       worth);
    }
}

/* A visit gives up the presence that the ruler now lends another world. */
static void offer_visit(Gatherer *gatherer, const Outlook *outlook, Fixed love_here)
{
    Worth worth = {0};
    worth_gain(&worth, MOTIVE_SUPPORT, outlook->love - love_here,
               gatherer->concerns.content->people.presence *
                   gatherer->concerns.content->ai_planning.visit_months);
    appraise_attention(&worth, outlook);
    gatherer_offer(gatherer, ORDER(gatherer->concerns.house, travel, .planet = outlook->id), worth);
}

/* A large House reviews some of its worlds in turn, and those that cannot wait. */
static bool is_up_for_review(const Concerns *concerns, PlanetId id)
{
    return concerns_turn_to(concerns, planet_get(concerns->state, id)->colony.n) ||
           planet_is_low_on_food(concerns->state, id) ||
           colony_at(concerns->state, id)->unrest > concerns->content->ai_planning.urgent_unrest;
}

/* Whether any of a House's officers could have business on a settled world. */
static bool is_under_mandate(const State *state, HouseId house, PlanetId planet)
{
    const unsigned elsewhere = 1U << MOTIVE_EXPLORE | 1U << MOTIVE_LOYALTY;
    EACH(id, house_officers(state, house)) {
        const Character *officer = character_get(state, *id);
        if (officer->mandate.n &&
            mandate_get(content_for(state, house), officer->mandate)->motives & ~elsewhere &&
            (!officer->province.n || SAME(officer->province, colony_at(state, planet)->province)))
            return true;
    }
    return false;
}

static void review_world(Gatherer *gatherer, PlanetId planet, PlanetId here, Fixed love_here)
{
    const Concerns *concerns = &gatherer->concerns;
    if (edict_refusal_chance(gatherer->state, concerns->house, planet) >
        concerns->content->ai_planning.refusal_limit)
        return;
    Outlook outlook = outlook_of(concerns, planet);
    offer_edicts(gatherer, &outlook);
    offer_projects(gatherer, &outlook);
    if (concerns->is_sovereign && !SAME(planet, here))
        offer_visit(gatherer, &outlook, love_here);
}

/* A House minds its own worlds and its direct vassals'. Its officers go wherever their mandate
 * runs. */
static void gather_at_home(Gatherer *gatherer)
{
    const Concerns *concerns = &gatherer->concerns;
    const State *state = gatherer->state;
    HouseId house = concerns->house;
    PlanetId here = character_get(state, house_get(state, house)->head)->location;
    bool at_home = here.n && house_commands(state, house, planet_get(state, here)->holder);
    Fixed love_here = at_home ? support_worth(concerns, here) : 0;

    PlanetIds worlds = house_domain(state, house);
    bool at_a_glance = worlds.count <= concerns->content->ai_planning.worlds_at_a_glance &&
                       (!concerns->is_sovereign || house_get(state, house)->seat);
    EACH(planet, worlds)
        if (gatherer->delegated ? is_under_mandate(state, house, *planet)
                                : house_minds(state, house, *planet) &&
                                      (at_a_glance || is_up_for_review(concerns, *planet)))
            review_world(gatherer, *planet, here, love_here);
}

/* Lodes and finds are worth a look on any world. Returns the good sites known. */
static int gather_colonies(Gatherer *gatherer)
{
    const Concerns *concerns = &gatherer->concerns;
    const AiExpansion *policy = &concerns->content->ai_expansion;
    const State *state = gatherer->state;
    bool wants_ore = concerns->lack[GOOD_RARE] > 0 || concerns->lack[GOOD_HEAVY] > 0;
    int good_sites = 0;
    SystemId prospected = {0}; /* one order covers a system */
    EACH(survey, house_surveys(state, concerns->house)) {

        EACH_ID(PlanetId, id, system_planets(state, survey->system)) {
            const Planet *planet = planet_get(state, id);
            const int32_t *richness = body_get(state, id)->richness;
            bool good = planet->bio >= policy->good_bio;
            bool rich = MAX(richness[GOOD_RARE], richness[GOOD_HEAVY]) >= policy->rich_ore;
            bool untried = survey->scan == SCAN_ATMOSPHERE && !SAME(prospected, survey->system) &&
                           (good || (wants_ore && !prospected.n));
            if (planet->holder.n ||
                !(rich || untried || planet->bio >= policy->least_bio || planet_mystery(state, id)))
                continue;
            Outlook outlook = outlook_of(concerns, id);
            offer_projects(gatherer, &outlook);
            if (untried) {
                offer_edicts(gatherer, &outlook);
                prospected = survey->system;
            }
            good_sites += good;
        }
    }
    return good_sites;
}

/* The frontier is the unscanned planets one lane beyond what the House has surveyed. */
static void gather_surveys(Gatherer *gatherer)
{
    const State *state = gatherer->state;
    EACH(survey, house_surveys(state, gatherer->concerns.house))
        EACH(lane, system_lanes(state, survey->system))
            EACH_ID(PlanetId, id, system_planets(state, lane->end))
                if (!IS_KNOWN(planet_get(state, id)->bio)) {
                    Outlook outlook = outlook_of(&gatherer->concerns, id);
                    offer_edicts(gatherer, &outlook);
                    return;
                }
}

void options_gather(Gatherer *gatherer)
{
    gather_at_home(gatherer);
    /* A sovereign goes on exploring, for what may lie out there. */
    if (gather_colonies(gatherer) < gatherer->concerns.content->ai_expansion.sites_enough ||
        gatherer->concerns.is_sovereign)
        gather_surveys(gatherer);
    gather_at_court(gatherer);
    if (gatherer->delegated)
        return;
    gather_as_liege(gatherer);
    gather_abroad(gatherer);
    gather_commerce(gatherer);
    gather_at_diet(gatherer);
    gather_for_aims(gatherer);
    gather_for_agenda(gatherer);
    gather_for_war(gatherer);
    gather_upkeep(gatherer);
    gather_research(gatherer);
}
