/* The wording of each event of claims, rulings, writs and plans. */
#include "prose/event_wording.h"

static Sentences claim_laid_sentences(const Event *event)
{
    static const Sentences claims[Right_COUNT] = {
        [RIGHT_WORLD] = {N_("{house} laid claim to {other}\u2019s {planet}."),
                         N_("You laid claim to {other}\u2019s {planet}."),
                         N_("{house} laid claim to your {planet}.")},
        [RIGHT_OFFICE] = {N_("{house} disputed the viceroyalty of {planet} with {other}."),
                          N_("You disputed the viceroyalty of {planet} with {other}."),
                          N_("{house} disputed the viceroyalty of {planet} with you.")},
        [RIGHT_PRECEDENCE] = {N_("{house} claimed precedence over {other}."),
                              N_("You claimed precedence over {other}."),
                              N_("{house} claimed precedence over you.")},
        [RIGHT_THRONE] = {N_("{house} laid claim to {other}\u2019s throne."),
                          N_("You laid claim to {other}\u2019s throne."),
                          N_("{house} laid claim to your throne.")},
    };
    return claims[event->claim_laid.right];
}

const EventWording claim_laid_wording = {
    .choose = claim_laid_sentences,
    .at_home = PROMINENCE_MAJOR,
};

static Sentences ruling_sentences(const Event *event)
{
    if (event->ruling.right == RIGHT_PRECEDENCE)
        return (Sentences){
            .plain = N_("{house} gave {other} precedence over {loser}."),
            .by_you = N_("You gave {other} precedence over {loser}."),
            .to_you = N_("{house} gave you precedence over {loser}."),
        };
    return (Sentences){
        .plain = N_("{house} ruled for {other}, and against {loser}, in their feud over {planet}."),
        .by_you = N_("You ruled for {other}, and against {loser}, in their feud over {planet}."),
        .to_you = N_("{house} ruled for you, and against {loser}, in your feud over {planet}."),
    };
}

const EventWording ruling_wording = {
    .choose = ruling_sentences,
    .at_home = PROMINENCE_ROUTINE,
    .is_news_abroad = true,
};

static Sentences writ_sentences(const Event *event)
{
    if (event->planet.n)
        return (Sentences){
            .plain = N_("{house} served a writ on {other} to give up {planet}."),
            .by_you = N_("You served a writ on {other} to give up {planet}."),
            .to_you = N_("{house} served a writ on you to give up {planet}."),
        };
    return (Sentences){
        .plain = N_("{house} served a writ on {other}, against {character}: \u201C{action}\u201D."),
        .by_you = N_("You served a writ on {other}, against {character}: \u201C{action}\u201D."),
        .to_you = N_("{house} served a writ on you, against {character}: \u201C{action}\u201D."),
    };
}

const EventWording writ_wording = {
    .choose = writ_sentences,
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_GOOD,
    .opposed = true,
};

const EventWording writ_defied_wording = {
    .told =
        {
            .plain = N_("{other} defied {house}\u2019s writ."),
            .by_you = N_("{other} defied your writ."),
            .to_you = N_("You defied {house}\u2019s writ."),
        },
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_BAD,
    .is_news_abroad = true,
    .opposed = true,
};

const EventWording agenda_wording = {
    .told =
        {
            .plain = N_("Under {character}, {house} began in secret to work for {goal}."),
            .by_you = N_("Under {character}, you began in secret to work for {goal}."),
        },
    .at_home = PROMINENCE_MINOR,
};

static Sentences sign_sentences(const Event *event)
{
    if (event->sign.step == STEP_ARM)
        return (Sentences){
            .plain = N_("{house} began to buy arms, and its officers to study charts of "
                        "{other}\u2019s worlds."),
            .by_you = N_("You began to buy arms, and your officers to study charts of "
                         "{other}\u2019s worlds."),
            .to_you =
                N_("{house} began to buy arms, and its officers to study charts of your worlds."),
        };
    if (event->sign.step == STEP_COURT)
        return (Sentences){
            .plain = N_("{house}\u2019s envoys were seen among those who dislike {other}."),
            .by_you = N_("Your envoys were seen among those who dislike {other}."),
            .to_you = N_("{house}\u2019s envoys were seen among those who dislike you."),
        };
    return (Sentences){
        .plain = N_("{house} called its kin home from {other}\u2019s court, and gave no reason."),
        .by_you = N_("You called your kin home from {other}\u2019s court, and gave no reason."),
        .to_you = N_("{house} called its kin home from your court, and gave no reason."),
    };
}

const EventWording sign_wording = {
    .choose = sign_sentences,
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_GOOD,
    .opposed = true,
    .personal = true,
};

const EventWording agenda_learned_wording = {
    .told =
        {
            .plain = N_("{house}\u2019s agents learned that {character} is after {goal}."),
            .by_you = N_("Your agents learned that {character} is after {goal}."),
        },
    .at_home = PROMINENCE_MAJOR,
    .personal = true,
};
