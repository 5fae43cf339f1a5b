#include "prose/realm/policy.h"

#include "prose/court/matter.h"
#include "prose/event.h"
#include "prose/figure.h"
#include "prose/realm/bond.h"

typedef struct Wording {
    const char *name, *meaning;
} Wording;

static const Wording policies[Policy_COUNT] = {
    [POLICY_PRESENCE] = {N_("Let no world go unheard"),
                         N_("Festivals, petitions and lighter taxes, where support is slipping.")},
    [POLICY_RELIEF] = {N_("Relieve what is wanting"),
                       N_("Edicts against hunger, unrest, crowding and idleness.")},
    [POLICY_REVENUE] = {N_("Keep the taxes coming"),
                        N_("Raises taxes and audits, where the people will bear it.")},
    [POLICY_COURTESY] = {N_("Keep up the courtesies"),
                         N_("Praise and gifts for vassals whose loyalty is slipping.")},
    [POLICY_FLEET] = {N_("Keep up the fleet"),
                      N_("Ships for the next Gale or war, commanders, and hunts for pirates.")},
    [POLICY_RESEARCH] = {N_("Keep the scholars busy"), N_("A new goal, whenever they have none.")},
    [POLICY_ENVOYS] = {N_("Let envoys see to trade"),
                       N_("They agree trade rights, and turn down offers that would be a loss.")},
};

static const Wording stops[Stop_COUNT] = {
    [STOP_DANGERS] = {N_("Dangers"),
                      N_("Wars, ultimatums, plots, writs, risings, successions and Gales.")},
    [STOP_DEADLINES] =
        {N_("Deadlines"),
         N_("The last month to answer a matter, and a promised office that is nearly due.")},
    [STOP_OFFERS] = {N_("Offers"), N_("The last month to answer another House.")},
    [STOP_WORLDS] = {N_("Famines and riots"), N_("As one begins on a world of yours.")},
    [STOP_DIET] = {N_("The Diet"),
                   N_("Two months before it votes, while there is time to sway it.")},
    [STOP_AIMS] = {N_("Aims"), N_("As one is fulfilled or fails.")},
    [STOP_MATTERS] = {N_("New matters"), N_("As soon as one is brought before you.")},
    [STOP_HOUSES] = {N_("News of Houses"),
                     N_("Claims, broken words, new Houses, and servants who want a fief.")},
    [STOP_WORKS] = {N_("Finished projects"), N_("As one of yours is completed.")},
};

const char *policy_name(Policy policy)
{
    return _(policies[policy].name);
}

const char *policy_meaning(Policy policy)
{
    return _(policies[policy].meaning);
}

const char *policies_text(Teller teller)
{
    const Content *content = content_for(&teller.snapshot->state, teller.snapshot->viewer);
    return MESSAGE(
        teller.arena,
        "As each month ends, policies spend the action points that you could not carry over, and "
        "at most {share} of your crowns.",
        {"share", figure_text(teller.arena, content->ai_council.policy_budget, UNIT_SHARE)});
}

const char *stop_name(Stop stop)
{
    return _(stops[stop].name);
}

const char *stop_meaning(Stop stop)
{
    return _(stops[stop].meaning);
}

static Phrase need_phrase(Teller teller, Need need)
{
    const State *state = &teller.snapshot->state;
    if (need.event)
        return event_phrase(teller, need.event);
    if (need.matter)
        return PHRASE(teller, "This is the last month to answer \u201C{matter}\u201D.",
                      {"matter", matter_kind_get(state->content, need.matter->kind)->name});
    if (need.offer)
        return PHRASE(teller, "This is the last month to answer {house}.",
                      with_house(teller, "house", need.offer->proposer));
    if (need.promise)
        return promise_phrase(teller, need.promise);
    if (need.is_lesson)
        return PHRASE(teller, "Your adviser has something to show you.");
    if (need.is_ending)
        return PHRASE(teller, "Your reign has been judged.");
    return need.is_needed ? (Phrase){0} : PHRASE(teller, "Nothing needs you yet.");
}

Phrase stop_phrase(Teller teller, int months)
{
    const State *state = &teller.snapshot->state;
    Need need = house_need(state, teller.snapshot->viewer);
    Phrase reasons[] = {need_phrase(teller, need), {0}},
           told = PHRASE(teller,
                         PLURAL("Stopped after {count} month.", "Stopped after {count} months."),
                         with_count(months));
    if (sitting_is_near(state) && !need.is_ending)
        reasons[1] = PHRASE(teller, "The Diet votes in two months, and can still be swayed.");
    for (int i = 0; i < COUNT_OF(reasons); i++)
        told = reasons[i].count ? phrase_join(teller.arena, told, " ", reasons[i]) : told;
    return told;
}

Phrase lapse_warning(Teller teller)
{
    const State *state = &teller.snapshot->state;
    const Matter *matter = house_lapsing_matter(state, teller.snapshot->viewer);
    if (!matter)
        return (Phrase){0};
    const MatterKind *kind = matter_kind_get(content_for(state, matter->house), matter->kind);
    return PHRASE(
        teller, "\u201C{matter}\u201D has no answer, and can wait no longer: {consequence}.",
        {"matter", kind->name},
        with_phrase(teller, "consequence", matter_phrase(teller, matter, kind->if_ignored)));
}
