/* A hash of what a database says, however its files say it. */
#include "base/hash.h"
#include "nyan/collection.h"
#include "nyan/type.h"

static uint64_t hash_value(uint64_t hash, NyanValue value)
{
    hash = hash_number(hash, value.kind);
    switch (value.kind) {
    case NYAN_NONE:
    case NYAN_FILE:
        break;
    case NYAN_BOOL:
        return hash_number(hash, value.truth);
    case NYAN_INT:
    case NYAN_FLOAT: /* by its bits */
        return hash_number(hash, value.integer);
    case NYAN_TEXT:
        return hash_string(hash, value.text);
    case NYAN_OBJECT:
        return hash_number(hash, value.object);
    case NYAN_SET:
    case NYAN_ORDERED_SET:
    case NYAN_DICT:
        for (size_t i = 0; i < (size_t)value.count * nyan_collection_stride(value.kind); i++)
            hash = hash_value(hash, value.items[i]);
        break;
    }
    return hash;
}

static uint64_t hash_entry(const NyanDatabase *database, const Entry *entry)
{
    uint64_t hash = hash_string(0, database->member_names.items[entry->member.name]);
    hash = hash_number(hash_number(hash, entry->member.owner), entry->type->kind);
    hash = hash_number(hash_number(hash, entry->operation), entry->overrides);
    return hash_value(hash, entry->operand);
}

static uint64_t hash_object(uint64_t hash, const NyanDatabase *database, const Object *object)
{
    hash = hash_number(hash_string(hash, object->name), object->target);
    EACH(parent, object->shape.parents)
        hash = hash_number(hash, *parent);
    EACH(addition, object->additions)
        hash = hash_number(hash_number(hash, -addition->parent), addition->in_front);

    /* The order of an object's members means nothing, and a sum does not depend on it. */
    uint64_t entries = 0;
    EACH(entry, object->shape.entries)
        if (!nyan_type_holds_messages(entry->type) && entry->type->kind != NYAN_FILE)
            entries += hash_entry(database, entry);
    return hash_number(hash, (int64_t)entries);
}

uint64_t nyan_digest(const NyanDatabase *database)
{
    uint64_t hash = 0;
    for (NyanObject object = 1; object <= database->object_count; object++)
        hash = hash_object(hash, database, &database->objects[object]);
    return hash;
}
