#include "content/ranges.h"

#include "base/lookup.h"
#include "content/catalogue.h"
#include "content/content.h"
#include "nyan/survey.h"

#include <string.h>

/* X(nyan object, its list of members), for records that are neither definitions nor figures. */
#define OTHER_RECORDS(X)                       \
    X(Effect, EFFECT_MEMBERS)                  \
    X(Outcome, OUTCOME_MEMBERS)                \
    X(Answer, ANSWER_MEMBERS)                  \
    X(Stake, STAKE_MEMBERS)                    \
    X(Incident, INCIDENT_MEMBERS)              \
    X(Lesson, LESSON_MEMBERS)                  \
    X(Series, STAR_SERIES_MEMBERS)             \
    X(Slot, SLOT_RULE_MEMBERS)                 \
    X(ObservedPlanet, OBSERVED_PLANET_MEMBERS) \
    X(ObservedRegion, OBSERVED_REGION_MEMBERS) \
    X(PlanetLook, PLANET_LOOK_MEMBERS)         \
    X(TerrainLook, TERRAIN_LOOK_MEMBERS)       \
    X(TownPlan, TOWN_PLAN_MEMBERS)

/* A row with an `object` starts that object's members. */
typedef struct Row {
    const char *object, *member;
    double min, max;
} Row;

#define MEMBER_ROW(Type, name, ...) {.member = #name, __VA_ARGS__},
#define MEMBERS_ROW(Type, name, Choice, ...) {.member = #name, __VA_ARGS__},
#define RECORD_ROWS(Object, LIST) {#Object}, LIST(MEMBER_ROW, MEMBERS_ROW)
#define DEFINITION_ROWS(Type, prefix, NAME, file) RECORD_ROWS(Type, NAME##_MEMBERS)
#define FIGURES_ROWS(Type, member, LIST) RECORD_ROWS(Type, LIST)

static const Row rows[] = {DEFINITION_KINDS(DEFINITION_ROWS) FIGURE_SETS(FIGURES_ROWS)
                               OTHER_RECORDS(RECORD_ROWS)};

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

Placeholder with_real(Arena *arena, const char *name, double number)
{
    return (Placeholder){name, arena_printf(arena, "%g", number)};
}

const char *range_complaint(Arena *arena, const char *member, Range range, double number)
{
    double share = number / 100;
    bool is_percentage =
        range.max <= 1 && (number > 1 || number < -1) && share >= range.min && share <= range.max;
    return MESSAGE(arena,
                   is_percentage ? N_("{member} is {number}, but must be from {least} to {most}; "
                                      "for {number}% write {share}")
                                 : N_("{member} is {number}, but must be from {least} to {most}"),
                   {"member", member}, with_real(arena, "number", number),
                   with_real(arena, "least", range.min), with_real(arena, "most", range.max),
                   with_real(arena, "share", share));
}

static bool range_of(const NyanView *view, NyanObject object, const char *member, Range *range)
{
    const NyanDatabase *database = nyan_view_database(view);
    EACH(ancestor, nyan_lineage(view, object)) {
        const char *name = nyan_object_name(database, *ancestor);
        if (object_is_of_base(database, *ancestor) &&
            range_find(strrchr(name, '.') + 1, member, range))
            return true;
    }
    return false;
}

/* Finds the first number of a value, other than a dict's keys, that is outside the range. */
static bool find_outside(NyanValue value, Range range, double *number)
{
    if (value.kind == NYAN_INT || value.kind == NYAN_FLOAT) {
        *number = value.kind == NYAN_INT ? (double)value.integer : value.real;
        return *number < range.min || *number > range.max;
    }
    bool is_dict = value.kind == NYAN_DICT;
    int count =
        is_dict || value.kind == NYAN_SET || value.kind == NYAN_ORDERED_SET ? value.count : 0;
    for (int i = 0; i < count; i++)
        if (find_outside(value.items[is_dict ? 2 * i + 1 : i], range, number))
            return true;
    return false;
}

/* Descendants inherit a breach, so each place is `seen` only once. */
static void check_member(const NyanView *view, NyanObject object, const char *member, Lookup *seen,
                         NyanProblems *problems)
{
    Arena *arena = &problems->arena;
    Range range;
    NyanValue value;
    Error unreadable;
    double number;
    if (!range_of(view, object, member, &range) ||
        !nyan_get(view, object, member, arena, &value, &unreadable) ||
        !find_outside(value, range, &number))
        return;
    NyanOrigins origins = nyan_origins(view, object, member, arena);
    NyanPlace place = origins.items[origins.count - 1].place;
    place.file = arena_string(arena, place.file);
    if (!lookup_add(seen, arena_printf(arena, "%s:%d", place.file, place.line), 0))
        return;
    const char *name =
        arena_printf(arena, "%s.%s", nyan_object_name(nyan_view_database(view), object), member);
    ARRAY_PUSH(&problems->list, (NyanProblem){place, range_complaint(arena, name, range, number)});
}

void ranges_find_breaches(const NyanView *view, NyanProblems *problems)
{
    const NyanDatabase *database = nyan_view_database(view);
    Lookup seen = {0};
    Arena scratch = {0};
    for (NyanObject object = 1;
         object < nyan_object_count(database) && problems->list.count < NYAN_PROBLEM_LIMIT;
         object++) {
        arena_reset(&scratch);
        if (!nyan_is_patch(database, object) && nyan_is_concrete(view, object))
            EACH(member, nyan_members(view, object, &scratch))
                check_member(view, object, *member, &seen, problems);
    }
    arena_free(&scratch);
    lookup_free(&seen);
}
