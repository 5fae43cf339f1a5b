#include "sim/court/family.h"

#include "rules/court/character.h"
#include "rules/court/following.h"
#include "sim/court/character.h"
#include "sim/court/office.h"
#include "sim/event.h"

static int members_needed(const State *state, HouseId house)
{
    return content_for(state, house)->founding.least_members + house_holdings(state, house).count;
}

/* A House of the same realm or, for one that stands alone, of any. */
static HouseId draw_neighbour(const State *state, HouseId house, Dice *dice)
{
    HouseIds realm = house_jurisdiction(state, house_sovereign(state, house));
    return realm.count > 1 ? realm.items[dice_index(dice, realm.count)]
                           : (HouseId){1 + dice_index(dice, state_count(state, TABLE_HOUSE))};
}

/* Once the game has begun, a seat arranges its own marriages. */
static void seek_match(World *world, CharacterId id, Dice *dice)
{
    const State *state = &world->state;
    HouseId own = character_get(state, id)->house, other = draw_neighbour(state, own, dice);
    bool arranged =
        state_game(state)->month && (house_get(state, own)->seat || house_get(state, other)->seat);
    CharacterId match = arranged ? (CharacterId){0} : house_match_for(state, other, id);
    if (match.n)
        characters_wed(world, id, match, (EventId){0});
}

/* A tie is returned unless the other has one of that kind already. */
static void seek_tie(World *world, CharacterId id, Dice *dice)
{
    const State *state = &world->state;
    CharacterIds members =
        house_members(state, draw_neighbour(state, character_get(state, id)->house, dice));
    CharacterId met = members.items[dice_index(dice, members.count)];
    Character *self = character_edit(world, id), *other = character_edit(world, met);
    bool friendly = !dice_chance(dice, content_of_character(state, id)->lives.enmity);
    CharacterId *own = friendly ? &self->friend : &self->enemy,
                *theirs = friendly ? &other->friend : &other->enemy;
    if (own->n || SAME(met, id) || SAME(self->friend, met) || SAME(self->enemy, met) ||
        SAME(self->spouse, met) || character_adult_check(state, met).kind)
        return;
    *own = met;
    if (!theirs->n && !SAME(other->friend, id) && !SAME(other->enemy, id))
        *theirs = id;
}

void families_found(World *world)
{
    const Founding *founding = &world->state.content->founding;
    EACH_ID(CharacterId, id, state_ids(&world->state, TABLE_CHARACTER)) {
        Dice dice = world_dice(world, "a past", id.n);
        const Court *court = &content_of_character(&world->state, id)->court;
        for (int years = 0;
             years < founding->past_years && !character_adult_check(&world->state, id).kind;
             years++) {
            if (dice_chance(&dice, court->weddings))
                seek_match(world, id, &dice);
            if (dice_chance(&dice, fixed_mul(court->quarrels, founding->past_quarrels)))
                seek_tie(world, id, &dice);
        }
    }
}

static void bear_child(World *world, CharacterId id)
{
    const State *state = &world->state;
    const Lives *lives = &content_of_character(state, id)->lives;
    Character parent = *character_get(state, id);
    CharacterIds kin = house_members(state, parent.house);
    CharacterId mother = parent.woman ? id : parent.spouse;
    bool crowded = kin.count >= members_needed(state, parent.house) + lives->spare_members &&
                   !character_is_head(state, id);
    if (!parent.spouse.n || parent.jailer.n || crowded ||
        character_age(state, mother) > lives->last_child_at)
        return;
    CharacterId child = character_create(world, parent.house, 0, kin);
    character_edit(world, child)->parent = id;
    event_tell(world,
               (Event){OF_KIND(birth, .parent = id), .house = parent.house, .character = child});
}

static void fall_ill(World *world, CharacterId id, Dice *dice)
{
    const State *state = &world->state;
    const Lives *lives = &content_of_character(state, id)->lives;
    character_sicken(world, id, dice_from(dice, lives->illness, lives->illness_spread));
    if (character_is_head(state, id))
        event_tell(world, (Event){.kind = EVENT_ILLNESS,
                                  .audience = AUDIENCE_LIEGES,
                                  .house = character_get(state, id)->house,
                                  .character = id});
}

