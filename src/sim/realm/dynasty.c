#include "sim/realm/dynasty.h"

#include "base/unicode.h"
#include "rules/court/character.h"
#include "rules/court/following.h"
#include "rules/court/office.h"
#include "rules/court/outcome.h"
#include "rules/realm/house.h"
#include "rules/realm/inheritance.h"
#include "rules/worlds/distance.h"
#include "sim/arms.h"
#include "sim/court/character.h"
#include "sim/court/intrigue.h"
#include "sim/event.h"
#include "sim/purse.h"
#include "sim/realm/claim.h"
#include "sim/realm/house.h"
#include "sim/war/force.h"
#include "sim/worlds/holding.h"
#include "sim/worlds/survey.h"

#include <string.h>

typedef ARRAY(PlanetId) Worlds;

static bool is_taken(Arena *arena, const State *state, const Name *name)
{
    const char *folded = unicode_fold(arena, name->text);
    EACH_ID(HouseId, id, state_ids(state, TABLE_HOUSE))
        if (strcmp(unicode_fold(arena, house_get(state, id)->name.text), folded) == 0)
            return true;
    return false;
}

/* The parent House's name and an ending, as in "Varga-Reach". */
static Name cadet_name(const World *world, HouseId parent)
{
    const State *state = &world->state;
    Strings endings = state->content->founding.house_endings;
    Dice dice = world_dice(world, "cadet name", parent.n);
    Arena arena = {0};
    const char *own = house_get(state, parent)->name.text;
    int stem = (int)MIN(MAX(strcspn(own, "-"), 1), 24), start = dice_index(&dice, endings.count);
    Name name;
    for (int tried = 0; !tried || is_taken(&arena, state, &name); tried++) {
        const char *text = arena_printf(&arena, "%.*s-%.24s", stem, own,
                                        endings.items[(start + tried) % endings.count]);
        if (tried >= endings.count)
            text = arena_printf(&arena, "%s %d", text, tried / endings.count + 1);
        name = name_from(unicode_printable(&arena, text));
    }
    arena_free(&arena);
    return name;
}

static void move_to(World *world, CharacterId id, HouseId house)
{
    character_leave_duties(world, id);
    character_bury_secrets(world, id);
    character_edit(world, id)->house = house;
    character_edit(world, id)->following = 0;
    world_reindex(world);
}

/* It has the ways and the discoveries of its founder's House, and the founder's fortune and
 * children. */
static HouseId add_house(World *world, CharacterId founder)
{
    const State *state = &world->state;
    HouseId parent = character_get(state, founder)->house;
    HouseId id = house_add(world, (House){.name = cadet_name(world, parent),
                                          .head = founder,
                                          .tradition = house_get(state, parent)->tradition,
                                          .reputation = state->content->diplomacy.reputation});
    for (int i = 0; i < house_findings(state, parent).count; i++)
        finding_add(world, (Finding){id, house_findings(state, parent).items[i].discovery,
                                     state_game(state)->month});
    world_reindex(world);
    arms_grant(world, id, (EmblemId){0});
    purse_book(house_purse(world, id), ENTRY_ORDERS, character_get(state, founder)->wealth);
    character_edit(world, founder)->wealth = 0;
    move_to(world, founder, id);
    for (int i = house_members(state, parent).count - 1; i >= 0; i--) {
        CharacterId child = house_members(state, parent).items[i];
        if (SAME(character_get(state, child)->parent, founder) &&
            !character_is_head(state, child) && !SAME(house_heir(state, parent), child))
            move_to(world, child, id);
    }
    return id;
}

/* The first of the worlds is its capital. It frees them. */
static HouseId found_house(World *world, CharacterId founder, HouseId liege, Worlds worlds,
                           Event news)
{
    const State *state = &world->state;
    assert(worlds.count);
    news.other = planet_get(state, worlds.items[0])->holder;
    news.house = add_house(world, founder);
    news.audience = AUDIENCE_EVERYONE;
    news.planet = worlds.items[0];
    news.character = founder;
    house_swear(world, news.house, liege);
    EventId told = event_tell(world, news);
    Origin origin = news.house_founded.origin;
    EACH(planet, worlds) {
        world_reindex(world);
        if (origin == ORIGIN_SECESSION)
            planet_seize(world, *planet, news.house, told);
        else
            planet_transfer(world, *planet, news.house);
        house_learn(world, news.house, body_get(state, *planet)->system, SCAN_GEOLOGY);
    }
    world_reindex(world);
    ARRAY_FREE(&worlds);
    character_edit(world, founder)->location = news.planet;
    house_gain_ships(world, news.house, content_for(state, news.house)->war.retinue);
    house_edit(world, news.house)->power = house_power(state, news.house, NULL);
    if (origin == ORIGIN_SECESSION)
        house_falter(world, news.other, told);
    else
        house_remember(world, (Deed){news.house, liege, DEED_RAISED, .cause = told,
                                     .weight = content_for(state, news.house)->dynasties.raised});
    return news.house;
}

