#include "prose/diet/crown.h"

#include "prose/figure.h"
#include "rules/diet/crown.h"
#include "rules/diet/standing.h"
#include "rules/realm/credit.h"
#include "rules/realm/ending.h"
#include "rules/realm/gale.h"
#include "rules/realm/pact.h"
#include "rules/war/muster.h"

static const struct {
    const char *title, *advice;
} steps[ROAD_COUNT] = {
    [ROAD_OATH] = {N_("An oath from {house.bare}"),
                   N_("Offer it protection and light terms, or go to war for its oath, with a "
                      "chance of {odds} today.")},
    [ROAD_THRONE] = {N_("The throne of {house.bare}"),
                     N_("Press your claim by war, with a chance of {odds} today.")},
    [ROAD_PLEDGE] = {N_("A pledge from {house.bare}"),
                     N_("Buy its votes. A pledge that rests on a promise counts by your credit.")},
    [ROAD_COURTSHIP] =
        {N_("Courting {house.bare}"),
         N_("Gifts, a marriage or an alliance raise its regard, and its votes follow.")},
    [ROAD_LOYALTY] = {N_("Reconciling {house.bare}"),
                      N_("An office, a marriage or lighter terms would bring back its votes.")},
    [ROAD_SUPPORT] = {PLURAL("Winning over {planet}", "Winning over {count} worlds, from {planet}"),
                      N_("Your own worlds vote by their support, and other realms notice it.")},
    [ROAD_COLONIES] = {PLURAL("Settling {planet}", "Settling {count} worlds, from {planet}"),
                       N_("Every world carries seats, however few its people.")},
    [ROAD_CLAIM] = {N_("Your claim to {planet}"),
                    N_("Fight for it, buy it, or move that the Diet award it.")},
    [ROAD_STANDING] = {PLURAL("{count} more standing", "{count} more standing"),
                       N_("Fulfil aims, and carry motions that others oppose.")},
};

Phrase road_step_phrase(Teller teller, const RoadStep *step)
{
    return PHRASE(teller, steps[step->kind].title, with_house(teller, "house", step->house),
                  with_planet(teller, "planet", step->planet), with_count(step->count));
}

const char *road_step_advice(Arena *arena, const RoadStep *step)
{
    return MESSAGE(arena, steps[step->kind].advice,
                   {"odds", figure_text(arena, step->odds, UNIT_SHARE)});
}

const char *crown_heading(Teller teller)
{
    const State *state = &teller.snapshot->state;
    if (gale_all_passed(state))
        return _("The crown \u00B7 decided each January");
    return MESSAGE(
        teller.arena, "The crown \u00B7 decided in {year}",
        {"year", arena_printf(teller.arena, "%d", FIRST_YEAR + gale_calendar_end(state) / 12)});
}

const char *road_heading(Teller teller)
{
    const State *state = &teller.snapshot->state;
    Fixed lacking = diet_majority(state) - house_get(state, teller.snapshot->viewer)->votes;
    if (lacking <= 0)
        return _("Where a safer margin could come from");
    return MESSAGE(
        teller.arena,
        PLURAL("Where {count} more could come from", "Where {count} more could come from"),
        with_count(fixed_ceiling(lacking * 100)));
}

const char *candidate_trend(Teller teller, HouseId id, Mood *mood)
{
    const State *state = &teller.snapshot->state;
    int month = state_game(state)->month, then = MAX(month - month % 12 - (month % 12 ? 0 : 12), 0);
    Fixed change = 0;
    EACH(standing, standing_between(state, then, then))
        change = SAME(standing->house, id) ? house_get(state, id)->votes - standing->votes : change;
    int points = (int)fixed_round(change * 100);
    *mood = points ? (points > 0 ? MOOD_GOOD : MOOD_BAD) : MOOD_PLAIN;
    if (!points)
        return _("No change");
    return MESSAGE(teller.arena, "{change} since {date}",
                   {"change", figure_change(teller.arena, FIXED(points), UNIT_CROWNS)},
                   {"date", figure_date(teller.arena, then)});
}

const char *crown_chance_text(Teller teller, Fixed chance)
{
    Placeholder share = {
        "share", figure_text(teller.arena, diet_majority(&teller.snapshot->state), UNIT_SHARE)};
    if (!chance)
        return MESSAGE(teller.arena, "It takes {share} to be confirmed.", share);
    return MESSAGE(teller.arena,
                   "It takes {share}, and Houses that waver decide on the day. Today your chance "
                   "would be {chance}.",
                   share, {"chance", figure_text(teller.arena, chance, UNIT_SHARE)});
}

