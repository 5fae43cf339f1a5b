#include "sim/court/character.h"

#include "rules/court/character.h"
#include "rules/court/following.h"
#include "rules/court/opinion.h"
#include "rules/realm/inheritance.h"
#include "sim/court/intrigue.h"
#include "sim/event.h"
#include "sim/realm/agenda.h"
#include "sim/realm/ending.h"
#include "sim/realm/house.h"
#include "sim/war/force.h"

#include <stdio.h>
#include <string.h>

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

/* A House's founder bears one of its tradition's names, and so do some who follow. */
static Strings names_for(const State *state, HouseId house, bool woman, CharacterIds kin)
{
    const Content *content = content_for(state, house);
    const Tradition *tradition = tradition_get(content, house_get(state, house)->tradition);
    Strings own = woman ? tradition->women : tradition->men;
    if (own.count && kin.count % content->lives.tradition_names == 0)
        return own;
    return woman ? content->founding.women : content->founding.men;
}

static bool suits(const Content *content, const Character *character, TraitId id, TraitSlot slot)
{
    const Trait *trait = trait_get(content, id);
    EACH_CHOICE(TraitSlot, other) {
        TraitId had = character->trait[other];
        if (had.n && (SAME(had, id) || SAME(had, trait->opposite) ||
                      SAME(trait_get(content, had)->opposite, id)))
            return false;
    }
    return (bool)trait->ambition == (slot == TRAIT_AMBITION);
}

/* Everyone gets an ambition, and two traits or three. */
static void deal_traits(const Content *content, Dice *dice, Character *character)
{
    const int tries = 60;
    EACH_CHOICE(TraitSlot, slot)
        for (int try = slot == TRAIT_THIRD ? tries - 1 : 0;
             try < tries && !character->trait[slot].n; try++) {
            TraitId drawn = {1 + dice_index(dice, content_count(content, DEF_TRAIT))};
            if (suits(content, character, drawn, slot))
                character->trait[slot] = drawn;
        }
}

CharacterId character_create(World *world, HouseId house, int age, CharacterIds kin)
{
    const State *state = &world->state;
    const Content *content = content_for(state, house);
    Dice dice = world_dice(world, "new character", state_count(state, TABLE_CHARACTER));
    Character character = {.house = house, .alive = FLAG_YES};
    character.woman = (Flag)dice_index(&dice, 2);
    character.name = choose_name(state, &dice, names_for(state, house, character.woman, kin), kin);
    character.born = state_game(state)->month - age * 12 - (age ? dice_index(&dice, 12) : 0);
    EACH_CHOICE(Skill, skill) {
        /* Two dice, so that most are middling. */
        character.skill[skill] = 1 + dice_index(&dice, HIGHEST_SKILL / 2);
        character.skill[skill] += dice_index(&dice, HIGHEST_SKILL / 2 + 1);
    }
    deal_traits(content, &dice, &character);
    character.wealth = FIXED(dice_between(&dice, 1, content->lives.wealth_per_year) * age);
    character.prestige = FIXED(dice_index(&dice, age / content->lives.years_per_prestige + 1));
    return character_add(world, character);
}

void character_gain_prestige(World *world, CharacterId id, Fixed amount)
{
    Character *character = character_edit(world, id);
    character->prestige = CLAMP(character->prestige + amount, 0, FIXED(1000000));
}

void character_gain_wealth(World *world, CharacterId id, Fixed crowns)
{
    Character *character = character_edit(world, id);
    character->wealth = fixed_clamp(fixed_add(character->wealth, crowns), 0, TREASURY_LIMIT);
}

void character_gain_following(World *world, CharacterId id, Fixed amount)
{
    const State *state = &world->state;
    Character *character = character_edit(world, id);
    bool was_modest =
        character->following <= content_of_character(state, id)->dynasties.entitled_above;
    character->following = CLAMP(character->following + amount, 0, FIXED_ONE);
    if (was_modest && character_entitlement(state, id))
        event_tell(world, (Event){.kind = EVENT_ENTITLED,
                                  .house = character_patron(state, id),
                                  .other = character->house,
                                  .planet = character_fief(state, id),
                                  .character = id});
}

void character_sicken(World *world, CharacterId id, Fixed amount)
{
    Character *character = character_edit(world, id);
    character->illness = CLAMP(character->illness + amount, 0, FIXED_ONE);
}

void characters_wed(World *world, CharacterId a, CharacterId b, EventId cause)
{
    Character *first = character_edit(world, a), *second = character_edit(world, b);
    first->spouse = b;
    second->spouse = a;
    event_tell(world,
               (Event){OF_KIND(wedding, .spouse = b), .audience = AUDIENCE_LIEGES, .cause = cause,
                       .house = first->house, .other = second->house, .character = a});
}

void character_bear_enmity(World *world, CharacterId id, CharacterId enemy)
{
    Character *character = character_edit(world, id);
    character->enemy = enemy;
    if (SAME(character->friend, enemy))
        character->friend = (CharacterId){0};
}

void character_leave_duties(World *world, CharacterId id)
{
    PlanetId post = character_post(&world->state, id);
    if (post.n)
        planet_edit(world, post)->viceroy = (CharacterId){0};
    if (character_force(&world->state, id).n)
        force_relieve(world, character_force(&world->state, id));
    Character *character = character_edit(world, id);
    character->project = (ProjectId){0};
    character->master = (HouseId){0};
    character->mandate = (MandateId){0};
    character->province = (PlanetId){0};
    world_reindex(world);
}

