/* Turns nyan values into C values, refusing those out of range. Private to this layer.
 *
 * Every type has a function `read_Type`. After the first fault they do nothing, so that callers
 * need check only once, at the end.
 */
#pragma once

#include "content/catalogue.h"
#include "content/verb.h"

#include <string.h>

/* What becomes of a number that is out of range. */
typedef enum RangePolicy {
    RANGE_STRICT, /* it is refused */
    /* It is held to its range if the base game had the last word. A mod that moves a figure need
     * not foresee every discovery that moves it further, in this release or a later one. */
    RANGE_MODS_ONLY,
    RANGE_LENIENT, /* it is held to its range, and other faults are passed over */
} RangePolicy;

/* A root, and the member of its own that a patch has changed; NULL if it may have changed in any
 * way. */
typedef struct Stale {
    Root root;
    const char *member;
} Stale;

typedef ARRAY(Stale) StaleList;

typedef struct Reader {
    const NyanDatabase *database;
    const NyanView *view;
    const Catalogue *catalogue;
    Arena *arena; /* receives what is read */
    Error *error;
    bool failed;
    RangePolicy policy;
    Catalogue *notes; /* if set, it is told of each object that `root` is read from */
    Root root;
    StaleList only; /* if there are any, the root's other members are left as they are */
} Reader;

/* A value, where it was found, and its limits. A list's limits are on its length. */
typedef struct Source {
    NyanObject object;
    const char *member;
    NyanValue value;
    double min, max; /* both zero for no limit; a list with no `max` may be of any length */
} Source;

/* Says that what is being read would change if this object did. */
void reader_depend(Reader *reader, NyanObject object);

/* Whether this member of a record is to be read. */
bool reader_wants(const Reader *reader, Source record, const char *member);

/* Fetches the value of the member that `source` names. */
Source reader_member(Reader *reader, Source source);

/* One element of a set, or one key or value of a dict, with no limits. */
Source reader_item(Source container, int index);

/* Records a fault, at the place of the last entry that made the value. Its message has the member's
 * full name as {member}, besides the placeholders that are given. */
#define READER_FAIL(reader, source, ...) reader_fail((reader), (source), MESSAGE_OF(__VA_ARGS__))
void reader_fail(Reader *reader, Source source, Message message);

/* Whether reading may go on with this as a value of that kind. */
bool reader_expect(Reader *reader, Source source, NyanKind kind);

/* The length of a set that is within its limits, or else 0. */
int reader_length(Reader *reader, Source source);

/* The member of an enumeration that a text names, or an object by its `key`. */
int reader_choice(Reader *reader, Source source, const Choices *choices);

/* The id of a definition, or 0 for None. */
int32_t reader_definition(Reader *reader, Source source, DefinitionKind kind);

/* Reads a text that must pass a check, as must its translation: one that does not is passed over.
 */
void read_checked(Reader *reader, Source source,
                  void (*check)(Reader *reader, Source source, const char *text), Translated *out);

void read_int32_t(Reader *reader, Source source, int32_t *out);
void read_double(Reader *reader, Source source, double *out);
void read_Fixed(Reader *reader, Source source, Fixed *out);
void read_Flag(Reader *reader, Source source, Flag *out);
void read_String(Reader *reader, Source source, String *out);
void read_Translated(Reader *reader, Source source, Translated *out);
void read_ActionVerb(Reader *reader, Source source, ActionVerb *out);
void read_Key(Reader *reader, Source source, Key *out);
void read_Rgb(Reader *reader, Source source, Rgb *out);
void read_Art(Reader *reader, Source source, Art *out);
void read_Patch(Reader *reader, Source source, Patch *out);

#define DEFINE_ID_READER(Type, prefix, NAME, file)                                   \
    static inline void read_##Type##Id(Reader *reader, Source source, Type##Id *out) \
    {                                                                                \
        out->n = reader_definition(reader, source, DEF_##NAME);                      \
    }
DEFINITION_KINDS(DEFINE_ID_READER)

/* An object, as the value of a member would name it. */
static inline Source source_of(NyanObject object)
{
    return (Source){object, "key", {NYAN_OBJECT, .object = object}};
}

#define READ_MEMBER(Type, name, ...)                                                          \
    if (reader_wants(reader, source, #name)) {                                                \
        memset(&out->name, 0, sizeof out->name);                                              \
        read_##Type(reader,                                                                   \
                    reader_member(reader, (Source){source.value.object, #name, __VA_ARGS__}), \
                    &out->name);                                                              \
    }

#define READ_MEMBERS(Type, name, Choice, ...)                                                   \
    if (reader_wants(reader, source, #name)) {                                                  \
        memset(out->name, 0, sizeof out->name);                                                 \
        Source dict = reader_member(reader, (Source){source.value.object, #name, __VA_ARGS__}); \
        for (int i = 0; reader_expect(reader, dict, NYAN_DICT) && i < dict.value.count; i++) {  \
            int choice = reader_choice(reader, reader_item(dict, 2 * i), &choices_##Choice);    \
            Source entry = dict;                                                                \
            entry.value = dict.value.items[2 * i + 1];                                          \
            read_##Type(reader, entry, &out->name[choice]);                                     \
        }                                                                                       \
    }

/* These define `read_Type` for a record, a span, and an enumeration. */
#define DEFINE_RECORD_READER(Type, LIST) static DEFINE_SHARED_RECORD_READER(Type, LIST)
#define DEFINE_SHARED_RECORD_READER(Type, LIST)                \
    void read_##Type(Reader *reader, Source source, Type *out) \
    {                                                          \
        if (!reader_expect(reader, source, NYAN_OBJECT))       \
            return;                                            \
        LIST(READ_MEMBER, READ_MEMBERS)                        \
    }

#define DEFINE_LIST_READER(Type, Item)                                \
    static void read_##Type(Reader *reader, Source source, Type *out) \
    {                                                                 \
        int count = reader_length(reader, source);                    \
        Item *items = ARENA_NEW(reader->arena, Item, count);          \
        for (int i = 0; i < count; i++)                               \
            read_##Item(reader, reader_item(source, i), &items[i]);   \
        *out = (Type){items, count};                                  \
    }

#define DEFINE_CHOICE_READER(Type)                                    \
    static void read_##Type(Reader *reader, Source source, Type *out) \
    {                                                                 \
        *out = (Type)reader_choice(reader, source, &choices_##Type);  \
    }
