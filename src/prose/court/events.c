/* The wording of each event of people, their matters and their secrets. */
#include "prose/event_wording.h"

#include <stdlib.h>

const EventWording appointed_wording = {
    .told = {.plain = N_("{character} became viceroy of {planet}.")},
    .at_home = PROMINENCE_ROUTINE,
};

static Sentences action_sentences(const Content *content, const Event *event)
{
    const char *const *told = action_get(content, event->action.action)->told.sentences;
    if (event->action.agent.n)
        return (Sentences){.plain = told[VOICE_AGENT], .by_you = told[VOICE_YOUR_AGENT]};
    return (Sentences){.plain = told[VOICE_HOUSE], .by_you = told[VOICE_YOU]};
}

const EventWording action_wording = {
    .look_up = action_sentences,
    .at_home = PROMINENCE_ROUTINE,
};

const EventWording action_defied_wording = {
    .told =
        {
            .plain = N_("{house} moved against {character}, but {other} stood in the way."),
            .by_you = N_("You moved against {character}, but {other} stood in the way."),
            .to_you = N_("{house} moved against {character}, but you stood in the way."),
        },
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_BAD,
    .opposed = true,
};

const EventWording entrusted_wording = {
    .told =
        {
            .plain = N_("{house} entrusted {character} with \u201C{mandate}\u201D."),
            .by_you = N_("You entrusted {character} with \u201C{mandate}\u201D."),
        },
    .at_home = PROMINENCE_ROUTINE,
};

static Sentences standing_order_sentences(const Event *event)
{
    if (event->standing_order.edict.n)
        return (Sentences){
            .plain =
                N_("In {house}\u2019s name, {character} ordered \u201C{edict}\u201D for {planet}."),
            .by_you = N_("In your name, {character} ordered \u201C{edict}\u201D for {planet}."),
        };
    if (event->standing_order.project.n)
        return (Sentences){
            .plain = N_(
                "In {house}\u2019s name, {character} ordered \u201C{project}\u201D for {planet}."),
            .by_you = N_("In your name, {character} ordered \u201C{project}\u201D for {planet}."),
        };
    return (Sentences){
        .plain = N_("{character} acted in {house}\u2019s name."),
        .by_you = N_("{character} acted in your name."),
    };
}

const EventWording standing_order_wording = {
    .choose = standing_order_sentences,
    .at_home = PROMINENCE_MINOR,
};

const EventWording matter_wording = {
    .told =
        {
            .plain = N_("{character} brought a matter before {house}: \u201C{matter}\u201D."),
            .by_you = N_("{character} brought a matter before you: \u201C{matter}\u201D."),
        },
    .at_home = PROMINENCE_MINOR,
};

const EventWording matter_answered_wording = {
    .told =
        {
            .plain = N_("{house} answered {character}."),
            .by_you = N_("You answered {character}."),
        },
    .at_home = PROMINENCE_ROUTINE,
};

const EventWording matter_ignored_wording = {
    .told =
        {
            .plain = N_("{house} left {character} without an answer."),
            .by_you = N_("You left {character} without an answer."),
        },
    .at_home = PROMINENCE_ROUTINE,
    .mood = MOOD_BAD,
};

const EventWording incident_wording = {
    .told =
        {
            .plain = N_("Something befell {house}."),
            .by_you = N_("Something befell you."),
        },
    .at_home = PROMINENCE_MAJOR,
};

const EventWording wedding_wording = {
    .told = {.plain = N_("{character} wed {spouse}.")},
    .at_home = PROMINENCE_ROUTINE,
    .personal = true,
};

const EventWording birth_wording = {
    .told = {.plain = N_("{character} was born to {parent}.")},
    .at_home = PROMINENCE_ROUTINE,
    .mood = MOOD_GOOD,
    .personal = true,
};

const EventWording illness_wording = {
    .told = {.plain = N_("{character} fell ill.")},
    .at_home = PROMINENCE_ROUTINE,
    .mood = MOOD_BAD,
    .personal = true,
};

const EventWording ambush_wording = {
    .told = {.plain = N_("{character} was ambushed and wounded on {planet}.")},
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_BAD,
    .is_news_abroad = true,
};

const EventWording no_heir_wording = {
    .told = {.plain = N_("{character} was left without an heir.")},
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_BAD,
    .personal = true,
};

const EventWording exiled_wording = {
    .told = {.plain = N_("{character} went into exile.")},
    .at_home = PROMINENCE_ROUTINE,
};

const EventWording imprisoned_wording = {
    .told =
        {
            .plain = N_("{house} threw {character} into prison."),
            .by_you = N_("You threw {character} into prison."),
        },
    .at_home = PROMINENCE_ROUTINE,
};

const EventWording death_wording = {
    .told = {.plain = N_("{character} died, aged {age}.")},
    .at_home = PROMINENCE_ROUTINE,
};

static Sentences succession_sentences(const Event *event)
{
    if (event->succession.pretender.n)
        return (Sentences){.plain = N_("{character} succeeded as Head of the House, though not all "
                                       "its kin were content.")};
    return (Sentences){.plain = N_("{character} succeeded as Head of the House.")};
}

const EventWording succession_wording = {
    .choose = succession_sentences,
    .at_home = PROMINENCE_MAJOR,
    .is_news_abroad = true,
};

