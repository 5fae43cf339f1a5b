#include "rules/war/trial.h"

enum { ODDS_TRIALS = 100 };

static Fleet fleet_of(const Ship *ship, Fixed count)
{
    Squadron squadron = {*ship, count};
    ship_best_plan(ship, squadron.plan);
    Fleet fleet = {.skill = FIXED_ONE};
    ARRAY_PUSH(&fleet.squadrons, squadron);
    return fleet;
}

TrialResult trial_fight(const Content *content, const Ship *ship, const Trial *trial, int rounds)
{
    Layout stock = stock_layout(content, trial->foe);
    Ship foe = ship_from(content, trial->foe, &stock);
    TrialResult result = {fixed_div(TRIAL_SHIPS * ship->design->cost, foe.design->cost)};
    Combat combat = combat_begin(content, fleet_of(ship, FIXED(TRIAL_SHIPS)),
                                 fleet_of(&foe, result.foes), dice_begin(0, "trial fight", 0, 0));
    result.odds = combat_odds(&combat, ODDS_TRIALS);
    EACH_CHOICE(Side, side)
        combat.lines[side].fortune = FIXED_ONE;
    for (; result.rounds < rounds && !combat_is_over(&combat); result.rounds++) {
        const int routes[Side_COUNT] = {trial->routes[result.rounds], BY_THE_PLAN};
        result.bouts[result.rounds] = combat_round(&combat, routes, NULL);
    }
    result.ship = combat.fleets[SIDE_ATTACK].squadrons.items[0].ship;
    result.over = combat_is_over(&combat);
    result.loser = combat.loser;
    combat_free(&combat);
    return result;
}
