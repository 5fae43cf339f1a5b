#include "rules/orders/legal.h"

#include "rules/court/matter.h"
#include "rules/court/office.h"
#include "rules/court/outcome.h"
#include "rules/diet/motion.h"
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
         SAME(body_get(state, last->issue.planet)->system, body_get(state, planet)->system)))
        return;
    Order order = ORDER(lister->house, issue, .edict = id, .planet = planet);
    if (!edict_takes_designation(kind)) {
        consider(lister, order);
        return;
    }
    EACH_DEF(DesignationId, designation, state->content, DEF_DESIGNATION) {
        order.issue.designation = designation;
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
                 ORDER(lister->house, cancel, .edict = edict->kind, .planet = edict->planet));
    keep_spread(lister);
}

/* Posts are offered to the free characters in turn, so that the list shows many of them. */
static void list_posts(Lister *lister, CharacterIds free)
{
    const State *state = lister->state;
    int turn = 0;
    EACH_UNLOCKED(ProjectKindId, kind, content_for(state, lister->house), DEF_PROJECT_KIND) {
        EACH_ID(PlanetId, planet, state_ids(state, TABLE_PLANET)) {
            Order order = ORDER(lister->house, commission, .project = kind, .planet = planet);
            order.commission.character = free.items[turn++ % free.count];
            for (int place = 0; place < MIN(TeamPlace_COUNT, free.count - 1); place++)
                order.commission.contributor[place] = free.items[(turn + place) % free.count];
            consider(lister, order);
        }
        keep_spread(lister);
    }
    EACH(planet, house_holdings(state, lister->house))
        for (int i = 0; i < MIN(free.count, SPREAD); i++)
            consider(lister, ORDER(lister->house, appoint, .planet = *planet,
                                   .character = free.items[turn++ % free.count]));
    keep_spread(lister);
    EACH_DEF(MandateId, mandate, state->content, DEF_MANDATE) {
        Order order = ORDER(lister->house, entrust, .character = free.items[turn++ % free.count],
                            .mandate = mandate);
        consider(lister, order);
        EACH(province, province_all(state)) {
            order.entrust.planet = province->capital;
            consider(lister, order);
        }
    }
    keep_spread(lister);
}

static void list_projects(Lister *lister, CharacterIds free)
{
    EACH(id, house_projects(lister->state, lister->house)) {
        const Project *project = project_get(lister->state, *id);
        consider(lister,
                 ORDER(lister->house, halt, .project = project->kind, .planet = project->planet));
        if (free.count)
            consider(lister,
                     ORDER(lister->house, restaff, .project = project->kind,
                           .planet = project->planet, .character = free.items[id->n % free.count]));
    }
    keep_spread(lister);
}

static void list_dealings(Lister *lister)
{
    const State *state = lister->state;
    EACH(claim, claim_all(state)) {
        consider(lister, ORDER(lister->house, judge, .other = claim->house, .loser = claim->other));
        consider(lister, ORDER(lister->house, judge, .other = claim->other, .loser = claim->house));
    }
    keep_spread(lister);
    EACH_UNLOCKED(ActionId, action, content_for(state, lister->house), DEF_ACTION) {
        EACH_ID(CharacterId, character, state_ids(state, TABLE_CHARACTER))
            consider(lister, ORDER(lister->house, act, .action = action, .character = character));
        keep_spread(lister);
    }
    EACH(matter, matter_between(state, lister->house.n, lister->house.n))
        EACH(answer, matter_kind_get(content_for(state, lister->house), matter->kind)->answers)
            consider(lister, matter_answer(matter, answer));
    keep_spread(lister);
}

static Clause sample_clause(const State *state, HouseId giver, ClauseKind kind, bool asked)
{
    Clause clause = {.kind = kind, .asked = asked};
    CharacterIds members = house_members(state, giver);
    if (CLAUSE_TAKES(kind, crowns))
        clause.crowns = FIXED(200);
    if (CLAUSE_TAKES(kind, share))
        clause.share = PERCENT(asked ? 40 : 10);
    if (CLAUSE_TAKES(kind, planet))
        clause.planet = house_least_holding(state, giver, false);
    if (CLAUSE_TAKES(kind, character))
        clause.character = members.items[members.count - 1];
    if (CLAUSE_TAKES(kind, motion))
        clause.motion = diet_business(state).items[0];
    return clause;
}

