#include "screens/parts/links.h"

#include "prose/court/character.h"
#include "prose/diet/motion.h"
#include "prose/realm/reign.h"
#include "prose/war/battle.h"
#include "prose/worlds/astrography.h"
#include "rules/court/opinion.h"
#include "rules/names.h"
#include "screens/parts/articles.h"
#include "screens/parts/heraldry.h"
#include "screens/parts/portrait.h"
#include "screens/parts/words.h"
#include <string.h>

static void explain_planet(Screen *screen, PlanetId id)
{
    const Planet *planet = planet_get(screen->state, id);
    ui_label(screen->ui, UI_NAME, UI_PLAIN, "%s", planet->name.text);
    ui_label(screen->ui, UI_CAPTION, UI_QUIET, "%s \u00B7 %s",
             planet_type_get(screen->state->content, planet->type)->name,
             MESSAGE(screen->arena, "class {size}",
                     {"size", figure_size_class(body_get(screen->state, id)->size_class)}));
    if (IS_KNOWN(planet->bio))
        ui_value_row(screen->ui, _("Bio rating"), UI_PLAIN, "%d", planet->bio);
    if (!planet->holder.n)
        return;
    ui_value_row(screen->ui, _("Holder"), UI_PLAIN, "%s",
                 house_get(screen->state, planet->holder)->name.text);
    ui_value_row(screen->ui, _("People"), UI_PLAIN, "%s",
                 figure_people(screen->arena, planet->population));
    ui_value_row(screen->ui, _("Support"), UI_PLAIN, "%s",
                 figure_text(screen->arena, planet->support, UNIT_SHARE));
}

static void explain_constellation(Screen *screen, ConstellationId id)
{
    ui_label(screen->ui, UI_NAME, UI_PLAIN, "%s", constellation_get(screen->state, id)->name.text);
    ui_paragraph(screen->ui, UI_BODY, UI_QUIET, "%s",
                 constellation_description(screen->arena, screen->state, id));
}

static void explain_house(Screen *screen, HouseId id)
{
    const House *house = house_get(screen->state, id);
    heraldry_heading(screen, id, with_house(screen->teller, "house", id).text,
                     house_rank_name(screen->state, id));
    ui_value_row(screen->ui, _("Power"), UI_PLAIN, "%s",
                 figure_text(screen->arena, house->power, UNIT_CROWNS));
    if (house->liege.n)
        ui_value_row(screen->ui, _("Loyalty"), tone_of_mood(stance_mood(house->stance)),
                     "%s \u00B7 %s", figure_text(screen->arena, house->loyalty, UNIT_SHARE),
                     stance_label(screen->teller, id));
}

static void explain_character(Screen *screen, CharacterId id)
{
    const Character *character = character_get(screen->state, id);
    portrait_heading(screen, id, character_style(screen->arena, screen->state, id),
                     phrase_plain(screen->arena, character_duty(screen->teller, id)));
    ui_paragraph(screen->ui, UI_BODY, UI_QUIET, "%s",
                 character_sketch(screen->arena, screen->state, id));
    if (character_is_gone(character) || SAME(house_get(screen->state, screen->viewer)->head, id))
        return;
    Fixed opinion = character_opinion(screen->state, id, screen->viewer, NULL);
    ui_value_row(screen->ui, _("Toward you"), tone_of_mood(opinion_mood(opinion)), "%s \u00B7 %s",
                 figure_text(screen->arena, opinion, UNIT_SHARE), opinion_name(opinion));
}

static void explain_force(Screen *screen, ForceId id)
{
    const Force *force = force_get(screen->state, id);
    ui_label(screen->ui, UI_NAME, UI_PLAIN, "%s",
             row_name(screen->arena, screen->state, TABLE_FORCE, id.n));
    ui_value_row(
        screen->ui, ship_design_get(screen->state->content, force->design)->name, UI_PLAIN, "%s",
        MESSAGE(screen->arena, PLURAL("{count} ship", "{count} ships"), with_count(force->ships)));
}

static void explain_battle(Screen *screen, BattleId id)
{
    const Battle *battle = battle_get(screen->state, id);
    ui_label(screen->ui, UI_NAME, UI_PLAIN, "%s",
             battle_title(screen->arena, screen->state, battle));
    ui_label(screen->ui, UI_CAPTION, UI_QUIET, "%s", figure_date(screen->arena, battle->month));
    phrase_line(screen, UI_BODY, UI_PLAIN, battle_verdict(screen->teller, id), (EventId){0});
}

static void explain_motion(Screen *screen, MotionId id)
{
    const Motion *motion = motion_get(screen->state, id);
    ui_label(screen->ui, UI_NAME, UI_PLAIN, "%s", motion_title(screen->teller, motion));
    phrase_line(screen, UI_BODY, UI_QUIET, motion_purpose(screen->teller, motion), (EventId){0});
    ui_rich_text(screen->ui, UI_CAPTION, UI_QUIET, "%s",
                 markup_consequences(screen, motion_consequences(screen->teller, motion)));
}

void explain_link(Screen *screen, Link link)
{
    if (link.table == TABLE_PLANET)
        explain_planet(screen, (PlanetId){link.n});
    else if (link.table == TABLE_CONSTELLATION)
        explain_constellation(screen, (ConstellationId){link.n});
    else if (link.table == TABLE_HOUSE)
        explain_house(screen, (HouseId){link.n});
    else if (link.table == TABLE_CHARACTER)
        explain_character(screen, (CharacterId){link.n});
    else if (link.table == TABLE_FORCE)
        explain_force(screen, (ForceId){link.n});
    else if (link.table == TABLE_BATTLE)
        explain_battle(screen, (BattleId){link.n});
    else if (link.table == TABLE_MOTION)
        explain_motion(screen, (MotionId){link.n});
    else if (link.table == LINK_TO_ARTICLE)
        explain_article(screen, (ArticleId){link.n});
}
