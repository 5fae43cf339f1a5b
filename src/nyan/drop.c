#include "nyan/drop.h"

#include "nyan/collection.h"
#include "nyan/member.h"
#include "nyan/scope.h"
#include "nyan/value.h"

#include <string.h>

bool nyan_drop_name(Loader *loader, NyanObject within, Word name)
{
    return nyan_report(
        &loader->dropped, name.spot,
        MESSAGE_OF("'{name}' is dropped from '{object}', because it no longer exists",
                   {"name", name.text}, {"object", nyan_object_name(loader->database, within)}));
}

bool nyan_drop_entry(Loader *loader, NyanObject within, Word member, const char *cause)
{
    const char *message = nyan_is_patch(loader->database, within)
                              ? N_("'{member}' is dropped from the patch '{object}': {cause}")
                              : N_("'{member}' is dropped from '{object}': {cause}");
    return nyan_report(&loader->dropped, member.spot,
                       MESSAGE_OF(message, {"member", member.text},
                                  {"object", nyan_object_name(loader->database, within)},
                                  {"cause", cause}));
}

/* Objects that lost a parent or their target */

static bool is_lost(Loader *loader, const ObjectSyntax *syntax, Word name)
{
    NyanObject found = nyan_scope_find(loader, syntax->outer, name);
    return !found || loader->status[found].unlinked;
}

static void report_unlinked(Loader *loader, NyanObject object)
{
    const ObjectSyntax *syntax = nyan_loader_syntax(loader, object);
    Word lost = syntax->target;
    for (int i = 0; !lost.text || !is_lost(loader, syntax, lost); i++)
        lost = syntax->parents.items[i].name;
    const char *message =
        syntax->target.text
            ? N_("the patch '{object}' is dropped, because '{name}' no longer exists")
            : N_("'{object}' is dropped, because '{name}' no longer exists");
    nyan_report(&loader->dropped, lost.spot,
                MESSAGE_OF(message, {"object", nyan_object_name(loader->database, object)},
                           {"name", lost.text}));
}

/* It keeps its name, for the sake of those that are nested in it. */
static void make_empty(NyanDatabase *database, NyanObject object)
{
    Object *emptied = &database->objects[object];
    ObjectList alone = {arena_copy(&database->arena, &object, sizeof object), 1};
    *emptied = (Object){emptied->name, emptied->spot, .shape.lineage = alone};
}

/* Objects that lost a value */

/* Whether it names an object that lacks a value, as its type does not allow. Reports it if so. */
static bool is_unusable(Loader *loader, const Entry *entry, const Type *type, NyanValue value)
{
    const NyanDatabase *database = loader->database;
    const Entry *lacking = value.kind == NYAN_OBJECT && !type->abstract
                               ? nyan_member_unassigned(&loader->view, value.object)
                               : NULL;
    if (lacking)
        nyan_report(&loader->dropped, entry->spot,
                    MESSAGE_OF("'{name}' is dropped from '{object}', because it has no value for "
                               "'{member}'",
                               {"name", nyan_object_name(database, value.object)},
                               {"object", nyan_object_name(database, entry->writer)},
                               {"member", database->member_names.items[lacking->member.name]}));
    return lacking;
}

/* Returns whether the entry itself has lost its value. */
static bool prune(Loader *loader, Entry *entry)
{
    NyanValue *operand = &entry->operand;
    if (!nyan_kind_is_collection(operand->kind)) {
        bool loses = is_unusable(loader, entry, entry->type, *operand);
        if (loses)
            nyan_entry_unset(entry);
        return loses;
    }
    size_t stride = nyan_collection_stride(operand->kind);
    NyanValue *items = (NyanValue *)operand->items;
    int kept = 0;
    for (int i = 0; i < operand->count; i++) {
        const NyanValue *item = &items[i * stride];
        if (!is_unusable(loader, entry, entry->type->key, item[0]) &&
            !(operand->kind == NYAN_DICT &&
              is_unusable(loader, entry, entry->type->value, item[1])))
            memmove(&items[kept++ * stride], item, stride * sizeof *items);
    }
    operand->count = kept;
    return false;
}

static bool prune_all(Loader *loader)
{
    bool any_lost = false;
    EACH(object, loader->order)
        EACH(entry, loader->database->objects[*object].shape.entries)
            if (nyan_loader_is_lenient(loader, entry->spot))
                any_lost |= prune(loader, (Entry *)entry);
    return any_lost;
}

void nyan_drop_remains(Loader *loader)
{
    for (NyanObject object = 1; object < nyan_root(loader->database); object++)
        if (loader->status[object].unlinked) {
            report_unlinked(loader, object);
            make_empty(loader->database, object);
        }
    /* Each value that is lost may leave another object without one that it needs. */
    bool may_lack = loader->dropped.findings.count > 0;
    for (int round = 0; may_lack && round < NYAN_NESTING_LIMIT; round++)
        may_lack = prune_all(loader);
}
