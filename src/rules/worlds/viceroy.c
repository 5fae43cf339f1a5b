#include "rules/worlds/viceroy.h"

#include "rules/stat.h"
#include "rules/worlds/adm.h"
#include "rules/worlds/building.h"
#include "rules/worlds/edict.h"
#include "rules/worlds/finance.h"
#include "rules/worlds/industry.h"
#include "rules/worlds/market.h"
#include "rules/worlds/trouble.h"

/* Shares of the workforce, by what calls for them. */
typedef struct Plan {
    Fixed needed[Profession_COUNT], designated[Profession_COUNT], preferred[Profession_COUNT];
    Fixed exporting[Profession_COUNT];
    bool falls_short[Profession_COUNT]; /* makes less than the world itself needs */
} Plan;

static Profession maker_of(Good good)
{
    return good == GOOD_FOOD     ? PROFESSION_FARMER
           : good == GOOD_ENERGY ? PROFESSION_TECHNICIAN
                                 : PROFESSION_MINER;
}

/* By what share each trade that makes goods pays better here than is usual, at its hub's prices. */
static void reckon_edges(Fixed edges[Profession_COUNT], const State *state, PlanetId id,
                         const Fixed made[Good_COUNT])
{
    const Government *government = &content_at(state, id)->government;
    EACH_CHOICE(Good, good)
        edges[maker_of(good)] += fixed_mul(made[good], planet_price(state, id, good));
    EACH_CHOICE(Profession, profession)
        if (edges[profession])
            edges[profession] = fixed_div(edges[profession],
                                          fixed_mul(millions(industry_staff(state, id, profession)),
                                                    government->usual_takings[profession])) -
                                FIXED_ONE;
}

/* The share of a need that is to be made at home. What pays poorly is left to convoys, as far as
 * they keep the stores at their `cover` of the reserve. */
static Fixed home_share(const Government *government, Fixed edge, Fixed cover)
{
    Fixed bought = CLAMP(-fixed_mul(edge, government->reliance), 0, government->most_bought);
    return government->margin - fixed_mul(bought, CLAMP(2 * cover - FIXED_ONE, 0, FIXED_ONE));
}

static void plan_for_goods(Plan *plan, const State *state, PlanetId id,
                           const Fixed made[Good_COUNT])
{
    const Government *government = &content_at(state, id)->government;
    const Colony *colony = colony_at(state, id);
    Fixed edges[Profession_COUNT] = {0},
          reserve_months = content_at(state, id)->economy.reserve_months;
    reckon_edges(edges, state, id, made);
    EACH_CHOICE(Good, good) {
        if (good_is_scarce(good)) /* it is found, not planned for */
            continue;
        Profession maker = maker_of(good);
        Fixed need = planet_steady_need(state, id, good);
        Fixed cover = fixed_div(colony->stock[good], fixed_mul(need, reserve_months));
        Fixed wanted = fixed_mul(need, home_share(government, edges[maker], cover));
        Fixed share =
            fixed_div(industry_staff(state, id, maker), planet_get(state, id)->population);
        share = made[good] ? fixed_muldiv(share, wanted, made[good]) : FIXED_ONE;
        Fixed most = government->most_staff[maker];
        if (colony->stock[good] < need)
            most = fixed_mul(most, government->dearth_staff);
        plan->needed[maker] = MIN(share, most);
        plan->falls_short[maker] = made[good] < MIN(need, fixed_div(wanted, government->margin));
        /* If it makes enough and its reserve is still drawn down, other worlds are in want. */
        Fixed demand = made[good] > need ? 2 * MAX(FIXED_ONE - cover, 0) : 0;
        plan->exporting[maker] =
            fixed_mul(government->export_staff[maker], CLAMP(edges[maker] + demand, 0, FIXED_ONE));
    }
    EACH_CHOICE(Profession, profession)
        plan->needed[profession] =
            MAX(plan->needed[profession], government->least_staff[profession]);
}

static Plan plan_of(const State *state, PlanetId id, const Fixed made[Good_COUNT])
{
    const Content *content = content_at(state, id);
    const Colony *colony = colony_at(state, id);
    CharacterId viceroy = planet_get(state, id)->viceroy;
    Plan plan = {0};
    plan_for_goods(&plan, state, id, made);
    EACH_CHOICE(DesignationSlot, slot)
        if (colony->designation[slot].n)
            EACH_CHOICE(Profession, profession)
                plan.designated[profession] +=
                    designation_get(content, colony->designation[slot])->favours[profession] /
                    (slot ? 2 : 1);
    for (TraitSlot slot = 0; viceroy.n && (int)slot < TraitSlot_COUNT; slot++) {
        TraitId trait = character_get(state, viceroy)->trait[slot];
        EACH_CHOICE(Profession, profession)
            plan.preferred[profession] +=
                trait.n ? trait_get(content, trait)->favours[profession] : 0;
    }
    return plan;
}

