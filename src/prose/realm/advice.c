#include "prose/realm/advice.h"

#include "prose/figure.h"
#include "prose/names.h"
#include "prose/orders/order.h"
#include "prose/worlds/trouble.h"
#include "rules/diet/motion.h"
#include "rules/realm/deal.h"
#include "rules/realm/strife.h"
#include "rules/worlds/trouble.h"

const char *consultation_title(const Consultation *said)
{
    if (!said->count || !said->items[0].minister.n)
        return said->count ? _("Your household suggests") : _("Advice");
    return consultation_is_divided(said) ? _("Your council is divided") : _("Your council speaks");
}

static Phrase war_phrase(Teller teller, const Peril *peril)
{
    const State *state = &teller.snapshot->state;
    const char *message =
        peril->strife.war.n ? N_("{house} is fighting you, with a chance of {odds} to win.")
        : strife_is_revolt(state, &peril->strife)
            ? N_("{house} will rise in {date}, with a chance of {odds} to win.")
            : N_("{house} will attack in {date}, with a chance of {odds} to win.");
    return PHRASE(teller, message, with_house(teller, "house", peril->strife.house),
                  {"date", figure_date(teller.arena, peril->due)},
                  {"odds", figure_text(teller.arena, peril->odds, UNIT_SHARE)});
}

Phrase peril_phrase(Teller teller, const Peril *peril)
{
    Placeholder date = {"date", figure_date(teller.arena, peril->due)};
    switch (peril->kind) {
    case PERIL_WAR:
        return war_phrase(teller, peril);
    case PERIL_PLOT:
        return PHRASE(teller, "A plot against you is to be sprung in {date}.", date);
    case PERIL_NO_HEIR:
        return PHRASE(teller, "You have no heir.");
    case PERIL_LEAGUE:
        return PHRASE(teller, "{house} is gathering a league against you.",
                      with_house(teller, "house", peril->strife.house));
    case PERIL_HOST:
        return PHRASE(teller,
                      "The Gale\u2019s host comes in {date}, with a chance of {odds} to win.", date,
                      {"odds", figure_text(teller.arena, peril->odds, UNIT_SHARE)});
    case PERIL_WORLD:
        return PHRASE(
            teller, "{planet}: {trouble.lower}.", with_planet(teller, "planet", peril->planet),
            {"trouble", trouble_title(planet_trouble(&teller.snapshot->state, peril->planet))});
    case PERIL_NONE:
    case PERIL_COUNT:
        break;
    }
    return (Phrase){0};
}

enum { VARIANTS = 2 };

static const char *const by_motive[Motive_COUNT][VARIANTS] = {
    [MOTIVE_SUPPORT] = {N_("They would like you better, and they vote."),
                        N_("It is cheaper to be liked now than obeyed later.")},
    [MOTIVE_NEGLECT] = {N_("They are beginning to think that you are a rumour."),
                        N_("Remind them whose face is on the money.")},
    [MOTIVE_HUNGER] = {N_("Feed them first. They can be grateful afterwards."),
                       N_("Nobody was ever argued out of being hungry.")},
    [MOTIVE_UNREST] = {N_("See to it now, while it is only shouting."),
                       N_("I can hear the windows from here.")},
    [MOTIVE_CROWDING] = {N_("They are sleeping in shifts down there."),
                         N_("Give them room, or they will take yours.")},
    [MOTIVE_JOBS] = {N_("Idle people read pamphlets."),
                     N_("Find them something to do before they do.")},
    [MOTIVE_TRADE] = {N_("Merchants are dull, but they pay."),
                      N_("Keep the convoys moving, and the rest follows.")},
    [MOTIVE_MONEY] = {N_("The money is there. It only needs fetching."),
                      N_("I have added it up twice, and I like the answer.")},
    [MOTIVE_SUPPLY] = {N_("We shall want it, and sooner than we think."),
                       N_("It is not glorious. It is useful.")},
    [MOTIVE_GALE] = {N_("The Gale will not wait for us to be ready."),
                     N_("Pirates can count. Give them more to count.")},
    [MOTIVE_EXPLORE] = {N_("There is a great deal of sky that we have not looked at."),
                        N_("Somebody will find it. It might as well be us.")},
    [MOTIVE_EXPAND] = {N_("Every flag that we plant has a seat in the Diet."),
                       N_("It is empty, and it could be ours.")},
    [MOTIVE_LOYALTY] = {N_("A little now, or a great deal later."),
                        N_("They notice what is done for them, and what is not.")},
    [MOTIVE_SAFETY] = {N_("I would sleep better, and so would you."),
                       N_("Better a precaution than a funeral.")},
    [MOTIVE_AMBITION] = {N_("Nobody was ever crowned for waiting."),
                         N_("The chance is there. It will not stay.")},
    [MOTIVE_DIET] = {N_("The Diet remembers such things."), N_("It is all votes in the end.")},
};

