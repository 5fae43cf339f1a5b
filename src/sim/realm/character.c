#include "sim/realm/character.h"

#include "rules/realm/character.h"
#include "sim/event.h"
#include "sim/realm/house.h"
#include "sim/worlds/holding.h"
#include "sim/worlds/viceroy.h"

#include <stdio.h>
#include <string.h>

enum { COMING_OF_AGE = 18 };

static bool is_taken(const State *state, const Name *name, CharacterIds kin)
{
    EACH(member, kin)
        if (strcmp(character_get(state, *member)->name.text, name->text) == 0)
            return true;
    return false;
}

/* A House too large for single names gives its children two. */
static Name choose_name(const State *state, Dice *dice, Strings names, CharacterIds kin)
{
    const int single_tries = 12, all_tries = 40;
    Name name = {0};
    for (int try = 0; try < all_tries && (!try || is_taken(state, &name, kin)); try++) {
        const char *first = names.items[dice_index(dice, names.count)];
        const char *second = names.items[dice_index(dice, names.count)];
        char both[2 * sizeof name.text];
        snprintf(both, sizeof both, "%s %s", first, second);
        name = name_from(try < single_tries ? first : both);
    }
    return name;
}

static void deal_traits(const Content *content, Dice *dice, Character *character)
{
    int count = content_count(content, DEF_TRAIT);
    TraitId first = {1 + dice_index(dice, count)};
    TraitId second = {1 + dice_index(dice, count)};
    character->trait[TRAIT_FIRST] = first;
    if (!SAME(first, second) && !SAME(trait_get(content, first)->opposite, second) &&
        !SAME(trait_get(content, second)->opposite, first))
        character->trait[TRAIT_SECOND] = second;
}

CharacterId character_create(World *world, HouseId house, int age, CharacterIds kin)
{
    const State *state = &world->state;
    const Content *content = content_for(state, house);
    Dice dice = world_dice(world, "new character", state_count(state, TABLE_CHARACTER));
    Character character = {.house = house, .alive = FLAG_YES};
    character.woman = (Flag)dice_index(&dice, 2);
    character.name = choose_name(
        state, &dice, character.woman ? content->founding.women : content->founding.men, kin);
    character.born = state_game(state)->month - age * 12 - dice_index(&dice, 12);
    EACH_CHOICE(Skill, skill) {
        /* Two dice, so that most are middling. */
        character.skill[skill] = 1 + dice_index(&dice, HIGHEST_SKILL / 2);
        character.skill[skill] += dice_index(&dice, HIGHEST_SKILL / 2 + 1);
    }
    deal_traits(content, &dice, &character);
    character.wealth = FIXED(dice_between(&dice, 1, 25) * age);
    character.prestige = FIXED(dice_index(&dice, age / 3 + 1));
    return character_add(world, character);
}

void character_gain_prestige(World *world, CharacterId id, Fixed amount)
{
    Character *character = character_edit(world, id);
    character->prestige = CLAMP(character->prestige + amount, 0, FIXED(1000000));
}

static EventId install_viceroy(World *world, PlanetId id, CharacterId viceroy)
{
    viceroy_install(world, id, viceroy);
    return event_tell(world, (Event){.kind = EVENT_APPOINTED,
                                     .house = planet_get(&world->state, id)->holder,
                                     .other = character_get(&world->state, viceroy)->house,
                                     .planet = id,
                                     .character = viceroy});
}

/* `passed_over` were chosen since the index was built. */
static CharacterId ablest_free_member(const State *state, HouseId house, CharacterIds passed_over)
{
    CharacterId best = {0};
    EACH(id, house_members(state, house)) {
        bool free = !character_office_check(state, house, *id).kind;
        EACH(chosen, passed_over)
            free &= !SAME(*chosen, *id);
        if (free && (!best.n || character_get(state, *id)->skill[SKILL_ADMINISTRATION] >
                                    character_get(state, best)->skill[SKILL_ADMINISTRATION]))
            best = *id;
    }
    return best;
}

void vacancies_fill(World *world)
{
    const State *state = &world->state;
    ARRAY(CharacterId) chosen = {0};
    EACH_ID(HouseId, house, state_ids(state, TABLE_HOUSE)) {
        chosen.count = 0;
        EACH(planet, house_holdings(state, house)) {
            if (planet_get(state, *planet)->viceroy.n)
                continue;
            CharacterId viceroy =
                ablest_free_member(state, house, (CharacterIds){chosen.items, chosen.count});
            if (viceroy.n) {
                install_viceroy(world, *planet, viceroy);
                ARRAY_PUSH(&chosen, viceroy);
            }
        }
    }
    ARRAY_FREE(&chosen);
    world_reindex(world);
}

/* A House takes note of what its own liege does to its members. */
static void note_treatment(World *world, const Order *order, CharacterId member, Deed deed)
{
    deed.house = character_get(&world->state, member)->house;
    if (SAME(house_get(&world->state, deed.house)->liege, order->house))
        house_remember(world, deed);
}

void appoint_resolve(World *world, const Order *order)
{
    const Court *court = &content_for(&world->state, order->house)->court;
    CharacterId dismissed = planet_get(&world->state, order->planet)->viceroy;
    EventId news = install_viceroy(world, order->planet, order->character);
    note_treatment(world, order, order->character,
                   (Deed){.kind = DEED_APPOINTED, .cause = news, .weight = court->appointed});
    if (dismissed.n)
        note_treatment(world, order, dismissed,
                       (Deed){.kind = DEED_DISMISSED, .cause = news, .weight = court->dismissed});
}

