#include "prose/worlds/trouble.h"

#include "prose/breakdown.h"
#include "prose/figure.h"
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
    /* Translators: a title; the same after "Main problem:"; and what follows "If ignored:". */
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

static Placeholder with_share(const Case *c, Fixed value)
{
    return (Placeholder){"share", figure_text(c->teller.arena, value, UNIT_SHARE)};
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
    case TROUBLE_NONE:
    case TROUBLE_NEGLECT:
    case TROUBLE_DEFICIT:
    case TROUBLE_UNEMPLOYMENT:
    case TROUBLE_DECAY:
    case TROUBLE_CROWDING:
    case TROUBLE_DISAFFECTION:
    case TROUBLE_BLACKOUTS:
    case TROUBLE_EMBARGO:
    case TROUBLE_RUIN:
    case TROUBLE_BANKRUPTCY:
    case TROUBLE_FOOD_FALLING:
    case TROUBLE_HUNGER:
    case TROUBLE_RISING:
        break;
    }
    return STAT_SUPPORT_TARGET;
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

/* NULL if nothing does any harm. */
static const char *chief_cause(const Case *c, Trouble trouble)
{
    Arena *arena = c->teller.arena;
    Term worst = worst_term(c->state, c->id, trouble);
    if (!worst.amount)
        return NULL;
    return MESSAGE(arena, "Chief cause: {cause.lower}\u00A0({amount}).",
                   with_phrase(c->teller, "cause", term_label(c->teller, &worst)),
                   {"amount", term_amount(arena, &worst, stat_unit(stat_behind(trouble)), false)});
}

/* Why a world's own work and its convoys do not meet a need. */
static const char *supply_cause(const Case *c, Good good)
{
    Fixed made = fixed_div(c->colony->made[good], planet_need(c->state, c->id, good, NULL));
    if (made >= FIXED_ONE)
        return _("It now makes enough, but its stores are empty.");
    const char *message = N_("It makes {share} of what it needs, and too little is shipped in.");
    if (c->colony->embargo.n)
        message = N_("It makes {share} of what it needs, and its hub holds back the convoys.");
    else if (state_game(c->state)->gale.n)
        message = N_("It makes {share} of what it needs, and the Gale chokes the convoys.");
    else if (c->colony->treasury < content_at(c->state, c->id)->economy.prices[good])
        message = N_("It makes {share} of what it needs, and it has no crowns to buy more.");
    return MESSAGE(c->teller.arena, message, with_share(c, made));
}

/* The material that its cities lack most. */
static Good scarcest_material(const Colony *colony)
{
    return colony->shortage[GOOD_BASIC] >= colony->shortage[GOOD_HEAVY] ? GOOD_BASIC : GOOD_HEAVY;
}

static bool decays_unpaid(const Colony *colony)
{
    return colony->arrears > colony->shortage[scarcest_material(colony)];
}

static Phrase decay_symptom(const Case *c)
{
    if (decays_unpaid(c->colony))
        return PHRASE(c->teller, "{share} of the bills for its upkeep go unpaid.",
                      with_share(c, c->colony->arrears));
    return PHRASE(c->teller, scarcest_material(c->colony) == GOOD_BASIC
                                 ? N_("Its cities lack basic materials for their upkeep.")
                                 : N_("Its cities lack heavy materials for their upkeep."));
}

static Phrase embargo_symptom(const Case *c)
{
    Teller teller = c->teller;
    HouseId holder = planet_get(c->state, c->colony->hub)->holder;
    if (planet_hub_service(c->state, c->id) >= FIXED_ONE)
        return PHRASE(teller, "The hub on {planet} has only just reopened to it.",
                      with_planet(teller, "planet", c->colony->hub));
    return PHRASE(teller,
                  teller_is(teller, holder)
                      ? N_("Only {share} of its convoys get through your hub on {planet}.")
                      : N_("Only {share} of its convoys get through {house's} hub on {planet}."),
                  with_share(c, planet_hub_service(c->state, c->id)),
                  with_house(teller, "house", holder),
                  with_planet(teller, "planet", c->colony->hub));
}

