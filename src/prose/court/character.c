#include "prose/court/character.h"

#include "base/text.h"
#include "prose/figure.h"
#include "prose/phrase.h"
#include "rules/court/action.h"
#include "rules/court/character.h"
#include "rules/names.h"
#include "rules/realm/house.h"

static const struct {
    Fixed least;
    const char *name;
    Mood mood;
} feelings[] = {
    {PERCENT(75), NC_("opinion", "Devoted"), MOOD_GOOD},
    {PERCENT(50), NC_("opinion", "Loyal"), MOOD_GOOD},
    {PERCENT(41), NC_("opinion", "Wavering"), MOOD_PLAIN},
    {PERCENT(20), NC_("opinion", "Resentful"), MOOD_BAD},
    {0, NC_("opinion", "Hostile"), MOOD_BAD},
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
    return _(feelings[feeling_of(opinion)].name);
}

Mood opinion_mood(Fixed opinion)
{
    return feelings[feeling_of(opinion)].mood;
}

const char *skill_use(Skill skill)
{
    static const char *const uses[Skill_COUNT] = {
        [SKILL_INTELLIGENCE] = N_("A clever viceroy prepares edicts sooner."),
        [SKILL_ADMINISTRATION] = N_("Gives ADM to a world or a project."),
        [SKILL_COMMAND] = N_("Makes a Force hit harder, and a viceroy\u2019s blunts raids."),
        [SKILL_INTRIGUE] = N_("Finds the secrets of others, and makes a plot likelier to succeed."),
        [SKILL_CHARM] = N_("A viceroy\u2019s charm wins support, and a liege\u2019s wins loyalty."),
    };
    return _(uses[skill]);
}

const char *trait_text(Arena *arena, const Trait *trait)
{
    return trait->effects.count
               ? MESSAGE(arena, "{description} {effects}.", {"description", trait->description},
                         {"effects", effects_text(arena, trait->effects)})
               : trait->description;
}

/* The two messages for words that may depend on a person's sex. */
typedef struct Sexed {
    const char *woman, *man;
} Sexed;

static const char *for_sex(const Character *character, Sexed words)
{
    return character->woman ? words.woman : words.man;
}

Ties character_ties(Teller teller, CharacterId id)
{
    const State *state = &teller.snapshot->state;
    const Character *character = character_get(state, id);
    CharacterIds kin = house_members(state, character->house);
    CharacterId heir =
        character_is_head(state, id) ? house_heir(state, character->house) : (CharacterId){0};
    const struct {
        Sexed name;
        CharacterId id;
    } near[] = {
        {{NC_("woman", "Spouse"), NC_("man", "Spouse")}, character->spouse},
        {{NC_("woman", "Heir"), NC_("man", "Heir")}, heir},
        {{NC_("woman", "Parent"), NC_("man", "Parent")}, character->parent},
        {{NC_("woman", "Friend"), NC_("man", "Friend")}, character->friend},
        {{NC_("woman", "Enemy"), NC_("man", "Enemy")}, character->enemy},
    };
    Tie *ties = ARENA_NEW(teller.arena, Tie, COUNT_OF(near) + kin.count);
    int count = 0;
    for (int i = 0; i < COUNT_OF(near); i++)
        if (near[i].id.n)
            ties[count++] =
                (Tie){_(for_sex(character_get(state, near[i].id), near[i].name)), near[i].id};
    EACH(member, kin)
        if (SAME(character_get(state, *member)->parent, id) && !SAME(*member, heir))
            ties[count++] =
                (Tie){character_get(state, *member)->woman ? _("Daughter") : _("Son"), *member};
    return (Ties){ties, count};
}

/* Whether what stands in the way is the House's own circumstance, and not who the target is. */
static bool may_pass(RefusalKind refusal)
{
    static const bool passing[REFUSAL_COUNT] = {[REFUSAL_NONE] = true,
                                                [REFUSAL_REQUIREMENT] = true,
                                                [REFUSAL_ALREADY_ORDERED] = true,
                                                [REFUSAL_NO_SPARE_WORLD] = true,
                                                [REFUSAL_NO_SCHEMER] = true,
                                                [REFUSAL_PROMISED] = true,
                                                [REFUSAL_PLOTTING] = true,
                                                [REFUSAL_FIRST_YEAR] = true,
                                                [REFUSAL_AT_STRIFE] = true,
                                                [REFUSAL_TRUCE] = true};
    return passing[refusal];
}

