#include "ai/team.h"

#include "rules/court/intrigue.h"
#include "rules/court/office.h"
#include "rules/realm/house.h"
#include "rules/realm/project.h"

#include <string.h>

/* Whoever adds the most to the team's pace, allowing for the chance that they decline. */
static CharacterId best_addition(const State *state, HouseId sponsor, Team team)
{
    Fixed pace = team.count ? team_pace(state, sponsor, team, NULL) : 0, best_gain = 0;
    CharacterId best = {0};
    EACH(house, house_jurisdiction(state, sponsor)) {
        Fixed willing = FIXED_ONE - house_refusal_chance(state, sponsor, *house);
        EACH(id, house_members(state, *house)) {
            /* Nobody adds more than their own ADM, or the least pace that a team has. */
            if (MAX(character_adm(state, *id, !team.count), 1) * willing <= best_gain)
                continue;
            Refusal refusal = team.count ? character_service_check(state, sponsor, *id)
                                         : character_office_check(state, sponsor, *id);
            if (refusal.kind || team_has(team, *id) || evidence_find(state, sponsor, *id))
                continue;
            Team larger = team;
            larger.members[larger.count++] = *id;
            Fixed gain = fixed_mul(team_pace(state, sponsor, larger, NULL) - pace, willing);
            if (gain > best_gain) {
                best = *id;
                best_gain = gain;
            }
        }
    }
    return best;
}

bool team_suggest(const State *state, Order *order)
{
    memset(order->commission.contributor, 0, sizeof order->commission.contributor);
    order->commission.character = best_addition(state, order->house, (Team){0});
    if (!order->commission.character.n)
        return false;
    EACH_CHOICE(TeamPlace, place)
        order->commission.contributor[place] =
            best_addition(state, order->house, order_team(order));
    return true;
}
