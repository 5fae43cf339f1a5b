#include "prose/court/person.h"

#include "base/text.h"
#include "prose/phrase.h"
#include "rules/court/action.h"
#include "rules/orders/naming.h"
#include "rules/realm/character.h"
#include "rules/realm/house.h"

#include <ctype.h>
#include <string.h>

static const struct {
    Fixed least;
    const char *name;
    Mood mood;
} feelings[] = {
    {PERCENT(75), "Devoted", MOOD_GOOD},
    {PERCENT(55), "Loyal", MOOD_GOOD},
    {PERCENT(40), "Wavering", MOOD_PLAIN},
    {PERCENT(20), "Resentful", MOOD_BAD},
    {0, "Hostile", MOOD_BAD},
};

static int feeling_of(Fixed opinion)
{
    int i = 0;
    while (i < COUNT_OF(feelings) - 1 && opinion < feelings[i].least)
        i++;
    return i;
}

const char *opinion_name(Fixed opinion)
{
    return feelings[feeling_of(opinion)].name;
}

Mood opinion_mood(Fixed opinion)
{
    return feelings[feeling_of(opinion)].mood;
}

const char *skill_use(Skill skill)
{
    static const char *const uses[Skill_COUNT] = {
        [SKILL_INTELLIGENCE] = "A clever viceroy prepares edicts sooner.",
        [SKILL_ADMINISTRATION] = "Gives ADM to a world or a project.",
        [SKILL_COMMAND] = "Makes a Force hit harder, and a viceroy\u2019s blunts raids.",
        [SKILL_INTRIGUE] = "Finds the secrets of others, and makes a plot likelier to succeed.",
        [SKILL_CHARM] = "A viceroy\u2019s charm wins support, and a liege\u2019s wins loyalty.",
    };
    return uses[skill];
}

const char *trait_text(Arena *arena, const Trait *trait)
{
    return trait->effects.count ? arena_printf(arena, "%s %s.", trait->description,
                                               effects_text(arena, trait->effects))
                                : trait->description;
}

Ties character_ties(Teller teller, CharacterId id)
{
    const State *state = &teller.snapshot->state;
    const Character *character = character_get(state, id);
    CharacterIds kin = house_members(state, character->house);
    CharacterId heir =
        character_is_head(state, id) ? house_heir(state, character->house) : (CharacterId){0};
    const Tie near[] = {
        {"Spouse", character->spouse}, {"Heir", heir},
        {"Parent", character->parent}, {"Friend", character->friend},
        {"Enemy", character->enemy},
    };
    Tie *ties = ARENA_NEW(teller.arena, Tie, COUNT_OF(near) + kin.count);
    int count = 0;
    for (int i = 0; i < COUNT_OF(near); i++)
        if (near[i].character.n)
            ties[count++] = near[i];
    EACH(member, kin)
        if (SAME(character_get(state, *member)->parent, id) && !SAME(*member, heir))
            ties[count++] =
                (Tie){character_get(state, *member)->woman ? "Daughter" : "Son", *member};
    return (Ties){ties, count};
}

/* Whether what stands in the way is the House's own circumstance, and not who the target is. */
static bool may_pass(RefusalKind refusal)
{
    switch (refusal) {
    case REFUSAL_NONE:
    case REFUSAL_REQUIREMENT:
    case REFUSAL_ALREADY_ORDERED:
    case REFUSAL_NO_SPARE_WORLD:
    case REFUSAL_NO_SCHEMER:
    case REFUSAL_PROMISED:
    case REFUSAL_PLOTTING:
    case REFUSAL_FIRST_YEAR:
    case REFUSAL_AT_STRIFE:
    case REFUSAL_TRUCE:
        return true;
    default:
        return false;
    }
}

