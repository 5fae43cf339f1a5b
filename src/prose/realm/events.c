/* The wording of each event of Houses, their dealings and the realm. */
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

const EventWording project_begun_wording = {
    .told =
        {
            .plain =
                N_("{character} began {house}\u2019s project \u201C{project}\u201D on {planet}."),
            .by_you = N_("{character} began your project \u201C{project}\u201D on {planet}."),
        },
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
            .plain = N_("{house} had to abandon \u201C{project}\u201D on {planet}."),
            .by_you = N_("You had to abandon \u201C{project}\u201D on {planet}."),
        },
    .at_home = PROMINENCE_ROUTINE,
    .mood = MOOD_BAD,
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

static Sentences promise_sentences(const Event *event)
{
    switch (event->promise.pledge) {
    case PLEDGE_OFFICE:
        return (Sentences){
            .plain = N_("{house} promised {other} an office."),
            .by_you = N_("You promised {other} an office."),
            .to_you = N_("{house} promised you an office."),
        };
    case PLEDGE_CROWNS:
        return (Sentences){
            .plain = PLURAL("{house} promised {other} {count} crown.",
                            "{house} promised {other} {count} crowns."),
            .by_you = PLURAL("You promised {other} {count} crown.",
                             "You promised {other} {count} crowns."),
            .to_you = PLURAL("{house} promised you {count} crown.",
                             "{house} promised you {count} crowns."),
        };
    }
    abort();
}

const EventWording promise_wording = {
    .choose = promise_sentences,
    .at_home = PROMINENCE_ROUTINE,
    .personal = true,
};

static Sentences promise_kept_sentences(const Event *event)
{
    switch (event->promise_kept.pledge) {
    case PLEDGE_OFFICE:
        return (Sentences){
            .plain = N_("{house} gave {other} an office, as promised."),
            .by_you = N_("You gave {other} an office, as promised."),
            .to_you = N_("{house} gave you an office, as promised."),
        };
    case PLEDGE_CROWNS:
        return (Sentences){
            .plain = PLURAL("{house} gave {other} {count} crown, as promised.",
                            "{house} gave {other} {count} crowns, as promised."),
            .by_you = PLURAL("You gave {other} {count} crown, as promised.",
                             "You gave {other} {count} crowns, as promised."),
            .to_you = PLURAL("{house} gave you {count} crown, as promised.",
                             "{house} gave you {count} crowns, as promised."),
        };
    }
    abort();
}

const EventWording promise_kept_wording = {
    .choose = promise_kept_sentences,
    .at_home = PROMINENCE_ROUTINE,
    .mood = MOOD_GOOD,
    .personal = true,
};

static Sentences promise_broken_sentences(const Event *event)
{
    switch (event->promise_broken.pledge) {
    case PLEDGE_OFFICE:
        return (Sentences){
            .plain = N_("{house} broke a promise of an office to {other}."),
            .by_you = N_("You broke a promise of an office to {other}."),
            .to_you = N_("{house} broke a promise of an office to you."),
        };
    case PLEDGE_CROWNS:
        return (Sentences){
            .plain = PLURAL("{house} broke a promise of {count} crown to {other}.",
                            "{house} broke a promise of {count} crowns to {other}."),
            .by_you = PLURAL("You broke a promise of {count} crown to {other}.",
                             "You broke a promise of {count} crowns to {other}."),
            .to_you = PLURAL("{house} broke a promise of {count} crown to you.",
                             "{house} broke a promise of {count} crowns to you."),
        };
    }
    abort();
}

const EventWording promise_broken_wording = {
    .choose = promise_broken_sentences,
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_BAD,
};

const EventWording offer_wording = {
    .told =
        {
            .plain = N_("{house} made {other} an offer concerning {clause.lower}."),
            .by_you = N_("You made {other} an offer concerning {clause.lower}."),
            .to_you = N_("{house} made you an offer concerning {clause.lower}."),
        },
    .at_home = PROMINENCE_MINOR,
};