/* Offers are past counting, so these are samples: each clause alone, given and asked. */
static void list_offers(Lister *lister)
{
    const State *state = lister->state;
    EACH_CHOICE(ClauseKind, kind) {
        EACH_ID(HouseId, other, state_ids(state, TABLE_HOUSE))
            for (int asked = 0; kind != CLAUSE_NONE && asked <= !clause_is_mutual(kind); asked++) {
                Deal deal = {lister->house,
                             other,
                             {sample_clause(state, asked ? other : lister->house, kind, asked)},
                             1};
                EACH_CHOICE(Manner, manner) {
                    deal.manner = manner;
                    if (deal_is_well_formed(&deal))
                        consider(lister, deal_order(&deal));
                }
            }
        keep_spread(lister);
    }
}

static void list_for_force(Lister *lister, ForceId id, CharacterIds free)
{
    const State *state = lister->state;
    const House *house = house_get(state, lister->house);
    consider(lister, ORDER(lister->house, command, .force = id, .character = house->head));
    if (free.count)
        consider(lister, ORDER(lister->house, command, .force = id,
                               .character = free.items[id.n % free.count]));
    EACH_DEF(ShipDesignId, design, state->content, DEF_SHIP_DESIGN)
        consider(lister, ORDER(lister->house, refit, .force = id, .design = design));
    keep_spread(lister);
    EACH(planet, house_holdings(state, lister->house))
        consider(lister, ORDER(lister->house, station, .force = id,
                               .system = body_get(state, *planet)->system));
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
        Order order = ORDER(lister->house, design, .design = design);
        LAYOUT_STORE(&order.design, &(Layout){ship_design_get(content, design)->grid});
        consider(lister, order);
        if (capital.n)
            consider(lister, ORDER(lister->house, raise, .planet = capital, .design = design));
    }

    keep_spread(lister);
}

static void list_urgings(Lister *lister)
{
    Motions business = diet_business(lister->state);
    EACH_CHOICE(Means, means) {
        EACH(motion, business)
            EACH_ID(HouseId, other, state_ids(lister->state, TABLE_HOUSE))
                EACH_CHOICE(Vote, vote)
                    consider(lister, ORDER(lister->house, urge, .other = other, .vote = vote,
                                           .motion = *motion, .means = means));
        keep_spread(lister);
    }
}

/* The kinds above have too many orders to try them all, and so choose their own. */
static bool is_sampled(OrderKind kind)
{
    static const OrderKind sampled[] = {
        ORDER_ISSUE,   ORDER_CANCEL, ORDER_COMMISSION, ORDER_APPOINT, ORDER_ENTRUST,
        ORDER_ACT,     ORDER_ANSWER, ORDER_OFFER,      ORDER_COMMAND, ORDER_REFIT,
        ORDER_STATION, ORDER_DESIGN, ORDER_RAISE,      ORDER_DEMAND,  ORDER_PETITION,
        ORDER_RESTAFF, ORDER_HALT,   ORDER_JUDGE,      ORDER_URGE};
    for (int i = 0; i < COUNT_OF(sampled); i++)
        if (sampled[i] == kind)
            return true;
    return false;
}

/* The values that an argument is tried with. One that may be left out is, and so is a sum. */
static IdRange values_of(const State *state, const Field *argument)
{
    const FieldType *type = argument->type;
    if (type->kind == FIELD_ID && argument->required)
        return state_ids(state, type->target);
    if (type->kind == FIELD_DEFINITION && argument->required)
        return (IdRange){1, content_count(state->content, type->target)};
    if (type->kind == FIELD_CHOICE)
        return (IdRange){0, type->choices->count};
    bool counts = type->kind == FIELD_INT && !argument->each;
    return (IdRange){(int32_t)argument->min,
                     counts ? (int32_t)MIN(argument->max - argument->min + 1, SPREAD) : 1};
}

static void consider_each(Lister *lister, Order order, Fields left)
{
    if (!left.count) {
        consider(lister, order);
        return;
    }
    IdRange values = values_of(lister->state, left.items);
    for (int i = 0; i < values.count; i++) {
        field_set(left.items, &order, 0, values.first + i);
        consider_each(lister, order, (Fields){left.items + 1, left.count - 1});
    }
}

static void list_by_arguments(Lister *lister, OrderKind kind)
{
    consider_each(lister, order_blank(lister->house, kind), order_arguments(kind));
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
    list_projects(&lister, (CharacterIds){free_people.items, free_people.count});
    list_war(&lister, (CharacterIds){free_people.items, free_people.count});
    ARRAY_FREE(&free_people);

    list_dealings(&lister);
    list_offers(&lister);
    list_urgings(&lister);
    EACH_CHOICE(OrderKind, kind)
        if (!is_sampled(kind) && !order_rule(kind)->is_unlisted)
            list_by_arguments(&lister, kind);
    ARRAY_FREE(&lister.found);
}
