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
    [TERM_VICEROY_TRAIT] = "{2} viceroy",
    [TERM_HEAD_TRAIT] = "{2} Head",
    [TERM_STAR_TRAIT] = "Its star: {2}",
    [TERM_GALE] = "The {2}",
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
    [TERM_VICEROY_LOYALTY] = "The viceroy\u2019s House, {1} loyal",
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
    [TERM_OFFICES] = "Offices held abroad ({0})",
    [TERM_RIVALRY] = "Its own strength",
    [TERM_LIEGE_CHARM] = "Its liege\u2019s manner",
    [TERM_DEED] = "{2}",
    [TERM_TREASURY] = "A share of the treasury",
    [TERM_HOUSE] = "{house's} worlds, at {1}",
    [TERM_OWN_POWER] = "Its own Power",
    [TERM_VASSAL_POWER] = "Its vassals\u2019 Power",
    [TERM_DISLOYALTY] = "Withheld by vassals",
    [TERM_MILITIA] = "Militia",
    [TERM_WORLD_VOTES] = "The people of its realm",
    [TERM_CHARACTER] = "{character}",
    [TERM_FRICTION] = "{0} Houses at odds",
};

static const char *deed_name(const Content *content, const Term *term)
{
    static const char *const names[DeedKind_COUNT] = {
        [DEED_APPOINTED] = "Given an office",     [DEED_DISMISSED] = "Put out of office",
        [DEED_HONOURED] = "Shared in a project",  [DEED_COWED] = "Beaten in revolt",
        [DEED_DISPUTED] = "An untried successor",
    };
    ActionId action = {(int32_t)term->detail};
    return action.n ? action_get(content, action)->remembered : names[term->subject];
}

static const char *subject_name(const Content *content, const Term *term)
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
    case TERM_VICEROY_TRAIT:
    case TERM_HEAD_TRAIT:
        return content_named(content, DEF_TRAIT, term->subject).name;
    case TERM_STAR_TRAIT:
        return content_named(content, DEF_STAR_TRAIT, term->subject).name;
    case TERM_GALE:
        return content_named(content, DEF_GALE, term->subject).name;
    case TERM_WORKERS:
        return CHOICE_KEY_OF(Profession, term->subject);
    case TERM_DEED:
        return deed_name(content, term);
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
                  subject_name(teller.snapshot->state.content, term)},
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
