#include "content/ranges.h"

#include "content/content.h"

#include <string.h>

/* X(nyan object, its list of members), for the records that are not kinds of definition. */
#define OTHER_RECORDS(X)                 \
    X(Effect, EFFECT_MEMBERS)            \
    X(Outcome, OUTCOME_MEMBERS)          \
    X(Answer, ANSWER_MEMBERS)            \
    X(Series, STAR_SERIES_MEMBERS)       \
    X(Slot, SLOT_RULE_MEMBERS)           \
    X(PlanetLook, PLANET_LOOK_MEMBERS)   \
    X(TerrainLook, TERRAIN_LOOK_MEMBERS) \
    X(TownPlan, TOWN_PLAN_MEMBERS)       \
    X(Economy, ECONOMY_MEMBERS)          \
    X(Works, WORKS_MEMBERS)              \
    X(Finance, FINANCE_MEMBERS)          \
    X(Government, GOVERNMENT_MEMBERS)    \
    X(People, PEOPLE_MEMBERS)            \
    X(Court, COURT_MEMBERS)              \
    X(Intrigue, INTRIGUE_MEMBERS)        \
    X(Diplomacy, DIPLOMACY_MEMBERS)      \
    X(Founding, FOUNDING_MEMBERS)        \
    X(Research, RESEARCH_MEMBERS)        \
    X(Style, STYLE_MEMBERS)

/* A row with an `object` starts that object's members. */
typedef struct Row {
    const char *object, *member;
    double min, max;
} Row;

#define MEMBER_ROW(Type, name, ...) {.member = #name, __VA_ARGS__},
#define MEMBERS_ROW(Type, name, Choice, ...) {.member = #name, __VA_ARGS__},
#define RECORD_ROWS(Object, LIST) {#Object}, LIST(MEMBER_ROW, MEMBERS_ROW)
#define DEFINITION_ROWS(Type, prefix, NAME, file) RECORD_ROWS(Type, NAME##_MEMBERS)

static const Row rows[] = {DEFINITION_KINDS(DEFINITION_ROWS) OTHER_RECORDS(RECORD_ROWS)};

bool range_find(const char *object, const char *member, Range *range)
{
    bool is_within = false;
    for (const Row *row = rows; row < rows + COUNT_OF(rows); row++) {
        if (row->object) {
            is_within = strcmp(row->object, object) == 0;
        } else if (is_within && strcmp(row->member, member) == 0) {
            *range = (Range){row->min, row->max};
            return row->min || row->max;
        }
    }
    return false;
}
