#include "rules/worlds/industry.h"
#include "rules/realm/charter.h"
#include "rules/realm/pact.h"

enum { ORDINARY_RATING = 50 }; /* of bio and of richness */

static const Economy *economy_at(const State *state, PlanetId planet)
{
    return &content_at(state, planet)->economy;
}

static int64_t posts_of(const Economy *economy, const Colony *colony, Profession profession)
{
    return economy->cottage_posts + economy->posts_per_level * colony->levels[profession];
}

int64_t industry_posts(const State *state, PlanetId planet, Profession profession)
{
    return posts_of(economy_at(state, planet), colony_at(state, planet), profession);
}

int64_t industry_staff(const State *state, PlanetId planet, Profession profession)
{
    const Colony *colony = colony_at(state, planet);
    int64_t posts = posts_of(economy_at(state, planet), colony, profession);
    return MIN(colony->workers[profession], posts);
}

int64_t planet_posts(const State *state, PlanetId planet)
{
    const Economy *economy = economy_at(state, planet);
    return economy->cottage_posts * Profession_COUNT +
           economy->posts_per_level * planet_get(state, planet)->development;
}

Fixed planet_unemployment(const State *state, PlanetId planet)
{
    const Economy *economy = economy_at(state, planet);
    const Colony *colony = colony_at(state, planet);
    int64_t idle = 0;
    EACH_CHOICE(Profession, profession)
        idle += MAX(colony->workers[profession] - posts_of(economy, colony, profession), 0);
    return fixed_div(idle, planet_get(state, planet)->population);
}

Fixed industry_wage(const State *state, PlanetId planet, Profession profession, Breakdown *why)
{
    const Economy *economy = economy_at(state, planet);
    const Colony *colony = colony_at(state, planet);
    int64_t posts = posts_of(economy, colony, profession), workers = colony->workers[profession];
    Tally wage = tally_begin(why, TERM_BASE, economy->wages[profession]);
    tally_scale(&wage, posts > workers ? TERM_VACANCIES : TERM_UNEMPLOYMENT,
                FIXED_ONE +
                    fixed_muldiv(economy->wage_swing, posts - workers, MAX(posts, workers)));
    return wage.value;
}

Stat industry_stat(Profession profession)
{
    static const Stat stats[Profession_COUNT] = {
        [PROFESSION_FARMER] = STAT_FARMING,    [PROFESSION_MINER] = STAT_MINING,
        [PROFESSION_TECHNICIAN] = STAT_ENERGY, [PROFESSION_ENGINEER] = STAT_BUILDING,
        [PROFESSION_MERCHANT] = STAT_COMMERCE, [PROFESSION_SCHOLAR] = STAT_SCIENCE,
        [PROFESSION_CLERK] = STAT_ADM,
    };
    return stats[profession];
}

/* From a half on the poorest world to one and a half on the richest. Heavy and rare ore go by the
 * square, so that a few worlds have most of them. */
Fixed planet_richness(const State *state, PlanetId planet, Good good)
{
    int richness = body_get(state, planet)->richness[good];
    if (good_is_scarce(good))
        return fixed_div(richness * (int64_t)richness, ORDINARY_RATING * (int64_t)ORDINARY_RATING);
    return PERCENT(ORDINARY_RATING + richness);
}

bool planet_has_lode(const State *state, PlanetId planet, Good good)
{
    int richness = body_get(state, planet)->richness[good];
    return good_is_scarce(good) && IS_KNOWN(richness) && richness >= state->content->economy.lode;
}

/* Those who hold a charter put their own money into it. */
static void tally_charter(Tally *work, const State *state, const Charter *charter)
{
    if (!charter)
        return;
    const Commerce *figures = &content_for(state, charter->house)->commerce;
    tally_apply(work,
                (Term){charter->planet.n ? TERM_CHARTER : TERM_MONOPOLY, charter->holder.n,
                       .operation = OPERATION_SCALE, .amount = FIXED_ONE + figures->investment});
}

