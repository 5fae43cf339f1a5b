#include "prose/outcome.h"

#include "prose/arguments.h"
#include "prose/event.h"
#include "prose/figure.h"
#include "prose/names.h"
#include "rules/court/character.h"
#include "rules/court/following.h"
#include "rules/court/office.h"
#include "rules/court/outcome.h"

#include <assert.h>
#include <string.h>

/* Beside its arguments, a message has {change}, the amount with its sign, and {name}, the
 * character's. */
typedef struct ChangeWording {
    const char *name, *message;
    Mood rise; /* how a positive amount, or none, would be taken */
} ChangeWording;

static const ChangeWording wordings[Change_COUNT] = {
    [CHANGE_GOODWILL] = {NC_("outcome", "Goodwill"), N_("Goodwill\u00A0{change}"), MOOD_GOOD},
    [CHANGE_FOOD] = {NC_("outcome", "Food"), N_("Months of food {change}"), MOOD_GOOD},
    [CHANGE_MATERIALS] = {NC_("outcome", "Materials"), N_("Months of materials {change}"),
                          MOOD_GOOD},
    [CHANGE_INFRASTRUCTURE] = {NC_("outcome", "Infrastructure"),
                               N_("Levels of infrastructure {change}"), MOOD_GOOD},
    [CHANGE_INDUSTRY] = {NC_("outcome", "Industry"), N_("Levels of industry {change}"), MOOD_GOOD},
    [CHANGE_STRUCTURE] = {NC_("outcome", "Structure"), NULL, MOOD_GOOD},
    [CHANGE_TROOPS] = {NC_("outcome", "Troops"), N_("Regiments {change}"), MOOD_GOOD},
    [CHANGE_BIO] = {NC_("outcome", "Bio"), N_("Bio rating {change}"), MOOD_GOOD},
    [CHANGE_SCAN] = {NC_("outcome", "Scan")},
    [CHANGE_CHART] = {NC_("outcome", "Chart"), N_("Surveys a system of its constellation")},
    [CHANGE_INTEL] = {NC_("outcome", "Intel"),
                      PLURAL("Intel for {count} month", "Intel for {count} months")},
    [CHANGE_DESIGNATION] = {NC_("outcome", "Designation"), N_("Sets its primary designation")},
    [CHANGE_SECONDARY] = {NC_("outcome", "Secondary"), N_("Adds a designation at half strength")},
    [CHANGE_REVOCATION] = {NC_("outcome", "Revocation"), N_("Ends a designation")},
    [CHANGE_SUBSIDY] = {NC_("outcome", "Subsidy"), PLURAL("{count} crown from its province",
                                                          "{count} crowns from its province")},
    [CHANGE_GRANT] = {NC_("outcome", "Grant"),
                      PLURAL("{count} crown from you", "{count} crowns from you")},
    [CHANGE_ENDOWMENT] = {NC_("outcome", "Endowment"),
                          PLURAL("{count} crown from you to its province",
                                 "{count} crowns from you to its province")},
    [CHANGE_REQUISITION] = {NC_("outcome", "Requisition"), N_("You take {amount} of its crowns")},
    [CHANGE_PROVINCIAL_CAPITAL] = {NC_("outcome", "Provincial capital"),
                                   N_("Becomes the capital of its province")},
    [CHANGE_CAPITAL] = {NC_("outcome", "Capital"), N_("Becomes your capital")},
    [CHANGE_COLONY] = {NC_("outcome", "Settlers"), N_("{people} settlers")},
    [CHANGE_EXPEDITION] = {NC_("outcome", "Expedition"),
                           N_("Whatever the survey turned up is explored")},
    [CHANGE_ABANDONMENT] = {NC_("outcome", "Abandonment"), N_("Everyone is taken off")},
    [CHANGE_VICEROY_LOVE] = {NC_("outcome", "Viceroy love"),
                             N_("Viceroy\u2019s support\u00A0{change}")},
    [CHANGE_CASUALTIES] = {NC_("outcome", "Casualties"), N_("{share} of its people die"), MOOD_BAD},
    [CHANGE_DECREE] = {NC_("outcome", "Decree"), N_("\u201C{edict}\u201D takes effect")},
    [CHANGE_REPEAL] = {NC_("outcome", "Repeal"), N_("\u201C{edict}\u201D ends")},
    [CHANGE_DIVERSION] = {NC_("outcome", "Diversion"), N_("Its convoys go through another hub")},
    [CHANGE_RAID] = {NC_("outcome", "Raid"), N_("Pirates sack it")},
    [CHANGE_COMMISSION] = {NC_("outcome", "Commission"), N_("\u201C{project}\u201D begins")},
    [CHANGE_CROWNS] = {NC_("outcome", "Crowns"), N_("Crowns\u00A0{change}"), MOOD_GOOD},
    [CHANGE_LEARNING] = {NC_("outcome", "Learning"), N_("Science\u00A0{change}"), MOOD_GOOD},
    [CHANGE_SHIPS] = {NC_("outcome", "Ships"), N_("Ships\u00A0{change}"), MOOD_GOOD},
    [CHANGE_RENOWN] = {NC_("outcome", "Renown"), N_("Your prestige\u00A0{change}"), MOOD_GOOD},
    [CHANGE_STANDING] = {NC_("outcome", "Standing"), N_("Your standing\u00A0{change}"), MOOD_GOOD},
    [CHANGE_STRAIN] = {NC_("outcome", "Strain"), N_("Your illness\u00A0{change}"), MOOD_BAD},
    [CHANGE_FEAR] = {NC_("outcome", "Fear"), N_("Fear of you\u00A0{change}")},
    [CHANGE_REALM_GOODWILL] = {NC_("outcome", "Realm goodwill"),
                               N_("Goodwill on every world\u00A0{change}"), MOOD_GOOD},
    [CHANGE_VASSALS] = {NC_("outcome", "Vassals"), N_("Other vassals\u2019 loyalty\u00A0{change}"),
                        MOOD_GOOD},
    [CHANGE_OPINION] = {NC_("outcome", "Opinion"), N_("{name.upper}\u2019s loyalty\u00A0{change}"),
                        MOOD_GOOD},
    [CHANGE_PRESTIGE] = {NC_("outcome", "Prestige"),
                         N_("{name.upper}\u2019s prestige\u00A0{change}")},
    [CHANGE_WEALTH] = {NC_("outcome", "Wealth"), N_("{name.upper}\u2019s wealth\u00A0{change}")},
    [CHANGE_ILLNESS] = {NC_("outcome", "Illness"), N_("{name.upper}\u2019s illness\u00A0{change}")},
    [CHANGE_INVESTIGATION] = {NC_("outcome", "Investigation"), N_("{name.upper} is investigated")},
    [CHANGE_AUDIT] = {NC_("outcome", "Audit"), N_("{name.upper}\u2019s accounts are audited")},
    [CHANGE_ACCUSATION] = {NC_("outcome", "Accusation"), N_("You gain evidence against {name}"),
                           MOOD_GOOD},
    [CHANGE_IMPRISONMENT] = {NC_("outcome", "Imprisonment"), N_("{name.upper} is imprisoned")},
    [CHANGE_RELEASE] = {NC_("outcome", "Release"), N_("{name.upper} is set free")},
    [CHANGE_PARDON] = {NC_("outcome", "Pardon"),
                       N_("{name.upper} is pardoned, and gives up any plot")},
    [CHANGE_EXILE] = {NC_("outcome", "Exile"), N_("{name.upper} is exiled")},
    [CHANGE_EXECUTION] = {NC_("outcome", "Execution"), N_("{name.upper} dies")},
    [CHANGE_BLACKMAIL] = {NC_("outcome", "Blackmail"),
                          N_("{name.upper} pays you off, and gives up any plot")},
    [CHANGE_DISMISSAL] = {NC_("outcome", "Dismissal"), N_("{name.upper} is put out of office")},
    [CHANGE_APPOINTMENT] = {NC_("outcome", "Appointment"),
                            N_("{name.upper} becomes viceroy of {planet}")},
    [CHANGE_SKIMMING] = {NC_("outcome", "Skimming"), N_("{name.upper} begins to skim"), MOOD_BAD},
    [CHANGE_ENMITY] = {NC_("outcome", "Enmity"), N_("{name.upper} becomes your enemy"), MOOD_BAD},
    [CHANGE_HEIR] = {NC_("outcome", "Heir"), N_("{name.upper} becomes your heir")},
    [CHANGE_INVESTITURE] = {NC_("outcome", "Investiture"),
                            N_("{name.upper} founds a House on {planet}, and is your vassal")},
    [CHANGE_MARRIAGE] = {NC_("outcome", "Marriage"), N_("{name.upper} weds {spouse}")},
    [CHANGE_FORFEIT] = {NC_("outcome", "Forfeit"), N_("You take {planet}"), MOOD_GOOD},
    [CHANGE_CESSION] = {NC_("outcome", "Cession"), N_("You give up {planet}"), MOOD_BAD},
    [CHANGE_TRIBUTE] = {NC_("outcome", "Tribute"), N_("Tribute\u00A0{change}")},
    [CHANGE_PROMISE_OFFICE] = {NC_("outcome", "Promise office"),
                               N_("You promise {house} an office")},
    [CHANGE_PROMISE_CROWNS] = {NC_("outcome", "Promise crowns"),
                               PLURAL("You promise {house} {count} crown",
                                      "You promise {house} {count} crowns")},
    [CHANGE_MURDER] = {NC_("outcome", "Murder"), N_("You plot to murder the Head of {house}")},
    [CHANGE_COUP] = {NC_("outcome", "Coup"), N_("You plot to seize {house}\u2019s place")},
    [CHANGE_STANCE] = {NC_("outcome", "Stance"), N_("Your House is then {stance.lower}")},
    [CHANGE_INDEPENDENCE] = {NC_("outcome", "Independence"), N_("You will fight for your freedom")},
    [CHANGE_CLAIM] = {NC_("outcome", "Claim"), N_("You will fight for the throne")},
    [CHANGE_BACKING] = {NC_("outcome", "Backing"), N_("You back {house} against its liege")},
    [CHANGE_ALLIANCE] = {NC_("outcome", "Alliance"), N_("An alliance with {house}"), MOOD_GOOD},
    [CHANGE_TRUCE] = {NC_("outcome", "Truce"), N_("A truce with {house}")},
};

