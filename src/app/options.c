#include "app/options.h"

#include "app/client.h"
#include "base/unicode.h"
#include "base/whole_number.h"

#include <getopt.h>
#include <string.h>

static const char help[] =
    "Usage: fealty [SAVE] [OPTION]...\n\n"
    "Plays Fealty in a window, from the title screen or from a save.\n\n"
    "  --inspect          opens SAVE and its past for looking, and never changes it\n"
    "  --mod MOD          gives new games a mod, by its folder or installed name; may be repeated\n"
    "  --size WxH         the window's size in pixels, for this run only\n"
    "  --scale F          enlarges everything, from 0.5 to 4 (default: as in the settings)\n"
    "  --screen NAME      opens on that screen\n"
    "  --list-screens     prints the names of the screens\n"
    "  --screenshot FILE  draws one frame as a PNG, without a display, and exits\n"
    "  --quality LEVEL    low, medium or high, for this run only\n"
    "  --gallery DIR      draws each planet type and star class as a PNG in DIR, and exits\n"
    "  --seed N           the galaxy from which the gallery is taken (default: 1)\n"
    "  --bench            prints how long each screen, or --screen, takes to draw\n"
    "  --widgets FILE     keeps a list of the widgets on screen in FILE, for scripts\n"
    "  --version          prints the version\n\n"
    "Example:\n  fealty reign.fealty --screen planet --screenshot planet.png\n";

static bool parse_scale(Options *options, const char *text, Error *error)
{
    char *end;
    options->scale = strtof(text, &end);
    return (!*end && options->scale >= 0.5F && options->scale <= 4) ||
           error_set(error, "--scale must be a number from 0.5 to 4, such as 1.5, not \"%s\"",
                     text);
}

static bool parse_screen(Options *options, Arena *arena, const char *text, Error *error)
{
    Suggestion near = {.typed = text};
    for (const char *names = client_screen_names(arena); *names; names = strchr(names, '\n') + 1)
        suggestion_consider(&near, arena_substring(arena, names, strcspn(names, "\n")));
    options->screen = near.best;
    if (near.best && near.distance)
        return error_set(error, "there is no screen \"%s\"; did you mean %s?", text, near.best);
    return near.best ||
           error_set(error, "there is no screen \"%s\"; --list-screens names them", text);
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
            options->answer = help;
            break;
        default:
            return error_set(error, found == ':' ? "%s needs a value" : "there is no option %s",
                             argv[optind - 1]);
        }
    }
    if (sound && !!options->screenshot + !!options->gallery + options->bench > 1)
        return error_set(error, "give only one of --screenshot, --gallery and --bench");
    if (sound && (options->gallery || options->bench) && optind < argc)
        return error_set(error, "--gallery and --bench take no save");
    if (sound && options->mods.count && optind < argc)
        return error_set(error, "a save keeps the mods that it began with; --mod is for new games");
    if (sound && options->inspect && !options->answer && optind == argc)
        return error_set(error, "--inspect needs a save");
    options->save = optind < argc ? argv[optind] : NULL;
    return sound && (optind + 1 >= argc || error_set(error, "only one save can be opened"));
}
