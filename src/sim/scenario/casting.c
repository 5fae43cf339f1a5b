#include "sim/scenario/casting.h"

#include "rules/court/action.h"
#include "rules/court/character.h"
#include "rules/court/matter.h"
#include "rules/scenario/scenario.h"
#include "rules/stat.h"
#include "rules/worlds/distance.h"
#include "sim/court/character.h"

/* The grounds on which a part is given, weightiest first. More is better. */
typedef struct Fitness {
    int64_t grounds[4];
} Fitness;

static bool is_better(Fitness a, Fitness b)
{
    for (int i = 0; i < COUNT_OF(a.grounds); i++)
        if (a.grounds[i] != b.grounds[i])
            return a.grounds[i] > b.grounds[i];
    return false;
}

static Fixed remoteness(const State *state, PlanetId from, PlanetId to)
{
    if (!from.n)
        return 0;
    return to.n ? planet_distance(state, from, to) : FIXED_MAX;
}

static bool has_other_part(const State *state, PersonaId persona, CharacterId id)
{
    EACH(casting, casting_all(state))
        if (SAME(casting->character, id) && !SAME(casting->persona, persona))
            return true;
    return false;
}

static Fixed rank(const State *state, const Persona *persona, Casting casting)
{
    Fixed value = FIXED_UNKNOWN;
    if (stat_is_of_character(persona->ranking))
        value = character_stat(state, casting.house, casting.character, persona->ranking, NULL);
    else if (stat_is_of_house(persona->ranking))
        value = house_stat(state, (HouseId){0}, character_get(state, casting.character)->house,
                           persona->ranking, NULL);
    else if (casting.planet.n)
        value = planet_stat(state, (HouseId){0}, casting.planet, persona->ranking, NULL);
    if (!IS_KNOWN(value))
        return -FIXED_MAX;
    return persona->least ? -value : value;
}

static Fitness fitness_of(const State *state, const Persona *persona, Casting casting)
{
    return (Fitness){
        {!requirements_unmet_by(state, casting.house, casting.planet, casting.character,
                                persona->requirements),
         persona->doubles || !has_other_part(state, casting.persona, casting.character),
         -remoteness(state, casting_of(state, persona->near).planet, casting.planet),
         rank(state, persona, casting)}};
}

static bool may_play(const State *state, HouseId house, const Persona *persona, CharacterId id)
{
    HouseId theirs = character_get(state, id)->house;
    CharacterId kin = casting_of(state, persona->kin_of).character,
                other = casting_of(state, persona->apart_from).character;
    return !character_adult_check(state, id).kind &&
           character_in_circle(state, house, id, persona->circle) &&
           (!kin.n || SAME(character_get(state, kin)->house, theirs)) &&
           !(other.n && SAME(character_get(state, other)->house, theirs));
}

static Casting choose_character(const State *state, const Persona *persona, Casting best)
{
    Fitness strongest = {0};
    EACH_ID(CharacterId, id, state_ids(state, TABLE_CHARACTER)) {
        if (!may_play(state, best.house, persona, id))
            continue;
        Casting casting = {best.house, best.persona, id, matter_planet_of(state, id)};
        Fitness fitness = fitness_of(state, persona, casting);
        if (!best.character.n || is_better(fitness, strongest)) {
            best = casting;
            strongest = fitness;
        }
    }
    return best;
}

/* A point of bio rating is worth a light year. */
static PlanetId choose_wild_world(const State *state, PlanetId capital)
{
    PlanetId best = {0};
    Fixed most = 0;
    EACH_ID(PlanetId, id, state_ids(state, TABLE_PLANET)) {
        const Planet *planet = planet_get(state, id);
        if (planet->holder.n || !planet_regions(state, id).count)
            continue;
        Fixed worth = FIXED(planet->bio) - remoteness(state, capital, id);
        if (!best.n || worth > most) {
            best = id;
            most = worth;
        }
    }
    return best;
}

static CharacterId welcome(World *world, HouseId house, const Persona *persona)
{
    CharacterId kin = casting_of(&world->state, persona->kin_of).character;
    if (kin.n)
        house = character_get(&world->state, kin)->house;
    int age = MAX(persona->newcomer, content_for(&world->state, house)->lives.coming_of_age);
    CharacterId id = character_create(world, house, age, (CharacterIds){0});
    character_edit(world, id)->name = name_from(persona->name);
    character_edit(world, id)->woman = persona->woman;
    world_reindex(world);
    return id;
}

static void record(World *world, Casting casting)
{
    EACH(old, casting_all(&world->state))
        if (SAME(old->persona, casting.persona)) {
            *casting_edit(world, old) = casting;
            return;
        }
    casting_add(world, casting);
}

void persona_cast(World *world, HouseId house, PersonaId id)
{
    const State *state = &world->state;
    const Persona *persona = persona_get(state->content, id);
    PlanetId capital = house_get(state, house)->capital;
    Casting casting = {house, id};
    if (persona->wilds)
        casting.planet = choose_wild_world(state, capital);
    else if (persona->newcomer)
        casting = (Casting){house, id, welcome(world, house, persona), capital};
    else
        casting = choose_character(state, persona, casting);
    record(world, casting);
}

/* The part keeps its world, since the story so far has been about that. */
void castings_review(World *world)
{
    const State *state = &world->state;
    EACH(casting, casting_all(state)) {
        const Persona *persona = persona_get(state->content, casting->persona);
        if (!casting->character.n || persona->newcomer ||
            !character_is_gone(character_get(state, casting->character)))
            continue;
        CharacterId heir = house_get(state, character_get(state, casting->character)->house)->head;
        if (!circle_is_of_heads(persona->circle))
            heir = choose_character(state, persona, (Casting){casting->house, casting->persona})
                       .character;
        if (heir.n)
            casting_edit(world, casting)->character = heir;
    }
}
