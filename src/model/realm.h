/* Rows of the game itself, and of Houses and their people. */
#pragma once

#include "model/money.h"
#include "model/politics.h"

/* No House loses, or comes to blows, before PEACEFUL_MONTHS are over, or with less warning than
 * WARNING_MONTHS. */
enum { SEAT_LIMIT = 8, FIRST_YEAR = 3050, PEACEFUL_MONTHS = 12, WARNING_MONTHS = 3 };

/* The one row that describes the game. Month 0 is January of FIRST_YEAR; a `length` of 0 is
 * endless. `turn` counts the seats that have moved this month. `ironman` keeps the client from
 * forking the game or showing its secrets, until it is over. `gale` began the one now blowing. If
 * the last Gale has been called early, it begins in the month `last_gale_called`. The `warden` is
 * the Diet's, against the next Gale. */
#define GAME_FIELDS(FIELD, FIELDS)                                              \
    FIELD(int64_t, seed, RANGE(0, INT64_MAX), .sight = SIGHT_SECRET)            \
    FIELD(int64_t, sky_seed, RANGE(0, INT64_MAX))                               \
    FIELD(int32_t, month, RANGE(0, MONTH_LIMIT))                                \
    FIELD(int32_t, length, .unit = "months", RANGE(0, MONTH_LIMIT))             \
    FIELD(int32_t, seats, RANGE(1, SEAT_LIMIT))                                 \
    FIELD(int32_t, turn, RANGE(0, SEAT_LIMIT - 1))                              \
    FIELD(Difficulty, difficulty, )                                             \
    FIELD(Flag, ironman, )                                                      \
    FIELD(int32_t, last_gale_called, RANGE(0, 2L * MONTH_LIMIT))                \
    FIELD(EventId, gale, )                                                      \
    FIELD(HouseId, warden, )                                                    \
    FIELD(int32_t, events_told, RANGE(0, INT32_MAX / 2), .sight = SIGHT_SECRET) \
    FIELD(int32_t, edicts_issued, RANGE(0, INT32_MAX / 2), .sight = SIGHT_SECRET)
DECLARE_ROW(Game, GAME_FIELDS);

#define ENDING_CHOICES(X)            \
    X(ENDING_NONE, "none")           \
    X(ENDING_ACCLAIMED, "acclaimed") \
    X(ENDING_KINGMAKER, "kingmaker") \
    X(ENDING_FREE, "free")           \
    X(ENDING_DOMINION, "dominion")   \
    X(ENDING_ENDURED, "endured")     \
    X(ENDING_DEPOSED, "deposed")     \
    X(ENDING_EXTINCT, "extinct")     \
    X(ENDING_LANDLESS, "landless")
DECLARE_CHOICES(Ending, ENDING_CHOICES);

/* What standing is won and lost by. */
#define MERIT_CHOICES(X)              \
    X(MERIT_AIMS, "aims")             \
    X(MERIT_MOTIONS, "motions")       \
    X(MERIT_WARDENSHIP, "wardenship") \
    X(MERIT_CENSURE, "censure")       \
    X(MERIT_DEFIANCE, "defiance")     \
    X(MERIT_CONDUCT, "conduct")
DECLARE_CHOICES(Merit, MERIT_CHOICES);

/* What the Diet may censure a House for. A censure is itself grounds for outlawry. */
#define OFFENCE_CHOICES(X)                    \
    X(OFFENCE_NONE, "none")                   \
    X(OFFENCE_AGGRESSION, "aggression")       \
    X(OFFENCE_BOMBARDMENT, "bombardment")     \
    X(OFFENCE_FAITHLESSNESS, "faithlessness") \
    X(OFFENCE_TYRANNY, "tyranny")             \
    X(OFFENCE_PLOTTING, "plotting")           \
    X(OFFENCE_DEFIANCE, "defiance")
DECLARE_CHOICES(Offence, OFFENCE_CHOICES);

/* What a player has done each month with the action points that would otherwise be lost. */
#define POLICY_CHOICES(X)          \
    X(POLICY_PRESENCE, "presence") \
    X(POLICY_RELIEF, "relief")     \
    X(POLICY_REVENUE, "revenue")   \
    X(POLICY_COURTESY, "courtesy") \
    X(POLICY_FLEET, "fleet")       \
    X(POLICY_RESEARCH, "research") \
    X(POLICY_ENVOYS, "envoys")
