#include "nyan/operand.h"

#include "base/unicode.h"
#include "nyan/collection.h"
#include "nyan/number.h"
#include "nyan/scope.h"
#include "nyan/type.h"
#include "nyan/value.h"

#include <string.h>

static bool is_name(const Literal *literal, const char *name)
{
    return literal->value.kind == NYAN_OBJECT && strcmp(literal->value.text, name) == 0;
}

static bool mismatch(Loader *loader, const Type *type, const Literal *literal)
{
    const char *wanted = nyan_kind_phrase(type->kind);
    if (literal->value.kind != NYAN_OBJECT)
        return nyan_report(&loader->report, literal->spot, "expected %s, not %s", wanted,
                           nyan_kind_phrase(literal->value.kind));
    Suggestion near = {.typed = literal->value.text};
    if (type->kind == NYAN_BOOL) {
        suggestion_consider(&near, "True");
        suggestion_consider(&near, "False");
    }
    if (type->optional)
        suggestion_consider(&near, "None");
    return nyan_report(&loader->report, literal->spot, "expected %s, not '%s'%s", wanted,
                       literal->value.text, nyan_offer(&loader->syntax.arena, near.best));
}

static bool resolve_reference(Loader *loader, NyanObject within, const Type *type,
                              const Literal *literal, NyanValue *value)
{
    Word name = {literal->value.text, literal->spot};
    NyanObject object = nyan_scope_resolve(loader, within, name);
    if (!object || loader->headway[object].unlinked)
        return false;
    if (!nyan_descends(&loader->view, object, type->object))
        return nyan_report(&loader->report, name.spot, "'%s' does not descend from '%s'", name.text,
                           nyan_object_name(loader->database, type->object));
    if (type->children && object == type->object)
        return nyan_report(&loader->report, name.spot,
                           "expected a child of '%s', not that object itself",
                           nyan_object_name(loader->database, object));
    if (!type->abstract)
        ARRAY_PUSH(&loader->references, (Reference){object, name.spot});
    *value = (NyanValue){NYAN_OBJECT, .object = object};
    return true;
}

static bool resolve_none(Loader *loader, const Type *type, const Literal *literal, NyanValue *value)
{
    *value = (NyanValue){NYAN_NONE};
    return type->optional ||
           nyan_report(&loader->report, literal->spot, "None needs an optional type");
}

static bool resolve_scalar(Loader *loader, NyanObject within, const Type *type,
                           const Literal *literal, NyanValue *value)
{
    NyanKind wanted = type->kind, given = literal->value.kind;
    if (is_name(literal, "None"))
        return resolve_none(loader, type, literal, value);
    if (wanted == NYAN_OBJECT && given == NYAN_OBJECT)
        return resolve_reference(loader, within, type, literal, value);
    if (wanted == NYAN_BOOL && (is_name(literal, "True") || is_name(literal, "False"))) {
        *value = (NyanValue){NYAN_BOOL, .truth = is_name(literal, "True")};
        return true;
    }
    if ((wanted == NYAN_TEXT || wanted == NYAN_FILE) && given == NYAN_TEXT) {
        const char *text = arena_string(&loader->database->arena, literal->value.text);
        *value = (NyanValue){wanted, .text = text};
        return true;
    }
    if ((wanted == NYAN_INT || wanted == NYAN_FLOAT) &&
        (given == NYAN_INT || given == NYAN_FLOAT)) {
        *value = literal->value;
        return !nyan_number_convert(value, wanted) ||
               nyan_report(&loader->report, literal->spot, "this number is too large for an int");
    }
    return mismatch(loader, type, literal);
}

static void resolve_collection(Loader *loader, const ValueSyntax *syntax, Entry *entry)
{
    const Type *type = entry->type;
    bool pairs = syntax->form == FORM_PAIRS;
    bool by_key = entry->operation == OPERATOR_SUBTRACT || entry->operation == OPERATOR_INTERSECT;
    NyanKind kind = type->kind;
    if (kind == NYAN_DICT && by_key && !pairs)
        kind = NYAN_SET;
    if (syntax->literals.count && pairs != (kind == NYAN_DICT)) {
        nyan_report(&loader->report, syntax->spot, "%s",
                    pairs ? "expected a set, not a dict" : "expected a dict, like {key: value}");
        return;
    }

    int count = syntax->literals.count;
    NyanValue *items = ARENA_NEW(&loader->database->arena, NyanValue, count);
    for (int i = 0; i < count; i++)
        resolve_scalar(loader, entry->writer, pairs && i % 2 ? type->value : type->key,
                       &syntax->literals.items[i], &items[i]);
    entry->operand = nyan_collection_of(kind, items, pairs ? count / 2 : count);
}

void nyan_operand_resolve(Loader *loader, const ValueSyntax *syntax, Entry *entry)
{
    const Type *type = entry->type;
    bool single = syntax->literals.count == 1;
    const Literal *only = syntax->literals.items;
    bool collection = nyan_kind_is_collection(type->kind);
    if (single && is_name(only, "None") && (!collection || syntax->form == FORM_SINGLE)) {
        if (resolve_none(loader, type, only, &entry->operand) &&
            entry->operation != OPERATOR_ASSIGN)
            nyan_report(&loader->report, only->spot, "only '=' can take None");
    } else if (collection) {
        resolve_collection(loader, syntax, entry);
    } else if (!single) {
        nyan_report(&loader->report, syntax->spot, "expected %s, not %s",
                    nyan_kind_phrase(type->kind), syntax->form == FORM_PAIRS ? "a dict" : "a set");
    } else if (type->kind == NYAN_INT && only->value.kind == NYAN_FLOAT) {
        /* The fraction stays, for `*= 1.5`: results are truncated, not operands. */
        if (entry->operation == OPERATOR_ASSIGN)
            resolve_scalar(loader, entry->writer, type, only, &entry->operand);
        entry->operand = only->value;
    } else {
        resolve_scalar(loader, entry->writer, type, only, &entry->operand);
    }
}
