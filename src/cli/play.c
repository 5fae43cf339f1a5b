#include "base/text.h"
#include "base/unicode.h"
#include "base/whole_number.h"
#include "campaign/shelving.h"
#include "cli/commands.h"
#include "cli/leaving.h"
#include "cli/lines.h"
#include "cli/play/print.h"
#include "cli/play/reports.h"
#include "model/forecast.h"
#include "prose/realm/policy.h"
#include "prose/realm/reign.h"
#include "prose/scenario/lesson.h"
#include "rules/orders/clauses.h"
#include "rules/orders/pasted.h"
#include "rules/orders/text.h"
#include "rules/realm/deal.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

typedef struct TerminalGame {
    Campaign *campaign;
    SaveFile file;
    LineReader input;
    Arena arena; /* for one line */
    bool interactive, leaving;
    bool was_warned;      /* of a matter that would lapse, by the line before */
    bool was_forestalled; /* so the game is no longer in the save that was named */
} TerminalGame;

static Teller teller_of(TerminalGame *game)
{
    return (Teller){&game->arena, campaign_snapshot(game->campaign, 0)};
}

/* Follows a failure to write the file, and adds to `error` where the game is. */
static void keep_on_shelf(TerminalGame *game, Error *error)
{
    const char *shelf = file_user_path(&game->arena, "saves");
    Error ignored;
    if (shelf_save(shelf, game->campaign, SAVE_AUTO, NULL, UNWATCHED, &ignored))
        FAIL(error, "{cause}\nThe game is kept in {path} instead.", {"cause", error->message},
             {"path", shelf_newest(&game->arena, shelf, game->campaign, SAVE_AUTO)});
}

/* False if there is something to tell, though the game may be safe elsewhere. */
static bool save(TerminalGame *game, Error *error)
{
    if (!save_file_is_behind(&game->file, game->campaign))
        return true;
    Written written = save_file_write(&game->file, game->campaign, UNWATCHED, error);
    if (written == WRITE_FAILED)
        keep_on_shelf(game, error);
    game->was_forestalled |= written == WRITE_FORESTALLED;
    return written == WRITE_DONE;
}

static bool look(TerminalGame *game, const char *rest, Error *error)
{
    return report_planet(teller_of(game), rest, error);
}

static bool meet(TerminalGame *game, const char *rest, Error *error)
{
    return report_character(teller_of(game), rest, error);
}

static bool study_house(TerminalGame *game, const char *rest, Error *error)
{
    return report_house(teller_of(game), rest, error);
}

static bool weigh(TerminalGame *game, const char *rest, Error *error)
{
    return report_order(teller_of(game), rest, error);
}

static bool study_motion(TerminalGame *game, const char *rest, Error *error)
{
    return report_motion(teller_of(game), rest, error);
}

static bool look_up(TerminalGame *game, const char *rest, Error *error)
{
    return report_lookup(teller_of(game), rest, error);
}

static bool foretell(TerminalGame *game, const char *rest, Error *error)
{
    return print_forecast(teller_of(game), rest, USUAL_FORECAST, FORMAT_TEXT, error);
}

static void begin_turn(TerminalGame *game);

/* A person at a terminal must say it twice. Piped input is only told. */
static bool holds_for_warning(TerminalGame *game, bool was_warned)
{
    Teller teller = teller_of(game);
    Phrase warning = was_warned ? (Phrase){0} : lapse_warning(teller);
    if (warning.count)
        print_phrase(teller, "! ", warning);
    game->was_warned = warning.count && game->interactive;
    if (game->was_warned)
        puts(_("Answer it, or give the same command again to let it go."));
    return game->was_warned;
}

static bool advance(TerminalGame *game, const char *rest, Error *error)
{
    (void)rest;
    int before = campaign_info(game->campaign).month;
    if (!campaign_advance(game->campaign, UNWATCHED))
        return FAIL(error, "the calendar has run out");
    bool saved = save(game, error);
    begin_turn(game);
    int months = campaign_info(game->campaign).month - before;
    if (months && !game->leaving)
        print_phrase(teller_of(game), "\n", stop_phrase(teller_of(game), months));
    return saved;
}

static bool show(TerminalGame *game, const char *rest, Error *error)
{
    const char *kind = line_take_word(&game->arena, &rest);
    return print_row(teller_of(game), kind, rest, FORMAT_TEXT, error);
}

