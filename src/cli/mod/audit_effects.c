/* Effects and outcomes: amounts that were meant otherwise, and effects that nothing reads. */
#include "cli/mod/audit.h"
#include "content/realm.h"
#include "prose/figure.h"
#include "rules/stat.h"
#include "rules/stat_scope.h"

#include <math.h>
#include <string.h>

/* Above these, a factor or an addition to a share is likelier a percentage. */
static const double suspect_factor = 10, suspect_addition = 3;

/* Amounts */

static void audit_scale(Audit *audit, NyanObject effect, double amount)
{
    Suspects suspects = SUSPECTS({effect, "amount"});
    const char *name = audit_name(audit, effect);
    double cut = fmin(amount < -1 ? -amount / 100 : -amount, 1);
    if (amount < 0)
        audit_blame(audit, suspects,
                    MESSAGE_OF("'{effect}' scales by {amount}, which turns the stat's sign; for "
                               "{percent}% less, write {factor}",
                               {"effect", name}, audit_figure(audit, "amount", amount),
                               audit_figure(audit, "percent", 100 * cut),
                               audit_figure(audit, "factor", 1 - cut)));
    else if (amount > suspect_factor)
        audit_blame(audit, suspects,
                    MESSAGE_OF("'{effect}' multiplies by {amount}; for {amount}% of the stat write "
                               "{fraction}, and for {amount}% more, {factor}",
                               {"effect", name}, audit_figure(audit, "amount", amount),
                               audit_figure(audit, "fraction", amount / 100),
                               audit_figure(audit, "factor", 1 + amount / 100)));
}

static void audit_effect_amount(Audit *audit, NyanObject effect, double amount)
{
    int stat = audit_choice(audit, effect, "stat", &choices_Stat);
    int operation = audit_choice(audit, effect, "operation", &choices_Operation);
    if (operation == OPERATION_SCALE) {
        audit_scale(audit, effect, amount);
    } else if (stat >= 0 && stat_is_share(stat)) {
        StatRange range = stat_range(stat);
        double span = fixed_to_double(range.most - range.least);
        audit_share(audit, effect, "amount",
                    operation == OPERATION_ADD ? fmin(span, suspect_addition)
                                               : audit_greatest_share(stat));
    }
}

static bool takes_share(const Audit *audit, NyanObject outcome)
{
    int change = audit_choice(audit, outcome, "change", &choices_Change);
    const char *unit = change < 0 ? NULL : change_unit((Change)change);
    return unit && strcmp(unit, "%") == 0;
}

void audit_amount(Audit *audit, NyanObject object)
{
    if (audit_is_a(audit, object, "base.effects.Effect"))
        audit_effect_amount(audit, object, audit_number(audit, object, "amount"));
    else if (audit_is_a(audit, object, "base.effects.Outcome") && takes_share(audit, object))
        audit_share(audit, object, "amount", 1);
}

/* Reach */

typedef struct Bearer {
    const char *ancestor, *member;
    const char *warning; /* of an effect on a stat that does not heed it */
    const char *remedy;  /* one of that warning's {sources} */
} Bearer;

static const Bearer sources[SOURCE_COUNT] = {
    [SOURCE_EDICT] = {"base.kinds.EdictKind", "effects",
                      N_("'{effect}' reaches nothing, because an edict does not change {stat}; "
                         "give the effect to {sources}"),
                      NC_("give the effect to", "an edict")},
    [SOURCE_GALE] = {"base.kinds.Gale", "effects",
                     N_("'{effect}' reaches nothing, because a Gale does not change {stat}; give "
                        "the effect to {sources}"),
                     NC_("give the effect to", "a Gale")},
    [SOURCE_DESIGNATION] = {"base.kinds.Designation", "effects",
                            N_("'{effect}' reaches nothing, because a designation does not change "
                               "{stat}; give the effect to {sources}"),
                            NC_("give the effect to", "a designation")},
    [SOURCE_STRUCTURE] = {"base.kinds.Structure", "effects",
                          N_("'{effect}' reaches nothing, because a structure does not change "
                             "{stat}; give the effect to {sources}"),
                          NC_("give the effect to", "a structure")},
    [SOURCE_STAR_TRAIT] = {"base.cosmos.kinds.StarTrait", "effects",
                           N_("'{effect}' reaches nothing, because a star's trait does not change "
                              "{stat}; give the effect to {sources}"),
                           NC_("give the effect to", "a star's trait")},
    [SOURCE_MOON_TRAIT] = {"base.cosmos.kinds.MoonTrait", "effects",
                           N_("'{effect}' reaches nothing, because a moon's trait does not change "
                              "{stat}; give the effect to {sources}"),
                           NC_("give the effect to", "a moon's trait")},
    [SOURCE_TRAIT] = {"base.kinds.Trait", "effects",
                      N_("'{effect}' reaches nothing, because a trait does not change {stat}; give "
                         "the effect to {sources}"),
                      NC_("give the effect to", "a trait")},
    [SOURCE_PRACTICE] = {"base.figures.research.Research", "practices",
                         N_("'{effect}' reaches nothing, because a practice does not change "
                            "{stat}; give the effect to {sources}"),
                         NC_("give the effect to", "a practice")},
};

