#include "rules/worlds/economy.h"

enum { ORDINARY_RATING = 50 }; /* of bio and of richness */

static const Economy *economy_at(const State *state, PlanetId planet)
{
    return &content_at(state, planet)->economy;
}

int64_t planet_workers(const State *state, PlanetId planet, Profession profession)
{
    PopSpan pops = planet_pops(state, planet);
    int64_t workers = 0;
    for (int i = (int)profession; i < pops.count; i += Profession_COUNT)
        workers += pops.items[i].size;
    return workers;
}

Fixed terrain_factor(const Terrain *terrain, Profession profession)
{
    switch (profession) {
    case PROFESSION_FARMER:
        return terrain->farming;
    case PROFESSION_MINER:
        return terrain->mining;
    case PROFESSION_ENGINEER:
        return terrain->manufacturing;
    default:
        return FIXED_ONE;
    }
}

/* Workers, times their yield, times the mean worth of the ground that they stand on. */
static Tally work_begin(const State *state, PlanetId planet, Profession profession, Breakdown *why)
{
    const Content *content = content_at(state, planet);
    PopSpan pops = planet_pops(state, planet);
    Fixed workers = 0, weighted = 0;
    for (int i = (int)profession; i < pops.count; i += Profession_COUNT) {
        const Pop *pop = &pops.items[i];
        const Terrain *terrain = terrain_get(content, region_get(state, pop->region)->terrain);
        workers += millions(pop->size);
        weighted += fixed_mul(millions(pop->size), terrain_factor(terrain, profession));
    }

    Tally work = {.why = why};
    tally_apply(&work, (Term){TERM_WORKERS, (int32_t)profession, .amount = workers});
    tally_scale(&work, TERM_YIELD, content->economy.yields[profession]);
    tally_scale(&work, TERM_TERRAIN, fixed_div(weighted, workers));
    return work;
}

static void tally_loss(Tally *work, TermKind kind, Fixed severity, Fixed loss_at_worst)
{
    tally_scale(work, kind, fixed_sub(FIXED_ONE, fixed_mul(severity, loss_at_worst)));
}

static void tally_blackouts(Tally *work, const State *state, PlanetId id)
{
    tally_loss(work, TERM_BLACKOUTS, planet_get(state, id)->shortage[GOOD_ENERGY],
               economy_at(state, id)->blackout_loss);
}

static Fixed work_end(Tally *work, const State *state, PlanetId id, Stat stat)
{
    tally_loss(work, TERM_STRIKES, planet_get(state, id)->unrest,
               economy_at(state, id)->strike_loss);
    tally_effects(work, state, id, stat);
    return tally_end(work, 0, AMOUNT_LIMIT);
}

Fixed planet_farming(const State *state, PlanetId id, Breakdown *why)
{
    Fixed life = fixed_div(planet_get(state, id)->bio, ORDINARY_RATING);
    Tally food = work_begin(state, id, PROFESSION_FARMER, why);
    tally_scale(&food, TERM_BIO_RATING,
                fixed_toward(economy_at(state, id)->barren_fertility, FIXED_ONE, fixed_sqrt(life)));
    return work_end(&food, state, id, STAT_FARMING);
}

Fixed planet_mining(const State *state, PlanetId id, Breakdown *why)
{
    Tally ore = work_begin(state, id, PROFESSION_MINER, why);
    tally_scale(&ore, TERM_INDUSTRY, body_get(state, id)->industry);
    tally_blackouts(&ore, state, id);
    return work_end(&ore, state, id, STAT_MINING);
}

/* From a half on the poorest world to one and a half on the richest. */
static Fixed richness_factor(const State *state, PlanetId id, Good good)
{
    return PERCENT(ORDINARY_RATING + body_get(state, id)->richness[good]);
}

Fixed planet_energy(const State *state, PlanetId id, Breakdown *why)
{
    Tally energy = work_begin(state, id, PROFESSION_TECHNICIAN, why);
    tally_scale(&energy, TERM_RICHNESS, richness_factor(state, id, GOOD_ENERGY));
    return work_end(&energy, state, id, STAT_ENERGY);
}

Fixed planet_building(const State *state, PlanetId id, Breakdown *why)
{
    const Fixed *shortage = planet_get(state, id)->shortage;
    Tally points = work_begin(state, id, PROFESSION_ENGINEER, why);
    tally_scale(&points, TERM_INDUSTRY, body_get(state, id)->industry);
    tally_loss(&points, TERM_MATERIALS,
               (shortage[GOOD_BASIC] + shortage[GOOD_HEAVY] + shortage[GOOD_RARE]) / 3, FIXED_ONE);
    tally_blackouts(&points, state, id);
    return work_end(&points, state, id, STAT_BUILDING);
}

Fixed planet_commerce(const State *state, PlanetId id, Breakdown *why)
{
    Tally crowns = work_begin(state, id, PROFESSION_MERCHANT, why);
    tally_blackouts(&crowns, state, id);
    return work_end(&crowns, state, id, STAT_COMMERCE);
}

void planet_output(const State *state, PlanetId id, Fixed output[Good_COUNT])
{
    Fixed ore = planet_mining(state, id, NULL);
    for (Good good = GOOD_BASIC; good <= GOOD_RARE; good++)
        output[good] = fixed_mul(fixed_mul(ore, economy_at(state, id)->ore_mix[good]),
                                 richness_factor(state, id, good));
    output[GOOD_FOOD] = planet_farming(state, id, NULL);
    output[GOOD_ENERGY] = planet_energy(state, id, NULL);
}

