#include "ai/agenda.h"

#include "ai/prospect.h"
#include "ai/pursuit.h"
#include "rules/diet/crown.h"
#include "rules/realm/agenda.h"
#include "rules/realm/claim.h"
#include "rules/realm/credit.h"
#include "rules/realm/gale.h"
#include "rules/realm/strife.h"

static const AiAgendas *policy_of(const Concerns *concerns)
{
    return &concerns->content->ai_agendas;
}

/* A throne is claimed only at long odds, until the Diet is so near that waiting loses it anyway. */
static Fixed cool_nerve(const Concerns *concerns, const Strife *strife)
{
    const AiAgendas *policy = policy_of(concerns);
    const State *state = concerns->state;
    if (!strife_is_foreign_claim(state, strife))
        return policy->nerve;
    if (house_get(state, strife->house)->votes >= diet_majority(state))
        return policy->throne_nerve;
    int left = CLAMP(gale_calendar_end(state) - state_game(state)->month, 0, policy->last_chance);
    return policy->last_nerve +
           (policy->throne_nerve - policy->last_nerve) * left / policy->last_chance;
}

/* The odds at which it strikes, which are the worse as its Head longs for the prize. */
static Fixed agenda_nerve(const Concerns *concerns, const Strife *strife)
{
    Fixed longing = MAX(strife_longing(concerns->state, strife) - FIXED_ONE, 0);
    return fixed_div(cool_nerve(concerns, strife),
                     FIXED_ONE + fixed_mul(longing, policy_of(concerns)->daring));
}

static bool is_fighting(const State *state, HouseId house)
{
    EACH(strife, strife_all(state))
        if (SAME(strife_leader(state, strife, DUTY_AGAINST), house))
            return true;
    return false;
}

static bool agenda_is_timely(const Concerns *concerns, const Agenda *agenda)
{
    const State *state = concerns->state;
    Strife strife = agenda_strife(state, agenda);
    int month = state_game(state)->month;
    GaleSeason season = gale_season(state, month);
    bool gale_near = season.gale.n && month + policy_of(concerns)->war_months > season.start &&
                     month + WARNING_MONTHS < season.end;
    if (gale_near || is_fighting(state, strife.house))
        return false;
    if (strife_is_revolt(state, &strife))
        return !house_is_bound(state, strife.house) &&
               !strife_check(state, strife.house, strife.foe);
    bool claim_unripe = !strife.just && claim_to(state, strife.house, RIGHT_WORLD,
                                                 strife_objective(state, &strife));
    return !claim_unripe && !strife_allowed(state, &strife).kind;
}

static bool is_strong_enough(const Concerns *concerns, const Agenda *agenda)
{
    Strife strife = agenda_strife(concerns->state, agenda);
    return !strife.foe.n ||
           strife_odds(concerns->state, &strife) >= agenda_nerve(concerns, &strife);
}

static bool is_ready(const Concerns *concerns, const Agenda *agenda)
{
    if (!agenda_strife(concerns->state, agenda).foe.n)
        return true;
    return agenda_is_timely(concerns, agenda) && is_strong_enough(concerns, agenda);
}

/* A war is also fought if it was won when played out beforehand, whatever the odds on paper, which
 * know nothing of distance, weather or the ground. */
static bool is_moment(const Concerns *concerns, const Agenda *agenda, Foresight foresight)
{
    Strife strife = agenda_strife(concerns->state, agenda);
    Order blow;
    return is_ready(concerns, agenda) || (foresight.wins && agenda_is_timely(concerns, agenda) &&
                                          agenda_blow(concerns->state, agenda, &blow) &&
                                          foresight.wins(foresight.context, &blow, &strife));
}

/* Whether the step that it is at has been done, or has taken all the time that it may. */
static bool is_step_done(const Concerns *concerns, const Agenda *agenda, int months,
                         Foresight foresight)
{
    const AiAgendas *policy = policy_of(concerns);
    Order contest;
    switch (agenda->step) {
    case STEP_PREPARE:
        return !agenda_contest(concerns->state, agenda, &contest) || months >= policy->arm_months;
    case STEP_ARM:
        return months >= policy->arm_months || is_strong_enough(concerns, agenda);
    case STEP_COURT:
        return months >= policy->court_months || is_strong_enough(concerns, agenda);
    case STEP_WAIT:
        return is_moment(concerns, agenda, foresight);
    case STEP_STRIKE:
        break;
    }
    return false;
}