/* Each character has one month of the year for the great turns of a life. */
static void live_a_year(World *world, CharacterId id)
{
    const State *state = &world->state;
    const Court *court = &content_of_character(state, id)->court;
    Dice dice = world_dice(world, "a year of a life", id.n);
    if (dice_chance(&dice, court->weddings))
        seek_match(world, id, &dice);
    if (dice_chance(&dice, court->quarrels))
        seek_tie(world, id, &dice);
    if (dice_chance(&dice, fixed_muldiv(court->sickness, character_age(state, id), 40)))
        fall_ill(world, id, &dice);
    if (dice_chance(&dice, court->fertility))
        bear_child(world, id);
}

static void forget_if_gone(const State *state, CharacterId *tie)
{
    if (tie->n && character_is_gone(character_get(state, *tie)))
        *tie = (CharacterId){0};
}

static void live(World *world, CharacterId id)
{
    const State *state = &world->state;
    const Court *court = &content_of_character(state, id)->court;
    Character *character = character_edit(world, id);
    if (character_is_child(state, id))
        return;
    bool in_office = character_post(state, id).n || character->master.n;
    Fixed salary = in_office ? fixed_mul(court->salary, court->office_salary) : court->salary;
    character->wealth = MIN(character->wealth + salary, court->wealth_limit);
    character->prestige = fixed_toward(character->prestige, 0, court->prestige_fading);
    character->illness =
        character->illness < PERCENT(2) ? 0 : fixed_toward(character->illness, 0, court->recovery);
    character_gain_following(world, id, following_growth(state, id));
    forget_if_gone(state, &character->friend);
    forget_if_gone(state, &character->enemy);
    if ((state_game(state)->month + id.n) % 12 == 0)
        live_a_year(world, id);
}

static bool is_dying(const World *world, CharacterId id)
{
    Fixed frailty =
        character_is_child(&world->state, id) ? 0 : character_frailty(&world->state, id);
    if (!frailty)
        return false;
    Dice dice = world_dice(world, "death of old age", id.n);
    return dice_chance(&dice, frailty);
}

/* Cousins come to court where too few are grown to fill its posts, but a seat whose Head is the
 * last of the line has none left. */
static void keep_house(World *world, HouseId id)
{
    const State *state = &world->state;
    CharacterIds members = house_members(state, id);
    House *house = house_edit(world, id);
    house->heirless_months =
        house->seat && !house_heir(state, id).n ? MIN(house->heirless_months + 1, MONTH_LIMIT) : 0;
    if (house->heirless_months == 1)
        event_tell(world, (Event){.kind = EVENT_NO_HEIR,
                                  .audience = AUDIENCE_LIEGES,
                                  .house = id,
                                  .character = house->head});

    int grown = 0;
    EACH(member, members)
        grown += !character_is_child(state, *member);
    if (grown >= members_needed(state, id) || (house->seat && members.count == 1))
        return;
    const Lives *lives = &content_for(state, id)->lives;
    Dice dice = world_dice(world, "a cousin", id.n);
    if (dice_chance(&dice, content_for(state, id)->court.cousins))
        character_create(
            world, id, (int)dice_from(&dice, lives->cousin_age, lives->cousin_age_spread), members);
}

void lives_pass(World *world)
{
    const State *state = &world->state;
    ARRAY(CharacterId) dying = {0};
    EACH_ID(HouseId, house, state_ids(state, TABLE_HOUSE)) {
        EACH(id, house_members(state, house)) {
            live(world, *id);
            if (is_dying(world, *id))
                ARRAY_PUSH(&dying, *id);
        }
        keep_house(world, house);
    }
    world_reindex(world);
    EACH(id, dying)
        character_die(world, *id, (EventId){0});
    ARRAY_FREE(&dying);

    if (state_game(state)->month % 12 == 0)
        EACH_ID(CharacterId, id, state_ids(state, TABLE_CHARACTER))
            if (character_get(state, id)->exiled &&
                character_age(state, id) >= content_of_character(state, id)->lives.exiles_die_at)
                character_edit(world, id)->alive = FLAG_NO;
}
