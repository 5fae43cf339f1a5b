#include "screens/parts/portrait.h"

#include "base/hash.h"
#include "prose/court/character.h"
#include "rules/court/character.h"
#include "rules/court/office.h"
#include "rules/realm/house.h"
#include "scene/color.h"
#include "screens/parts/art.h"
#include "screens/parts/heraldry.h"

#include <string.h>

/* Everything is drawn in a box 100 wide and 120 high, with the face centred on x = 50. */
#define ASPECT (100.0F / 120)
#define INK 0x140d10ffU
#define SILVER 0xdcdad6ffU

enum { GROWN_AT = 16, BEARDED_AFTER = 20, LINED_AT = 42, GREYING_AT = 45, WHITE_AT = 75 };

typedef struct Sitter {
    Text svg;
    uint64_t whim; /* what is left of the hash from which features are picked */
    int age;
    bool woman;
    Color house, skin, hair;
} Sitter;

static int pick(Sitter *sitter, int count)
{
    int choice = (int)(sitter->whim % (uint64_t)count);
    sitter->whim /= (uint64_t)count;
    return choice;
}

#define PICK(sitter, array) ((array)[pick(sitter, COUNT_OF(array))])

static void fill(Sitter *sitter, Color color, const char *path)
{
    if (path[0])
        text_printf(&sitter->svg, "<path d='%s' fill='#%06x'/>", path, color >> 8);
}

static void stroke(Sitter *sitter, Color color, int tenths, const char *path)
{
    text_printf(
        &sitter->svg,
        "<path d='%s' fill='none' stroke='#%06x' stroke-width='%d.%d' stroke-linecap='round'/>",
        path, color >> 8, tenths / 10, tenths % 10);
}

static Color shade(Color color, float share)
{
    return color_mix(color, INK, share);
}

static void draw_ground(Sitter *sitter)
{
    text_printf(
        &sitter->svg,
        "<defs><radialGradient id='g' gradientUnits='userSpaceOnUse' cx='42' cy='44' r='80'>"
        "<stop offset='0' stop-color='#%06x'/><stop offset='1' "
        "stop-color='#%06x'/></radialGradient></defs>"
        "<rect width='100' height='120' rx='5' fill='url(#g)'/>",
        color_mix(sitter->house, UI_COLOR_GROUND, 0.45F) >> 8,
        color_mix(sitter->house, UI_COLOR_GROUND, 0.93F) >> 8);
}

/* A Head wears ermine. */
static void draw_body(Sitter *sitter, bool head)
{
    fill(sitter, shade(sitter->house, 0.55F), "M6 120Q7 98 26 92L40 85H60L74 92Q93 98 94 120Z");
    fill(sitter, shade(sitter->house, 0.7F), "M60 85L74 92Q93 98 94 120H68Q72 100 60 85Z");
    fill(sitter, shade(sitter->skin, 0.22F), "M41 66V86L50 101L59 86V66Z");
    if (!head)
        return;
    fill(sitter, UI_COLOR_PARCHMENT,
         "M33 86Q14 92 10 104Q28 101 39 120H46Q44 100 33 86ZM67 86Q86 92 90 104Q72 101 61 "
         "120H54Q56 100 67 86Z");
    stroke(sitter, INK, 14, "M22 97v2M32 95v2M36 105v2M78 97v2M68 95v2M64 105v2");
}

static void draw_chain(Sitter *sitter)
{
    stroke(sitter, UI_COLOR_GOLD, 22, "M27 93Q50 126 73 93");
    fill(sitter, UI_COLOR_GOLD, "M50 106l5 6l-5 6l-5-6Z");
}

