#include "cli/commands.h"
#include "cli/play/print.h"
#include "cli/show/labels.h"
#include "cli/show/values.h"
#include "cli/subject.h"
#include "prose/event.h"
#include "prose/figure.h"
#include "prose/worlds/astrography.h"
#include "prose/worlds/nova.h"
#include "rules/names.h"
#include "rules/worlds/constellation.h"

#include <stdio.h>
#include <string.h>

enum { LABEL_WIDTH = 30 };

/* One value of a row, both for people and for JSON. */
typedef struct Shown {
    const char *text;
    json_t *json;
} Shown;

static Shown show_number(Arena *arena, const Field *field, int64_t value)
{
    const char *unit = field->unit ? field->unit : "";
    Fixed figure = field->type->kind == FIELD_FIXED ? value : fixed_muldiv(value, FIXED_ONE, 1);
    if (strcmp(unit, "%") == 0)
        return (Shown){figure_text(arena, value, UNIT_SMALL_SHARE), json_fixed(value * 100)};
    if (strcmp(unit, "month") == 0)
        return (Shown){figure_date(arena, (int)value), json_integer(value)};
    if (strcmp(unit, "people") == 0)
        return (Shown){figure_people(arena, value), json_integer(value)};
    return (Shown){amount_text(arena, figure, field->unit), json_fixed(figure)};
}

static Shown show_reference(Teller teller, TableId table, int32_t n)
{
    const State *state = &teller.snapshot->state;
    const Event *event = table == TABLE_EVENT ? event_find(state, (EventId){n}) : NULL;
    const char *name = event ? phrase_plain(teller.arena, event_phrase(teller, event))
                             : row_name(teller.arena, state, table, n);
    return (Shown){name[0] ? arena_printf(teller.arena, "%s (#%d)", name, n)
                           : arena_printf(teller.arena, "#%d", n),
                   json_pack("{s:i, s:s}", "id", n, "name", name)};
}

static Shown show_value(Teller teller, const Field *field, const void *row, int index)
{
    const FieldType *type = field->type;
    if (type->kind == FIELD_NAME)
        return (Shown){field_name(field, row)->text, json_string(field_name(field, row)->text)};
    int64_t value = field_get(field, row, index);
    if (value == FIXED_UNKNOWN)
        return (Shown){NULL, json_string("unknown")};
    if (type->kind == FIELD_CHOICE)
        return (Shown){choice_name(type->choices, (int)value),
                       json_string(type->choices->keys[value])};
    if (type->kind != FIELD_ID && type->kind != FIELD_DEFINITION)
        return show_number(teller.arena, field, value);
    if (!value)
        return (Shown){C_("value", "None"), json_null()};
    if (type->kind == FIELD_ID)
        return show_reference(teller, type->target, (int32_t)value);
    Named named = content_named(teller.snapshot->state.content, type->target, (int32_t)value);
    return (Shown){named.name, json_string(named.key)};
}

static void print_line(Arena *arena, const char *label, const char *value)
{
    printf("  %s %s\n", padded(arena, label, LABEL_WIDTH), value);
}

/* Of a series, only the entries that hold something are of interest. */
static void print_field(Arena *arena, TableId table, const Field *field, const void *row, int index,
                        const char *value)
{
    const char *label = field_label(table, field);
    if (label && !field->each && value[0])
        print_line(arena, label, value);
    else if (label && field->each && field_get(field, row, index))
        print_line(arena, LABELS(arena, label, choice_name(field->each, index)), value);
}

/* Adds to the JSON object if there is one, and prints if not. Returns how many are unknown. */
static int show_fields(Teller teller, TableId table, int32_t n, json_t *object)
{
    const Schema *schema = table_schema(table);
    const void *row = state_row(&teller.snapshot->state, table, schema->row_size, n);
    int unknown = 0;
    EACH_FIELD(field, schema, row)
        for (int i = 0; i < field_count(field); i++) {
            Shown shown = show_value(teller, field, row, i);

            unknown += !shown.text;
            if (object)
                json_object_set(object, field_column(field, i).text, shown.json);
            else if (shown.text)
                print_field(teller.arena, table, field, row, i, shown.text);
            json_decref(shown.json);
        }
    return unknown;
}

static void show_related(Teller teller, const char *key, const char *label, TableId table,
                         const void *ids, int count, json_t *object)
{
    json_t *list = json_array();
    for (int i = 0; i < count; i++) {
        Shown shown = show_reference(teller, table, ((const int32_t *)ids)[i]);
        if (!object)
            print_line(teller.arena, i ? "" : label, shown.text);
        json_array_append_new(list, shown.json);
    }
    if (object)
        json_object_set(object, key, list);
    json_decref(list);
}

#define SHOW_RELATED(key, label, table, span) \
    show_related(teller, key, label, table, (span).items, (span).count, object)

