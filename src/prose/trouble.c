#include "prose/trouble.h"

#include "prose/breakdown.h"
#include "prose/figure.h"
#include "prose/names.h"
#include "rules/worlds/finance.h"
#include "rules/worlds/hazard.h"
#include "rules/worlds/industry.h"
#include "rules/worlds/people.h"
#include "rules/worlds/trade.h"
#include "rules/worlds/trouble.h"

static const struct {
    const char *title, *name, *if_ignored;
} wordings[Trouble_COUNT] = {
    [TROUBLE_NONE] = {N_("No trouble"), NC_("trouble", "none")},
    [TROUBLE_NEGLECT] = {N_("Neglect"), NC_("trouble", "neglect"), N_("support keeps falling")},
    [TROUBLE_DEFICIT] = {N_("A deficit"), NC_("trouble", "a deficit"),
                         N_("higher taxes, then unpaid bills")},
    [TROUBLE_POLLUTION] = {N_("Pollution"), NC_("trouble", "pollution"),
                           N_("less food, room and industry")},
    [TROUBLE_LABOUR] = {N_("Empty posts"), NC_("trouble", "empty posts"), N_("it stays small")},
    [TROUBLE_UNEMPLOYMENT] = {N_("Unemployment"), NC_("trouble", "unemployment"),
                              N_("wages and support fall, and people leave")},
    [TROUBLE_DECAY] = {N_("Decay"), NC_("trouble", "decay"), N_("its cities shrink")},
    [TROUBLE_CROWDING] = {N_("Crowding"), NC_("trouble", "crowding"),
                          N_("support falls, and people die or leave")},
    [TROUBLE_DISAFFECTION] = {N_("Disaffection"), NC_("trouble", "disaffection"),
                              N_("riots, and votes lost in the Diet")},
    [TROUBLE_BLACKOUTS] = {N_("Blackouts"), NC_("trouble", "blackouts"),
                           N_("output and support fall")},
    [TROUBLE_EMBARGO] = {N_("An embargo"), NC_("trouble", "an embargo"),
                         N_("it lacks whatever it cannot make")},
    [TROUBLE_RUIN] = {N_("Ruin"), NC_("trouble", "ruin"),
                      N_("the homeless crowd the cities that stand")},
    [TROUBLE_BANKRUPTCY] = {N_("Bankruptcy"), NC_("trouble", "bankruptcy"),
                            N_("its cities decay, and support falls")},
    [TROUBLE_FOOD_FALLING] = {N_("Dwindling food"), NC_("trouble", "dwindling food"), N_("hunger")},
    [TROUBLE_RIOTS] = {N_("Riots"), NC_("trouble", "riots"), N_("it may rise against its holder")},
    [TROUBLE_HUNGER] = {N_("Hunger"), NC_("trouble", "hunger"), N_("people starve, then riot")},
    [TROUBLE_RISING] = {N_("Revolt"), NC_("trouble", "revolt"), N_("the world is lost")},
};

const char *trouble_name(Trouble trouble)
{
    return _(wordings[trouble].name);
}

const char *trouble_title(Trouble trouble)
{
    return _(wordings[trouble].title);
}

typedef struct Case {
    Teller teller;
    const State *state;
    PlanetId id;
    const Planet *planet;
    const Colony *colony;
} Case;

static const char *share(const Case *c, Fixed value)
{
    return figure_text(c->teller.arena, value, UNIT_SHARE);
}

static const char *months(const Case *c, int count)
{
    return figure_count(c->teller.arena, count, "month");
}

static Phrase tell(const Case *c, const char *template, const char *first, const char *second)
{
    HouseId hub_holder = planet_get(c->state, c->colony->hub)->holder;
    return phrase_fill(c->teller, template,
                       (Blanks){hub_holder, .planet = c->colony->hub, .words = {first, second}});
}

/* The stat whose terms say most about a trouble. */
static Stat stat_behind(Trouble trouble)
{
    switch (trouble) {
    case TROUBLE_POLLUTION:
        return STAT_BIO_CHANGE;
    case TROUBLE_LABOUR:
        return STAT_DESIRABILITY;
    case TROUBLE_RIOTS:
        return STAT_UNREST_TARGET;
    default:
        return STAT_SUPPORT_TARGET;
    }
}

/* The term that does that stat the most harm; its amount is zero if none does any. */
static Term worst_term(const State *state, PlanetId id, Trouble trouble)
{
    Stat stat = stat_behind(trouble);
    Breakdown why = {0};
    planet_stat(state, (HouseId){0}, id, stat, &why);
    const Term *heaviest = breakdown_heaviest(&why, stat_mood(stat) == MOOD_BAD ? 1 : -1);
    Term worst = heaviest ? *heaviest : (Term){0};
    ARRAY_FREE(&why);
    return worst;
}

DesignationId trouble_culprit(const State *state, PlanetId id, Trouble trouble)
{
    Term worst = worst_term(state, id, trouble);
    return (DesignationId){
        worst.kind == TERM_DESIGNATION || worst.kind == TERM_SECONDARY ? worst.subject : 0};
}

static const char *chief_cause(const Case *c, Trouble trouble)
{
    Arena *arena = c->teller.arena;
    Term worst = worst_term(c->state, c->id, trouble);
    if (!worst.amount)
        return "";
    return arena_printf(arena, " Chief cause: %s\u00A0(%s).",
                        words_within(arena, phrase_plain(arena, term_label(c->teller, &worst))),
                        term_amount(arena, &worst, stat_unit(stat_behind(trouble)), false));
}

