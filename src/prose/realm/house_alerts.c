#include "prose/alerts.h"

#include "prose/event.h"
#include "prose/figure.h"
#include "prose/realm/agenda.h"
#include "prose/realm/bond.h"
#include "prose/realm/feud.h"
#include "prose/realm/strife.h"
#include "rules/realm/agenda.h"
#include "rules/realm/claim.h"
#include "rules/realm/ending.h"
#include "rules/realm/pact.h"
#include "rules/realm/strife.h"

static void alert_vassals(Teller teller, AlertList *alerts)
{
    static const struct {
        const char *body, *if_ignored;
        int urgency;
    } discontents[Stance_COUNT] = {
        [STANCE_COMPLAINING] =
            {N_("{house} is complaining, with loyalty {loyalty} and Power {power}."),
             N_("it may refuse edicts, then withhold tribute"), URGENCY_COMPLAINT},
        [STANCE_OBSTRUCTING] =
            {N_("{house} is obstructing, with loyalty {loyalty} and Power {power}."),
             N_("it joins a league against you"), URGENCY_COMPLAINT + 2},
        [STANCE_IN_LEAGUE] = {N_("{house} is in league, with loyalty {loyalty} and Power {power}."),
                              N_("an ultimatum, once the league is strong enough"),
                              URGENCY_COMPLAINT + 4},
    };
    const State *state = &teller.snapshot->state;
    EACH(id, house_vassals(state, teller.snapshot->viewer)) {
        const House *vassal = house_get(state, *id);
        if (vassal->stance < STANCE_COMPLAINING)
            continue;
        Phrase body =
            PHRASE(teller, discontents[vassal->stance].body, with_house(teller, "house", *id),
                   {"loyalty", figure_text(teller.arena, vassal->loyalty, UNIT_SHARE)},
                   {"power", figure_text(teller.arena, vassal->power, UNIT_CROWNS)});
        ARRAY_PUSH(alerts, (Alert){_("A discontented House"),
                                   body,
                                   _(discontents[vassal->stance].if_ignored),
                                   *id,
                                   {TABLE_HOUSE, id->n},
                                   vassal->grievance,
                                   discontents[vassal->stance].urgency});
    }
}

static const char *strife_title(const State *state, const Strife *strife, bool own)
{
    if (own)
        return _("Your war");
    if (strife->war.n)
        return _("War");
    return strife_is_revolt(state, strife) ? _("An ultimatum") : _("An attack");
}

static const char *strife_if_ignored(Teller teller, const Strife *strife, bool own)
{
    if (strife->war.n)
        return _("your commanders fight on");
    if (own)
        return _("your ships sail as planned");
    return MESSAGE(teller.arena,
                   strife_is_revolt(&teller.snapshot->state, strife) ? N_("revolt in {date}")
                                                                     : N_("war in {date}"),
                   {"date", figure_date(teller.arena, strife->due)});
}

/* What a war for a province would cost a House that is no party to it; NULL if nothing. */
static const char *bystanders_loss(Teller teller, const Strife *strife)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    if (strife->aim != AIM_PROVINCE ||
        !SAME(house_sovereign(state, viewer), house_sovereign(state, strife->foe)))
        return NULL;
    const char *loss = NULL;
    EACH(id, house_holdings(state, viewer)) {
        if (!SAME(colony_at(state, *id)->province, colony_at(state, strife->planet)->province))
            continue;
        if (SAME(*id, house_get(state, viewer)->capital))
            return _("your capital lies in that province, and you must swear to whoever takes it");
        loss = _("your worlds in that province go to whoever takes it");
    }
    return loss;
}

static void alert_strife(Teller teller, AlertList *alerts)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    EACH(strife, strife_all(state)) {
        bool own = SAME(strife->house, viewer);
        bool party = own || SAME(strife->foe, viewer) ||
                     SAME(house_get(state, strife->foe)->liege, viewer) ||
                     SAME(strife_leader(state, strife, DUTY_AGAINST), viewer);
        const char *if_ignored =
            party ? strife_if_ignored(teller, strife, own) : bystanders_loss(teller, strife);
        if (!if_ignored)
            continue;
        HouseId opponent = own ? strife->foe : strife->house;
        ARRAY_PUSH(alerts, (Alert){strife_title(state, strife, own),
                                   strife_phrase(teller, strife),
                                   if_ignored,
                                   opponent,
                                   {own ? TABLE_HOUSE : TABLE_STRIFE, opponent.n},
                                   strife->cause,
                                   own || SAME(strife->foe, viewer) ? URGENCY_RUIN : URGENCY_GALE});
    }
}

