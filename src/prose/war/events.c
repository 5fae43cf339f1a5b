/* The wording of each event of war, ships and pirates. */
#include "prose/event_wording.h"

static Sentences attack_sentences(const Event *event)
{
    static const Sentences aims[WarAim_COUNT] = {
        [AIM_CONQUEST] = {N_("{house} declared war on {other} for {planet}."),
                          N_("You declared war on {other} for {planet}."),
                          N_("{house} declared war on you for {planet}.")},
        [AIM_PROVINCE] = {N_("{house} declared war on {other} for the province of {planet}."),
                          N_("You declared war on {other} for the province of {planet}."),
                          N_("{house} declared war on you for the province of {planet}.")},
        [AIM_OATH] = {N_("{house} declared war to make {other} its vassal."),
                      N_("You declared war to make {other} your vassal."),
                      N_("{house} declared war to make you its vassal.")},
        [AIM_THRONE] = {N_("{house} declared war for {other}\u2019s throne."),
                        N_("You declared war for {other}\u2019s throne."),
                        N_("{house} declared war for your throne.")},
    };
    return aims[aims[event->attack.aim].plain ? event->attack.aim : AIM_THRONE];
}

const EventWording attack_wording = {
    .choose = attack_sentences,
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_BAD,
    .is_news_abroad = true,
};

static Sentences war_sentences(const Event *event)
{
    if (!event->planet.n)
        return (Sentences){
            .plain =
                N_("{house}\u2019s ships sailed against {other}, with a chance of {odds} to win."),
            .by_you = N_("Your ships sailed against {other}, with a chance of {odds} to win."),
            .to_you =
                N_("{house}\u2019s ships sailed against you, with a chance of {odds} to win."),
        };
    return (Sentences){
        .plain = N_("{house}\u2019s ships sailed against {other} for {planet}, with a chance of "
                    "{odds} to win."),
        .by_you =
            N_("Your ships sailed against {other} for {planet}, with a chance of {odds} to win."),
        .to_you = N_("{house}\u2019s ships sailed against you for {planet}, with a chance of "
                     "{odds} to win."),
    };
}

const EventWording war_wording = {
    .choose = war_sentences,
    .at_home = PROMINENCE_MAJOR,
    .is_news_abroad = true,
};

const EventWording levy_short_wording = {
    .told = {.plain = N_("{house} met the Gale with fewer ships than it owed {other}, which has "
                         "cause to revoke worlds."),
             .by_you = N_("You met the Gale with fewer ships than you owed {other}, which has "
                          "cause to revoke worlds."),
             .to_you = N_("{house} met the Gale with fewer ships than it owed you, and you have "
                          "cause to revoke worlds.")},
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_BAD,
    .personal = true,
};

const EventWording levy_refused_wording = {
    .told =
        {
            .plain = N_("{house} would not send ships at {other}\u2019s call."),
            .by_you = N_("You would not send ships at {other}\u2019s call."),
            .to_you = N_("{house} would not send ships at your call."),
        },
    .at_home = PROMINENCE_ROUTINE,
    .mood = MOOD_BAD,
};

const EventWording defection_wording = {
    .told =
        {
            .plain = N_("{character} took the {force} from {other}, and over to the rebels."),
            .to_you = N_("{character} took the {force} from you, and over to the rebels."),
        },
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_BAD,
    .is_news_abroad = true,
};

const EventWording battle_joined_wording = {
    .told =
        {
            .plain =
                N_("The {force} met the enemy at {system}, and waited for {house}\u2019s word."),
            .by_you = N_("The {force} met the enemy at {system}, and waited for your word."),
        },
    .at_home = PROMINENCE_MAJOR,
};

static Sentences battle_sentences(const Event *event)
{
    if (event->battle.pirates_won)
        return (Sentences){
            .plain = N_("Pirates beat {house} at {system}."),
            .by_you = N_("Pirates beat you at {system}."),
        };
    if (!event->other.n)
        return (Sentences){
            .plain = N_("{house} beat the pirates at {system}."),
            .by_you = N_("You beat the pirates at {system}."),
        };
    return (Sentences){
        .plain = N_("{house} beat {other} at {system}."),
        .by_you = N_("You beat {other} at {system}."),
        .to_you = N_("{house} beat you at {system}."),
    };
}