static void draw_face(Sitter *sitter)
{
    static const char *const jaws[] = {
        "M32 44Q32 24 50 24Q68 24 68 44Q68 62 61 71Q56 78 50 78Q44 78 39 71Q32 62 32 44Z",
        "M32 44Q32 24 50 24Q68 24 68 44Q69 66 60 74Q50 81 40 74Q31 66 32 44Z",
        "M32 44Q32 24 50 24Q68 24 68 44L66 66L57 78H43L34 66Z",
    };
    static const char *const brows[] = {"M37 45q5-3 10-1M53 44q5-2 10 1", "M37 43l10 2M53 45l10-2",
                                        "M37 45q4-4 10-2M53 43q6-2 10 2"};
    static const char *const noses[] = {"M51 51l2.5 10q-3 2-6 .5", "M51 50q4 7 3 11q-4 2-7 0",
                                        "M51 54l2 6q-3 2-5.5 .5"};
    static const char *const mouths[] = {"M44 68q6 2 12 0", "M45 68.500h10", "M44 68q7 2 12-1.5",
                                         "M44.5 69q5.5-1.5 11 0"};
    static const Color irises[] = {0x3b2415ffU, 0x2f4f6fffU, 0x3d5537ffU, 0x1c1512ffU};

    fill(sitter, shade(sitter->skin, 0.12F), "M33 48q-5-2-4 5t6 7ZM67 48q5-2 4 5t-6 7Z");
    fill(sitter, sitter->skin, jaws[pick(sitter, COUNT_OF(jaws) - sitter->woman)]);
    fill(sitter, shade(sitter->skin, 0.13F),
         "M60 28Q68 33 67.5 46Q67 62 60.5 71Q56 77 52 77.500Q66 60 60 28Z");
    fill(sitter, 0xf2ece4ffU, "M38 50q4-3.5 8 0q-4 3-8 0ZM54 50q4-3.5 8 0q-4 3-8 0Z");
    fill(sitter, PICK(sitter, irises), "M42 48a1.9 1.9 0 1 0 .01 0ZM58 48a1.9 1.9 0 1 0 .01 0Z");
    stroke(sitter, shade(sitter->skin, 0.8F), sitter->woman ? 12 : 8,
           "M37.5 50q4.5-3.8 9-.3M53.5 49.700q4.5-3.5 9 .3");
    stroke(sitter, shade(sitter->hair, 0.2F), sitter->woman ? 11 : 19, PICK(sitter, brows));
    stroke(sitter, shade(sitter->skin, 0.35F), 10, PICK(sitter, noses));
    if (sitter->age >= LINED_AT)
        stroke(sitter, shade(sitter->skin, 0.25F), 7,
               "M44 62q-3 3-3.5 7M56 62q3 3 3.5 7M39 54q3 1.5 6 0M55 54q3 1.5 6 0");
    if (sitter->age >= (LINED_AT + WHITE_AT) / 2)
        stroke(sitter, shade(sitter->skin, 0.25F), 7,
               "M41 39q9-2 18 0M36 58q1 5 3 8M64 58q-1 5-3 8");

    static const char *const beards[] = {
        "M32 54Q33 86 50 88Q67 86 68 54Q64 66 57 64.500Q50 62.5 43 64.500Q36 66 32 54Z",
        "M42 67Q50 61 58 67L56 78L50 85L44 78Z",
        "M40 69Q43 62 50 64Q57 62 60 69Q55 65.5 50 66Q45 65.5 40 69Z",
        "",
        "",
    };
    if (!sitter->woman && sitter->age > BEARDED_AFTER)
        fill(sitter, sitter->hair, PICK(sitter, beards));
    stroke(sitter, color_mix(shade(sitter->skin, 0.3F), 0xa8323cffU, sitter->woman ? 0.6F : 0.25F),
           sitter->woman ? 24 : 15, PICK(sitter, mouths));
}

/* What hangs behind the shoulders, and what lies over the brow. */
typedef struct Coiffure {
    const char *back, *front;
} Coiffure;

