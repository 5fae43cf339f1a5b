#include "rules/orders/legal.h"

#include "rules/court/office.h"
#include "rules/court/outcome.h"
#include "rules/orders/check.h"
#include "rules/realm/deal.h"
#include "rules/war/layout.h"
#include "rules/worlds/edict.h"

/* The most orders listed for one edict, project or action. */
enum { SPREAD = 40 };

typedef struct Lister {
    const State *state;
    HouseId house;
    OrderList found, *orders;
} Lister;

static void consider(Lister *lister, Order order)
{
    order.house = lister->house;
    if (!order_check(lister->state, &order).kind)
        ARRAY_PUSH(&lister->found, order);
}

static void keep_spread(Lister *lister)
{
    int count = lister->found.count, kept = MIN(count, SPREAD);
    for (int i = 0; i < kept; i++)
        ARRAY_PUSH(lister->orders, lister->found.items[(int64_t)i * count / kept]);
    lister->found.count = 0;
}

static void consider_edict(Lister *lister, EdictKindId id, PlanetId planet)
{
    const State *state = lister->state;
    const EdictKind *kind = edict_kind_get(content_for(state, lister->house), id);
    const Order *last = lister->found.count ? &lister->found.items[lister->found.count - 1] : NULL;
    if (kind->reach != planet_reach(state, lister->house, planet) ||
        (kind->reach != REACH_DOMAIN && last &&
         SAME(body_get(state, last->planet)->system, body_get(state, planet)->system)))
        return;
    Order order = {.kind = ORDER_ISSUE, .edict = id, .planet = planet};
    if (!edict_takes_designation(kind)) {
        consider(lister, order);
        return;
    }
    EACH_DEF(DesignationId, designation, state->content, DEF_DESIGNATION) {
        order.designation = designation;
        consider(lister, order);
    }
}

static void list_edicts(Lister *lister)
{
    const State *state = lister->state;
    EACH_UNLOCKED(EdictKindId, kind, content_for(state, lister->house), DEF_EDICT_KIND) {
        EACH_ID(PlanetId, planet, state_ids(state, TABLE_PLANET))
            consider_edict(lister, kind, planet);
        keep_spread(lister);
    }
    EACH(edict, edict_all(state))
        consider(lister,
                 (Order){.kind = ORDER_CANCEL, .edict = edict->kind, .planet = edict->planet});
    keep_spread(lister);
}

/* Posts are offered to the free characters in turn, so that the list shows many of them. */
static void list_posts(Lister *lister, CharacterIds free)
{
    const State *state = lister->state;
    int turn = 0;
    EACH_UNLOCKED(ProjectKindId, kind, content_for(state, lister->house), DEF_PROJECT_KIND) {
        EACH_ID(PlanetId, planet, state_ids(state, TABLE_PLANET)) {
            Order order = {.kind = ORDER_COMMISSION, .project = kind, .planet = planet};
            order.character = free.items[turn++ % free.count];
            for (int seat = 0; seat < MIN(TeamSeat_COUNT, free.count - 1); seat++)
                order.contributor[seat] = free.items[(turn + seat) % free.count];
            consider(lister, order);
        }
        keep_spread(lister);
    }
    EACH(planet, house_holdings(state, lister->house))
        for (int i = 0; i < MIN(free.count, SPREAD); i++)
            consider(lister, (Order){.kind = ORDER_APPOINT,
                                     .planet = *planet,
                                     .character = free.items[turn++ % free.count]});
    keep_spread(lister);
    EACH_DEF(MandateId, mandate, state->content, DEF_MANDATE) {
        Order order = {.kind = ORDER_ENTRUST,
                       .character = free.items[turn++ % free.count],
                       .mandate = mandate};
        consider(lister, order);
        EACH(province, province_all(state)) {
            order.planet = province->seat;
            consider(lister, order);
        }
    }
    keep_spread(lister);
}

static void list_dealings(Lister *lister)
{
    const State *state = lister->state;
    EACH_UNLOCKED(ActionId, action, content_for(state, lister->house), DEF_ACTION) {
        EACH_ID(CharacterId, character, state_ids(state, TABLE_CHARACTER))
            consider(lister, (Order){.kind = ORDER_ACT, .action = action, .character = character});
        keep_spread(lister);
    }
    EACH(matter, matter_between(state, lister->house.n, lister->house.n))
        for (int answer = 1;
             answer <=
             matter_kind_get(content_for(state, lister->house), matter->kind)->answers.count;
             answer++)
            consider(lister,
                     (Order){.kind = ORDER_ANSWER, .matter = matter->kind, .answer = answer});
    EACH(offer, offer_between(state, lister->house.n, lister->house.n)) {
        consider(lister, (Order){.kind = ORDER_ACCEPT, .other = offer->proposer});
        consider(lister, (Order){.kind = ORDER_DECLINE, .other = offer->proposer});
    }
    keep_spread(lister);
    EACH(planet, state_settled(state))
        consider(lister, (Order){.kind = ORDER_ATTACK, .planet = *planet});
    keep_spread(lister);
}

