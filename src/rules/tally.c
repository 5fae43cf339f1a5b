#include "rules/tally.h"

#include "rules/realm/gale.h"

DEFINE_CHOICES(TermKind, TERM_CHOICES);

void breakdown_record(Breakdown *why, Term term, Fixed before, Fixed after)
{
    if (before != after || !why->count)
        ARRAY_PUSH(why, term);
}

/* Effects apply by operation, whatever their source. A pass applies those of one operation, and
 * notes which others there are to come. */
typedef struct Pass {
    Tally *tally;
    Stat stat;
    Operation operation;
    unsigned seen;
} Pass;

Effect effect_halved(Effect effect)
{
    if (effect.operation == OPERATION_ADD)
        effect.amount /= 2;
    else if (effect.operation == OPERATION_SCALE)
        effect.amount = (FIXED_ONE + effect.amount) / 2;
    return effect;
}

static void pass_through(Pass *pass, TermKind source, int32_t subject, const Effects *effects)
{
    EACH(effect, *effects) {
        if (effect->stat != pass->stat)
            continue;
        pass->seen |= 1U << effect->operation;
        Fixed amount = source == TERM_SECONDARY ? effect_halved(*effect).amount : effect->amount;
        if (effect->operation == pass->operation)
            tally_apply(pass->tally,
                        (Term){source, subject, .operation = effect->operation, .amount = amount});
    }
}

static inline void pass_over(Pass *pass, TermKind source, int32_t subject, const Effects *effects)
{
    if (effects->stats & stat_bit(pass->stat))
        pass_through(pass, source, subject, effects);
}

static bool pass_advance(Pass *pass)
{
    unsigned later = pass->seen >> (pass->operation + 1);
    if (later)
        pass->operation += 1 + (unsigned)__builtin_ctz(later);
    return later;
}

static void pass_over_traits(Pass *pass, TermKind source, const State *state,
                             const Content *content, CharacterId id)
{
    const Character *character = character_get(state, id);
    EACH_CHOICE(TraitSlot, slot)
        if (character->trait[slot].n)
            pass_over(pass, source, character->trait[slot].n,
                      &trait_get(content, character->trait[slot])->effects);
}

static void pass_over_star(Pass *pass, const Content *content, const System *system)
{
    const StarTraitId traits[] = {system->trait, system->second_trait};
    for (int i = 0; i < COUNT_OF(traits); i++)
        if (traits[i].n)
            pass_over(pass, TERM_STAR_TRAIT, traits[i].n,
                      &star_trait_get(content, traits[i])->effects);
}

static void pass_over_moons(Pass *pass, const Content *content, MoonTraitId trait)
{
    if (trait.n > 0)
        pass_over(pass, TERM_MOON_TRAIT, trait.n, &moon_trait_get(content, trait)->effects);
}

static bool may_change(const Pass *pass, const Content *content, DefinitionKind kind)
{
    return content->stats_changed[kind] & stat_bit(pass->stat);
}

static void pass_over_gale(Pass *pass, const State *state, const Content *content)
{
    GaleId gale = may_change(pass, content, DEF_GALE) ? gale_blowing(state) : (GaleId){0};
    if (gale.n)
        pass_over(pass, TERM_GALE, gale.n, &gale_get(content, gale)->effects);
}

static TermKind practice_term(DefinitionKind source)
{
    if (source == DEF_DISCOVERY)
        return TERM_DISCOVERY;
    if (source == DEF_LAW)
        return TERM_LAW;
    return source == DEF_TRADITION ? TERM_TRADITION : TERM_PRACTICE;
}

static inline void pass_over_practices(Pass *pass, const Content *content)
{
    uint64_t stat = stat_bit(pass->stat);
    if (!(content->research.practices.stats & stat))
        return;
    EACH(practice, content->research.practices)
        if (practice->effects.stats & stat)
            pass_through(pass, practice_term(practice->source.kind), practice->source.n,
                         &practice->effects);
}

static void pass_over_lasting(Pass *pass, const State *state, const Content *content, PlanetId id)
{
    const Planet *planet = planet_get(state, id);
    const Colony *colony = colony_get(state, planet->colony);
    if (may_change(pass, content, DEF_DESIGNATION))
        EACH_CHOICE(DesignationSlot, slot)
            if (colony->designation[slot].n)
                pass_over(pass, slot ? TERM_SECONDARY : TERM_DESIGNATION,
                          colony->designation[slot].n,
                          &designation_get(content, colony->designation[slot])->effects);
    if (may_change(pass, content, DEF_STRUCTURE))
        EACH_CHOICE(Plot, plot)
            if (colony->structure[plot].n)
                pass_over(pass, TERM_STRUCTURE, colony->structure[plot].n,
                          &structure_get(content, colony->structure[plot])->effects);
    if (planet->explorer.n)
        pass_over(pass, TERM_FIND, planet->find.n, &find_get(content, planet->find)->effects);
    if (planet->viceroy.n && may_change(pass, content, DEF_TRAIT))
        pass_over_traits(pass, TERM_VICEROY_TRAIT, state, content, planet->viceroy);
    if (may_change(pass, content, DEF_STAR_TRAIT))
        pass_over_star(pass, content, system_get(state, body_get(state, id)->system));
    if (may_change(pass, content, DEF_MOON_TRAIT))
        pass_over_moons(pass, content, body_get(state, id)->moon_trait);
    pass_over_practices(pass, content);
}

void tally_effects(Tally *tally, const State *state, PlanetId id, Stat stat)
{
    const Content *content = content_at(state, id);
    EdictSpan edicts = planet_edicts(state, id);
    Pass pass = {tally, stat, OPERATION_ADD};
    do {
        EACH(edict, edicts)
            if (edict->status == EDICT_IN_FORCE && SAME(edict->planet, id))
                pass_over(&pass, TERM_EDICT, edict->kind.n,
                          &edict_kind_get(content_for(state, edict->house), edict->kind)->effects);
        pass_over_lasting(&pass, state, content, id);
        pass_over_gale(&pass, state, content);
    } while (pass_advance(&pass));
}

void tally_lasting_effects(Tally *tally, const State *state, PlanetId id, Stat stat)
{
    const Content *content = content_at(state, id);
    Pass pass = {tally, stat, OPERATION_ADD};
    do
        pass_over_lasting(&pass, state, content, id);
    while (pass_advance(&pass));
}

Fixed planet_share(const State *state, PlanetId id, Fixed base, Stat stat, Breakdown *why)
{
    Tally share = tally_begin(why, TERM_BASE, base);
    tally_effects(&share, state, id, stat);
    return tally_end(&share, 0, FIXED_ONE);
}

void tally_house_effects(Tally *tally, const State *state, HouseId house, Stat stat)
{
    const Content *content = content_for(state, house);
    Pass pass = {tally, stat, OPERATION_ADD};
    do {
        pass_over_traits(&pass, TERM_HEAD_TRAIT, state, content, house_get(state, house)->head);
        pass_over_practices(&pass, content);
        pass_over_gale(&pass, state, content);
    } while (pass_advance(&pass));
}

void tally_character_effects(Tally *tally, const State *state, CharacterId id, Stat stat)
{
    const Content *content = content_of_character(state, id);
    Pass pass = {tally, stat, OPERATION_ADD};
    do {
        pass_over_traits(&pass, TERM_TRAIT, state, content, id);
        pass_over_practices(&pass, content);
    } while (pass_advance(&pass));
}