DECLARE_CHOICES(Policy, POLICY_CHOICES);

/* What can end a player's wait, when months pass by themselves: a scale, gravest first. */
#define STOP_CHOICES(X)            \
    X(STOP_DANGERS, "dangers")     \
    X(STOP_DEADLINES, "deadlines") \
    X(STOP_OFFERS, "offers")       \
    X(STOP_WORLDS, "worlds")       \
    X(STOP_DIET, "diet")           \
    X(STOP_AIMS, "aims")           \
    X(STOP_MATTERS, "matters")     \
    X(STOP_HOUSES, "houses")       \
    X(STOP_WORKS, "works")
DECLARE_CHOICES(Stop, STOP_CHOICES);

/* Its `voice` is its share of all the Diet's votes, which `diet_seats` rounds, and `realm_voice`
 * adds to it those of all who are sworn under it. `votes` are those that it can expect for the
 * crown. It would give its own to the foreign candidate `suitor` with the chance `leaning`. Its
 * latest `offence` is known by the news `offended`, and is grounds for censure before the month
 * `blamed_until`. It has neither offended nor begun a war since the month `clean_since`. */
#define HOUSE_DIET_FIELDS(FIELD, FIELDS)                        \
    FIELD(Fixed, voice, A_SHARE)                                \
    FIELD(int32_t, diet_seats, SOME_SEATS)                      \
    FIELD(Fixed, realm_voice, A_SHARE)                          \
    FIELD(Fixed, votes, A_SHARE)                                \
    FIELD(HouseId, suitor, )                                    \
    FIELD(Fixed, leaning, A_SHARE)                              \
    FIELDS(Fixed, merit, Merit, RANGE(-FIXED(100), FIXED(100))) \
    FIELD(Offence, offence, )                                   \
    FIELD(EventId, offended, )                                  \
    FIELD(int32_t, blamed_until, A_MONTH)                       \
    FIELD(int32_t, clean_since, A_MONTH)                        \
    FIELD(int32_t, censured_until, A_MONTH)                     \
    FIELD(int32_t, outlawed_until, A_MONTH)

/* `seat` is 0 for a House that only the AI plays, as it does one whose player is `away`. One that a
 * fallen seat has `adopted` bears that seat's ending. A player's wait ends for the usual things,
 * but for each `stop_reversed`. `loyalty` and `stance` are toward its liege, and `grievance` is the
 * event that last made them worse. `served_since` is when its present Head's service to that liege
 * began. `tribute`, `levy` and `protection` are the terms of its oath, which it swore, or was freed
 * of, in the month `sworn`. It can swear to nobody else before `bound_until`, and owes back
 * `oath_price` if it breaks faith before `paid_until`. `fear` is what others feel of it, and
 * `hatred` what fear has stored up. `reputation` is the chance that its word is kept, and `coffers`
 * what its treasury is known to hold at least. It lays no claim within its realm before the month
 * `claims_again`. `learning` is all the science that it has made, and `insight` the part not yet
 * spent on discoveries. Its scholars work on `study`, on the way to `goal`. */
