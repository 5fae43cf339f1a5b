/* What the client sounds like. Cues come from watching the game change, whatever changed it. */
#include "app/internal.h"
#include "rules/realm/ending.h"
#include "rules/realm/strife.h"

/* Of the people, below which the realm is uneasy. */
#define UNEASY_SUPPORT PERCENT(35)

static bool is_party(const State *state, const Strife *strife, HouseId house)
{
    return SAME(strife->house, house) || strife_against(state, strife->house, house) == strife;
}

/* Everyone in the room hears the music, so it follows only what every House knows. */
static Theme realm_theme(const State *state, HouseId house)
{
    bool is_uneasy = house_get(state, house)->popular_support < UNEASY_SUPPORT;
    EACH(strife, strife_all(state))
        if (is_party(state, strife, house)) {
            if (strife->war.n)
                return THEME_WAR;
            is_uneasy = true;
        }
    if (state_game(state)->gale.n)
        return THEME_GALE;
    EACH(vassal, house_vassals(state, house))
        is_uneasy |= house_get(state, *vassal)->stance == STANCE_IN_LEAGUE;
    return is_uneasy ? THEME_UNREST : THEME_CALM;
}

static Result result_of(const Snapshot *snapshot)
{
    return ending_result(house_get(&snapshot->state, snapshot->viewer)->ending);
}

static Theme theme_of(Client *client)
{
    static const Theme endings[] = {[RESULT_ONGOING] = THEME_TITLE,
                                    [RESULT_WON] = THEME_VICTORY,
                                    [RESULT_ENDURED] = THEME_TITLE,
                                    [RESULT_LOST] = THEME_DEFEAT};
    if (client_state(client) == STATE_CURTAIN)
        return THEME_CURTAIN;
    /* The inspector crosses years in a moment, and the music would never settle. */
    if (!client->session.campaign || client->inspector.timeline)
        return THEME_TITLE;
    const Snapshot *snapshot = snapshot_in_use(client);
    return client_state(client) == STATE_ENDING ? endings[result_of(snapshot)]
                                                : realm_theme(&snapshot->state, snapshot->viewer);
}

Programme client_programme(Client *client)
{
    return (Programme){theme_of(client), client->settings.music, client->settings.cues};
}

static bool has_bad_news(const Snapshot *snapshot)
{
    Arena arena = {0};
    bool is_bad = false;
    EACH(event, events_of_month((Teller){&arena, snapshot}))
        is_bad |= event_prominence(snapshot, *event) == PROMINENCE_MAJOR &&
                  event_mood(snapshot, *event) == MOOD_BAD;
    arena_free(&arena);
    return is_bad;
}

static bool has_new_matter(const Snapshot *snapshot)
{
    const State *state = &snapshot->state;
    EACH(matter, matter_between(state, snapshot->viewer.n, snapshot->viewer.n)) {
        const Event *arrival = event_find(state, matter->cause);
        if (matter->open && arrival && arrival->month == state_game(state)->month)
            return true;
    }
    return false;
}

static Cue ending_cue(Result result)
{
    return result == RESULT_WON ? CUE_VICTORY : result == RESULT_LOST ? CUE_BAD_NEWS : CUE_MONTH;
}

/* With several seats each turn begins at the curtain, so no cue tells of a seat's own news. */
static Cue cue_between(const Moment *then, const Moment *now, const Snapshot *snapshot)
{
    if (now->state != then->state && now->state == STATE_ENDING)
        return ending_cue(result_of(snapshot));
    if (now->state == STATE_CURTAIN)
        return then->state == STATE_CURTAIN ? CUE_NONE : CUE_CURTAIN;
    if (now->game != then->game || now->revision == then->revision)
        return CUE_NONE;
    if (state_game(&snapshot->state)->seats > 1 &&
        (now->month != then->month || now->seat != then->seat))
        return CUE_CURTAIN;
    if (now->month != then->month)
        return has_bad_news(snapshot)     ? CUE_BAD_NEWS
               : has_new_matter(snapshot) ? CUE_MATTER
                                          : CUE_MONTH;
    return now->orders < then->orders ? CUE_UNDO : CUE_ORDER;
}

Cue client_take_cue(Client *client)
{
    const Session *session = &client->session;
    if (!session->campaign || client->inspector.timeline || client_is_busy(client))
        return CUE_NONE;
    const Snapshot *snapshot = snapshot_in_use(client);
    CampaignInfo info = campaign_info(session->campaign);
    Moment then = client->heard;
    client->heard = (Moment){client_state(client),
                             session->first_revision,
                             session->revision,
                             info.month,
                             info.seat,
                             house_intents(&snapshot->state, snapshot->viewer).count};
    return cue_between(&then, &client->heard, snapshot);
}