static bool explain(TerminalGame *game, const char *rest, Error *error)
{
    const char *kind = line_take_word(&game->arena, &rest), *stat = strrchr(rest, ' ');
    if (!stat)
        return FAIL(error, "write, for example: {command}",
                    {"command", VERBATIM("explain planet New Terra support_target")});
    return print_explanation(teller_of(game), kind,
                             arena_substring(&game->arena, rest, (size_t)(stat - rest)), stat + 1,
                             FORMAT_TEXT, error);
}

static bool why(TerminalGame *game, const char *rest, Error *error)
{
    return print_causes(teller_of(game), rest, FORMAT_TEXT, error);
}

static bool undo(TerminalGame *game, const char *rest, Error *error)
{
    int64_t n = LATEST_ORDER;
    if (rest[0] && !whole_number_parse("undo", rest, 1, INT16_MAX, &n, error))
        return false;
    if (!campaign_undo(game->campaign, (int)n, error))
        return false;
    puts(n ? MESSAGE(&game->arena, "Order {number} is taken back.", with_number("number", n))
           : _("Your last order is taken back."));
    return true;
}

static bool quit(TerminalGame *game, const char *rest, Error *error)
{
    (void)rest;
    bool saved = save(game, error);
    game->leaving = !save_file_is_behind(&game->file, game->campaign);
    return saved;
}

static void recent_chronicle(Teller teller)
{
    print_chronicle(teller, state_game(&teller.snapshot->state)->month - 11, FORMAT_TEXT);
}

static void list_seats(Teller teller)
{
    const State *state = &teller.snapshot->state;
    for (int seat = 1; seat <= state_game(state)->seats; seat++) {
        HouseId id = state_seat_house(state, seat);
        const House *house = house_get(state, id);
        const char *line = MESSAGE(teller.arena,
                                   house->away ? N_("Seat {seat}: {house}, played by the AI")
                                               : N_("Seat {seat}: {house}, at the table"),
                                   with_number("seat", seat), with_house(teller, "house", id));
        if (house->ending)
            printf("%s (%s)\n", line, ending_title(house->ending));
        else
            puts(line);
    }
    print_wrapped("",
                  MESSAGE(teller.arena,
                          "\"{leave}\" hands your House to the AI, and \"{recall}\" brings a "
                          "player back. After a loss, \"{take}\" gives you another.",
                          {"leave", VERBATIM("leave the table")},
                          {"recall", VERBATIM("recall HOUSE")}, {"take", VERBATIM("take HOUSE")}));
}

static void help(Teller teller);

/* A word either prints a report, or does something with the rest of its line. */
typedef struct Verb {
    const char *word, *operands, *help;
    void (*report)(Teller teller);
    bool (*act)(TerminalGame *game, const char *rest, Error *error);
} Verb;