/* A find's effects reach just what a structure's do. */
static const Bearer finds = {
    "base.kinds.Find", "effects",
    N_("'{effect}' reaches nothing, because a find does not change {stat}; give the effect to "
       "{sources}")};

/* "a Gale, a trait or a practice"; NULL if no effect changes it. */
static const char *sources_heeded(Arena *arena, Stat stat)
{
    const char *heeded[SOURCE_COUNT];
    int count = 0;
    for (EffectSource source = 0; source < SOURCE_COUNT; source++)
        if (stat_heeds(stat, source))
            heeded[count++] = _(sources[source].remedy);
    return count ? words_or(arena, heeded, count) : NULL;
}

static void audit_reach(Audit *audit, NyanObject holder, const Bearer *bearer, EffectSource source,
                        NyanObject effect)
{
    int stat = audit_choice(audit, effect, "stat", &choices_Stat);
    if (stat < 0 || stat_heeds(stat, source))
        return;
    Suspects suspects = SUSPECTS({effect, "stat"}, {holder, bearer->member, effect});
    Placeholder name = {"effect", audit_name(audit, effect)};
    Placeholder stat_name = {"stat", audit_name(audit, audit_object(audit, effect, "stat"))};
    const char *heeded = sources_heeded(audit->arena, stat);
    if (heeded)
        audit_blame(audit, suspects,
                    MESSAGE_OF(bearer->warning, name, stat_name, {"sources", heeded}));
    else if (stat == STAT_SUPPORT || stat == STAT_UNREST)
        audit_blame(audit, suspects,
                    MESSAGE_OF("'{effect}' reaches nothing, because {stat} is only for "
                               "requirements; change {target} instead",
                               name, stat_name,
                               {"target", stat == STAT_SUPPORT ? VERBATIM("SupportTarget")
                                                               : VERBATIM("UnrestTarget")}));
    else
        audit_blame(audit, suspects,
                    MESSAGE_OF("'{effect}' reaches nothing, because {stat} is only for "
                               "requirements; use an outcome, or a stat that effects change",
                               name, stat_name));
}

/* A decree may give an edict months that it does not have of itself. */
static bool is_decreed(const Audit *audit, NyanObject edict)
{
    for (NyanObject object = 1; object < nyan_object_count(audit->database); object++)
        if (audit_is_a(audit, object, "base.effects.Decree") &&
            audit_object(audit, object, "edict") == edict &&
            audit_number(audit, object, "amount") > 0)
            return true;
    return false;
}

static void audit_edict(Audit *audit, NyanObject edict, NyanObject effect)
{
    const char *name = audit_name(audit, effect), *edict_name = audit_name(audit, edict);
    if (audit_choice(audit, edict, "reach", &choices_Reach) == REACH_WILDS)
        audit_blame(audit, SUSPECTS({edict, "effects", effect}, {edict, "reach"}),
                    MESSAGE_OF("'{effect}' reaches nothing, because '{edict}' is for the wilds, "
                               "and effects act on settled worlds; use an outcome",
                               {"effect", name}, {"edict", edict_name}));
    else if (audit_number(audit, edict, "duration") == 0 && !is_decreed(audit, edict))
        audit_blame(audit, SUSPECTS({edict, "effects", effect}, {edict, "duration"}),
                    MESSAGE_OF("'{effect}' reaches nothing, because '{edict}' is never in force; "
                               "give that a `duration` in months",
                               {"effect", name}, {"edict", edict_name}));
}

void audit_effects(Audit *audit, NyanObject holder)
{
    if (audit_is_a(audit, holder, finds.ancestor))
        EACH(effect, audit_list(audit, holder, finds.member))
            audit_reach(audit, holder, &finds, SOURCE_STRUCTURE, *effect);
    for (EffectSource source = 0; source < SOURCE_COUNT; source++) {
        if (!audit_is_a(audit, holder, sources[source].ancestor))
            continue;
        EACH(effect, audit_list(audit, holder, sources[source].member)) {
            audit_reach(audit, holder, &sources[source], source, *effect);
            if (source == SOURCE_EDICT)
                audit_edict(audit, holder, *effect);
        }
    }
}
