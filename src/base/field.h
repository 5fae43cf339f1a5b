/* Descriptors of the fields of plain structs, so that saving, hashing, checking, masking and
 * showing a row are ordinary loops.
 *
 * A row type is one list, such as
 *
 *     #define LANE_FIELDS(FIELD, FIELDS) FIELD(SystemId, from, .required = true) ...
 *
 * where FIELD(Type, name, attributes...) is one value and FIELDS(Type, name, Choice, attributes...)
 * is one value for each member of an enumeration. Each Type has a `field_type_Type`.
 */
#pragma once

#include "base/array.h"
#include "base/fixed.h"

#include <stddef.h>
#include <stdint.h>

/* The members of an enumeration, by the keys that files and commands use. Their order means
 * nothing, but that the first is what a zeroed field holds, unless the enumeration is called a
 * scale. */
typedef struct Choices {
    const char *const *keys;
    int count;
} Choices;

/* The member with this key, or -1. */
int choices_find(const Choices *choices, const char *key);

typedef enum FieldKind {
    FIELD_INT,        /* int32_t */
    FIELD_LONG,       /* int64_t */
    FIELD_FIXED,      /* Fixed */
    FIELD_NAME,       /* Name */
    FIELD_CHOICE,     /* an enumeration */
    FIELD_ID,         /* a row of the table `target`, from 1; 0 is none */
    FIELD_DEFINITION, /* a definition of the kind `target`, from 1; 0 is none */
} FieldKind;

typedef struct FieldType {
    FieldKind kind;
    int target;
    const Choices *choices;
} FieldType;

/* Declares an enumeration from a list of X(CONSTANT, "key"), with `Type_COUNT` members. */
#define CHOICE_CONSTANT(constant, key) constant,
#define CHOICE_KEY(constant, key) key,
#define CHOICE_TALLY(constant, key) +1
#define DECLARE_CHOICES(Type, LIST)                   \
    typedef enum Type { LIST(CHOICE_CONSTANT) } Type; \
    enum { Type##_COUNT = 0 LIST(CHOICE_TALLY) };     \
    extern const Choices choices_##Type;              \
    extern const FieldType field_type_##Type
#define DEFINE_CHOICES(Type, LIST)                                                          \
    const Choices choices_##Type = {(const char *const[]){LIST(CHOICE_KEY)}, Type##_COUNT}; \
    const FieldType field_type_##Type = {FIELD_CHOICE, .choices = &choices_##Type}

/* For part of an enumeration's list: a case for each member, or a table in which each is true. */
#define CHOICE_CASE(constant, key) case constant:
#define CHOICE_IS_LISTED(constant, key) [constant] = true,

#define EACH_CHOICE(Type, name) for (Type name = 0; (int)name < Type##_COUNT; name++)
#define CHOICE_KEY_OF(Type, value) (choices_##Type.keys[value])

/* Printable UTF-8, terminated, and zeroed to the end. */
typedef struct Name {
    char text[64];
} Name;

/* Cuts a longer string at the last whole character that fits. */
Name name_from(const char *string);

#define FLAG_CHOICES(X) X(FLAG_NO, "no") X(FLAG_YES, "yes")
DECLARE_CHOICES(Flag, FLAG_CHOICES);

extern const FieldType field_type_int32_t, field_type_int64_t, field_type_Fixed, field_type_Name;

typedef struct Field Field;
typedef SPAN(Field) Fields;

struct Field {
    const char *member;
    const FieldType *type;
    size_t offset;
    const char *key;     /* what saves and JSON call it, if not as C does; see field_key() */
    const Choices *each; /* set if there is a value for each of these */
    const char *unit;    /* as a player reads it; "%" marks a share of one */
    int64_t min, max;    /* as stored; both zero for no limit */
    int64_t initial;     /* in a save from before the field was added */
    bool required;       /* an id or definition that is never none */
    bool optional;       /* a name that may be empty */
    int sight;           /* who may see it: a level that the row's owner defines */
    /* Set on the last field of a row whose kinds have arguments, as kind.h declares them. It gives
     * none for a kind that is out of range. */
    Fields (*arguments)(int32_t kind);
};

#define REQUIRED .required = true

#define FIELD_MEMBER(Type, name, ...) Type name;
#define FIELDS_MEMBER(Type, name, Choice, ...) Type name[Choice##_COUNT];

/* These two expect `DescribedRow` to name the struct. */
#define FIELD_DESCRIPTOR(Type, member, ...) \
    {#member, &field_type_##Type, offsetof(DescribedRow, member), __VA_ARGS__},
#define FIELDS_DESCRIPTOR(Type, member, Choice, ...) \
    FIELD_DESCRIPTOR(Type, member, .each = &choices_##Choice, __VA_ARGS__)

/* A hidden value reads as a number far below any real one, and never as zero. */
#define UNKNOWN INT32_MIN
#define IS_KNOWN(value) \
    (sizeof(value) == 8 ? fixed_is_known((int64_t)(value)) : (int32_t)(value) != UNKNOWN)

static inline const char *field_key(const Field *field)
{
    return field->key ? field->key : field->member;
}

/* Whether files hold its values as words: a name, or the key of a member or a definition. */
static inline bool field_is_text(const Field *field)
{
    FieldKind kind = field->type->kind;
    return kind == FIELD_NAME || kind == FIELD_CHOICE || kind == FIELD_DEFINITION;
}

/* How many values the field has, and the bytes in each. */
int field_count(const Field *field);
size_t field_size(const Field *field);

/* Any kind but a name, widened: an unknown value of either width is exactly FIXED_UNKNOWN. Test for
 * that, and not with IS_KNOWN, as a seed fills all 63 bits. */
int64_t field_get(const Field *field, const void *row, int index);
void field_set(const Field *field, void *row, int index, int64_t value);

const Name *field_name(const Field *field, const void *row);

/* Whether a number is within the field's limits, if it has any. */
static inline bool field_allows(const Field *field, int64_t value)
{
    return (!field->min && !field->max) || (value >= field->min && value <= field->max);
}

/* The id or choice in the first of these fields that is one value of that type, or else 0. */
int32_t fields_find_value(Fields fields, const void *row, const FieldType *type);

/* What one value is called: the field's name, with the member's key if it has several. */
Name field_column(const Field *field, int index);
