#include "nyan/operand.h"

#include "base/unicode.h"
#include "nyan/collection.h"
#include "nyan/drop.h"
#include "nyan/number.h"
#include "nyan/scope.h"
#include "nyan/type.h"
#include "nyan/value.h"

#include <string.h>

static bool is_name(const Literal *literal, const char *name)
{
    return literal->value.kind == NYAN_OBJECT && strcmp(literal->value.text, name) == 0;
}

static bool refuse_kind(Loader *loader, Spot spot, NyanKind wanted, NyanKind given)
{
    return nyan_report(&loader->report, spot,
                       MESSAGE_OF(nyan_kind_words(given).is_unexpected,
                                  {"expectation", _(nyan_kind_words(wanted).is_expected)}));
}

static bool mismatch(Loader *loader, const Type *type, const Literal *literal)
{
    if (literal->value.kind != NYAN_OBJECT)
        return refuse_kind(loader, literal->spot, type->kind, literal->value.kind);
    Suggestion near = {.typed = literal->value.text};
    if (type->kind == NYAN_BOOL) {
        suggestion_consider(&near, VERBATIM("True"));
        suggestion_consider(&near, VERBATIM("False"));
    }
    if (type->optional)
        suggestion_consider(&near, VERBATIM("None"));
    return nyan_report_near(&loader->report, literal->spot, near.best,
                            MESSAGE_OF("{expectation}, not '{found}'",
                                       {"expectation", _(nyan_kind_words(type->kind).is_expected)},
                                       {"found", literal->value.text}));
}

static bool resolve_reference(Loader *loader, NyanObject within, const Type *type,
                              const Literal *literal, NyanValue *value)
{
    Word name = {literal->value.text, literal->spot};
    NyanObject object = nyan_scope_resolve(loader, within, name);
    if (!object && nyan_loader_is_lenient(loader, name.spot))
        return nyan_drop_name(loader, within, name);
    if (!object || loader->status[object].unlinked)
        return false;
    if (!nyan_descends(&loader->view, object, type->object))
        return nyan_report(
            &loader->report, name.spot,
            MESSAGE_OF("'{object}' does not descend from '{ancestor}'", {"object", name.text},
                       {"ancestor", nyan_object_name(loader->database, type->object)}));
    if (type->children && object == type->object)
        return nyan_report(&loader->report, name.spot,
                           MESSAGE_OF("expected a child of '{object}', not that object itself",
                                      {"object", nyan_object_name(loader->database, object)}));
    if (!type->abstract)
        ARRAY_PUSH(&loader->references, (Reference){object, name.spot});
    *value = (NyanValue){NYAN_OBJECT, .object = object};
    return true;
}

static bool resolve_none(Loader *loader, const Type *type, const Literal *literal, NyanValue *value)
{
    *value = (NyanValue){NYAN_NONE};
    return type->optional ||
           nyan_report(&loader->report, literal->spot, MESSAGE_OF("None needs an optional type"));
}

static bool resolve_scalar(Loader *loader, NyanObject within, const Type *type,
                           const Literal *literal, NyanValue *value)
{
    NyanKind wanted = type->kind, given = literal->value.kind;
    if (is_name(literal, VERBATIM("None")))
        return resolve_none(loader, type, literal, value);
    if (wanted == NYAN_OBJECT && given == NYAN_OBJECT)
        return resolve_reference(loader, within, type, literal, value);
    if (wanted == NYAN_BOOL &&
        (is_name(literal, VERBATIM("True")) || is_name(literal, VERBATIM("False")))) {
        *value = (NyanValue){NYAN_BOOL, .truth = is_name(literal, VERBATIM("True"))};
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
               nyan_report(&loader->report, literal->spot,
                           MESSAGE_OF("this number is too large for an int"));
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
        nyan_report_text(&loader->report, syntax->spot,
                         pairs ? _("expected a set, not a dict")
                               : _("expected a dict, like {key: value}"));
        return;
    }

    const Literal *literals = syntax->literals.items;
    NyanValue *items = ARENA_NEW(&loader->database->arena, NyanValue, syntax->literals.count);
    int stride = pairs ? 2 : 1, kept = 0;
    for (int i = 0; i < syntax->literals.count; i += stride) {
        bool sound = resolve_scalar(loader, entry->writer, type->key, &literals[i], &items[kept]);
        if (pairs)
            sound &= resolve_scalar(loader, entry->writer, type->value, &literals[i + 1],
                                    &items[kept + 1]);
        kept += sound ? stride : 0;
    }
    entry->operand = nyan_collection_of(kind, items, kept / stride);
}

void nyan_operand_resolve(Loader *loader, const ValueSyntax *syntax, Entry *entry)
{
    const Type *type = entry->type;
    bool single = syntax->literals.count == 1;
    const Literal *only = syntax->literals.items;
    bool collection = nyan_kind_is_collection(type->kind);
    if (single && is_name(only, VERBATIM("None")) && (!collection || syntax->form == FORM_SINGLE)) {
        if (resolve_none(loader, type, only, &entry->operand) &&
            entry->operation != OPERATOR_ASSIGN)
            nyan_report(&loader->report, only->spot, MESSAGE_OF("only '=' can take None"));
    } else if (collection) {
        resolve_collection(loader, syntax, entry);
    } else if (!single) {
        refuse_kind(loader, syntax->spot, type->kind,
                    syntax->form == FORM_PAIRS ? NYAN_DICT : NYAN_SET);
    } else if (type->kind == NYAN_INT && only->value.kind == NYAN_FLOAT) {
        /* The fraction stays, for `*= 1.5`: results are truncated, not operands. */
        if (entry->operation == OPERATOR_ASSIGN)
            resolve_scalar(loader, entry->writer, type, only, &entry->operand);
        entry->operand = only->value;
    } else if (!resolve_scalar(loader, entry->writer, type, only, &entry->operand) &&
               nyan_loader_is_lenient(loader, entry->spot)) {
        nyan_entry_unset(entry);
        loader->status[entry->writer].flawed = true;
    }
}
