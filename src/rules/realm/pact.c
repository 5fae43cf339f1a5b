#include "rules/realm/pact.h"

const Pact *pact_find(const State *state, HouseId house, HouseId other, PactKind kind)
{
    EACH(pact, pact_between(state, house.n, house.n))
        if (pact->kind == kind && (!other.n || SAME(pact->other, other)))
            return pact;
    return NULL;
}

int house_pact_count(const State *state, HouseId house, PactKind kind)
{
    int count = 0;
    EACH(pact, pact_between(state, house.n, house.n))
        count += pact->kind == kind;
    return count;
}

const Promise *promise_find(const State *state, HouseId house, HouseId other)
{
    EACH(promise, promise_between(state, house.n, house.n))
        if (SAME(promise->other, other))
            return promise;
    return NULL;
}

bool houses_are_wed(const State *state, HouseId house, HouseId other)
{
    EACH(member, house_members(state, house)) {
        CharacterId spouse = character_get(state, *member)->spouse;
        if (spouse.n && SAME(character_get(state, spouse)->house, other))
            return true;
    }
    return false;
}
