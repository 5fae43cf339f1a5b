/* The third pass: each object's entries, after those of its ancestors and targets. */
#include "nyan/drop.h"
#include "nyan/member.h"
#include "nyan/operand.h"
#include "nyan/scope.h"
#include "nyan/type.h"
#include "nyan/value.h"

#include <string.h>

typedef struct Definer {
    Loader *loader;
    NyanObject object;
    ARRAY(NyanObject) last_declarer; /* by member name */
} Definer;

static int intern(Definer *definer, const char *name)
{
    NyanDatabase *database = definer->loader->database;
    int number = lookup_get(&database->member_by_name, name, database->member_names.count);
    if (number == database->member_names.count) {
        const char *kept = arena_string(&database->arena, name);
        lookup_add(&database->member_by_name, kept, number);
        ARRAY_PUSH(&database->member_names, kept);
        ARRAY_PUSH(&definer->last_declarer, 0);
    }
    return number;
}

static bool written_twice(Loader *loader, Spot spot, const char *name)
{
    return nyan_report(&loader->report, spot,
                       MESSAGE_OF("'{member}' is written twice in this object", {"member", name}));
}

/* A faulty type leaves the member declared, without one, unless the file is lenient. */
static bool declare(Definer *definer, const MemberSyntax *syntax, Entry *entry)
{
    Loader *loader = definer->loader;
    int name = intern(definer, syntax->name.text);
    const Entry *known =
        nyan_member_match(&loader->view, definer->object, REACH_TARGETS, name).entry;
    if (known)
        return nyan_report(
            &loader->report, syntax->name.spot,
            MESSAGE_OF("'{member}' is already declared by '{object}'; leave out the type",
                       {"member", syntax->name.text},
                       {"object", nyan_object_name(loader->database, known->member.owner)}));
    definer->last_declarer.items[name] = definer->object;
    entry->member = (Member){name, definer->object};
    entry->type = nyan_type_resolve(loader, definer->object, syntax->type);
    return entry->type || !nyan_loader_is_lenient(loader, syntax->name.spot);
}

/* The object that has this full name, if it is within reach; or 0. */
static NyanObject find_ancestor(const Loader *loader, NyanObject object, const char *name)
{
    NyanObject found = nyan_find(loader->database, name);
    return found && nyan_reaches(&loader->view, object, found) ? found : 0;
}

/* An ancestor may be named as it would be anywhere else, or by the end of its full name. */
static NyanObject find_qualifier(Definer *definer, Word member, size_t length, Error *error)
{
    Loader *loader = definer->loader;
    Word name = {arena_substring(&loader->syntax.arena, member.text, length), member.spot};
    NyanObject named = nyan_scope_find(loader, definer->object, name);
    if (named && nyan_reaches(&loader->view, definer->object, named))
        return named;
    named = nyan_member_qualifier(&loader->view, definer->object, REACH_TARGETS, name.text, error);
    EACH(rename, loader->renames)
        if (!named && nyan_name_ends_with(rename->from, name.text))
            named =
                find_ancestor(loader, definer->object, nyan_loader_renamed(loader, rename->from));
    return named;
}

/* An entry for the member that once had this name, or NULL. */
static const Entry *find_renamed(Loader *loader, NyanObject object, const char *name)
{
    EACH(rename, loader->renames) {
        if (!nyan_name_ends_with(rename->from, name))
            continue;
        char *full = arena_string(&loader->syntax.arena, nyan_loader_renamed(loader, rename->from));
        char *dot = strrchr(full, '.');
        if (!dot)
            continue;
        *dot = '\0';
        NyanObject declarer = find_ancestor(loader, object, full);
        Error ignored;
        if (declarer)
            return nyan_member_find(&loader->view, declarer, REACH_LINEAGE, dot + 1, &ignored);
    }
    return NULL;
}

static bool inherit(Definer *definer, const MemberSyntax *syntax, Entry *entry)
{
    Loader *loader = definer->loader;
    Word written = syntax->name;
    const char *name = nyan_last_part(written.text);
    Error error;
    NyanObject through = definer->object;
    if (name != written.text)
        through = find_qualifier(definer, written, (size_t)(name - written.text - 1), &error);
    const Entry *known =
        through ? nyan_member_find(&loader->view, through, REACH_TARGETS, name, &error) : NULL;
    if (through && !known)
        known = find_renamed(loader, through, name);
    if (known) {
        entry->member = known->member;
        entry->type = known->type;
        return true;
    }
    int number = lookup_get(&loader->database->member_by_name, name, -1);
    if (number >= 0 && definer->last_declarer.items[number] == definer->object)
        return written_twice(loader, written.spot, name);
    return nyan_loader_is_lenient(loader, written.spot)
               ? nyan_drop_entry(loader, definer->object, written, error.message)
               : nyan_report_text(&loader->report, written.spot, error.message);
}

