#include "rules/invariants.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "model/setup.h"
#include "rules/diet/motion.h"
#include "rules/orders/check.h"
#include "rules/realm/agenda.h"
#include "rules/realm/deal.h"
#include "rules/realm/research.h"
#include "rules/realm/strife.h"

#include <string.h>

#define NEED(holds, ...)                     \
    do {                                     \
        if (!(holds))                        \
            return FAIL(error, __VA_ARGS__); \
    } while (0)

bool value_is_in_range(const State *state, const Field *field, int64_t value)
{
    const FieldType *type = field->type;
    switch (type->kind) {
    case FIELD_CHOICE:
        return value >= 0 && value < type->choices->count;
    case FIELD_DEFINITION:
        return value >= field->required && value <= content_count(state->content, type->target);
    case FIELD_ID:
        if (type->target == TABLE_EVENT && value)
            return event_find(state, (EventId){(int32_t)value});
        return value >= field->required && value <= state_count(state, type->target);
    case FIELD_INT:
    case FIELD_LONG:
    case FIELD_FIXED:
    case FIELD_NAME:
        break;
    }
    return value != FIXED_UNKNOWN && field_allows(field, value);
}

static bool value_is_sound(const State *state, const Field *field, const void *row, int index)
{
    const FieldType *type = field->type;
    if (type->kind == FIELD_NAME) {
        const Name *name = field_name(field, row);
        return (name->text[0] || field->optional) && memchr(name->text, 0, sizeof name->text) &&
               unicode_is_printable(name->text);
    }
    return value_is_in_range(state, field, field_get(field, row, index));
}

static bool check_table(const State *state, TableId table, Error *error)
{
    const Schema *schema = table_schema(table);
    bool sorted = schema->is_list || table == TABLE_BODY || table == TABLE_REGION;
    int32_t previous = INT32_MIN;
    for (int32_t n = 1; n <= state_count(state, table); n++) {
        const void *row = state_row(state, table, schema->row_size, n);
        EACH_FIELD(field, schema, row)
            for (int i = 0; i < field_count(field); i++)
                NEED(value_is_sound(state, field, row, i),
                     N_("{table} {id} has an impossible {field}"), {"table", schema->name},
                     with_number("id", n), {"field", field_column(field, i).text});
        NEED(!sorted || *(const int32_t *)row >= previous, N_("{table} {id} is out of order"),
             {"table", schema->name}, with_number("id", n));
        previous = *(const int32_t *)row;
    }
    return true;
}

/* Ranges, references and order, no oaths in a circle and no discovery twice: all that an index and
 * the rulesets need. */
static bool check_rows(const State *state, Error *error)
{
    const int deepest_fealty = 1000;
    NEED(state_count(state, TABLE_GAME) == 1, N_("there is not exactly one game row"));
    NEED(state_count(state, TABLE_SYSTEM) <= MOST_SYSTEMS,
         N_("there are more than {limit} systems"), with_number("limit", MOST_SYSTEMS));
    NEED(state_count(state, TABLE_BODY) == state_count(state, TABLE_PLANET),
         N_("planets and their bodies differ in number"));
    NEED(state_count(state, TABLE_SEA) == state_count(state, TABLE_SYSTEM),
         N_("systems and their seas differ in number"));
    for (TableId table = 0; table < TABLE_COUNT; table++)
        if (!check_table(state, table, error))
            return false;
    EACH_ID(HouseId, id, state_ids(state, TABLE_HOUSE)) {
        int depth = 0;
        for (HouseId above = id; above.n; above = house_get(state, above)->liege)
            NEED(depth++ < deepest_fealty, N_("the oaths of house {id} run in a circle"),
                 with_number("id", id.n));
        EACH(finding, house_findings(state, id))
            NEED(finding_find(state, id, finding->discovery) == finding,
                 N_("house {id} has made a discovery twice"), with_number("id", id.n));
    }
    return true;
}

