#include "screens/parts/words.h"
#include "screens/parts/articles.h"

#include "prose/court/person.h"
#include "prose/war/battle.h"
#include "rules/court/opinion.h"
#include "rules/orders/naming.h"
#include "screens/parts/heraldry.h"
#include "screens/parts/portrait.h"

#include <string.h>

const char *markup_phrase(Screen *screen, Phrase phrase)
{
    Text text = {0};
    EACH(run, phrase)
        text_append(&text, run->link.n ? ui_link(screen->ui, link_pack(run->link), run->text)
                                       : ui_escape(screen->ui, run->text));
    return text_finish(&text, screen->arena);
}

const char *markup_fill(Screen *screen, const char *template, Blanks blanks)
{
    return markup_phrase(screen, phrase_fill(screen->teller, template, blanks));
}

const char *markup_row(Screen *screen, TableId table, int32_t n)
{
    return ui_link(screen->ui, link_pack((Link){table, n}),
                   row_name(screen->arena, screen->state, table, n));
}

const char *markup_consequences(Screen *screen, Consequences consequences)
{
    Text text = {0};
    EACH(consequence, consequences)
        text_printf(&text, "%s%s", text.length ? "\u00A0\u00B7 " : "",
                    ui_toned(screen->ui,
                             consequence->mood ? tone_of_mood(consequence->mood) : UI_PLAIN,
                             consequence->text));
    return text_finish(&text, screen->arena);
}

const char *markup_why(Screen *screen, EventId event)
{
    if (!event_find(screen->state, event))
        return "";
    return ui_format(screen->ui, " %s",
                     ui_link(screen->ui, link_pack((Link){TABLE_EVENT, event.n}), "Why?"));
}

UiTone tone_of_mood(Mood mood)
{
    static const UiTone tones[] = {
        [MOOD_PLAIN] = UI_QUIET, [MOOD_GOOD] = UI_GOOD, [MOOD_BAD] = UI_BAD};
    return tones[mood];
}

const char *trend_note(Screen *screen, Fixed change, Unit unit)
{
    const char *note = figure_change(screen->arena, change, unit);
    return IS_KNOWN(change) && strcmp(note, "0") != 0 ? note : NULL;
}

const char *people_change(Screen *screen, int64_t change)
{
    return ui_format(screen->ui, "%s%s", change > 0 ? "+" : "",
                     figure_people(screen->arena, change));
}

float share_fraction(Fixed part, Fixed whole)
{
    return (float)fixed_to_double(fixed_div(part, whole));
}

static const char *markup_report(Screen *screen, BattleId battle)
{
    uint64_t link = link_pack((Link){TABLE_BATTLE, battle.n});
    return battle.n ? ui_format(screen->ui, " %s.", ui_link(screen->ui, link, "Report")) : "";
}

void event_line(Screen *screen, const Event *event, UiStyle style, bool dated)
{
    Ui *ui = screen->ui;
    Mood mood = event_mood(screen->teller.snapshot, event);

    const char *date =
        dated ? ui_format(ui, "{quiet|%s:} ", figure_date(screen->arena, event->month)) : "";

    ui_row_begin(
        ui, (UiBox){"event", (uint64_t)event->id.n, .gap = UI_SPACE_XS, .align = UI_ALIGN_START});
    ui_text(ui,
            (UiText){NULL, style, tone_of_mood(mood), .align = UI_ALIGN_CENTER,
                     .width = UI_FIXED(UI_SPACE_M)},
            "%s",
            mood == MOOD_PLAIN  ? "\u2022"
            : mood == MOOD_GOOD ? "+"
                                : "!");
    ui_text(ui, (UiText){.style = style, .width = UI_GROW, .wrap = true, .markup = true},
            "%s%s%s%s", date, markup_phrase(screen, event_phrase(screen->teller, event)),
            markup_report(screen, event->battle),
            event_has_cause(screen->state, event) ? markup_why(screen, event->id) : "");
    ui_end(ui);
}

void page_title(Screen *screen, const char *above, const char *title, const char *below)
{
    Ui *ui = screen->ui;
    ui_column_begin(ui, (UiBox){"title", .width = UI_GROW});
    if (above)
        ui_rich_text(ui, UI_CAPTION, UI_QUIET, "%s", above);
    ui_text(ui, (UiText){"name", UI_TITLE}, "%s", title);
    if (below)
        ui_rich_text(ui, UI_BODY, UI_QUIET, "%s", below);
    ui_end(ui);
}

