#include "rules/realm/character.h"

#include "rules/realm/house.h"
#include "rules/worlds/distance.h"

enum { GENERATION = 16 * 12 };

int character_age(const State *state, CharacterId id)
{
    return (state_game(state)->month - character_get(state, id)->born) / 12;
}

bool character_is_head(const State *state, CharacterId id)
{
    return SAME(house_get(state, character_get(state, id)->house)->head, id);
}

bool character_is_at(const State *state, CharacterId id, PlanetId planet)
{
    const Character *character = character_get(state, id);
    return SAME(character->location, planet) && character->arrival <= state_game(state)->month;
}

Fixed character_power(const State *state, CharacterId id)
{
    const Character *character = character_get(state, id);
    const Court *court = &content_for(state, character->house)->court;
    if (character_is_head(state, id))
        return house_get(state, character->house)->power;
    return fixed_mul(character->prestige, court->prestige_power) +
           (character_post(state, id).n ? court->holding_power : 0);
}

Fixed character_frailty(const State *state, CharacterId id)
{
    const Court *court = &content_for(state, character_get(state, id)->house)->court;
    return court->frailty * MAX(character_age(state, id) - court->old_age, 0);
}

CharacterId house_heir(const State *state, HouseId house)
{
    CharacterId head = house_get(state, house)->head, heir = {0};
    int next_generation = character_get(state, head)->born + GENERATION, best = INT32_MAX;
    EACH(member, house_members(state, house)) {
        int born = character_get(state, *member)->born;
        int place = born >= next_generation ? born : born + 4 * MONTH_LIMIT;
        if (!SAME(*member, head) && place < best) {
            heir = *member;
            best = place;
        }
    }
    return heir;
}

int viceroy_skill(const State *state, PlanetId planet, Skill skill)
{
    CharacterId viceroy = planet_get(state, planet)->viceroy;
    return viceroy.n ? character_get(state, viceroy)->skill[skill] : 1;
}

static bool is_called_on(const Order *intent, CharacterId id)
{
    if (intent->kind != ORDER_APPOINT && intent->kind != ORDER_COMMISSION)
        return false;
    EACH_CHOICE(TeamSeat, seat)
        if (SAME(intent->contributor[seat], id))
            return true;
    return SAME(intent->character, id);
}

Refusal character_service_check(const State *state, HouseId house, CharacterId id)
{
    const Character *character = character_get(state, id);
    if (!character->alive)
        return (Refusal){REFUSAL_DEAD, .character = id};
    if (!house_commands(state, house, character->house))
        return (Refusal){REFUSAL_NOT_SUBJECT, .character = id};
    if (SAME(house_get(state, house)->head, id))
        return (Refusal){REFUSAL_IS_HEAD, .character = id};
    if (character->project.n)
        return (Refusal){REFUSAL_ON_PROJECT, .character = id};
    EACH(intent, house_intents(state, house))
        if (is_called_on(intent, id))
            return (Refusal){REFUSAL_CALLED_ALREADY, .character = id};
    return ALLOWED;
}

Refusal character_office_check(const State *state, HouseId house, CharacterId id)
{
    Refusal refusal = character_service_check(state, house, id);
    if (refusal.kind)
        return refusal;
    if (character_is_head(state, id))
        return (Refusal){REFUSAL_IS_HEAD, .character = id};
    PlanetId post = character_post(state, id);
    return post.n ? (Refusal){REFUSAL_HAS_POST, .character = id, .planet = post} : ALLOWED;
}

Price appoint_price(const State *state, const Order *order)
{
    return (Price){content_for(state, order->house)->court.appoint_points};
}

Refusal appoint_check(const State *state, const Order *order)
{
    if (!SAME(planet_get(state, order->planet)->holder, order->house))
        return (Refusal){REFUSAL_NOT_HOLDING};
    EACH(intent, house_intents(state, order->house))
        if (intent->kind == ORDER_APPOINT && SAME(intent->planet, order->planet))
            return (Refusal){REFUSAL_ALREADY_ORDERED};
    return character_office_check(state, order->house, order->character);
}

int travel_months(const State *state, HouseId house, PlanetId destination)
{
    PlanetId origin = character_get(state, house_get(state, house)->head)->location;
    Fixed distance = origin.n ? planet_distance(state, origin, destination) : 0;
    Fixed months = fixed_div(distance, content_for(state, house)->court.travel_speed);
    return (int)CLAMP(fixed_ceiling(months), 1, MONTH_LIMIT);
}

Price travel_price(const State *state, const Order *order)
{
    return (Price){content_for(state, order->house)->court.travel_points};
}

Refusal travel_check(const State *state, const Order *order)
{
    const Character *head = character_get(state, house_get(state, order->house)->head);
    if (!house_commands(state, order->house, planet_get(state, order->planet)->holder))
        return (Refusal){REFUSAL_OUTSIDE_DOMAIN};
    if (head->arrival > state_game(state)->month)
        return (Refusal){REFUSAL_TRAVELLING, .planet = head->location};
    if (SAME(head->location, order->planet))
        return (Refusal){REFUSAL_ALREADY_THERE};
    EACH(intent, house_intents(state, order->house))
        if (intent->kind == ORDER_TRAVEL)
            return (Refusal){REFUSAL_TRAVELLING, .planet = intent->planet};
    return ALLOWED;
}

Fixed act_weight(const State *state, const Order *order)
{
    Fixed weight = action_get(content_for(state, order->house), order->action)->loyalty;
    return character_is_head(state, order->character) ? weight : weight / 2;
}

Fixed act_loyalty_gain(const State *state, const Order *order)
{
    Fixed remembered = 0;
    EACH(deed, house_deeds(state, character_get(state, order->character)->house))
        remembered += SAME(deed->action, order->action) ? deed->weight : 0;
    return deed_repeated(remembered, act_weight(state, order)) - remembered;
}

Price act_price(const State *state, const Order *order)
{
    const Action *action = action_get(content_for(state, order->house), order->action);
    return (Price){action->points, action->crowns};
}

Refusal act_check(const State *state, const Order *order)
{
    const Character *character = character_get(state, order->character);
    if (!character->alive)
        return (Refusal){REFUSAL_DEAD, .character = order->character};
    if (!SAME(house_get(state, character->house)->liege, order->house))
        return (Refusal){REFUSAL_NOT_VASSAL, .character = order->character};
    EACH(intent, house_intents(state, order->house))
        if (SAME(intent->action, order->action) && SAME(intent->character, order->character))
            return (Refusal){REFUSAL_ALREADY_ORDERED};
    return ALLOWED;
}
