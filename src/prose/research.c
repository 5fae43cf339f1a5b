#include "prose/research.h"

#include "base/text.h"
#include "prose/alteration.h"
#include "prose/figure.h"
#include "rules/realm/character.h"
#include "rules/realm/research.h"

Consequences discovery_consequences(Arena *arena, const Content *content, DiscoveryId id)
{
    Bundle bundle = discovery_get(content, id)->patches;
    Consequence *lines = ARENA_NEW(arena, Consequence, bundle.count);
    int count = 0;
    EACH(alteration, bundle)
        if (!alteration_unlocks(alteration, DEF_DISCOVERY))
            lines[count++] = alteration_consequence(arena, content, alteration);
    return (Consequences){lines, count};
}

Consequences tradition_team_consequences(Arena *arena, const Content *content, TraditionId id)
{
    Bundle bundle = tradition_get(content, id)->team_setup;
    Consequence *lines = ARENA_NEW(arena, Consequence, bundle.count);
    for (int i = 0; i < bundle.count; i++)
        lines[i] = alteration_consequence(arena, content, &bundle.items[i]);
    return (Consequences){lines, bundle.count};
}

static const char *endowment_text(Arena *arena, const Tradition *tradition)
{
    const Fixed amounts[] = {tradition->crowns, tradition->science, tradition->regiments};
    static const char *const nouns[] = {"more crowns", "science", "more regiments"};
    Text text = {0};
    for (int i = 0; i < COUNT_OF(amounts); i++)
        if (amounts[i])
            text_printf(&text, "%s %s %s", text.length ? " and" : "Starts with",
                        figure_text(arena, amounts[i], UNIT_CROWNS), nouns[i]);
    return text_finish(&text, arena);
}

Consequences tradition_consequences(Arena *arena, const Content *content, TraditionId id)
{
    const Tradition *tradition = tradition_get(content, id);
    Consequence *lines =
        ARENA_NEW(arena, Consequence, tradition->civ_setup.count + tradition->team_setup.count + 1);
    int count = 0;
    EACH(alteration, tradition->civ_setup)
        lines[count++] = alteration_consequence(arena, content, alteration);
    EACH(line, tradition_team_consequences(arena, content, id))
        lines[count++] = (Consequence){
            arena_printf(arena, "Shared with allies: %s", words_within(arena, line->text)),
            line->mood};
    lines[count] = (Consequence){endowment_text(arena, tradition), MOOD_GOOD};
    return (Consequences){lines, count + (lines[count].text[0] != 0)};
}

const char *branch_name(Branch branch)
{
    static const char *const names[Branch_COUNT] = {"Life", "Industry", "Trade",
                                                    "Rule", "Secrets",  "Arms"};
    return names[branch];
}

const char *research_eta(Teller teller, Fixed science)
{
    int months = house_months_to_afford(&teller.snapshot->state, teller.snapshot->viewer, science);
    if (months <= 1)
        return months < 0 ? "never, at this rate" : "next month";
    return arena_printf(teller.arena, "in %s", figure_count(teller.arena, months, "month"));
}

static const char *grounds_of(Arena *arena, const State *state, const Discovery *discovery,
                              HouseId id)
{
    const House *house = house_get(state, id);
    EACH(trait, discovery->offends)
        if (character_has_trait(state, house->head, *trait))
            return words_within(arena, trait_get(state->content, *trait)->name);
    return tradition_get(state->content, house->tradition)->name;
}

Phrase discovery_resentment(Teller teller, DiscoveryId id)
{
    const int most_named = 6;
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    const Discovery *discovery = discovery_get(content_for(state, viewer), id);
    Phrase all = {0};
    int count = 0;
    EACH_ID(HouseId, other, state_ids(state, TABLE_HOUSE))
        if (discovery_upsets(state, viewer, id, other) && count++ < most_named) {
            Blanks blanks = {other, .words = {grounds_of(teller.arena, state, discovery, other)}};
            all =
                phrase_join(teller.arena, all, ", ", phrase_fill(teller, "{house} ({0})", blanks));
        }
    if (count <= most_named)
        return all;
    const char *more = arena_printf(teller.arena, "%d more", count - most_named);
    return phrase_join(teller.arena, all, " and ",
                       phrase_fill(teller, "{0}", (Blanks){.words = {more}}));
}

const char *discovery_opponents(Arena *arena, const Content *content, DiscoveryId id)
{
    const Discovery *discovery = discovery_get(content, id);
    Text text = {0};
    EACH(trait, discovery->offends)
        text_printf(&text, "%s%s", text.length ? " \u00B7 " : "", trait_get(content, *trait)->name);
    EACH(tradition, discovery->slights)
        text_printf(&text, "%s%s", text.length ? " \u00B7 " : "",
                    tradition_get(content, *tradition)->name);
    return text_finish(&text, arena);
}

const char *research_status(Teller teller)
{
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    Syllabus syllabus;
    syllabus_draw(&syllabus, state, viewer);
    DiscoveryId goal = house_goal(state, viewer), study = syllabus_first_step(&syllabus, goal);
    if (!study.n)
        return house_findings(state, viewer).count == content_count(state->content, DEF_DISCOVERY)
                   ? "Your scholars have discovered all that there is."
                   : "Your scholars have no goal. Their science keeps until you set one.";
    Arena *arena = teller.arena;
    const char *next = arena_printf(arena, "Your scholars will master %s %s",
                                    words_within(arena, discovery_get(state->content, study)->name),
                                    research_eta(teller, syllabus.approaches[study.n].total));
    return SAME(study, goal)
               ? arena_printf(arena, "%s.", next)
               : arena_printf(arena, "%s, and %s %s.", next,
                              words_within(arena, discovery_get(state->content, goal)->name),
                              research_eta(teller, syllabus.approaches[goal.n].total));
}

const char *house_discoveries_text(Teller teller, HouseId house)
{
    const State *state = &teller.snapshot->state;
    Text text = {0};
    EACH(finding, house_findings(state, house))
        text_printf(&text, "%s%s", text.length ? ", " : "",
                    discovery_get(state->content, finding->discovery)->name);
    return text_finish(&text, teller.arena);
}
