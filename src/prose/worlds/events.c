/* The wording of each event of worlds and their edicts. */
#include "prose/event_wording.h"

static Sentences edict_issued_sentences(const Event *event)
{
    if (event->edict_issued.agent.n)
        return (Sentences){
            .plain =
                N_("In {house}\u2019s name, {agent} decreed \u201C{edict}\u201D for {planet}."),
            .by_you = N_("In your name, {agent} decreed \u201C{edict}\u201D for {planet}."),
        };
    return (Sentences){
        .plain = N_("{house} decreed \u201C{edict}\u201D for {planet}."),
        .by_you = N_("You decreed \u201C{edict}\u201D for {planet}."),
    };
}

const EventWording edict_issued_wording = {
    .choose = edict_issued_sentences,
    .at_home = PROMINENCE_ROUTINE,
};

static Sentences viceroy_edict_sentences(const Event *event)
{
    if (event->viceroy_edict.trouble)
        return (Sentences){
            .plain = N_("{character} began \u201C{edict}\u201D on {planet}, against {trouble}.")};
    return (Sentences){.plain = N_("{character} began \u201C{edict}\u201D on {planet}, unasked.")};
}

const EventWording viceroy_edict_wording = {
    .choose = viceroy_edict_sentences,
    .at_home = PROMINENCE_ROUTINE,
};

const EventWording edict_refused_wording = {
    .told =
        {
            .plain = N_("{other} refused to allow \u201C{edict}\u201D on {planet}."),
            .to_you = N_("You refused to allow \u201C{edict}\u201D on {planet}."),
        },
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_BAD,
};

const EventWording edict_defied_wording = {
    .told =
        {
            .plain =
                N_("{character} ignored {house}\u2019s edict \u201C{edict}\u201D on {planet}."),
            .by_you = N_("{character} ignored your edict \u201C{edict}\u201D on {planet}."),
        },
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_BAD,
};

const EventWording edict_completed_wording = {
    .told =
        {
            .plain = N_("{house}\u2019s edict \u201C{edict}\u201D took effect on {planet}."),
            .by_you = N_("Your edict \u201C{edict}\u201D took effect on {planet}."),
        },
    .at_home = PROMINENCE_ROUTINE,
    .mood = MOOD_GOOD,
};

const EventWording edict_lapsed_wording = {
    .told = {.plain = N_("\u201C{edict}\u201D ran its course on {planet}.")},
    .at_home = PROMINENCE_ROUTINE,
};

const EventWording edict_cancelled_wording = {
    .told = {.plain = N_("\u201C{edict}\u201D was cancelled on {planet}.")},
    .at_home = PROMINENCE_ROUTINE,
};

const EventWording colony_founded_wording = {
    .told =
        {
            .plain = N_("{house} founded a colony on {planet}."),
            .by_you = N_("You founded a colony on {planet}."),
        },
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_GOOD,
    .is_news_abroad = true,
};

const EventWording colony_abandoned_wording = {
    .told =
        {
            .plain = N_("{house} abandoned {planet}, and took off {people} people."),
            .by_you = N_("You abandoned {planet}, and took off {people} people."),
        },
    .at_home = PROMINENCE_MAJOR,
    .is_news_abroad = true,
};

static Sentences surveyed_sentences(const Event *event)
{
    if (event->surveyed.scan == SCAN_GEOLOGY)
        return (Sentences){
            .plain = N_("{house}\u2019s geologists found {planet} the best world of its system, "
                        "with a bio rating of {bio}."),
            .by_you = N_("Your geologists found {planet} the best world of its system, with a bio "
                         "rating of {bio}."),
        };
    return (Sentences){
        .plain = N_("{house}\u2019s surveyors found {planet} the best world of its system, with a "
                    "bio rating of {bio}."),
        .by_you = N_("Your surveyors found {planet} the best world of its system, with a bio "
                     "rating of {bio}."),
    };
}