static bool is_due_for_review(const Concerns *concerns)
{
    int period = MAX(policy_of(concerns)->review_months / concerns->stride, 1);
    return (state_game(concerns->state)->month / concerns->stride + concerns->house.n) % period ==
           0;
}

/* A blow that has not fallen within a few months has missed its moment. */
static Agenda after_striking(const Concerns *concerns, Agenda agenda, int months)
{
    const AiAgendas *policy = policy_of(concerns);
    if (agenda.want == WANT_VOTES || months <= policy->court_months)
        return agenda;
    if (!agenda_strife(concerns->state, &agenda).foe.n)
        return (Agenda){agenda.house};
    if (!is_ready(concerns, &agenda))
        agenda.step = STEP_WAIT;
    return agenda;
}

/* The best piece of a realm that it could have now, as a plan at its last step. */
static Agenda windfall_from(const Concerns *concerns, HouseId realm, Ripeness is_ripe)
{
    if (SAME(realm, concerns->house))
        return (Agenda){0};
    Agenda lesser = prospect_at_hand(concerns, realm, is_ripe);
    lesser.step = STEP_STRIKE;
    return lesser;
}

/* A sovereign opens a second front against a greater realm that is about to be at war, and now and
 * then looks for an opening in the one that it waits to strike. With a trial to spare, it looks in
 * its greatest rival for one that the odds on paper hide. */
static Agenda windfall(const Concerns *concerns, const Agenda *present, Foresight foresight)
{
    const State *state = concerns->state;
    Agenda found = {0};
    if (!concerns->is_sovereign || strife_of(state, concerns->house, (HouseId){0}) ||
        (present && present->step == STEP_STRIKE && present->want != WANT_VOTES))
        return found;
    EACH(strife, strife_all(state)) {
        const HouseId sides[] = {strife_leader(state, strife, DUTY_AGAINST), strife->house};
        for (int i = 0; i < COUNT_OF(sides) && !found.want && !strife->war.n; i++)
            if (house_get(state, sides[i])->votes > house_get(state, concerns->house)->votes)
                found = windfall_from(concerns, sides[i], is_ready);
    }
    if (!found.want && present && present->step == STEP_WAIT && present->target.n &&
        is_due_for_review(concerns))
        found = windfall_from(concerns, house_sovereign(state, present->target), is_ready);
    if (!found.want && foresight.wins && state_sovereigns(state).count > 1)
        found = windfall_from(concerns, diet_leader(state, concerns->house), agenda_is_timely);
    return found;
}

Agenda agenda_review(const Concerns *concerns, Foresight foresight)
{
    const AiAgendas *policy = policy_of(concerns);
    const State *state = concerns->state;
    const Agenda *present = agenda_of(state, concerns->house);
    Agenda none = {concerns->house};
    if (house_get(state, concerns->house)->away)
        return none;
    if (present && present->target.n && strife_against(state, concerns->house, present->target))
        return *present;
    Agenda lesser = windfall(concerns, present, foresight);
    if (lesser.want && is_moment(concerns, &lesser, foresight))
        return lesser;
    if (!present || !agenda_is_open(concerns, present))
        return is_due_for_review(concerns) ? prospect_best(concerns, NULL).agenda : none;

    Agenda agenda = *present;
    int months = state_game(state)->month - agenda.stepped;
    if (agenda.step == STEP_STRIKE && agenda.want != WANT_VOTES)
        return after_striking(concerns, agenda, months);
    if (months >= policy->step_months && is_step_done(concerns, &agenda, months, foresight)) {
        agenda.step += agenda.step == STEP_PREPARE && !agenda_strife(state, &agenda).foe.n ? 2 : 1;
        return agenda;
    }

    if (!is_due_for_review(concerns))
        return agenda;
    Fixed worth = agenda_worth(concerns, &agenda);
    Prospect other = prospect_best(concerns, &agenda);
    bool gives_up = !worth || (agenda.step == STEP_WAIT && months >= policy->patience);
    return gives_up || other.worth > fixed_mul(worth, policy->better_plan) ? other.agenda : agenda;
}

Agenda agenda_advised(const Concerns *concerns)
{
    Agenda agenda = prospect_best(concerns, NULL).agenda;
    Order contest;
    if (agenda.want && !agenda_contest(concerns->state, &agenda, &contest))
        agenda.step = is_ready(concerns, &agenda) ? STEP_STRIKE : STEP_WAIT;
    return agenda;
}
