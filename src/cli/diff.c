#include "save/diff.h"
#include "base/text.h"
#include "base/unicode.h"
#include "cli/commands.h"
#include "prose/event.h"
#include "prose/figure.h"
#include "rules/names.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

typedef struct Comparison {
    Teller before, after;
    Differences differences;
} Comparison;

/* Exact, since any difference must show. Shares are in percent, as in the views of a save. */
static const char *number_text(Arena *arena, const Field *field, int64_t value)
{
    if (field->type->kind != FIELD_FIXED)
        return arena_printf(arena, "%" PRId64, value);
    int64_t one = field->unit && strcmp(field->unit, "%") == 0 ? PERCENT(1) : FIXED_ONE;
    char *text = arena_printf(arena, "%s%" PRId64 ".%06" PRId64, value < 0 ? "-" : "",
                              imaxabs(value) / one, imaxabs(value) % one * (FIXED_ONE / one));
    char *end = text + strlen(text) - 1;
    while (*end == '0')
        *end-- = '\0';
    if (*end == '.')
        *end = '\0';
    return text;
}

/* What a row is called by those that refer to it. */
static const char *referred_name(Teller teller, TableId table, int32_t n)
{
    const State *state = &teller.snapshot->state;
    if (table == TABLE_BODY)
        return referred_name(teller, TABLE_PLANET, n);
    if (table == TABLE_SEA)
        return referred_name(teller, TABLE_SYSTEM, n);
    if (table == TABLE_COLONY)
        return referred_name(teller, TABLE_PLANET, colony_get(state, (ColonyId){n})->planet.n);
    if (table == TABLE_REGION)
        return referred_name(teller, TABLE_PLANET, region_get(state, (RegionId){n})->planet.n);
    return row_name(teller.arena, state, table, n);
}

static const void *row_at(Teller teller, TableId table, int32_t n)
{
    return state_row(&teller.snapshot->state, table, table_schema(table)->row_size, n);
}

/* As scripts want it: a reference is its id, and none is empty. */
static Cell plain_value(Teller teller, const Field *field, const void *row, int index)
{
    const FieldType *type = field->type;
    if (type->kind == FIELD_NAME)
        return (Cell){field_name(field, row)->text};
    int64_t value = field_get(field, row, index);
    if (type->kind == FIELD_CHOICE)
        return (Cell){type->choices->keys[value]};
    if (!value && (type->kind == FIELD_ID || type->kind == FIELD_DEFINITION))
        return (Cell){"", true};
    if (type->kind == FIELD_DEFINITION)
        return (Cell){
            content_named(teller.snapshot->state.content, type->target, (int32_t)value).key};
    return (Cell){number_text(teller.arena, field, value), true};
}

/* As people want it: with its name, or its unit. */
static const char *spoken_value(Teller teller, const Field *field, const void *row, int index)
{
    const char *plain = plain_value(teller, field, row, index).text, *unit = field->unit;
    if (!plain[0])
        return C_("value", "none");
    if (field->type->kind == FIELD_ID) {
        const char *name =
            referred_name(teller, field->type->target, (int32_t)field_get(field, row, index));
        return arena_printf(teller.arena, "%s%s#%s", name, name[0] ? " " : "", plain);
    }
    if (unit && strcmp(unit, "month") == 0)
        return figure_date(teller.arena, (int)field_get(field, row, index));
    return unit && strcmp(unit, "%") == 0 ? arena_printf(teller.arena, "%s%%", plain) : plain;
}

/* The row that a difference is in. A list's row has no id, unless it is an event. */
typedef struct Entity {
    int32_t id;
    const char *name;
} Entity;

static Entity entity_of(const Comparison *comparison, const Difference *difference)
{
    Teller teller = difference->after ? comparison->after : comparison->before;
    int32_t n = difference->after ? difference->after : difference->before;
    const Schema *schema = table_schema(difference->table);
    if (!schema->is_list)
        return (Entity){n, referred_name(teller, difference->table, n)};

    const void *row = row_at(teller, difference->table, n);
    if (difference->table == TABLE_EVENT)
        return (Entity){((const Event *)row)->id.n,
                        phrase_plain(teller.arena, event_phrase(teller, row))};
    Text name = {0};
    EACH_FIELD(field, schema, row)
        if (diff_field_identifies(schema, field))
            text_printf(&name, "%s%s", name.length ? ", " : "",
                        spoken_value(teller, field, row, 0));
    return (Entity){0, text_finish(&name, teller.arena)};
}

static const char *change_word(const Difference *difference)
{
    if (difference->field)
        return "changed";
    return difference->after ? "added" : "removed";
}

static void add_value(Sheet *sheet, Teller teller, const Difference *difference, int32_t n)
{
    Cell cell = difference->field
                    ? plain_value(teller, difference->field, row_at(teller, difference->table, n),
                                  difference->index)
                    : (Cell){"", true};
    if (cell.is_number)
        sheet_number(sheet, "%s", cell.text);
    else
        sheet_text(sheet, cell.text);
}

static void print_sheet(const Comparison *comparison, Format format)
{
    Sheet sheet = {.keys = COLUMNS("change", "kind", "id", "name", "field", "before", "after")};
    EACH(difference, comparison->differences) {
        Entity entity = entity_of(comparison, difference);
        sheet_text(&sheet, change_word(difference));
        sheet_text(&sheet, table_schema(difference->table)->name);
        sheet_number(&sheet, "%.0d", entity.id);
        sheet_text(&sheet, entity.name);
        sheet_text(&sheet, difference->field
                               ? field_column(difference->field, difference->index).text
                               : "");
        add_value(&sheet, comparison->before, difference, difference->before);
        add_value(&sheet, comparison->after, difference, difference->after);
    }
    sheet_print(&sheet, format);
}

