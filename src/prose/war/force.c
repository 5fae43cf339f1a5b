#include "prose/war/force.h"

#include "base/text.h"
#include "prose/figure.h"
#include "rules/war/drift.h"
#include "rules/war/force.h"

const char *force_makeup(Arena *arena, const State *state, const Force *force)
{
    Text text = {0};
    text_append(
        &text,
        figure_count(arena, force->ships,
                     words_within(arena, ship_design_get(state->content, force->design)->name)));
    if (force->damage >= PERCENT(1))
        text_printf(&text, ", %s damaged", figure_text(arena, force->damage, UNIT_SHARE));
    if (force->ordered)
        text_printf(&text, ", %d on order", force->ordered);
    return text_finish(&text, arena);
}

static const char *errand_of(const State *state, const Force *force)
{
    static const char *const duties[Duty_COUNT] = {[DUTY_FOR] = "Called to {house's} war.",
                                                   [DUTY_AGAINST] = "At war against {house}.",
                                                   [DUTY_MUSTER] = "In {house's} muster."};
    static const char *const missions[Mission_COUNT] = {[MISSION_GUARD] = "On guard.",
                                                        [MISSION_HUNT] = "Hunting pirates.",
                                                        [MISSION_PROWL] = "On the prowl.",
                                                        [MISSION_HOST] = "Riding the Gale."};
    if (force->battle.n)
        return "In battle.";
    if (force->ready > state_game(state)->month)
        return "Refitting until {0}.";
    if (force->mending)
        return "Beaten, and out of the fight until it is mended.";
    if (force->duty)
        return duties[force->duty];
    return IS_KNOWN(force->mission) ? missions[force->mission] : "";
}

Phrase force_doing(Teller teller, ForceId id)
{
    const State *state = &teller.snapshot->state;
    const Force *force = force_get(state, id);
    if (force_is_gone(force))
        return phrase_fill(teller, "It is no more.", (Blanks){0});
    Blanks blanks = {force->cause_of, .words = {figure_date(teller.arena, force->ready)}};
    const char *place = "Its whereabouts are hidden.";
    if (IS_KNOWN(force->system.n)) {
        bool bound =
            IS_KNOWN(force->quarry.n) && force->quarry.n && !force_lies_at(force, force->quarry);
        blanks.system = bound ? force->quarry : force->next.n ? force->next : force->system;
        place = bound || force->next.n ? "Bound for {where}." : "At {where}.";
    }
    return phrase_join(teller.arena, phrase_fill(teller, place, blanks), " ",
                       phrase_fill(teller, errand_of(state, force), blanks));
}

static const struct {
    const char *all, *counted;
} role_nouns[Role_COUNT] = {
    [ROLE_CAPACITOR] = {"capacitors", "capacitors"},
    [ROLE_ENGINE] = {"engines", "engines"},
    [ROLE_SHIELD] = {"shields", "shields"},
    [ROLE_GUN] = {"guns", "guns"},
    [ROLE_MISSILES] = {"missiles", "missile factories"},
    [ROLE_LIFE_SUPPORT] = {"life support", "life supports"},
    [ROLE_ENGINEERING] = {"engineering", "engineering rooms"},
};

static void list_marked(Text *text, const Content *content, const Layout *layout, int route,
                        Mark mark)
{
    static const char *const leads[MARK_COUNT] = {
        [MARK_DESTINATION] = "to", [MARK_SOURCE] = "from", [MARK_DISABLED] = "without"};
    int marked[Role_COUNT] = {0}, all[Role_COUNT] = {0};
    bool any = false;
    for (int cell = 0; cell < SHIP_CELLS; cell++) {
        const ModuleKind *module = content_module(content, layout->grid.cells[cell]);
        if (!module)
            continue;
        all[module->role]++;
        marked[module->role] += layout->marks[route][cell] == mark;
    }
    EACH_CHOICE(Role, role)
        if (marked[role] && role_nouns[role].all) {
            text_append(text, any ? " " : text->length ? ", " : "");
            text_printf(text, "%s ", any ? "and" : leads[mark]);
            if (marked[role] == all[role])
                text_append(text, role_nouns[role].all);
            else
                text_printf(text, "%d of %d %s", marked[role], all[role], role_nouns[role].counted);
            any = true;
        }
}

const char *route_name(Arena *arena, const Content *content, const Layout *layout, int route)
{
    Text text = {0};
    for (Mark mark = MARK_DESTINATION; mark < MARK_COUNT; mark++)
        list_marked(&text, content, layout, route, mark);
    const char *words = text_finish(&text, arena);
    return words[0] ? key_title(arena, words) : route ? "Nothing marked" : "Normal running";
}

const char *stage_name(Stage stage)
{
    static const char *const names[Stage_COUNT] = {"Approach", "Exchange", "Withdrawal"};
    return names[stage];
}

const char *siege_meaning(Siege siege)
{
    static const char *const meanings[Siege_COUNT] = {
        "Marines storm its greatest regions, a few each month. Rough ground and a loyal people "
        "hold out longer.",
        "Nobody lands. It yields in time, and sooner if it starves or riots.",
        "The guns go before the marines. It falls sooner, lies in ruins for decades, and every "
        "sovereign resents it.",
    };
    return meanings[siege];
}

const char *sea_text(Arena *arena, const State *state, SystemId system)
{
    const Sea *sea = sea_get(state, system);
    Text text = {0};
    text_append(&text, sea_is_stormy(state, system)    ? "Storm: no ship can enter"
                       : sea_is_clouded(state, system) ? "Cloud: ships are hidden"
                                                       : "Clear weather");
    if (sea->hazard)
        text_printf(&text, " \u00B7 Hazard: %s of a passing hull",
                    figure_text(arena, sea->hazard, UNIT_SHARE));
    if (sea->haven)
        text_append(&text, " \u00B7 Pirates\u2019 haven");
    return text_finish(&text, arena);
}

const char *voyage_text(Arena *arena, const State *state, SystemId from, SystemId to, Fixed speed)
{
    Course out = {0}, home = {0};
    bool found =
        course_plot(&out, state, from, to, speed) && course_plot(&home, state, to, from, speed);
    ARRAY_FREE(&out.stops);
    ARRAY_FREE(&home.stops);
    if (!found)
        return "No lanes lead there";
    return arena_printf(arena, "%.1f months out, %.1f home", fixed_to_double(out.months),
                        fixed_to_double(home.months));
}
