#include "rules/realm/inheritance.h"

#include "rules/court/character.h"

Portion house_portion(const State *state, HouseId house, CharacterId parent, CharacterId heir)
{
    Portion portion = {.worlds = house_holdings(state, house).count /
                                 content_for(state, house)->dynasties.partible_holdings};
    EACH(id, house_members(state, house)) {
        const Character *member = character_get(state, *id);
        if (portion.worlds && SAME(member->parent, parent) && !SAME(*id, heir) &&
            !member->jailer.n && !character_adult_check(state, *id).kind &&
            (!portion.child.n || member->born < character_get(state, portion.child)->born))
            portion.child = *id;
    }
    return portion.child.n ? portion : (Portion){0};
}

bool house_line_would_end(const State *state, HouseId house)
{
    const House *row = house_get(state, house);
    return row->liege.n && row->capital.n && !row->seat && !house_heir(state, house).n;
}