static const Verb verbs[] = {
    {"briefing", "", N_("this month's news and troubles"), report_briefing},
    {"matters", "", N_("what waits for your answer"), report_matters},
    {"advice", "", N_("what your ministers would have you do"), report_advice},
    {"aims", "", N_("those that you hold, and those on offer"), report_aims},
    {"policies", "", N_("what is done for you each month, and what months stop passing for"),
     report_policies},
    {"worlds", "", N_("the worlds of your realm"), report_worlds},
    {"treasury", "", N_("the accounts of your House, provinces and worlds"), report_treasury},
    {"goods", "", N_("how long each will last, who has it, prices, and stores for the Gale"),
     report_goods},
    {"trade", "", N_("each world's hub and cargoes"), report_trade},
    {"look", "PLANET", N_("a planet's story, and all that you could order there"), .act = look},
    {"sites", "", N_("empty worlds fit to settle, and finds to explore"), report_sites},
    {"houses", "", N_("every House, and how loyal it is"), report_houses},
    {"house", "HOUSE", N_("its oath, its pacts, and what it thinks of you"), .act = study_house},
    {"fealty", "", N_("who is sworn to whom"), report_fealty},
    {"league", "", N_("who stands against you, what Houses want, feuds and followings"),
     report_league},
    {"court", "", N_("who is free to take an office"), report_court},
    {"meet", "CHARACTER", N_("a person, and all that you could do to them"), .act = meet},
    {"council", "", N_("your officers, secrets, promises and prisoners"), report_council},
    {"weigh", "ORDER",
     N_("its price and effects, an offer's answer and what it would take, an attack's odds"),
     .act = weigh},
    {"forecast", "ORDER", N_("the coming year, with it and without"), .act = foretell},
    {"works", "", N_("your projects, edicts and orders"), report_works},
    {"science", "", N_("what your scholars could discover, and how soon"), report_science},
    {"forces", "", N_("your Forces and your vassals', pirates and wars"), report_forces},
    {"ships", "", N_("ship designs, with their grids and routes"), report_ships},
    {"battle", "", N_("the battle that waits for you, or the latest, round by round"),
     report_battle},
    {"diet", "", N_("the votes, where more could come from, and the motions to be heard"),
     report_diet},
    {"motion", "MOTION", N_("who stands where on it, and what would sway them"),
     .act = study_motion},
    {"laws", "", N_("those in force, and all that you could move"), report_laws},
    {"seats", "", N_("who is at the table"), list_seats},
    {"chronicle", "", N_("the past year"), recent_chronicle},
    {"why", "EVENT_ID", N_("what led to an event"), .act = why},
    {"show", "KIND NAME",
     N_("all you know of a planet, system, constellation, house, character, project or force"),
     .act = show},
    {"explain", "KIND NAME STAT", N_("the causes of a figure, such as support_target"),
     .act = explain},
    /* Translators: "concepts" is typed, and stays English. */
    {"lookup", "WORDS", N_("an article of the encyclopedia; begin with \"concepts\""),
     .act = look_up},
    {"orders", "", N_("a long list of legal orders"), print_legal_orders},
    {"undo", "[NUMBER]", N_("takes back your last order, or one that \"works\" numbers"),
     .act = undo},
    {"advance", "", N_("ends months until you are needed"), .act = advance},
    {"help", "", N_("this list"), help},
    {"quit", "", N_("saves and leaves"), .act = quit},
};

static const char *usage_of(Arena *arena, const Verb *verb)
{
    return arena_printf(arena, "%s %s", verb->word, verb->operands);
}

static void help(Teller teller)
{
    const Content *content = content_for(&teller.snapshot->state, teller.snapshot->viewer);
    const int width = 23;
    puts(_("Looking is free:"));
    for (int i = 0; i < COUNT_OF(verbs); i++)
        print_help_row(usage_of(teller.arena, &verbs[i]), width, verbs[i].help);
    puts(_("Orders cost action points, and are carried out when the month ends:"));
    EACH_CHOICE(OrderKind, kind)
        if (kind != ORDER_ACT)
            printf("  %s\n", order_usage(teller.arena, kind));
    EACH_UNLOCKED(ActionId, action, content, DEF_ACTION)
        printf("  %s CHARACTER\n", action_get(content, action)->key);
    puts(MESSAGE(
        teller.arena,
        "An offer's clauses are parted by \";\", and each is \"{give}\" or \"{ask}\" and one of:",
        {"give", "give"}, {"ask", "ask"}));
    print_wrapped("  ", clauses_usage(teller.arena));
    print_help_row(END_TURN_TEXT, width, N_("ends your turn, and saves"));
}

/* Between seats, the screen and its scrollback are wiped until the next player is ready. */
static void begin_turn(TerminalGame *game)
{
    CampaignInfo info = campaign_info(game->campaign);
    if (info.seats > 1 && game->interactive) {
        printf("\033[H\033[2J\033[3J%s ",
               MESSAGE(&game->arena, "Seat {seat}, press Enter when you are alone.",
                       with_number("seat", info.seat)));
        game->leaving = !line_read(&game->input, &game->arena);
    }
    if (game->leaving)
        return;
    Teller teller = teller_of(game);
    const House *house = house_get(&teller.snapshot->state, teller.snapshot->viewer);
    report_briefing(teller);
    if (house->ending && house->ended == info.month)
        report_ending(teller);
}

