#include "rules/court/character.h"

#include "rules/court/following.h"
#include "rules/war/battle.h"
#include "rules/war/drift.h"

int character_age(const State *state, CharacterId id)
{
    return (state_game(state)->month - character_get(state, id)->born) / 12;
}

bool character_is_at(const State *state, CharacterId id, PlanetId planet)
{
    const Character *character = character_get(state, id);
    return SAME(character->location, planet) && character->arrival <= state_game(state)->month;
}

bool character_has_trait(const State *state, CharacterId id, TraitId trait)
{
    EACH_CHOICE(TraitSlot, slot)
        if (SAME(character_get(state, id)->trait[slot], trait))
            return true;
    return false;
}

Refusal character_adult_check(const State *state, CharacterId id)
{
    const Character *character = character_get(state, id);
    if (character_is_gone(character))
        return (Refusal){character->alive ? REFUSAL_EXILED : REFUSAL_DEAD, .character = id};
    return character_is_child(state, id) ? (Refusal){REFUSAL_CHILD, .character = id} : ALLOWED;
}

Fixed character_power(const State *state, CharacterId id, Breakdown *why)
{
    const Character *character = character_get(state, id);
    const Court *court = &content_for(state, character->house)->court;
    if (character_is_head(state, id))
        return tally_begin(why, TERM_OWN_POWER, house_get(state, character->house)->power).value;
    Tally power =
        tally_begin(why, TERM_PRESTIGE, fixed_mul(character->prestige, court->prestige_power));
    tally_add(&power, TERM_OFFICE,
              character_post(state, id).n ? court->holding_power
              : character->master.n       ? court->officer_power
                                          : 0);
    tally_add_for(
        &power, TERM_FOLLOWING, character->following,
        fixed_mul(character->following, content_of_character(state, id)->dynasties.power));
    tally_character_effects(&power, state, id, STAT_INFLUENCE);
    return tally_end(&power, 0, AMOUNT_LIMIT);
}

static int years_past_prime(const State *state, CharacterId id)
{
    return MAX(character_age(state, id) - content_of_character(state, id)->court.old_age, 0);
}

Fixed character_health(const State *state, CharacterId id, Breakdown *why)
{
    Tally health = tally_begin(why, TERM_BASE, FIXED_ONE);
    tally_add(&health, TERM_AGE,
              -content_of_character(state, id)->lives.ageing * years_past_prime(state, id));
    tally_add(&health, TERM_ILLNESS, -character_get(state, id)->illness);
    tally_character_effects(&health, state, id, STAT_HEALTH);
    return tally_end(&health, 0, FIXED(2));
}

/* Health that is lacking counts as the years past one's prime that would have taken it. */
Fixed character_frailty(const State *state, CharacterId id)
{
    const Court *court = &content_of_character(state, id)->court;
    const Lives *lives = &content_of_character(state, id)->lives;
    Fixed years = fixed_div(MAX(FIXED_ONE - character_health(state, id, NULL), 0), lives->ageing);
    return fixed_mul(court->frailty,
                     MAX(years, FIXED(years_past_prime(state, id) - lives->longest_vigour)));
}

CharacterId house_next_of_kin(const State *state, HouseId house)
{
    CharacterId head = house_get(state, house)->head, heir = {0};
    int next_generation =
        character_get(state, head)->born + content_of_character(state, head)->lives.generation * 12;
    int best = INT32_MAX;
    EACH(id, house_members(state, house)) {
        const Character *member = character_get(state, *id);
        int degree = member->jailer.n                  ? 3
                     : SAME(member->parent, head)      ? 0
                     : member->born >= next_generation ? 1
                                                       : 2;
        int place = member->born + degree * 4 * MONTH_LIMIT;
        if (!SAME(*id, head) && !character_is_gone(member) && place < best) {
            heir = *id;
            best = place;
        }
    }
    return heir;
}

CharacterId house_heir(const State *state, HouseId house)
{
    const House *own = house_get(state, house);
    const Character *named = own->named_heir.n ? character_get(state, own->named_heir) : NULL;
    if (named && !character_is_gone(named) && SAME(named->house, house) &&
        !SAME(own->named_heir, own->head))
        return own->named_heir;
    CharacterId next = house_next_of_kin(state, house);
    bool in_line = next.n && SAME(character_get(state, next)->parent, own->head);
    return in_line ? next : (CharacterId){0};
}

static bool is_free_to_wed(const State *state, CharacterId id)
{
    const Character *character = character_get(state, id);
    return !character->spouse.n && !character->jailer.n && !character_adult_check(state, id).kind;
}

CharacterId house_match_for(const State *state, HouseId house, CharacterId stranger)
{
    int widest_gap = content_for(state, house)->lives.marriage_gap * 12;
    const Character *other = character_get(state, stranger);
    CharacterId match = {0};
    if (SAME(other->house, house) || !is_free_to_wed(state, stranger))
        return match;
    EACH(id, house_members(state, house)) {
        const Character *member = character_get(state, *id);
        if (!is_free_to_wed(state, *id) || member->woman == other->woman ||
            abs(member->born - other->born) > widest_gap)
            continue;
        if (character_is_head(state, *id))
            return *id;
        if (!match.n || member->born < character_get(state, match)->born)
            match = *id;
    }
    return match;
}

int travel_months(const State *state, HouseId house, PlanetId destination)
{
    CharacterId head = house_get(state, house)->head;
    PlanetId location = character_get(state, head)->location;
    ForceId force = character_force(state, head);
    SystemId end = body_get(state, destination)->system;
    SystemId start = location.n ? body_get(state, location)->system
                     : force.n  ? force_get(state, force)->system
                                : end;
    return voyage_months(state, start, end, content_for(state, house)->court.travel_speed);
}

static Price travel_price(const State *state, const Order *order)
{
    return (Price){content_for(state, order->house)->court.travel_points};
}

static Refusal travel_check(const State *state, const Order *order)
{
    CharacterId ruler = house_get(state, order->house)->head;
    const Character *head = character_get(state, ruler);
    if (!house_commands(state, order->house, planet_get(state, order->travel.planet)->holder))
        return (Refusal){REFUSAL_OUTSIDE_DOMAIN};
    if (head->arrival > state_game(state)->month)
        return (Refusal){REFUSAL_TRAVELLING, .planet = head->location};
    if (house_battle(state, order->house).n)
        return (Refusal){REFUSAL_IN_BATTLE};
    if (SAME(head->location, order->travel.planet))
        return (Refusal){REFUSAL_ALREADY_THERE};
    EACH(intent, house_intents(state, order->house))
        if (intent->kind == ORDER_TRAVEL)
            return (Refusal){REFUSAL_TRAVELLING, .planet = intent->travel.planet};
        else if (intent->kind == ORDER_COMMAND && SAME(intent->command.character, ruler))
            return (Refusal){REFUSAL_CALLED_ALREADY, .character = ruler};
    return ALLOWED;
}

const OrderRule travel_rule = {.price = travel_price, .check = travel_check};
