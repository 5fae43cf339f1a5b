#include "prose/breakdown.h"

#include "base/text.h"
#include "prose/figure.h"

const char *stat_name(Stat stat)
{
    static const char *const names[Stat_COUNT] = {
        [STAT_SUPPORT_TARGET] = "Support",
        [STAT_UNREST_TARGET] = "Unrest",
        [STAT_ADM] = "ADM",
        [STAT_DESIRABILITY] = "Desirability",
        [STAT_GROWTH] = "Growth",
        [STAT_FARMING] = "Farming",
        [STAT_MINING] = "Mining",
        [STAT_ENERGY] = "Energy",
        [STAT_BUILDING] = "Building",
        [STAT_COMMERCE] = "Commerce",
        [STAT_FOOD_NEED] = "Food eaten",
        [STAT_TAX_RATE] = "Tax rate",
        [STAT_REVENUE] = "Revenue",
        [STAT_CONVOYS] = "Convoys",
        [STAT_DEFENCE] = "Defence",
        [STAT_DEVELOPMENT_CAP] = "Development cap",
        [STAT_POPULATION] = "Millions of people",
        [STAT_SUPPORT] = "Support",
        [STAT_UNREST] = "Unrest",
        [STAT_CROWDING] = "Crowding",
        [STAT_ROOM_TO_BUILD] = "Room to build",
        [STAT_BIO] = "Bio rating",
        [STAT_SCAN] = "Scan level",
        [STAT_POWER] = "Power",
        [STAT_LOYALTY_TARGET] = "Loyalty",
        [STAT_INCOME] = "Income",
        [STAT_POPULAR_SUPPORT] = "Popular support",
        [STAT_ACTION_POINTS] = "Action points",
        [STAT_VOTES] = "Votes in the Diet",
        [STAT_MUSTER] = "Muster",
    };
    return names[stat];
}

const char *stat_headline(Arena *arena, Stat stat, Fixed value)
{
    bool is_target =
        stat == STAT_SUPPORT_TARGET || stat == STAT_UNREST_TARGET || stat == STAT_LOYALTY_TARGET;
    return arena_printf(arena, "%s%s %s", stat_name(stat), is_target ? " is heading for" : ":",
                        figure_text(arena, value, stat_unit(stat)));
}

/* {0} is the term's detail as a number, {1} as a share, and {2} the name of its subject. */
static const char *const labels[TermKind_COUNT] = {
    [TERM_BASE] = "Base",
    [TERM_LIMIT] = "Limit",
    [TERM_RECORDED] = "As it stands",
    [TERM_EDICT] = "{2}",
    [TERM_DESIGNATION] = "{2}",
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
    [TERM_EARNINGS] = "What the people earn",
    [TERM_TAXES] = "Income tax of {1}",
    [TERM_UPKEEP] = "Upkeep of infrastructure",
    [TERM_SERVICES] = "Public services",
    [TERM_SIZE] = "Size class",
    [TERM_CLERKS] = "Clerks",
    [TERM_CAPITAL] = "Seat of government",
    [TERM_VICEROY_SKILL] = "The viceroy\u2019s skill",
    [TERM_VICEROY_CHARM] = "The viceroy\u2019s manner",
    [TERM_HUNGER] = "Hunger",
    [TERM_CROWDING] = "Crowded cities",
    [TERM_ROOM] = "Room to spare",
    [TERM_WAGES] = "Wages",
    [TERM_CLIMATE] = "Climate",
    [TERM_REMOTENESS] = "{0} light years from the throne",
    [TERM_PRESENCE] = "The sovereign is here",
    [TERM_NEGLECT] = "Ignored for {0} months",
    [TERM_GOODWILL] = "Deeds remembered",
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
    [TERM_TRIBUTE_PAID] = "Tribute to its liege",
    [TERM_TRIBUTE] = "Tribute owed by vassals",
    [TERM_TRIBUTE_WITHHELD] = "Tribute withheld",
    [TERM_COURT] = "Courtiers",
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
        return content_named(content, DEF_DESIGNATION, term->subject).name;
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

Mood term_mood(const Term *term, Stat stat)
{
    bool less_is_better = stat == STAT_UNREST_TARGET || stat == STAT_FOOD_NEED;
    if (term->operation > OPERATION_SCALE || stat == STAT_TAX_RATE || term->kind == TERM_YIELD ||
        (stat == STAT_REVENUE && term->kind == TERM_TAXES))
        return MOOD_PLAIN;
    bool raises = term->amount > (term->operation == OPERATION_SCALE ? FIXED_ONE : 0);
    return raises != less_is_better ? MOOD_GOOD : MOOD_BAD;
}

static const char *effect_text(Arena *arena, const Effect *effect)
{
    Term term = {.operation = effect->operation, .amount = effect->amount};
    if (effect->operation == OPERATION_SCALE)
        return arena_printf(arena, "%s %s%%", stat_name(effect->stat),
                            figure_change(arena, effect->amount - FIXED_ONE, UNIT_SHARE));
    return arena_printf(arena, "%s %s", stat_name(effect->stat),
                        term_amount(arena, &term, stat_unit(effect->stat), false));
}

static const char *outcome_text(Arena *arena, const Content *content, const Outcome *outcome)
{
    const char *amount = figure_change(arena, outcome->amount, UNIT_NUMBER);
    switch (outcome->change) {
    case CHANGE_GOODWILL:
        return arena_printf(arena, "Lasting support %s",
                            figure_change(arena, outcome->amount, UNIT_SHARE));
    case CHANGE_FOOD:
        return arena_printf(arena, "Months of food %s", amount);
    case CHANGE_INFRASTRUCTURE:
        return arena_printf(arena, "Development %s", amount);
    case CHANGE_BIO:
        return arena_printf(arena, "Bio rating %s", amount);
    case CHANGE_SCAN:
        return outcome->amount > FIXED_ONE ? "Geologic scan" : "Atmospheric scan";
    case CHANGE_COLONY:
        return arena_printf(arena, "%s settlers", figure_people(arena, outcome->amount));
    case CHANGE_DESIGNATION:
        break;
    }
    if (!outcome->designation.n)
        return "Ends its designation";
    const Designation *designation = designation_get(content, outcome->designation);
    return designation->effects.count
               ? effects_summary(arena, content, designation->effects, (Outcomes){0})
               : designation->name;
}

const char *effects_summary(Arena *arena, const Content *content, Effects effects,
                            Outcomes outcomes)
{
    Text text = {0};
    EACH(effect, effects)
        text_printf(&text, "%s%s", text.length ? " \u00B7 " : "", effect_text(arena, effect));
    EACH(outcome, outcomes)
        text_printf(&text, "%s%s", text.length ? " \u00B7 " : "",
                    outcome_text(arena, content, outcome));
    return text_finish(&text, arena);
}
