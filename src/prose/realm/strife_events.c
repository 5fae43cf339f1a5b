/* The wording of each event between a vassal and its liege. */
#include "prose/event_wording.h"

#include <stdlib.h>

const EventWording independence_wording = {
    .told =
        {
            .plain = N_("{house} became free of {other}."),
            .by_you = N_("You became free of {other}."),
            .to_you = N_("{house} became free of you."),
        },
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_GOOD,
    .is_news_abroad = true,
    .opposed = true,
};

static Sentences stance_worse_sentences(const Event *event)
{
    switch (event->stance_worse.stance) {
    case STANCE_DEVOTED:
    case STANCE_CONTENT:
        return (Sentences){
            .plain = N_("{house} cooled toward {other}."),
            .by_you = N_("You cooled toward {other}."),
            .to_you = N_("{house} cooled toward you."),
        };
    case STANCE_COMPLAINING:
        return (Sentences){
            .plain = N_("{house} began to complain of {other}."),
            .by_you = N_("You began to complain of {other}."),
            .to_you = N_("{house} began to complain of you."),
        };
    case STANCE_OBSTRUCTING:
        return (Sentences){
            .plain = N_("{house} began to obstruct, and withhold tribute from {other}."),
            .by_you = N_("You began to obstruct, and withhold tribute from {other}."),
            .to_you = N_("{house} began to obstruct, and withhold tribute from you."),
        };
    case STANCE_IN_LEAGUE:
        return (Sentences){
            .plain = N_("{house} joined a league against {other}."),
            .by_you = N_("You joined a league against {other}."),
            .to_you = N_("{house} joined a league against you."),
        };
    }
    abort();
}

const EventWording stance_worse_wording = {
    .choose = stance_worse_sentences,
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_BAD,
};

static Sentences stance_better_sentences(const Event *event)
{
    switch (event->stance_better.stance) {
    case STANCE_DEVOTED:
        return (Sentences){
            .plain = N_("{house} grew devoted to {other}."),
            .by_you = N_("You grew devoted to {other}."),
            .to_you = N_("{house} grew devoted to you."),
        };
    case STANCE_CONTENT:
        return (Sentences){
            .plain = N_("{house} made peace with {other}."),
            .by_you = N_("You made peace with {other}."),
            .to_you = N_("{house} made peace with you."),
        };
    case STANCE_COMPLAINING:
        return (Sentences){
            .plain = N_("{house} resumed tribute to {other}."),
            .by_you = N_("You resumed tribute to {other}."),
            .to_you = N_("{house} resumed tribute to you."),
        };
    case STANCE_OBSTRUCTING:
        return (Sentences){
            .plain = N_("{house} left the league against {other}."),
            .by_you = N_("You left the league against {other}."),
            .to_you = N_("{house} left the league against you."),
        };
    case STANCE_IN_LEAGUE:
        return (Sentences){
            .plain = N_("{house} warmed toward {other}."),
            .by_you = N_("You warmed toward {other}."),
            .to_you = N_("{house} warmed toward you."),
        };
    }
    abort();
}

const EventWording stance_better_wording = {
    .choose = stance_better_sentences,
    .at_home = PROMINENCE_ROUTINE,
    .mood = MOOD_GOOD,
};