/* Needs are reckoned for `population`, and come first out of the `workforce`. */
static void plan_apportion(const Plan *plan, int64_t population, int64_t workforce,
                           int64_t wanted[Profession_COUNT])
{
    int64_t extra[Profession_COUNT], needed = 0, favoured = 0;
    EACH_CHOICE(Profession, profession) {
        needed += wanted[profession] = fixed_mul(population, plan->needed[profession]);
        favoured += extra[profession] =
            fixed_mul(workforce, plan->designated[profession] + plan->preferred[profession] +
                                     plan->exporting[profession]);
    }
    if (needed >= workforce) {
        fixed_split(workforce, wanted, Profession_COUNT, wanted);
        return;
    }
    if (favoured > workforce - needed)
        fixed_split(workforce - needed, extra, Profession_COUNT, extra);
    else
        extra[PROFESSION_MERCHANT] += workforce - needed - favoured;
    EACH_CHOICE(Profession, profession)
        wanted[profession] += extra[profession];
}

void viceroy_staffing(const State *state, PlanetId id, int64_t population,
                      int64_t workers[Profession_COUNT])
{
    Plan plan = plan_of(state, id, colony_at(state, id)->made);
    plan_apportion(&plan, population, population, workers);

    int64_t vacant[Profession_COUNT], waiting[Profession_COUNT], vacancies = 0, unplaced = 0;
    EACH_CHOICE(Profession, profession) {
        int64_t spare = industry_posts(state, id, profession) - workers[profession];
        vacancies += vacant[profession] = MAX(spare, 0);
        unplaced += waiting[profession] = MAX(-spare, 0);
    }
    int64_t retrained = MIN(vacancies, unplaced);
    if (!retrained)
        return;
    fixed_split(retrained, vacant, Profession_COUNT, vacant);
    fixed_split(retrained, waiting, Profession_COUNT, waiting);
    EACH_CHOICE(Profession, profession)
        workers[profession] += vacant[profession] - waiting[profession];
}

/* By how many levels each industry falls short of the plan. */
typedef struct Shortfall {
    Plan plan;
    const Government *government;
    Fixed levels[Profession_COUNT];
} Shortfall;

static Shortfall shortfall_of(const State *state, PlanetId id)
{
    const Content *content = content_at(state, id);
    const Planet *planet = planet_get(state, id);
    Fixed made[Good_COUNT];
    planet_steady_output(state, id, made);
    Shortfall shortfall = {plan_of(state, id, made), &content->government};

    int64_t level = content->economy.posts_per_level, wanted[Profession_COUNT];
    int64_t most =
        planet_posts(state, id) + level * (planet->development_cap - planet->development);
    int64_t workforce = MIN(fixed_mul(planet->population, content->government.foresight), most);
    plan_apportion(&shortfall.plan, MAX(workforce, planet->population), workforce, wanted);
    EACH_CHOICE(Profession, profession)
        shortfall.levels[profession] =
            fixed_div(wanted[profession] - industry_posts(state, id, profession), level);
    return shortfall;
}

/* How far an industry is from the plan. */
static Fixed strain(Fixed urgency, Fixed lacking)
{
    return fixed_mul(fixed_mul(lacking, lacking), lacking > 0 ? urgency : FIXED_ONE);
}

static Fixed relief_from(const Shortfall *shortfall, Profession profession, int levels)
{
    Fixed lacking = shortfall->levels[profession];
    Fixed urgency = shortfall->government->urgency[profession];
    return strain(urgency, lacking) - strain(urgency, lacking - FIXED(levels));
}

static int spare_level(const Shortfall *shortfall, const Colony *colony,
                       const bool spared[Profession_COUNT])
{
    int best = -1;
    EACH_CHOICE(Profession, profession)
        if (colony->levels[profession] && !spared[profession] &&
            (best < 0 ||
             relief_from(shortfall, profession, -1) > relief_from(shortfall, (Profession)best, -1)))
            best = (int)profession;
    return best;
}

