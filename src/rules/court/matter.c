#include "rules/court/matter.h"

#include "rules/court/action.h"
#include "rules/court/character.h"
#include "rules/court/office.h"
#include "rules/court/outcome.h"
#include "rules/stat.h"
#include "rules/worlds/outcome.h"
#include "rules/worlds/trouble.h"

#include <string.h>

const Matter *matter_find(const State *state, HouseId house, MatterKindId kind)
{
    EACH(matter, matter_between(state, house.n, house.n))
        if (SAME(matter->kind, kind))
            return matter;
    return NULL;
}

int house_open_matters(const State *state, HouseId house)
{
    int count = 0;
    EACH(matter, matter_between(state, house.n, house.n))
        count += matter->open;
    return count;
}

PlanetId matter_planet_of(const State *state, CharacterId id)
{
    PlanetId charge = character_charge(state, id);
    return charge.n ? charge : house_get(state, character_get(state, id)->house)->capital;
}

static Refusal possibility_check(const State *state, const Matter *matter, const Answer *answer)
{
    Refusal refusal =
        court_outcomes_check(state, matter->house, matter->character, answer->outcomes);
    if (refusal.kind || !matter->planet.n)
        return refusal;
    return outcomes_check(state, (Target){matter->house, matter->planet}, answer->outcomes);
}

bool matter_arises(const State *state, const Matter *matter)
{
    const MatterKind *kind = matter_kind_get(content_for(state, matter->house), matter->kind);
    if (character_adult_check(state, matter->character).kind ||
        !character_in_circle(state, matter->house, matter->character, kind->circle) ||
        requirements_unmet_by(state, matter->house, matter->planet, matter->character,
                              kind->requirements))
        return false;
    if (kind->troubles &&
        !(matter->planet.n &&
          house_commands(state, matter->house, planet_get(state, matter->planet)->holder) &&
          planet_troubles_among(state, matter->planet, kind->troubles)))
        return false;
    int possible = 0;
    EACH(answer, kind->answers)
        possible += !possibility_check(state, matter, answer).kind;
    return possible >= 2;
}

const Answer *matter_kind_answer(const MatterKind *kind, const char *word)
{
    EACH(answer, kind->answers)
        if (strcmp(answer->word, word) == 0)
            return answer;
    return NULL;
}

const Answer *answer_of(const State *state, const Order *order)
{
    return matter_kind_answer(
        matter_kind_get(content_for(state, order->house), order->answer.matter),
        order->answer.answer.text);
}

Order matter_answer(const Matter *matter, const Answer *answer)
{
    return ORDER(matter->house, answer, .matter = matter->kind, .answer = name_from(answer->word));
}

static Price answer_price(const State *state, const Order *order)
{
    const Answer *answer = answer_of(state, order);
    return answer ? (Price){answer->points, FIXED(fixed_round(answer->crowns))} : (Price){0};
}

static Refusal answer_check(const State *state, const Order *order)
{
    const Matter *matter = matter_find(state, order->house, order->answer.matter);
    if (!matter || !matter->open)
        return (Refusal){REFUSAL_NO_MATTER};
    if (!answer_of(state, order))
        return (Refusal){REFUSAL_NO_ANSWER};
    EACH(intent, house_intents(state, order->house))
        if (intent->kind == ORDER_ANSWER && SAME(intent->answer.matter, matter->kind))
            return (Refusal){REFUSAL_ALREADY_ORDERED};
    Refusal refusal = possibility_check(state, matter, answer_of(state, order));
    refusal.planet = refusal.planet.n ? refusal.planet : matter->planet;
    return refusal;
}

const OrderRule answer_rule = {.price = answer_price, .check = answer_check};
