#include "sim/first_houses.h"

#include "base/lookup.h"
#include "base/unicode.h"
#include "rules/court/outcome.h"
#include "rules/realm/gale.h"
#include "sim/arms.h"
#include "sim/court/character.h"
#include "sim/duchies.h"
#include "sim/event.h"
#include "sim/realm/house.h"
#include "sim/sites.h"
#include "sim/worlds/holding.h"

typedef struct Founder {
    World *world;
    const Setup *setup;
    const Founding *figures;
    Sites *sites;
    Lookup names; /* of Houses, folded */
    int names_tried;
    bool seated[SEAT_LIMIT];
    int *traditions_used; /* by id from 0, counting those that seats have chosen */
    Arena arena;
} Founder;

static const HouseId throne = {1};

/* Enough to hold a claim until worlds_inherit() peoples it. */
enum { FIRST_SETTLERS = 1000000 };

/* Goes through the plain names from a random start, then their cadet lines, then numbers those. */
static Name next_house_name(Founder *founder)
{
    Strings names = founder->figures->house_names, endings = founder->figures->house_endings;
    Dice dice = world_dice(founder->world, "house names", 0);
    int start = dice_index(&dice, names.count);
    for (;;) {
        int tried = founder->names_tried++, line = tried / names.count;
        const char *name = names.items[(start + tried) % names.count];
        if (line)
            name = arena_printf(&founder->arena, "%.24s-%.24s", name,
                                endings.items[(line - 1) % endings.count]);
        if (line > endings.count)
            name = arena_printf(&founder->arena, "%s %d", name, (line - 1) / endings.count + 1);
        Name cut = name_from(unicode_printable(&founder->arena, name));
        if (lookup_add(&founder->names, unicode_fold(&founder->arena, cut.text), 0))
            return cut;
    }
}

/* Every tradition is dealt before any repeats. */
static TraditionId deal_tradition(const Founder *founder)
{
    int count = content_count(founder->world->state.content, DEF_TRADITION);
    Dice dice = world_dice(founder->world, "traditions", 0);
    TraditionId first = founder->setup->seat_choices[0].tradition;
    int dealt = least_used(founder->traditions_used, count,
                           first.n ? first.n - 1 : dice_index(&dice, count));
    founder->traditions_used[dealt]++;
    return (TraditionId){dealt + 1};
}

/* The next that asked for this estate, or else the next that does not mind; 0 if there is none. */
static int deal_seat(Founder *founder, Estate estate)
{
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; i < founder->setup->seats; i++)
            if (!founder->seated[i] &&
                founder->setup->seat_choices[i].estate == (pass ? ESTATE_ANY : estate)) {
                founder->seated[i] = true;
                return i + 1;
            }
    return 0;
}

static void reserve_choices(Founder *founder)
{
    founder->traditions_used = ARENA_NEW(
        &founder->arena, int, content_count(founder->world->state.content, DEF_TRADITION));
    for (int i = 0; i < founder->setup->seats; i++) {
        const SeatChoice *seat_choice = &founder->setup->seat_choices[i];
        if (seat_choice->house.text[0])
            lookup_add(&founder->names, unicode_fold(&founder->arena, seat_choice->house.text), 0);
        if (seat_choice->tradition.n)
            founder->traditions_used[seat_choice->tradition.n - 1]++;
    }
}

static Name name_house(Founder *founder, const SeatChoice *seat_choice, Estate estate)
{
    Name imperial = name_from(founder->figures->imperial_name);
    if (seat_choice->house.text[0])
        return seat_choice->house;
    return estate == ESTATE_THRONE &&
                   lookup_add(&founder->names, unicode_fold(&founder->arena, imperial.text), 0)
               ? imperial
               : next_house_name(founder);
}

static void apply_design(Character *head, const Ruler *ruler, Strings names)
{
    if (ruler->name.text[0] || (bool)head->woman != ruler->woman)
        head->name = ruler->name.text[0] ? ruler->name
                                         : name_from(names.items[abs(head->born) % names.count]);
    head->woman = ruler->woman ? FLAG_YES : FLAG_NO;
    EACH_CHOICE(Skill, skill)
        head->skill[skill] = ruler->skill[skill];
    EACH_CHOICE(TraitSlot, slot)
        head->trait[slot] = ruler->trait[slot];
}