static const ChangeWording *wording_of(Change change)
{
    assert(wordings[change].name && "each kind of change needs its words");
    return &wordings[change];
}

const char *change_name(Change change)
{
    return _(wording_of(change)->name);
}

Unit change_amount_unit(Change change)
{
    const char *unit = change_unit(change) ? change_unit(change) : "";
    if (strcmp(unit, "%") == 0)
        return UNIT_SHARE;
    return strcmp(unit, "crowns") == 0 ? UNIT_CROWNS : UNIT_NUMBER;
}

/* Who and what an outcome at court concerns. Any may be none. */
typedef struct Concerned {
    Placeholder name;
    HouseId house;
    PlanetId planet;
    CharacterId spouse;
} Concerned;

static const char *outcome_text(Teller teller, const Outcome *outcome, Concerned concerned)
{
    Arena *arena = teller.arena;
    Fixed amount = outcome->amount;
    if (!outcome_is_whole(outcome))
        return change_name(outcome->change);
    if (outcome->change == CHANGE_SCAN)
        return scan_name(amount > FIXED_ONE ? SCAN_GEOLOGY : SCAN_ATMOSPHERE);
    if (outcome->change == CHANGE_STRUCTURE)
        return structure_get(teller.snapshot->state.content, outcome->structure)->name;
    Message message = MESSAGE_OF(
        wording_of(outcome->change)->message, concerned.name,
        with_house(teller, "house", concerned.house),
        with_planet(teller, "planet", concerned.planet),
        with_character(teller, "spouse", concerned.spouse),
        {"change", figure_change(arena, amount, change_amount_unit(outcome->change))},
        {"share", figure_text(arena, amount, UNIT_SMALL_SHARE)},
        {"people", figure_people(arena, amount)}, {"stance", stance_name(stance_from(amount))});
    return phrase_plain(
        arena, phrase_with_arguments(teller, message, change_arguments(outcome->change), outcome));
}

static Consequence worded(Teller teller, const Outcome *outcome, Concerned concerned)
{
    Mood mood = wording_of(outcome->change)->rise;
    return (Consequence){outcome_text(teller, outcome, concerned),
                         outcome->amount < 0 ? mood_reversed(mood) : mood};
}

Consequence outcome_consequence(Teller teller, const Outcome *outcome, CharacterId id)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer,
            theirs = id.n ? character_get(state, id)->house : (HouseId){0};
    Placeholder name = with_character(teller, "name", id);
    name.text = id.n ? name.bare : _("the one in charge");
    name.links = NULL;
    Concerned concerned = {name, theirs, outcome_stake(state, viewer, theirs, outcome)};
    if (id.n && outcome->change == CHANGE_MARRIAGE)
        concerned.spouse = house_match_for(state, viewer, id);
    if (id.n && outcome->change == CHANGE_INVESTITURE)
        concerned.planet = character_fief(state, id);
    return worded(teller, outcome, concerned);
}

Consequence outcome_consequence_in_general(Teller teller, const Outcome *outcome, const char *who)
{
    return worded(teller, outcome, (Concerned){{"name", who}});
}