/* Why a world's own work and its convoys do not meet a need. */
static const char *supply_cause(const Case *c, Good good)
{
    const char *reason = "too little is shipped in";
    if (c->colony->embargo.n)
        reason = "its hub holds back the convoys";
    else if (state_game(c->state)->gale.n)
        reason = "the Gale chokes the convoys";
    else if (c->colony->treasury < content_at(c->state, c->id)->economy.prices[good])
        reason = "it has no crowns to buy more";
    Fixed made = fixed_div(c->colony->made[good], planet_need(c->state, c->id, good, NULL));
    if (made >= FIXED_ONE)
        return "It now makes enough, but its stores are empty.";
    return arena_printf(c->teller.arena, "It makes %s of what it needs, and %s.", share(c, made),
                        reason);
}

static Phrase decay_cause(const Case *c)
{
    const Fixed *shortage = c->colony->shortage;
    Good good = shortage[GOOD_BASIC] >= shortage[GOOD_HEAVY] ? GOOD_BASIC : GOOD_HEAVY;
    if (c->colony->arrears > shortage[good])
        return tell(c, "{0} of the bills for its upkeep go unpaid.", share(c, c->colony->arrears),
                    NULL);
    return tell(c, "Its cities lack {0} for their upkeep. {1}", good_words(good),
                supply_cause(c, good));
}

static Phrase cause_of(const Case *c, Trouble trouble)
{
    const State *state = c->state;
    const Colony *colony = c->colony;
    Arena *arena = c->teller.arena;
    int month = state_game(state)->month;
    switch (trouble) {
    case TROUBLE_NONE:
        break;
    case TROUBLE_NEGLECT:
        return tell(c, "The throne has not visited, built or earned goodwill here for {0}.",
                    months(c, month - colony->tended), NULL);
    case TROUBLE_DEFICIT:
        return tell(c, "It loses {0} crowns a month, and has {1} left.",
                    figure_text(arena, -colony_surplus(colony), UNIT_NUMBER),
                    figure_text(arena, colony->treasury, UNIT_CROWNS));
    case TROUBLE_POLLUTION:
        return tell(c, "Its bio rating falls by {0} a year.{1}",
                    figure_text(arena, -planet_bio_change(state, c->id, NULL), UNIT_NUMBER),
                    chief_cause(c, trouble));
    case TROUBLE_LABOUR:
        return tell(c, "It has work for {0} more, but nobody will come.{1}",
                    figure_people(arena, planet_posts(state, c->id) - c->planet->population),
                    chief_cause(c, trouble));
    case TROUBLE_UNEMPLOYMENT:
        return tell(c, "{0} of its people have no work. {1}",
                    share(c, planet_unemployment(state, c->id)),
                    c->planet->development >= c->planet->development_cap
                        ? "Its industries have reached the cap."
                        : "Its industries have not kept pace.");
    case TROUBLE_DECAY:
        return decay_cause(c);
    case TROUBLE_CROWDING:
        return tell(c, "{0} lack safe room, which is {1} of its people.",
                    figure_people(arena, colony->unhoused),
                    share(c, planet_crowding(state, c->id)));
    case TROUBLE_DISAFFECTION:
        return tell(c, "Only {0} support the throne.{1}", share(c, c->planet->support),
                    chief_cause(c, trouble));
    case TROUBLE_BLACKOUTS:
        return tell(c, "It lacks {0} of its energy. {1}", share(c, colony->shortage[GOOD_ENERGY]),
                    supply_cause(c, GOOD_ENERGY));
    case TROUBLE_EMBARGO:
        return tell(c, "Only {0} of its convoys get through {house's} hub on {planet}.",
                    share(c, planet_hub_service(state, c->id)), NULL);
    case TROUBLE_RUIN:
        return tell(c, "A region has been wrecked, and it will be digging out for {0} yet.",
                    months(c, colony->ruined_until - month), NULL);
    case TROUBLE_BANKRUPTCY:
        return tell(c, "Its treasury is empty, and {0} of its bills go unpaid.",
                    share(c, colony->arrears), NULL);
    case TROUBLE_FOOD_FALLING:
        return tell(c, "Its food runs out in {0}. {1}",
                    figure_date(arena, month + colony_food_months(colony) + 1),
                    supply_cause(c, GOOD_FOOD));
    case TROUBLE_RIOTS:
        return tell(c, "Unrest stands at {0}, and strikes cut its output.{1}",
                    share(c, colony->unrest), chief_cause(c, trouble));
    case TROUBLE_HUNGER:
        return tell(c, "It lacks {0} of its food. {1}",
                    share(c, MAX(colony->shortage[GOOD_FOOD], PERCENT(1))),
                    supply_cause(c, GOOD_FOOD));
    case TROUBLE_RISING:
        return tell(
            c, "Unless its unrest falls, it will change hands in {0}.{1}",
            months(c, content_at(state, c->id)->people.rising_months - colony->rising_months),
            chief_cause(c, trouble));
    }
    return tell(c, "Its people have food, work and room.", NULL, NULL);
}

static EventId event_of(const Colony *colony, Trouble trouble)
{
    switch (trouble) {
    case TROUBLE_HUNGER:
        return colony->famine;
    case TROUBLE_RIOTS:
    case TROUBLE_RISING:
        return colony->riots;
    case TROUBLE_EMBARGO:
    case TROUBLE_FOOD_FALLING:
        return colony->embargo;
    case TROUBLE_BANKRUPTCY:
        return colony->bankruptcy;
    case TROUBLE_RUIN:
        return colony->blow;
    default:
        return (EventId){0};
    }
}

TroubleReport trouble_report(Teller teller, PlanetId id, Trouble trouble)
{
    const State *state = &teller.snapshot->state;
    Case c = {teller, state, id, planet_get(state, id), colony_at(state, id)};
    return (TroubleReport){cause_of(&c, trouble), trouble ? _(wordings[trouble].if_ignored) : NULL,
                           event_of(c.colony, trouble)};
}
