#include "rules/war/combat.h"

#include "model/realm.h"
#include <string.h>

enum { LAST_EXCHANGE = ROUND_LIMIT - WITHDRAWAL_ROUNDS };

static Fixed rating_harm(const Battles *figures, const Rating *rating, Stage stage)
{
    return fixed_mul(rating->guns, figures->guns[stage]) +
           fixed_mul(rating->missiles, figures->missiles[stage]);
}

/* The share of the enemy's fire that hits: all of it between equals, and less on the faster. */
static Fixed exposure(const Battles *figures, Fixed thrust, Fixed theirs, Stage stage)
{
    Fixed own = thrust + figures->base_thrust, other = theirs + figures->base_thrust;
    Fixed lead = fixed_div(own, own + other) - FIXED_ONE / 2;
    return FIXED_ONE - fixed_mul(lead, figures->evasion[stage]);
}

/* Crews that cannot breathe give up twice as soon. */
static Fixed spirit(const Rating *rating)
{
    return (FIXED_ONE + rating->air) / 2;
}

static void line_form(Combat *combat, Side side)
{
    const Fleet *fleet = &combat->fleets[side];
    Fixed fortune = combat->content->war.fortune;
    Line line = {fixed_mul(fleet->batteries, combat->content->battles.battery_hull),
                 .morale = FIXED_ONE};
    EACH(squadron, fleet->squadrons) {
        line.whole_hull += fixed_mul(squadron->count, squadron->ship.design->hull);
        line.whole_shields += fixed_mul(squadron->count, ship_shields(&squadron->ship));
    }
    line.hull = line.whole_hull;
    line.shields = line.whole_shields;
    line.fortune = FIXED_ONE + dice_between(&combat->dice, -fortune, fortune);
    combat->lines[side] = line;
}

Combat combat_begin(const Content *content, Fleet attack, Fleet defence, Dice dice)
{
    Combat combat = {content, {attack, defence}, .dice = dice};
    EACH_CHOICE(Side, side)
        line_form(&combat, side);
    return combat;
}

void combat_free(Combat *combat)
{
    EACH_CHOICE(Side, side)
        ARRAY_FREE(&combat->fleets[side].squadrons);
}

bool combat_is_over(const Combat *combat)
{
    return combat->broke_in && (combat->round >= combat->broke_in + WITHDRAWAL_ROUNDS ||
                                !combat->lines[combat->loser].hull);
}

/* That of the next round. A winner goes on with the exchange while the loser withdraws. */
static Stage combat_stage(const Combat *combat, Side side)
{
    if (combat->broke_in)
        return side == combat->loser ? STAGE_WITHDRAWAL : STAGE_EXCHANGE;
    return combat->round < APPROACH_ROUNDS ? STAGE_APPROACH : STAGE_EXCHANGE;
}

/* Harm and recharge are the whole fleet's; thrust and air are means, by hull. */
static Rating fleet_power(const Battles *figures, Fleet *fleet, Stage stage, int route,
                          Flow *flagships)
{
    Rating sum = {fixed_mul(fleet->batteries, figures->battery_guns)};
    Fixed hull = fixed_mul(fleet->batteries, figures->battery_hull);
    sum.air = hull;
    EACH(squadron, fleet->squadrons) {
        bool leads = squadron == fleet->squadrons.items;
        Flow flow = ship_power(&squadron->ship, leads ? route : squadron->plan[stage]);
        Rating rating = flow_rating(&squadron->ship, &flow);
        Fixed weight = fixed_mul(squadron->count, squadron->ship.design->hull);
        sum.guns += fixed_mul(squadron->count, rating.guns);
        sum.missiles += fixed_mul(squadron->count, rating.missiles);
        sum.recharge += fixed_mul(squadron->count, rating.recharge);
        sum.thrust += fixed_mul(weight, rating.thrust);
        sum.air += fixed_mul(weight, rating.air);
        hull += weight;
        if (leads && flagships)
            *flagships = flow;
    }
    sum.thrust = fixed_div(sum.thrust, hull);
    sum.air = fixed_div(sum.air, hull);
    return sum;
}

static int planned_route(const Combat *combat, Side side)
{
    const Fleet *fleet = &combat->fleets[side];
    return fleet->squadrons.count ? fleet->squadrons.items[0].plan[combat_stage(combat, side)] : 0;
}