static void show_relations(Teller teller, Link subject, json_t *object)
{
    const State *state = &teller.snapshot->state;
    if (subject.table == TABLE_HOUSE) {
        HouseId house = {subject.n};
        SHOW_RELATED("holdings", _("Holdings"), TABLE_PLANET, house_holdings(state, house));
        SHOW_RELATED("vassals", _("Vassals"), TABLE_HOUSE, house_vassals(state, house));
        SHOW_RELATED("members", _("Members"), TABLE_CHARACTER, house_members(state, house));
    } else if (subject.table == TABLE_PROJECT) {
        SHOW_RELATED("team", _("Team"), TABLE_CHARACTER,
                     project_team(state, (ProjectId){subject.n}));
    } else if (subject.table == TABLE_SYSTEM) {
        ARRAY(PlanetId) planets = {0};
        EACH_ID(PlanetId, planet, system_planets(state, (SystemId){subject.n}))
            ARRAY_PUSH(&planets, planet);
        SHOW_RELATED("planets", _("Planets"), TABLE_PLANET, planets);
        ARRAY_FREE(&planets);
    } else if (subject.table == TABLE_CONSTELLATION) {
        SystemIds systems =
            constellation_systems(teller.arena, state, (ConstellationId){subject.n});
        SHOW_RELATED("systems", _("Systems"), TABLE_SYSTEM, systems);
    }
}

/* What no field tells, for people only. */
static void print_remark(Teller teller, Link subject)
{
    const State *state = &teller.snapshot->state;
    const char *remark = NULL;
    if (subject.table == TABLE_SYSTEM)
        remark = nova_outlook(teller.arena, state, (SystemId){subject.n});
    else if (subject.table == TABLE_CONSTELLATION)
        remark = constellation_description(teller.arena, state, (ConstellationId){subject.n});
    if (remark)
        print_wrapped("", remark);
}

static void add_entry(Sheet *sheet, const char *key, const json_t *value)
{
    const json_t *name = json_object_get(value, "name");
    sheet_text(sheet, key);
    sheet_json(sheet, name ? name : value);
    sheet_json(sheet, name ? json_object_get(value, "id") : json_null());
}

/* A list takes a row for each of its items. Releases the object. */
static void print_csv(json_t *object)
{
    Sheet sheet = {.keys = COLUMNS("field", "value", "id")};
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at)) {
        const json_t *value = json_object_iter_value(at);
        if (!json_is_array(value))
            add_entry(&sheet, json_object_iter_key(at), value);
        for (size_t i = 0; i < json_array_size(value); i++)
            add_entry(&sheet, json_object_iter_key(at), json_array_get(value, i));
    }
    sheet_print(&sheet, FORMAT_CSV);
    json_decref(object);
}

bool print_row(Teller teller, const char *kind, const char *name, Format format, Error *error)
{
    const State *state = &teller.snapshot->state;
    Link subject;
    if (!subject_find(state, kind, name, &subject, error))
        return false;

    json_t *object = format != FORMAT_TEXT ? json_pack("{s:i}", "id", subject.n) : NULL;
    if (!object)
        printf("%s (%s #%d)\n", row_name(teller.arena, state, subject.table, subject.n),
               table_schema(subject.table)->name, subject.n);
    int unknown =
        subject.table == TABLE_PLANET ? show_fields(teller, TABLE_BODY, subject.n, object) : 0;
    unknown += show_fields(teller, subject.table, subject.n, object);
    ColonyId colony = subject.table == TABLE_PLANET
                          ? planet_get(state, (PlanetId){subject.n})->colony
                          : (ColonyId){0};
    if (colony.n)
        unknown += show_fields(teller, TABLE_COLONY, colony.n, object);
    if (object && subject.table == TABLE_FORCE) /* whose row may not hold all of its name */
        json_object_set_new(object, "name",
                            json_string(row_name(teller.arena, state, TABLE_FORCE, subject.n)));
    show_relations(teller, subject, object);
    if (!object)
        print_remark(teller, subject);
    if (object)
        (format == FORMAT_JSON ? json_print : print_csv)(object);
    else if (unknown)
        puts(MESSAGE(teller.arena,
                     PLURAL("Unknown to you: {count} other figure.",
                            "Unknown to you: {count} other figures."),
                     with_count(unknown)));
    return true;
}

static Status show(Call *call, Teller teller)
{
    return print_row(teller, call->operands.items[1], call_join(call, 2, call->operands.count),
                     call_format(call), &call->error)
               ? STATUS_DONE
               : STATUS_REFUSED;
}

static Status run(Call *call)
{
    return call_with_snapshot(call, show);
}

const Command command_show = {
    .name = "show",
    .operands = "SAVE KIND NAME",
    .least = 3,
    .most = ANY_NUMBER,
    /* Translators: the kinds are typed, and stay English. */
    .summary = N_("Shows a planet, system, constellation, house, character, project or force."),
    .details = N_("NAME may be in any letter case, or an id."),
    .example = VERBATIM("show reign.fealty planet \"New Terra\""),
    .options = {SEAT_OPTIONS, JSON_OPTION, CSV_OPTION},
    .run = run,
};
