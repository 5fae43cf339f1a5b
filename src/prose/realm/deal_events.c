/* The wording of each event of promises, offers and pacts. */
#include "prose/event_wording.h"

#include <stdlib.h>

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

const EventWording debt_paid_wording = {
    .told =
        {
            .plain = N_("The last of {house}\u2019s debt to {other} was collected."),
            .by_you = N_("The last of your debt to {other} was collected."),
            .to_you = N_("The last of {house}\u2019s debt to you was collected."),
        },
    .at_home = PROMINENCE_ROUTINE,
    .personal = true,
};

static Sentences word_broken_sentences(const Event *event)
{
    if (event->word_broken.clause == CLAUSE_AYE || event->word_broken.clause == CLAUSE_NAY)
        return (Sentences){
            .plain = N_("{house} did not cast the vote that it had promised to {other}."),
            .by_you = N_("You did not cast the vote that you had promised to {other}."),
            .to_you = N_("{house} did not cast the vote that it had promised to you."),
        };
    if (event->word_broken.clause == CLAUSE_VOTES)
        return (Sentences){
            .plain = N_("{house} took back the votes that it had pledged to {other}."),
            .by_you = N_("You took back the votes that you had pledged to {other}."),
            .to_you = N_("{house} took back the votes that it had pledged to you."),
        };
    return (Sentences){
        .plain = N_("{house} broke an oath that still bound it to {other}."),
        .by_you = N_("You broke an oath that still bound you to {other}."),
        .to_you = N_("{house} broke an oath that still bound it to you."),
    };
}

const EventWording word_broken_wording = {
    .choose = word_broken_sentences,
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_BAD,
    .is_news_abroad = true,
};

static Sentences offer_sentences(const Event *event)
{
    static const Sentences manners[Manner_COUNT] = {
        [MANNER_OFFER] = {N_("{house} made {other} an offer concerning {clause.lower}."),
                          N_("You made {other} an offer concerning {clause.lower}."),
                          N_("{house} made you an offer concerning {clause.lower}.")},
        [MANNER_DEMAND] = {N_("{house} made a demand of {other} concerning {clause.lower}."),
                           N_("You made a demand of {other} concerning {clause.lower}."),
                           N_("{house} made a demand of you concerning {clause.lower}.")},
        [MANNER_PETITION] = {N_("{house} petitioned {other} concerning {clause.lower}."),
                             N_("You petitioned {other} concerning {clause.lower}."),
                             N_("{house} petitioned you concerning {clause.lower}.")},
    };
    return manners[event->offer.manner];
}

const EventWording offer_wording = {
    .choose = offer_sentences,
    .at_home = PROMINENCE_MINOR,
};

static Sentences offer_accepted_sentences(const Event *event)
{
    static const Sentences manners[Manner_COUNT] = {
        [MANNER_OFFER] = {N_("{other} accepted {house}\u2019s offer concerning {clause.lower}."),
                          N_("{other} accepted your offer concerning {clause.lower}."),
                          N_("You accepted {house}\u2019s offer concerning {clause.lower}.")},
        [MANNER_DEMAND] =
            {N_("{other} gave in to {house}\u2019s demand concerning {clause.lower}."),
             N_("{other} gave in to your demand concerning {clause.lower}."),
             N_("You gave in to {house}\u2019s demand concerning {clause.lower}.")},
        [MANNER_PETITION] =
            {N_("{other} granted {house}\u2019s petition concerning {clause.lower}."),
             N_("{other} granted your petition concerning {clause.lower}."),
             N_("You granted {house}\u2019s petition concerning {clause.lower}.")},
    };
    return manners[event->offer_accepted.manner];
}

const EventWording offer_accepted_wording = {
    .choose = offer_accepted_sentences,
    .at_home = PROMINENCE_ROUTINE,
    .mood = MOOD_GOOD,
    .personal = true,
};

static Sentences offer_declined_sentences(const Event *event)
{
    static const Sentences manners[Manner_COUNT] = {
        [MANNER_OFFER] = {N_("{other} declined {house}\u2019s offer concerning {clause.lower}."),
                          N_("{other} declined your offer concerning {clause.lower}."),
                          N_("You declined {house}\u2019s offer concerning {clause.lower}.")},
        [MANNER_DEMAND] = {N_("{other} refused {house}\u2019s demand concerning {clause.lower}."),
                           N_("{other} refused your demand concerning {clause.lower}."),
                           N_("You refused {house}\u2019s demand concerning {clause.lower}.")},
        [MANNER_PETITION] =
            {N_("{other} denied {house}\u2019s petition concerning {clause.lower}."),
             N_("{other} denied your petition concerning {clause.lower}."),
             N_("You denied {house}\u2019s petition concerning {clause.lower}.")},
    };
    return manners[event->offer_declined.manner];
}

const EventWording offer_declined_wording = {
    .choose = offer_declined_sentences,
    .at_home = PROMINENCE_ROUTINE,
};

const EventWording offer_countered_wording = {
    .told =
        {
            .plain =
                N_("{other} answered {house}\u2019s offer concerning {clause.lower} with terms "
                   "of its own."),
            .by_you =
                N_("{other} answered your offer concerning {clause.lower} with terms of its own."),
            .to_you =
                N_("You answered {house}\u2019s offer concerning {clause.lower} with terms of "
                   "your own."),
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
    case PACT_THREAT:
        return (Sentences){
            .plain = N_("{house}\u2019s threat against {other} came to nothing, and cost it face."),
            .by_you = N_("Your threat against {other} came to nothing, and cost you face."),
            .to_you = N_("{house}\u2019s threat against you came to nothing, and cost it face."),
        };
    case PACT_TARIFF:
        return (Sentences){
            .plain = N_("{house}\u2019s tariff on {other} ran out."),
            .by_you = N_("Your tariff on {other} ran out."),
            .to_you = N_("{house}\u2019s tariff on you ran out."),
        };
    case PACT_EMBARGO:
        return (Sentences){
            .plain = N_("{house}\u2019s embargo on {other} ran out."),
            .by_you = N_("Your embargo on {other} ran out."),
            .to_you = N_("{house}\u2019s embargo on you ran out."),
        };
    case PACT_PETITION:
    case PACT_AFFRONT:
    case PACT_CESSION:
    case PACT_SHORTFALL:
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
