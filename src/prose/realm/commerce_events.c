/* The wording of tariffs, embargoes and charters. */
#include "prose/event_wording.h"

static Sentences trade_terms_sentences(const Event *event)
{
    static const Sentences sentences[TradeTerms_COUNT] = {
        [TERMS_OPEN] = {.plain = N_("{house} let {other} trade freely again."),
                        .by_you = N_("You let {other} trade freely again."),
                        .to_you = N_("{house} let you trade freely again.")},
        [TERMS_TARIFF] = {.plain = N_("{house} laid a tariff on its trade with {other}."),
                          .by_you = N_("You laid a tariff on your trade with {other}."),
                          .to_you = N_("{house} laid a tariff on its trade with you.")},
        [TERMS_EMBARGO] = {.plain = N_("{house} laid an embargo on {other}."),
                           .by_you = N_("You laid an embargo on {other}."),
                           .to_you = N_("{house} laid an embargo on you, which is cause for war.")},
    };
    return sentences[event->trade_terms.terms];
}

const EventWording trade_terms_wording = {
    .choose = trade_terms_sentences,
    .at_home = PROMINENCE_MAJOR,
};

static Sentences charter_ended_sentences(const Event *event)
{
    if (event->planet.n)
        return (Sentences){.plain = N_("{house}\u2019s charter of {planet} came to an end."),
                           .by_you = N_("Your charter of {planet} came to an end.")};
    return (Sentences){.plain = N_("{house}\u2019s monopoly of {good.lower} came to an end."),
                       .by_you = N_("Your monopoly of {good.lower} came to an end.")};
}

const EventWording charter_ended_wording = {
    .choose = charter_ended_sentences,
    .at_home = PROMINENCE_MINOR,
};