/* Staff, times their yield, times what the planet and the ground that they stand on make of it. */
static Tally natural_work(const State *state, PlanetId planet, Profession profession,
                          Breakdown *why)
{
    const Content *content = content_at(state, planet);
    Tally work = {.why = why};
    tally_apply(&work, (Term){TERM_WORKERS, (int32_t)profession,
                              .amount = millions(industry_staff(state, planet, profession))});
    tally_scale(&work, TERM_YIELD, content->economy.yields[profession]);
    tally_scale(&work, TERM_TERRAIN, colony_at(state, planet)->ground[profession]);
    if (profession == PROFESSION_FARMER) {
        Fixed life = fixed_sqrt(fixed_div(planet_get(state, planet)->bio, ORDINARY_RATING));
        tally_scale(&work, TERM_BIO_RATING,
                    fixed_toward(content->economy.barren_fertility, FIXED_ONE, life));
    }
    if (profession == PROFESSION_TECHNICIAN)
        tally_scale(&work, TERM_RICHNESS, planet_richness(state, planet, GOOD_ENERGY));
    if (profession == PROFESSION_FARMER || profession == PROFESSION_TECHNICIAN)
        tally_charter(&work, state,
                      monopoly_over(state, planet_get(state, planet)->holder,
                                    profession == PROFESSION_FARMER ? GOOD_FOOD : GOOD_ENERGY));
    if (profession == PROFESSION_MERCHANT)
        tally_charter(&work, state, planet_charter(state, planet));
    if (profession == PROFESSION_MINER || profession == PROFESSION_ENGINEER)
        tally_scale(&work, TERM_INDUSTRY, body_get(state, planet)->industry);
    if (profession == PROFESSION_ENGINEER)
        tally_add(&work, TERM_HOUSEHOLD_WORKS, content->works.base_points);
    return work;
}

static void tally_loss(Tally *work, TermKind kind, Fixed severity, Fixed loss_at_worst)
{
    tally_scale(work, kind, FIXED_ONE - fixed_mul(severity, loss_at_worst));
}

static Fixed work_of(const State *state, PlanetId planet, Profession profession, Breakdown *why)
{
    const Content *content = content_at(state, planet);
    const Colony *colony = colony_at(state, planet);
    const Fixed *shortage = colony->shortage;
    Tally work = natural_work(state, planet, profession, why);
    if (profession == PROFESSION_ENGINEER)
        tally_loss(&work, TERM_MATERIALS,
                   (shortage[GOOD_BASIC] + shortage[GOOD_HEAVY] + shortage[GOOD_RARE]) / 3,
                   FIXED_ONE);
    if (profession == PROFESSION_SCHOLAR)
        tally_loss(&work, TERM_MATERIALS, shortage[GOOD_RARE], content->economy.rare_loss);
    if (profession != PROFESSION_FARMER && profession != PROFESSION_TECHNICIAN)
        tally_loss(&work, TERM_BLACKOUTS, shortage[GOOD_ENERGY], content->economy.blackout_loss);
    if (profession == PROFESSION_MERCHANT)
        tally_loss(&work, TERM_CAPITAL_FLIGHT,
                   colony->corporate_tax - content->finance.corporate_tax,
                   content->finance.capital_flight);
    if (profession == PROFESSION_MERCHANT) {
        int partners = house_pact_count(state, planet_get(state, planet)->holder, PACT_TRADE);
        tally_scale(&work, TERM_TRADE_RIGHTS,
                    FIXED_ONE + content->diplomacy.trade_bonus *
                                    MIN(partners, content->diplomacy.trade_partners));
    }
    tally_loss(&work, TERM_STRIKES, colony->unrest, content->economy.strike_loss);
    tally_effects(&work, state, planet, industry_stat(profession));
    return tally_end(&work, 0, AMOUNT_LIMIT);
}

Fixed planet_farming(const State *state, PlanetId planet, Breakdown *why)
{
    return work_of(state, planet, PROFESSION_FARMER, why);
}

Fixed planet_mining(const State *state, PlanetId planet, Breakdown *why)
{
    return work_of(state, planet, PROFESSION_MINER, why);
}

Fixed planet_energy(const State *state, PlanetId planet, Breakdown *why)
{
    return work_of(state, planet, PROFESSION_TECHNICIAN, why);
}

Fixed planet_building(const State *state, PlanetId planet, Breakdown *why)
{
    return work_of(state, planet, PROFESSION_ENGINEER, why);
}

Fixed planet_commerce(const State *state, PlanetId planet, Breakdown *why)
{
    return work_of(state, planet, PROFESSION_MERCHANT, why);
}

Fixed planet_science(const State *state, PlanetId planet, Breakdown *why)
{
    return work_of(state, planet, PROFESSION_SCHOLAR, why);
}