static bool check_pops(const State *state, PlanetId id, Error *error)
{
    DistrictSpan districts = planet_districts(state, id);
    PopSpan pops = planet_pops(state, id);
    NEED(pops.count == districts.count * Profession_COUNT, N_("planet {id} lacks a cohort"),
         with_number("id", id.n));
    for (int i = 1; i < districts.count; i++)
        NEED(districts.items[i - 1].region.n < districts.items[i].region.n,
             N_("planet {id} has a district twice"), with_number("id", id.n));

    int64_t people = 0, workers[Profession_COUNT] = {0};
    for (int i = 0; i < pops.count; i++) {
        const Pop *pop = &pops.items[i];
        NEED((int)pop->profession == i % Profession_COUNT &&
                 SAME(pop->region, districts.items[i / Profession_COUNT].region),
             N_("the cohorts of planet {id} are out of order"), with_number("id", id.n));
        people += pop->size;
        workers[pop->profession] += pop->size;
    }
    NEED(people == planet_get(state, id)->population &&
             (!people || memcmp(workers, colony_at(state, id)->workers, sizeof workers) == 0),
         N_("the pops of planet {id} do not add up to its census"), with_number("id", id.n));
    return true;
}

static bool is_settled(const State *state, PlanetId id)
{
    return id.n && planet_get(state, id)->holder.n && planet_get(state, id)->colony.n;
}

static bool check_colony(const State *state, PlanetId id, Error *error)
{
    const Colony *colony = colony_at(state, id);
    int levels = 0;
    EACH_CHOICE(Profession, profession) {
        int standing = 0;
        EACH(district, planet_districts(state, id))
            standing += district->levels[profession];
        NEED(standing == colony->levels[profession],
             N_("the industries of planet {id} are not those of its regions"),
             with_number("id", id.n));
        levels += standing;
    }
    NEED(levels == planet_get(state, id)->development,
         N_("the development of planet {id} does not add up"), with_number("id", id.n));
    NEED(is_settled(state, colony->province) &&
             province_between(state, colony->province.n, colony->province.n).count == 1,
         N_("planet {id} is in no province"), with_number("id", id.n));
    NEED(is_settled(state, colony->hub), N_("planet {id} has no hub"), with_number("id", id.n));
    NEED((colony->task == TASK_STRUCTURE) == (colony->building.n != 0),
         N_("planet {id} builds nothing known"), with_number("id", id.n));
    return true;
}

static bool check_planet(const State *state, PlanetId id, Error *error)
{
    const Planet *planet = planet_get(state, id);
    int regions = planet_regions(state, id).count;
    NEED(regions >= 1 && regions <= REGION_LIMIT,
         N_("planet {id} has an impossible number of regions"), with_number("id", id.n));
    NEED(planet->colony.n ? SAME(colony_at(state, id)->planet, id) : !planet->holder.n,
         N_("planet {id} has no colony of its own"), with_number("id", id.n));
    NEED(!planet->holder.n == !planet_districts(state, id).count &&
             !planet->holder.n == !planet->population,
         N_("planet {id} is neither settled nor empty"), with_number("id", id.n));
    NEED(planet->holder.n ||
             !(planet_edicts(state, id).count || planet_convoys_due(state, id).count ||
               province_between(state, id.n, id.n).count),
         N_("empty planet {id} has edicts, convoys or a province"), with_number("id", id.n));
    NEED(planet->find.n || !planet->explorer.n, N_("planet {id} has an explorer, but no find"),
         with_number("id", id.n));
    NEED(!planet->viceroy.n ||
             (planet->holder.n && !character_is_gone(character_get(state, planet->viceroy)) &&
              SAME(character_post(state, planet->viceroy), id)),
         N_("the viceroy of planet {id} is dead, or governs two worlds"), with_number("id", id.n));
    return check_pops(state, id, error) && (!planet->holder.n || check_colony(state, id, error));
}

/* The first planet whose ADM held is not what edicts borrowed from it; 0 if there is none. */
static int32_t find_false_loan(const State *state)
{
    int64_t *lent = NEW(int64_t, state_count(state, TABLE_PLANET) + 1);
    EACH(edict, edict_all(state))
        EACH_CHOICE(Tier, tier)
            lent[edict->lender[tier].n] += edict->lent[tier];
    int32_t found = 0;
    EACH_ID(PlanetId, id, state_ids(state, TABLE_PLANET))
        if (!found && lent[id.n] != (is_settled(state, id) ? colony_at(state, id)->adm_held : 0))
            found = id.n;
    free(lent);
    return found;
}

