/* The wording of each event of the Diet's motions. */
#include "prose/event_wording.h"

const EventWording moved_wording = {
    .told =
        {
            .plain = N_("{house} put the {motion} before the Diet."),
            .by_you = N_("You put the {motion} before the Diet."),
        },
    .at_home = PROMINENCE_ROUTINE,
    .is_news_abroad = true,
};

static Sentences dropped_sentences(const Event *event)
{
    return (Sentences){
        event->motion_dropped.displaced
            ? N_("The {motion} gave way to a motion whose mover has more seats and standing.")
            : N_("The {motion} was struck from the Diet\u2019s business, since its grounds had "
                 "gone.")};
}

const EventWording motion_dropped_wording = {
    .choose = dropped_sentences,
    .at_home = PROMINENCE_ROUTINE,
    .mood = MOOD_BAD,
    .opposed = true,
    .personal = true,
};

const EventWording motion_passed_wording = {
    .told =
        {
            .plain =
                N_("The Diet carried {house}\u2019s motion, the {motion}, by {ayes} to {noes}."),
            .by_you = N_("The Diet carried your motion, the {motion}, by {ayes} to {noes}."),
        },
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_GOOD,
    .is_news_for_all = true,
    .opposed = true,
};

const EventWording motion_failed_wording = {
    .told =
        {
            .plain = N_("{house}\u2019s motion, the {motion}, failed in the Diet with {ayes} for "
                        "and {noes} against."),
            .by_you = N_("Your motion, the {motion}, failed in the Diet with {ayes} for and {noes} "
                         "against."),
        },
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_BAD,
    .is_news_abroad = true,
    .opposed = true,
};

static Sentences urged_sentences(const Event *event)
{
    static const Sentences urgings[Means_COUNT] = {
        [MEANS_ARGUMENT] = {N_("{house} argued with {other} over the {motion}."),
                            N_("You argued with {other} over the {motion}."),
                            N_("{house} argued with you over the {motion}.")},
        [MEANS_FAVOUR] = {N_("{house} called in a favour from {other}, over the {motion}."),
                          N_("You called in a favour from {other}, over the {motion}."),
                          N_("{house} called in a favour from you, over the {motion}.")},
        [MEANS_THREAT] = {N_("{house} threatened {other} over the {motion}."),
                          N_("You threatened {other} over the {motion}."),
                          N_("{house} threatened you over the {motion}.")},
    };
    if (event->urged.means != MEANS_SECRET)
        return urgings[event->urged.means];
    return (Sentences){
        .plain = N_("{house} held a secret over {other}\u2019s vote on the {motion}."),
        .by_you = N_("You held a secret over {other}\u2019s vote on the {motion}."),
        .to_you = event->urged.vote == VOTE_AYE
                      ? N_("{house} knows a secret of your House, and will tell it unless you vote "
                           "for the {motion}.")
                      : N_("{house} knows a secret of your House, and will tell it unless you vote "
                           "against the {motion}."),
    };
}

const EventWording urged_wording = {
    .choose = urged_sentences,
    .at_home = PROMINENCE_ROUTINE,
    .personal = true,
};

const EventWording shamed_wording = {
    .told =
        {
            .plain =
                N_("{house} did not vote as it was told, and {other} read its secret to the Diet."),
            .by_you =
                N_("You did not vote as you were told, and {other} read your secret to the Diet."),
            .to_you =
                N_("{house} did not vote as it was told, and you read its secret to the Diet."),
        },
    .at_home = PROMINENCE_ROUTINE,
    .mood = MOOD_BAD,
    .is_news_abroad = true,
};

const EventWording diet_defied_wording = {
    .told =
        {
            .plain = N_("{house} defied the Diet over the {motion}."),
            .by_you = N_("You defied the Diet over the {motion}."),
        },
    .at_home = PROMINENCE_MAJOR,
    .is_news_abroad = true,
};

const EventWording diet_obeyed_wording = {
    .told =
        {
            .plain = N_("{house} submitted to the Diet over the {motion}."),
            .by_you = N_("You submitted to the Diet over the {motion}."),
        },
    .at_home = PROMINENCE_ROUTINE,
};
