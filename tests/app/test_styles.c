/* How traditions look: shields, dress, ships and lights, and the screen on which one is chosen. */
#include "app/sitting.h"
#include "prose/court/matter.h"
#include "prose/realm/research.h"
#include "render/image.h"
#include "ui/checks.h"

/* The area in pixels that one shield covers and the other does not, at the size in lists. */
static int outline_difference(const Style *a, const Style *b)
{
    const int width = 15, height = UI_PICTURE_SMALL;
    Image first = image_from_svg(a->field.svg, width, height);
    Image second = image_from_svg(b->field.svg, width, height);
    int differing = 0;
    for (int i = 0; i < width * height; i++)
        differing += abs(first.pixels[4 * i + 3] - second.pixels[4 * i + 3]);
    image_free(&first);
    image_free(&second);
    return differing / 255;
}

TEST(no_two_traditions_share_an_outline_a_picture_or_an_emblem)
{
    Library *library = library_with(NULL);
    EACH_DEF(TraditionId, id, library_content(library), DEF_TRADITION) {
        const Style *style = &library_tradition(library, id)->style;
        /* The first compared is that of a tradition with no graphics_set. */
        for (TraditionId other = {0}; other.n < id.n; other.n++) {
            const Style *theirs =
                &(other.n ? library_tradition(library, other) : library_content(library))->style;
            assert_in_range(outline_difference(style, theirs), 25, INT32_MAX);
            assert_string_not_equal(style->dress.svg, theirs->dress.svg);
            assert_string_not_equal(style->ship.svg, theirs->ship.svg);
            assert_string_not_equal(style->station.svg, theirs->station.svg);
            EACH(ours, style->emblems)
                EACH(emblem, theirs->emblems)
                    assert_int_not_equal(ours->n, emblem->n);
        }
    }
    library_free(library);
}

TEST(every_drawing_of_the_base_game_leaves_a_mark)
{
    const int side = 32;
    Library *library = library_with(NULL);
    assert_int_not_equal(library_mods(library)->art.count, 0);
    EACH(file, library_mods(library)->art) {
        assert_null(file->fault);
        Image image = image_from_svg(file->art.svg, side, side);
        int inked = 0;
        for (int i = 0; image.pixels && i < side * side; i++)
            inked += image.pixels[4 * i + 3] > 127;
        if (inked < side)
            fail_msg("%s is all but blank", file->path);
        image_free(&image);
    }
    library_free(library);
}

static void a_game_shows_the_look_that_was_chosen(void **fixture)
{
    Sitting *sitting = *fixture;
    for (int n = 2; n <= 3; n++) {
        Setup setup = setup_of(1, 20);
        setup.seat_choices[0].tradition.n = n;
        setup.emblem.n = 10 + n;
        sitting_found(sitting, setup);
        sitting_show(sitting, "planet");
        const State *state = &sitting_snapshot(sitting)->state;
        const Style *style =
            &library_tradition(state->library, setup.seat_choices[0].tradition)->style;
        assert_true(
            script_draws(sitting->script, emblem_get(state->content, setup.emblem)->picture.svg));
        assert_true(script_draws(sitting->script, style->rim.svg));
        assert_true(script_draws(sitting->script, style->dress.svg));
        assert_true(script_draws(sitting->script, style->ship.svg));
        assert_true(script_draws(sitting->script, style->station.svg));
        assert_false(script_draws(sitting->script, state->content->style.ship.svg));

        const Globe *globe = &client_backdrop(sitting->client)->globes[0].globe;
        assert_int_equal(globe->lights >> 8, style->lights);
        assert_near(globe->surface.towns.density, style->towns.density);
    }
}

typedef struct Chooser {
    Library *library;
    HouseForm form;
    Backdrop backdrop;
    Request request;
} Chooser;

static void build_chooser(Ui *ui, void *context)
{
    Chooser *chooser = context;
    chooser->backdrop = (Backdrop){0};
    screen_traditions(ui, &chooser->form, chooser->library, &chooser->backdrop, &chooser->request);
}