/* Whether it is the first difference in its row. */
static bool opens_row(const Comparison *comparison, const Difference *difference)
{
    return difference == comparison->differences.items ||
           difference[-1].table != difference->table ||
           difference[-1].before != difference->before || difference[-1].after != difference->after;
}

static void print_heading(const Comparison *comparison, const Difference *difference)
{
    Entity entity = entity_of(comparison, difference);
    printf("%c %s", difference->field ? '~' : "-+"[difference->after > 0],
           table_schema(difference->table) -> name);
    if (entity.id)
        printf(" #%d", entity.id);
    printf("%s%s\n", entity.name[0] ? ": " : "", entity.name);
}

static void print_text(const Comparison *comparison)
{
    Teller before = comparison->before, after = comparison->after;
    EACH(difference, comparison->differences) {
        if (opens_row(comparison, difference))
            print_heading(comparison, difference);
        const Field *field = difference->field;
        if (field)
            printf("    %-24s %s \u2192 %s\n", field_column(field, difference->index).text,
                   spoken_value(before, field,
                                row_at(before, difference->table, difference->before),
                                difference->index),
                   spoken_value(after, field, row_at(after, difference->table, difference->after),
                                difference->index));
    }
}

static void print_counts(const Comparison *comparison, Format format)
{
    struct {
        int changed, added, removed;
    } counts[TABLE_COUNT] = {0};
    EACH(difference, comparison->differences) {
        counts[difference->table].changed += difference->field && opens_row(comparison, difference);
        counts[difference->table].added += !difference->before;
        counts[difference->table].removed += !difference->after;
    }
    Sheet sheet = {.keys = COLUMNS("kind", "changed", "added", "removed"),
                   .headings = COLUMNS(_("Kind"), _("Changed"), _("Added"), _("Removed"))};
    for (TableId table = 0; table < TABLE_COUNT; table++) {
        if (!counts[table].changed && !counts[table].added && !counts[table].removed)
            continue;
        sheet_text(&sheet, table_schema(table)->name);
        sheet_number(&sheet, "%d", counts[table].changed);
        sheet_number(&sheet, "%d", counts[table].added);
        sheet_number(&sheet, "%d", counts[table].removed);
    }
    sheet_print(&sheet, format);
}

/* Marks the tables that --kind names, or all if it is not given. */
static bool choose_tables(Call *call, bool chosen[TABLE_COUNT])
{
    Paths kinds = call_texts(call, "kind");
    Text all = {0};
    for (TableId table = 0; table < TABLE_COUNT; table++) {
        chosen[table] = !kinds.count;
        text_printf(&all, "%s%s", table ? ", " : "", table_schema(table)->name);
    }
    const char *choice = text_finish(&all, &call->arena);
    EACH(kind, kinds) {
        Suggestion near = {.typed = unicode_tidy(&call->arena, *kind)};
        for (TableId table = 0; table < TABLE_COUNT; table++)
            suggestion_consider(&near, table_schema(table)->name);
        if (!near.best)
            return FAIL(&call->error, "there is no kind \"{typed}\"; choose from {kinds}",
                        {"typed", *kind}, {"kinds", choice});
        if (near.distance)
            return FAIL(&call->error, "there is no kind \"{typed}\"; did you mean {kind}?",
                        {"typed", *kind}, {"kind", near.best});
        for (TableId table = 0; table < TABLE_COUNT; table++)
            chosen[table] |= table_schema(table)->name == near.best;
    }
    return true;
}

static Status compare(Call *call, Campaign *first, Campaign *second, const bool *chosen)
{
    Comparison comparison = {{&call->arena, campaign_snapshot_all(first, 0)},
                             {&call->arena, campaign_snapshot_all(second, 0)}};
    for (TableId table = 0; table < TABLE_COUNT; table++)
        if (chosen[table])
            diff_table(&comparison.before.snapshot->state, &comparison.after.snapshot->state, table,
                       &comparison.differences);

    bool differ = comparison.differences.count;
    if (!differ && call_format(call) == FORMAT_TEXT)
        puts(_("Nothing differs."));
    else if (call_has(call, "brief"))
        print_counts(&comparison, call_format(call));
    else if (call_format(call) == FORMAT_TEXT)
        print_text(&comparison);
    else
        print_sheet(&comparison, call_format(call));
    ARRAY_FREE(&comparison.differences);
    return differ ? STATUS_REFUSED : STATUS_DONE;
}

static Status run(Call *call)
{
    bool chosen[TABLE_COUNT];
    if (!choose_tables(call, chosen))
        return STATUS_MISUSED;
    Campaign *first = call_load(call, call->operands.items[0]);
    Campaign *second = first ? call_load(call, call->operands.items[1]) : NULL;
    Status status = second ? compare(call, first, second, chosen) : STATUS_REFUSED;
    campaign_free(first);
    campaign_free(second);
    return status;
}

const Command command_diff = {
    .name = "diff",
    .operands = "A B",
    .least = 2,
    .most = 2,
    .summary = N_("Lists what differs between two games, by entity and field. It hides nothing."),
    .details = N_("It exits with 0 if nothing does, and with 1 otherwise."),
    .example = VERBATIM("diff before.fealty after.fealty --kind house --kind planet"),
    .options =
        {
            {"kind", "KIND", N_("only this kind of entity; may be repeated")},
            {"brief", NULL, N_("only count the entities of each kind")},
            JSON_OPTION,
            CSV_OPTION,
        },
    .run = run,
};
