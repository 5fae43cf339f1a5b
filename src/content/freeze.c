#include "content/freeze.h"

#include "base/lookup.h"
#include "base/unicode.h"
#include "content/bundle.h"
#include "content/shipyard.h"
#include "content/tables.h"
#include "content/templates.h"

#include <stdio.h>
#include <string.h>

/* Each reader comes after those that it calls. */
// clang-format off
DEFINE_LIST_READER(Strings, String)
DEFINE_LIST_READER(TranslatedList, Translated)
DEFINE_LIST_READER(Rgbs, Rgb)
DEFINE_LIST_READER(Patches, Patch)

DEFINE_LIST_READER(EdictKindIds, EdictKindId)
DEFINE_CHOICE_READER(Reach)
DEFINE_CHOICE_READER(Topic)
DEFINE_CHOICE_READER(Boon)
DEFINE_CHOICE_READER(Skill)
DEFINE_CHOICE_READER(Circle)
DEFINE_CHOICE_READER(Branch)
DEFINE_LIST_READER(TraitIds, TraitId)
DEFINE_LIST_READER(TraditionIds, TraditionId)
DEFINE_LIST_READER(Outcomes, Outcome)
DEFINE_LIST_READER(Requirements, Requirement)

static uint32_t read_bits(Reader *reader, Source source, const Choices *choices)
{
    uint32_t bits = 0;
    for (int i = reader_length(reader, source) - 1; i >= 0; i--)
        bits |= 1U << reader_choice(reader, reader_item(source, i), choices);
    return bits;
}

static void read_Troubles(Reader *reader, Source source, Troubles *out)
{
    *out = read_bits(reader, source, &choices_Trouble);
}

static void read_Motives(Reader *reader, Source source, Motives *out)
{
    *out = read_bits(reader, source, &choices_Motive);
}

DEFINE_LIST_READER(Paragraphs, Paragraph)
DEFINE_CHOICE_READER(Stat)
DEFINE_LIST_READER(Stats, Stat)

DEFINE_RECORD_READER(PlanetLook, PLANET_LOOK_MEMBERS)
DEFINE_RECORD_READER(TerrainLook, TERRAIN_LOOK_MEMBERS)

DEFINE_CHOICE_READER(StarStage)
DEFINE_CHOICE_READER(PlanetForm)
DEFINE_ODDS_READER(ZoneOdds, DEF_ZONE)
DEFINE_ODDS_READER(StarTraitOdds, DEF_STAR_TRAIT)
DEFINE_ODDS_READER(PlanetTypeOdds, DEF_PLANET_TYPE)
DEFINE_ODDS_READER(TerrainOdds, DEF_TERRAIN)
DEFINE_RECORD_READER(StarSeries, STAR_SERIES_MEMBERS)
DEFINE_RECORD_READER(SlotRule, SLOT_RULE_MEMBERS)
DEFINE_LIST_READER(StarSeriesList, StarSeries)
DEFINE_LIST_READER(SlotRules, SlotRule)
DEFINE_CHOICE_READER(Tectonics)
DEFINE_CHOICE_READER(NativeLife)
DEFINE_RECORD_READER(ObservedRegion, OBSERVED_REGION_MEMBERS)
DEFINE_LIST_READER(ObservedRegions, ObservedRegion)
DEFINE_RECORD_READER(ObservedPlanet, OBSERVED_PLANET_MEMBERS)
DEFINE_LIST_READER(ObservedPlanets, ObservedPlanet)

DEFINE_RECORD_READER(Answer, ANSWER_MEMBERS)
DEFINE_LIST_READER(Answers, Answer)
DEFINE_RECORD_READER(Stake, STAKE_MEMBERS)
DEFINE_LIST_READER(Stakes, Stake)
DEFINE_CHOICE_READER(AimSubject)
DEFINE_CHOICE_READER(Gauge)
DEFINE_CHOICE_READER(Feat)
DEFINE_CHOICE_READER(ClauseKind)
DEFINE_CHOICE_READER(Role)
DEFINE_LIST_READER(ModuleKindIds, ModuleKindId)
DEFINE_RECORD_READER(StockRoute, STOCK_ROUTE_MEMBERS)
DEFINE_LIST_READER(StockRoutes, StockRoute)

