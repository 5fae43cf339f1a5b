/* The wording of each event by which a House rises, splits or ends. */
#include "prose/event_wording.h"

const EventWording entitled_wording = {
    .told =
        {
            .plain = N_("{character} had won such a following in {house}\u2019s service as to ask "
                        "for {planet} as a hereditary fief."),
            .by_you = N_("{character} had won such a following in your service as to ask for "
                         "{planet} as a hereditary fief."),
        },
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_BAD,
    .personal = true,
};

static Sentences house_founded_sentences(const Event *event)
{
    static const Sentences origins[Origin_COUNT] = {
        [ORIGIN_INHERITANCE] =
            {.plain = N_("{other}\u2019s lands were divided, and {character} founded {house} on "
                         "{planet}."),
             .by_you = N_("{other}\u2019s lands were divided, and {character} founded your House "
                          "on {planet}."),
             .to_you = N_("Your lands were divided, and {character} founded {house} on {planet}.")},
        [ORIGIN_GRANT] =
            {.plain = N_("{other} invested {character} with {planet}, and so founded {house}."),
             .by_you = N_("{other} invested {character} with {planet}, and so founded your House."),
             .to_you = N_("You invested {character} with {planet}, and so founded {house}.")},
        [ORIGIN_SECESSION] = {.plain = N_(
                                  "{character} took {planet} from {other}, and founded {house}."),
                              .by_you = N_("{character} took {planet} from {other}, and founded "
                                           "your House."),
                              .to_you =
                                  N_("{character} took {planet} from you, and founded {house}.")},
    };
    return origins[event->house_founded.origin];
}

const EventWording house_founded_wording = {
    .choose = house_founded_sentences,
    .at_home = PROMINENCE_MAJOR,
    .is_news_abroad = true,
};

const EventWording line_ended_wording = {
    .told = {.plain = N_("The line of {house} ended with {character}, and its neighbours fell on "
                         "its lands."),
             .by_you = N_("Your line ended with {character}, and your neighbours fell on its "
                          "lands.")},
    .at_home = PROMINENCE_MAJOR,
    .is_news_abroad = true,
};
