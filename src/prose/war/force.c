#include "prose/war/force.h"

#include "prose/figure.h"
#include "rules/war/drift.h"
#include "rules/war/force.h"

const char *force_makeup(Arena *arena, const State *state, const Force *force)
{
    const char *ships =
        MESSAGE(arena, "{count}\u00A0\u00D7\u00A0{design}", with_count(force->ships),
                {"design", ship_design_get(state->content, force->design)->name});
    const char *damage =
        MESSAGE(arena, "{share} damaged", {"share", figure_text(arena, force->damage, UNIT_SHARE)});
    const char *ordered =
        MESSAGE(arena, PLURAL("{count} on order", "{count} on order"), with_count(force->ordered));
    return LABELS(arena, ships, force->damage >= PERCENT(1) ? damage : NULL,
                  force->ordered ? ordered : NULL);
}

static Phrase place_of(Teller teller, const Force *force)
{
    if (!IS_KNOWN(force->system.n))
        return PHRASE(teller, "Its whereabouts are hidden.");
    bool hunts =
        IS_KNOWN(force->quarry.n) && force->quarry.n && !force_lies_at(force, force->quarry);
    SystemId goal = hunts ? force->quarry : force->next;
    return goal.n ? PHRASE(teller, "Bound for {system}.", with_system(teller, "system", goal))
                  : PHRASE(teller, "At {system}.", with_system(teller, "system", force->system));
}

static Phrase work_of(Teller teller, const Force *force)
{
    static const struct {
        const char *theirs, *yours;
    } duties[Duty_COUNT] = {
        [DUTY_FOR] = {N_("Called to {house's} war."), N_("Called to your war.")},
        [DUTY_AGAINST] = {N_("At war against {house}."), N_("At war against you.")},
        [DUTY_MUSTER] = {N_("In {house's} muster."), N_("In your muster.")},
    };
    static const char *const missions[Mission_COUNT] = {[MISSION_GUARD] = N_("On guard."),
                                                        [MISSION_HUNT] = N_("Hunting pirates."),
                                                        [MISSION_PROWL] = N_("On the prowl."),
                                                        [MISSION_HOST] = N_("Riding the Gale.")};
    if (force->battle.n)
        return PHRASE(teller, "In battle.");
    if (force->ready > state_game(&teller.snapshot->state)->month)
        return PHRASE(teller, "Refitting until {date}.",
                      {"date", figure_date(teller.arena, force->ready)});
    if (force->mending)
        return PHRASE(teller, "Beaten, and out of the fight until it is mended.");
    if (force->duty)
        return PHRASE(teller,
                      teller_is(teller, force->cause_of) ? duties[force->duty].yours
                                                         : duties[force->duty].theirs,
                      with_house(teller, "house", force->cause_of));
    return IS_KNOWN(force->mission) ? PHRASE(teller, missions[force->mission]) : (Phrase){0};
}

Phrase force_doing(Teller teller, ForceId id)
{
    const Force *force = force_get(&teller.snapshot->state, id);
    if (force_is_gone(force))
        return PHRASE(teller, "It is no more.");
    return phrase_join(teller.arena, place_of(teller, force), " ", work_of(teller, force));
}

static const struct {
    const char *all, *some;
} role_nouns[Role_COUNT] = {
    [ROLE_CAPACITOR] = {NC_("modules on a route", "capacitors"),
                        PLURAL("{marked} of {count} capacitor", "{marked} of {count} capacitors")},
    [ROLE_ENGINE] = {NC_("modules on a route", "engines"),
                     PLURAL("{marked} of {count} engine", "{marked} of {count} engines")},
    [ROLE_SHIELD] = {NC_("modules on a route", "shields"),
                     PLURAL("{marked} of {count} shield", "{marked} of {count} shields")},
    [ROLE_GUN] = {NC_("modules on a route", "guns"),
                  PLURAL("{marked} of {count} gun", "{marked} of {count} guns")},
    [ROLE_MISSILES] = {NC_("modules on a route", "missiles"),
                       PLURAL("{marked} of {count} missile factory",
                              "{marked} of {count} missile factories")},
    [ROLE_LIFE_SUPPORT] = {NC_("modules on a route", "life support"),
                           PLURAL("{marked} of {count} life support",
                                  "{marked} of {count} life supports")},
    [ROLE_ENGINEERING] = {NC_("modules on a route", "engineering"),
                          PLURAL("{marked} of {count} engineering room",
                                 "{marked} of {count} engineering rooms")},
};

