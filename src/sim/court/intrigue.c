#include "sim/court/intrigue.h"

#include "rules/court/character.h"
#include "rules/court/intrigue.h"
#include "rules/court/office.h"
#include "rules/court/opinion.h"
#include "rules/court/plot.h"
#include "rules/realm/agenda.h"
#include "rules/worlds/finance.h"
#include "sim/court/character.h"
#include "sim/court/plot.h"
#include "sim/diet/standing.h"
#include "sim/event.h"
#include "sim/realm/agenda.h"
#include "sim/realm/house.h"

static const Intrigue *intrigue_of(const State *state, HouseId house)
{
    return &content_for(state, house)->intrigue;
}

void secret_begin(World *world, Secret secret)
{
    const State *state = &world->state;
    secret.house = character_get(state, secret.character)->house;
    secret.due = state_game(state)->month + (crime_is_plot(secret.crime)
                                                 ? plot_months(state, secret.character)
                                                 : intrigue_of(state, secret.house)->secret_months);
    secret.cause = event_tell(
        world,
        (Event){OF_KIND(secret, .crime = secret.crime,
                        .project = secret.project.n ? project_get(state, secret.project)->kind
                                                    : (ProjectKindId){0}),
                .audience = AUDIENCE_POSTERITY, .cause = secret.cause, .house = secret.house,
                .other = secret.victim, .planet = secret.planet, .character = secret.character});
    secret_add(world, secret);
}

static bool is_no_plot_of(const void *row, const void *id)
{
    const Secret *secret = row;
    return !SAME(secret->character, *(const CharacterId *)id) || !crime_is_plot(secret->crime);
}

void character_abandon_plots(World *world, CharacterId id)
{
    world_filter(world, TABLE_SECRET, is_no_plot_of, &id);
}

static bool is_anothers(const void *secret, const void *id)
{
    return !SAME(((const Secret *)secret)->character, *(const CharacterId *)id);
}

void character_bury_secrets(World *world, CharacterId id)
{
    world_filter(world, TABLE_SECRET, is_anothers, &id);
}

void house_gain_evidence(World *world, HouseId house, CharacterId id, Crime crime, EventId cause)
{
    int until =
        state_game(&world->state)->month + intrigue_of(&world->state, house)->evidence_months;
    const Evidence *known = evidence_find(&world->state, house, id);
    Evidence evidence = {house, id, known ? MAX(known->crime, crime) : crime, until, cause};
    if (known)
        *evidence_edit(world, known) = evidence;
    else
        evidence_add(world, evidence);
}

static bool is_other_evidence(const void *row, const void *dropped)
{
    const Evidence *a = row, *b = dropped;
    return !SAME(a->house, b->house) || !SAME(a->character, b->character);
}

void house_drop_evidence(World *world, HouseId house, CharacterId id)
{
    world_filter(world, TABLE_EVIDENCE, is_other_evidence, &(Evidence){house, id});
}

/* A secret that has ended is due at once, with no victim. */
static void end_secret(World *world, const Secret *secret)
{
    *secret_edit(world, secret) =
        (Secret){secret->house, secret->character, CRIME_SCANDAL, .due = -1};
}

/* What its victim finds is at an end, and its beginning is no longer hidden. What anyone else
 * finds goes on, and is something to hold or to sell. */
static void expose(World *world, const Secret *secret, HouseId finder)
{
    const State *state = &world->state;
    bool by_victim = SAME(secret->victim, finder), plot = crime_is_plot(secret->crime);
    const Evidence *known = evidence_find(state, finder, secret->character);
    if (!by_victim && known && known->crime >= secret->crime)
        return;
    if (by_victim && secret->cause.n)
        event_edit(world, event_find(state, secret->cause))->audience =
            plot ? AUDIENCE_EVERYONE : AUDIENCE_PARTIES;
    Event event = plot && by_victim ? EVENT(plot_exposed, .crime = secret->crime)
                                    : EVENT(secret_exposed, .crime = secret->crime);
    event.audience = plot && by_victim ? AUDIENCE_EVERYONE : AUDIENCE_PARTIES;
    event.cause = secret->cause;
    event.house = finder;
    event.planet = secret->planet;
    event.character = secret->character;
    EventId news = event_tell(world, event);
    house_gain_evidence(world, finder, secret->character, secret->crime, news);
    if (!by_victim)
        return;
    EACH(suspect, suspicion_between(state, finder.n, finder.n))
        if (plot && suspect->due == secret->due)
            suspicion_edit(world, suspect)->due = 0;
    if (secret->ordered) {
        house_gain_evidence(world, finder, house_get(state, secret->house)->head, secret->crime,
                            news);
        house_offend(world, secret->house, OFFENCE_PLOTTING, news);
        house_remember(world, (Deed){finder, secret->house, DEED_PLOTTED, .cause = news,
                                     .weight = intrigue_of(state, finder)->plotted});
    }
    end_secret(world, secret);
}

