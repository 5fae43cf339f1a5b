#include "rules/realm/aim.h"

#include "rules/court/action.h"
#include "rules/realm/claim.h"
#include "rules/realm/gale.h"
#include "rules/stat.h"

#define GAUGE_LIMIT FIXED(1000000000)

const Aim *aim_find(const State *state, HouseId house, AimKindId kind)
{
    EACH(aim, aim_between(state, house.n, house.n))
        if (SAME(aim->kind, kind))
            return aim;
    return NULL;
}

int house_aim_count(const State *state, HouseId house, AimStatus status)
{
    int count = 0;
    EACH(aim, aim_between(state, house.n, house.n))
        count += aim->status == status;
    return count;
}

const AimKind *aim_kind_of(const State *state, const Aim *aim)
{
    return aim_kind_get(content_for(state, aim->house), aim->kind);
}

static Fixed count_worlds(const State *state, const Aim *aim)
{
    int count = 0;
    EACH(planet, house_holdings(state, aim->house))
        count += !requirements_unmet(state, aim->house, *planet, aim_kind_of(state, aim)->each);
    return FIXED(count);
}

/* A stat that can no longer be seen stays where it was. */
Fixed aim_progress(const State *state, const Aim *aim)
{
    const AimKind *kind = aim_kind_of(state, aim);
    if (kind->gauge == GAUGE_WORLDS)
        return count_worlds(state, aim);
    if (kind->gauge == GAUGE_TIME)
        return FIXED(state_game(state)->month - aim->since);
    Fixed value = kind->gauge == GAUGE_STAT
                      ? stat_seen_by(state, aim->house, aim->planet, aim->character, kind->stat)
                      : FIXED_UNKNOWN;
    return IS_KNOWN(value) ? CLAMP(value, -GAUGE_LIMIT, GAUGE_LIMIT) : aim->progress;
}

Fixed aim_goal(const State *state, const Aim *aim)
{
    const AimKind *kind = aim_kind_of(state, aim);
    if (kind->gauge == GAUGE_TIME)
        return FIXED(aim->due - aim->since);
    bool of_all = kind->gauge == GAUGE_WORLDS && !kind->factor && !kind->amount;
    return of_all ? FIXED(MAX(house_holdings(state, aim->house).count, 1)) : aim->goal;
}

Aim aim_begun(const State *state, Aim aim)
{
    const AimKind *kind = aim_kind_of(state, &aim);
    int month = state_game(state)->month;
    aim.since = month;
    aim.due = kind->through_gale ? gale_season(state, month).end : month + kind->months;
    aim.progress = 0;
    aim.start = aim.progress = aim_progress(state, &aim);
    aim.goal = CLAMP(fixed_mul(aim.start, kind->factor) + kind->amount, -GAUGE_LIMIT, GAUGE_LIMIT);
    return aim;
}

static bool is_reached(const State *state, const Aim *aim)
{
    Fixed progress = aim_progress(state, aim), goal = aim_goal(state, aim);
    return aim_kind_of(state, aim)->falling ? progress <= goal : progress >= goal;
}

static bool is_kept(const State *state, const Aim *aim)
{
    return !requirements_unmet_by(state, aim->house, aim->planet, aim->character,
                                  aim_kind_of(state, aim)->keeps);
}

static bool subject_stands(const State *state, const Aim *aim, const AimKind *kind)
{
    switch (kind->about) {
    case ABOUT_PERSON:
        return aim->character.n && !character_is_gone(character_get(state, aim->character)) &&
               character_in_circle(state, aim->house, aim->character, kind->circle);
    case ABOUT_HOLDING:
        return aim->planet.n && SAME(planet_get(state, aim->planet)->holder, aim->house);
    case ABOUT_CLAIM:
        return claim_to(state, aim->house, RIGHT_WORLD, aim->planet);
    case ABOUT_NOTHING:
        break;
    }
    return true;
}

bool aim_arises(const State *state, const Aim *aim)
{
    const AimKind *kind = aim_kind_of(state, aim);
    const Game *game = state_game(state);
    if (!subject_stands(state, aim, kind) ||
        requirements_unmet_by(state, aim->house, aim->planet, aim->character, kind->requirements) ||
        !is_kept(state, aim))
        return false;
    Aim begun = aim_begun(state, *aim);
    int months = begun.due - game->month;
    bool in_time = game->month >= game->length || begun.due <= game->length;
    return in_time && (kind->through_gale ? months >= 12 && months <= kind->months
                                          : !is_reached(state, &begun));
}

Fixed aim_share_done(const State *state, const Aim *aim)
{
    Fixed start = aim_kind_of(state, aim)->gauge == GAUGE_STAT ? aim->start : 0;
    if (is_reached(state, aim))
        return FIXED_ONE;
    return CLAMP(fixed_div(aim_progress(state, aim) - start, aim_goal(state, aim) - start), 0,
                 FIXED_ONE);
}

int aim_ripe_month(const State *state, const Aim *aim)
{
    const AimKind *kind = aim_kind_of(state, aim);
    /* What must see out a Gale is judged only at the end. */
    return kind->through_gale && kind->gauge != GAUGE_FEAT
               ? aim->due
               : MIN(aim->since + content_for(state, aim->house)->aims.least_months, aim->due);
}

AimFate aim_fate(const State *state, const Aim *aim)
{
    bool is_due = state_game(state)->month >= aim->due;
    if (aim->character.n && character_is_gone(character_get(state, aim->character)))
        return FATE_VOID;
    if (!is_kept(state, aim))
        return FATE_FAILED;
    if (state_game(state)->month >= aim_ripe_month(state, aim) && is_reached(state, aim))
        return FATE_FULFILLED;
    return is_due ? FATE_FAILED : FATE_OPEN;
}

Fixed aim_forfeit(const State *state, const Aim *aim)
{
    return FIXED(fixed_round(fixed_mul(aim_kind_of(state, aim)->standing,
                                       content_for(state, aim->house)->aims.failure)));
}

static Price adopt_price(const State *state, const Order *order)
{
    return (Price){content_for(state, order->house)->aims.points};
}

static Refusal once_check(const State *state, const Order *order, int *held)
{
    EACH(intent, house_intents(state, order->house)) {
        if (SAME(ORDER_ARGUMENT(intent, AimKindId), ORDER_ARGUMENT(order, AimKindId)))
            return (Refusal){REFUSAL_ALREADY_ORDERED};
        *held += (intent->kind == ORDER_ADOPT) - (intent->kind == ORDER_FORSAKE);
    }
    return ALLOWED;
}

static Refusal adopt_check(const State *state, const Order *order)
{
    const Aim *aim = aim_find(state, order->house, order->adopt.aim);
    int held = house_aim_count(state, order->house, AIM_HELD),
        most = content_for(state, order->house)->aims.most;
    if (!aim || aim->status != AIM_OFFERED)
        return (Refusal){aim && aim->status == AIM_HELD ? REFUSAL_ALREADY_SO
                                                        : REFUSAL_AIM_NOT_OFFERED};
    Refusal refusal = once_check(state, order, &held);
    return refusal.kind || held < most ? refusal : (Refusal){REFUSAL_TOO_MANY_AIMS, FIXED(most)};
}

static Refusal forsake_check(const State *state, const Order *order)
{
    const Aim *aim = aim_find(state, order->house, order->forsake.aim);
    return aim && aim->status == AIM_HELD ? once_check(state, order, &(int){0})
                                          : (Refusal){REFUSAL_AIM_NOT_HELD};
}

const OrderRule adopt_rule = {.price = adopt_price, .check = adopt_check};
const OrderRule forsake_rule = {.check = forsake_check};
