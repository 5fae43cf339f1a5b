#include "prose/worlds/frontier.h"

#include "prose/figure.h"
#include "prose/names.h"
#include "rules/worlds/frontier.h"
#include "rules/worlds/industry.h"

const char *repayment_text(Arena *arena, const Venture *venture)
{
    const Fixed lifetime = FIXED(100);
    if (!venture->years || venture->years > lifetime)
        return C_("when it is repaid", "never");
    return MESSAGE(arena, PLURAL("{count} year", "{count} years"),
                   with_figure(arena, venture->years, UNIT_NUMBER));
}

const char *venture_text(Arena *arena, const Venture *venture)
{
    return MESSAGE(
        arena,
        venture->is_mine
            ? N_("An outpost would cost {cost}, less its team\u2019s pledges, and send you about "
                 "{income} a month. Time to repay: {time}. Seats in the Diet: {seats}.")
            : N_("A colony would cost {cost}, less its team\u2019s pledges, and send you about "
                 "{income} a month. Time to repay: {time}. Seats in the Diet: {seats}."),
        {"cost", figure_crowns(arena, venture->cost)},
        {"income", figure_crowns(arena, venture->income)}, {"time", repayment_text(arena, venture)},
        {"seats", figure_change(arena, venture->seats, UNIT_NUMBER)});
}

const char *lodes_text(Teller teller, PlanetId planet)
{
    const char *text = "";
    EACH_CHOICE(Good, good)
        if (planet_has_lode(&teller.snapshot->state, planet, good))
            text = SENTENCES(
                teller.arena, text,
                MESSAGE(teller.arena, "It has a lode of {good.lower}.", {"good", good_name(good)}));
    return text;
}

Phrase race_phrase(Teller teller, PlanetId planet)
{
    const State *state = &teller.snapshot->state;
    ProjectId id = planet_rival_project(state, teller.snapshot->viewer, planet);
    if (!id.n)
        return (Phrase){0};
    const Project *project = project_get(state, id);
    return PHRASE(teller,
                  "{house} has begun \u201C{project}\u201D here. Whoever finishes first has the "
                  "prize.",
                  with_house(teller, "house", project->house),
                  {"project", project_kind_get(state->content, project->kind)->name});
}

const Find *planet_explored_find(const State *state, PlanetId planet)
{
    const Planet *row = planet_get(state, planet);
    return IS_KNOWN(row->explorer.n) && row->explorer.n ? find_get(state->content, row->find)
                                                        : NULL;
}

Phrase find_phrase(Teller teller, PlanetId planet)
{
    const State *state = &teller.snapshot->state;
    const Find *mystery = planet_mystery(state, planet);
    if (mystery)
        return PHRASE(teller, "Your surveyors report {sign}.", {"sign", mystery->sign});
    if (!planet_explored_find(state, planet))
        return (Phrase){0};
    HouseId explorer = planet_get(state, planet)->explorer;
    return PHRASE(teller,
                  teller_is(teller, explorer) ? N_("Your expedition explored it.")
                                              : N_("{house's} expedition explored it."),
                  with_house(teller, "house", explorer));
}