Phrase doubter_phrase(Teller teller, const Doubter *doubter)
{
    const Elector *elector = &doubter->elector;
    const char *message =
        teller_is(teller, elector->suitor)
            ? (elector->is_pledged ? N_("Pledged to you, and {chance} likely to keep to it")
                                   : N_("{chance} likely to vote for you"))
            : (elector->is_pledged
                   ? N_("Pledged to {house.bare}, and {chance} likely to keep to it")
                   : N_("{chance} likely to vote for {house.bare}"));
    return PHRASE(teller, message, with_house(teller, "house", elector->suitor),
                  {"chance", figure_text(teller.arena, elector->chance, UNIT_SHARE)});
}

const char *own_seats_text(Teller teller)
{
    const State *state = &teller.snapshot->state;
    const House *house = house_get(state, teller.snapshot->viewer);
    return MESSAGE(
        teller.arena,
        PLURAL(
            "Your House has {count} seat, or {share} of the Diet, and a standing of {standing}.",
            "Your House has {count} seats, or {share} of the Diet, and a standing of {standing}."),
        with_count(house->diet_seats),
        {"share", figure_text(teller.arena, house->voice, UNIT_SHARE)},
        {"standing", figure_text(teller.arena, house_standing(state, teller.snapshot->viewer, NULL),
                                 UNIT_CROWNS)});
}

static Way way_of_kingmaker(Teller teller)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    const Pact *pledge = pact_find(state, viewer, (HouseId){0}, PACT_VOTES);
    HouseId winner = pledge ? pledge->other : diet_leader(state, viewer);
    if (!winner.n)
        return (Way){0};
    Elector own = crown_elector(state, diet_electorate(state), viewer);
    Fixed without = house_get(state, winner)->votes - elector_gives(&own, winner),
          due = state->content->court.kingmakers_due;
    const Promise *debt = promise_find(state, winner, viewer);
    bool is_owed = debt && !debt->overdue && debt->crowns >= due;
    const char *message = N_("{house} has {without} without you, and you have {own} to give. "
                             "Pledge it for {crowns} in spoils, if that would decide the crown.");
    if (without >= diet_majority(state))
        message = N_("{house} has {without} without you, and so does not need you.");
    else if (pledge && is_owed)
        message = N_("{house} has your pledge, and owes you enough. With {without} besides your "
                     "{own}, it must win and must need you.");
    Arena *arena = teller.arena;
    return (Way){_("Make a king"),
                 PHRASE(teller, message, with_house(teller, "house", winner),
                        {"without", figure_text(arena, without, UNIT_SHARE)},
                        {"own", figure_text(arena, own.voice, UNIT_SHARE)},
                        {"crowns", figure_crowns(arena, due)}),
                 without >= diet_majority(state)
                     ? 0
                     : MIN(fixed_div(without + own.voice, diet_majority(state)), FIXED_ONE)};
}

static Way way_of_revolt(Teller teller, WarAim aim, const char *title, const char *message)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    Strife revolt = {viewer, house_get(state, viewer)->liege, aim};
    Fixed odds = strife_odds(state, &revolt);
    return (Way){title,
                 PHRASE(teller, message, with_house(teller, "house", revolt.foe),
                        {"odds", figure_text(teller.arena, odds, UNIT_SHARE)}),
                 odds};
}

static Way way_of_freedom(Teller teller)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    int left = house_months_to_freedom(state, viewer),
        needed = content_for(state, viewer)->endings.holding_months;
    Phrase text =
        left ? PHRASE(teller,
                      PLURAL("You must be free for {count} month more, and still be so when the "
                             "Diet decides.",
                             "You must be free for {count} months more, and still be so when the "
                             "Diet decides."),
                      with_count(left))
             : PHRASE(teller,
                      house_debts(state, viewer)
                          ? N_("You have been free long enough, but must owe nothing when the Diet "
                               "decides.")
                          : N_("You have been free long enough. Stay so until the Diet decides."));
    return (Way){_("Stay free"), text, FIXED_ONE - fixed_div(left, needed)};
}

Ways vassal_ways(Teller teller)
{
    const House *house = house_get(&teller.snapshot->state, teller.snapshot->viewer);
    Way *ways = ARENA_NEW(teller.arena, Way, 3);
    int count = 0;
    if (house->began_sworn && !house->liege.n)
        ways[count++] = way_of_freedom(teller);
    if (house->began_sworn && (ways[count] = way_of_kingmaker(teller)).title)
        count++;
    if (house->liege.n) {
        ways[count++] = way_of_revolt(teller, AIM_FREEDOM, _("Break free"),
                                      N_("A revolt against {house} has a chance of {odds} today. A "
                                         "league would better it, and release can be bought."));
        ways[count++] = way_of_revolt(teller, AIM_THRONE, _("Take the throne"),
                                      N_("A claim on {house}\u2019s place has a chance of {odds} "
                                         "today. Its votes would then be yours."));
    }
    return (Ways){ways, count};
}
