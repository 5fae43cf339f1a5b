#include "content/bundle.h"

#include <string.h>

typedef struct Describer {
    Reader *reader;
    ARRAY(Alteration) found;
    Arena scratch;
} Describer;

static void describe_patch(Describer *describer, NyanObject patch, Relay relay,
                           DiscoveryId through);

static bool is_number(NyanValue value)
{
    return value.kind == NYAN_INT || value.kind == NYAN_FLOAT;
}

static void describe_number(Describer *describer, Alteration alteration, char operation,
                            NyanValue operand)
{
    double amount = operand.kind == NYAN_INT ? (double)operand.integer : operand.real;
    alteration.kind = operation == '='                       ? ALTERATION_SET
                      : operation == '+' || operation == '-' ? ALTERATION_ADD
                                                             : ALTERATION_SCALE;
    alteration.amount = fixed_from_double(operation == '-'   ? -amount
                                          : operation == '/' ? 1 / amount
                                                             : amount);
    ARRAY_PUSH(&describer->found, alteration);
}

/* The key of an object that stands for a word, such as a profession. */
static String entry_name(Reader *reader, NyanValue key)
{
    Error ignored;
    if (key.kind == NYAN_OBJECT)
        nyan_get(reader->view, key.object, "key", reader->arena, &key, &ignored);
    return key.kind == NYAN_TEXT ? arena_string(reader->arena, key.text)
                                 : nyan_print(reader->database, key, reader->arena);
}

/* Something is put into a list, or taken out. */
static void describe_item(Describer *describer, Alteration alteration, bool gained, NyanObject item)
{
    Reader *reader = describer->reader;
    if (nyan_is_patch(reader->database, item) && alteration.subject.kind == DEF_DISCOVERY &&
        !alteration.relay) {
        describe_patch(describer, item, gained ? RELAY_GAINED : RELAY_LOST,
                       (DiscoveryId){alteration.subject.n});
        return;
    }
    alteration.element = read_element(reader, item);
    if (alteration.element.kind)
        alteration.kind = gained ? ALTERATION_GAIN : ALTERATION_LOSS;
    ARRAY_PUSH(&describer->found, alteration);
}

static void describe_change(Describer *describer, Alteration alteration, NyanChange change)
{
    NyanValue operand = change.operand;
    bool adds = strchr("+|", change.operation);
    bool is_list = operand.kind == NYAN_SET || operand.kind == NYAN_ORDERED_SET;
    alteration.member = change.member;
    if (is_number(operand)) {
        describe_number(describer, alteration, change.operation, operand);
    } else if (operand.kind == NYAN_DICT && operand.count && is_number(operand.items[1]) && adds) {
        for (int i = 0; i < 2 * operand.count; i += 2) {
            alteration.entry = entry_name(describer->reader, operand.items[i]);
            describe_number(describer, alteration, '=', operand.items[i + 1]);
        }
    } else if (is_list && operand.count && operand.items[0].kind == NYAN_OBJECT &&
               (adds || change.operation == '-')) {
        for (int i = 0; i < operand.count; i++)
            describe_item(describer, alteration, adds, operand.items[i].object);
    } else {
        bool sets_flag = operand.kind == NYAN_BOOL && change.operation == '=';
        if (sets_flag && alteration.subject.n && kind_is_lockable(alteration.subject.kind) &&
            strcmp(change.member, "locked") == 0)
            alteration.kind = operand.truth ? ALTERATION_LOCK : ALTERATION_UNLOCK;
        else if (sets_flag)
            alteration.kind = ALTERATION_SWITCH;
        alteration.amount = sets_flag && operand.truth ? FIXED_ONE : 0;
        ARRAY_PUSH(&describer->found, alteration);
    }
}

static void describe_patch(Describer *describer, NyanObject patch, Relay relay, DiscoveryId through)
{
    Reader *reader = describer->reader;
    const NyanDatabase *database = reader->database;
    reader_depend(reader, patch);
    NyanObject target = nyan_patch_target(database, patch);
    Root owner = catalogue_owner(reader->catalogue, target);
    if (nyan_is_patch(database, target) && owner.kind == DEF_DISCOVERY && !relay) {
        relay = RELAY_CHANGED;
        through.n = owner.n;
        target = nyan_patch_target(database, target);
        owner = catalogue_owner(reader->catalogue, target);
    }
    Alteration alteration = {
        .subject = owner.kind == ROOT_FIGURES ? (DefinitionRef){0} : owner,
        .object = strrchr(nyan_object_name(database, target), '.') + 1,
        .element = read_element(reader, target),
        .relay = relay,
        .through = through,
    };
    EACH(change, nyan_patch_changes(reader->view, patch, &describer->scratch))
        describe_change(describer, alteration, *change);
}

void read_Bundle(Reader *reader, Source source, Bundle *out)
{
    Describer describer = {reader};
    for (int i = 0, count = reader_length(reader, source); i < count; i++) {
        Patch patch;
        read_Patch(reader, reader_item(source, i), &patch);
        if (!reader->failed)
            describe_patch(&describer, patch, RELAY_NONE, (DiscoveryId){0});
    }
    *out = (Bundle){arena_copy(reader->arena, describer.found.items,
                               sizeof(Alteration) * (size_t)describer.found.count),
                    describer.found.count};
    ARRAY_FREE(&describer.found);
    arena_free(&describer.scratch);
}