static void build_views(Screen *screen, UiChoice choice, const PageKind *pages)
{
    int shown = choice.count - 1;
    while (shown && pages[shown] != desk_page(screen->desk).kind)
        shown--;
    if (ui_segments(screen->ui, choice, &shown))
        desk_open(screen->desk, (Page){pages[shown]});
}

void houses_switch(Screen *screen)
{
    static const char *const labels[] = {"Table", "Fealty tree", "Diet"};
    static const PageKind pages[] = {PAGE_HOUSES, PAGE_FEALTY, PAGE_DIET};
    build_views(screen, (UiChoice){"view", UI_LABELS(labels)}, pages);
}

void court_switch(Screen *screen)
{
    static const char *const labels[] = {"People", "Council"};
    static const PageKind pages[] = {PAGE_COURT, PAGE_COUNCIL};
    build_views(screen, (UiChoice){"view", UI_LABELS(labels)}, pages);
}

void phrase_line(Screen *screen, UiStyle style, UiTone tone, Phrase phrase, EventId cause)
{
    ui_rich_text(screen->ui, style, tone, "%s%s", markup_phrase(screen, phrase),
                 markup_why(screen, cause));
}

static void explain_planet(Screen *screen, PlanetId id)
{
    const Planet *planet = planet_get(screen->state, id);
    ui_label(screen->ui, UI_NAME, UI_PLAIN, "%s", planet->name.text);
    ui_label(screen->ui, UI_CAPTION, UI_QUIET, "%s \u00B7 class %s",
             planet_type_get(screen->state->content, planet->type)->name,
             figure_size_class(body_get(screen->state, id)->size_class));
    if (IS_KNOWN(planet->bio))
        ui_value_row(screen->ui, "Bio rating", UI_PLAIN, "%d", planet->bio);
    if (!planet->holder.n)
        return;
    ui_value_row(screen->ui, "Holder", UI_PLAIN, "%s",
                 house_get(screen->state, planet->holder)->name.text);
    ui_value_row(screen->ui, "People", UI_PLAIN, "%s",
                 figure_people(screen->arena, planet->population));
    ui_value_row(screen->ui, "Support", UI_PLAIN, "%s",
                 figure_text(screen->arena, planet->support, UNIT_SHARE));
}

static void explain_house(Screen *screen, HouseId id)
{
    const House *house = house_get(screen->state, id);
    heraldry_heading(screen, id, ui_format(screen->ui, "House %s", house->name.text),
                     house_rank_name(screen->state, id));
    ui_value_row(screen->ui, "Power", UI_PLAIN, "%s",
                 figure_text(screen->arena, house->power, UNIT_CROWNS));
    if (house->liege.n)
        ui_value_row(screen->ui, "Loyalty", tone_of_mood(stance_mood(house->stance)),
                     "%s \u00B7 %s", figure_text(screen->arena, house->loyalty, UNIT_SHARE),
                     stance_name(house->stance));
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
    ui_value_row(screen->ui, "Toward you", tone_of_mood(opinion_mood(opinion)), "%s \u00B7 %s",
                 figure_text(screen->arena, opinion, UNIT_SHARE), opinion_name(opinion));
}

static void explain_force(Screen *screen, ForceId id)
{
    const Force *force = force_get(screen->state, id);
    ui_label(screen->ui, UI_NAME, UI_PLAIN, "%s", force->name.text);
    ui_value_row(screen->ui, ship_design_get(screen->state->content, force->design)->name, UI_PLAIN,
                 "%s", figure_count(screen->arena, force->ships, "ship"));
}

static void explain_battle(Screen *screen, BattleId id)
{
    const Battle *battle = battle_get(screen->state, id);
    ui_label(screen->ui, UI_NAME, UI_PLAIN, "%s",
             battle_title(screen->arena, screen->state, battle));
    ui_label(screen->ui, UI_CAPTION, UI_QUIET, "%s", figure_date(screen->arena, battle->month));
    phrase_line(screen, UI_BODY, UI_PLAIN, battle_verdict(screen->teller, id), (EventId){0});
}

void explain_link(Screen *screen, Link link)
{
    if (link.table == TABLE_PLANET)
        explain_planet(screen, (PlanetId){link.n});
    else if (link.table == TABLE_HOUSE)
        explain_house(screen, (HouseId){link.n});
    else if (link.table == TABLE_CHARACTER)
        explain_character(screen, (CharacterId){link.n});
    else if (link.table == TABLE_FORCE)
        explain_force(screen, (ForceId){link.n});
    else if (link.table == TABLE_BATTLE)
        explain_battle(screen, (BattleId){link.n});
    else if (link.table == LINK_TO_ARTICLE)
        explain_article(screen, (ArticleId){link.n});
}
