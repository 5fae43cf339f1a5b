#include "rules/realm/agenda.h"

#include "rules/court/intrigue.h"
#include "rules/court/opinion.h"
#include "rules/realm/claim.h"
#include "rules/realm/league.h"
#include "rules/realm/strife.h"

const Agenda *agenda_of(const State *state, HouseId house)
{
    AgendaSpan rows = agenda_between(state, house.n, house.n);
    return rows.count ? rows.items : NULL;
}

bool house_knows_agenda(const State *state, HouseId house, HouseId other)
{
    return SAME(house, other) || house_intel(state, house, other) >=
                                     MAX(content_for(state, house)->intrigue.agenda_intel, 1);
}

static Agenda agenda_behind(const Strife *strife)
{
    static const Want wants[WarAim_COUNT] = {
        [AIM_CONQUEST] = WANT_WORLD, [AIM_PROVINCE] = WANT_PROVINCE, [AIM_OATH] = WANT_OATH,
        [AIM_THRONE] = WANT_THRONE,  [AIM_FREEDOM] = WANT_FREEDOM,   [AIM_TERMS] = WANT_NOTHING};
    return (Agenda){strife->house, wants[strife->aim], strife->foe, strife->planet};
}

Want claim_want(const Claim *claim)
{
    static const Want wants[Right_COUNT] = {[RIGHT_WORLD] = WANT_WORLD,
                                            [RIGHT_OFFICE] = WANT_OFFICE,
                                            [RIGHT_PRECEDENCE] = WANT_RUIN,
                                            [RIGHT_THRONE] = WANT_THRONE};
    return wants[claim->right];
}

Agenda agenda_guessed(const State *state, HouseId id)
{
    const House *house = house_get(state, id);
    const Strife *strife = strife_of(state, id, (HouseId){0});
    ClaimSpan claims = house_claims(state, id);
    if (strife)
        return agenda_behind(strife);
    if (house->liege.n &&
        (house->stance == STANCE_IN_LEAGUE ||
         house_loyalty_ceiling(state, id) < house->loyalty + PERCENT(1)) &&
        house_aim(state, id) != AIM_TERMS)
        return agenda_behind(&(Strife){id, house->liege, house_aim(state, id)});
    if (claims.count) {
        const Claim *latest = &claims.items[claims.count - 1];
        return (Agenda){id, claim_want(latest), latest->other, latest->planet};
    }
    return (Agenda){id, house->votes > state->content->feuds.war_above ? WANT_VOTES : WANT_NOTHING};
}

Strife agenda_strife(const State *state, const Agenda *agenda)
{
    Order attack = ORDER(agenda->house, attack, .planet = agenda->planet);
    switch (agenda->want) {
    case WANT_PROVINCE:
        attack.attack.prize = PRIZE_PROVINCE;
        return attack_strife(state, &attack);
    case WANT_WORLD:
        return attack_strife(state, &attack);
    case WANT_OATH: {
        Strife strife = {agenda->house, agenda->target, AIM_OATH};
        strife.just = (Flag)strife_has_grounds(state, &strife);
        return strife;
    }
    case WANT_THRONE:
        return (Strife){agenda->house, agenda->target, AIM_THRONE, .just = FLAG_YES};
    case WANT_FREEDOM:
        return (Strife){agenda->house, agenda->target, AIM_FREEDOM};
    case WANT_NOTHING:
    case WANT_OFFICE:
    case WANT_RUIN:
    case WANT_VOTES:
        break;
    }
    return (Strife){agenda->house};
}

Order agenda_order(const Agenda *agenda)
{
    return ORDER(agenda->house, pursue, .want = agenda->want, .other = agenda->target,
                 .planet = agenda->planet, .step = agenda->step);
}

Agenda order_agenda(const Order *order)
{
    return (Agenda){order->house, order->pursue.want, order->pursue.other, order->pursue.planet,
                    order->pursue.step};
}

bool agenda_is_whole(const Agenda *agenda)
{
    Want want = agenda->want;
    bool has_target = want != WANT_NOTHING && want != WANT_VOTES,
         has_planet = want == WANT_WORLD || want == WANT_PROVINCE || want == WANT_OFFICE;
    return has_target == (agenda->target.n != 0) && has_planet == (agenda->planet.n != 0) &&
           !SAME(agenda->target, agenda->house);
}

static Refusal pursue_check(const State *state, const Order *order)
{
    Agenda agenda = order_agenda(order);
    if (!agenda_is_whole(&agenda))
        return (Refusal){REFUSAL_HALF_A_PLAN};
    return (Refusal){
        unless(!house_has_ordered(state, order->house, ORDER_PURSUE), REFUSAL_ALREADY_ORDERED)};
}

const OrderRule pursue_rule = {.check = pursue_check, .is_unlisted = true};