/* An old Head with grown children, and cousins. A sovereign's Head, and a player's, is young. */
static void populate(Founder *founder, HouseId house, int holdings)
{
    const Founding *figures = founder->figures;
    World *world = founder->world;
    int seat = house_get(&world->state, house)->seat;
    const Ruler *ruler = seat == 1 && founder->setup->ruler.age ? &founder->setup->ruler : NULL;
    Dice dice = world_dice(world, "ages at the founding", house.n);
    int heads_age =
        !house_get(&world->state, house)->liege.n || seat
            ? (int)dice_from(&dice, figures->young_head_age, figures->young_head_age_spread)
            : (int)dice_from(&dice, figures->old_head_age, figures->old_head_age_spread);
    heads_age = ruler ? ruler->age : heads_age;
    CharacterId head = character_create(world, house, heads_age, (CharacterIds){0});
    house_edit(world, house)->head = head;
    character_edit(world, head)->location = house_get(&world->state, house)->capital;
    if (ruler)
        apply_design(character_edit(world, head), ruler,
                     ruler->woman ? figures->women : figures->men);

    ARRAY(CharacterId) kin = {0};
    ARRAY_PUSH(&kin, head);
    int coming_of_age = content_for(&world->state, house)->lives.coming_of_age;
    bool childless =
        !seat && house_get(&world->state, house)->liege.n && dice_chance(&dice, figures->childless);
    while (kin.count < figures->least_members + holdings) {
        int born_at = (int)dice_from(&dice, figures->parent_age, figures->parent_age_spread);
        bool child =
            !childless && kin.count <= figures->children && heads_age - born_at >= coming_of_age;
        int age = child ? heads_age - born_at
                        : (int)dice_from(&dice, figures->kin_age, figures->kin_age_spread);
        CharacterId member =
            character_create(world, house, age, (CharacterIds){kin.items, kin.count});
        character_edit(world, member)->parent = child ? head : (CharacterId){0};
        ARRAY_PUSH(&kin, member);
    }
    ARRAY_FREE(&kin);
}

/* A seat is dealt only the throne, a House sworn to it, or a rival's. */
static HouseId found_house(Founder *founder, HouseId liege, PlanetId capital, int holdings)
{
    World *world = founder->world;
    Estate estate = liege.n                                   ? ESTATE_VASSAL
                    : state_count(&world->state, TABLE_HOUSE) ? ESTATE_RIVAL
                                                              : ESTATE_THRONE;
    int seat = liege.n && !SAME(liege, throne) ? 0 : deal_seat(founder, estate);
    SeatChoice seat_choice = seat ? founder->setup->seat_choices[seat - 1] : (SeatChoice){0};
    HouseId id =
        house_add(world, (House){.name = name_house(founder, &seat_choice, estate),
                                 .tradition = seat_choice.tradition.n ? seat_choice.tradition
                                                                      : deal_tradition(founder),
                                 .seat = seat,
                                 .began_sworn = liege.n ? FLAG_YES : FLAG_NO,
                                 .reputation = world->state.content->diplomacy.reputation});
    world_open_rulesets(world);
    arms_grant(world, id, seat == 1 ? founder->setup->emblem : (EmblemId){0});
    house_swear(world, id, liege);
    int held = 0;
    for (PlanetId planet = capital; planet.n;) {
        planet_settle(world, planet, id, FIRST_SETTLERS);
        planet = ++held < holdings ? site_beside(founder->sites, capital) : (PlanetId){0};
    }
    populate(founder, id, held);
    return id;
}

/* A realm as it is to be founded. */
typedef struct Realm {
    int own, great, minor; /* the sovereign's worlds, and its Great and minor Houses */
    HouseId sovereign;
    ARRAY(PlanetId) capitals; /* the sovereign's first */
} Realm;

/* A large realm grows outward from the capitals that it has so far. */
static void found_vassal(Founder *founder, Realm *realm, int holdings)
{
    PlanetId capital = {0};
    if (holdings && realm->capitals.count)
        capital = site_for_capital(
            founder->sites, realm->capitals.items[realm->capitals.count / founder->figures->span]);
    if (capital.n)
        ARRAY_PUSH(&realm->capitals, capital);
    /* A barren capital could not feed a province. */
    if (capital.n &&
        planet_get(&founder->world->state, capital)->bio < founder->figures->decent_bio)
        holdings = 1;
    found_house(founder, realm->sovereign, capital, holdings);
}

static void found_sovereign(Founder *founder, Realm *realm, PlanetId capital)
{
    if (capital.n)
        ARRAY_PUSH(&realm->capitals, capital);
    realm->sovereign = found_house(founder, (HouseId){0}, capital, realm->own);
}

/* The first few are all landed, for seats to take. */
static void found_minor_houses(Founder *founder, Realm *realm, int landed)
{
    for (int i = 0; i < MAX(realm->minor, landed); i++)
        found_vassal(founder, realm, (i + 1) % founder->figures->landless_every || i < landed);
}

static int for_map(const Founder *founder, Fixed density, int least)
{
    return MAX((int)fixed_mul(founder->setup->systems, density), least);
}

/* Small maps get more than their share, or the throne would have nobody to rule. */
static Realm first_realm(const Founder *founder)
{
    const Founding *figures = founder->figures;
    int room = founder->setup->systems / figures->systems_per_imperial_world;
    int worlds =
        for_map(founder, figures->imperial_worlds, MIN(room, figures->least_imperial_worlds));
    return (Realm){MAX(MIN(worlds, figures->most_imperial_worlds), 1),
                   for_map(founder, figures->great_houses, figures->least_great_houses),
                   for_map(founder, figures->minor_houses, 0)};
}

