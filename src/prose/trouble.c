#include "prose/trouble.h"

#include "prose/figure.h"
#include "rules/worlds/building.h"
#include "rules/worlds/economy.h"

static const char *staffing_response(Teller teller, PlanetId id, Profession profession)
{
    const State *state = &teller.snapshot->state;
    Fixed plan[Profession_COUNT];
    planet_plan(state, id, plan);
    int64_t wanted = fixed_mul(planet_get(state, id)->population, plan[profession]);
    int64_t lacking = wanted - planet_workers(state, id, profession);
    const char *trade = CHOICE_KEY_OF(Profession, profession);
    if (lacking > wanted / 30)
        return arena_printf(teller.arena, "The viceroy is training %s more %ss.",
                            figure_people(teller.arena, lacking), trade);
    return arena_printf(teller.arena, "It has all the %ss that it can spare, and waits on convoys.",
                        trade);
}

static const char *building_response(Teller teller, PlanetId id)
{
    const State *state = &teller.snapshot->state;
    RegionId site = planet_building_site(state, id);
    Fixed pace = planet_building(state, id, NULL);
    if (!site.n || !pace)
        return "No more can be built here.";
    const District *known = region_district(state, site);
    District district = known ? *known : (District){site};
    Fixed left = fixed_mul(region_building_cost(state, site, district.infrastructure),
                           FIXED_ONE - district.works);
    return arena_printf(
        teller.arena, "The viceroy is building a new %s, ready in %s.",
        key_words(teller.arena, CHOICE_KEY_OF(Infrastructure, district.infrastructure + 1)),
        figure_count(teller.arena, fixed_ceiling(fixed_div(left, pace)), "month"));
}

TroubleReport trouble_report(Teller teller, PlanetId id)
{
    const State *state = &teller.snapshot->state;
    const Planet *planet = planet_get(state, id);
    Arena *arena = teller.arena;
    Trouble trouble = planet_trouble(state, id);
    const char *support = figure_text(arena, planet->support, UNIT_SHARE);
    switch (trouble) {
    case TROUBLE_RISING:
        return (TroubleReport){
            trouble, "revolt",
            arena_printf(
                arena, "It will change hands in %s.",
                figure_count(arena,
                             content_at(state, id)->people.rising_months - planet->rising_months,
                             "month")),
            "the world is lost"};
    case TROUBLE_HUNGER:
        return (TroubleReport){trouble, "hunger", staffing_response(teller, id, PROFESSION_FARMER),
                               "people starve, then riot"};
    case TROUBLE_RIOTS:
        return (TroubleReport){
            trouble, "riots",
            arena_printf(arena, "Support is %s, and strikes are cutting its output.", support),
            "it may rise against its holder"};
    case TROUBLE_FOOD_FALLING:
        return (TroubleReport){
            trouble, "food", staffing_response(teller, id, PROFESSION_FARMER),
            arena_printf(
                arena, "hunger from %s",
                figure_date(arena, state_game(state)->month + planet_food_months(planet) + 1))};
    case TROUBLE_BLACKOUTS:
        return (TroubleReport){trouble, "blackouts",
                               staffing_response(teller, id, PROFESSION_TECHNICIAN),
                               "output and support fall"};
    case TROUBLE_DISAFFECTION:
        return (TroubleReport){
            trouble, "disaffection",
            arena_printf(arena, "Only %s support the throne, and unrest feeds on it.", support),
            "riots, and votes lost in the Diet"};
    case TROUBLE_CROWDING:
        return (TroubleReport){trouble, "crowding", building_response(teller, id),
                               "support falls, and people leave"};
    case TROUBLE_DECAY:
        return (TroubleReport){trouble, "materials",
                               staffing_response(teller, id, PROFESSION_MINER), "its cities decay"};
    case TROUBLE_NEGLECT:
        return (TroubleReport){
            trouble, "neglect",
            arena_printf(arena, "No edict, project or visit has come from the throne for %s.",
                         figure_count(arena, state_game(state)->month - planet->tended, "month")),
            "support keeps falling"};
    case TROUBLE_NONE:
        break;
    }
    bool building = fixed_div(planet->population, planet_safe_population(state, id)) >=
                    content_at(state, id)->economy.build_above;
    return (TroubleReport){trouble, "none",
                           building ? building_response(teller, id)
                                    : "Its people have food, work and room."};
}
