#include "prose/realm/research.h"

#include "base/text.h"
#include "prose/alteration.h"
#include "prose/figure.h"
#include "rules/court/character.h"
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

Consequences tradition_consequences(Arena *arena, const Content *content, TraditionId id)
{
    const Tradition *tradition = tradition_get(content, id);
    const struct {
        Fixed amount;
        const char *message;
    } endowments[] = {
        {tradition->crowns,
         PLURAL("Starts with {count} more crown", "Starts with {count} more crowns")},
        {tradition->science, PLURAL("Starts with {count} science", "Starts with {count} science")},
        {tradition->regiments,
         PLURAL("Starts with {count} more regiment", "Starts with {count} more regiments")},
    };
    Consequence *lines =
        ARENA_NEW(arena, Consequence,
                  tradition->civ_setup.count + tradition->team_setup.count + COUNT_OF(endowments));
    int count = 0;
    EACH(alteration, tradition->civ_setup)
        lines[count++] = alteration_consequence(arena, content, alteration);
    EACH(line, tradition_team_consequences(arena, content, id))
        lines[count++] = (Consequence){
            MESSAGE(arena, "Shared with allies: {effect.lower}", {"effect", line->text}),
            line->mood};
    for (int i = 0; i < COUNT_OF(endowments); i++)
        if (endowments[i].amount)
            lines[count++] = (Consequence){MESSAGE(arena, endowments[i].message,
                                                   with_count(fixed_round(endowments[i].amount))),
                                           MOOD_GOOD};
    return (Consequences){lines, count};
}

const char *branch_name(Branch branch)
{
    static const char *const names[Branch_COUNT] = {
        [BRANCH_LIFE] = NC_("branch of research", "Life"),
        [BRANCH_INDUSTRY] = NC_("branch of research", "Industry"),
        [BRANCH_TRADE] = NC_("branch of research", "Trade"),
        [BRANCH_RULE] = NC_("branch of research", "Rule"),
        [BRANCH_SECRETS] = NC_("branch of research", "Secrets"),
        [BRANCH_ARMS] = NC_("branch of research", "Arms"),
    };
    return _(names[branch]);
}

/* The ways to tell when the viewer will have some science. */
typedef struct Timing {
    const char *never, *next_month, *later;
} Timing;

static const char *tell_timing(Teller teller, const Timing *timing, Fixed science,
                               const char *discovery)
{
    int months = house_months_to_afford(&teller.snapshot->state, teller.snapshot->viewer, science);
    const char *message = months < 0    ? timing->never
                          : months <= 1 ? timing->next_month
                                        : timing->later;
    return MESSAGE(teller.arena, message, with_count(months), {"discovery", discovery});
}

const char *research_eta(Teller teller, Fixed science)
{
    static const Timing eta = {N_("never, at this rate"), N_("next month"),
                               PLURAL("in {count} month", "in {count} months")};
    return tell_timing(teller, &eta, science, "");
}

/* A House, with the trait of its Head or the tradition for which it resents a discovery. */
static Phrase resenter(Teller teller, const Discovery *discovery, HouseId id)
{
    const State *state = &teller.snapshot->state;
    const House *house = house_get(state, id);
    EACH(trait, discovery->offends)
        if (character_has_trait(state, house->head, *trait))
            return PHRASE(teller, "{house} ({trait.lower})", with_house(teller, "house", id),
                          {"trait", trait_get(state->content, *trait)->name});
    return PHRASE(teller, "{house} ({tradition})", with_house(teller, "house", id),
                  {"tradition", tradition_get(state->content, house->tradition)->name});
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
        if (discovery_upsets(state, viewer, id, other) && count++ < most_named)
            all = phrase_join(teller.arena, all, ", ", resenter(teller, discovery, other));
    if (count <= most_named)
        return all;
    return PHRASE(teller, PLURAL("{houses} and {count} more", "{houses} and {count} more"),
                  with_phrase(teller, "houses", all), with_count(count - most_named));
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
    static const Timing first = {
        N_("At this rate, your scholars will never master {discovery.lower}."),
        N_("Your scholars will master {discovery.lower} next month."),
        PLURAL("Your scholars will master {discovery.lower} in {count} month.",
               "Your scholars will master {discovery.lower} in {count} months.")};
    static const Timing last = {N_("Their goal, {discovery.lower}, is out of reach."),
                                N_("Their goal, {discovery.lower}, follows next month."),
                                PLURAL("Their goal, {discovery.lower}, is {count} month away.",
                                       "Their goal, {discovery.lower}, is {count} months away.")};
    const State *state = &teller.snapshot->state;
    HouseId viewer = teller.snapshot->viewer;
    ResearchPaths paths;
    research_paths_draw(&paths, state, viewer);
    DiscoveryId goal = house_goal(state, viewer), study = research_paths_first_step(&paths, goal);
    if (!study.n)
        return house_findings(state, viewer).count == content_count(state->content, DEF_DISCOVERY)
                   ? _("Your scholars have discovered all that there is.")
                   : _("Your scholars have no goal. Their science keeps until you set one.");
    const char *next = tell_timing(teller, &first, paths.approaches[study.n].total,
                                   discovery_get(state->content, study)->name);
    if (SAME(study, goal))
        return next;
    return SENTENCES(teller.arena, next,
                     tell_timing(teller, &last, paths.approaches[goal.n].total,
                                 discovery_get(state->content, goal)->name));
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