static Sentences ultimatum_sentences(const Event *event)
{
    if (event->ultimatum.aim == AIM_TERMS)
        return (Sentences){
            .plain = PLURAL(
                "{house} gave {other} {count} month to lighten its terms, or face a revolt.",
                "{house} gave {other} {count} months to lighten its terms, or face a revolt."),
            .by_you =
                PLURAL("You gave {other} {count} month to lighten your terms, or face a revolt.",
                       "You gave {other} {count} months to lighten your terms, or face a revolt."),
            .to_you =
                PLURAL("{house} gave you {count} month to lighten its terms, or face a revolt.",
                       "{house} gave you {count} months to lighten its terms, or face a revolt."),
        };
    if (event->ultimatum.aim == AIM_FREEDOM)
        return (Sentences){
            .plain = PLURAL(
                "{house} gave {other} {count} month to mend matters, or face a revolt for freedom.",
                "{house} gave {other} {count} months to mend matters, or face a revolt for "
                "freedom."),
            .by_you = PLURAL(
                "You gave {other} {count} month to mend matters, or face a revolt for freedom.",
                "You gave {other} {count} months to mend matters, or face a revolt for freedom."),
            .to_you = PLURAL(
                "{house} gave you {count} month to mend matters, or face a revolt for freedom.",
                "{house} gave you {count} months to mend matters, or face a revolt for freedom."),
        };
    return (Sentences){
        .plain = PLURAL(
            "{house} gave {other} {count} month to mend matters, or face a revolt for the throne.",
            "{house} gave {other} {count} months to mend matters, or face a revolt for the "
            "throne."),
        .by_you = PLURAL(
            "You gave {other} {count} month to mend matters, or face a revolt for the throne.",
            "You gave {other} {count} months to mend matters, or face a revolt for the throne."),
        .to_you = PLURAL(
            "{house} gave you {count} month to mend matters, or face a revolt for the throne.",
            "{house} gave you {count} months to mend matters, or face a revolt for the throne."),
    };
}

const EventWording ultimatum_wording = {
    .choose = ultimatum_sentences,
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_BAD,
    .is_news_abroad = true,
};

const EventWording league_broken_wording = {
    .told =
        {
            .plain = N_("The league against {house} lost its nerve, and withdrew its ultimatum."),
            .by_you = N_("The league against you lost its nerve, and withdrew its ultimatum."),
        },
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_GOOD,
    .is_news_abroad = true,
};

static Sentences conceded_sentences(const Event *event)
{
    if (event->conceded.aim == AIM_FREEDOM)
        return (Sentences){
            .plain = N_("{other} let {house} and its league go free."),
            .by_you = N_("{other} let you and your league go free."),
            .to_you = N_("You let {house} and its league go free."),
        };
    return (Sentences){
        .plain = N_("{other} yielded lighter terms to {house} and its league."),
        .by_you = N_("{other} yielded lighter terms to you and your league."),
        .to_you = N_("You yielded lighter terms to {house} and its league."),
    };
}

const EventWording conceded_wording = {
    .choose = conceded_sentences,
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_GOOD,
    .is_news_abroad = true,
    .opposed = true,
};

const EventWording hatred_wording = {
    .told =
        {
            .plain = N_("The hatred that fear of {house} had kept down came into the open."),
            .by_you = N_("The hatred that fear of you had kept down came into the open."),
        },
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_BAD,
    .is_news_abroad = true,
};

const EventWording revolt_wording = {
    .told =
        {
            .plain = N_("{house} led a revolt against {other}, with a chance of {odds} to win."),
            .by_you = N_("You led a revolt against {other}, with a chance of {odds} to win."),
            .to_you = N_("{house} led a revolt against you, with a chance of {odds} to win."),
        },
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_BAD,
    .is_news_abroad = true,
};

const EventWording revolt_crushed_wording = {
    .told =
        {
            .plain = N_("{house} crushed {other}\u2019s revolt."),
            .by_you = N_("You crushed {other}\u2019s revolt."),
            .to_you = N_("{house} crushed your revolt."),
        },
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_GOOD,
    .is_news_abroad = true,
    .opposed = true,
};

const EventWording deposed_wording = {
    .told =
        {
            .plain = N_("{other} overthrew {house}."),
            .by_you = N_("{other} overthrew you."),
            .to_you = N_("You overthrew {house}."),
        },
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_BAD,
    .is_news_abroad = true,
    .opposed = true,
};

const EventWording forfeit_wording = {
    .told =
        {
            .plain = N_("{house} forfeited {planet} to {other}."),
            .by_you = N_("You forfeited {planet} to {other}."),
            .to_you = N_("{house} forfeited {planet} to you."),
        },
    .at_home = PROMINENCE_MAJOR,
    .is_news_abroad = true,
};

const EventWording fealty_sworn_wording = {
    .told =
        {
            .plain = N_("{house} swore fealty to {other}."),
            .by_you = N_("You swore fealty to {other}."),
            .to_you = N_("{house} swore fealty to you."),
        },
    .at_home = PROMINENCE_MAJOR,
    .is_news_abroad = true,
};
