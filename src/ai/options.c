#include "ai/options.h"

#include "ai/court.h"
#include "ai/dealing.h"
#include "ai/diplomacy.h"
#include "ai/research.h"
#include "ai/war.h"
#include "rules/realm/character.h"
#include "rules/realm/house.h"
#include "rules/realm/project.h"
#include "rules/stat.h"
#include "rules/worlds/edict.h"
#include "rules/worlds/outcome.h"

/* A House that knows of this many good empty worlds surveys no further. */
enum {
    SITES_ENOUGH = 2,
    GOOD_SITE_BIO = 40,
    RICH_SITE_ORE = 60,

    WORLDS_AT_A_GLANCE = 12
};

static Worth edict_worth(const Outlook *outlook, const EdictKind *kind, DesignationId designation)
{
    const Fixed adm_for_a_month = PERCENT(25);
    Worth worth = {0};
    appraise_effects(&worth, outlook, kind->effects, kind->duration);
    appraise_outcomes(&worth, outlook, kind->outcomes, 1, designation);
    appraise_outcomes(&worth, outlook, kind->monthly, kind->duration, designation);
    if (edict_earns_goodwill(kind))
        appraise_attention(&worth, outlook);
    appraise_cost(&worth, outlook->concerns,
                  fixed_mul(kind->adm, adm_for_a_month) * (kind->preparation + kind->duration));
    return worth;
}

/* Only a world's best few edicts are kept, since it gets at most one a month. */
enum { EDICTS_KEPT = 3 };

static void keep_if_better(const Gatherer *gatherer, Counsel best[EDICTS_KEPT], const Order *order,
                           Worth worth)
{
    const State *state = gatherer->state;
    const EdictKind *kind = edict_kind_get(gatherer->content, order->issue.edict);
    Counsel option;
    if (worth.total <= best[EDICTS_KEPT - 1].worth ||
        !gatherer_weigh(gatherer, order, worth, &option) ||
        option.worth <= best[EDICTS_KEPT - 1].worth ||
        edict_running(state, order->house, order->issue.edict, order->issue.planet) ||
        requirements_unmet(state, order->house, order->issue.planet, kind->requirements) ||
        outcomes_check(state, (Target){order->house, order->issue.planet, order->issue.designation},
                       kind->outcomes)
            .kind)
        return;
    int place = EDICTS_KEPT - 1;
    for (; place && best[place - 1].worth < option.worth; place--)
        best[place] = best[place - 1];
    best[place] = option;
}

static void offer_edicts(Gatherer *gatherer, const Outlook *outlook)
{
    const Content *content = gatherer->content;
    HouseId house = gatherer->concerns.house;
    /* The plans of its own worlds are reconsidered for one quarter in each year. */
    bool planning = SAME(outlook->planet->holder, house) &&
                    (state_game(gatherer->state)->month / 3 + outlook->id.n) % 4 == 0;
    Counsel best[EDICTS_KEPT] = {0};
    EACH_UNLOCKED(EdictKindId, id, content, DEF_EDICT_KIND) {
        const EdictKind *kind = edict_kind_get(content, id);
        if (kind->reach != (outlook->colony ? REACH_DOMAIN : REACH_WILDS))
            continue;
        Order order = ORDER(house, issue, .edict = id, .planet = outlook->id);
        if (!edict_takes_designation(kind))
            keep_if_better(gatherer, best, &order,
                           edict_worth(outlook, kind, order.issue.designation));
        else if (planning)
            EACH_UNLOCKED(DesignationId, designation, content, DEF_DESIGNATION) {
                order.issue.designation = designation;
                keep_if_better(gatherer, best, &order, edict_worth(outlook, kind, designation));
            }
    }
    for (int i = 0; i < EDICTS_KEPT && best[i].worth; i++) {
        best[i].serial = gatherer->options->count;
        ARRAY_PUSH(gatherer->options, best[i]);
    }
}

static void offer_projects(Gatherer *gatherer, const Outlook *outlook)
{
    HouseId house = gatherer->concerns.house;
    int capacity = 1 + house_holdings(gatherer->state, house).count / 4;
    if (house_projects(gatherer->state, house).count >= capacity)
        return;
    EACH_UNLOCKED(ProjectKindId, id, gatherer->content, DEF_PROJECT_KIND) {
        if (!project_site_stands(gatherer->state, house, id, outlook->id) ||
            (outlook->colony && !SAME(outlook->planet->holder, house)) ||
            project_kind_get(gatherer->content, id)->crowns >
                3 * house_get(gatherer->state, house)->treasury ||
            requirements_unmet(gatherer->state, house, outlook->id,
                               project_kind_get(gatherer->content, id)->requirements))
            continue;
        Worth worth = {0};
        appraise_outcomes(&worth, outlook, project_kind_get(gatherer->content, id)->outcomes, 1,
                          (DesignationId){0});
        appraise_dealing(&worth, &(Dealing){&gatherer->concerns},
                         project_kind_get(gatherer->content, id)->outcomes, FIXED_ONE);
        gatherer_offer(gatherer, ORDER(house, commission, .project = id, .planet = outlook->id),
                       worth);
    }
}