/* With the other rivals, it is to be a match for the first realm. */
static Realm pretenders_realm(const Founder *founder, const Realm *first, const Realm *rival,
                              int great_holdings)
{
    const Founding *figures = founder->figures;
    int worlds = first->own + first->great * great_holdings + first->minor,
        others = (setup_rivals(founder->setup) - 1) * (rival->own + rival->minor);
    Fixed share = CLAMP(fixed_div(worlds - others, worlds), figures->least_pretender,
                        figures->most_pretender);
    return (Realm){MAX((int)fixed_round(first->own * share), 1),
                   (int)fixed_round(first->great * share), (int)fixed_mul(first->minor, share)};
}

/* In the order in which seats are dealt: the throne, its Great Houses, the rivals and its minor
 * Houses. The rivals' vassals come last. Returns the pretender, if there is one. */
static HouseId found_realms(Founder *founder, PlanetId home)
{
    const Founding *figures = founder->figures;
    int rivals = setup_rivals(founder->setup);
    Realm *realms = ARENA_NEW(&founder->arena, Realm, 1 + rivals), *first = realms;
    PlanetId *capitals = ARENA_NEW(&founder->arena, PlanetId, 1 + rivals);
    *first = first_realm(founder);
    int great_holdings = CLAMP(first->own - figures->imperial_lead, 1, figures->great_holdings);
    Realm rival = {MIN(figures->rival_holdings, great_holdings), .minor = figures->rival_vassals};

    found_sovereign(founder, first, capitals[0] = home);
    for (int i = 0; i < first->great; i++)
        found_vassal(founder, first, great_holdings);
    for (int i = 1, sited = 1; i <= rivals; i++) {
        realms[i] = i == 1 ? pretenders_realm(founder, first, &rival, great_holdings) : rival;
        PlanetId capital = capitals[sited] =
            i == 1 ? site_at_depth(founder->sites, figures->pretender_depth, home)
                   : site_far_away(founder->sites, (PlanetIds){capitals, sited});
        found_sovereign(founder, &realms[i], capital);
        sited += capital.n != 0;
    }
    int unseated = 0;
    for (int i = 0; i < founder->setup->seats; i++)
        unseated += !founder->seated[i];
    for (Realm *realm = realms; realm <= realms + rivals; realm++) {
        for (int i = 0; realm != first && i < realm->great; i++)
            found_vassal(founder, realm, great_holdings);
        found_minor_houses(founder, realm, realm == first ? unseated : 0);
        ARRAY_FREE(&realm->capitals);
    }
    return rivals ? realms[1].sovereign : (HouseId){0};
}

/* Some vassals have an old quarrel over a fellow's world. */
static void recall_old_claims(World *world)
{
    const State *state = &world->state;
    EACH_ID(HouseId, id, state_ids(state, TABLE_HOUSE)) {
        const House *house = house_get(state, id);
        Dice dice = world_dice(world, "an old claim", id.n);
        if (!house->liege.n || !house->capital.n ||
            !dice_chance(&dice, state->content->founding.old_claims))
            continue;
        HouseIds fellows = house_vassals(state, house->liege);
        HouseId other = fellows.items[dice_index(&dice, fellows.count)];
        PlanetId world_claimed = house_least_holding(state, other, false);
        if (world_claimed.n && !SAME(other, id))
            claim_add(world, (Claim){id, other, RIGHT_WORLD, world_claimed});
    }
}

/* The last war of the succession ended in a truce, which all can see running out. */
static void dispute_throne(World *world, HouseId house, HouseId other)
{
    int until = game_portion(&world->state, world->state.content->founding.first_truce);
    claim_add(world, (Claim){house, other, RIGHT_THRONE});
    pact_add(world, (Pact){house, other, PACT_TRUCE, until});
}

static void fire_pretender(World *world, HouseId id)
{
    const House *house = house_get(&world->state, id);
    TraitId ambition = world->state.content->founding.pretenders_ambition;
    if (!house->seat && ambition.n && trait_get(world->state.content, ambition)->ambition)
        character_edit(world, house->head)->trait[TRAIT_AMBITION] = ambition;
}

void houses_found(World *world, const Setup *setup, PlanetId home)
{
    Founder founder = {world, setup, &world->state.content->founding, sites_new(world, home)};
    reserve_choices(&founder);
    HouseId pretender = found_realms(&founder, home);
    sites_free(founder.sites);
    lookup_free(&founder.names);
    arena_free(&founder.arena);
    world_reindex(world);
    duchies_found(world);

    EACH_ID(HouseId, id, state_ids(&world->state, TABLE_HOUSE))
        if (house_get(&world->state, id)->liege.n)
            house_edit(world, id)->bound_until =
                content_for(&world->state, id)->diplomacy.first_oath_months;
    recall_old_claims(world);
    if (pretender.n) {
        fire_pretender(world, pretender);
        dispute_throne(world, pretender, throne);
        dispute_throne(world, throne, pretender);
    }
}
