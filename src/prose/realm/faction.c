#include "prose/realm/faction.h"

#include "prose/figure.h"
#include "prose/realm/strife.h"
#include "rules/realm/credit.h"
#include "rules/realm/house.h"
#include "rules/realm/league.h"
#include "rules/realm/pact.h"
#include "rules/realm/strife.h"
#include "rules/war/force.h"

static bool is_league(const State *state, const Faction *faction)
{
    return strife_is_revolt(state, &faction->strife) &&
           house_get(state, faction->strife.house)->stance == STANCE_IN_LEAGUE;
}

const char *faction_title(Teller teller, const Faction *faction)
{
    const State *state = &teller.snapshot->state;
    const char *title = faction->strife.aim == AIM_THRONE ? N_("{house}, the pretender")
                                                          : N_("{house} and its allies");
    return MESSAGE(teller.arena, is_league(state, faction) ? N_("{house}\u2019s league") : title,
                   with_house(teller, "house", faction->strife.house));
}

const char *faction_demand(Teller teller, const Faction *faction)
{
    const Strife *strife = &faction->strife;
    if (!strife->planet.n)
        return aim_name(strife->aim);
    return MESSAGE(teller.arena,
                   strife->aim == AIM_PROVINCE ? N_("The province of {planet}") : N_("{planet}"),
                   with_planet(teller, "planet", strife->planet));
}

/* The month before which a truce or its oath holds it back; zero if none does. */
static int held_until(const State *state, const Strife *strife)
{
    const Pact *truce = pact_find(state, strife->house, strife->foe, PACT_TRUCE),
               *alliance = pact_find(state, strife->house, strife->foe, PACT_ALLIANCE);
    int bound = strife_is_revolt(state, strife) && house_is_bound(state, strife->house)
                    ? house_get(state, strife->house)->bound_until
                    : 0;
    return MAX(MAX(truce ? truce->until : 0, alliance ? alliance->until : 0), bound);
}

const char *faction_date(Teller teller, const Faction *faction)
{
    if (faction->strife.war.n)
        return _("At war");
    if (faction->declared)
        return figure_date(teller.arena, faction->strife.due);
    int held = held_until(&teller.snapshot->state, &faction->strife);
    return held ? MESSAGE(teller.arena, "From {date}", {"date", figure_date(teller.arena, held)})
                : _("When it dares");
}

static Placeholder with_amount(Teller teller, const char *name, Fixed amount)
{
    return (Placeholder){name, figure_text(teller.arena, amount, UNIT_CROWNS)};
}

static Phrase condition_phrase(Teller teller, const Faction *faction)
{
    const State *state = &teller.snapshot->state;
    const Strife *strife = &faction->strife;
    if (is_league(state, faction))
        return house_get(state, strife->house)->seat
                   ? PHRASE(teller, "It strikes when its player chooses.")
                   : PHRASE(teller,
                            "It will send an ultimatum once its strength reaches {needed}. Each "
                            "member that is won back takes its ships out of the count.",
                            with_amount(teller, "needed", league_nerve(state, strife)));
    if (strife_is_revolt(state, strife))
        return PHRASE(
            teller, "It has sworn, but keeps its claim, and would lead any league that it joined.");
    if (state_game(state)->month >= thrones_fall_open(state))
        return PHRASE(teller,
                      "With the deciding Diet so near, it can fight for the throne itself.");
    Fixed limit = throne_war_limit(state, strife->house, strife->foe),
          power = house_realm_power(state, strife->foe);
    /* Two figures that round alike would read as no condition. */
    limit = power > limit ? MIN(limit, power - FIXED_ONE) : MAX(limit, power + FIXED_ONE);
    return PHRASE(teller,
                  power > limit
                      ? N_("It can fight for worlds and provinces, but not for the throne until "
                           "{date}, or until the "
                           "realm\u2019s Power of {power} falls to {limit}.")
                      : N_("It can fight for the throne itself, while the realm\u2019s Power of "
                           "{power} is under {limit}."),
                  with_amount(teller, "power", power), with_amount(teller, "limit", limit),
                  {"date", figure_date(teller.arena, thrones_fall_open(state))});
}

Phrase faction_outlook(Teller teller, const Faction *faction)
{
    if (faction->declared)
        return strife_phrase(teller, &faction->strife);
    int held = held_until(&teller.snapshot->state, &faction->strife);
    Phrase bond = held ? PHRASE(teller, "Its word holds it back until {date}.",
                                {"date", figure_date(teller.arena, held)})
                       : (Phrase){0};
    return phrase_join(teller.arena, bond, " ", condition_phrase(teller, faction));
}

Phrase waverers_phrase(Teller teller, HouseId liege)
{
    const State *state = &teller.snapshot->state;
    int count = 0;
    Fixed strength = 0;
    EACH(id, house_vassals(state, liege)) {
        Stance stance = house_get(state, *id)->stance;
        if (stance != STANCE_COMPLAINING && stance != STANCE_OBSTRUCTING)
            continue;
        count++;
        EACH(member, house_jurisdiction(state, *id))
            strength += house_fleet_strength(state, *member);
    }
    if (!count)
        return (Phrase){0};
    return PHRASE(
        teller,
        PLURAL("{count} discontented House would bring a strength of {strength} to a league.",
               "{count} discontented Houses would bring a strength of {strength} to a league."),
        with_count(count), with_amount(teller, "strength", strength));
}