void act_resolve(World *world, const Order *order)
{
    const State *state = &world->state;
    const Action *action = action_get(content_for(state, order->house), order->action);
    Character *character = character_edit(world, order->character);
    character->wealth += order->crowns;
    character_gain_prestige(world, order->character, action->prestige);

    EventId news = event_tell(world, (Event){.kind = EVENT_ACTION,
                                             .house = order->house,
                                             .other = character->house,
                                             .character = order->character,
                                             .action = order->action});
    Fixed weight = act_weight(state, order);
    note_treatment(
        world, order, order->character,
        (Deed){.kind = DEED_ACTION, .action = order->action, .cause = news, .weight = weight});
}

void travel_resolve(World *world, const Order *order)
{
    const State *state = &world->state;
    int months = travel_months(state, order->house, order->planet);
    CharacterId id = house_get(state, order->house)->head;
    Character *head = character_edit(world, id);
    head->location = order->planet;
    /* The month just ended was the first of the voyage. */
    head->arrival = state_game(state)->month + months - 1;
    if (months > 1)
        event_tell(world, (Event){.kind = EVENT_DEPARTED,
                                  .house = order->house,
                                  .planet = order->planet,
                                  .character = id,
                                  .amount = FIXED(months - 1)});
}

void travellers_arrive(World *world)
{
    const State *state = &world->state;
    EACH_ID(HouseId, house, state_ids(state, TABLE_HOUSE)) {
        CharacterId id = house_get(state, house)->head;
        const Character *head = character_get(state, id);
        if (!head->location.n || !character_is_at(state, id, head->location))
            continue;
        planet_tend(world, head->location, house);
        if (head->arrival == state_game(state)->month)
            event_tell(world, (Event){.kind = EVENT_ARRIVED,
                                      .house = house,
                                      .other = planet_get(state, head->location)->holder,
                                      .planet = head->location,
                                      .character = id});
    }
}

static void leave_duties(World *world, CharacterId id)
{
    PlanetId post = character_post(&world->state, id);
    if (post.n)
        planet_edit(world, post)->viceroy = (CharacterId){0};
    character_edit(world, id)->project = (ProjectId){0};
}

static void succeed(World *world, HouseId id, EventId death)
{
    const State *state = &world->state;
    House *house = house_edit(world, id);
    house->head = house_heir(state, id);
    leave_duties(world, house->head);
    character_edit(world, house->head)->location = house->capital;

    EventId news = event_tell(world, (Event){.kind = EVENT_SUCCESSION,
                                             .audience = AUDIENCE_EVERYONE,
                                             .cause = death,
                                             .house = id,
                                             .character = house->head});
    EACH(vassal, house_vassals(state, id))
        house_remember(world, (Deed){*vassal, DEED_DISPUTED, .cause = news,
                                     .weight = content_for(state, *vassal)->court.disputed});
}

static void die(World *world, CharacterId id)
{
    const State *state = &world->state;
    Character *character = character_edit(world, id);
    PlanetId post = character_post(state, id);
    bool was_head = character_is_head(state, id);
    EventId death =
        event_tell(world, (Event){.kind = EVENT_DEATH,
                                  .audience = was_head ? AUDIENCE_EVERYONE : AUDIENCE_PARTIES,
                                  .house = character->house,
                                  .other = post.n ? planet_get(state, post)->holder : (HouseId){0},
                                  .planet = post,
                                  .character = id,
                                  .amount = FIXED(character_age(state, id))});
    leave_duties(world, id);
    character->alive = FLAG_NO;
    character->location = (PlanetId){0};
    if (was_head)
        succeed(world, character->house, death);
}

static void live(World *world, CharacterId id)
{
    Character *character = character_edit(world, id);
    const Court *court = &content_for(&world->state, character->house)->court;
    Fixed salary = court->salary * (character_post(&world->state, id).n ? 2 : 1);
    character->wealth = MIN(character->wealth + salary, court->wealth_limit);
    character->prestige = fixed_toward(character->prestige, 0, court->prestige_fading);
}

/* A House loses at most one member a month, and never its last, so there is always an heir. */
static void age_members(World *world, HouseId house)
{
    const State *state = &world->state;
    CharacterIds members = house_members(state, house);
    bool spared = members.count < 2;
    EACH(id, members) {
        live(world, *id);
        Fixed frailty = character_frailty(state, *id);
        if (spared || !frailty)
            continue;
        Dice dice = world_dice(world, "death of old age", id->n);
        spared = dice_chance(&dice, frailty);
        if (spared)
            die(world, *id);
    }
}

void lives_pass(World *world)
{
    const State *state = &world->state;
    EACH_ID(HouseId, house, state_ids(state, TABLE_HOUSE))
        age_members(world, house);
    EACH_ID(HouseId, house, state_ids(state, TABLE_HOUSE)) {
        CharacterIds members = house_members(state, house);
        if (members.count <
            content_for(state, house)->founding.least_members + house_holdings(state, house).count)
            character_create(world, house, COMING_OF_AGE, members);
    }
    world_reindex(world);
    vacancies_fill(world);
}
