/* A small game built by hand on the figures in pinned/, for tests that work out exact values.
 *
 *   Planet   System     Light years from Home   Holder
 *   Home     Hearth     0                       Aurel, the throne and seat 1; its capital
 *   March    Hearth     0                       Aurel
 *   Fief     Border     50                      Varga, its vassal
 *   Wild     Frontier   100                     nobody, and unsurveyed
 *   Deep     Frontier   100                     nobody; all sea
 *   Abroad   Beyond     200                     Okoro, a rival
 *
 * Ilesh is a landless vassal. Every planet is of class I and bio rating 50, with ordinary riches
 * and two regions. A settled one has a megalopolis for 200 million, in which live 25 million
 * farmers, 10 each of miners, technicians and engineers, 32 of merchants, 4 of scholars and 9 of
 * clerks. Its 8 levels of industry have posts for 50, 30, 30, 30, 70, 10 and 10 million of them. It
 * has four months' stores, 56 crowns, a wage of 1, support of a half, and no unrest. Home and
 * Abroad are the seats and hubs of their realms.
 *
 * Every House has 1,000 crowns, is known to, and has a reputation of 80% and 5 action points, and
 * every vassal a loyalty of a half. Every character is 30, with skills of 5, and no traits, wealth
 * or prestige.
 *
 * Lanes join the systems in a line, in still water. Nobody has a Force, and there are no pirates.
 */
#pragma once

#include "rules/orders/check.h"
#include "support/games.h"

#define PINNED_FOLDER SOURCE_DIR "/tests/support/pinned"

#define HOME ((PlanetId){1})
#define MARCH ((PlanetId){2})
#define FIEF ((PlanetId){3})
#define WILD ((PlanetId){4})
#define DEEP ((PlanetId){5})
#define ABROAD ((PlanetId){6})

#define AUREL ((HouseId){1})
#define VARGA ((HouseId){2})
#define OKORO ((HouseId){3})
#define ILESH ((HouseId){4})

/* In each House, Ada is the Head and Ben governs the capital. Eve Aurel governs March. Cal and Dee
 * are free, but Ilesh has no Dee. Ada and Dee are women. */
typedef struct Realm {
    Library *library;
    World *world;
    const State *state;
    Lookout lookout;
    Arena arena;
} Realm;

/* Declares a test whose fixture is a fresh Realm. */
#define REALM_TEST(test) cmocka_unit_test_setup_teardown(test, realm_set_up, realm_tear_down)
int realm_set_up(void **fixture);
int realm_tear_down(void **fixture);

/* A figure as it would be written, such as 0.25. */
#define assert_fixed(value, expected) assert_int_equal((value), fixed_from_double(expected))

Colony *realm_colony(Realm *realm, PlanetId planet);
CharacterId realm_who(const Realm *realm, const char *name);
void realm_give_trait(Realm *realm, const char *name, TraitSlot slot, const char *key);
Character *realm_character(Realm *realm, const char *name);
int32_t realm_definition(const Realm *realm, DefinitionKind kind, const char *key);

void realm_close_industry(Realm *realm, PlanetId planet, Profession profession, int levels);

/* How much of a good is on its way to a world. */
Fixed realm_inbound(const Realm *realm, PlanetId planet, Good good);

/* Gives a world a hub. */
void realm_build_dock(Realm *realm, PlanetId planet);

/* Lays a lane so many light years long. */
void realm_join(Realm *realm, SystemId from, SystemId to, int length);

/* Adds cutters to a House's first Force, which is raised at its capital if it has none. */
ForceId realm_fleet(Realm *realm, HouseId house, int ships);

/* Lasts until the next one is taken. */
const Snapshot *realm_snapshot(Realm *realm, HouseId viewer);

Order realm_parse(const Realm *realm, HouseId house, const char *text);

/* Gives an order that must be allowed. */
void realm_order(Realm *realm, HouseId house, const char *text);

/* Ends months in which the AI only answers offers, checking the invariants after each. */
void realm_wait(Realm *realm, int months);

/* Waits for an event of this kind, which must come within so many months, and returns a copy. */
Event realm_await(Realm *realm, EventKind kind, int months);

/* Gives an order with points to spare, and returns the event of that kind which it brings. */
Event realm_act(Realm *realm, HouseId house, const char *text, EventKind kind);

/* The kind of refusal that an order would meet, its price apart. */
RefusalKind realm_refusal(const Realm *realm, HouseId house, const char *text);

/* How the other House would weigh an offer, as its proposer can read it. */
Fixed realm_verdict(Realm *realm, HouseId house, const char *text);

/* What a House remembers of another, by one kind of deed. */
Fixed realm_remembered(const Realm *realm, HouseId house, HouseId toward, DeedKind kind);

/* Makes a House so strong that it cannot lose, and so rich that it can pay for that. */
void realm_exalt(Realm *realm, HouseId house);

/* Gives seat 1 to another House. */
void realm_seat(Realm *realm, HouseId house);

/* The kinds of an event, its cause, the cause of that and so on, with spaces between. */
const char *realm_causes(Realm *realm, EventId id);

/* Puts a row in every table of politics and war. */
void realm_fill_politics(Realm *realm);