static void the_chooser_shows_each_of_many_traditions_in_a_small_window(void **fixture)
{
    Sitting *sitting = *fixture;
    Text mod = {0};
    text_append(&mod, MOD_OPENING(""));
    for (int i = 0; i < 12; i++)
        text_printf(&mod,
                    "T%d(base.kinds.Tradition):\n    key = \"t%d\"\n    description = \"Grand.\"\n"
                    "    name = \"%d Most Serene and Ancient {bad|Companions} of the Long Road\"\n",
                    i, i, i);
    Chooser chooser = {library_with(text_finish(&mod, &sitting->scratch->arena)), house_form_new()};
    Script *script =
        script_new((ScriptSetup){build_chooser, &chooser, fonts_measure(sitting->fonts)});

    const Content *content = library_content(chooser.library);
    EACH_DEF(TraditionId, id, content, DEF_TRADITION) {
        const Style *style = &library_tradition(chooser.library, id)->style;
        script_click(script,
                     sitting_path(sitting, "traditions/%s", tradition_get(content, id)->name));
        script_audit(script);
        assert_int_equal(chooser.form.tradition.n, id.n);
        EACH(line, tradition_consequences(&sitting->scratch->arena, content, id))
            assert_contains(script_words(script, "tradition/details"), line->text);
        assert_true(script_draws(script, style->ship.svg));
        assert_int_equal(chooser.backdrop.globes[0].globe.lights >> 8, style->lights);
    }
    script_key(script, UI_KEY_ESCAPE);
    assert_int_equal(chooser.request.kind, REQUEST_CLOSE);
    script_wander(script, 1, 300);
    script_free(script);
    library_free(chooser.library);
}

static void a_matter_shows_its_picture(void **fixture)
{
    Sitting *sitting = *fixture;
    Error error;
    Setup setup = setup_of(7, 60);
    Library *library =
        library_with(MOD_OPENING("Plates") "Plates<base.kinds.MatterKind>():\n"
                                           "    picture = \"base/art/common/ship.svg\"\n");
    Campaign *campaign = campaign_found(library, &setup, UNWATCHED);
    const char *path = scratch_path(sitting->scratch, "Pictured.fealty");
    assert_done(campaign_save(campaign, path, UNWATCHED, &error), error);
    campaign_free(campaign);
    assert_done(client_load(sitting->client, path, &error), error);

    script_resize(sitting->script, 1280, 720, 1);
    for (int month = 0; month < 12 && !script_has(sitting->script, "matters/matter"); month++)
        end_month(sitting->script);
    const State *state = &sitting_snapshot(sitting)->state;
    Matter matter =
        matters_waiting((Teller){&sitting->scratch->arena, sitting_snapshot(sitting)}).items[0];
    const Art *picture = &matter_kind_get(state->content, matter.kind)->picture;
    assert_false(script_draws(sitting->script, picture->svg));
    script_click(sitting->script, "matters/matter/Answer");
    assert_true(script_draws(sitting->script, picture->svg));
    script_audit(sitting->script);
}

static void build_collage(Ui *ui, void *context)
{
    ui_collage(ui, *(const UiCollage *)context, 40);
}

TEST(a_cutout_keeps_its_proportions_in_the_middle_of_its_place)
{
    static const uint8_t pixels[2 * 4] = {0};
    UiCutout wide = {.bitmap = {pixels, 2, 1}, 0xFF8000FF, {0.5F, 0, 0.5F, 1}, 2};
    UiCollage collage = {{{0}, wide}, 2, 0x80FFFFFF};
    Script *script = script_new((ScriptSetup){build_collage, &collage});
    assert_int_equal(script->drawn.count, 1);
    const DrawCommand *command = script->drawn.items;
    assert_int_equal(command->kind, DRAW_BITMAP);
    assert_int_equal(command->color, 0x808000FF);
    assert_memory_equal(&command->rect, (&(Rect){40, 10, 40, 20}), sizeof(Rect));
    script_free(script);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_two_traditions_share_an_outline_a_picture_or_an_emblem),
        cmocka_unit_test(every_drawing_of_the_base_game_leaves_a_mark),
        SITTING_TEST(a_game_shows_the_look_that_was_chosen),
        SITTING_TEST(the_chooser_shows_each_of_many_traditions_in_a_small_window),
        SITTING_TEST(a_matter_shows_its_picture),
        cmocka_unit_test(a_cutout_keeps_its_proportions_in_the_middle_of_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