static const char *const by_order[OrderKind_COUNT][VARIANTS] = {
    [ORDER_CONCEDE] = {N_("Give them what they ask. It is cheaper than the war."),
                       N_("We can afford to be generous. We cannot afford to lose.")},
    [ORDER_ENLARGE] = {N_("Ships. I have thought about it, and the answer is ships."),
                       N_("Give me four more hulls, and leave the rest to me.")},
    [ORDER_COMMAND] = {N_("A fleet with no commander is a queue."),
                       N_("Somebody must be in charge when it begins.")},
    [ORDER_ATTACK] = {N_("They will never be weaker than they are now."),
                      N_("Strike, and let the lawyers catch up.")},
    [ORDER_JUDGE] = {N_("Rule, and have one enemy in place of two."),
                     N_("They will not stop until you make them.")},
    [ORDER_ADOPT] = {N_("Say what you mean to do. People like that."),
                     N_("A reign should be seen to be going somewhere.")},
    [ORDER_URGE] = {N_("The count is close, and that one can be moved."),
                    N_("One conversation may decide it.")},
    [ORDER_ANSWER] = {N_("It is waiting, and it will not improve."),
                      N_("This is the answer that I would give.")},
    [ORDER_ENTRUST] = {N_("You cannot be everywhere, and I cannot be everyone."),
                       N_("There is an empty chair at this table.")},
    [ORDER_RESEARCH] = {N_("The scholars are idle, and have begun to write verse."),
                        N_("Set them a question, and keep them indoors.")},
    [ORDER_CALL] = {N_("You are ahead. Have it counted."),
                    N_("Why give them three years to think?")},
};

const char *advice_speech(Teller teller, const Advice *advice)
{
    static const char *const truces[VARIANTS] = {
        N_("Buy the peace. We can resent it at leisure."),
        N_("Offer terms while they are still ours to offer.")};
    static const char *const motions[VARIANTS] = {
        N_("I have counted the house. We could carry this."),
        N_("Put it to the Diet, and be seen to win.")};
    const Order *order = &advice->order;
    if (!advice->minister.n)
        return NULL;
    const char *const *lines =
        by_order[order->kind][0] ? by_order[order->kind] : by_motive[advice->motive];
    if (order_moves(order))
        lines = motions;
    if (order->kind == ORDER_OFFER && order->offer.clause[CLAUSE_1] == CLAUSE_TRUCE)
        lines = truces;
    return words_quoted(
        teller.arena,
        _(lines[(advice->minister.n + state_game(&teller.snapshot->state)->month / 6) % VARIANTS]));
}

const char *minister_text(Teller teller, CharacterId id)
{
    const Character *minister = character_get(&teller.snapshot->state, id);
    const Mandate *mandate =
        mandate_get(content_for(&teller.snapshot->state, minister->master), minister->mandate);
    return MESSAGE(teller.arena, "{title} {character} \u00B7 {skill.lower} {level}",
                   {"title", mandate->title}, with_character(teller, "character", id),
                   {"skill", skill_name(mandate->skill)},
                   with_number("level", minister->skill[mandate->skill]));
}

Phrase advice_suspicion(Teller teller, const Advice *advice)
{
    if (!advice->is_shaded)
        return (Phrase){0};
    return PHRASE(teller,
                  "Your agents say that {character.bare} is thinking of {house}. In private the "
                  "advice was: {order}",
                  with_character(teller, "character", advice->minister),
                  with_house(teller, "house",
                             character_get(&teller.snapshot->state, advice->minister)->house),
                  with_phrase(teller, "order", order_phrase(teller, &advice->honest)));
}

const char *no_advice_text(Teller teller)
{
    return house_get(&teller.snapshot->state, teller.snapshot->viewer)->points
               ? _("Save what you have. End the month when you are ready.")
               : _("Your action points are spent. End the month when you are ready.");
}
