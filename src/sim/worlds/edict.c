#include "sim/worlds/edict.h"

#include "rules/worlds/adm.h"
#include "rules/worlds/edict.h"
#include "rules/worlds/outcome.h"
#include "sim/event.h"
#include "sim/orders/resolver.h"
#include "sim/purse.h"
#include "sim/worlds/holding.h"
#include "sim/worlds/outcome.h"

#include <string.h>

static EventId tell(World *world, Event event, const Edict *edict)
{
    const Planet *source = planet_get(&world->state, edict->source);
    event.cause = edict->cause;
    event.house = edict->house;
    event.other = source->holder;
    event.planet = edict->planet;
    event.character = source->viceroy;
    return event_tell(world, event);
}

#define TELL(world, key, about) \
    tell((world), EVENT(key, .edict = (about)->kind, .designation = (about)->designation), (about))

/* With a `sign` of -1, gives it back to those who supplied it. */
static void hold_adm(World *world, const Edict *edict, int sign)
{
    EACH_CHOICE(Tier, tier)
        if (edict->lent[tier])
            world_colony(world, edict->lender[tier])->adm_held += sign * edict->lent[tier];
}

Edict edict_draft(const State *state, const Order *order)
{
    EdictTerms terms = edict_terms(state, order->house, order->issue.edict, order->issue.planet);
    Loan loan = loan_raise(state, order->house, terms.source, terms.adm);
    Edict edict = {terms.source, order->issue.planet,      order->issue.edict,
                   order->house, order->issue.designation, .left = terms.preparation};
    memcpy(edict.lender, loan.lender, sizeof edict.lender);
    memcpy(edict.lent, loan.lent, sizeof edict.lent);
    return edict;
}

void edict_begin(World *world, Edict edict)
{
    edict.serial = ++world_game(world)->edicts_issued;
    hold_adm(world, &edict, 1);
    edict_add(world, edict);
}

/* Its ADM is set aside at once, so that no other order of the month counts on it. */
static void issue_give(World *world, Order *order)
{
    Edict edict = edict_draft(&world->state, order);
    memcpy(order->issue.lender, edict.lender, sizeof edict.lender);
    memcpy(order->issue.lent, edict.lent, sizeof edict.lent);
}

static void issue_resolve(World *world, const Order *order)
{
    const State *state = &world->state;
    Edict edict = edict_draft(state, order);

    /* Keyed by planet and issuer, so that neither undoing nor reordering gets a fresh roll. */
    Dice dice = world_dice(world, "edict obeyed", (int64_t)order->house.n << 32 | edict.source.n);
    bool refused = dice_chance(&dice, edict_refusal_chance(state, order->house, edict.source));
    bool defied = dice_chance(&dice, edict_defiance_chance(state, order->house, edict.source));
    if (refused || defied) {
        HouseId holder = planet_get(state, edict.source)->holder;
        edict.cause =
            refused ? house_get(state, holder)->grievance : colony_at(state, edict.source)->riots;
        if (refused)
            TELL(world, edict_refused, &edict);
        else
            TELL(world, edict_defied, &edict);
        house_refund(world, order->house, order->crowns);
        return;
    }
    edict.cause = tell(world,
                       EVENT(edict_issued, .edict = edict.kind, .designation = edict.designation,
                             .agent = order->agent),
                       &edict);
    edict_begin(world, edict);
}

/* A viceroy who is overruled does not try again for a while. */
static void cancel_resolve(World *world, const Order *order)
{
    const State *state = &world->state;
    const Edict *edict =
        edict_running(state, order->house, order->cancel.edict, order->cancel.planet);
    TELL(world, edict_cancelled, edict);
    hold_adm(world, edict, -1);
    if (edict->by_viceroy)
        world_colony(world, edict->source)->quiet_until =
            state_game(state)->month +
            content_at(state, edict->source)->government.overruled_months;
    edict_remove(world, edict);
}

static void bring_about(World *world, const Edict *edict, Outcomes outcomes)
{
    if (outcomes.count)
        outcomes_apply(world, outcomes,
                       (Occasion){edict->house, edict->planet, .designation = edict->designation,
                                  .strength = planet_pace(&world->state, edict->source, NULL),
                                  .by_viceroy = edict->by_viceroy, .cause = edict->cause});
}

static void prepare(World *world, Edict *edict, const EdictKind *kind)
{
    if (edict_months_left(&world->state, edict) > 1) {
        edict->left -= planet_pace(&world->state, edict->source, NULL);
        return;
    }
    edict->cause = TELL(world, edict_completed, edict);
    edict->status = EDICT_IN_FORCE;
    edict->left = FIXED(kind->duration);
    if (!edict->by_viceroy && edict_earns_goodwill(kind))
        planet_tend(world, edict->planet, edict->house);
    bring_about(world, edict, kind->outcomes);
}

/* An edict ends early once its monthly work can do no more. */
static void enforce(World *world, Edict *edict, const EdictKind *kind)
{
    if (outcomes_check(&world->state, (Target){edict->house, edict->planet, edict->designation},
                       kind->monthly)
            .kind) {
        edict->left = 0;
    } else {
        bring_about(world, edict, kind->monthly);
        edict->left = MAX(edict->left - FIXED_ONE, 0);
    }
    if (!edict->left && !edict->by_viceroy)
        TELL(world, edict_lapsed, edict);
}

static bool is_obeyed(const State *state, const Edict *edict)
{
    EACH_CHOICE(Tier, tier)
        if (edict->lent[tier] &&
            !house_commands(state, edict->house, planet_get(state, edict->lender[tier])->holder))
            return false;
    return house_commands(state, edict->house, planet_get(state, edict->source)->holder);
}

static bool is_running(const void *edict, const void *context)
{
    (void)context;
    return ((const Edict *)edict)->left > 0;
}

void edicts_review(World *world)
{
    EACH(edict, edict_all(&world->state)) {
        if (edict->left && !is_obeyed(&world->state, edict)) {
            edict_edit(world, edict)->left = 0;
            TELL(world, edict_lapsed, edict);
        }
        if (!edict->left)
            hold_adm(world, edict, -1);
    }
    world_filter(world, TABLE_EDICT, is_running, NULL);
}

void edicts_advance(World *world)
{
    const State *state = &world->state;
    EACH(edict, edict_all(state)) {
        const EdictKind *kind = edict_kind_get(content_for(state, edict->house), edict->kind);
        if (is_obeyed(state, edict))
            (edict->status == EDICT_PREPARING ? prepare : enforce)(world, edict_edit(world, edict),
                                                                   kind);
    }
    edicts_review(world);
    world_reindex(world);
}

const OrderResolver issue_resolver = {
    .round = ROUND_WORKS, .resolve = issue_resolve, .give = issue_give};
const OrderResolver cancel_resolver = {.round = ROUND_WORKS, .resolve = cancel_resolve};
