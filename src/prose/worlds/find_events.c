/* The wording of what surveys turn up, and of expeditions. */
#include "prose/event_wording.h"

const EventWording find_wording = {
    .told = {.plain = N_("At {planet}, {house}\u2019s surveyors report {sign}."),
             .by_you =
                 N_("At {planet}, your surveyors report {sign}. An expedition could go there.")},
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_GOOD,
};

const EventWording expedition_wording = {
    .told = {.plain = N_("{character} led {house}\u2019s expedition to {planet}, and {told}."),
             .by_you = N_("{character} led your expedition to {planet}, and {told}.")},
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_GOOD,
};

const EventWording expedition_failed_wording = {
    .told = {.plain = N_("{character} came back from {planet} with half a crew, and nothing to "
                         "show. The chance had been {odds}.")},
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_BAD,
};

const EventWording bearing_wording = {
    .told = {.plain =
                 N_("{house} has a chart on which the first world lies one lane from {system}."),
             .by_you = N_("Your expedition found a chart, on which the first world lies one lane "
                          "from {system}.")},
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_GOOD,
};

const EventWording forestalled_wording = {
    .told = {.plain = N_("{other} reached {planet} before {house}."),
             .by_you = N_("{other} reached {planet} before you."),
             .to_you = N_("You reached {planet} before {house}.")},
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_BAD,
};