static Coiffure choose_hair(Sitter *sitter)
{
    static const Coiffure women[] = {
        {"M50 18Q25 18 26 50Q26 78 19 96H81Q74 78 74 50Q75 18 50 18Z",
         "M30 54Q26 20 50 20Q74 20 70 54Q65 38 50 30Q35 38 30 54Z"},
        {"M50 7a12 11 0 1 0 .01 0Z", "M31 50Q27 20 50 20Q73 20 69 50Q66 36 56 31Q40 34 31 50Z"},
        {"M50 18Q24 18 25 52Q23 72 32 77H68Q77 72 75 52Q76 18 50 18Z",
         "M30 52Q27 20 50 20Q73 20 70 52L65 38Q50 35 35 38Z"},
        {"M50 13Q22 13 21 42Q17 66 34 72H66Q83 66 79 42Q78 13 50 13Z",
         "M30 48Q28 20 50 20Q72 20 70 48Q62 30 42 32Q34 37 30 48Z"},
    };
    static const Coiffure men[] = {
        {"", "M31 51Q26 19 50 19Q74 19 69 51L65 36Q50 29 35 36Z"},
        {"", "M31 51Q25 22 44 18Q75 14 69 51L65 38Q52 38 42 30Q34 36 31 51Z"},
        {"M50 20Q27 20 28 50L26 74H74L72 50Q73 20 50 20Z",
         "M31 52Q27 20 50 20Q73 20 69 52Q66 32 56 31L50 34L44 31Q34 32 31 52Z"},
    };
    static const Coiffure bald = {"", "M31 53Q28 36 36 29L35 46ZM69 53Q72 36 64 29L65 46Z"};
    if (sitter->woman)
        return PICK(sitter, women);
    Coiffure hair = PICK(sitter, men);
    return !pick(sitter, 3) && sitter->age >= GREYING_AT + 5 ? bald : hair;
}

static void draw_crown(Sitter *sitter, Rank rank)
{
    static const char *const crowns[] = {
        [RANK_LANDLESS] = "M31 33Q50 27 69 33V35Q50 29 31 35Z",
        [RANK_MINOR] = "M31 32Q40 28 46 28L50 23L54 28Q60 28 69 32V36Q50 29 31 36Z",
        [RANK_GREAT] = "M31 35L30 23L40 27L50 19L60 27L70 23L69 35Q50 29 31 35Z",
        [RANK_ROYAL] =
            "M31 35L27 15L36 24L40 12L46 22L50 9L54 22L60 12L64 24L73 15L69 35Q50 29 31 35Z",
        [RANK_IMPERIAL] =
            "M31 35L21 13L35 23L36 7L45 20L50 2L55 20L64 7L65 23L79 13L69 35Q50 29 31 35Z",
    };
    fill(sitter, rank >= RANK_GREAT ? UI_COLOR_GOLD : SILVER, crowns[rank]);
    if (rank >= RANK_GREAT)
        fill(sitter, shade(sitter->house, 0.45F), "M50 23l2.8 3.700l-2.8 3.700l-2.8-3.700Z");
}

static void draw_frame(Sitter *sitter, bool head, bool jailed)
{
    if (jailed)
        stroke(sitter, UI_COLOR_DISABLED, 35, "M14 2V118M38 2V118M62 2V118M86 2V118M2 92H98");
    text_printf(&sitter->svg,
                "<rect x='1' y='1' width='98' height='118' rx='4' fill='none' stroke='#%06x' "
                "stroke-width='2'/>",
                (head ? UI_COLOR_GOLD : shade(sitter->house, 0.4F)) >> 8);
}

static uint64_t hash_name(uint64_t salt, const Name *name)
{
    uint64_t hash = hash_bytes(salt, name->text, strlen(name->text));
    return hash ^ hash >> 32;
}

static Sitter sitter_of(const State *state, CharacterId id)
{
    static const Color skins[] = {0xf1cfb4ffU, 0xe3b592ffU, 0xcf9b72ffU,
                                  0xb07850ffU, 0x8a5a3cffU, 0x6b452fffU};
    static const Color hairs[] = {0x1d1719ffU, 0x33221affU, 0x553522ffU, 0x8a4426ffU, 0xb8914effU};
    const Character *character = character_get(state, id);
    const House *house = house_get(state, character->house);
    Sitter sitter = {.whim = hash_name((uint64_t)character->house.n, &house->name),
                     .age = character_age(state, id),
                     .woman = character->woman,
                     .house = color_from_rgb((uint32_t)house->color, 1)};
    int complexion = pick(&sitter, COUNT_OF(skins) - 1);

    sitter.whim = hash_name((uint64_t)id.n, &character->name);
    complexion += pick(&sitter, 2);
    sitter.skin = skins[complexion];
    float grey = (float)(sitter.age - GREYING_AT) / (WHITE_AT - GREYING_AT);
    sitter.hair = color_mix(hairs[pick(&sitter, MAX(COUNT_OF(hairs) - complexion, 2))], SILVER,
                            CLAMP(grey, 0.0F, 1.0F));
    return sitter;
}