static bool is_current(const void *row, const void *context)
{
    const State *state = context;
    const Secret *secret = row;
    const Character *character = character_get(state, secret->character);
    return secret->due >= state_game(state)->month && !character_is_gone(character) &&
           !(character->jailer.n && crime_is_plot(secret->crime));
}

static void forget_spent_secrets(World *world)
{
    world_filter(world, TABLE_SECRET, is_current, &world->state);
}

static void find_graft(World *world, HouseId house, CharacterId id, EventId cause)
{
    const State *state = &world->state;
    PlanetId post = character_post(state, id);
    if (!post.n || !planet_graft(state, post, NULL))
        return;
    EventId news =
        event_tell(world, (Event){OF_KIND(secret_exposed, .crime = CRIME_GRAFT), .cause = cause,
                                  .house = house, .planet = post, .character = id});
    house_gain_evidence(world, house, id, CRIME_GRAFT, news);
}

static void report_if_nothing_found(World *world, HouseId house, CharacterId id,
                                    int32_t events_before, EventId cause)
{
    if (state_game(&world->state)->events_told == events_before)
        event_tell(
            world,
            (Event){.kind = EVENT_INVESTIGATED, .cause = cause, .house = house, .character = id});
    forget_spent_secrets(world);
}

void house_investigate(World *world, HouseId house, CharacterId id, Fixed intel, EventId cause)
{
    const State *state = &world->state;
    HouseId target = character_get(state, id)->house;
    bool knew_agenda = house_knows_agenda(state, house, target);
    Dossier *file = NULL;
    EACH(dossier, dossier_between(state, house.n, house.n))
        file = SAME(dossier->target, target) ? dossier_edit(world, dossier) : file;
    file = file ? file : dossier_add(world, (Dossier){house, target});
    file->intel = CLAMP(file->intel + intel, 0, FIXED_ONE);

    if (!knew_agenda && house_knows_agenda(state, house, target))
        agenda_report(world, target, house, cause);
    int32_t events = state_game(state)->events_told;
    Dice dice = world_dice(world, "investigation", (int64_t)house.n << 32 | id.n);
    if (dice_chance(&dice, investigation_chance(state, house, id))) {
        find_graft(world, house, id, cause);
        EACH(secret, secret_between(state, target.n, target.n))
            if (SAME(secret->character, id))
                expose(world, secret, house);
    }
    report_if_nothing_found(world, house, id, events, cause);
}

void house_audit(World *world, HouseId house, CharacterId id, EventId cause)
{
    const State *state = &world->state;
    ProjectId project = character_get(state, id)->project;
    int32_t events = state_game(state)->events_told;
    find_graft(world, house, id, cause);
    EACH(secret, secret_all(state))
        if (secret->project.n && (SAME(secret->project, project) || SAME(secret->character, id)))
            expose(world, secret, house);
    report_if_nothing_found(world, house, id, events, cause);
}

void project_tempt(World *world, ProjectId project, CharacterId id)
{
    const State *state = &world->state;
    const Project *row = project_get(state, project);
    const Deed *grudge = character_grudge(state, id, row->house);
    Dice dice = world_dice(world, "temptation", id.n);
    bool obstructs = dice_chance(&dice, character_obstructing(state, id, row->house));
    bool skims = dice_chance(&dice, character_skimming(state, id, NULL));
    if (obstructs || skims)
        secret_begin(world, (Secret){.character = id,
                                     obstructs ? CRIME_OBSTRUCTION : CRIME_SKIMMING,
                                     row->house,
                                     row->planet,
                                     project,
                                     .cause = obstructs && grudge ? grudge->cause : row->cause});
}

void character_begin_skimming(World *world, CharacterId id)
{
    const State *state = &world->state;
    const Character *character = character_get(state, id);
    EACH(secret, secret_between(state, character->house.n, character->house.n))
        if (SAME(secret->character, id) && SAME(secret->project, character->project) &&
            secret->crime == CRIME_SKIMMING)
            return;
    const Project *row = project_get(state, character->project);
    secret_begin(world, (Secret){.character = id,
                                 CRIME_SKIMMING,
                                 row->house,
                                 row->planet,
                                 character->project,
                                 .cause = row->cause});
}

Fixed project_leak(World *world, ProjectId id, Fixed pace)
{
    const State *state = &world->state;
    const Project *project = project_get(state, id);
    const Content *content = content_for(state, project->house);
    Fixed left = pace;
    EACH(member, project_team(state, id)) {
        const Character *character = character_get(state, *member);
        EACH(secret, secret_between(state, character->house.n, character->house.n)) {
            if (!SAME(secret->character, *member) || !SAME(secret->project, id) ||
                !SAME(character->project, id))
                continue;
            Fixed lost = fixed_mul(left, content->intrigue.shortfall);
            left -= lost;
            if (secret->crime == CRIME_SKIMMING)
                character_gain_wealth(world, *member,
                                      fixed_muldiv(project_kind_get(content, project->kind)->crowns,
                                                   lost, project->work));
        }
    }
    return pace - left;
}