static void alert_promises(Teller teller, AlertList *alerts)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    EACH(promise, promise_between(state, viewer.n, viewer.n)) {
        bool covered = promise->pledge == PLEDGE_CROWNS &&
                       house_get(state, viewer)->treasury >= promise->crowns;
        if (promise->overdue)
            ARRAY_PUSH(alerts, (Alert){_("A debt"),
                                       promise_phrase(teller, promise),
                                       _("it is taken from your treasury as crowns come in, and "
                                         "your word is worth little"),
                                       promise->other,
                                       {TABLE_HOUSE, promise->other.n},
                                       promise->cause,
                                       URGENCY_EVIDENCE});
        else if (promise->due <= state_game(state)->month + 2 * WARNING_MONTHS)
            ARRAY_PUSH(alerts,
                       (Alert){_("A promise falls due"),
                               promise_phrase(teller, promise),
                               covered
                                   ? _("your treasury pays it on the day")
                                   : _("it is broken, your reputation falls, and you owe it still"),
                               promise->other,
                               {TABLE_HOUSE, promise->other.n},
                               promise->cause,
                               covered ? URGENCY_EVIDENCE : URGENCY_PROMISE});
    }
}

/* A plan against the viewer, or from abroad against its vassal, that has given a sign or that intel
 * has found. A truce that is about to end is no comfort. */
static void alert_plans(Teller teller, AlertList *alerts)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    EACH(id, state_houses(state)) {
        const Agenda *agenda = agenda_of(state, *id);
        const Event *sign = agenda ? NULL : house_latest_sign(teller, *id);
        if (!agenda && !sign)
            continue;
        HouseId target = agenda ? agenda->target : sign->other;
        bool on_vassal = target.n && SAME(house_get(state, target)->liege, viewer) &&
                         !house_commands(state, house_sovereign(state, viewer), *id);
        const Pact *truce = pact_find(state, *id, viewer, PACT_TRUCE);
        if (!(SAME(target, viewer) || on_vassal) || strife_against(state, *id, target) ||
            (truce && truce->until > state_game(state)->month + state->content->court.gale_warning))
            continue;
        Intentions intentions = house_intentions(teller, *id);
        Phrase body =
            agenda ? PHRASE(teller, "{house}: {plan}", with_house(teller, "house", *id),
                            with_phrase(teller, "plan", intentions_phrase(teller, &intentions)))
                   : phrase_join(teller.arena, event_phrase(teller, sign), " ",
                                 PHRASE(teller, "Spies would tell you what it is after."));
        AgendaStep step = agenda ? agenda->step : sign->sign.step;
        int urgency = step == STEP_PREPARE ? URGENCY_EVIDENCE
                      : step < STEP_WAIT   ? URGENCY_COMPLAINT + 3
                                           : URGENCY_COMPLAINT + 5;
        ARRAY_PUSH(alerts, (Alert){on_vassal ? _("A House with designs on your vassal")
                                             : _("A House with designs on you"),
                                   body,
                                   _("it strikes once it likes its chances"),
                                   *id,
                                   {TABLE_AGENDA, id->n},
                                   sign ? sign->id : (EventId){0},
                                   urgency});
    }
}

/* One alert, for the feud between two direct vassals that has waited longest. */
static void alert_feuds(Teller teller, AlertList *alerts)
{
    const State *state = &teller.snapshot->state;
    const Claim *oldest = NULL;
    int count = 0;
    EACH(vassal, house_vassals(state, teller.snapshot->viewer))
        EACH(claim, house_claims(state, *vassal))
            if (claim_is_before(state, claim, teller.snapshot->viewer)) {
                count++;
                oldest = !oldest || claim->since < oldest->since ? claim : oldest;
            }
    if (!oldest)
        return;
    Phrase others = count > 1 ? PHRASE(teller,
                                       PLURAL("{count} more feud awaits your ruling.",
                                              "{count} more feuds await your ruling."),
                                       with_count(count - 1))
                              : (Phrase){0};
    ARRAY_PUSH(
        alerts,
        (Alert){
            _("A feud to judge"),
            phrase_join(teller.arena, claim_outlook(teller, oldest), " ", others),
            _("the claimant resents your silence, and the two hinder any project that they share"),
            oldest->house,
            {TABLE_CLAIM},
            oldest->cause,
            URGENCY_PROMISE});
}

static void alert_hatred(Teller teller, AlertList *alerts)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    Fixed hatred = house_get(state, viewer)->hatred;
    if (hatred >= PERCENT(25) && house_vassals(state, viewer).count)
        ARRAY_PUSH(alerts,
                   (Alert){_("Hatred"),
                           PHRASE(teller, "Fear of you has stored up hatred of {hatred}.",
                                  {"hatred", figure_text(teller.arena, hatred, UNIT_SHARE)}),
                           _("your vassals turn on you at a defeat or a succession"),
                           viewer,
                           {TABLE_HOUSE, viewer.n},
                           .urgency = URGENCY_EVIDENCE});
}

void alerts_of_houses(Teller teller, AlertList *alerts)
{
    alert_strife(teller, alerts);
    alert_plans(teller, alerts);
    alert_promises(teller, alerts);
    alert_vassals(teller, alerts);
    alert_feuds(teller, alerts);
    alert_hatred(teller, alerts);
}