const EventWording battle_wording = {
    .choose = battle_sentences,
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_GOOD,
    .is_news_abroad = true,
    .opposed = true,
};

const EventWording blockade_wording = {
    .told =
        {
            .plain =
                N_("{house} took the orbit of {other}\u2019s {planet}, and cut off its convoys."),
            .by_you = N_("You took the orbit of {other}\u2019s {planet}, and cut off its convoys."),
            .to_you = N_("{house} took the orbit of your {planet}, and cut off its convoys."),
        },
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_GOOD,
    .opposed = true,
};

static Sentences bombardment_sentences(const Event *event)
{
    if (event->bombardment.regions)
        return (Sentences){
            .plain = PLURAL("{house} bombarded {count} region of {planet}, and killed {dead}.",
                            "{house} bombarded {count} regions of {planet}, and killed {dead}."),
            .by_you = PLURAL("You bombarded {count} region of {planet}, and killed {dead}.",
                             "You bombarded {count} regions of {planet}, and killed {dead}."),
        };
    return (Sentences){
        .plain = N_("{house} bombarded {planet}, and found no region left to strike."),
        .by_you = N_("You bombarded {planet}, and found no region left to strike."),
    };
}

const EventWording bombardment_wording = {
    .choose = bombardment_sentences,
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_BAD,
    .is_news_abroad = true,
};

static Sentences invasion_sentences(const Event *event)
{
    if (event->invasion.regions)
        return (Sentences){
            .plain = PLURAL("{house}\u2019s marines stormed {planet} and carried {count} region, "
                            "at a cost of {dead} lives.",
                            "{house}\u2019s marines stormed {planet} and carried {count} regions, "
                            "at a cost of {dead} lives."),
            .by_you = PLURAL("Your marines stormed {planet} and carried {count} region, at a cost "
                             "of {dead} lives.",
                             "Your marines stormed {planet} and carried {count} regions, at a cost "
                             "of {dead} lives."),
        };
    return (Sentences){
        .plain = N_("{house}\u2019s marines stormed {planet} and carried no region, at a cost of "
                    "{dead} lives."),
        .by_you =
            N_("Your marines stormed {planet} and carried no region, at a cost of {dead} lives."),
    };
}

const EventWording invasion_wording = {
    .choose = invasion_sentences,
    .at_home = PROMINENCE_ROUTINE,
};

static Sentences conquest_sentences(const Event *event)
{
    if (!event->planet.n)
        return (Sentences){
            .plain = N_("{house} brought {other} to its knees."),
            .by_you = N_("You brought {other} to its knees."),
            .to_you = N_("{house} brought you to your knees."),
        };
    if (event->conquest.aim == AIM_PROVINCE)
        return (Sentences){
            .plain = N_("{house} took the province of {planet} from {other}."),
            .by_you = N_("You took the province of {planet} from {other}."),
            .to_you = N_("{house} took the province of {planet} from you."),
        };
    return (Sentences){
        .plain = N_("{house} took {planet} from {other}."),
        .by_you = N_("You took {planet} from {other}."),
        .to_you = N_("{house} took {planet} from you."),
    };
}

const EventWording conquest_wording = {
    .choose = conquest_sentences,
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_GOOD,
    .is_news_abroad = true,
    .opposed = true,
};

static Sentences attack_repelled_sentences(const Event *event)
{
    if (!event->planet.n)
        return (Sentences){
            .plain = N_("{other} held out against {house}."),
            .by_you = N_("{other} held out against you."),
            .to_you = N_("You held out against {house}."),
        };
    return (Sentences){
        .plain = N_("{other} held {planet} against {house}."),
        .by_you = N_("{other} held {planet} against you."),
        .to_you = N_("You held {planet} against {house}."),
    };
}

