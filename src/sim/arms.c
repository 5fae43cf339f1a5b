#include "sim/arms.h"

#include "sim/event.h"

int least_used(const int *uses, int count, int start)
{
    int least = start;
    for (int i = (start + 1) % count; i != start; i = (i + 1) % count)
        least = uses[i] < uses[least] ? i : least;
    return least;
}

void arms_grant(World *world, HouseId id, EmblemId chosen)
{
    const State *state = &world->state;
    House *house = house_edit(world, id);
    if (id.n == 1) {
        house->color = (int32_t)state->content->founding.imperial_color;
        house->emblem = chosen.n ? chosen : state->content->founding.imperial_emblem;
        return;
    }

    const Style *style = &content_for(state, id)->style;
    int color_uses[STYLE_CHOICE_LIMIT] = {0}, emblem_uses[STYLE_CHOICE_LIMIT] = {0};
    for (HouseId elder = {1}; elder.n < id.n; elder.n++) {
        const House *other = house_get(state, elder);
        for (int i = 0; i < style->colors.count; i++)
            color_uses[i] += style->colors.items[i] == (Rgb)other->color;
        for (int i = 0; i < style->emblems.count; i++)
            emblem_uses[i] += SAME(style->emblems.items[i], other->emblem);
    }
    Dice dice = world_dice(world, "emblems", id.n);
    int first_emblem = dice_index(&dice, style->emblems.count);
    house->color = (int32_t)style->colors.items[least_used(color_uses, style->colors.count, 0)];
    house->emblem =
        chosen.n
            ? chosen
            : style->emblems.items[least_used(emblem_uses, style->emblems.count, first_emblem)];
}
