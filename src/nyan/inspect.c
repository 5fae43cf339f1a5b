/* Reading what a patch would do. */
#include "nyan/member.h"

NyanObjects nyan_lineage(const NyanView *view, NyanObject object)
{
    ObjectList lineage = nyan_shape(view, object)->lineage;
    return (NyanObjects){lineage.items, lineage.count};
}

NyanObject nyan_patch_target(const NyanDatabase *database, NyanObject patch)
{
    return database->objects[patch].target;
}

NyanChanges nyan_patch_changes(const NyanView *view, NyanObject patch, Arena *arena)
{
    const NyanDatabase *database = view->database;
    NyanObjects lineage = nyan_lineage(view, patch);
    int room = 0, count = 0;
    EACH(part, lineage)
        room += nyan_shape(view, *part)->entries.count;

    NyanChange *changes = ARENA_NEW(arena, NyanChange, room);
    for (int i = lineage.count - 1; i >= 0; i--) {
        if (!nyan_is_patch(database, lineage.items[i]))
            continue;
        EACH(entry, nyan_shape(view, lineage.items[i])->entries)
            if (entry->operation && !nyan_member_describes_patch(view, patch, entry->member))
                changes[count++] =
                    (NyanChange){database->member_names.items[entry->member.name],
                                 nyan_operator_text(entry->operation)[0], entry->operand};
    }
    return (NyanChanges){changes, count};
}