Options character_options(Teller teller, CharacterId id)
{
    const State *state = &teller.snapshot->state;
    const Content *content = content_for(state, teller.snapshot->viewer);
    Order *options = ARENA_NEW(teller.arena, Order, content_count(content, DEF_ACTION));
    int count = 0;
    EACH_UNLOCKED(ActionId, action, content, DEF_ACTION) {
        Order option = {teller.snapshot->viewer, ORDER_ACT, .character = id, .action = action};
        if (may_pass(act_check(state, &option).kind))
            options[count++] = option;
    }
    return (Options){options, count};
}

Options mandate_options(Teller teller)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    const Content *content = content_for(state, viewer);
    OrderList list = {0};
    EACH_DEF(MandateId, mandate, content, DEF_MANDATE)
        if (!mandate_get(content, mandate)->provincial)
            ARRAY_PUSH(&list, (Order){viewer, ORDER_ENTRUST, .mandate = mandate});
    EACH(seat, house_domain(state, viewer))
        if (SAME(colony_at(state, *seat)->seat, *seat))
            EACH_DEF(MandateId, mandate, content, DEF_MANDATE)
                if (mandate_get(content, mandate)->provincial)
                    ARRAY_PUSH(&list, (Order){viewer, ORDER_ENTRUST, *seat, .mandate = mandate});

    Options options = {arena_copy(teller.arena, list.items, sizeof(Order) * (size_t)list.count),
                       list.count};
    ARRAY_FREE(&list);
    return options;
}

const char *character_style(Arena *arena, const State *state, CharacterId id)
{
    return row_style(arena, state, TABLE_CHARACTER, id.n);
}

Phrase character_duty(Teller teller, CharacterId id)
{
    const State *state = &teller.snapshot->state;
    const Character *character = character_get(state, id);
    Blanks blanks = {.planet = character_post(state, id)};
    if (!character->alive)
        return phrase_fill(teller, "Dead", blanks);
    if (character->exiled)
        return phrase_fill(teller, "In exile", blanks);
    blanks.force = character_force(state, id);
    if (blanks.force.n && !character_is_head(state, id))
        return phrase_fill(teller, "Commands the {force}", blanks);
    if (character->jailer.n)
        return phrase_fill(teller, "In {house's} prison", (Blanks){character->jailer});
    if (character_is_head(state, id))
        return phrase_fill(teller, "Head of the House", blanks);
    if (blanks.planet.n)
        return phrase_fill(teller, "Viceroy of {planet}", blanks);
    if (character->mandate.n)
        return phrase_fill(teller,
                           character->province.n ? "{house's} {0}, at {planet}" : "{house's} {0}",
                           (Blanks){character->master, .planet = character->province,
                                    .words = {character_title(state, id)}});
    if (character_age(state, id) < COMING_OF_AGE)
        return phrase_fill(teller, "A child", blanks);
    if (!character->project.n)
        return phrase_fill(teller, "At court", blanks);
    blanks.planet = project_get(state, character->project)->planet;
    return phrase_fill(teller, "At work on {planet}", blanks);
}

const char *character_sketch(Arena *arena, const State *state, CharacterId id)
{
    static const char *const abilities[] = {"Inept", "Plodding", "Competent", "Able", "Brilliant"};
    const Character *character = character_get(state, id);
    int ability = character->skill[SKILL_ADMINISTRATION] + character->skill[SKILL_INTELLIGENCE];
    Text text = {0};
    text_append(&text, abilities[CLAMP((ability - 4) / 3, 0, COUNT_OF(abilities) - 1)]);
    EACH_CHOICE(TraitSlot, slot)
        if (character->trait[slot].n)
            text_printf(&text, " \u00B7 %s",
                        trait_get(state->content, character->trait[slot])->name);
    return text_finish(&text, arena);
}

const char *house_rank_name(const State *state, HouseId house)
{
    static const char *const names[] = {
        [RANK_LANDLESS] = "Landless House", [RANK_MINOR] = "Minor House",
        [RANK_GREAT] = "Great House",       [RANK_ROYAL] = "Sovereign House",
        [RANK_IMPERIAL] = "Imperial House",
    };
    return names[house_rank(state, house)];
}
