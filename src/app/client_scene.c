/* The client's scene, and what moves in it between one event and the next. */
#include "app/internal.h"

const Backdrop *client_backdrop(const Client *client)
{
    return &client->backdrop;
}

Scenery client_scenery(Client *client, bool finished)
{
    if (client->settings.reduced_motion)
        client->transition = (Transition){0};
    Scenery scenery = client->settings.reduced_motion
                          ? (Scenery){&client->backdrop}
                          : transition_show(&client->transition, &client->backdrop);
    const SkyCamera *sky = &scenery.behind->sky;
    if (sky->cosmos.content)
        starfield_aim(&client->stars, sky->cosmos, sky->aim);
    if (finished)
        starfield_finish(&client->stars);
    return scenery;
}

const Starfield *client_stars(const Client *client)
{
    return &client->stars;
}

bool client_wants_thumbnail(Client *client)
{
    return client_state(client) == STATE_PLAY && !client_is_busy(client) &&
           !client->backdrop.is_arriving && session_wants_thumbnail(&client->session);
}

void client_take_thumbnail(Client *client, Bytes png)
{
    session_take_thumbnail(&client->session, png);
}

static void work_in_background(Client *client, float seconds)
{
    starfield_work(&client->stars);
    if (client_is_busy(client)) {
        client->job.seconds += seconds;
        job_await(client, 0);
        return;
    }
    check(client, session_poll(&client->session, false, &client->notice), NOT_SAVED);
    if (inspector_is_seeking(&client->inspector))
        check(client, inspector_seek(&client->inspector, client->patience, &client->notice),
              _("That month cannot be reached"));
}

/* Returns whether the camera is still on its way. */
static bool glide(Client *client, float seconds)
{
    bool is_brisk = transition_advance(&client->transition, seconds);
    if (client_state(client) == STATE_TRADITIONS)
        globe_camera_advance(&client->lobby.form.house.globe, seconds);
    else if (client_state(client) == STATE_ATLAS)
        is_brisk |= voyage_advance(&client->lobby.explorer.voyage, seconds);
    else if (has_desk(client))
        is_brisk |= desk_advance(desk_in_use(client), seconds);
    return is_brisk;
}

/* Returns whether the camera has jumped, so that one more frame is due. */
static bool cut(Client *client, float seconds)
{
    if (client_state(client) == STATE_ATLAS) {
        Voyage *voyage = &client->lobby.explorer.voyage;
        bool has_jumped = voyage_cut(voyage);
        return voyage_cruise(voyage, seconds) || has_jumped;
    }
    return has_desk(client) && desk_cut(desk_in_use(client), seconds);
}

static bool is_still(const Backdrop *backdrop)
{
    if (backdrop->globe_count)
        return false;
    return backdrop->kind == BACKDROP_MAP ? !backdrop->map->routes.count && !backdrop->map->drift
                                          : backdrop->kind == BACKDROP_SKY;
}

Movement client_advance(Client *client, float seconds)
{
    bool reduced = client->settings.reduced_motion;
    if (seconds > 0)
        work_in_background(client, seconds);
    bool is_brisk = reduced ? cut(client, seconds) : glide(client, seconds);
    client->remark_left = MAX(client->remark_left - seconds, 0);
    if (is_brisk || client_is_busy(client) || inspector_is_seeking(&client->inspector) ||
        starfield_is_busy(&client->stars))
        return MOVEMENT_BRISK;
    bool shows_pages =
        client_state(client) == STATE_INSPECTOR || client_state(client) == STATE_PLAY;
    if (client->session.saving || client->remark_left > 0 ||
        (shows_pages && desk_is_lively(desk_in_use(client))))
        return MOVEMENT_AMBIENT;
    return reduced || is_still(&client->backdrop) ? MOVEMENT_NONE : MOVEMENT_AMBIENT;
}