/* One that the world neither lacks nor has lately built up; -1 if there is none. */
static int level_to_convert(const Shortfall *shortfall, const State *state, const Colony *colony)
{
    bool spared[Profession_COUNT], is_desperate = colony->famine.n ||
                                                  colony->shortage[GOOD_ENERGY] ||
                                                  colony->shortage[GOOD_BASIC];
    EACH_CHOICE(Profession, profession)
        spared[profession] =
            shortfall->plan.falls_short[profession] ||
            (!is_desperate && colony->kept_until[profession] > state_game(state)->month);
    return spare_level(shortfall, colony, spared);
}

Profession viceroy_spare_level(const State *state, PlanetId id)
{
    Shortfall shortfall = shortfall_of(state, id);
    return (Profession)spare_level(&shortfall, colony_at(state, id), (bool[Profession_COUNT]){0});
}

static Grounds grounds_for(const Plan *plan, Profession profession)
{
    if (plan->falls_short[profession])
        return GROUNDS_NEED;
    if (plan->designated[profession])
        return GROUNDS_DESIGNATION;
    if (plan->exporting[profession] > plan->preferred[profession])
        return GROUNDS_PRICES;
    return plan->preferred[profession] ? GROUNDS_TEMPER : GROUNDS_JOBS;
}

Undertaking viceroy_next_level(const State *state, PlanetId id)
{
    const Planet *planet = planet_get(state, id);
    Shortfall shortfall = shortfall_of(state, id);
    Profession growing = 0;
    EACH_CHOICE(Profession, profession)
        if (shortfall.levels[profession] > 0 &&
            (shortfall.levels[growing] <= 0 ||
             relief_from(&shortfall, profession, 1) > relief_from(&shortfall, growing, 1)))
            growing = profession;
    if (shortfall.levels[growing] <= 0)
        return (Undertaking){0};

    Grounds grounds = grounds_for(&shortfall.plan, growing);
    Fixed relief = relief_from(&shortfall, growing, 1);
    if (planet->development < planet->development_cap) {
        bool filling = fixed_mul(planet->population, shortfall.government->foresight) >
                       planet_posts(state, id);
        return relief > 0 || filling || grounds == GROUNDS_NEED
                   ? (Undertaking){TASK_GROW, grounds, growing}
                   : (Undertaking){0};
    }
    /* A conversion must gain enough that no small change of plan can reverse it. */
    Fixed worthwhile = shortfall.government->conversion_gain;
    int spare = level_to_convert(&shortfall, state, colony_at(state, id));
    if (spare < 0 || spare == (int)growing ||
        relief + relief_from(&shortfall, (Profession)spare, -1) < worthwhile)
        return (Undertaking){0};
    return (Undertaking){TASK_CONVERT, grounds, growing, (Profession)spare};
}

/* Against hunger it is built even at a loss. Any other must be paid for out of what is `spare`. */
static bool can_keep_up(const Government *government, const Structure *structure, Troubles troubles,
                        Fixed spare)
{
    const Troubles hunger = 1U << TROUBLE_HUNGER | 1U << TROUBLE_FOOD_FALLING;
    Troubles answered = structure->remedies & troubles;
    return answered & hunger ||
           spare >=
               fixed_mul(structure->upkeep, answered ? FIXED_ONE : government->structure_margin);
}

/* One that answers a trouble if there is any, or else the first that the world is ready for. */
static Undertaking next_structure(const State *state, PlanetId id)
{
    const Content *content = content_at(state, id);
    const Colony *colony = colony_at(state, id);
    Undertaking chosen = {0};
    if (colony_structure_count(colony) >= planet_structure_limit(state, id))
        return chosen;

    Troubles troubles = planet_troubles(state, id);
    Fixed spare = colony_surplus(colony) - colony->ledger[ENTRY_EXPORTS] / 2;
    EACH_UNLOCKED(StructureId, kind, content, DEF_STRUCTURE) {
        const Structure *structure = structure_get(content, kind);
        bool remedy = structure->remedies & troubles;
        if (!structure->cost || (chosen.task && !remedy) || colony_has_structure(colony, kind) ||
            !can_keep_up(&content->government, structure, troubles, spare) ||
            requirements_unmet(state, planet_get(state, id)->holder, id, structure->requirements))
            continue;
        chosen = (Undertaking){TASK_STRUCTURE, remedy ? GROUNDS_TROUBLE : GROUNDS_PROSPERITY,
                               .structure = kind};
        if (remedy)
            break;
    }
    return chosen;
}