const EventWording attack_repelled_wording = {
    .choose = attack_repelled_sentences,
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_BAD,
    .is_news_abroad = true,
    .opposed = true,
};

const EventWording reparations_wording = {
    .told =
        {
            .plain = PLURAL("{other} paid {house} {count} crown for the peace.",
                            "{other} paid {house} {count} crowns for the peace."),
            .by_you = PLURAL("{other} paid you {count} crown for the peace.",
                             "{other} paid you {count} crowns for the peace."),
            .to_you = PLURAL("You paid {house} {count} crown for the peace.",
                             "You paid {house} {count} crowns for the peace."),
        },
    .at_home = PROMINENCE_ROUTINE,
    .mood = MOOD_GOOD,
    .opposed = true,
};

const EventWording ships_launched_wording = {
    .told = {.plain = PLURAL("The yards brought the {force} up to {count} ship.",
                             "The yards brought the {force} up to {count} ships.")},
    .at_home = PROMINENCE_ROUTINE,
    .mood = MOOD_GOOD,
    .personal = true,
};

const EventWording force_lost_wording = {
    .told = {.plain = N_("The last ships of the {force} broke up.")},
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_BAD,
};

const EventWording storm_wording = {
    .told = {.plain = N_("A storm closed the lanes to {planet}.")},
    .at_home = PROMINENCE_MINOR,
    .mood = MOOD_BAD,
};

static Sentences piracy_sentences(const Event *event)
{
    if (event->piracy.crowns < FIXED_ONE)
        return (Sentences){.plain = N_("The {force} fell on {planet}.")};
    return (Sentences){
        .plain =
            PLURAL("The {force} fell on {planet}, and carried off {count} crown\u2019s worth.",
                   "The {force} fell on {planet}, and carried off {count} crowns\u2019 worth.")};
}

const EventWording piracy_wording = {
    .choose = piracy_sentences,
    .at_home = PROMINENCE_ROUTINE,
    .mood = MOOD_BAD,
};

const EventWording haven_found_wording = {
    .told =
        {
            .plain = N_("{house} traced the {force} to their haven at {system}."),
            .by_you = N_("You traced the {force} to their haven at {system}."),
        },
    .at_home = PROMINENCE_ROUTINE,
    .mood = MOOD_GOOD,
};

static Sentences haven_burnt_sentences(const Event *event)
{
    if (event->haven_burnt.crowns < FIXED_ONE)
        return (Sentences){.plain = N_("{house} made an end of the {force} of {system}."),
                           .by_you = N_("You made an end of the {force} of {system}.")};
    return (Sentences){
        .plain = PLURAL("{house} made an end of the {force} of {system}, and took their hoard "
                        "of {count} crown.",
                        "{house} made an end of the {force} of {system}, and took their hoard "
                        "of {count} crowns."),
        .by_you = PLURAL("You made an end of the {force} of {system}, and took their hoard of "
                         "{count} crown.",
                         "You made an end of the {force} of {system}, and took their hoard of "
                         "{count} crowns."),
    };
}

const EventWording haven_burnt_wording = {
    .choose = haven_burnt_sentences,
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_GOOD,
};

const EventWording salvage_wording = {
    .told =
        {
            .plain = N_("At {system}, {house}\u2019s surveyors found {find}."),
            .by_you = N_("At {system}, your surveyors found {find}."),
        },
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_GOOD,
};

const EventWording host_repelled_wording = {
    .told =
        {
            .plain = N_(
                "{house}\u2019s muster threw back the pirate host, having had a chance of {odds}."),
            .by_you = N_("Your muster threw back the pirate host, having had a chance of {odds}."),
        },
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_GOOD,
    .is_news_abroad = true,
};

const EventWording host_unchecked_wording = {
    .told =
        {
            .plain = N_(
                "The pirate host broke {house}\u2019s muster, whose chance of holding was {odds}."),
            .by_you = N_("The pirate host broke your muster, whose chance of holding was {odds}."),
        },
    .at_home = PROMINENCE_MAJOR,
    .mood = MOOD_BAD,
    .is_news_abroad = true,
};