const EventWording surveyed_wording = {
    .choose = surveyed_sentences,
    .at_home = PROMINENCE_ROUTINE,
    .mood = MOOD_GOOD,
};

static Sentences life_found_sentences(const Event *event)
{
    if (event->life_found.life == LIFE_ANIMALS)
        return (Sentences){
            .plain = N_("{house}\u2019s surveyors found native animals on {planet}."),
            .by_you = N_("Your surveyors found native animals on {planet}."),
        };
    return (Sentences){
        .plain = N_("{house}\u2019s surveyors found native plants on {planet}."),
        .by_you = N_("Your surveyors found native plants on {planet}."),
    };
}

const EventWording life_found_wording = {
    .choose = life_found_sentences,
    .at_home = PROMINENCE_MAJOR,
};

const EventWording industry_ruined_wording = {
    .told =
        {.plain =
             N_("Levels of industry that were lost with the ruined regions of {planet}: {level}.")},
    .at_home = PROMINENCE_MINOR,
    .mood = MOOD_BAD,
};

const EventWording dearth_wording = {
    .told = {.plain = N_("{planet} ran out of {good.lower}, and lacks {shortage} of its need.")},
    .at_home = PROMINENCE_MINOR,
    .mood = MOOD_BAD,
};

const EventWording industry_grew_wording = {
    .told = {.plain = N_("{character} raised {industry.lower} on {planet} to level {level}.")},
    .at_home = PROMINENCE_MINOR,
    .mood = MOOD_GOOD,
};

const EventWording industry_converted_wording = {
    .told =
        {.plain = N_(
             "{character} turned a level of {former.lower} on {planet} over to {industry.lower}.")},
    .at_home = PROMINENCE_MINOR,
};

const EventWording structure_built_wording = {
    .told = {.plain = N_("{planet} finished building its {structure}.")},
    .at_home = PROMINENCE_ROUTINE,
    .mood = MOOD_GOOD,
};

const EventWording structure_ruined_wording = {
    .told = {.plain = N_("The {structure} of {planet} fell into ruin.")},
    .at_home = PROMINENCE_ROUTINE,
    .mood = MOOD_BAD,
};

static Sentences taxes_set_sentences(const Event *event)
{
    bool raised = event->taxes_set.raised;
    if (event->taxes_set.corporate)
        return (Sentences){
            .plain = raised ? N_("{character} raised corporate tax on {planet} to {rate}.")
                            : N_("{character} lowered corporate tax on {planet} to {rate}.")};
    return (Sentences){.plain = raised
                                    ? N_("{character} raised income tax on {planet} to {rate}.")
                                    : N_("{character} lowered income tax on {planet} to {rate}.")};
}

const EventWording taxes_set_wording = {
    .choose = taxes_set_sentences,
    .at_home = PROMINENCE_MINOR,
};

const EventWording quake_wording = {
    .told =
        {.plain = N_(
             "A great quake on {planet} killed {dead}, and reduced a region to {infrastructure}.")},
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_BAD,
};

const EventWording nova_stirs_wording = {
    .told = {.plain =
                 PLURAL("{system} has begun to stir, and will erupt as a nova in {count} month.",
                        "{system} has begun to stir, and will erupt as a nova in {count} months.")},
    .at_home = PROMINENCE_ROUTINE,
};

const EventWording nova_warning_wording = {
    .told = {.plain = PLURAL("{planet} has {count} month to make ready before its sun erupts.",
                             "{planet} has {count} months to make ready before its sun erupts.")},
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_BAD,
};

const EventWording nova_wording = {
    .told = {.plain = N_("{system} erupted as a nova, and its shell is a danger to ships.")},
    .at_home = PROMINENCE_ROUTINE,
};

static Sentences nova_struck_sentences(const Event *event)
{
    if (event->nova_struck.regions)
        return (Sentences){
            .plain = PLURAL("The nova killed {dead} on {planet}, damaged {count} region, and left "
                            "a bio rating of {bio} and a fall of fresh ore.",
                            "The nova killed {dead} on {planet}, damaged {count} regions, and left "
                            "a bio rating of {bio} and a fall of fresh ore.")};
    return (Sentences){.plain = N_("The nova killed {dead} on {planet}, and left a bio rating of "
                                   "{bio} and a fall of fresh ore.")};
}