static Sentences secret_sentences(const Event *event)
{
    switch (event->secret.crime) {
    case CRIME_SCANDAL:
        return (Sentences){.plain = N_("{character} hushed up a scandal.")};
    case CRIME_GRAFT:
        return (Sentences){
            .plain = N_("In secret, {character} began to pocket {other}\u2019s taxes."),
            .to_you = N_("In secret, {character} began to pocket your taxes."),
        };
    case CRIME_SKIMMING:
        return (Sentences){
            .plain = N_("In secret, {character} began skimming from {other}\u2019s "
                        "\u201C{project}\u201D on {planet}."),
            .to_you = N_("In secret, {character} began skimming from your "
                         "\u201C{project}\u201D on {planet}."),
        };
    case CRIME_OBSTRUCTION:
        return (Sentences){
            .plain = N_("In secret, {character} began obstructing {other}\u2019s "
                        "\u201C{project}\u201D on {planet}."),
            .to_you = N_("In secret, {character} began obstructing your "
                         "\u201C{project}\u201D on {planet}."),
        };
    case CRIME_MURDER:
        return (Sentences){
            .plain = N_("In secret, {character} began plotting murder against {other}."),
            .to_you = N_("In secret, {character} began plotting murder against you."),
        };
    case CRIME_COUP:
        return (Sentences){
            .plain = N_("In secret, {character} began plotting a coup against {other}."),
            .to_you = N_("In secret, {character} began plotting a coup against you."),
        };
    case CRIME_SECESSION:
        return (Sentences){
            .plain = N_("In secret, {character} began plotting secession against {other}."),
            .to_you = N_("In secret, {character} began plotting secession against you."),
        };
    }
    abort();
}

const EventWording secret_wording = {
    .choose = secret_sentences,
    .at_home = PROMINENCE_MINOR,
};

static Sentences whispers_sentences(const Event *event)
{
    if (event->whispers.crime == CRIME_MURDER)
        return (Sentences){
            .plain = PLURAL("Word reached {house} that someone was plotting murder, and would "
                            "strike in {count} month.",
                            "Word reached {house} that someone was plotting murder, and would "
                            "strike in {count} months."),
            .by_you = PLURAL("Word reached you that someone was plotting murder, and would strike "
                             "in {count} month.",
                             "Word reached you that someone was plotting murder, and would strike "
                             "in {count} months."),
        };
    if (event->whispers.crime == CRIME_COUP)
        return (Sentences){
            .plain = PLURAL("Word reached {house} that someone was plotting a coup, and would "
                            "strike in {count} month.",
                            "Word reached {house} that someone was plotting a coup, and would "
                            "strike in {count} months."),
            .by_you = PLURAL("Word reached you that someone was plotting a coup, and would strike "
                             "in {count} month.",
                             "Word reached you that someone was plotting a coup, and would strike "
                             "in {count} months."),
        };
    return (Sentences){
        .plain = PLURAL("Word reached {house} that someone was plotting secession, and would "
                        "strike in {count} month.",
                        "Word reached {house} that someone was plotting secession, and would "
                        "strike in {count} months."),
        .by_you = PLURAL("Word reached you that someone was plotting secession, and would strike "
                         "in {count} month.",
                         "Word reached you that someone was plotting secession, and would strike "
                         "in {count} months."),
    };
}

const EventWording whispers_wording = {
    .choose = whispers_sentences,
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_BAD,
};

const EventWording secret_exposed_wording = {
    .told =
        {
            .plain = N_("{house}\u2019s agents found {character} guilty of {crime}."),
            .by_you = N_("Your agents found {character} guilty of {crime}."),
        },
    .at_home = PROMINENCE_MAJOR,
};

static Sentences plot_exposed_sentences(const Event *event)
{
    if (event->plot_exposed.crime == CRIME_MURDER)
        return (Sentences){
            .plain = N_("{house} caught {character} plotting murder."),
            .by_you = N_("You caught {character} plotting murder."),
        };
    if (event->plot_exposed.crime == CRIME_COUP)
        return (Sentences){
            .plain = N_("{house} caught {character} plotting a coup."),
            .by_you = N_("You caught {character} plotting a coup."),
        };
    return (Sentences){
        .plain = N_("{house} caught {character} plotting secession."),
        .by_you = N_("You caught {character} plotting secession."),
    };
}

const EventWording plot_exposed_wording = {
    .choose = plot_exposed_sentences,
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_GOOD,
    .is_news_abroad = true,
};

const EventWording investigated_wording = {
    .told =
        {
            .plain = N_("{house}\u2019s agents found nothing against {character}."),
            .by_you = N_("Your agents found nothing against {character}."),
        },
    .at_home = PROMINENCE_ROUTINE,
};

const EventWording murder_wording = {
    .told = {.plain = N_("{character} was murdered.")},
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_BAD,
    .is_news_abroad = true,
};

const EventWording coup_wording = {
    .told =
        {
            .plain = N_("{character} seized {house}\u2019s palace in a coup."),
            .by_you = N_("{character} seized your palace in a coup."),
        },
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_BAD,
    .is_news_abroad = true,
};

const EventWording secession_wording = {
    .told =
        {
            .plain = N_("{character} took {planet} from {house}, and gave it to {other}."),
            .by_you = N_("{character} took {planet} from you, and gave it to {other}."),
            .to_you = N_("{character} took {planet} from {house}, and gave it to you."),
        },
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_BAD,
    .is_news_abroad = true,
    .opposed = true,
};