static Fixed ordinary_need(const State *state, PlanetId id, Good good)
{
    Fixed people = millions(planet_get(state, id)->population);
    return fixed_min(fixed_mul(people, economy_at(state, id)->needs[good]), AMOUNT_LIMIT);
}

Fixed planet_food_need(const State *state, PlanetId id, Breakdown *why)
{
    Tally need = tally_begin(why, TERM_PEOPLE, ordinary_need(state, id, GOOD_FOOD));
    tally_effects(&need, state, id, STAT_FOOD_NEED);
    return tally_end(&need, 0, AMOUNT_LIMIT);
}

Fixed planet_need(const State *state, PlanetId id, Good good)
{
    return good == GOOD_FOOD ? planet_food_need(state, id, NULL) : ordinary_need(state, id, good);
}

Fixed planet_convoys(const State *state, PlanetId id, Breakdown *why)
{
    Tally share = tally_begin(why, TERM_BASE, economy_at(state, id)->convoys);
    tally_effects(&share, state, id, STAT_CONVOYS);
    return tally_end(&share, 0, FIXED(10));
}

Fixed planet_wage(const State *state, PlanetId id, Profession profession)
{
    if (profession != PROFESSION_MERCHANT)
        return economy_at(state, id)->wages[profession];
    Fixed merchants = millions(planet_workers(state, id, profession));
    return fixed_min(fixed_div(planet_commerce(state, id, NULL), merchants), AMOUNT_LIMIT);
}

Fixed planet_earnings(const State *state, PlanetId id)
{
    const Economy *economy = economy_at(state, id);
    Fixed earnings = planet_commerce(state, id, NULL);
    EACH(pop, planet_pops(state, id))
        if (pop->profession != PROFESSION_MERCHANT)
            earnings += fixed_mul(millions(pop->size), economy->wages[pop->profession]);
    return earnings;
}

Fixed planet_tax_rate(const State *state, PlanetId id, Breakdown *why)
{
    Tally rate = tally_begin(why, TERM_BASE, economy_at(state, id)->tax_rate);
    tally_effects(&rate, state, id, STAT_TAX_RATE);
    return tally_end(&rate, 0, FIXED_ONE);
}

Fixed planet_revenue(const State *state, PlanetId id, Breakdown *why)
{
    const Planet *planet = planet_get(state, id);
    const Economy *economy = economy_at(state, id);
    Fixed rate = planet_tax_rate(state, id, NULL);

    Tally crowns = tally_begin(why, TERM_EARNINGS, planet_earnings(state, id));
    tally_apply(&crowns,
                (Term){TERM_TAXES, .detail = rate, .operation = OPERATION_SCALE, .amount = rate});
    tally_add(&crowns, TERM_SERVICES,
              -fixed_mul(millions(planet->population), economy->upkeep_per_million));
    tally_add(&crowns, TERM_UPKEEP, -planet->development * economy->upkeep_per_level);
    tally_effects(&crowns, state, id, STAT_REVENUE);
    return tally_end(&crowns, -AMOUNT_LIMIT, AMOUNT_LIMIT);
}

/* The share of the workforce that would meet a need, going by what today's workers make. */
static Fixed share_to_meet(const State *state, PlanetId id, Profession profession, Good good)
{
    const Planet *planet = planet_get(state, id);
    Fixed wanted = fixed_mul(ordinary_need(state, id, good), economy_at(state, id)->margin);
    Fixed share = fixed_div(planet_workers(state, id, profession), planet->population);
    return fixed_muldiv(share, wanted, planet->made[good]);
}

void planet_plan(const State *state, PlanetId id, Fixed shares[Profession_COUNT])
{
    const Planet *planet = planet_get(state, id);
    const Content *content = content_at(state, id);
    Fixed needed[Profession_COUNT] = {
        [PROFESSION_FARMER] = share_to_meet(state, id, PROFESSION_FARMER, GOOD_FOOD),
        [PROFESSION_TECHNICIAN] = share_to_meet(state, id, PROFESSION_TECHNICIAN, GOOD_ENERGY),
        [PROFESSION_MINER] = fixed_max(share_to_meet(state, id, PROFESSION_MINER, GOOD_BASIC),
                                       share_to_meet(state, id, PROFESSION_MINER, GOOD_HEAVY)),
    };

    Fixed taken = 0;
    EACH_CHOICE(Profession, profession) {
        shares[profession] =
            fixed_clamp(needed[profession], content->economy.least_staff[profession],
                        content->economy.most_staff[profession]);
        if (planet->designation.n)
            shares[profession] +=
                designation_get(content, planet->designation)->favours[profession];
        taken += shares[profession];
    }
    shares[PROFESSION_MERCHANT] += fixed_max(FIXED_ONE - taken, 0);
    fixed_split(FIXED_ONE, shares, Profession_COUNT, shares);
}

Fixed planet_stock_change(const Planet *planet, Good good)
{
    return fixed_sub(fixed_add(planet->made[good], planet->shipped_in[good]),
                     fixed_add(planet->used[good], planet->spoiled[good]));
}
