/* Effects and outcomes: amounts that were meant otherwise, and effects that nothing reads. */
#include "cli/mod/audit.h"
#include "content/realm.h"
#include "rules/stat.h"
#include "rules/stat_scope.h"

#include <math.h>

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
                    "'%s' scales by %g, which turns the stat's sign; for %g%% less, write %g", name,
                    amount, 100 * cut, 1 - cut);
    else if (amount > suspect_factor)
        audit_blame(audit, suspects,
                    "'%s' multiplies by %g; for %g%% of the stat write %g, and for %g%% more, %g",
                    name, amount, amount, amount / 100, amount, 1 + amount / 100);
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

static bool takes_share(int change)
{
    static const Change shares[] = {
        CHANGE_GOODWILL, CHANGE_REQUISITION, CHANGE_VICEROY_LOVE,   CHANGE_CASUALTIES,
        CHANGE_STRAIN,   CHANGE_FEAR,        CHANGE_REALM_GOODWILL, CHANGE_VASSALS,
        CHANGE_OPINION,  CHANGE_ILLNESS,     CHANGE_INVESTIGATION,  CHANGE_TRIBUTE,
    };
    for (int i = 0; i < COUNT_OF(shares); i++)
        if ((int)shares[i] == change)
            return true;
    return false;
}

void audit_amount(Audit *audit, NyanObject object)
{
    if (audit_is_a(audit, object, "base.effects.Effect"))
        audit_effect_amount(audit, object, audit_number(audit, object, "amount"));
    else if (audit_is_a(audit, object, "base.effects.Outcome") &&
             takes_share(audit_choice(audit, object, "change", &choices_Change)))
        audit_share(audit, object, "amount", 1);
}

/* Reach */

static const struct {
    const char *ancestor, *member, *words;
} sources[SOURCE_COUNT] = {
    [SOURCE_EDICT] = {"base.kinds.EdictKind", "effects", "an edict"},
    [SOURCE_GALE] = {"base.kinds.Gale", "effects", "a Gale"},
    [SOURCE_DESIGNATION] = {"base.kinds.Designation", "effects", "a designation"},
    [SOURCE_STRUCTURE] = {"base.kinds.Structure", "effects", "a structure"},
    [SOURCE_STAR_TRAIT] = {"base.cosmos.kinds.StarTrait", "effects", "a star's trait"},
    [SOURCE_TRAIT] = {"base.kinds.Trait", "effects", "a trait"},
    [SOURCE_PRACTICE] = {"base.figures.research.Research", "practices", "a practice"},
};

/* "a Gale, a trait or a practice"; empty if no effect changes it. */
static const char *sources_heeded(Arena *arena, Stat stat)
{
    const char *all = "", *last = "";
    for (EffectSource source = 0; source < SOURCE_COUNT; source++) {
        if (stat_heeds(stat, source)) {
            all = arena_printf(arena, "%s%s%s", all, all[0] ? ", " : "", last);
            last = sources[source].words;
        }
    }
    return all[0] ? arena_printf(arena, "%s or %s", all, last) : last;
}

static void audit_reach(Audit *audit, NyanObject holder, EffectSource source, NyanObject effect)
{
    int stat = audit_choice(audit, effect, "stat", &choices_Stat);
    if (stat < 0 || stat_heeds(stat, source))
        return;
    Suspects suspects = SUSPECTS({effect, "stat"}, {holder, sources[source].member, effect});
    const char *name = audit_name(audit, effect), *heeded = sources_heeded(audit->arena, stat);
    const char *stat_name = audit_name(audit, audit_object(audit, effect, "stat"));
    if (heeded[0])
        audit_blame(audit, suspects,
                    "'%s' reaches nothing, because %s does not change %s; give the effect to %s",
                    name, sources[source].words, stat_name, heeded);
    else
        audit_blame(audit, suspects,
                    "'%s' reaches nothing, because %s is only for requirements; %s", name,
                    stat_name,
                    stat == STAT_SUPPORT  ? "change SupportTarget instead"
                    : stat == STAT_UNREST ? "change UnrestTarget instead"
                                          : "use an outcome, or a stat that effects change");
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
                    "'%s' reaches nothing, because '%s' is for the wilds, and effects act on "
                    "settled worlds; use an outcome",
                    name, edict_name);
    else if (audit_number(audit, edict, "duration") == 0 && !is_decreed(audit, edict))
        audit_blame(audit, SUSPECTS({edict, "effects", effect}, {edict, "duration"}),
                    "'%s' reaches nothing, because '%s' is never in force; give that a `duration` "
                    "in months",
                    name, edict_name);
}

void audit_effects(Audit *audit, NyanObject holder)
{
    for (EffectSource source = 0; source < SOURCE_COUNT; source++) {
        if (!audit_is_a(audit, holder, sources[source].ancestor))
            continue;
        EACH(effect, audit_list(audit, holder, sources[source].member)) {
            audit_reach(audit, holder, source, *effect);
            if (source == SOURCE_EDICT)
                audit_edict(audit, holder, *effect);
        }
    }
}