static bool opens_an_order(Teller teller, const char *word)
{
    const Content *content = content_for(&teller.snapshot->state, teller.snapshot->viewer);
    EACH_CHOICE(OrderKind, kind) {
        const char *usage = order_usage(teller.arena, kind);
        if (strcasecmp(word, line_take_word(teller.arena, &usage)) == 0)
            return true;
    }
    EACH_DEF(ActionId, action, content, DEF_ACTION)
        if (strcasecmp(word, action_get(content, action)->key) == 0)
            return true;
    return false;
}

static bool obey(TerminalGame *game, const char *line, Error *error)
{
    if (!line_check(line, error))
        return false;
    line = pasted_line(&game->arena, line);
    const char *rest = line, *word = line_take_word(&game->arena, &rest), *reply;
    if (!word[0])
        return true;
    bool was_warned = game->was_warned;
    game->was_warned = false;
    if ((strcasecmp(line, END_TURN_TEXT) == 0 || strcasecmp(line, "advance") == 0) &&
        holds_for_warning(game, was_warned))
        return true;

    Suggestion near = {.typed = word};
    for (int i = 0; i < COUNT_OF(verbs); i++) {
        suggestion_consider(&near, verbs[i].word);
        bool is_an_order =
            rest[0] && !verbs[i].operands[0] && opens_an_order(teller_of(game), word);
        if (strcasecmp(word, verbs[i].word) != 0 || is_an_order)
            continue;
        if (verbs[i].operands[0] != '[' && !verbs[i].operands[0] != !rest[0])
            return FAIL(error, "write it as: {usage}",
                        {"usage", usage_of(&game->arena, &verbs[i])});
        if (verbs[i].act)
            return verbs[i].act(game, rest, error);
        verbs[i].report(teller_of(game));
        return true;
    }

    if (!obey_text(game->campaign, line, &game->arena, &reply, error))
        return near.best && !opens_an_order(teller_of(game), word) &&
               FAIL(error, "\"{typed}\" is no order; did you mean \"{command}\"?", {"typed", word},
                    {"command", near.best});
    if (strcasecmp(line, END_TURN_TEXT) != 0) {
        print_wrapped("", reply);
        return true;
    }
    bool saved = save(game, error);
    begin_turn(game);
    return saved;
}

static void greet(TerminalGame *game)
{
    putchar('\n');
    if (!campaign_info(game->campaign).month && !told_of_month(teller_of(game)).lesson) {
        print_wrapped("", goal_text(teller_of(game)));
        print_wrapped("", gale_text());
    }
    puts(MESSAGE(&game->arena,
                 "Type \"{advice}\" for ideas, \"{end}\" to end the month, or \"{help}\".",
                 {"advice", "advice"}, {"end", END_TURN_TEXT}, {"help", "help"}));
}

static void take_line(TerminalGame *game)
{
    arena_reset(&game->arena);
    const Snapshot *snapshot = campaign_snapshot(game->campaign, 0);
    if (game->interactive)
        printf(
            "%s> ",
            /* Translators: the prompt, with the action points that are left. */
            MESSAGE(&game->arena, "{points} AP",
                    with_number("points", house_get(&snapshot->state, snapshot->viewer)->points)));
    const char *line = line_read(&game->input, &game->arena);
    Error error;
    game->leaving = !line;
    if (line && !obey(game, line, &error))
        complain(error.message);
}

static Status play(Call *call, Campaign *campaign)
{
    TerminalGame game = {campaign, save_file_of(campaign, call->operands.items[0]),
                         .interactive = isatty(STDIN_FILENO)};
    leaving_defer();
    begin_turn(&game);
    if (!game.leaving)
        greet(&game);
    while (!game.leaving)
        take_line(&game);
    if (game.interactive && game.input.has_ended)
        putchar('\n');

    bool is_in_place = save(&game, &call->error) &&
                       (!game.was_forestalled || FAIL(&call->error, "This game is in {path} now.",
                                                      {"path", game.file.path}));
    save_file_free(&game.file);
    arena_free(&game.arena);
    return is_in_place ? STATUS_DONE : STATUS_REFUSED;
}

static Status run(Call *call)
{
    return call_with_campaign(call, play);
}

const Command command_play = {
    .name = "play",
    .operands = "SAVE",
    .least = 1,
    .most = 1,
    .summary = N_("Plays the whole game in a terminal."),
    .details = N_("It saves after each turn, at the end of input, and on Ctrl-C."),
    .example = VERBATIM("play reign.fealty"),
    .run = run,
};
