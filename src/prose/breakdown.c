#include "prose/breakdown.h"

#include "prose/figure.h"
#include "prose/names.h"

/* {0} is the term's detail as a number, {1} as a share, and {2} the name of its subject. */
static const char *const labels[TermKind_COUNT] = {
    [TERM_BASE] = "Base",
    [TERM_LIMIT] = "Limit",
    [TERM_RECORDED] = "As it stands",
    [TERM_EDICT] = "{2}",
    [TERM_DESIGNATION] = "{2}",
    [TERM_SECONDARY] = "{2}, at half strength",
    [TERM_STRUCTURE] = "{2}",
    [TERM_VICEROY_TRAIT] = "Its viceroy: {2}",
    [TERM_HEAD_TRAIT] = "Its Head: {2}",
    [TERM_STAR_TRAIT] = "Its star: {2}",
    [TERM_GALE] = "The {2}",
    [TERM_DISCOVERY] = "{2}",
    [TERM_TRADITION] = "The ways of the {2}",
    [TERM_PRACTICE] = "The ways of its House",
    [TERM_COURT_SCHOLARS] = "Scholars at court",
    [TERM_SCHOLARS] = "Scholars and academies on its worlds",
    [TERM_BREADTH] = "Worlds to teach: {0}",
    [TERM_DEPTH] = "Discoveries made: {0}",
    [TERM_BORROWED] = "Known to {house}",
    [TERM_LENGTH] = "The length of the game",
    [TERM_WORKERS] = "Millions of {2}s",
    [TERM_YIELD] = "Yield for each million",
    [TERM_TERRAIN] = "Their regions\u2019 terrain",
    [TERM_BIO_RATING] = "Bio rating",
    [TERM_INDUSTRY] = "Industrial multiplier",
    [TERM_RICHNESS] = "Natural riches",
    [TERM_STRIKES] = "Strikes",
    [TERM_BLACKOUTS] = "Blackouts",
    [TERM_MATERIALS] = "Lack of materials",
    [TERM_PEOPLE] = "Its people",
    [TERM_INFRASTRUCTURE] = "Upkeep of its cities",
    [TERM_FACTORIES] = "Its factories",
    [TERM_HOUSEHOLD_WORKS] = "Small workshops",
    [TERM_ORE] = "Ore mined",
    [TERM_ORE_MIX] = "Share of the ore",
    [TERM_CAPITAL_FLIGHT] = "Corporate tax",
    [TERM_VACANCIES] = "Posts standing empty",
    [TERM_UNEMPLOYMENT] = "People out of work",
    [TERM_ENTRY] = "{2}",
    [TERM_CUSTOM] = "The customary rate",
    [TERM_VICEROY_RATE] = "Set by the viceroy",
    [TERM_INDUSTRIES] = "Its industries",
    [TERM_TECTONICS] = "Tectonics",
    [TERM_EMBARGO] = "Withheld at {house's} hub",
    [TERM_LEARNING] = "Its House\u2019s learning",
    [TERM_TROOPS] = "Regiments ({0})",
    [TERM_TAXES] = "Income tax of {1}",
    [TERM_DISREPAIR] = "Cities in disrepair",
    [TERM_ARREARS] = "Unpaid bills",
    [TERM_NEWCOMERS] = "The hopes of newcomers",
    [TERM_HOSTILITY] = "A hostile world",
    [TERM_ISOLATION] = "{0} light years from a hub",
    [TERM_PROSPECTS] = "Few posts left for the young",
    [TERM_SEAT] = "Seat of its province",
    [TERM_VICEROY_WITS] = "The viceroy\u2019s intelligence",
    [TERM_VICEROY_POWER] = "The viceroy\u2019s Power",
    [TERM_VICEROY_LOYALTY] = "The viceroy\u2019s loyalty of {1}",
    [TERM_SIZE] = "Size class",
    [TERM_CLERKS] = "Clerks",
    [TERM_CAPITAL] = "Capital of its House",
    [TERM_VICEROY_SKILL] = "The viceroy\u2019s skill",
    [TERM_VICEROY_CHARM] = "The viceroy\u2019s manner",
    [TERM_HUNGER] = "Hunger",
    [TERM_CROWDING] = "Crowded cities",
    [TERM_ROOM] = "Room to spare",
    [TERM_OPEN_LAND] = "Open land",
    [TERM_WAGES] = "Wages",
    [TERM_CLIMATE] = "Climate",
    [TERM_REMOTENESS] = "{0} light years from the throne",
    [TERM_PRESENCE] = "The sovereign is here",
    [TERM_NEGLECT] = "Ignored for {0} months",
    [TERM_GOODWILL] = "Goodwill",
    [TERM_DISAFFECTION] = "Lack of support",
    [TERM_UNREST] = "Unrest",
    [TERM_BIRTHS] = "Births",
    [TERM_DEATHS] = "Deaths",
    [TERM_HOUSEHOLD] = "Its household",
    [TERM_CROWN] = "A sovereign\u2019s crown",
    [TERM_HOLDINGS] = "Holdings ({0})",
    [TERM_PRESTIGE] = "Its members\u2019 prestige",
    [TERM_POPULARITY] = "Its liege\u2019s support of {1}",
    [TERM_OFFICES] = "Offices held ({0})",
    [TERM_RESTLESSNESS] = "Its Head tires of serving: at most {1}",
    [TERM_RIVALRY] = "Its own strength",
    [TERM_LIEGE_CHARM] = "The ruler\u2019s manner",
    [TERM_DEED] = "{2}",
    [TERM_TREASURY] = "A share of the treasury",
    [TERM_HOUSE] = "{house's} worlds, at {1}",
    [TERM_OWN_POWER] = "Its own Power",
    [TERM_VASSAL_POWER] = "Its vassals\u2019 Power",
    [TERM_DISLOYALTY] = "Withheld by the disloyal",
    [TERM_MILITIA] = "Militia",
    [TERM_WORLD_VOTES] = "The people of its realm",
    [TERM_CHARACTER] = "{character}",
    [TERM_TRAIT] = "{2}",
    [TERM_FEAR] = "Fear of the ruler, at {1}",
    [TERM_MARRIAGE] = "Joined by marriage",
    [TERM_ALLIANCE] = "Allies",
    [TERM_LEADER] = "Wary of one with {1} of the votes",
    [TERM_OATH_TRIBUTE] = "Tribute of {1}",
    [TERM_OATH_LEVY] = "Levy of {1}",
    [TERM_PROTECTION] = "Sworn protection",
    [TERM_BACKED] = "Backed by {house}",
    [TERM_KINSHIP] = "Kinship",
    [TERM_HOUSE_FEELING] = "What their House thinks",
    [TERM_OFFICE] = "Holds an office",
    [TERM_PRISON] = "Imprisoned",
    [TERM_AGE] = "Age",
    [TERM_ILLNESS] = "Illness",
    [TERM_REGARD] = "Regard of {1}",
    [TERM_CAUTION] = "Caution",
    [TERM_GIVEN] = "Gives {2}",
    [TERM_TAKEN] = "Gains {2}",
    [TERM_ALLY] = "Sent by {house}",
    [TERM_REBEL] = "{house's} rebels",
    [TERM_LEVIES] = "Its vassals\u2019 levies",
    [TERM_TURNCOATS] = "Commanders who would change sides",
    [TERM_OWN_FORCES] = "{house's} Forces",
    [TERM_FORCES] = "Its Forces",
    [TERM_BATTERIES] = "Guns in orbit",
    [TERM_FORTIFICATIONS] = "The world\u2019s defences",
    [TERM_RUINS] = "Left in ruins",
    [TERM_STORM] = "A storm",
    [TERM_BLOCKADE] = "{house's} blockade",
    [TERM_TRADE_RIGHTS] = "Trade rights",
    [TERM_PLEDGED] = "Pledged by {house}",
    [TERM_PLEDGED_AWAY] = "Pledged to others",
    [TERM_FEUD] = "{character} feuds with a colleague",
    [TERM_FRICTION] = "{0} Houses at odds",
};