static bool check_worlds(const State *state, Error *error)
{
    EACH_ID(PlanetId, id, state_ids(state, TABLE_PLANET))
        if (!check_planet(state, id, error))
            return false;
    EACH_ID(ColonyId, id, state_ids(state, TABLE_COLONY))
        NEED(SAME(planet_get(state, colony_get(state, id)->planet)->colony, id),
             N_("colony {id} is on no planet"), with_number("id", id.n));
    EACH(edict, edict_all(state))
        EACH_CHOICE(Tier, tier)
            NEED(edict->lent[tier] ? is_settled(state, edict->lender[tier])
                                   : !edict->lender[tier].n,
                 N_("an edict on planet {id} borrows from nobody"),
                 with_number("id", edict->planet.n));
    int32_t lender = find_false_loan(state);
    NEED(!lender, N_("the ADM held on planet {id} does not add up"), with_number("id", lender));
    return true;
}

static bool check_house(const State *state, HouseId id, Error *error)
{
    const House *house = house_get(state, id);
    const Character *head = character_get(state, house->head);
    NEED(!character_is_gone(head) && SAME(head->house, id),
         N_("house {id} has no living Head of its own"), with_number("id", id.n));
    NEED(house->capital.n ? SAME(planet_get(state, house->capital)->holder, id)
                          : !house_holdings(state, id).count,
         N_("house {id} does not hold its capital"), with_number("id", id.n));
    NEED(house->seat <= state_game(state)->seats &&
             (house->seat ? SAME(state_seat_house(state, house->seat), id) : !house->away),
         N_("house {id} has a seat that is not its own"), with_number("id", id.n));
    return true;
}

static bool check_politics(const State *state, Error *error)
{
    EACH(offer, offer_all(state)) {
        Deal deal = offer_deal(offer);
        NEED(deal_is_well_formed(&deal), N_("house {id} has been made half an offer"),
             with_number("id", offer->house.n));
    }
    EACH(intent, intent_all(state))
        NEED(order_is_well_formed(intent), N_("house {id} has given half an order"),
             with_number("id", intent->house.n));
    EACH(strife, strife_all(state))
        NEED((strife->aim == AIM_CONQUEST || strife->aim == AIM_PROVINCE) ==
                     (strife->planet.n != 0) &&
                 strife_of(state, strife->house, strife->foe) == strife &&
                 (!strife->planet.n || planet_get(state, strife->planet)->colony.n) &&
                 !SAME(strife->house, strife->foe),
             N_("house {id} fights for nothing"), with_number("id", strife->house.n));
    EACH(claim, claim_all(state))
        NEED((claim->right == RIGHT_WORLD || claim->right == RIGHT_OFFICE) ==
                     (claim->planet.n != 0) &&
                 !SAME(claim->house, claim->other),
             N_("house {id} has half a claim"), with_number("id", claim->house.n));
    EACH(writ, writ_all(state))
        NEED(writ->action.n ? writ->character.n : writ->planet.n && writ->claimant.n,
             N_("house {id} has been served half a writ"), with_number("id", writ->house.n));
    EACH(agenda, agenda_all(state))
        NEED(agenda_of(state, agenda->house) == agenda && agenda_is_whole(agenda),
             N_("house {id} has half a plan"), with_number("id", agenda->house.n));
    EACH(secret, secret_all(state))
        NEED(SAME(character_get(state, secret->character)->house, secret->house) &&
                 (secret->victim.n || secret->crime == CRIME_SCANDAL) &&
                 (secret->planet.n || secret->crime != CRIME_SECESSION),
             N_("character {id} has half a secret"), with_number("id", secret->character.n));
    EACH(deed, deed_all(state))
        NEED((deed->kind == DEED_ACTION) == (deed->action.n != 0) &&
                 (deed->kind == DEED_MATTER) == (deed->matter.n != 0) &&
                 (deed->kind == DEED_DISCOVERY) == (deed->discovery.n != 0),
             N_("house {id} remembers half a deed"), with_number("id", deed->house.n));
    return true;
}