DEFINE_LIST_READER(EmblemIds, EmblemId)
DEFINE_RECORD_READER(TownPlan, TOWN_PLAN_MEMBERS)

DEFINE_CHOICE_READER(Difficulty)
DEFINE_CHOICE_READER(Venue)
DEFINE_LIST_READER(PersonaIds, PersonaId)
DEFINE_RECORD_READER(Incident, INCIDENT_MEMBERS)
DEFINE_LIST_READER(Incidents, Incident)
DEFINE_RECORD_READER(Lesson, LESSON_MEMBERS)
DEFINE_LIST_READER(Lessons, Lesson)

#define DEFINE_DEFINITION_READER(Type, prefix, NAME, file) DEFINE_RECORD_READER(Type, NAME##_MEMBERS)
DEFINITION_KINDS(DEFINE_DEFINITION_READER)

#define DEFINE_FIGURES_READER(Type, member, LIST) DEFINE_RECORD_READER(Type, LIST)
FIGURE_SETS(DEFINE_FIGURES_READER)
// clang-format on

static size_t definition_size(DefinitionKind kind)
{
#define DEFINITION_SIZE(Type, prefix, NAME, file) sizeof(Type),
    static const size_t sizes[] = {DEFINITION_KINDS(DEFINITION_SIZE)};
    return sizes[kind];
}