void character_invest(World *world, CharacterId id, EventId cause)
{
    Worlds worlds = {0};
    ARRAY_PUSH(&worlds, character_fief(&world->state, id));
    found_house(world, id, character_patron(&world->state, id), worlds,
                (Event){OF_KIND(house_founded, .origin = ORIGIN_GRANT), .cause = cause});
}

void character_secede(World *world, CharacterId id, EventId cause)
{
    const State *state = &world->state;
    HouseId patron = character_patron(state, id);
    PlanetId fief = character_fief(state, id), province = character_get(state, id)->province;
    ForceId force = character_force(state, id);
    Worlds worlds = {0};
    ARRAY_PUSH(&worlds, fief);
    EACH(planet, house_holdings(state, patron))
        if (SAME(colony_at(state, *planet)->province, province) && !SAME(*planet, fief) &&
            !SAME(*planet, house_get(state, patron)->capital))
            ARRAY_PUSH(&worlds, *planet);
    HouseId house =
        found_house(world, id, house_get(state, patron)->liege, worlds,
                    (Event){OF_KIND(house_founded, .origin = ORIGIN_SECESSION), .cause = cause});
    if (force.n && !force_get(state, force)->battle.n)
        force_defect(world, force, house, id, (EventId){state_game(state)->events_told});
}

/* The second child takes the least of the worlds, the best of those for a capital. */
static void divide(World *world, const Event *succession)
{
    const State *state = &world->state;
    const Event *death = event_find(state, succession->cause);
    HouseId house = succession->house;
    Portion portion =
        death ? house_portion(state, house, death->character, house_get(state, house)->head)
              : (Portion){0};
    if (!portion.child.n || house_get(state, house)->away)
        return;
    Worlds worlds = {0};
    for (int rank = portion.worlds - 1; rank >= 0; rank--)
        ARRAY_PUSH(&worlds, house_lesser_holding(state, house, rank));
    found_house(
        world, portion.child, house, worlds,
        (Event){OF_KIND(house_founded, .origin = ORIGIN_INHERITANCE), .cause = succession->id});
}

/* The landed fellow of a House that lies nearest to a world, and no nearer than `beyond`. */
static HouseId nearest_fellow(const State *state, HouseId house, PlanetId planet, Fixed *beyond)
{
    HouseId nearest = {0};
    Fixed least = FIXED_MAX;
    EACH(id, house_vassals(state, house_get(state, house)->liege)) {
        PlanetId capital = house_get(state, *id)->capital;
        Fixed distance =
            capital.n && !SAME(*id, house) ? planet_distance(state, capital, planet) : -1;
        if (distance > *beyond && distance < least) {
            nearest = *id;
            least = distance;
        }
    }
    *beyond = least;
    return nearest;
}

/* Each world falls to the nearest fellow vassal, and the next nearest claim it. The ships and any
 * vassals go to the liege. */
static void escheat(World *world, HouseId house, EventId cause)
{
    const State *state = &world->state;
    HouseId liege = house_get(state, house)->liege;
    while (liege.n && house_holdings(state, house).count) {
        PlanetId planet = house_least_holding(state, house, true);
        Fixed distance = -1;
        HouseId heir = nearest_fellow(state, house, planet, &distance);
        planet_hand_over(world, planet, heir.n ? heir : liege, EVENT_FORFEIT, cause);
        for (int i = 0; heir.n && i < state->content->dynasties.heirs_claims; i++) {
            HouseId claimant = nearest_fellow(state, house, planet, &distance);
            if (claimant.n)
                claim_lay(world, (Claim){claimant, heir, RIGHT_WORLD, planet, .cause = cause},
                          false);
        }
    }
    if (!liege.n)
        return;
    EACH(force, house_forces(state, house))
        if (!force_get(state, *force)->battle.n) {
            force_relieve(world, *force);
            force_hand_over(world, *force, liege);
        }
    EACH(vassal, house_vassals(state, house))
        house_swear(world, *vassal, liege);
    world_reindex(world);
}

void inheritances_settle(World *world)
{
    const State *state = &world->state;
    int last = event_all(state).count, first = last;
    while (first && event_all(state).items[first - 1].month == state_game(state)->month)
        first--;
    for (int i = first; i < last; i++) {
        Event event = event_all(state).items[i];
        if (event.kind == EVENT_LINE_ENDED)
            escheat(world, event.house, event.id);
        if (event.kind == EVENT_SUCCESSION)
            divide(world, &event);
    }
}