static const char *deed_name(Arena *arena, const Content *content, const Term *term)
{
    static const char *const names[DeedKind_COUNT] = {
        [DEED_APPOINTED] = "Given an office",
        [DEED_DISMISSED] = "Put out of office",
        [DEED_HONOURED] = "Shared in a project",
        [DEED_COWED] = "Beaten in revolt",
        [DEED_FRESH_OATH] = "An oath newly sworn",
        [DEED_DISPUTED] = "An untried successor",
        [DEED_FRIEND] = "What befell a friend",
        [DEED_ENEMY] = "What befell an enemy",
        [DEED_TYRANNY] = "Tyranny",
        [DEED_BARGAIN] = "A bargain",
        [DEED_REBUFFED] = "An offer refused",
        [DEED_PROMISED] = "A promise to come",
        [DEED_KEPT] = "A promise kept",
        [DEED_BROKEN] = "A promise broken",
        [DEED_FAITHLESS] = "Broke faith with another",
        [DEED_UNPROTECTED] = "Left unprotected",
        [DEED_AGGRESSION] = "Aggression",
        [DEED_PLOTTED] = "Plotted against",
        [DEED_SLIGHT] = "A slight",
        [DEED_GOOD_TURN] = "A good turn",
        [DEED_ACTION] = "Something done",
        [DEED_MATTER] = "A matter decided",
        [DEED_DISCOVERY] = "A discovery",
    };
    int32_t named = (int32_t)term->detail;
    if (!named)
        return names[term->subject];
    if (term->subject == DEED_MATTER)
        return matter_kind_get(content, (MatterKindId){named})->name;
    if (term->subject == DEED_DISCOVERY)
        return arena_printf(
            arena, "Resents %s",
            words_within(arena, discovery_get(content, (DiscoveryId){named})->name));
    /* A favour that is resented was done to somebody else. */
    const Action *action = action_get(content, (ActionId){named});
    return action->loyalty > 0 && term->amount < 0
               ? arena_printf(arena, "Envy of another: %s", words_within(arena, action->remembered))
               : action->remembered;
}

