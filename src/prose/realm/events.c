/* The wording of each event of a reign: its works, its Gales and its end. */
#include "prose/event_wording.h"

#include <stdlib.h>

const EventWording accession_wording = {
    .told = {.plain = N_("{character} took the throne on {planet}.")},
    .at_home = PROMINENCE_MAJOR,
    .is_news_abroad = true,
};

static Sentences order_failed_sentences(const Event *event)
{
    if (event->planet.n)
        return (Sentences){
            .plain = N_("Events overtook {house}\u2019s order concerning {planet}, and it came to "
                        "nothing."),
            .by_you = N_("Events overtook your order concerning {planet}, and it came to nothing."),
        };
    return (Sentences){
        .plain = N_("Events overtook {house}\u2019s order, and it came to nothing."),
        .by_you = N_("Events overtook your order, and it came to nothing."),
    };
}

const EventWording order_failed_wording = {
    .choose = order_failed_sentences,
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_BAD,
};

static Sentences project_begun_sentences(const Event *event)
{
    if (event->project_begun.agent.n)
        return (Sentences){
            .plain = N_("{character} began \u201C{project}\u201D on {planet}, which {agent} had "
                        "ordered in {house}\u2019s name."),
            .by_you = N_("{character} began \u201C{project}\u201D on {planet}, which {agent} had "
                         "ordered in your name."),
        };
    return (Sentences){
        .plain = N_("{character} began {house}\u2019s project \u201C{project}\u201D on {planet}."),
        .by_you = N_("{character} began your project \u201C{project}\u201D on {planet}."),
    };
}

const EventWording project_begun_wording = {
    .choose = project_begun_sentences,
    .at_home = PROMINENCE_ROUTINE,
};

const EventWording project_declined_wording = {
    .told = {.plain = N_("{character} declined to serve on \u201C{project}\u201D for {planet}.")},
    .at_home = PROMINENCE_ROUTINE,
    .mood = MOOD_BAD,
};

const EventWording project_completed_wording = {
    .told = {.plain = N_("{character} completed \u201C{project}\u201D on {planet}.")},
    .at_home = PROMINENCE_ROUTINE,
    .mood = MOOD_GOOD,
};

const EventWording project_abandoned_wording = {
    .told =
        {
            .plain = N_("{house} abandoned \u201C{project}\u201D on {planet}."),
            .by_you = N_("You abandoned \u201C{project}\u201D on {planet}."),
        },
    .at_home = PROMINENCE_ROUTINE,
    .mood = MOOD_BAD,
};

const EventWording project_restaffed_wording = {
    .told = {.plain = N_("{character} took up \u201C{project}\u201D on {planet} with a new team.")},
    .at_home = PROMINENCE_ROUTINE,
    .personal = true,
};

const EventWording dominion_near_wording = {
    .told =
        {
            .plain = PLURAL(
                "Every world answered to {house}, which had to hold them for {count} month more.",
                "Every world answered to {house}, which had to hold them for {count} months more."),
            .by_you = PLURAL("Every world answered to you. Dominion lay {count} month off, with "
                             "your debts paid.",
                             "Every world answered to you. Dominion lay {count} months off, with "
                             "your debts paid."),
        },
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_GOOD,
    .is_news_abroad = true,
};

const EventWording discovery_wording = {
    .told =
        {
            .plain = N_("{house}\u2019s scholars mastered {discovery.lower}."),
            .by_you = N_("Your scholars mastered {discovery.lower}."),
        },
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_GOOD,
};

const EventWording discovery_resented_wording = {
    .told =
        {
            .plain = N_("{house} took offence at {other}\u2019s use of {discovery.lower}."),
            .by_you = N_("You took offence at {other}\u2019s use of {discovery.lower}."),
            .to_you = N_("{house} took offence at your use of {discovery.lower}."),
        },
    .at_home = PROMINENCE_ROUTINE,
    .mood = MOOD_BAD,
};

const EventWording departed_wording = {
    .told = {.plain = PLURAL("{character} set sail for {planet}, {count} month away.",
                             "{character} set sail for {planet}, {count} months away.")},
    .at_home = PROMINENCE_ROUTINE,
};

const EventWording arrived_wording = {
    .told = {.plain = N_("{character} arrived on {planet}.")},
    .at_home = PROMINENCE_ROUTINE,
};