Undertaking viceroy_next_task(const State *state, PlanetId id)
{
    Undertaking level = viceroy_next_level(state, id);
    if (level.task && level.grounds == GROUNDS_NEED)
        return level;
    Undertaking structure = next_structure(state, id);
    return level.task && !(structure.task && structure.grounds == GROUNDS_TROUBLE) ? level
                                                                                   : structure;
}

/* What it must buy in a month, less what it can sell. A careful viceroy expects to pay twice the
 * usual prices, and to get half. */
static Fixed import_bill(const Economy *economy, const Colony *colony)
{
    Fixed bill = 0;
    EACH_CHOICE(Good, good) {
        Fixed lacking = fixed_mul(colony->needed[good] - colony->made[good], economy->prices[good]);
        bill += lacking > 0 ? 2 * lacking : lacking / 2;
    }
    return MAX(bill, 0);
}

/* Rates rise when the bills are not met, and come down only once they would be met with some to
 * spare, so that they settle. People who are content bear a rise, and the companies one on a world
 * that is restless, or where there is little trade to drive away. While a Gale or an edict skews
 * the books, rates stay as they are. */
TaxChange viceroy_tax_change(const State *state, PlanetId id)
{
    const Content *content = content_at(state, id);
    const Finance *finance = &content->finance;
    const Colony *colony = colony_at(state, id);
    if (state_game(state)->gale.n || planet_edicts(state, id).count)
        return (TaxChange){0};
    Budget budget = planet_budget(state, id);
    Fixed step = finance->tax_step, support = planet_get(state, id)->support;
    Fixed on_wages = colony->income_tax - finance->income_tax,
          on_profits = colony->corporate_tax - finance->corporate_tax,
          room = finance->tax_ceiling - finance->income_tax;
    Fixed revenue = ledger_total(budget.entries, NULL) - import_bill(&content->economy, colony);
    bool is_restless = support < content->people.restless_below;
    if (revenue < 0) {
        bool spares_people = is_restless || on_wages >= room ||
                             (on_profits < on_wages && budget.profits > budget.earnings / 2);
        return spares_people && on_profits < room
                   ? (TaxChange){.corporate = MIN(step, room - on_profits)}
                   : (TaxChange){CLAMP(room - on_wages, 0, step)};
    }
    bool eases_people = on_wages > 0 && (is_restless || on_profits <= 0);
    Fixed cut = CLAMP(eases_people ? on_wages : on_profits, 0, step);
    if (revenue <= fixed_mul(fixed_mul(eases_people ? budget.earnings : budget.profits, step),
                             finance->tax_cut_margin) -
                       fixed_mul(budget.entries[ENTRY_SERVICES] + budget.entries[ENTRY_UPKEEP],
                                 finance->tax_cut_bills))
        return (TaxChange){0};
    return eases_people ? (TaxChange){-cut} : (TaxChange){.corporate = -cut};
}

static bool can_start(const State *state, PlanetId id, EdictKindId kind, int spare_adm)
{
    Order order = ORDER(planet_get(state, id)->holder, issue, .edict = kind, .planet = id);
    EdictTerms terms = edict_terms(state, order.house, kind, id);
    return terms.adm + spare_adm <= planet_adm_total(state, id) - colony_at(state, id)->adm_held &&
           order_price(state, &order).crowns <= colony_at(state, id)->treasury &&
           !order_check_unpriced(state, &order).kind;
}

EdictKindId viceroy_next_edict(const State *state, PlanetId id)
{
    const Content *content = content_at(state, id);
    const Colony *colony = colony_at(state, id);
    CharacterId viceroy = planet_get(state, id)->viceroy;
    int month = state_game(state)->month;
    if (!viceroy.n || month < colony->quiet_until)
        return (EdictKindId){0};

    Troubles troubles = planet_troubles(state, id);
    EACH_DEF(EdictKindId, kind, content, DEF_EDICT_KIND)
        if (edict_kind_get(content, kind)->routine &&
            edict_kind_get(content, kind)->remedies & troubles && can_start(state, id, kind, 0))
            return kind;
    for (TraitSlot slot = 0; month >= colony->whim_due && (int)slot < TraitSlot_COUNT; slot++) {
        TraitId trait = character_get(state, viceroy)->trait[slot];
        if (trait.n)
            EACH(kind, trait_get(content, trait)->edicts)
                if (kind->n && can_start(state, id, *kind, content->government.spare_adm))
                    return *kind;
    }
    return (EdictKindId){0};
}