const EventWording offer_accepted_wording = {
    .told =
        {
            .plain = N_("{other} accepted {house}\u2019s offer concerning {clause.lower}."),
            .by_you = N_("{other} accepted your offer concerning {clause.lower}."),
            .to_you = N_("You accepted {house}\u2019s offer concerning {clause.lower}."),
        },
    .at_home = PROMINENCE_ROUTINE,
    .mood = MOOD_GOOD,
    .personal = true,
};

const EventWording offer_declined_wording = {
    .told =
        {
            .plain = N_("{other} declined {house}\u2019s offer concerning {clause.lower}."),
            .by_you = N_("{other} declined your offer concerning {clause.lower}."),
            .to_you = N_("You declined {house}\u2019s offer concerning {clause.lower}."),
        },
    .at_home = PROMINENCE_ROUTINE,
};

const EventWording offer_failed_wording = {
    .told =
        {
            .plain = N_("{house}\u2019s bargain with {other} concerning {clause.lower} could no "
                        "longer be kept."),
            .by_you =
                N_("Your bargain with {other} concerning {clause.lower} could no longer be kept."),
            .to_you = N_("{house}\u2019s bargain with you concerning {clause.lower} could no "
                         "longer be kept."),
        },
    .at_home = PROMINENCE_ROUTINE,
    .mood = MOOD_BAD,
};

const EventWording ceded_wording = {
    .told =
        {
            .plain = N_("{house} ceded {planet} to {other}."),
            .by_you = N_("You ceded {planet} to {other}."),
            .to_you = N_("{house} ceded {planet} to you."),
        },
    .at_home = PROMINENCE_MAJOR,
    .is_news_abroad = true,
};

static Sentences pact_ended_sentences(const Event *event)
{
    switch (event->pact_ended.pact) {
    case PACT_ALLIANCE:
        return (Sentences){
            .plain = N_("{house}\u2019s alliance with {other} ran out."),
            .by_you = N_("Your alliance with {other} ran out."),
            .to_you = N_("{house}\u2019s alliance with you ran out."),
        };
    case PACT_TRUCE:
        return (Sentences){
            .plain = N_("{house}\u2019s truce with {other} ran out."),
            .by_you = N_("Your truce with {other} ran out."),
            .to_you = N_("{house}\u2019s truce with you ran out."),
        };
    case PACT_TRADE:
        return (Sentences){
            .plain = N_("{house}\u2019s trade pact with {other} ran out."),
            .by_you = N_("Your trade pact with {other} ran out."),
            .to_you = N_("{house}\u2019s trade pact with you ran out."),
        };
    case PACT_VOTES:
        return (Sentences){
            .plain = N_("{house}\u2019s pledge of votes to {other} ran out."),
            .by_you = N_("Your pledge of votes to {other} ran out."),
            .to_you = N_("{house}\u2019s pledge of votes to you ran out."),
        };
    case PACT_BACKING:
        return (Sentences){
            .plain = N_("{other}\u2019s backing of {house} ran out."),
            .by_you = N_("{other}\u2019s backing of you ran out."),
            .to_you = N_("Your backing of {house} ran out."),
        };
    case PACT_REBUFF:
        return (Sentences){
            .plain = N_("{other} would hear {house}\u2019s offers again."),
            .by_you = N_("{other} would hear your offers again."),
            .to_you = N_("You would hear {house}\u2019s offers again."),
        };
    }
    abort();
}

const EventWording pact_ended_wording = {
    .choose = pact_ended_sentences,
    .at_home = PROMINENCE_ROUTINE,
};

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

const EventWording departed_wording = {
    .told = {.plain = PLURAL("{character} set sail for {planet}, {count} month away.",
                             "{character} set sail for {planet}, {count} months away.")},
    .at_home = PROMINENCE_ROUTINE,
};

const EventWording arrived_wording = {
    .told = {.plain = N_("{character} arrived on {planet}.")},
    .at_home = PROMINENCE_ROUTINE,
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