/* A visit gives up the presence that the ruler now lends another world. */
static void offer_visit(Gatherer *gatherer, const Outlook *outlook, Fixed love_here)
{
    const int stay = 6;
    Worth worth = {0};
    worth_gain(&worth, MOTIVE_SUPPORT, outlook->love - love_here,
               gatherer->content->people.presence * stay / 2);
    appraise_attention(&worth, outlook);
    gatherer_offer(gatherer, ORDER(gatherer->concerns.house, travel, .planet = outlook->id), worth);
}

/* A large House reviews a third of its worlds, and those that cannot wait. */
static bool is_up_for_review(const Concerns *concerns, PlanetId id)
{
    const Colony *colony = colony_at(concerns->state, id);
    return concerns_turn_to(concerns, planet_get(concerns->state, id)->colony.n) ||
           colony->stock[GOOD_FOOD] < 2 * colony->used[GOOD_FOOD] || colony->unrest > PERCENT(25);
}

/* A sovereign minds the whole realm; a vassal, its own worlds. */
static void gather_at_home(Gatherer *gatherer)
{
    const State *state = gatherer->state;
    HouseId house = gatherer->concerns.house;
    bool sovereign = gatherer->concerns.is_sovereign;
    PlanetId here = character_get(state, house_get(state, house)->head)->location;
    bool at_home = here.n && house_commands(state, house, planet_get(state, here)->holder);
    Fixed love_here = at_home ? outlook_of(&gatherer->concerns, here).love : 0;

    PlanetIds worlds = sovereign ? house_domain(state, house) : house_holdings(state, house);
    bool reviews_all = gatherer->delegated || (worlds.count <= WORLDS_AT_A_GLANCE &&
                                               (!sovereign || house_get(state, house)->seat));
    EACH(planet, worlds) {
        if (!(reviews_all || is_up_for_review(&gatherer->concerns, *planet)) ||
            edict_refusal_chance(state, house, *planet) > PERCENT(50))
            continue;
        Outlook outlook = outlook_of(&gatherer->concerns, *planet);
        offer_edicts(gatherer, &outlook);
        offer_projects(gatherer, &outlook);
        if (sovereign && !SAME(*planet, here))
            offer_visit(gatherer, &outlook, love_here);
    }
}

/* A House that lacks rare materials looks at barren worlds too. Returns the good sites known. */
static int gather_colonies(Gatherer *gatherer)
{
    const State *state = gatherer->state;
    bool wants_ore = gatherer->concerns.lack[GOOD_RARE] > 0;
    int good_sites = 0;
    SystemId prospected = {0}; /* one order covers a system */
    EACH(survey, house_surveys(state, gatherer->concerns.house))
        EACH_ID(PlanetId, id, system_planets(state, survey->system)) {
            const Planet *planet = planet_get(state, id);
            bool good = planet->bio >= GOOD_SITE_BIO;
            bool rich = wants_ore && body_get(state, id)->richness[GOOD_RARE] >= RICH_SITE_ORE;
            bool untried = survey->scan == SCAN_ATMOSPHERE && !SAME(prospected, survey->system) &&
                           (good || (wants_ore && !prospected.n));
            if (planet->holder.n || !(rich || untried || planet->bio >= GOOD_SITE_BIO * 3 / 4))
                continue;
            Outlook outlook = outlook_of(&gatherer->concerns, id);
            offer_projects(gatherer, &outlook);
            if (untried) {
                offer_edicts(gatherer, &outlook);
                prospected = survey->system;
            }
            good_sites += good;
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

void options_gather(const Snapshot *snapshot, Temper temper, bool delegated, CounselList *options)
{
    const State *state = &snapshot->state;
    Gatherer gatherer = {state, content_for(state, snapshot->viewer), concerns_of(snapshot, temper),
                         options, delegated};
    gather_at_home(&gatherer);
    if (gather_colonies(&gatherer) < SITES_ENOUGH)
        gather_surveys(&gatherer);
    gather_at_court(&gatherer);
    gather_abroad(&gatherer);
    if (!delegated) {
        gather_for_war(&gatherer);
        gather_research(&gatherer);
    }
}
