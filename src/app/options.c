#include "app/options.h"

#include "app/client.h"
#include "base/unicode.h"
#include "base/whole_number.h"

#include <getopt.h>
#include <string.h>

static const struct {
    const char *usage, *meaning;
} described[] = {
    {"--inspect", N_("opens SAVE and its past for looking, and never changes it")},
    {"--mod MOD", N_("gives new games a mod, by its folder or installed name; may be repeated")},
    {"--size WxH", N_("the window's size in pixels, for this run only")},
    {"--scale F", N_("enlarges everything, from 0.5 to 4 (default: as in the settings)")},
    {"--screen NAME", N_("opens on that screen")},
    {"--list-screens", N_("prints the names of the screens")},
    {"--screenshot FILE", N_("draws one frame as a PNG, without a display, and exits")},
    /* Translators: "low", "medium" and "high" are typed in English. */
    {"--quality LEVEL", N_("low, medium or high, for this run only")},
    {"--gallery DIR", N_("draws each planet type and star class as a PNG in DIR, and exits")},
    {"--seed N", N_("the galaxy from which the gallery is taken (default: 1)")},
    {"--bench", N_("prints how long each screen, or --screen, takes to draw")},
    {"--widgets FILE", N_("keeps a list of the widgets on screen in FILE, for scripts")},
    {"--version", N_("prints the version")},
};

/* tools/write-manual makes the man page from this layout. */
static const char *help(Arena *arena)
{
    Text text = {0};
    text_printf(&text, "%s\n\n%s\n\n",
                MESSAGE(arena, "Usage: {usage}", {"usage", VERBATIM("fealty [SAVE] [OPTION]...")}),
                _("Plays Fealty in a window, from the title screen or from a save."));
    for (int i = 0; i < COUNT_OF(described); i++)
        text_printf(&text, "  %-17s  %s\n", described[i].usage, _(described[i].meaning));
    text_printf(&text, "\n%s\n  %s\n", _("Example:"),
                VERBATIM("fealty reign.fealty --screen planet --screenshot planet.png"));
    return text_finish(&text, arena);
}

static bool parse_scale(Options *options, const char *text, Error *error)
{
    char *end;
    options->scale = strtof(text, &end);
    return (!*end && options->scale >= 0.5F && options->scale <= 4) ||
           FAIL(error, "--scale must be a number from 0.5 to 4, such as 1.5, not \"{typed}\"",
                {"typed", text});
}

static bool parse_screen(Options *options, Arena *arena, const char *text, Error *error)
{
    Suggestion near = {.typed = text};
    for (const char *names = client_screen_names(arena); *names; names = strchr(names, '\n') + 1)
        suggestion_consider(&near, arena_substring(arena, names, strcspn(names, "\n")));
    options->screen = near.best;
    if (near.best && near.distance)
        return FAIL(error, "there is no screen \"{typed}\"; did you mean {screen}?",
                    {"typed", text}, {"screen", near.best});
    return near.best || FAIL(error, "there is no screen \"{typed}\"; --list-screens names them",
                             {"typed", text});
}

bool options_parse(Options *options, Arena *arena, int argc, char **argv, Error *error)
{
    static const struct option known[] = {
        {"mod", required_argument, NULL, 'm'},
        {"size", required_argument, NULL, 'z'},
        {"scale", required_argument, NULL, 'c'},
        {"screen", required_argument, NULL, 'n'},
        {"list-screens", no_argument, NULL, 'l'},
        {"screenshot", required_argument, NULL, 'p'},
        {"quality", required_argument, NULL, 'q'},
        {"gallery", required_argument, NULL, 'g'},
        {"seed", required_argument, NULL, 's'},
        {"bench", no_argument, NULL, 'b'},
        {"widgets", required_argument, NULL, 'w'},
        {"version", no_argument, NULL, 'v'},
        {"inspect", no_argument, NULL, 'i'},
        {"help", no_argument, NULL, 'h'},
        {0},
    };
    const char **mods = ARENA_NEW(arena, const char *, argc);
    *options = (Options){.mods = {mods}, .seed = 1};
    bool sound = true;
    for (int found; sound && (found = getopt_long(argc, argv, ":h", known, NULL)) != -1;) {
        switch (found) {
        case 'm':
            mods[options->mods.count++] = optarg;
            break;
        case 'z':
            sound = settings_parse_size(optarg, &options->settings.window, error);
            break;
        case 'c':
            sound = parse_scale(options, optarg, error);
            break;
        case 'n':
            sound = parse_screen(options, arena, optarg, error);
            break;
        case 'p':
            options->screenshot = optarg;
            break;
        case 'q':
            sound = settings_parse_quality(optarg, &options->settings.quality, error);
            options->settings.has_quality = true;
            break;
        case 'g':
            options->gallery = optarg;
            break;
        case 's':
            sound = whole_number_parse("--seed", optarg, 0, INT64_MAX, &options->seed, error);
            break;
        case 'b':
            options->bench = true;
            break;
        case 'i':
            options->inspect = true;
            break;
        case 'w':
            options->widgets = optarg;
            break;
        case 'l':
            options->answer = client_screen_names(arena);
            break;
        case 'v':
            options->answer = "fealty " FEALTY_VERSION "\n";
            break;
        case 'h':
            options->answer = help(arena);
            break;
        case ':':
            return FAIL(error, "{option} needs a value", {"option", argv[optind - 1]});
        default:
            return FAIL(error, "there is no option {option}", {"option", argv[optind - 1]});
        }
    }
    if (sound && !!options->screenshot + !!options->gallery + options->bench > 1)
        return FAIL(error, "give only one of --screenshot, --gallery and --bench");
    if (sound && (options->gallery || options->bench) && optind < argc)
        return FAIL(error, "--gallery and --bench take no save");
    if (sound && options->mods.count && optind < argc)
        return FAIL(error, "a save keeps the mods that it began with; --mod is for new games");
    if (sound && options->inspect && !options->answer && optind == argc)
        return FAIL(error, "--inspect needs a save");
    options->save = optind < argc ? argv[optind] : NULL;
    return sound && (optind + 1 >= argc || FAIL(error, "only one save can be opened"));
}