const EventWording landless_wording = {
    .told =
        {
            .plain = PLURAL("With no world left, {house}\u2019s line has {count} month before it "
                            "is counted lost.",
                            "With no world left, {house}\u2019s line has {count} months before it "
                            "is counted lost."),
            .by_you = PLURAL(
                "With no world left, your line has {count} month before it is counted lost.",
                "With no world left, your line has {count} months before it is counted lost."),
        },
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_BAD,
};

const EventWording gale_called_wording = {
    .told =
        {
            .plain = PLURAL(
                "{house} had the pilots call down the {gale}, which will strike in {count} month.",
                "{house} had the pilots call down the {gale}, which will strike in {count} "
                "months."),
            .by_you = PLURAL(
                "You had the pilots call down the {gale}, which will strike in {count} month.",
                "You had the pilots call down the {gale}, which will strike in {count} months."),
        },
    .at_home = PROMINENCE_MAJOR,
    .is_news_abroad = true,
};

const EventWording gale_warning_wording = {
    .told = {.plain = PLURAL("The pilots warned that the {gale} would strike in {count} month.",
                             "The pilots warned that the {gale} would strike in {count} months.")},
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_BAD,
};

const EventWording gale_wording = {
    .told = {.plain = PLURAL("The {gale} struck. It chokes the convoys for {count} month, and a "
                             "pirate host rides on it.",
                             "The {gale} struck. It chokes the convoys for {count} months, and a "
                             "pirate host rides on it.")},
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_BAD,
};

const EventWording gale_ended_wording = {
    .told = {.plain = N_("The {gale} blew itself out.")},
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_GOOD,
};

static Sentences diet_sentences(const Event *event)
{
    if (event->diet.confirmed)
        return (Sentences){
            .plain =
                N_("The Diet met, and gave {house} {votes} of its votes, confirming the dynasty."),
            .by_you =
                N_("The Diet met, and gave you {votes} of its votes, confirming the dynasty."),
        };
    return (Sentences){
        .plain = N_("The Diet met, and gave {house} {votes} of its votes."),
        .by_you = N_("The Diet met, and gave you {votes} of its votes."),
    };
}

const EventWording diet_wording = {
    .choose = diet_sentences,
    .at_home = PROMINENCE_ROUTINE,
    .is_news_abroad = true,
};

static Sentences ending_sentences(const Event *event)
{
    switch (event->ending.ending) {
    case ENDING_NONE:
        return (Sentences){
            .plain = N_("{house}\u2019s reign entered the histories as unfinished."),
            .by_you = N_("Your reign entered the histories as unfinished."),
        };
    case ENDING_ACCLAIMED:
        return (Sentences){
            .plain = N_("{house}\u2019s reign entered the histories as the founding of a dynasty."),
            .by_you = N_("Your reign entered the histories as the founding of a dynasty."),
        };
    case ENDING_KINGMAKER:
        return (Sentences){
            .plain = N_("{house}\u2019s reign entered the histories as the making of a king."),
            .by_you = N_("Your reign entered the histories as the making of a king."),
        };
    case ENDING_FREE:
        return (Sentences){
            .plain = N_("{house}\u2019s reign entered the histories as the winning of freedom."),
            .by_you = N_("Your reign entered the histories as the winning of freedom."),
        };
    case ENDING_DOMINION:
        return (Sentences){
            .plain = N_("{house}\u2019s reign entered the histories as the uniting of humanity."),
            .by_you = N_("Your reign entered the histories as the uniting of humanity."),
        };
    case ENDING_ENDURED:
        return (Sentences){
            .plain = N_("{house}\u2019s reign entered the histories as one that endured."),
            .by_you = N_("Your reign entered the histories as one that endured."),
        };
    case ENDING_DEPOSED:
        return (Sentences){
            .plain = N_("{house}\u2019s reign entered the histories as one that was overthrown."),
            .by_you = N_("Your reign entered the histories as one that was overthrown."),
        };
    case ENDING_EXTINCT:
        return (Sentences){
            .plain = N_("{house}\u2019s reign entered the histories as the end of a line."),
            .by_you = N_("Your reign entered the histories as the end of a line."),
        };
    case ENDING_LANDLESS:
        return (Sentences){
            .plain = N_("{house}\u2019s reign entered the histories as one that lost everything."),
            .by_you = N_("Your reign entered the histories as one that lost everything."),
        };
    }
    abort();
}

const EventWording ending_wording = {
    .choose = ending_sentences,
    .at_home = PROMINENCE_MAJOR,
    .is_news_abroad = true,
};