static void line_suffer(Line *line, const Rating *own, Fixed harm, Fixed nerve)
{
    Fixed afloat = fixed_div(line->hull, line->whole_hull);
    line->shields = MIN(line->shields + fixed_mul(own->recharge, afloat),
                        fixed_mul(line->whole_shields, afloat));
    Fixed turned = MIN(harm, line->shields), lost = MIN(harm - turned, line->hull);
    line->shields -= turned;
    line->hull -= lost;
    line->morale -= fixed_div(fixed_div(lost, line->whole_hull), fixed_mul(nerve, spirit(own)));
    line->morale = line->hull ? line->morale : MIN(line->morale, 0);
}

/* Both sides fire at once. If neither breaks in time, the attack must be the bolder to stay. */
static void exchange_fire(Combat *combat, const Rating ratings[Side_COUNT], Fixed dealt[Side_COUNT])
{
    const Battles *figures = &combat->content->battles;
    EACH_CHOICE(Side, side) {
        Side other = side_opposite(side);
        const Line *line = &combat->lines[side];
        Fixed aim = FIXED_ONE + dice_between(&combat->dice, -figures->scatter, figures->scatter);
        Fixed harm = fixed_muldiv(rating_harm(figures, &ratings[side], combat_stage(combat, side)),
                                  line->hull, line->whole_hull);
        harm =
            fixed_mul(fixed_mul(harm, aim), fixed_mul(line->fortune, combat->fleets[side].skill));
        dealt[side] = fixed_mul(harm, exposure(figures, ratings[other].thrust, ratings[side].thrust,
                                               combat_stage(combat, other)));
    }
    EACH_CHOICE(Side, side)
        line_suffer(&combat->lines[side], &ratings[side], dealt[side_opposite(side)],
                    combat->content->war.nerve);
    combat->round++;
    const Line *attack = &combat->lines[SIDE_ATTACK], *defence = &combat->lines[SIDE_DEFENCE];
    if (!combat->broke_in &&
        (MIN(attack->morale, defence->morale) <= 0 || combat->round == LAST_EXCHANGE)) {
        combat->broke_in = combat->round;
        combat->loser = attack->morale > defence->morale ? SIDE_DEFENCE : SIDE_ATTACK;
    }
}

Bout combat_round(Combat *combat, const int routes[Side_COUNT], Flow flows[Side_COUNT])
{
    Bout bout = {.stage = combat_stage(combat, combat->loser)};
    Rating ratings[Side_COUNT];
    EACH_CHOICE(Side, side) {
        bout.route[side] = routes[side] == BY_THE_PLAN ? planned_route(combat, side) : routes[side];
        ratings[side] =
            fleet_power(&combat->content->battles, &combat->fleets[side],
                        combat_stage(combat, side), bout.route[side], flows ? &flows[side] : NULL);
    }
    exchange_fire(combat, ratings, bout.dealt);
    EACH_CHOICE(Side, side) {
        const Line *line = &combat->lines[side];
        bout.dealt[side] = MIN(bout.dealt[side], FIXED(1000000000));
        bout.hull[side] = fixed_div(line->hull, line->whole_hull);
        bout.shields[side] = fixed_div(line->shields, line->whole_shields);
        bout.morale[side] = MAX(line->morale, 0);
    }
    return bout;
}

/* Power does not depend on the dice, so each round's is worked out once, when a trial first gets
 * that far. */
Fixed combat_odds(const Combat *combat, int trials)
{
    Combat trial = *combat;
    EACH_CHOICE(Side, side) {
        trial.fleets[side] = (Fleet){.batteries = combat->fleets[side].batteries,
                                     .skill = combat->fleets[side].skill};
        EACH(squadron, combat->fleets[side].squadrons)
            ARRAY_PUSH(&trial.fleets[side].squadrons, *squadron);
    }
    Rating ratings[LAST_EXCHANGE][Side_COUNT];
    int wins = 0, powered = 0;
    for (int i = 0; i < trials; i++) {
        trial = combat_begin(trial.content, trial.fleets[SIDE_ATTACK], trial.fleets[SIDE_DEFENCE],
                             dice_begin(0, "odds of a battle", 0, i));
        while (!trial.broke_in) {
            for (Side side = 0; trial.round == powered && (int)side < Side_COUNT; side++)
                ratings[powered][side] =
                    fleet_power(&trial.content->battles, &trial.fleets[side],
                                combat_stage(&trial, side), planned_route(&trial, side), NULL);
            powered = MAX(powered, trial.round + 1);
            Fixed dealt[Side_COUNT];
            exchange_fire(&trial, ratings[trial.round], dealt);
        }
        wins += trial.loser == SIDE_DEFENCE;
    }
    combat_free(&trial);
    return fixed_div(wins, trials);
}

