#include "prose/court/outcome.h"

#include "prose/event.h"
#include "prose/figure.h"
#include "rules/court/office.h"
#include "rules/court/outcome.h"
#include "rules/realm/character.h"

/* {0} is the amount with its sign, {1} the amount alone, {2} a stance and {3} a given name. */
static const struct {
    const char *template;
    Unit unit;
    Mood rise; /* how a positive amount, or none, would be taken */
} wordings[Change_COUNT] = {
    [CHANGE_CROWNS] = {"Crowns\u00A0{0}", UNIT_CROWNS, MOOD_GOOD},
    [CHANGE_LEARNING] = {"Science\u00A0{0}", UNIT_NUMBER, MOOD_GOOD},
    [CHANGE_SHIPS] = {"Ships\u00A0{0}", UNIT_NUMBER, MOOD_GOOD},
    [CHANGE_RENOWN] = {"Your prestige\u00A0{0}", UNIT_NUMBER, MOOD_GOOD},
    [CHANGE_STRAIN] = {"Your illness\u00A0{0}", UNIT_SHARE, MOOD_BAD},
    [CHANGE_FEAR] = {"Fear of you\u00A0{0}", UNIT_SHARE},
    [CHANGE_REALM_GOODWILL] = {"Goodwill on every world\u00A0{0}", UNIT_SHARE, MOOD_GOOD},
    [CHANGE_VASSALS] = {"Other vassals\u2019 loyalty\u00A0{0}", UNIT_SHARE, MOOD_GOOD},
    [CHANGE_OPINION] = {"{3}\u2019s loyalty\u00A0{0}", UNIT_SHARE, MOOD_GOOD},
    [CHANGE_PRESTIGE] = {"{3}\u2019s prestige\u00A0{0}"},
    [CHANGE_WEALTH] = {"{3}\u2019s wealth\u00A0{0}", UNIT_CROWNS},
    [CHANGE_ILLNESS] = {"{3}\u2019s illness\u00A0{0}", UNIT_SHARE},
    [CHANGE_INVESTIGATION] = {"{3} is investigated"},
    [CHANGE_AUDIT] = {"{3}\u2019s accounts are audited"},
    [CHANGE_ACCUSATION] = {"You gain evidence against {3}", .rise = MOOD_GOOD},
    [CHANGE_IMPRISONMENT] = {"{3} is imprisoned"},
    [CHANGE_RELEASE] = {"{3} is set free"},
    [CHANGE_PARDON] = {"{3} is pardoned, and gives up any plot"},
    [CHANGE_EXILE] = {"{3} is exiled"},
    [CHANGE_EXECUTION] = {"{3} dies"},
    [CHANGE_BLACKMAIL] = {"{3} pays you off, and gives up any plot"},
    [CHANGE_DISMISSAL] = {"{3} is put out of office"},
    [CHANGE_APPOINTMENT] = {"{3} becomes viceroy of {planet}"},
    [CHANGE_SKIMMING] = {"{3} begins to skim", .rise = MOOD_BAD},
    [CHANGE_ENMITY] = {"{3} becomes your enemy", .rise = MOOD_BAD},
    [CHANGE_HEIR] = {"{3} becomes your heir"},
    [CHANGE_MARRIAGE] = {"{3} weds {second}"},
    [CHANGE_FORFEIT] = {"You take {planet}", .rise = MOOD_GOOD},
    [CHANGE_CESSION] = {"You give up {planet}", .rise = MOOD_BAD},
    [CHANGE_TRIBUTE] = {"Tribute\u00A0{0}", UNIT_SHARE},
    [CHANGE_PROMISE_OFFICE] = {"You promise {house} an office"},
    [CHANGE_PROMISE_CROWNS] = {"You promise {house} {1} crowns", UNIT_CROWNS},
    [CHANGE_MURDER] = {"You plot to murder the Head of {house}"},
    [CHANGE_COUP] = {"You plot to seize {house's} place"},
    [CHANGE_STANCE] = {"Your House is then {2}"},
    [CHANGE_INDEPENDENCE] = {"You will fight for your freedom"},
    [CHANGE_CLAIM] = {"You will fight for the throne"},
    [CHANGE_BACKING] = {"You back {house} against its liege"},
    [CHANGE_ALLIANCE] = {"An alliance with {house}", .rise = MOOD_GOOD},
    [CHANGE_TRUCE] = {"A truce with {house}"},
};

static Consequence worded(Teller teller, const Outcome *outcome, Blanks blanks, const char *who)
{
    Arena *arena = teller.arena;
    Unit unit = wordings[outcome->change].unit;
    blanks.words[0] = figure_change(arena, outcome->amount, unit);
    blanks.words[1] = figure_text(arena, outcome->amount, unit);
    blanks.words[2] = words_within(arena, stance_name(stance_from(outcome->amount)));
    blanks.words[3] = who;
    Mood mood = wordings[outcome->change].rise;
    return (Consequence){
        phrase_plain(arena, phrase_fill(teller, wordings[outcome->change].template, blanks)),
        outcome->amount < 0 ? mood_reversed(mood) : mood};
}

Consequence court_consequence(Teller teller, const Outcome *outcome, CharacterId id)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer,
            theirs = id.n ? character_get(state, id)->house : (HouseId){0};
    Blanks blanks = {theirs, .planet = outcome_stake(state, viewer, theirs, outcome)};
    if (id.n && outcome->change == CHANGE_MARRIAGE)
        blanks.second = house_match_for(state, viewer, id);
    return worded(teller, outcome, blanks,
                  id.n ? character_get(state, id)->name.text : "the one in charge");
}

Consequence court_consequence_in_general(Teller teller, const Outcome *outcome, const char *who)
{
    return worded(teller, outcome, (Blanks){0}, who);
}
