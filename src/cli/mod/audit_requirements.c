/* Requirements that can never hold: alone, together, or where they are listed. */
#include "cli/mod/audit.h"
#include "content/realm.h"
#include "rules/stat.h"
#include "rules/stat_scope.h"

#include <math.h>

typedef struct Need {
    NyanObject object, trait;
    int stat; /* -1 for one that the game will refuse */
    double least, most;
    const char *name, *stat_name;
} Need;

static Need read_need(const Audit *audit, NyanObject object)
{
    NyanObject stat = audit_object(audit, object, "stat");
    return (Need){object,
                  audit_object(audit, object, "trait"),
                  audit_choice(audit, object, "stat", &choices_Stat),
                  audit_number(audit, object, "at_least"),
                  audit_number(audit, object, "at_most"),
                  audit_name(audit, object),
                  stat ? audit_name(audit, stat) : ""};
}

/* Alone */

static void audit_range(Audit *audit, Need need)
{
    StatRange range = stat_range(need.stat);
    double least = fixed_to_double(range.least), most = fixed_to_double(range.most);
    Suspect lower = {need.object, "at_least"}, upper = {need.object, "at_most"};
    Suspect stat = {need.object, "stat"};
    if (need.least > need.most)
        audit_blame(audit, SUSPECTS(lower, upper),
                    MESSAGE_OF("'{requirement}' can never hold, because `at_least` is {least} and "
                               "`at_most` only {most}; exchange them, or leave one out",
                               {"requirement", need.name}, audit_figure(audit, "least", need.least),
                               audit_figure(audit, "most", need.most)));
    else if (need.least > most)
        audit_blame(audit, SUSPECTS(lower, stat),
                    MESSAGE_OF("'{requirement}' can never hold, because {stat} is never above "
                               "{most}; lower `at_least`",
                               {"requirement", need.name}, {"stat", need.stat_name},
                               audit_figure(audit, "most", most)));
    else if (need.most < least)
        audit_blame(audit, SUSPECTS(upper, stat),
                    MESSAGE_OF("'{requirement}' can never hold, because {stat} is never below "
                               "{least}; raise `at_most`",
                               {"requirement", need.name}, {"stat", need.stat_name},
                               audit_figure(audit, "least", least)));
    else if (range.is_whole && ceil(need.least) > need.most)
        audit_blame(audit, SUSPECTS(lower, upper, stat),
                    MESSAGE_OF("'{requirement}' can never hold, because {stat} is a whole number, "
                               "and none is from {least} to {most}; widen the bounds",
                               {"requirement", need.name}, {"stat", need.stat_name},
                               audit_figure(audit, "least", need.least),
                               audit_figure(audit, "most", need.most)));
}

void audit_bounds(Audit *audit, NyanObject object)
{
    if (!audit_is_a(audit, object, "base.effects.Requirement"))
        return;
    Need need = read_need(audit, object);
    if (need.stat < 0)
        return;
    if (stat_is_share(need.stat)) {
        audit_share(audit, object, "at_least", audit_greatest_share(need.stat));
        audit_share(audit, object, "at_most", audit_greatest_share(need.stat));
    }
    audit_range(audit, need);
}

/* Together */

static bool traits_clash(const Audit *audit, NyanObject a, NyanObject b)
{
    return a && b && a != b &&
           (audit_object(audit, a, "opposite") == b || audit_object(audit, b, "opposite") == a ||
            (audit_number(audit, a, "ambition") && audit_number(audit, b, "ambition")));
}

static void audit_pair(Audit *audit, NyanObject holder, Need a, Need b)
{
    Suspect first = {holder, "requirements", a.object}, second = {holder, "requirements", b.object};
    if (a.stat == b.stat && a.least > b.most && a.least <= a.most && b.least <= b.most)
        audit_blame(
            audit, SUSPECTS({a.object, "at_least"}, {b.object, "at_most"}, first, second),
            MESSAGE_OF("'{requirement}' can never hold together with '{other}', which wants {stat} "
                       "to be at most {most}; every requirement must hold, so drop one",
                       {"requirement", a.name}, {"other", b.name}, {"stat", a.stat_name},
                       audit_figure(audit, "most", b.most)));
    if (a.object > b.object && traits_clash(audit, a.trait, b.trait))
        audit_blame(
            audit, SUSPECTS({a.object, "trait"}, {b.object, "trait"}, first, second),
            MESSAGE_OF("'{requirement}' can never hold together with '{other}', because nobody is "
                       "both {trait} and {other_trait}; every requirement must hold, so drop one",
                       {"requirement", a.name}, {"other", b.name},
                       {"trait", audit_name(audit, a.trait)},
                       {"other_trait", audit_name(audit, b.trait)}));
}