Options character_options(Teller teller, CharacterId id)
{
    const State *state = &teller.snapshot->state;
    const Content *content = content_for(state, teller.snapshot->viewer);
    Order *options = ARENA_NEW(teller.arena, Order, content_count(content, DEF_ACTION));
    int count = 0;
    EACH_UNLOCKED(ActionId, action, content, DEF_ACTION) {
        Order option = ORDER(teller.snapshot->viewer, act, .action = action, .character = id);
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
            ARRAY_PUSH(&list, ORDER(viewer, entrust, .mandate = mandate));
    EACH(capital, house_domain(state, viewer))
        if (SAME(colony_at(state, *capital)->province, *capital))
            EACH_DEF(MandateId, mandate, content, DEF_MANDATE)
                if (mandate_get(content, mandate)->provincial)
                    ARRAY_PUSH(&list,
                               ORDER(viewer, entrust, .mandate = mandate, .planet = *capital));

    Options options = {arena_copy(teller.arena, list.items, sizeof(Order) * (size_t)list.count),
                       list.count};
    ARRAY_FREE(&list);
    return options;
}

const char *character_style(Arena *arena, const State *state, CharacterId id)
{
    return row_style(arena, state, TABLE_CHARACTER, id.n);
}

static Phrase mandate_duty(Teller teller, CharacterId id)
{
    static const Sexed yours = {NC_("woman", "Your {title}"), NC_("man", "Your {title}")};
    static const Sexed yours_at = {NC_("woman", "Your {title}, at {planet}"),
                                   NC_("man", "Your {title}, at {planet}")};
    const State *state = &teller.snapshot->state;
    const Character *character = character_get(state, id);
    bool provincial = character->province.n;
    const char *message =
        provincial ? N_("{house's} {title}, at {planet}") : N_("{house's} {title}");
    if (teller_is(teller, character->master))
        message = for_sex(character, provincial ? yours_at : yours);
    return PHRASE(teller, message, with_house(teller, "house", character->master),
                  {"title", character_title(state, id)},
                  with_planet(teller, "planet", character->province));
}

Phrase character_duty(Teller teller, CharacterId id)
{
    static const Sexed dead = {NC_("woman", "Dead"), NC_("man", "Dead")};
    static const Sexed head = {NC_("woman", "Head of the House"), NC_("man", "Head of the House")};
    static const Sexed viceroy = {NC_("woman", "Viceroy of {planet}"),
                                  NC_("man", "Viceroy of {planet}")};
    static const Sexed child = {NC_("woman", "A child"), NC_("man", "A child")};
    const State *state = &teller.snapshot->state;
    const Character *character = character_get(state, id);
    if (!character->alive)
        return PHRASE(teller, for_sex(character, dead));
    if (character->exiled)
        return PHRASE(teller, "In exile");
    ForceId force = character_force(state, id);
    if (force.n && !character_is_head(state, id))
        return PHRASE(teller, "Commands the {force}", with_force(teller, "force", force));
    if (teller_is(teller, character->jailer))
        return PHRASE(teller, "In your prison");
    if (character->jailer.n)
        return PHRASE(teller, "In {house's} prison",
                      with_house(teller, "house", character->jailer));
    if (character_is_head(state, id))
        return PHRASE(teller, for_sex(character, head));
    PlanetId post = character_post(state, id);
    if (post.n)
        return PHRASE(teller, for_sex(character, viceroy), with_planet(teller, "planet", post));
    if (character->mandate.n)
        return mandate_duty(teller, id);
    if (character_is_child(state, id))
        return PHRASE(teller, for_sex(character, child));
    if (!character->project.n)
        return PHRASE(teller, "At court");
    return PHRASE(teller, "At work on {planet}",
                  with_planet(teller, "planet", project_get(state, character->project)->planet));
}

const char *character_sketch(Arena *arena, const State *state, CharacterId id)
{
    static const Sexed abilities[] = {
        {NC_("woman", "Inept"), NC_("man", "Inept")},
        {NC_("woman", "Plodding"), NC_("man", "Plodding")},
        {NC_("woman", "Competent"), NC_("man", "Competent")},
        {NC_("woman", "Able"), NC_("man", "Able")},
        {NC_("woman", "Brilliant"), NC_("man", "Brilliant")},
    };
    const Character *character = character_get(state, id);
    int ability = character->skill[SKILL_ADMINISTRATION] + character->skill[SKILL_INTELLIGENCE];
    Text text = {0};
    text_append(&text, _(for_sex(character,
                                 abilities[CLAMP((ability - 4) / 3, 0, COUNT_OF(abilities) - 1)])));
    EACH_CHOICE(TraitSlot, slot)
        if (character->trait[slot].n)
            text_printf(&text, " \u00B7 %s",
                        trait_get(state->content, character->trait[slot])->name);
    return text_finish(&text, arena);
}

const char *house_rank_name(const State *state, HouseId house)
{
    static const char *const names[] = {
        [RANK_LANDLESS] = N_("Landless House"), [RANK_MINOR] = N_("Minor House"),
        [RANK_GREAT] = N_("Great House"),       [RANK_ROYAL] = N_("Sovereign House"),
        [RANK_IMPERIAL] = N_("Imperial House"),
    };
    return _(names[house_rank(state, house)]);
}