#define HOUSE_FIELDS(FIELD, FIELDS)                             \
    FIELD(Name, name, )                                         \
    FIELD(HouseId, liege, )                                     \
    FIELD(CharacterId, head, .required = true)                  \
    FIELD(CharacterId, named_heir, )                            \
    FIELD(PlanetId, capital, )                                  \
    FIELD(TraditionId, tradition, .required = true)             \
    FIELD(int32_t, color, RANGE(0, 0xFFFFFF))                   \
    FIELD(EmblemId, emblem, )                                   \
    FIELD(int32_t, seat, RANGE(0, SEAT_LIMIT))                  \
    FIELD(Flag, away, )                                         \
    FIELD(Flag, adopted, )                                      \
    FIELDS(Flag, policy, Policy, .sight = SIGHT_OWNER)          \
    FIELDS(Flag, stop_reversed, Stop, .sight = SIGHT_OWNER)     \
    FIELD(int32_t, points, RANGE(0, 100), .sight = SIGHT_OWNER) \
    FIELD(Stance, stance, )                                     \
    FIELD(EventId, grievance, .sight = SIGHT_LIEGE)             \
    FIELD(int32_t, served_since, A_MONTH)                       \
    FIELD(int32_t, stance_since, A_MONTH)                       \
    FIELD(Fixed, tribute, A_SHARE)                              \
    FIELD(Fixed, levy, A_SHARE)                                 \
    FIELD(Flag, protection, )                                   \
    FIELD(Flag, began_sworn, )                                  \
    FIELD(int32_t, sworn, A_MONTH)                              \
    FIELD(int32_t, bound_until, A_MONTH)                        \
    FIELD(int32_t, paid_until, A_MONTH)                         \
    FIELD(Fixed, oath_price, .unit = "crowns", AN_AMOUNT)       \
    FIELD(Fixed, fear, A_SHARE)                                 \
    FIELD(Fixed, hatred, A_SHARE)                               \
    FIELD(Fixed, reputation, A_SHARE, .initial = PERCENT(80))   \
    FIELD(Fixed, coffers, .unit = "crowns", AN_AMOUNT)          \
    FIELD(int32_t, claims_again, A_MONTH)                       \
    FIELD(int32_t, dominion_months, RANGE(0, MONTH_LIMIT))      \
    FIELD(int32_t, heirless_months, RANGE(0, MONTH_LIMIT))      \
    FIELD(int32_t, landless_months, RANGE(0, MONTH_LIMIT))      \
    FIELD(Ending, ending, )                                     \
    FIELD(int32_t, ended, A_MONTH)                              \
    FIELD(int32_t, score, RANGE(0, INT32_MAX))                  \
    PURSE_FIELDS(FIELD, FIELDS, SIGHT_OWNER)                    \
    FIELD(Fixed, learning, AN_AMOUNT)                           \
    FIELD(Fixed, insight, AN_AMOUNT, .sight = SIGHT_OWNER)      \
    FIELD(DiscoveryId, study, .sight = SIGHT_OWNER)             \
    FIELD(DiscoveryId, goal, .sight = SIGHT_OWNER)              \
    FIELD(Fixed, power, AN_AMOUNT)                              \
    FIELD(Fixed, popular_support, A_SHARE)                      \
    FIELD(Fixed, support_change, A_SIGNED_SHARE)                \
    FIELD(Fixed, loyalty, A_SHARE)                              \
    FIELD(Fixed, loyalty_mean, A_SHARE)                         \
    HOUSE_DIET_FIELDS(FIELD, FIELDS)
DECLARE_ROW(House, HOUSE_FIELDS);

/* Whether a person decides for it. */
static inline bool house_is_played(const House *house)
{
    return house->seat && !house->away;
}

/* A House's discoveries, in the order in which it made them. Scholars publish, so all are known. */
#define FINDING_FIELDS(FIELD, FIELDS)               \
    FIELD(HouseId, house, .required = true)         \
    FIELD(DiscoveryId, discovery, .required = true) \
    FIELD(int32_t, month, A_MONTH)
DECLARE_ROW(Finding, FINDING_FIELDS);

#define AIM_STATUS_CHOICES(X) \
    X(AIM_OFFERED, "offered") X(AIM_HELD, "held") X(AIM_RESTING, "resting")
DECLARE_CHOICES(AimStatus, AIM_STATUS_CHOICES);

/* Something that a ruler may set out to do, has set out to do in the month `since`, or may not be
 * offered again yet: each until the month `due`. It may name a `character` and a `planet`. Its
 * gauge stood at `start`, must come to `goal`, and was last at `progress`. */
#define AIM_FIELDS(FIELD, FIELDS)            \
    FIELD(HouseId, house, .required = true)  \
    FIELD(AimKindId, kind, .required = true) \
    FIELD(AimStatus, status, )               \
    FIELD(CharacterId, character, )          \
    FIELD(PlanetId, planet, )                \
    FIELD(int32_t, since, A_MONTH)           \
    FIELD(int32_t, due, A_MONTH)             \
    FIELD(Fixed, start, A_SIGNED_AMOUNT)     \
    FIELD(Fixed, goal, A_SIGNED_AMOUNT)      \
    FIELD(Fixed, progress, A_SIGNED_AMOUNT)  \
    FIELD(EventId, cause, )