static Clause sample_clause(const State *state, HouseId giver, ClauseKind kind, bool asked)
{
    Clause clause = {kind, asked};
    Particular particular = clause_particular(kind);
    CharacterIds members = house_members(state, giver);
    clause.figure = particular == PARTICULAR_CROWNS  ? FIXED(200)
                    : particular == PARTICULAR_SHARE ? PERCENT(asked ? 40 : 10)
                                                     : 0;
    if (particular == PARTICULAR_LAND)
        clause.land = house_least_holding(state, giver, false);
    if (particular == PARTICULAR_PERSON)
        clause.person = members.items[members.count - 1];
    return clause;
}

/* Offers are past counting, so these are samples: each clause alone, given and asked. */
static void list_offers(Lister *lister)
{
    const State *state = lister->state;
    for (ClauseKind kind = CLAUSE_CROWNS; (int)kind < ClauseKind_COUNT; kind++) {
        EACH_ID(HouseId, other, state_ids(state, TABLE_HOUSE))
            for (int asked = 0; asked <= (kind < CLAUSE_TRADE); asked++) {
                Deal deal = {lister->house,
                             other,
                             {sample_clause(state, asked ? other : lister->house, kind, asked)},
                             1};
                if (deal_is_well_formed(&deal))
                    consider(lister, deal_order(&deal));
            }
        keep_spread(lister);
    }
}

static void list_for_force(Lister *lister, ForceId id, CharacterIds free)
{
    const State *state = lister->state;
    const House *house = house_get(state, lister->house);
    const OrderKind plain[] = {ORDER_ENLARGE, ORDER_DISBAND, ORDER_HUNT, ORDER_PLAN};
    for (int i = 0; i < COUNT_OF(plain); i++)
        consider(lister, (Order){.kind = plain[i], .force = id});
    consider(lister, (Order){.kind = ORDER_COMMAND, .force = id, .character = house->head});
    if (free.count)
        consider(lister, (Order){.kind = ORDER_COMMAND,
                                 .force = id,
                                 .character = free.items[id.n % free.count]});
    EACH_DEF(ShipDesignId, design, state->content, DEF_SHIP_DESIGN)
        consider(lister, (Order){.kind = ORDER_REFIT, .force = id, .design = design});
    keep_spread(lister);
    EACH(planet, house_holdings(state, lister->house))
        consider(lister, (Order){.kind = ORDER_STATION,
                                 .force = id,
                                 .system = body_get(state, *planet)->system});
    keep_spread(lister);
}

/* Layouts are past counting, so each design's sample is its stock one without routes. */
static void list_war(Lister *lister, CharacterIds free)
{
    const State *state = lister->state;
    const Content *content = content_for(state, lister->house);
    PlanetId capital = house_get(state, lister->house)->capital;
    EACH(id, house_forces(state, lister->house))
        list_for_force(lister, *id, free);
    EACH_UNLOCKED(ShipDesignId, design, content, DEF_SHIP_DESIGN) {
        Order order = {.kind = ORDER_DESIGN, .design = design};
        LAYOUT_STORE(&order, &(Layout){ship_design_get(content, design)->grid});
        consider(lister, order);
        if (capital.n)
            consider(lister, (Order){.kind = ORDER_RAISE, .planet = capital, .design = design});
    }
    EACH_CHOICE(Siege, siege)
        consider(lister, (Order){.kind = ORDER_BESIEGE, .siege = siege});
    for (int route = 0; route <= ROUTE_LIMIT; route++)
        consider(lister, (Order){.kind = ORDER_FIGHT, .route = route});
    consider(lister, (Order){.kind = ORDER_CALL});
    keep_spread(lister);
}

void orders_legal(const Snapshot *snapshot, OrderList *orders)
{
    const State *state = &snapshot->state;
    Lister lister = {state, snapshot->viewer, .orders = orders};
    list_edicts(&lister);

    ARRAY(CharacterId) free_people = {0};
    EACH_ID(CharacterId, character, state_ids(state, TABLE_CHARACTER))
        if (!character_office_check(state, lister.house, character).kind)
            ARRAY_PUSH(&free_people, character);
    if (free_people.count)
        list_posts(&lister, (CharacterIds){free_people.items, free_people.count});
    list_war(&lister, (CharacterIds){free_people.items, free_people.count});
    ARRAY_FREE(&free_people);

    EACH(planet, house_domain(state, lister.house))
        consider(&lister, (Order){.kind = ORDER_TRAVEL, .planet = *planet});
    keep_spread(&lister);

    EACH_DEF(DiscoveryId, discovery, state->content, DEF_DISCOVERY)
        consider(&lister, (Order){.kind = ORDER_RESEARCH, .discovery = discovery});
    keep_spread(&lister);

    list_dealings(&lister);
    list_offers(&lister);
    ARRAY_FREE(&lister.found);
}
