#include "sim/court/outcome.h"

#include "rules/court/character.h"
#include "rules/court/intrigue.h"
#include "rules/court/office.h"
#include "rules/court/opinion.h"
#include "rules/court/outcome.h"
#include "sim/court/character.h"
#include "sim/court/intrigue.h"
#include "sim/court/office.h"
#include "sim/diet/standing.h"
#include "sim/purse.h"
#include "sim/realm/dynasty.h"
#include "sim/realm/house.h"
#include "sim/realm/pact.h"
#include "sim/realm/promise.h"
#include "sim/realm/research.h"
#include "sim/realm/strife.h"
#include "sim/war/force.h"
#include "sim/worlds/holding.h"
#include "sim/worlds/support.h"

static DeedKind deed_kind_of(Occasion occasion, Fixed weight)
{
    if (occasion.matter.n || occasion.action.n)
        return occasion.matter.n ? DEED_MATTER : DEED_ACTION;
    if (occasion.is_incident)
        return weight < 0 ? DEED_SLIGHT : DEED_GOOD_TURN;
    return weight < 0 ? DEED_TYRANNY : DEED_HONOURED;
}

/* How the occasion is remembered. */
static Deed deed_of(Occasion occasion, Fixed weight)
{
    return (Deed){.toward = occasion.house,
                  deed_kind_of(occasion, weight),
                  .action = occasion.action,
                  .matter = occasion.matter,
                  .cause = occasion.cause,
                  .weight = CLAMP(weight, -FIXED_ONE, FIXED_ONE)};
}

/* The character's own House has feelings of its own. */
static void move_vassals(World *world, const Outcome *outcome, Occasion occasion)
{
    Deed deed = deed_of(occasion, outcome->amount);
    deed.house = occasion.character.n ? character_get(&world->state, occasion.character)->house
                                      : (HouseId){0};
    vassals_remember(world, deed);
}

static void change_house(World *world, const Outcome *outcome, Occasion occasion)
{
    House *house = house_edit(world, occasion.house);
    switch (outcome->change) {
    case CHANGE_CROWNS:
        purse_book(house_purse(world, occasion.house), ENTRY_ORDERS, outcome->amount);
        break;
    case CHANGE_LEARNING:
        house_gain_science(world, occasion.house, outcome->amount);
        break;
    case CHANGE_SHIPS:
        house_gain_ships(world, occasion.house, (int)fixed_round(outcome->amount));
        break;
    case CHANGE_RENOWN:
        character_gain_prestige(world, house->head, outcome->amount);
        break;
    case CHANGE_STANDING:
        house_gain_standing(world, occasion.house, MERIT_CONDUCT, outcome->amount);
        break;
    case CHANGE_STRAIN:
        character_sicken(world, house->head, outcome->amount);
        break;
    case CHANGE_FEAR:
        house_gain_fear(world, occasion.house,
                        outcome->amount > 0 ? fixed_mul(outcome->amount, occasion.strength)
                                            : outcome->amount);
        break;
    case CHANGE_REALM_GOODWILL:
        EACH(planet, house_domain(&world->state, occasion.house))
            if (planet_get(&world->state, *planet)->holder.n)
                planet_gain_goodwill(world, *planet, outcome->amount, occasion.cause);
        break;
    case CHANGE_VASSALS:
        move_vassals(world, outcome, occasion);
        break;
        CASES(WORLD_CHANGES)
        CASES(PERSON_CHANGES)
        CASES(POLITICAL_CHANGES)
        abort();
    }
}

static void set_free(World *world, HouseId house, CharacterId id)
{
    if (SAME(character_get(&world->state, id)->jailer, house))
        character_edit(world, id)->jailer = (HouseId){0};
}

static void blackmail(World *world, HouseId house, CharacterId id)
{
    Fixed takings = blackmail_takings(&world->state, house, id);
    character_bury_secrets(world, id);
    purse_book(house_purse(world, house), ENTRY_ORDERS, takings);
    character_gain_wealth(world, id, -takings);
    house_drop_evidence(world, house, id);
}