/* A sentence with the figures that show a trouble. */
static Phrase symptom_of(const Case *c, Trouble trouble)
{
    Teller teller = c->teller;
    Arena *arena = teller.arena;
    const State *state = c->state;
    const Colony *colony = c->colony;
    int month = state_game(state)->month;
    switch (trouble) {
    case TROUBLE_NONE:
        break;
    case TROUBLE_NEGLECT:
        return PHRASE(
            teller,
            PLURAL("The throne has not visited, built or earned goodwill here for {count} month.",
                   "The throne has not visited, built or earned goodwill here for {count} months."),
            with_count(month - colony->tended));
    case TROUBLE_DEFICIT:
        return PHRASE(teller,
                      /* Translators: here and below, "it" is a world. */
                      PLURAL("It loses {count} crown a month, and has {treasury} left.",
                             "It loses {count} crowns a month, and has {treasury} left."),
                      with_figure(arena, -colony_surplus(colony), UNIT_NUMBER),
                      {"treasury", figure_text(arena, colony->treasury, UNIT_CROWNS)});
    case TROUBLE_POLLUTION:
        return PHRASE(
            teller, "Its bio rating falls by {points} a year.",
            {"points", figure_text(arena, -planet_bio_change(state, c->id, NULL), UNIT_NUMBER)});
    case TROUBLE_LABOUR:
        return PHRASE(
            teller, "It has work for {people} more, but nobody will come.",
            {"people", figure_people(arena, planet_posts(state, c->id) - c->planet->population)});
    case TROUBLE_UNEMPLOYMENT:
        return PHRASE(teller, "{share} of its people have no work.",
                      with_share(c, planet_unemployment(state, c->id)));
    case TROUBLE_DECAY:
        return decay_symptom(c);
    case TROUBLE_CROWDING:
        return PHRASE(teller, "{people} lack safe room, which is {share} of its people.",
                      {"people", figure_people(arena, colony->unhoused)},
                      with_share(c, planet_crowding(state, c->id)));
    case TROUBLE_DISAFFECTION:
        return PHRASE(teller, "Only {share} support the throne.",
                      with_share(c, c->planet->support));
    case TROUBLE_BLACKOUTS:
        return PHRASE(teller, "It lacks {share} of its energy.",
                      with_share(c, colony->shortage[GOOD_ENERGY]));
    case TROUBLE_EMBARGO:
        return embargo_symptom(c);
    case TROUBLE_RUIN:
        return PHRASE(
            teller,
            PLURAL("A region has been wrecked, and it will be digging out for {count} month yet.",
                   "A region has been wrecked, and it will be digging out for {count} months yet."),
            with_count(colony->ruined_until - month));
    case TROUBLE_BANKRUPTCY:
        return PHRASE(teller, "Its treasury is empty, and {share} of its bills go unpaid.",
                      with_share(c, colony->arrears));
    case TROUBLE_FOOD_FALLING:
        return PHRASE(teller, "Its food runs out in {date}.",
                      {"date", figure_date(arena, month + colony_food_months(colony) + 1)});
    case TROUBLE_RIOTS:
        return PHRASE(teller, "Unrest stands at {share}, and strikes cut its output.",
                      with_share(c, colony->unrest));
    case TROUBLE_HUNGER:
        return PHRASE(teller, "It lacks {share} of its food.",
                      with_share(c, MAX(colony->shortage[GOOD_FOOD], PERCENT(1))));
    case TROUBLE_RISING:
        return PHRASE(
            teller,
            PLURAL("Unless its unrest falls, it will change hands in {count} month.",
                   "Unless its unrest falls, it will change hands in {count} months."),
            with_count(content_at(state, c->id)->people.rising_months - colony->rising_months));
    }
    return PHRASE(teller, "Its people have food, work and room.");
}

/* A sentence on what lies behind it, or NULL if the symptom says all. */
static const char *reason_for(const Case *c, Trouble trouble)
{
    switch (trouble) {
    case TROUBLE_POLLUTION:
    case TROUBLE_LABOUR:
    case TROUBLE_DISAFFECTION:
    case TROUBLE_RIOTS:
    case TROUBLE_RISING:
        return chief_cause(c, trouble);
    case TROUBLE_UNEMPLOYMENT:
        return c->planet->development >= c->planet->development_cap
                   ? _("Its industries have reached the cap.")
                   : _("Its industries have not kept pace.");
    case TROUBLE_DECAY:
        return decays_unpaid(c->colony) ? NULL : supply_cause(c, scarcest_material(c->colony));
    case TROUBLE_BLACKOUTS:
        return supply_cause(c, GOOD_ENERGY);
    case TROUBLE_FOOD_FALLING:
    case TROUBLE_HUNGER:
        return supply_cause(c, GOOD_FOOD);
    case TROUBLE_NONE:
    case TROUBLE_NEGLECT:
    case TROUBLE_DEFICIT:
    case TROUBLE_CROWDING:
    case TROUBLE_EMBARGO:
    case TROUBLE_RUIN:
    case TROUBLE_BANKRUPTCY:
        break;
    }
    return NULL;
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
    case TROUBLE_NONE:
    case TROUBLE_NEGLECT:
    case TROUBLE_DEFICIT:
    case TROUBLE_POLLUTION:
    case TROUBLE_LABOUR:
    case TROUBLE_UNEMPLOYMENT:
    case TROUBLE_DECAY:
    case TROUBLE_CROWDING:
    case TROUBLE_DISAFFECTION:
    case TROUBLE_BLACKOUTS:
        break;
    }
    return (EventId){0};
}

TroubleReport trouble_report(Teller teller, PlanetId id, Trouble trouble)
{
    const State *state = &teller.snapshot->state;
    Case c = {teller, state, id, planet_get(state, id), colony_at(state, id)};
    Phrase cause = symptom_of(&c, trouble);
    const char *reason = reason_for(&c, trouble);
    if (reason)
        cause = phrase_join(teller.arena, cause, " ", phrase_of(teller.arena, reason));
    return (TroubleReport){cause, trouble ? _(wordings[trouble].if_ignored) : NULL,
                           event_of(c.colony, trouble)};
}