static bool check_operator(Loader *loader, const MemberSyntax *syntax, const Entry *entry)
{
    Report *report = &loader->report;
    Spot spot = syntax->operator_spot;
    const LoadStatus *status = &loader->status[entry->writer];
    const char *text = nyan_operator_text(entry->operation);
    if (!nyan_kind_allows(entry->type->kind, entry->operation))
        return nyan_report(
            report, spot,
            MESSAGE_OF(nyan_kind_words(entry->type->kind).refuses_operator, {"operator", text}));
    if (entry->overrides > status->patch_depth)
        return nyan_report_text(report, spot,
                                status->patch_depth
                                    ? _("there are more '@' than targets to pass them to")
                                    : _("only a patch can use '@'"));
    if (entry->operation != OPERATOR_ASSIGN && !status->flawed &&
        !nyan_member_is_assigned(&loader->view, entry->writer, REACH_TARGETS, entry->member))
        return nyan_report(report, spot,
                           MESSAGE_OF("'{operator}' has nothing to change: no ancestor or target "
                                      "sets '{member}' with '='",
                                      {"operator", text}, {"member", syntax->name.text}));
    return true;
}

static bool inherits_flaw(const Loader *loader, const Object *object)
{
    ObjectList parents = object->shape.parents;
    EACH(parent, parents)
        if (loader->status[*parent].flawed)
            return true;
    return loader->status[object->target].flawed;
}

static void define(Definer *definer)
{
    Loader *loader = definer->loader;
    NyanDatabase *database = loader->database;
    Object *object = &database->objects[definer->object];
    const MemberSyntax *members = nyan_loader_syntax(loader, definer->object)->members;
    int written = 0, count = 0;
    for (const MemberSyntax *syntax = members; syntax; syntax = syntax->next)
        written++;

    LoadStatus *status = &loader->status[definer->object];
    status->flawed = inherits_flaw(loader, object);
    Entry *entries = ARENA_NEW(&database->arena, Entry, written);
    for (const MemberSyntax *syntax = members; syntax; syntax = syntax->next) {
        Entry entry = {.operation = syntax->operation,
                       .overrides = syntax->overrides,
                       .writer = definer->object,
                       .spot = syntax->name.spot};
        if (!(syntax->type ? declare : inherit)(definer, syntax, &entry))
            continue;
        if (entry.type && entry.operation && check_operator(loader, syntax, &entry))
            nyan_operand_resolve(loader, &syntax->value, &entry);
        entries[count++] = entry;
    }
    status->flawed |= count < written;

    array_sort(entries, count, sizeof *entries, nyan_entry_compare);
    object->shape.entries = (Entries){entries, count};
    for (int i = 1; i < count; i++) {
        Member member = entries[i].member;
        if (nyan_member_compare(member, entries[i - 1].member) == 0)
            written_twice(loader, entries[i].spot, database->member_names.items[member.name]);
    }
}

static void check_concrete(Loader *loader, Reference reference)
{
    LoadStatus *status = &loader->status[reference.object];
    if (status->known_concrete || status->flawed)
        return;
    const Entry *unassigned = nyan_member_unassigned(&loader->view, reference.object);
    status->known_concrete = !unassigned;
    if (unassigned)
        nyan_report(
            &loader->report, reference.spot,
            MESSAGE_OF("'{object}' has no value for '{member}', so only an abstract() type can "
                       "refer to it",
                       {"object", nyan_object_name(loader->database, reference.object)},
                       {"member", loader->database->member_names.items[unassigned->member.name]}));
}

void nyan_define_members(Loader *loader)
{
    Definer definer = {loader};
    ARRAY_RESERVE(&definer.last_declarer, 1);
    for (int i = 0; i < loader->order.count && !nyan_report_is_full(&loader->report); i++) {
        definer.object = loader->order.items[i];
        define(&definer);
    }
    ARRAY_FREE(&definer.last_declarer);
    for (int i = 0; i < loader->references.count && !nyan_report_is_full(&loader->report); i++)
        check_concrete(loader, loader->references.items[i]);
}