static const char *subject_name(Arena *arena, const Content *content, const Term *term)
{
    switch (term->kind) {
    case TERM_EDICT:
        return content_named(content, DEF_EDICT_KIND, term->subject).name;
    case TERM_DESIGNATION:
    case TERM_SECONDARY:
        return content_named(content, DEF_DESIGNATION, term->subject).name;
    case TERM_STRUCTURE:
        return content_named(content, DEF_STRUCTURE, term->subject).name;
    case TERM_ENTRY:
        return entry_name((Entry)term->subject);
    case TERM_GIVEN:
    case TERM_TAKEN:
        return words_within(arena, clause_name((ClauseKind)term->subject));
    case TERM_TRAIT:
    case TERM_VICEROY_TRAIT:
    case TERM_HEAD_TRAIT:
        return content_named(content, DEF_TRAIT, term->subject).name;
    case TERM_STAR_TRAIT:
        return content_named(content, DEF_STAR_TRAIT, term->subject).name;
    case TERM_GALE:
        return content_named(content, DEF_GALE, term->subject).name;
    case TERM_DISCOVERY:
        return content_named(content, DEF_DISCOVERY, term->subject).name;
    case TERM_TRADITION:
        return content_named(content, DEF_TRADITION, term->subject).name;
    case TERM_WORKERS:
        return CHOICE_KEY_OF(Profession, term->subject);
    case TERM_DEED:
        return deed_name(arena, content, term);
    default:
        return "";
    }
}

Phrase term_label(Teller teller, const Term *term)
{
    Blanks blanks = {
        .house = {term->subject},
        .character = {term->subject},
        .words = {figure_text(teller.arena, term->detail, UNIT_CROWNS),
                  figure_text(teller.arena, term->detail, UNIT_SHARE),
                  subject_name(teller.arena, teller.snapshot->state.content, term)},
    };
    return phrase_fill(teller, labels[term->kind], blanks);
}

const char *term_amount(Arena *arena, const Term *term, Unit unit, bool first)
{
    const char *whole = figure_text(arena, term->amount, unit);
    switch (term->operation) {
    case OPERATION_SCALE:
        return arena_printf(arena, "\u00D7 %s", figure_text(arena, term->amount, UNIT_NUMBER));
    case OPERATION_MIN:
        return arena_printf(arena, "at most %s", whole);
    case OPERATION_MAX:
        return arena_printf(arena, "at least %s", whole);
    default:
        return first ? whole : figure_change(arena, term->amount, unit);
    }
}

Mood term_mood(const Term *term, Mood rise)
{
    if (term->operation > OPERATION_SCALE || term->kind == TERM_YIELD ||
        term->kind == TERM_ORE_MIX || rise == MOOD_PLAIN)
        return MOOD_PLAIN;
    bool raises = term->amount > (term->operation == OPERATION_SCALE ? FIXED_ONE : 0);
    return raises == (rise == MOOD_GOOD) ? MOOD_GOOD : MOOD_BAD;
}

const Term *breakdown_heaviest(const Breakdown *why, int sign)
{
    const Term *heaviest = NULL;
    EACH(term, *why)
        if (term != why->items && term->operation == OPERATION_ADD &&
            sign * term->amount > (heaviest ? sign * heaviest->amount : 0))
            heaviest = term;
    return heaviest;
}

static bool are_alike(const Term *a, const Term *b)
{
    return a->kind == TERM_DEED && b->kind == TERM_DEED && a->subject == b->subject &&
           a->detail == b->detail &&
           (a->subject != DEED_ACTION || (a->amount < 0) == (b->amount < 0));
}

Terms breakdown_gathered(Arena *arena, const Breakdown *why)
{
    Term *terms = ARENA_NEW(arena, Term, why->count);
    int count = 0;
    EACH(term, *why) {
        int place = 0;
        while (place < count && !are_alike(&terms[place], term))
            place++;
        if (place < count)
            terms[place].amount += term->amount;
        else
            terms[count++] = *term;
    }
    return (Terms){terms, count};
}
