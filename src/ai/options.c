#include "ai/options.h"

#include "ai/appraisal.h"
#include "rules/realm/character.h"
#include "rules/realm/house.h"
#include "rules/realm/project.h"
#include "rules/worlds/edict.h"

/* A House that knows of this many good empty worlds surveys no further. */
enum { SITES_ENOUGH = 2, GOOD_SITE_BIO = 40, DEED_MONTHS = 30 };

typedef struct Gatherer {
    const State *state;
    const Content *content;
    Concerns concerns;
    CounselList *options;
} Gatherer;

static void offer(Gatherer *gatherer, Order order, Worth worth)
{
    order.house = gatherer->concerns.house;
    Price price = order_price(gatherer->state, &order);
    appraise_cost(&worth, &gatherer->concerns, price.crowns);
    Fixed total = worth_total(&worth);
    if (total > 0)
        ARRAY_PUSH(gatherer->options,
                   (Counsel){order, worth_motive(&worth), total / MAX(price.points, 1),
                             gatherer->options->count});
}

static void offer_edicts(Gatherer *gatherer, const Outlook *outlook)
{
    EACH_DEF(EdictKindId, id, gatherer->content, DEF_EDICT_KIND) {
        const EdictKind *kind = edict_kind_get(gatherer->content, id);
        Order order = {gatherer->concerns.house, ORDER_ISSUE, outlook->id, .edict = id};
        if (!kind->anywhere == !outlook->planet->holder.n ||
            edict_named_by(gatherer->state, &order))
            continue;
        Worth worth = {0};
        appraise_effects(&worth, outlook, kind->effects, kind->duration);
        appraise_outcomes(&worth, outlook, kind->outcomes);
        appraise_attention(&worth, outlook);
        offer(gatherer, order, worth);
    }
}

static void offer_projects(Gatherer *gatherer, const Outlook *outlook)
{
    HouseId house = gatherer->concerns.house;
    int capacity = 1 + house_holdings(gatherer->state, house).count / 4;
    if (house_projects(gatherer->state, house).count >= capacity)
        return;
    EACH_DEF(ProjectKindId, id, gatherer->content, DEF_PROJECT_KIND) {
        if (!project_site_stands(gatherer->state, house, id, outlook->id))
            continue;
        Worth worth = {0};
        appraise_outcomes(&worth, outlook, project_kind_get(gatherer->content, id)->outcomes);
        offer(gatherer, (Order){.kind = ORDER_COMMISSION, .planet = outlook->id, .project = id},
              worth);
    }
}

/* A visit gives up the presence that the ruler now lends another world. */
static void offer_visit(Gatherer *gatherer, const Outlook *outlook, Fixed love_here)
{
    const int stay = 6;
    Worth worth = {0};
    worth.by_motive[MOTIVE_SUPPORT] =
        fixed_mul(outlook->love - love_here, gatherer->content->people.presence) * stay / 2;
    appraise_attention(&worth, outlook);
    offer(gatherer, (Order){.kind = ORDER_TRAVEL, .planet = outlook->id}, worth);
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

    EACH(planet, sovereign ? house_domain(state, house) : house_holdings(state, house)) {
        if (edict_refusal_chance(state, house, *planet) > PERCENT(50))
            continue;
        Outlook outlook = outlook_of(&gatherer->concerns, *planet);
        offer_edicts(gatherer, &outlook);
        offer_projects(gatherer, &outlook);
        if (sovereign && !SAME(*planet, here))
            offer_visit(gatherer, &outlook, love_here);
    }
}

static int gather_colonies(Gatherer *gatherer)
{
    const State *state = gatherer->state;
    int good_sites = 0;
    SystemId prospected = {0}; /* one order covers a system */
    EACH(survey, house_surveys(state, gatherer->concerns.house))
        EACH_ID(PlanetId, id, system_planets(state, survey->system)) {
            const Planet *planet = planet_get(state, id);
            if (planet->holder.n || planet->bio < GOOD_SITE_BIO / 2)
                continue;
            Outlook outlook = outlook_of(&gatherer->concerns, id);
            offer_projects(gatherer, &outlook);
            if (planet->bio < GOOD_SITE_BIO)
                continue;
            if (survey->scan < SCAN_GEOLOGY && !SAME(prospected, survey->system))
                offer_edicts(gatherer, &outlook);
            prospected = survey->system;
            good_sites++;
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

static void offer_actions(Gatherer *gatherer, HouseId vassal)
{
    EACH_DEF(ActionId, id, gatherer->content, DEF_ACTION) {
        Order order = {gatherer->concerns.house, ORDER_ACT,
                       .character = house_get(gatherer->state, vassal)->head, .action = id};
        Worth worth = {0};
        appraise_loyalty(&worth, &gatherer->concerns, vassal,
                         act_loyalty_gain(gatherer->state, &order), DEED_MONTHS);
        offer(gatherer, order, worth);
    }
}

/* A holding, not the capital, that the ruler's own kin governs, and so can give up unoffended. */
static PlanetId spare_office(const State *state, HouseId house)
{
    EACH(id, house_holdings(state, house)) {
        CharacterId viceroy = planet_get(state, *id)->viceroy;
        if (!SAME(*id, house_get(state, house)->capital) &&
            (!viceroy.n || SAME(character_get(state, viceroy)->house, house)))
            return *id;
    }
    return (PlanetId){0};
}

static void offer_office(Gatherer *gatherer, HouseId vassal, PlanetId office)
{
    const State *state = gatherer->state;
    const Court *court = &gatherer->content->court;
    CharacterId best = {0};
    EACH(id, house_members(state, vassal))
        if (!character_office_check(state, gatherer->concerns.house, *id).kind &&
            (!best.n || character_get(state, *id)->skill[SKILL_CHARM] >
                            character_get(state, best)->skill[SKILL_CHARM]))
            best = *id;
    if (!best.n)
        return;
    Worth worth = {0};
    Fixed gain = court->office - (house_offices(state, vassal) ? 0 : court->no_office);
    appraise_loyalty(&worth, &gatherer->concerns, vassal, gain, gatherer->concerns.horizon);
    offer(gatherer, (Order){.kind = ORDER_APPOINT, .planet = office, .character = best}, worth);
}

void options_gather(const Snapshot *snapshot, CounselList *options)
{
    const State *state = &snapshot->state;
    Gatherer gatherer = {state, content_for(state, snapshot->viewer), concerns_of(snapshot),
                         options};
    gather_at_home(&gatherer);
    if (gather_colonies(&gatherer) < SITES_ENOUGH)
        gather_surveys(&gatherer);

    PlanetId office = spare_office(state, snapshot->viewer);
    EACH(vassal, house_vassals(state, snapshot->viewer)) {
        offer_actions(&gatherer, *vassal);
        if (office.n)
            offer_office(&gatherer, *vassal, office);
    }
}