/* A label, and the modules that bear a mark on a route; NULL if none does. */
static const char *list_marked(Arena *arena, const Content *content, const Layout *layout,
                               int route, Mark mark)
{
    static const char *const labels[MARK_COUNT] = {
        /* Translators: where a route sends a ship's power, where it takes it from, and what it
         * switches off. */
        [MARK_DESTINATION] = N_("To {modules}"),
        [MARK_SOURCE] = N_("From {modules}"),
        [MARK_DISABLED] = N_("Without {modules}"),
    };
    int marked[Role_COUNT] = {0}, all[Role_COUNT] = {0};
    for (int cell = 0; cell < SHIP_CELLS; cell++) {
        const ModuleKind *module = content_module(content, layout->grid.cells[cell]);
        if (!module)
            continue;
        all[module->role]++;
        marked[module->role] += layout->marks[route][cell] == mark;
    }
    const char *modules[Role_COUNT] = {0};
    int count = 0;
    EACH_CHOICE(Role, role)
        if (marked[role] && role_nouns[role].all)
            modules[count++] = MESSAGE(
                arena, marked[role] == all[role] ? role_nouns[role].all : role_nouns[role].some,
                with_number("marked", marked[role]), with_count(all[role]));
    return count ? MESSAGE(arena, labels[mark], {"modules", words_and(arena, modules, count)})
                 : NULL;
}

const char *route_name(Arena *arena, const Content *content, const Layout *layout, int route)
{
    const char *marks = LABELS(arena, list_marked(arena, content, layout, route, MARK_DESTINATION),
                               list_marked(arena, content, layout, route, MARK_SOURCE),
                               list_marked(arena, content, layout, route, MARK_DISABLED));
    return marks[0] ? marks : route ? _("Nothing marked") : _("Normal running");
}

const char *stage_name(Stage stage)
{
    static const char *const names[Stage_COUNT] = {
        [STAGE_APPROACH] = NC_("stage of a battle", "Approach"),
        [STAGE_EXCHANGE] = NC_("stage of a battle", "Exchange"),
        [STAGE_WITHDRAWAL] = NC_("stage of a battle", "Withdrawal"),
    };
    return _(names[stage]);
}

const char *siege_meaning(Siege siege)
{
    static const char *const meanings[Siege_COUNT] = {
        [SIEGE_INVASION] = N_("Marines storm its greatest regions, a few each month. Rough ground "
                              "and a loyal people hold out longer."),
        [SIEGE_BLOCKADE] =
            N_("Nobody lands. It yields in time, and sooner if it starves or riots."),
        [SIEGE_BOMBARDMENT] = N_("The guns go before the marines. It falls sooner, lies in ruins "
                                 "for decades, and every sovereign resents it."),
    };
    return _(meanings[siege]);
}

const char *sea_text(Arena *arena, const State *state, SystemId system)
{
    const Sea *sea = sea_get(state, system);
    const char *weather = sea_is_stormy(state, system)    ? _("Storm: no ship can enter")
                          : sea_is_clouded(state, system) ? _("Cloud: ships are hidden")
                                                          : _("Clear weather");
    const char *hazard = MESSAGE(arena, "Hazard: {share} of a passing hull",
                                 {"share", figure_text(arena, sea->hazard, UNIT_SHARE)});
    return LABELS(arena, weather, sea->hazard ? hazard : NULL,
                  sea->haven ? _("Pirates\u2019 haven") : NULL);
}

static Fixed to_a_tenth(Fixed value)
{
    return FIXED(fixed_round(value * 10)) / 10;
}

const char *voyage_text(Arena *arena, const State *state, SystemId from, SystemId to, Fixed speed)
{
    Course out = {0}, home = {0};
    bool found =
        course_plot(&out, state, from, to, speed) && course_plot(&home, state, to, from, speed);
    ARRAY_FREE(&out.stops);
    ARRAY_FREE(&home.stops);
    if (!found)
        return _("No lanes lead there");
    return MESSAGE(
        arena,
        PLURAL("{count} month out, {months_home} home", "{count} months out, {months_home} home"),
        with_figure(arena, to_a_tenth(out.months), UNIT_NUMBER),
        {"months_home", figure_text(arena, to_a_tenth(home.months), UNIT_NUMBER)});
}

const char *berths_text(Teller teller)
{
    const War *war = &content_for(&teller.snapshot->state, teller.snapshot->viewer)->war;
    return MESSAGE(teller.arena,
                   PLURAL("Each of your own worlds berths {count} ship. Any more cost {factor} "
                          "times the upkeep, so a great fleet needs vassals.",
                          "Each of your own worlds berths {count} ships. Any more cost {factor} "
                          "times the upkeep, so a great fleet needs vassals."),
                   with_count(war->berths),
                   {"factor", figure_text(teller.arena, war->overflow, UNIT_NUMBER)});
}