static bool has_secret(const State *state, CharacterId id, bool plot)
{
    HouseId house = character_get(state, id)->house;
    EACH(secret, secret_between(state, house.n, house.n))
        if (SAME(secret->character, id) && crime_is_plot(secret->crime) == plot)
            return true;
    return false;
}

/* Each character has one month of the year in which to go astray. */
static void tempt(World *world, CharacterId id)
{
    const State *state = &world->state;
    HouseId house = character_get(state, id)->house;
    Dice dice = world_dice(world, "a plot", id.n);
    if (dice_chance(&dice, character_scheming(state, id, NULL)) && !has_secret(state, id, true))
        secret_begin(world, plot_devise(state, id));
    else if (dice_chance(&dice, intrigue_of(state, house)->scandal) &&
             !character_adult_check(state, id).kind && !has_secret(state, id, false))
        secret_begin(world, (Secret){.character = id, CRIME_SCANDAL});
}

/* Rumour brings a victim word of a plot, and only of a plot. Intel finds anything. */
static void watch(World *world, const Secret *secret, HouseId watcher)
{
    Dice dice = world_dice(world, "discovery", (int64_t)watcher.n << 32 | secret->character.n);
    if (secret->due >= 0 &&
        dice_chance(&dice, discovery_chance(&world->state, watcher, secret->character)))
        expose(world, secret, watcher);
}

static void keep_watch(World *world)
{
    const State *state = &world->state;
    EACH(secret, secret_all(state))
        if (crime_is_plot(secret->crime) && !house_intel(state, secret->victim, secret->house))
            watch(world, secret, secret->victim);
    EACH(dossier, dossier_all(state)) {
        EACH(secret, secret_between(state, dossier->target.n, dossier->target.n))
            watch(world, secret, dossier->house);
        dossier_edit(world, dossier)->intel =
            fixed_toward(dossier->intel, 0, intrigue_of(state, dossier->house)->intel_fading);
    }
}

static bool is_still_watched(const void *dossier, const void *context)
{
    (void)context;
    return ((const Dossier *)dossier)->intel > PERCENT(2);
}

static bool is_fresh(const void *row, const void *state)
{
    const Evidence *evidence = row;
    return evidence->until > state_game(state)->month &&
           !character_is_gone(character_get(state, evidence->character));
}

static bool is_still_suspected(const void *suspect, const void *state)
{
    return ((const Suspicion *)suspect)->due > state_game(state)->month;
}

/* No plot is so quick that it is never heard of. */
static int whisper_months(const State *state, const Secret *plot)
{
    return MIN(intrigue_of(state, plot->victim)->whisper_months,
               plot_months(state, plot->character) - 1);
}

/* One whose author has lost the motive for it, and was not ordered to it, is given up. */
static void whisper_of(World *world, const Secret *plot)
{
    if (!plot->ordered && !character_scheming(&world->state, plot->character, NULL)) {
        end_secret(world, plot);
        return;
    }
    EventId news = event_tell(
        world, (Event){OF_KIND(whispers, .crime = plot->crime,
                               .months = plot->due - state_game(&world->state)->month),
                       .cause = plot->cause, .house = plot->victim, .planet = plot->planet});
    Suspects suspects = plot_suspects(&world->state, plot);
    for (int i = 0; i < suspects.count; i++)
        suspicion_add(world, (Suspicion){plot->victim, suspects.items[i], plot->due, news});
}

/* A plot is heard of before it is sprung. One that fails is exposed. */
static void spring_plots(World *world)
{
    const State *state = &world->state;
    int month = state_game(state)->month;
    ARRAY(Secret) sprung = {0};
    EACH(secret, secret_all(state)) {
        if (!crime_is_plot(secret->crime))
            continue;
        if (secret->due == month + whisper_months(state, secret))
            whisper_of(world, secret);
        Dice dice = world_dice(world, "a plot sprung", secret->character.n);
        if (secret->due == month &&
            dice_chance(&dice, plot_odds(state, secret->character, secret->victim, secret->crime)))
            ARRAY_PUSH(&sprung, *secret);
        else if (secret->due == month)
            expose(world, secret, secret->victim);
    }
    EACH(secret, sprung) {
        character_abandon_plots(world, secret->character);
        plot_succeed(world, secret);
    }
    ARRAY_FREE(&sprung);
}

void intrigues_unfold(World *world)
{
    const State *state = &world->state;
    forget_spent_secrets(world);
    keep_watch(world);
    spring_plots(world);
    forget_spent_secrets(world);
    world_filter(world, TABLE_DOSSIER, is_still_watched, NULL);
    world_filter(world, TABLE_EVIDENCE, is_fresh, state);
    world_filter(world, TABLE_SUSPICION, is_still_suspected, state);
    EACH_ID(HouseId, house, state_ids(state, TABLE_HOUSE))
        EACH(id, house_members(state, house))
            if ((state_game(state)->month + id->n) % 12 == 6)
                tempt(world, *id);
}