static Tally sorted_ore(const State *state, PlanetId planet, Fixed ore, Good good, Breakdown *why)
{
    Tally material = tally_begin(why, TERM_ORE, ore);
    const Economy *economy = economy_at(state, planet);
    if (good_is_scarce(good) && ore > economy->seams)
        tally_add(&material, TERM_SEAMS,
                  fixed_mul(economy->seams - ore, FIXED_ONE - economy->crowded_seams));
    tally_scale(&material, TERM_ORE_MIX, economy->ore_mix[good]);
    tally_scale(&material, TERM_RICHNESS, planet_richness(state, planet, good));
    tally_charter(&material, state, monopoly_over(state, planet_get(state, planet)->holder, good));
    return material;
}

static Fixed material_from(const State *state, PlanetId planet, Fixed ore, Good good,
                           Breakdown *why)
{
    Tally material = sorted_ore(state, planet, ore, good, why);
    tally_effects(&material, state, planet, good_output_stat(good));
    return tally_end(&material, 0, AMOUNT_LIMIT);
}

Fixed planet_makes(const State *state, PlanetId planet, Good good, Breakdown *why)
{
    if (good_is_material(good))
        return material_from(state, planet, planet_mining(state, planet, NULL), good, why);
    return work_of(state, planet, good == GOOD_FOOD ? PROFESSION_FARMER : PROFESSION_TECHNICIAN,
                   why);
}

void planet_output(const State *state, PlanetId planet, Fixed output[Good_COUNT])
{
    Fixed ore = planet_mining(state, planet, NULL);
    EACH_CHOICE(Good, good)
        if (good_is_material(good))
            output[good] = material_from(state, planet, ore, good, NULL);
    output[GOOD_FOOD] = planet_farming(state, planet, NULL);
    output[GOOD_ENERGY] = planet_energy(state, planet, NULL);
}

static Fixed steadily(Tally work, const State *state, PlanetId planet, Stat stat)
{
    tally_lasting_effects(&work, state, planet, stat);
    return tally_end(&work, 0, AMOUNT_LIMIT);
}

static Fixed steady_work(const State *state, PlanetId planet, Profession profession)
{
    return steadily(natural_work(state, planet, profession, NULL), state, planet,
                    industry_stat(profession));
}

void planet_steady_output(const State *state, PlanetId planet, Fixed output[Good_COUNT])
{
    Fixed ore = steady_work(state, planet, PROFESSION_MINER);
    EACH_CHOICE(Good, good)
        if (good_is_material(good))
            output[good] = steadily(sorted_ore(state, planet, ore, good, NULL), state, planet,
                                    good_output_stat(good));
    output[GOOD_FOOD] = steady_work(state, planet, PROFESSION_FARMER);
    output[GOOD_ENERGY] = steady_work(state, planet, PROFESSION_TECHNICIAN);
}

/* Basic and heavy materials keep up the infrastructure; the rest is for the people themselves. */
static Tally ordinary_need(const State *state, PlanetId planet, Good good, Breakdown *why)
{
    const Economy *economy = economy_at(state, planet);
    bool upkeep = good == GOOD_BASIC || good == GOOD_HEAVY;
    int64_t people =
        upkeep ? colony_at(state, planet)->safe_population : planet_get(state, planet)->population;
    Tally need = tally_begin(why, upkeep ? TERM_INFRASTRUCTURE : TERM_PEOPLE,
                             fixed_mul(millions(people), economy->needs[good]));
    tally_add(&need, TERM_CITIES,
              fixed_mul(millions(colony_at(state, planet)->urban), economy->city_needs[good]));
    tally_add(&need, TERM_FACTORIES,
              fixed_mul(millions(industry_staff(state, planet, PROFESSION_ENGINEER)),
                        economy->inputs[good]));
    return need;
}

Fixed planet_need(const State *state, PlanetId planet, Good good, Breakdown *why)
{
    Tally need = ordinary_need(state, planet, good, why);
    tally_effects(&need, state, planet, good_need_stat(good));
    return tally_end(&need, 0, AMOUNT_LIMIT);
}

Fixed planet_steady_need(const State *state, PlanetId planet, Good good)
{
    return steadily(ordinary_need(state, planet, good, NULL), state, planet, good_need_stat(good));
}

Fixed colony_stock_change(const Colony *colony, Good good)
{
    return colony->made[good] + colony->shipped_in[good] + colony->windfall[good] -
           colony->shipped_out[good] - colony->used[good] - colony->drawn[good] -
           colony->spoiled[good];
}