void character_imprison(World *world, CharacterId id, HouseId jailer, EventId cause)
{
    character_edit(world, id)->jailer = jailer;
    character_abandon_plots(world, id);
    character_leave_duties(world, id);
    event_tell(world, (Event){.kind = EVENT_IMPRISONED,
                              .cause = cause,
                              .house = jailer,
                              .other = character_get(&world->state, id)->house,
                              .character = id});
}

void house_name_heir(World *world, HouseId id, CharacterId heir)
{
    CharacterId passed_over = house_heir(&world->state, id);
    if (passed_over.n)
        character_bear_enmity(world, passed_over, heir);
    house_edit(world, id)->named_heir = heir;
}

void house_presume_heir(World *world, HouseId id)
{
    house_edit(world, id)->named_heir = (CharacterId){0};
    const House *house = house_get(&world->state, id);
    if (!house_heir(&world->state, id).n && (house->seat || !house->liege.n))
        house_name_heir(world, id, house_next_of_kin(&world->state, id));
}

void house_enthrone(World *world, HouseId id, CharacterId head)
{
    House *house = house_edit(world, id);
    Character *character = character_edit(world, head);
    character_edit(world, house->head)->location = (PlanetId){0};
    house->head = head;
    house->heirless_months = 0;
    agenda_drop(world, id);
    house->served_since = state_game(&world->state)->month;
    house->fear =
        fixed_mul_trunc(house->fear, content_for(&world->state, id)->court.inherited_fear);
    character->location = house->capital;
    if (SAME(character->jailer, id))
        character->jailer = (HouseId){0};
    character_abandon_plots(world, head);
    character_leave_duties(world, head);
    house_presume_heir(world, id);
}

/* The strongest member who covets a throne, and outshines the new Head. */
static CharacterId find_pretender(const State *state, HouseId house, Fixed heirs_prestige)
{
    CharacterId pretender = {0};
    EACH(id, house_members(state, house)) {
        const Character *member = character_get(state, *id);
        if (!character_is_head(state, *id) && !character_adult_check(state, *id).kind &&
            !member->jailer.n && character_craving(state, *id, BOON_THRONE) > FIXED_ONE &&
            member->prestige > heirs_prestige) {
            pretender = *id;
            heirs_prestige = member->prestige;
        }
    }
    return pretender;
}

/* With no heir, some cousin takes the name. For a seat that was warned, that is the end.
 * Vassals doubt a successor the more who is a child, or no child of the last Head. */
static void succeed(World *world, HouseId id, EventId cause)
{
    const State *state = &world->state;
    CharacterId late = house_get(state, id)->head, heir = house_heir(state, id);
    if (!heir.n && house_get(state, id)->heirless_months > WARNING_MONTHS &&
        state_game(state)->month >= PEACEFUL_MONTHS)
        ending_reach(world, id, ENDING_EXTINCT, cause);
    if (house_line_would_end(state, id))
        cause = event_tell(world, (Event){.kind = EVENT_LINE_ENDED,
                                          .audience = AUDIENCE_EVERYONE,
                                          .cause = cause,
                                          .house = id,
                                          .other = house_get(state, id)->liege,
                                          .character = late});
    heir = heir.n ? heir : house_next_of_kin(state, id);
    if (!heir.n) {
        heir = character_create(world, id, content_for(state, id)->lives.distant_heir_age,
                                (CharacterIds){&late, 1});
        world_reindex(world);
    }
    house_enthrone(world, id, heir);
    bool doubted =
        !SAME(character_get(state, heir)->parent, late) || character_is_child(state, heir);
    const Court *court = &content_for(state, id)->court;
    Fixed doubt = fixed_mul_trunc(court->disputed, doubted ? FIXED_ONE : court->undoubted);
    CharacterId pretender = find_pretender(state, id, character_get(state, heir)->prestige);
    EventId news = event_tell(world, (Event){OF_KIND(succession, .pretender = pretender),
                                             .audience = AUDIENCE_EVERYONE, .cause = cause,
                                             .house = id, .character = heir});
    vassals_remember(world, (Deed){.toward = id, DEED_DISPUTED, .cause = news, .weight = doubt});
    house_vent_hatred(world, id, news);
    if (pretender.n)
        secret_begin(world, (Secret){.character = pretender, CRIME_COUP, id, .cause = news});
}

/* The event names the world that they governed, and its holder hears of it. */
static void depart(World *world, CharacterId id, Event event, EventId cause)
{
    const State *state = &world->state;
    Character *character = character_edit(world, id);
    HouseId house = character->house;
    PlanetId post = character_post(state, id);
    bool was_head = character_is_head(state, id);
    event.audience = was_head ? AUDIENCE_EVERYONE : AUDIENCE_PARTIES;
    event.cause = cause;
    event.house = house;
    event.other = post.n ? planet_get(state, post)->holder : character->master;
    event.planet = post;
    event.character = id;
    EventId news = event_tell(world, event);
    if (character->spouse.n)
        character_edit(world, character->spouse)->spouse = (CharacterId){0};
    character->spouse = (CharacterId){0};
    character->jailer = (HouseId){0};
    character->alive = event.kind == EVENT_DEATH ? FLAG_NO : FLAG_YES;
    character->exiled = event.kind == EVENT_DEATH ? FLAG_NO : FLAG_YES;
    character_abandon_plots(world, id);
    character_leave_duties(world, id);
    if (was_head)
        succeed(world, house, news);
}

void character_exile(World *world, CharacterId id, EventId cause)
{
    depart(world, id, EVENT(exiled, .age = character_age(&world->state, id)), cause);
}

void character_die(World *world, CharacterId id, EventId cause)
{
    depart(world, id, EVENT(death, .age = character_age(&world->state, id)), cause);
}