static void change_person(World *world, const Outcome *outcome, Occasion occasion)
{
    const State *state = &world->state;
    CharacterId id = occasion.character;
    Deed deed = deed_of(occasion, outcome->amount);
    switch (outcome->change) {
    case CHANGE_OPINION:
        deed.house = character_get(state, id)->house;
        deed.character = id;
        house_remember(world, deed);
        break;
    case CHANGE_PRESTIGE:
        character_gain_prestige(world, id, fixed_mul(outcome->amount, FIXED_ONE - occasion.worn));
        break;
    case CHANGE_WEALTH:
        character_gain_wealth(world, id, outcome->amount);
        break;
    case CHANGE_ILLNESS:
        character_sicken(world, id, outcome->amount);
        break;
    case CHANGE_INVESTIGATION:
        house_investigate(world, occasion.house, id, outcome->amount, occasion.cause);
        break;
    case CHANGE_AUDIT:
        house_audit(world, occasion.house, id, occasion.cause);
        break;
    case CHANGE_ACCUSATION:
        house_gain_evidence(world, occasion.house, id, CRIME_SCANDAL, occasion.cause);
        break;
    case CHANGE_IMPRISONMENT:
        character_imprison(world, id, occasion.house, occasion.cause);
        break;
    case CHANGE_PARDON:
        house_drop_evidence(world, occasion.house, id);
        character_bury_secrets(world, id);
        set_free(world, occasion.house, id);
        break;
    case CHANGE_RELEASE:
        set_free(world, occasion.house, id);
        break;
    case CHANGE_EXILE:
        character_exile(world, id, occasion.cause);
        break;
    case CHANGE_EXECUTION:
        character_die(world, id, occasion.cause);
        break;
    case CHANGE_BLACKMAIL:
        blackmail(world, occasion.house, id);
        break;
    case CHANGE_INVESTITURE:
        character_invest(world, id, occasion.cause);
        break;
    case CHANGE_DISMISSAL:
        character_edit(world, id)->disgraced_until =
            state_game(state)->month + content_for(state, occasion.house)->court.disgrace_months;
        character_leave_duties(world, id);
        break;
    case CHANGE_APPOINTMENT:
        viceroy_appoint(
            world, outcome_stake(state, occasion.house, character_get(state, id)->house, outcome),
            id, occasion.cause);
        world_reindex(world);
        break;
    case CHANGE_SKIMMING:
        character_begin_skimming(world, id);
        break;
    case CHANGE_ENMITY:
        character_bear_enmity(world, id, house_get(state, occasion.house)->head);
        break;
    case CHANGE_HEIR:
        house_name_heir(world, occasion.house, id);
        break;
    case CHANGE_MARRIAGE:
        characters_wed(world, house_match_for(state, occasion.house, id), id, occasion.cause);
        break;
        CASES(WORLD_CHANGES)
        CASES(HOUSE_CHANGES)
        CASES(POLITICAL_CHANGES)
        abort();
    }
}

/* The grudge behind it tells more than the order that began it. */
static EventId motive_for_plot(const State *state, Occasion occasion, HouseId victim)
{
    const Deed *grudge = character_grudge(state, house_get(state, occasion.house)->head, victim);
    return grudge ? grudge->cause : occasion.cause;
}

static void change_politics(World *world, const Outcome *outcome, Occasion occasion)
{
    const State *state = &world->state;
    HouseId own = occasion.house, theirs = character_get(state, occasion.character)->house;
    House *vassal = house_edit(world, SAME(house_get(state, own)->liege, theirs) ? own : theirs);
    switch (outcome->change) {
    case CHANGE_FORFEIT:
        planet_hand_over(world, outcome_stake(state, own, theirs, outcome), own, EVENT_FORFEIT,
                         occasion.cause);
        break;
    case CHANGE_CESSION:
        planet_hand_over(world, outcome_stake(state, own, theirs, outcome), theirs, EVENT_CEDED,
                         occasion.cause);
        break;
    case CHANGE_TRIBUTE:
        vassal->tribute = CLAMP(vassal->tribute + outcome->amount, 0, FIXED_ONE);
        break;
    case CHANGE_PROMISE_OFFICE:
        promise_make(world, (Promise){own, theirs, PLEDGE_OFFICE, .cause = occasion.cause});
        break;
    case CHANGE_PROMISE_CROWNS:
        promise_make(world, (Promise){own, theirs, PLEDGE_CROWNS, .cause = occasion.cause,
                                      .crowns = MAX(outcome->amount, 0)});
        break;
    case CHANGE_MURDER:
    case CHANGE_COUP:
        secret_begin(world, (Secret){.character = house_schemer(state, own),
                                     outcome->change == CHANGE_COUP ? CRIME_COUP : CRIME_MURDER,
                                     theirs,
                                     .ordered = FLAG_YES,
                                     .cause = motive_for_plot(state, occasion, theirs)});
        break;
    case CHANGE_STANCE:
        house_take_stance(world, own, stance_from(outcome->amount), occasion.cause);
        break;
    case CHANGE_INDEPENDENCE:
    case CHANGE_CLAIM:
        strife_begin(world, (Strife){own, theirs,
                                     outcome->change == CHANGE_CLAIM ? AIM_THRONE : AIM_FREEDOM,
                                     .just = (Flag)(outcome->change == CHANGE_CLAIM),
                                     .cause = occasion.cause});
        break;
    case CHANGE_BACKING:
        pact_make(world, theirs, own, PACT_BACKING, occasion.cause);
        break;
    case CHANGE_ALLIANCE:
        pact_make(world, own, theirs, PACT_ALLIANCE, occasion.cause);
        break;
    case CHANGE_TRUCE:
        pact_make(world, own, theirs, PACT_TRUCE, occasion.cause);
        break;
        CASES(WORLD_CHANGES)
        CASES(HOUSE_CHANGES)
        CASES(PERSON_CHANGES)
        abort();
    }
}

void court_outcome_apply(World *world, const Outcome *outcome, Occasion occasion)
{
    if (court_outcome_check(&world->state, occasion.house, occasion.character, outcome).kind)
        return;
    switch (outcome->change) {
        CASES(HOUSE_CHANGES)
        change_house(world, outcome, occasion);
        break;
        CASES(PERSON_CHANGES)
        change_person(world, outcome, occasion);
        break;
        CASES(POLITICAL_CHANGES)
        change_politics(world, outcome, occasion);
        break;
        CASES(WORLD_CHANGES)
        abort();
    }
}