static bool check_diet(const State *state, Error *error)
{
    int sitting = 0;
    EACH_ID(MotionId, id, state_ids(state, TABLE_MOTION)) {
        const Motion *motion = motion_get(state, id);
        bool of_law = motion->kind == MOTION_ENACTMENT || motion->kind == MOTION_REPEAL;
        NEED(of_law == (motion->law.n != 0) && of_law == !motion->subject.n &&
                 (motion->kind == MOTION_CONFIRMATION) == (motion->planet.n != 0) &&
                 motion->month >= sitting && motion->ayes + motion->noes <= motion->seats,
             N_("motion {id} makes no sense"), with_number("id", id.n));
        sitting = motion->month;
    }
    EACH(statute, statute_all(state))
        NEED(statute_find(state, statute->law) == statute &&
                 SAME(motion_get(state, statute->motion)->law, statute->law),
             N_("the law of motion {id} was never passed"), with_number("id", statute->motion.n));
    return true;
}

static bool check_forces(const State *state, Error *error)
{
    EACH_ID(ForceId, id, state_ids(state, TABLE_FORCE)) {
        const Force *force = force_get(state, id);
        NEED(!force->commander.n || (force->house.n && !force_is_gone(force) &&
                                     !character_is_gone(character_get(state, force->commander)) &&
                                     SAME(character_force(state, force->commander), id)),
             N_("the commander of force {id} is dead, or has two"), with_number("id", id.n));
        NEED(!force->duty == !force->cause_of.n &&
                 (force->house.n || (!force->duty && !force->ordered)) &&
                 !force->house.n ==
                     (force->mission == MISSION_PROWL || force->mission == MISSION_HOST),
             N_("force {id} has half a duty"), with_number("id", id.n));
        NEED(force->founder.n ? force->number > 0 : force->name.text[0],
             N_("force {id} has no name"), with_number("id", id.n));
        NEED(!force->battle.n || (force->ships && !battle_get(state, force->battle)->news.n),
             N_("force {id} is in a battle that is over"), with_number("id", id.n));
    }
    EACH_ID(BattleId, id, state_ids(state, TABLE_BATTLE)) {
        const Battle *battle = battle_get(state, id);
        NEED(battle->news.n ||
                 (battle->flagship.n && SAME(force_get(state, battle->flagship)->battle, id)),
             N_("battle {id} waits for nobody"), with_number("id", id.n));
        NEED((battle->house[SIDE_DEFENCE].n &&
              !battle->house[SIDE_ATTACK].n == (battle->kind != BATTLE_WAR)),
             N_("battle {id} has the wrong sides"), with_number("id", id.n));
    }
    return true;
}

static bool check_history(const State *state, Error *error)
{
    int32_t previous = 0;
    EACH(event, event_all(state)) {
        NEED(event->id.n > previous && event->id.n <= state_game(state)->events_told &&
                 event->cause.n < event->id.n,
             N_("event {id} is out of order"), with_number("id", event->id.n));
        previous = event->id.n;
    }
    return true;
}

static bool check_relations(const State *state, Error *error)
{
    const Game *game = state_game(state);
    for (int seat = 1; seat <= game->seats; seat++)
        NEED(state_seat_house(state, seat).n, N_("seat {id} has no House"),
             with_number("id", seat));
    NEED(game->turn < state_players(state), N_("more seats have moved than are at the table"));
    if (!check_worlds(state, error))
        return false;
    EACH_ID(HouseId, id, state_ids(state, TABLE_HOUSE))
        if (!check_house(state, id, error))
            return false;
    EACH_ID(CharacterId, id, state_ids(state, TABLE_CHARACTER)) {
        const Character *character = character_get(state, id);
        NEED(!character->project.n ||
                 (character->alive &&
                  project_get(state, character->project)->status == PROJECT_RUNNING),
             N_("character {id} is dead, or works on a finished project"), with_number("id", id.n));
        NEED(!character->master.n == !character->mandate.n &&
                 (!character->master.n || !character_is_gone(character)) &&
                 (character->master.n || !character->province.n),
             N_("character {id} has half an office"), with_number("id", id.n));
        NEED(!character->spouse.n || (!character_is_gone(character) &&
                                      SAME(character_get(state, character->spouse)->spouse, id)),
             N_("character {id} is wed to nobody"), with_number("id", id.n));
    }

    return check_politics(state, error) && check_diet(state, error) && check_forces(state, error) &&
           check_history(state, error);
}

bool world_admit(World *world, Error *error)
{
    if (!check_rows(&world->state, error))
        return false;
    world_reindex(world);
    return check_relations(&world->state, error);
}
