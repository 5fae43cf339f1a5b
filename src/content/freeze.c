#include "content/freeze.h"

#include "base/lookup.h"
#include "base/unicode.h"
#include "content/tables.h"

#include <stdio.h>
#include <string.h>

#define DEFINE_ID_READER(Type, prefix, NAME, file)                                     \
    __attribute__((unused)) static void read_##Type##Id(Reader *reader, Source source, \
                                                        Type##Id *out)                 \
    {                                                                                  \
        out->n = reader_definition(reader, source, DEF_##NAME);                        \
    }

typedef SPAN(Effect) EffectList;

/* Each reader comes after those that it calls. */
// clang-format off
DEFINITION_KINDS(DEFINE_ID_READER)
DEFINE_LIST_READER(Strings, String)
DEFINE_LIST_READER(Rgbs, Rgb)
DEFINE_LIST_READER(Patches, Patch)

DEFINE_LIST_READER(EdictKindIds, EdictKindId)
DEFINE_CHOICE_READER(Reach)
DEFINE_CHOICE_READER(Topic)
DEFINE_CHOICE_READER(Boon)
DEFINE_CHOICE_READER(Circle)
DEFINE_CHOICE_READER(Stat)
DEFINE_CHOICE_READER(Operation)
DEFINE_CHOICE_READER(Change)
DEFINE_RECORD_READER(Effect, EFFECT_MEMBERS)
DEFINE_RECORD_READER(Outcome, OUTCOME_MEMBERS)
DEFINE_RECORD_READER(Requirement, REQUIREMENT_MEMBERS)
DEFINE_LIST_READER(EffectList, Effect)
DEFINE_LIST_READER(Outcomes, Outcome)
DEFINE_LIST_READER(Requirements, Requirement)

static void read_Effects(Reader *reader, Source source, Effects *out)
{
    EffectList list;
    read_EffectList(reader, source, &list);
    *out = (Effects){list.items, list.count};
    EACH(effect, list)
        out->stats |= stat_bit(effect->stat);
}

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

static void read_Template(Reader *reader, Source source, Template *out)
{
    static const char *const blanks[] = {"{character}", "{planet}", "{house}", "{house's}"};
    const int most = 10;
    read_String(reader, source, out);
    int count = 0;
    for (const char *at = reader->failed ? NULL : strchr(*out, '{'); at; at = strchr(at + 1, '{')) {
        bool known = false;
        for (int i = 0; i < COUNT_OF(blanks); i++)
            known |= strncmp(at, blanks[i], strlen(blanks[i])) == 0;
        if (!known || ++count > most)
            reader_fail(reader, source, "may have up to %d blanks, each {character}, {planet}, "
                        "{house} or {house's}", most);
    }
}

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

DEFINE_RECORD_READER(Economy, ECONOMY_MEMBERS)
DEFINE_RECORD_READER(Works, WORKS_MEMBERS)
DEFINE_RECORD_READER(Finance, FINANCE_MEMBERS)
DEFINE_RECORD_READER(Government, GOVERNMENT_MEMBERS)
DEFINE_RECORD_READER(People, PEOPLE_MEMBERS)
DEFINE_RECORD_READER(Court, COURT_MEMBERS)
DEFINE_RECORD_READER(Intrigue, INTRIGUE_MEMBERS)
DEFINE_RECORD_READER(Diplomacy, DIPLOMACY_MEMBERS)
DEFINE_RECORD_READER(Answer, ANSWER_MEMBERS)
DEFINE_LIST_READER(Answers, Answer)
DEFINE_RECORD_READER(Founding, FOUNDING_MEMBERS)
DEFINE_LIST_READER(EmblemIds, EmblemId)
DEFINE_RECORD_READER(TownPlan, TOWN_PLAN_MEMBERS)
DEFINE_RECORD_READER(Style, STYLE_MEMBERS)

#define DEFINE_DEFINITION_READER(Type, prefix, NAME, file) DEFINE_RECORD_READER(Type, NAME##_MEMBERS)
DEFINITION_KINDS(DEFINE_DEFINITION_READER)
// clang-format on

static const char *kind_object_name(DefinitionKind kind)
{
#define KIND_OBJECT_NAME(Type, prefix, NAME, file) file "." #Type,
    static const char *const names[] = {DEFINITION_KINDS(KIND_OBJECT_NAME)};
    return names[kind];
}

/* An object that has a key is meant as a definition, so a member that it lacks is then reported
 * instead of making it silently abstract. */
static bool has_key(const NyanView *view, NyanObject object, Arena *arena)
{
    NyanValue key;
    Error ignored;
    return nyan_get(view, object, "key", arena, &key, &ignored);
}

bool catalogue_build(Catalogue *catalogue, const NyanDatabase *database, const NyanView *view,
                     Error *error)
{
    for (DefinitionKind kind = 0; kind < DEF_COUNT; kind++) {
        NyanObject ancestor = nyan_find(database, kind_object_name(kind));
        Arena scratch = {0};
        for (NyanObject object = 1; ancestor && object <= nyan_object_count(database); object++)
            if (nyan_descends(view, object, ancestor) && !nyan_is_patch(database, object) &&
                has_key(view, object, &scratch))
                ARRAY_PUSH(&catalogue->objects[kind], object);
        arena_free(&scratch);
        if (!catalogue->objects[kind].count)
            return error_set(error, "the base game defines no %s; reinstall it",
                             kind_object_name(kind));
    }
    return true;
}

void catalogue_free(Catalogue *catalogue)
{
    for (DefinitionKind kind = 0; kind < DEF_COUNT; kind++)
        ARRAY_FREE(&catalogue->objects[kind]);
}

static Source whole_object(NyanObject object)
{
    return (Source){object, "key", {NYAN_OBJECT, .object = object}};
}

static Source named_object(Reader *reader, const char *name)
{
    NyanObject object = nyan_find(reader->database, name);
    if (!object && !reader->failed) {
        error_set(reader->error, "the base game lacks %s; reinstall it", name);
        reader->failed = true;
    }
    return whole_object(object);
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
            error_set(reader->error, "%s:%d:%d: %s has the key \"%s\", as %s has; give it its own",
                      place.file, place.line, place.column,
                      nyan_object_name(reader->database, objects[n - 1]), key,
                      nyan_object_name(reader->database, objects[lookup_get(&seen, key, 1) - 1]));
            reader->failed = true;
        }
    }
    lookup_free(&seen);
}