static void freeze_members(Content *content, Reader *reader, Root root)
{
#define FREEZE(Type, place)                   \
    {                                         \
        Type frozen = *(const Type *)(place); \
        read_##Type(reader, source, &frozen); \
        if (!reader->failed)                  \
            *(Type *)(place) = frozen;        \
        return;                               \
    }
#define FREEZE_DEFINITION(Type, prefix, NAME, file) \
    if (root.kind == DEF_##NAME)                    \
    FREEZE(Type, content_definition(content, root.kind, root.n))
#define FREEZE_FIGURES(Type, member, LIST) \
    if (root.n == ++set)                   \
    FREEZE(Type, &content->member)

    Source source = source_of(catalogue_object(reader->catalogue, root));
    int set = 0;
    reader->root = root;
    DEFINITION_KINDS(FREEZE_DEFINITION)
    FIGURE_SETS(FREEZE_FIGURES)
}

/* Where it fails, the root is left as it was. The content's definitions of that kind must be its
 * own to write. */
static void freeze_root(Content *content, Reader *reader, Root root)
{
    freeze_members(content, reader, root);
    Source record = source_of(catalogue_object(reader->catalogue, root));
    if (root.kind != ROOT_FIGURES && !reader->failed && reader_wants(reader, record, "name"))
        read_String(reader, reader_member(reader, (Source){record.object, "name"}),
                    &content->definitions[root.kind].english_names[root.n - 1]);
}

/* Orders match keys in any letter case, so keys must differ by more than that. */
static void check_keys(Reader *reader, const Content *content, DefinitionKind kind)
{
    const NyanObject *objects = reader->catalogue->objects[kind].items;
    Lookup seen = {0};
    for (int32_t n = 1; n <= content_count(content, kind) && !reader->failed; n++) {
        const char *key = unicode_fold(reader->arena, content_named(content, kind, n).key);
        if (!lookup_add(&seen, key, n)) {
            NyanPlace place = nyan_object_place(reader->database, objects[n - 1]);
            nyan_refuse(
                reader->error, place,
                MESSAGE_OF("{object} has the key \"{key}\", as {other} has; give it its own",
                           {"object", nyan_object_name(reader->database, objects[n - 1])},
                           {"key", key},
                           {"other", nyan_object_name(reader->database,
                                                      objects[lookup_get(&seen, key, 1) - 1])}));
            reader->failed = true;
        }
    }
    lookup_free(&seen);
}

#define NOTE_STATS_CHANGED(Type, prefix, NAME)  \
    EACH_DEF(Type##Id, id, content, DEF_##NAME) \
    content->stats_changed[DEF_##NAME] |= prefix##_get(content, id)->effects.stats

static void note_stats_changed(Content *content)
{
    NOTE_STATS_CHANGED(Designation, designation, DESIGNATION);
    NOTE_STATS_CHANGED(Structure, structure, STRUCTURE);
    NOTE_STATS_CHANGED(Trait, trait, TRAIT);
    NOTE_STATS_CHANGED(StarTrait, star_trait, STAR_TRAIT);
    NOTE_STATS_CHANGED(MoonTrait, moon_trait, MOON_TRAIT);
    NOTE_STATS_CHANGED(Gale, gale, GALE);
}

bool content_freeze(Content *content, Reader *reader)
{
    for (DefinitionKind kind = 0; kind <= ROOT_FIGURES; kind++) {
        int count = reader->catalogue->objects[kind].count;
        if (kind != ROOT_FIGURES) {
            size_t size = definition_size(kind);
            content->definitions[kind] = (Definitions){
                arena_alloc(reader->arena, size * (size_t)count, _Alignof(max_align_t)), size,
                count, ARENA_NEW(reader->arena, String, count)};
        }
        for (int32_t n = 1; n <= count; n++)
            freeze_root(content, reader, (Root){kind, n});
        if (kind != ROOT_FIGURES)
            check_keys(reader, content, kind);
    }
    check_ships(reader, content);
    note_stats_changed(content);
    return !reader->failed;
}

/* Saves name definitions by key, so a House's patches may not change one. */
static void keep_key(Reader *reader, const Content *base, Root root)
{
    Source record = source_of(catalogue_object(reader->catalogue, root));
    if (!reader_wants(reader, record, "key"))
        return;
    Source key = reader_member(reader, record);
    Key typed;
    read_Key(reader, key, &typed);
    if (strcmp(typed, content_named(base, root.kind, root.n).key) != 0)
        READER_FAIL(reader, key,
                    N_("{member} may not be changed for one House, since saves use it"));
}

static int by_root(const void *left, const void *right)
{
    const Root *a = &((const Stale *)left)->root, *b = &((const Stale *)right)->root;
    return a->kind != b->kind ? COMPARE(a->kind, b->kind) : COMPARE(a->n, b->n);
}

static Definitions definitions_copy(Arena *arena, Definitions all)
{
    all.items = arena_copy(arena, all.items, all.size * (size_t)all.count);
    all.english_names = arena_copy(arena, all.english_names, sizeof(String) * (size_t)all.count);
    return all;
}

bool content_refreeze(Content *content, const Content *base, Reader *reader, StaleList changes)
{
    *content = *base;
    ARRAY_SORT(&changes, by_root);
    for (int start = 0, end = 0; start < changes.count; start = end) {
        while (end < changes.count && by_root(&changes.items[start], &changes.items[end]) == 0)
            end++;
        Root root = reader->root = changes.items[start].root;
        reader->only = (StaleList){changes.items + start, end - start};
        if (root.kind != ROOT_FIGURES) {
            Definitions *all = &content->definitions[root.kind];
            if (all->items == base->definitions[root.kind].items)
                *all = definitions_copy(reader->arena, *all);
            keep_key(reader, base, root);
        }
        freeze_root(content, reader, root);
        reader->failed &= reader->policy != RANGE_LENIENT;
    }
    reader->only = (StaleList){0};
    note_stats_changed(content);
    return !reader->failed;
}

Patches content_read_patches(Reader *reader, NyanObject object, const char *member)
{
    Patches patches;
    read_Patches(reader, reader_member(reader, (Source){object, member}), &patches);
    return reader->failed ? (Patches){0} : patches;
}