const EventWording nova_struck_wording = {
    .choose = nova_struck_sentences,
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_BAD,
};

const EventWording bio_fell_wording = {
    .told = {.plain = N_("Smoke and spoil brought the bio rating of {planet} down to {bio}.")},
    .at_home = PROMINENCE_ROUTINE,
    .mood = MOOD_BAD,
};

const EventWording embargo_wording = {
    .told =
        {
            .plain =
                N_("{other} held back the convoys of {planet}, and only {service} get through."),
            .to_you = N_("You held back the convoys of {planet}, and only {service} get through."),
        },
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_BAD,
};

const EventWording embargo_lifted_wording = {
    .told =
        {
            .plain = N_("{other} let the convoys of {planet} through again."),
            .to_you = N_("You let the convoys of {planet} through again."),
        },
    .at_home = PROMINENCE_ROUTINE,
    .mood = MOOD_GOOD,
};

const EventWording convoy_seized_wording = {
    .told =
        {
            .plain = N_("{character} seized {amount} {good.lower} from {other} for {planet}, and "
                        "did not pay."),
            .to_you = N_(
                "{character} seized {amount} {good.lower} from you for {planet}, and did not pay."),
        },
    .at_home = PROMINENCE_ROUTINE,
    .mood = MOOD_BAD,
};

const EventWording bankruptcy_wording = {
    .told = {.plain =
                 N_("The treasury of {planet} ran dry, and {arrears} of its bills went unpaid.")},
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_BAD,
};

const EventWording region_grew_wording = {
    .told = {.plain = N_("Builders on {planet} finished {infrastructure}.")},
    .at_home = PROMINENCE_ROUTINE,
    .mood = MOOD_GOOD,
};

const EventWording region_decayed_wording = {
    .told = {.plain =
                 N_("For want of materials, a region of {planet} decayed into {infrastructure}.")},
    .at_home = PROMINENCE_ROUTINE,
    .mood = MOOD_BAD,
};

const EventWording famine_wording = {
    .told = {.plain = N_("Famine broke out on {planet}, which lacks {shortage} of its food.")},
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_BAD,
};

const EventWording famine_ended_wording = {
    .told = {.plain = N_("The famine on {planet} ended.")},
    .at_home = PROMINENCE_ROUTINE,
    .mood = MOOD_GOOD,
};

const EventWording riots_wording = {
    .told = {.plain = N_("Riots broke out on {planet}, where support had fallen to {support}.")},
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_BAD,
};

const EventWording riots_ended_wording = {
    .told = {.plain = N_("The riots on {planet} died down.")},
    .at_home = PROMINENCE_ROUTINE,
    .mood = MOOD_GOOD,
};

const EventWording rising_near_wording = {
    .told =
        {
            .plain = PLURAL(
                "{planet} will rise against {house} in {count} month, unless its unrest falls.",
                "{planet} will rise against {house} in {count} months, unless its unrest falls."),
            .by_you = PLURAL(
                "{planet} will rise against you in {count} month, unless its unrest falls.",
                "{planet} will rise against you in {count} months, unless its unrest falls."),
        },
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_BAD,
};

const EventWording rising_wording = {
    .told =
        {
            .plain = N_("{planet} rose against {house} and gave itself to {other}."),
            .by_you = N_("{planet} rose against you and gave itself to {other}."),
            .to_you = N_("{planet} rose against {house} and gave itself to you."),
        },
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_BAD,
    .is_news_abroad = true,
    .opposed = true,
};

const EventWording raid_wording = {
    .told = {.plain = N_("Pirates sacked {planet}, emptied its stores and killed {dead}.")},
    .at_home = PROMINENCE_ROUTINE,
    .mood = MOOD_BAD,
};
