#include "prose/motive.h"

#include "prose/court/intrigue.h"
#include "prose/figure.h"
#include "rules/court/intrigue.h"
#include "rules/court/opinion.h"
#include "rules/realm/gale.h"
#include "rules/worlds/industry.h"
#include "rules/worlds/people.h"

/* Why an action would make the ruler safer. */
static Phrase precaution_phrase(Teller teller, const Order *order)
{
    const State *state = &teller.snapshot->state;
    const Evidence *evidence = evidence_find(state, order->house, order->act.character);
    bool frightens = false;
    EACH(outcome, action_get(content_for(state, order->house), order->act.action)->outcomes) {
        if (outcome->change == CHANGE_HEIR)
            return PHRASE(teller, "You have no heir.");
        frightens |= outcome->change == CHANGE_FEAR && outcome->amount > 0;
    }
    if (evidence)
        return evidence_phrase(teller, evidence);
    Placeholder character = with_character(teller, "character", order->act.character);
    if (SAME(character_get(state, order->act.character)->jailer, order->house))
        return PHRASE(teller, "{character.bare} is your prisoner.", character);
    if (!frightens)
        return PHRASE(teller, "{character.bare} may be hiding something.", character);
    return PHRASE(
        teller, "Fear of you is {fear}. More would hold vassals and worlds.",
        {"fear", figure_text(teller.arena, house_get(state, order->house)->fear, UNIT_SHARE)});
}

/* For an order that names no world. */
static Phrase general_motive_phrase(Teller teller, const Order *order, Motive motive)
{
    static const char *const messages[Motive_COUNT] = {
        [MOTIVE_SUPPORT] = N_("The people would think the better of you."),
        [MOTIVE_NEGLECT] = N_("Too many worlds go unheard."),
        [MOTIVE_HUNGER] = N_("People need to be fed."),
        [MOTIVE_UNREST] = N_("It would help to keep the peace."),
        [MOTIVE_CROWDING] = N_("People need room."),
        [MOTIVE_JOBS] = N_("People need work."),
        [MOTIVE_TRADE] = N_("It would be good for trade."),
        [MOTIVE_MONEY] = N_("The accounts would be the better for it."),
        [MOTIVE_SUPPLY] = N_("The realm could use what it would bring."),
        [MOTIVE_GALE] = N_("You will need every ship when the Gale comes."),
        [MOTIVE_EXPLORE] = N_("You know of few worlds fit to settle."),
        [MOTIVE_EXPAND] = N_("It would enlarge your realm."),
        [MOTIVE_LOYALTY] = N_("It would keep the Houses on your side."),
        [MOTIVE_SAFETY] = N_("You would be the safer for it."),
        [MOTIVE_AMBITION] = N_("Your House would rise by it."),
        [MOTIVE_DIET] = N_("It would tell in the Diet."),
    };
    const State *state = &teller.snapshot->state;
    CharacterId character = ORDER_ARGUMENT(order, CharacterId);
    HouseId house =
        character.n ? character_get(state, character)->house : ORDER_ARGUMENT(order, HouseId);
    if (motive == MOTIVE_SAFETY && order->kind == ORDER_ACT)
        return precaution_phrase(teller, order);
    if (order->kind == ORDER_ENTRUST && !order->entrust.planet.n)
        return PHRASE(teller, "A minister would advise you, and act for no action points.");
    if (motive != MOTIVE_LOYALTY || !house.n || SAME(house, order->house))
        return PHRASE(teller, messages[motive]);
    Fixed regard = house_regard(state, house, order->house, NULL);
    return PHRASE(teller, "{house}\u2019s loyalty stands at {loyalty}.",
                  with_house(teller, "house", house),
                  {"loyalty", figure_text(teller.arena, regard, UNIT_SHARE)});
}

static Placeholder with_share(Teller teller, const char *name, Fixed share)
{
    return (Placeholder){name, figure_text(teller.arena, share, UNIT_SHARE)};
}

/* Of a settled world whose affairs are known. Empty for a motive that has nothing to do with one.
 */
static Phrase world_motive_phrase(Teller teller, PlanetId id, Motive motive)
{
    const State *state = &teller.snapshot->state;
    const Planet *planet = planet_get(state, id);
    int month = state_game(state)->month;
    switch (motive) {
    case MOTIVE_SUPPORT:
        return PHRASE(teller, "Support is {support} among its {people} people.",
                      with_share(teller, "support", planet->support),
                      {"people", figure_people(teller.arena, planet->population)});
    case MOTIVE_NEGLECT:
        return PHRASE(teller,
                      PLURAL("It has not heard from you for {count} month.",
                             "It has not heard from you for {count} months."),
                      with_count(month - colony_at(state, id)->tended));
    case MOTIVE_HUNGER:
        return PHRASE(teller, "Its food is running out.");
    case MOTIVE_UNREST:
        return PHRASE(teller, "Unrest there has reached {unrest}.",
                      with_share(teller, "unrest", colony_at(state, id)->unrest));
    case MOTIVE_CROWDING:
        return PHRASE(teller, "{share} of its people lack safe room.",
                      with_share(teller, "share", planet_crowding(state, id)));
    case MOTIVE_JOBS:
        return PHRASE(teller, "Its people and its posts do not match, and {share} are out of work.",
                      with_share(teller, "share", planet_unemployment(state, id)));
    case MOTIVE_TRADE:
        return PHRASE(teller, "Its convoys are not getting through.");
    case MOTIVE_SUPPLY:
        return PHRASE(teller, "The realm could use what it would make.");
    case MOTIVE_GALE:
        return PHRASE(teller,
                      PLURAL("Pirates come with the Gale in {count} month.",
                             "Pirates come with the Gale in {count} months."),
                      with_count(gale_season(state, month).start - month));
    case MOTIVE_MONEY:
    case MOTIVE_EXPLORE:
    case MOTIVE_EXPAND:
    case MOTIVE_LOYALTY:
    case MOTIVE_SAFETY:
    case MOTIVE_AMBITION:
    case MOTIVE_DIET:
        break;
    }
    return (Phrase){0};
}

Phrase motive_phrase(Teller teller, const Order *order, Motive motive)
{
    PlanetId id = ORDER_ARGUMENT(order, PlanetId);
    const Planet *planet = id.n ? planet_get(&teller.snapshot->state, id) : NULL;
    if (planet && motive == MOTIVE_EXPAND && !planet->holder.n)
        return PHRASE(teller, "It lies empty, with a bio rating of {bio}.",
                      with_number("bio", planet->bio));
    Phrase phrase = planet && teller_sees_affairs(teller, id)
                        ? world_motive_phrase(teller, id, motive)
                        : (Phrase){0};
    return phrase.count ? phrase : general_motive_phrase(teller, order, motive);
}