DECLARE_ROW(Aim, AIM_FIELDS);

#define TRAIT_SLOT_CHOICES(X) \
    X(TRAIT_FIRST, "first")   \
    X(TRAIT_SECOND, "second") \
    X(TRAIT_THIRD, "third")   \
    X(TRAIT_AMBITION, "ambition")
DECLARE_CHOICES(TraitSlot, TRAIT_SLOT_CHOICES);

/* `name` is the given name; the House's completes it. Only a Head has a `location`, which is
 * reached in the month `arrival`. A minister has a `mandate` from the House `master`, and a
 * governor has one over the `province` of that capital. An exile is no longer among the House's
 * members. A `following` is won in office. One whose post was bargained for keeps it until
 * `secure_until`, and one who was dismissed is passed over for vacancies until `disgraced_until`.
 */
#define CHARACTER_FIELDS(FIELD, FIELDS)                                     \
    FIELD(Name, name, )                                                     \
    FIELD(HouseId, house, .required = true)                                 \
    FIELD(Flag, alive, )                                                    \
    FIELD(Flag, exiled, )                                                   \
    FIELD(Flag, woman, )                                                    \
    FIELD(int32_t, born, A_MONTH)                                           \
    FIELDS(int32_t, skill, Skill, RANGE(1, HIGHEST_SKILL))                  \
    FIELDS(TraitId, trait, TraitSlot, )                                     \
    FIELD(CharacterId, parent, )                                            \
    FIELD(CharacterId, spouse, )                                            \
    FIELD(CharacterId, friend, )                                            \
    FIELD(CharacterId, enemy, )                                             \
    FIELD(Fixed, illness, A_SHARE)                                          \
    FIELD(HouseId, jailer, )                                                \
    FIELD(HouseId, master, )                                                \
    FIELD(MandateId, mandate, )                                             \
    FIELD(PlanetId, province, )                                             \
    FIELD(ProjectId, project, )                                             \
    FIELD(PlanetId, location, )                                             \
    FIELD(int32_t, arrival, A_MONTH)                                        \
    FIELD(Fixed, wealth, .unit = "crowns", AN_AMOUNT, .sight = SIGHT_LIEGE) \
    FIELD(Fixed, prestige, AN_AMOUNT)                                       \
    FIELD(Fixed, following, A_SHARE)                                        \
    FIELD(int32_t, secure_until, A_MONTH)                                   \
    FIELD(int32_t, disgraced_until, A_MONTH)
DECLARE_ROW(Character, CHARACTER_FIELDS);

static inline bool character_is_gone(const Character *character)
{
    return !character->alive || character->exiled;
}

/* How a House came to be founded in the course of a game. */
#define ORIGIN_CHOICES(X) \
    X(ORIGIN_INHERITANCE, "inheritance") X(ORIGIN_GRANT, "grant") X(ORIGIN_SECESSION, "secession")
DECLARE_CHOICES(Origin, ORIGIN_CHOICES);

#define PROJECT_STATUS_CHOICES(X)     \
    X(PROJECT_RUNNING, "running")     \
    X(PROJECT_COMPLETED, "completed") \
    X(PROJECT_ABANDONED, "abandoned")
DECLARE_CHOICES(ProjectStatus, PROJECT_STATUS_CHOICES);

/* Its team is the characters whose `project` it is. Work is in months of one ADM, and `shortfall`
 * is the work that should have been done and was not. */
#define PROJECT_FIELDS(FIELD, FIELDS)                   \
    FIELD(ProjectKindId, kind, .required = true)        \
    FIELD(HouseId, house, .required = true)             \
    FIELD(PlanetId, planet, .required = true)           \
    FIELD(CharacterId, administrator, .required = true) \
    FIELD(ProjectStatus, status, )                      \
    FIELD(EventId, cause, .sight = SIGHT_LIEGE)         \
    FIELD(Fixed, work, AN_AMOUNT)                       \
    FIELD(Fixed, done, AN_AMOUNT, .sight = SIGHT_LIEGE) \
    FIELD(Fixed, shortfall, AN_AMOUNT, .sight = SIGHT_LIEGE)
DECLARE_ROW(Project, PROJECT_FIELDS);