static void begin_sheet(Sitter *sitter)
{
    text_append(
        &sitter->svg,
        "<svg xmlns='http://www.w3.org/2000/svg' width='100' height='120' viewBox='0 0 100 120'>");
}

static UiCutout finish_sheet(Sitter *sitter, Arena *arena, Rect place)
{
    text_append(&sitter->svg, "</svg>");
    return (UiCutout){text_finish(&sitter->svg, arena), .place = place};
}

/* The tradition's dress lies between what is generated of the body and of the face. */
UiCollage portrait_collage(Arena *arena, const State *state, CharacterId id)
{
    const Rect whole = {0, 0, 1, 1}, child = {0.12F, 0.24F, 0.76F, 0.76F};
    const Rect badge = {0.74F, 0.74F, 0.22F, 0.22F};
    const Character *character = character_get(state, id);
    bool head = character_is_head(state, id);
    Arms arms = heraldry_arms(state, character->house);
    Sitter sitter = sitter_of(state, id);
    Coiffure hair = choose_hair(&sitter);
    Rect figure = sitter.age < GROWN_AT ? child : whole;
    UiCollage collage = {.aspect = ASPECT};
    UiCutout *next = collage.cutouts;

    begin_sheet(&sitter);
    draw_ground(&sitter);
    *next++ = finish_sheet(&sitter, arena, whole);

    begin_sheet(&sitter);
    fill(&sitter, shade(sitter.hair, 0.25F), hair.back);
    draw_body(&sitter, head);
    *next++ = finish_sheet(&sitter, arena, figure);
    *next++ = art_cutout(&arms.content->style.dress, arms.color, figure);

    begin_sheet(&sitter);
    if (!head && character_employer(state, id).n)
        draw_chain(&sitter);
    draw_face(&sitter);
    fill(&sitter, sitter.hair, hair.front);
    if (head)
        draw_crown(&sitter, house_rank(state, character->house));
    *next++ = finish_sheet(&sitter, arena, figure);

    heraldry_lay_shield(next, arms, badge);
    next += SHIELD_CUTOUTS;
    begin_sheet(&sitter);
    draw_frame(&sitter, head, character->jailer.n);
    *next = finish_sheet(&sitter, arena, whole);
    return collage;
}

static bool build_portrait(Screen *screen, CharacterId id, float height, UiBox box)
{
    Ui *ui = screen->ui;
    const Character *character = character_get(screen->state, id);
    box.width = UI_FIT;
    bool clicked = ui_row_begin(ui, box).clicked;
    UiCollage collage = portrait_collage(screen->arena, screen->state, id);
    collage.tint = character_is_gone(character) ? UI_COLOR_DISABLED : 0;
    ui_collage(ui, collage, height);
    ui_end(ui);
    return clicked;
}

void portrait(Screen *screen, CharacterId id, float height)
{
    build_portrait(screen, id, height, (UiBox){0});
}

void portrait_button(Screen *screen, CharacterId id, float height)
{
    UiBox box = {"portrait", (uint64_t)id.n, .clickable = true,
                 .tooltip = character_style(screen->arena, screen->state, id)};
    if (build_portrait(screen, id, height, box))
        screen_follow(screen, (Link){TABLE_CHARACTER, id.n});
}

void portrait_heading(Screen *screen, CharacterId id, const char *name, const char *caption)
{
    Ui *ui = screen->ui;
    ui_row_begin(ui, (UiBox){.width = UI_GROW, .gap = UI_SPACE_M});
    portrait(screen, id, UI_PICTURE_FACE);
    ui_column_begin(ui, (UiBox){0});
    ui_label(ui, UI_NAME, UI_PLAIN, "%s", name);
    ui_label(ui, UI_CAPTION, UI_QUIET, "%s", caption);
    ui_end(ui);
    ui_end(ui);
}