#define FREEZE_KIND(Type, prefix, NAME, file)                                                  \
    {                                                                                          \
        int count = reader->catalogue->objects[DEF_##NAME].count;                              \
        Type *items = ARENA_NEW(reader->arena, Type, count);                                   \
        for (int i = 0; i < count; i++)                                                        \
            read_##Type(reader, whole_object(reader->catalogue->objects[DEF_##NAME].items[i]), \
                        &items[i]);                                                            \
        content->definitions[DEF_##NAME] = (Definitions){items, sizeof(Type), count};          \
        check_keys(reader, content, DEF_##NAME);                                               \
    }

#define FREEZE_FIGURES(Type, member) \
    read_##Type(reader, named_object(reader, "base.figures." #member "." #Type), &content->member);

#define NOTE_STATS_CHANGED(Type, prefix, NAME)  \
    EACH_DEF(Type##Id, id, content, DEF_##NAME) \
    content->stats_changed[DEF_##NAME] |= prefix##_get(content, id)->effects.stats

static void note_stats_changed(Content *content)
{
    NOTE_STATS_CHANGED(Designation, designation, DESIGNATION);
    NOTE_STATS_CHANGED(Structure, structure, STRUCTURE);
    NOTE_STATS_CHANGED(Trait, trait, TRAIT);
    NOTE_STATS_CHANGED(StarTrait, star_trait, STAR_TRAIT);
    NOTE_STATS_CHANGED(Gale, gale, GALE);
}

bool content_freeze(Content *content, Reader *reader)
{
    DEFINITION_KINDS(FREEZE_KIND)
    FIGURE_SETS(FREEZE_FIGURES)
    note_stats_changed(content);
    return !reader->failed;
}

Patches content_read_mod(Reader *reader, NyanObject mod)
{
    Patches patches;
    read_Patches(reader, reader_member(reader, (Source){mod, "patches"}), &patches);
    return patches;
}
