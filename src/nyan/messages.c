#include "nyan/messages.h"

#include "nyan/member.h"
#include "nyan/type.h"
#include "nyan/value.h"

typedef ARRAY(NyanMessage) Found;

static void add_entry(Found *found, const NyanDatabase *database, const Entry *entry)
{
    Member member = entry->member;
    const Entry *declaration =
        nyan_entry_find(database->objects[member.owner].shape.entries, member);
    bool is_list = nyan_kind_is_collection(entry->operand.kind);
    const NyanValue *values = is_list ? entry->operand.items : &entry->operand;
    for (int i = 0; i < (is_list ? entry->operand.count : 1); i++)
        if (values[i].kind == NYAN_TEXT)
            ARRAY_PUSH(found, (NyanMessage){
                                  .object = entry->writer,
                                  .member = database->member_names.items[member.name],
                                  .place = nyan_place(database, entry->spot),
                                  .declarer = member.owner,
                                  .declaration = nyan_place(database, declaration->spot),
                                  .text = values[i].text,
                                  .is_appended = !is_list && entry->operation == OPERATOR_ADD,
                              });
}

NyanMessages nyan_messages(const NyanDatabase *database, Arena *arena)
{
    ARRAY(Entry) entries = {0};
    for (NyanObject object = 1; object <= database->object_count; object++)
        EACH(entry, database->objects[object].shape.entries)
            if (nyan_type_holds_messages(entry->type))
                ARRAY_PUSH(&entries, *entry);
    ARRAY_SORT(&entries, nyan_entry_compare_places);

    Found found = {0};
    EACH(entry, entries)
        add_entry(&found, database, entry);
    ARRAY_FREE(&entries);
    NyanMessages messages = ARRAY_KEEP(NyanMessages, arena, &found);
    ARRAY_FREE(&found);
    return messages;
}

NyanObject nyan_declarer(const NyanView *view, NyanObject object, const char *member)
{
    int name = lookup_get(&view->database->member_by_name, member, -1);
    Match match = nyan_member_match(view, object, REACH_LINEAGE, name);
    return match.entry && !match.rival ? match.entry->member.owner : 0;
}