/* Where they are listed */

/* What the requirements of one holder are tested on. */
typedef struct Setting {
    bool lacks_subject;   /* and so has neither a planet nor a character */
    bool is_wild;         /* its planet is one that nobody holds */
    bool lacks_character; /* that planet's viceroy would have been the one */
    bool is_order;
    const char *member; /* that makes it so */
    bool is_stake;      /* which has no planet, and which every House must be able to judge */
} Setting;

static Setting setting_of(const Audit *audit, NyanObject holder)
{
    if (audit_is_a(audit, holder, "base.scenarios.Incident") ||
        audit_is_a(audit, holder, "base.scenarios.Lesson")) {
        NyanObject subject = audit_object(audit, holder, "subject");
        bool is_wild = audit_number(audit, subject, "wilds");
        return (Setting){!subject, is_wild, is_wild, .member = "subject"};
    }
    if (audit_is_a(audit, holder, "base.kinds.EdictKind")) {
        bool is_wild = audit_choice(audit, holder, "reach", &choices_Reach) == REACH_WILDS;
        return (Setting){false, is_wild, is_wild, true, "reach"};
    }
    if (audit_is_a(audit, holder, "base.kinds.ProjectKind")) {
        bool is_wild = audit_number(audit, holder, "unsettled");
        return (Setting){false, is_wild, is_wild, true, "unsettled"};
    }
    if (audit_is_a(audit, holder, "base.kinds.MatterKind"))
        return (Setting){.is_wild = audit_number(audit, holder, "wilds"), .member = "wilds"};
    return (Setting){.is_order = audit_is_a(audit, holder, "base.kinds.Action"),
                     .member = "requirements",
                     .is_stake = audit_is_a(audit, holder, "base.kinds.Stake")};
}

static void audit_setting(Audit *audit, NyanObject holder, Setting setting, Need need)
{
    Suspects suspects = SUSPECTS({need.object, "stat"}, {holder, "requirements", need.object},
                                 {holder, setting.member});
    const char *holder_name = audit_name(audit, holder);
    bool is_personal = need.trait || stat_is_of_character(need.stat);
    bool is_local = stat_is_of_planet(need.stat);
    if (setting.lacks_subject && (is_personal || is_local))
        audit_blame(audit, suspects,
                    MESSAGE_OF("'{requirement}' can never hold, because '{object}' has no world or "
                               "character to test; give that a `subject`",
                               {"requirement", need.name}, {"object", holder_name}));
    else if (setting.is_stake && (is_local || stat_sight(need.stat) != SIGHT_PUBLIC))
        audit_blame(
            audit, suspects,
            MESSAGE_OF("'{requirement}' can never hold, because a stake must be plain to all, and "
                       "{stat} is not; require something public of the House or its Head",
                       {"requirement", need.name}, {"stat", need.stat_name}));
    else if (setting.lacks_character && is_personal)
        audit_blame(
            audit, suspects,
            MESSAGE_OF(
                "'{requirement}' can never hold, because '{object}' is for an empty world, which "
                "has no character to test; require something of the planet or the House",
                {"requirement", need.name}, {"object", holder_name}));
    else if (setting.is_wild && is_local && stat_sight(need.stat) >= SIGHT_LIEGE)
        audit_blame(audit, suspects,
                    MESSAGE_OF("'{requirement}' can never hold, because '{object}' is for an empty "
                               "world, which has no {stat}; require what a scan shows, such as Bio",
                               {"requirement", need.name}, {"object", holder_name},
                               {"stat", need.stat_name}));
    else if (setting.is_order && need.stat == STAT_INCOME && (need.least > 0 || need.most < 0))
        audit_blame(audit, suspects,
                    MESSAGE_OF("'{requirement}' can never hold, because orders are carried out "
                               "before a month has any Income; require Treasury instead",
                               {"requirement", need.name}));
}

void audit_requirements(Audit *audit, NyanObject holder)
{
    NyanObjects listed = audit_list(audit, holder, "requirements");
    Need *needs = ARENA_NEW(audit->arena, Need, listed.count);
    int count = 0;
    EACH(object, listed) {
        needs[count] = read_need(audit, *object);
        count += needs[count].stat >= 0;
    }
    for (int i = 0; i < count; i++) {
        audit_setting(audit, holder, setting_of(audit, holder), needs[i]);
        for (int other = 0; other < count; other++)
            audit_pair(audit, holder, needs[i], needs[other]);
    }
}
