#include "prose/realm/bond.h"

#include "prose/figure.h"
#include "rules/realm/credit.h"

const char *oath_text(Arena *arena, const House *vassal)
{
    return MESSAGE(arena,
                   vassal->protection ? N_("Tribute {tribute} and levy {levy}, with protection")
                                      : N_("Tribute {tribute} and levy {levy}, without protection"),
                   {"tribute", figure_text(arena, vassal->tribute, UNIT_SHARE)},
                   {"levy", figure_text(arena, vassal->levy, UNIT_SHARE)});
}

Phrase binding_phrase(Teller teller, HouseId vassal)
{
    const House *house = house_get(&teller.snapshot->state, vassal);
    int until = oath_holds_until(&teller.snapshot->state, vassal);
    if (!until)
        return (Phrase){0};
    return PHRASE(teller,
                  house->oath_price
                      ? PLURAL("The oath binds until {date}. To break it sooner is a disgrace, and "
                               "{count} crown is owed back.",
                               "The oath binds until {date}. To break it sooner is a disgrace, and "
                               "{count} crowns are owed back.")
                      : N_("The oath binds until {date}. To break it sooner is a disgrace."),
                  {"date", figure_date(teller.arena, until)},
                  with_count(fixed_round(house->oath_price)));
}

Phrase pact_phrase(Teller teller, const Pact *pact)
{
    static const Sentences pacts[PactKind_COUNT] = {
        [PACT_ALLIANCE] = {.plain = N_("Alliance with {other}, until {date}."),
                           .to_you = N_("Alliance with you, until {date}.")},
        [PACT_TRUCE] = {.plain = N_("Truce with {other}, until {date}."),
                        .to_you = N_("Truce with you, until {date}.")},
        [PACT_TRADE] = {.plain = N_("Trade pact with {other}, until {date}."),
                        .to_you = N_("Trade pact with you, until {date}.")},
        [PACT_VOTES] = {.plain = N_("Votes pledged to {other}, until {date}."),
                        .to_you = N_("Votes pledged to you, until {date}.")},
        [PACT_BACKING] = {.plain = N_("Backed against its liege by {other}, until {date}."),
                          .to_you = N_("Backed against its liege by you, until {date}.")},
        [PACT_REBUFF] = {.plain = N_("Lately refused by {other}."),
                         .to_you = N_("Lately refused by you.")},
        [PACT_PETITION] = {.plain = N_("Has petitioned {other}, and may again in {date}."),
                           .to_you = N_("Has petitioned you, and may again in {date}.")},
        [PACT_THREAT] = {.plain = N_("Threatened {other} with war, and loses face unless it makes "
                                     "one by {date}."),
                         .by_you = N_("You threatened {other} with war, and lose face unless you "
                                      "make one by {date}."),
                         .to_you = N_("Threatened you with war, and loses face unless it makes one "
                                      "by {date}.")},
        [PACT_CESSION] =
            {.plain = N_("Ceded a world to {other}, and can revoke none from it until {date}."),
             .to_you = N_("Ceded you a world, and can revoke none from you until {date}.")},
        [PACT_SHORTFALL] =
            {.plain = N_("Has cause to revoke worlds from {other}, which kept too few ships, "
                         "until {date}."),
             .by_you = N_("You have cause to revoke worlds from {other}, which kept too few "
                          "ships, until {date}."),
             .to_you =
                 N_("Has cause to revoke worlds from you, who kept too few ships, until {date}.")},
        [PACT_TARIFF] = {.plain = N_("Tariff on {other}, until {date}."),
                         .to_you = N_("Tariff on you, until {date}.")},
        [PACT_EMBARGO] = {.plain = N_("Embargo on {other}, until {date}."),
                          .to_you = N_("Embargo on you, until {date}.")},
        [PACT_AFFRONT] = {.plain = N_("Affronted by {other}, which is cause for war until {date}."),
                          .to_you = N_("Affronted by you, which is cause for war until {date}.")},
    };
    return phrase_between(teller, pacts[pact->kind], pact->house, pact->other, pact->until,
                          (Placeholder){0});
}

Phrase promise_phrase(Teller teller, const Promise *promise)
{
    static const Sentences promises[Pledge_COUNT] = {
        [PLEDGE_OFFICE] = {.plain = N_("{house} promised {other} an office by {date}."),
                           .by_you = N_("You promised {other} an office by {date}."),
                           .to_you = N_("{house} promised you an office by {date}.")},
        [PLEDGE_CROWNS] = {.plain = PLURAL("{house} promised {other} {count} crown by {date}.",
                                           "{house} promised {other} {count} crowns by {date}."),
                           .by_you = PLURAL("You promised {other} {count} crown by {date}.",
                                            "You promised {other} {count} crowns by {date}."),
                           .to_you = PLURAL("{house} promised you {count} crown by {date}.",
                                            "{house} promised you {count} crowns by {date}.")},
    };
    static const Sentences debt = {
        .plain = PLURAL("{house} has owed {other} {count} crown since {date}.",
                        "{house} has owed {other} {count} crowns since {date}."),
        .by_you = PLURAL("You have owed {other} {count} crown since {date}.",
                         "You have owed {other} {count} crowns since {date}."),
        .to_you = PLURAL("{house} has owed you {count} crown since {date}.",
                         "{house} has owed you {count} crowns since {date}."),
    };
    return phrase_between(teller, promise->overdue ? debt : promises[promise->pledge],
                          promise->house, promise->other, promise->due,
                          with_count(fixed_ceiling(promise->crowns)));
}

/* In tenths above or below the reputation with which a House begins. */
static int repute_of(const State *state, HouseId house)
{
    Fixed lead = house_get(state, house)->reputation - state->content->diplomacy.reputation;
    return (int)(lead / PERCENT(10));
}

const char *reputation_name(const State *state, HouseId house)
{
    int repute = repute_of(state, house);
    if (repute >= 0)
        return repute ? C_("reputation", "Honourable") : C_("reputation", "Sound");
    return repute > -3 ? C_("reputation", "Doubted") : C_("reputation", "Faithless");
}

Mood reputation_mood(const State *state, HouseId house)
{
    int repute = repute_of(state, house);
    if (!repute)
        return MOOD_PLAIN;
    return repute > 0 ? MOOD_GOOD : MOOD_BAD;
}

const char *credit_text(Teller teller, HouseId house)
{
    const State *state = &teller.snapshot->state;
    const House *row = house_get(state, house);
    return MESSAGE(teller.arena, "Reputation: {repute.lower}, at {share}. Known to hold {crowns}.",
                   {"repute", reputation_name(state, house)},
                   {"share", figure_text(teller.arena, row->reputation, UNIT_SHARE)},
                   {"crowns", figure_crowns(teller.arena, row->coffers)});
}
