#include "support/story.h"

#include "rules/court/opinion.h"
#include "rules/realm/pact.h"
#include "rules/scenario/scenario.h"
#include "support/test.h"

Casting story_part(const State *state, const char *key)
{
    Casting casting =
        casting_of(state, (PersonaId){content_find(state->content, DEF_PERSONA, key)});
    if (!casting.character.n && !casting.planet.n)
        fail_msg("nobody plays \"%s\"", key);
    return casting;
}

HouseId story_house(const State *state, const char *key)
{
    return character_get(state, story_part(state, key).character)->house;
}

void assert_ally_enemy_and_debt(const State *state, HouseId house)
{
    HouseId ally = story_house(state, "friend"), enemy = story_house(state, "foe");
    CharacterId foe = house_get(state, enemy)->head;
    assert_int_equal(house_get(state, house)->ending, ENDING_NONE);
    assert_int_not_equal(ally.n, enemy.n);
    assert_non_null(pact_find(state, house, ally, PACT_ALLIANCE));
    assert_int_equal(character_get(state, foe)->enemy.n, house_get(state, house)->head.n);
    assert_non_null(character_grudge(state, foe, house));
    assert_true(house_loyalty_target(state, enemy, NULL) < house_loyalty_target(state, ally, NULL));

    const Promise *debt = promise_find(state, house, ally);
    assert_non_null(debt);
    assert_true(debt->due > state_game(state)->month);
}
