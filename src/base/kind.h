/* Kinds: enumerations whose members each have named, typed arguments, as orders and events do.
 *
 * They are declared in one list, such as
 *
 *     #define ORDER_KINDS(KIND, ARG, ARGS) \
 *         KIND(ORDER_HUNT, hunt, ARG(ForceId, force, REQUIRED), "hunt with {force}") ...
 *
 * where KIND(CONSTANT, key, arguments, traits...) is one kind. ARG and ARGS are like FIELD and
 * FIELDS in field.h, and the list's owner says what the traits are.
 */
#pragma once

#include "base/field.h"

/* On a struct whose members must be named where it is initialised. gcc enforces that. */
#if __has_attribute(designated_init)
#define BY_NAME __attribute__((designated_init))
#else
#define BY_NAME
#endif

/* Expands a list for a macro that needs no kind's arguments. */
#define FOR_KINDS(LIST, KIND) LIST(KIND, KIND_NO_ARGUMENT, KIND_NO_ARGUMENT)
#define KIND_NO_ARGUMENT(...)

/* An enumeration, as DECLARE_CHOICES and DEFINE_CHOICES make one. */
#define KIND_CONSTANT(constant, ...) constant,
#define KIND_KEY(constant, key, ...) #key,
#define KIND_TALLY(...) +1
#define DECLARE_KINDS(Type, LIST)                              \
    typedef enum Type { FOR_KINDS(LIST, KIND_CONSTANT) } Type; \
    enum { Type##_COUNT = 0 FOR_KINDS(LIST, KIND_TALLY) };     \
    extern const Choices choices_##Type;                       \
    extern const FieldType field_type_##Type
#define DEFINE_KINDS(Type, LIST)                                                      \
    const Choices choices_##Type = {(const char *const[]){FOR_KINDS(LIST, KIND_KEY)}, \
                                    Type##_COUNT};                                    \
    const FieldType field_type_##Type = {FIELD_CHOICE, .choices = &choices_##Type}

/* The items of a table of traits, by kind. */
#define KIND_TRAITS(constant, key, arguments, ...) [constant] = {__VA_ARGS__},

/* A case for each kind of a list, so that a switch can pass over them and still need no default. */
#define KIND_CASE(constant, ...) case constant:
#define CASES(LIST) FOR_KINDS(LIST, KIND_CASE)

/* A case that returns a kind's arguments, where they are members of `DescribedRow` itself. The last
 * field only keeps the array from being empty. */
#define KIND_ARGUMENTS_CASE(constant, key, arguments, ...) \
    case constant: {                                       \
        static const Field fields[] = {arguments{0}};      \
        return (Fields){fields, COUNT_OF(fields) - 1};     \
    }

/* The same where `DescribedRow` ends in a union with a struct for each kind, named by its key. Each
 * struct begins with the kind, as the union does. */
#define KIND_UNION_CASE(constant, key, arguments, ...)                                     \
    case constant: {                                                                       \
        typedef __attribute__((unused)) __typeof__(((DescribedRow *)NULL)->key) Arguments; \
        static const Field fields[] = {arguments{0}};                                      \
        return (Fields){fields, COUNT_OF(fields) - 1};                                     \
    }
#define KIND_UNION_DESCRIPTOR(Type, member, ...)                                              \
    {#member, &field_type_##Type, offsetof(DescribedRow, kind) + offsetof(Arguments, member), \
     __VA_ARGS__},
#define KIND_UNION_DESCRIPTORS(Type, member, Choice, ...) \
    KIND_UNION_DESCRIPTOR(Type, member, .each = &choices_##Choice, __VA_ARGS__)