/* What a ship deals and bears in a round, against an ordinary enemy. */
typedef struct Showing {
    Fixed harm, exposure, recharge, spirit;
} Showing;

/* Once a round leaves its charge as it was, the rest are the same. */
static void showing_add(Showing *sum, Ship *ship, Stage stage, int route, int rounds)
{
    const Battles *figures = ship->figures;
    Fixed weight = stage == STAGE_APPROACH ? figures->usual_approach : FIXED_ONE;
    while (rounds) {
        int charge[SHIP_CELLS];
        memcpy(charge, ship->charge, sizeof charge);
        Flow flow = ship_power(ship, route);
        Rating rating = flow_rating(ship, &flow);
        int alike = memcmp(charge, ship->charge, sizeof charge) == 0 ? rounds : 1;
        sum->harm += alike * rating_harm(figures, &rating, stage);
        sum->exposure +=
            alike *
            fixed_mul(exposure(figures, rating.thrust, figures->usual_thrust, stage), weight);
        sum->recharge += alike * rating.recharge;
        sum->spirit += alike * spirit(&rating);
        rounds -= alike;
    }
}

/* The root of the harm that it does in a usual battle, times that which it can bear. */
Fixed ship_might(Ship ship, const int plan[Stage_COUNT])
{
    const Battles *figures = ship.figures;
    int rounds = APPROACH_ROUNDS + figures->usual_exchanges;
    Showing sum = {0};
    showing_add(&sum, &ship, STAGE_APPROACH, plan[STAGE_APPROACH], APPROACH_ROUNDS);
    showing_add(&sum, &ship, STAGE_EXCHANGE, plan[STAGE_EXCHANGE], figures->usual_exchanges);
    Fixed borne =
        fixed_mul(ship.design->hull, fixed_mul(figures->usual_nerve, sum.spirit / rounds)) +
        ship_shields(&ship) + sum.recharge;
    return fixed_sqrt(fixed_muldiv(sum.harm, borne, sum.exposure)) * FIXED_ONE /
           figures->strength_unit;
}

void ship_best_plan(const Ship *ship, int plan[Stage_COUNT])
{
    Fixed least_exposed = FIXED_MAX;
    plan[STAGE_APPROACH] = plan[STAGE_EXCHANGE] = 0;
    for (int route = 0; route <= ship->routes; route++) {
        Ship fresh = *ship;
        Showing showing = {0};
        showing_add(&showing, &fresh, STAGE_WITHDRAWAL, route, 1);
        if (showing.exposure < least_exposed) {
            least_exposed = showing.exposure;
            plan[STAGE_WITHDRAWAL] = route;
        }
    }
    Fixed best = ship_might(*ship, plan);
    const Stage weightiest_first[] = {STAGE_EXCHANGE, STAGE_APPROACH};
    for (int i = 0; i < COUNT_OF(weightiest_first); i++)
        for (int route = 1; route <= ship->routes; route++) {
            Stage stage = weightiest_first[i];
            int kept = plan[stage];
            plan[stage] = route;
            Fixed might = ship_might(*ship, plan);
            plan[stage] = might > best ? route : kept;
            best = MAX(best, might);
        }
}

Fixed command_factor(const War *figures, int skill)
{
    return FIXED_ONE + figures->command * (skill - ORDINARY_SKILL);
}

/* Strength tells by its eighth power: a side a tenth stronger wins two times in three. */
Fixed strength_odds(Fixed attack, Fixed defence)
{
    Fixed weight = fixed_min(fixed_div(attack, fixed_max(defence, 1)), FIXED(10));
    for (int i = 0; i < 3; i++)
        weight = fixed_mul(weight, weight);
    return fixed_div(weight, weight + FIXED_ONE);
}
