#include "nyan/type.h"

#include "base/unicode.h"
#include "nyan/drop.h"
#include "nyan/scope.h"
#include "nyan/value.h"

#include <string.h>

typedef struct BuiltIn {
    const char *name;
    int arguments;
    Type type; /* without a kind for a modifier */
} BuiltIn;

static const BuiltIn built_ins[] = {
    {"int", 0, {NYAN_INT}},
    {"float", 0, {NYAN_FLOAT}},
    {"bool", 0, {NYAN_BOOL}},
    {"text", 0, {NYAN_TEXT}},
    {"message", 0, {NYAN_TEXT, .is_message = true}},
    {"file", 0, {NYAN_FILE}},
    {"set", 1, {NYAN_SET}},
    {"orderedset", 1, {NYAN_ORDERED_SET}},
    {"dict", 2, {NYAN_DICT}},
    {"optional", 1, {.optional = true}},
    {"abstract", 1, {.abstract = true}},
    {"children", 1, {.children = true}},
};

static const Type *keep(Loader *loader, Type type)
{
    return arena_copy(&loader->database->arena, &type, sizeof type);
}

static bool check_arguments(Loader *loader, const TypeSyntax *syntax, int wanted)
{
    static const char *const refusals[] = {N_("'{type}' takes nothing in brackets"),
                                           N_("'{type}' takes one type in brackets"),
                                           N_("'{type}' takes two types in brackets")};
    return syntax->argument_count == wanted ||
           nyan_report(&loader->report, syntax->name.spot,
                       MESSAGE_OF(refusals[wanted], {"type", syntax->name.text}));
}

static const Type *resolve_reference(Loader *loader, NyanObject within, const TypeSyntax *syntax)
{
    Word name = syntax->name;
    NyanObject object = nyan_scope_find(loader, within, name);
    if (object)
        return check_arguments(loader, syntax, 0) ? keep(loader, (Type){NYAN_OBJECT, object})
                                                  : NULL;
    if (nyan_loader_is_lenient(loader, name.spot)) {
        nyan_drop_name(loader, within, name);
        return NULL;
    }
    Suggestion near = {.typed = name.text};
    for (int i = 0; i < COUNT_OF(built_ins); i++)
        suggestion_consider(&near, built_ins[i].name);
    const char *meant = near.best ? near.best : nyan_scope_suggest(loader, within, name);
    nyan_report_near(&loader->report, name.spot, meant,
                     MESSAGE_OF("unknown type '{type}'", {"type", name.text}));
    return NULL;
}

static const Type *resolve_element(Loader *loader, NyanObject within, const TypeSyntax *syntax,
                                   bool is_key)
{
    const Type *type = nyan_type_resolve(loader, within, syntax);
    if (type && nyan_kind_is_collection(type->kind))
        nyan_report(&loader->report, syntax->name.spot,
                    MESSAGE_OF("a set or dict cannot hold another"));
    else if (type && type->optional && is_key)
        nyan_report(&loader->report, syntax->name.spot,
                    MESSAGE_OF("a set's elements and a dict's keys cannot be optional"));
    else
        return type;
    return NULL;
}

static const Type *resolve_collection(Loader *loader, NyanObject within, const TypeSyntax *syntax,
                                      Type type)
{
    type.key = resolve_element(loader, within, syntax->arguments[0], true);
    if (type.kind == NYAN_DICT)
        type.value = resolve_element(loader, within, syntax->arguments[1], false);
    return type.key && (type.value || type.kind != NYAN_DICT) ? keep(loader, type) : NULL;
}

static const Type *resolve_modified(Loader *loader, NyanObject within, const TypeSyntax *syntax,
                                    Type modifier)
{
    const Type *inner = nyan_type_resolve(loader, within, syntax->arguments[0]);
    if (!inner)
        return NULL;
    Type type = *inner;
    type.optional |= modifier.optional;
    type.abstract |= modifier.abstract;
    type.children |= modifier.children;
    return keep(loader, type);
}

const Type *nyan_type_resolve(Loader *loader, NyanObject within, const TypeSyntax *syntax)
{
    for (const BuiltIn *known = built_ins; known < built_ins + COUNT_OF(built_ins); known++) {
        if (strcmp(known->name, syntax->name.text) != 0)
            continue;
        if (!check_arguments(loader, syntax, known->arguments))
            return NULL;
        if (!known->arguments)
            return &known->type;
        return known->type.kind ? resolve_collection(loader, within, syntax, known->type)
                                : resolve_modified(loader, within, syntax, known->type);
    }
    return resolve_reference(loader, within, syntax);
}

bool nyan_type_equal(const Type *a, const Type *b)
{
    if (!a || !b)
        return a == b;
    return a->kind == b->kind && a->object == b->object && a->optional == b->optional &&
           a->abstract == b->abstract && a->children == b->children &&
           a->is_message == b->is_message && nyan_type_equal(a->key, b->key) &&
           nyan_type_equal(a->value, b->value);
}

bool nyan_type_holds_messages(const Type *type)
{
    return type->is_message || (type->key && !type->value && type->key->is_message);
}

KindWords nyan_kind_words(NyanKind kind)
{
    static const KindWords words[] = {
        [NYAN_BOOL] = {N_("expected a bool"), NULL, N_("'{operator}' does not work on a bool")},
        [NYAN_INT] = {N_("expected an int"), N_("{expectation}, not an int"),
                      N_("'{operator}' does not work on an int")},
        [NYAN_FLOAT] = {N_("expected a float"), N_("{expectation}, not a float"),
                        N_("'{operator}' does not work on a float")},
        [NYAN_TEXT] = {N_("expected text"), N_("{expectation}, not text"),
                       N_("'{operator}' does not work on text")},
        [NYAN_FILE] = {N_("expected a file"), NULL, N_("'{operator}' does not work on a file")},
        [NYAN_OBJECT] = {N_("expected an object"), NULL,
                         N_("'{operator}' does not work on an object")},
        [NYAN_SET] = {N_("expected a set"), N_("{expectation}, not a set"),
                      N_("'{operator}' does not work on a set")},
        [NYAN_ORDERED_SET] = {N_("expected an ordered set"), NULL,
                              N_("'{operator}' does not work on an ordered set")},
        [NYAN_DICT] = {N_("expected a dict"), N_("{expectation}, not a dict"),
                       N_("'{operator}' does not work on a dict")},
    };
    return words[kind];
}
