#include "cli/command.h"

#include "base/language/language.h"
#include "base/unicode.h"
#include "base/whole_number.h"
#include "base/wrap.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

void complain(const char *message)
{
    Arena arena = {0};
    fprintf(stderr, "%s\n", unicode_printable(&arena, message));
    arena_free(&arena);
}

/* The word that chooses it: "new" for "mod new". */
static const char *part_word(const Command *part)
{
    return strchr(part->name, ' ') + 1;
}

void print_help_row(const char *typed, int width, const char *help)
{
    printf("  %-*s  %s\n", width, typed, _(help));
}

static void print_help(Call *call)
{
    enum { HELP_WIDTH = 90, PART_WIDTH = 10, OPTION_WIDTH = 17 };
    const Command *command = call->command;
    Arena *arena = &call->arena;
    const char *usage =
        arena_printf(arena, VERBATIM("fealty-cli %s %s%s"), command->name, command->operands,
                     command->options[0].name ? " [OPTION]..." : "");
    printf("%s\n\n%s\n", MESSAGE(arena, "Usage: {command}", {"command", usage}),
           _(command->summary));
    if (command->details) {
        Text lines = {0};
        wrap_paragraph(&lines, "", _(command->details), HELP_WIDTH);
        fputs(text_finish(&lines, arena), stdout);
    }

    if (command->parts || command->list_topics)
        putchar('\n');
    for (const Command *const *part = command->parts; part && *part; part++)
        print_help_row(part_word(*part), PART_WIDTH, (*part)->summary);
    if (command->list_topics)
        command->list_topics(call);

    if (command->options[0].name)
        putchar('\n');
    for (const Option *option = command->options; option->name; option++)
        print_help_row(
            arena_printf(arena, "--%s %s", option->name, option->value ? option->value : ""),
            OPTION_WIDTH, option->help);
    printf(VERBATIM("\n%s\n  fealty-cli %s\n"), _("Example:"), command->example);
}

static bool refuse_option(Call *call, const char *word, bool lacks_value)
{
    if (lacks_value)
        return FAIL(&call->error, "{option} needs a value", {"option", word});
    Suggestion near = {.typed = word + strspn(word, "-")};
    for (const Option *option = call->command->options; option->name; option++)
        suggestion_consider(&near, option->name);
    if (near.best)
        return FAIL(&call->error, "there is no option {typed}; did you mean --{option}?",
                    {"typed", word}, {"option", near.best});
    return FAIL(&call->error, "there is no option {typed}", {"typed", word});
}

static bool parse(Call *call, int argc, char **argv)
{
    enum { OPERAND = 1, KNOWN_OPTION = 2 };
    struct option options[OPTION_LIMIT + 2] = {{"help", no_argument, NULL, 'h'}};
    for (int i = 0; call->command->options[i].name; i++) {
        const Option *option = &call->command->options[i];
        options[i + 1] = (struct option){option->name, option->value != NULL, NULL, KNOWN_OPTION};
    }

    /* Digits are short options that take the rest of the word, so that "-12" can be an operand. */
    const char *letters = "-:h0::1::2::3::4::5::6::7::8::9::";
    for (int found, index; (found = getopt_long(argc, argv, letters, options, &index)) != -1;) {
        if (found == OPERAND || isdigit(found))
            ARRAY_PUSH(&call->operands, argv[optind - 1]);
        else if (found == KNOWN_OPTION || found == 'h')
            ARRAY_PUSH(&call->given, (Given){found == 'h' ? "help" : options[index].name, optarg});
        else if (isgraph(optopt) && found == '?')
            return FAIL(&call->error, "there is no option {typed}",
                        {"typed", arena_printf(&call->arena, "-%c", optopt)});
        else
            return refuse_option(call, argv[optind - 1], found == ':');
    }
    while (optind < argc)
        ARRAY_PUSH(&call->operands, argv[optind++]);
    return true;
}

static const Command *find_part(const Command *command, const char *word)
{
    for (const Command *const *part = command->parts; part && *part; part++)
        if (strcasecmp(part_word(*part), word) == 0)
            return *part;
    return NULL;
}

static Status refuse_part(Call *call, const char *word)
{
    const char *name = call->command->name;
    Suggestion near = {.typed = word};
    for (const Command *const *part = call->command->parts; *part; part++)
        suggestion_consider(&near, part_word(*part));
    Placeholder typed = {"typed", arena_printf(&call->arena, "%s %s", name, word)};
    if (near.best)
        FAIL(&call->error, "there is no command \"{typed}\"; did you mean \"{command}\"?", typed,
             {"command", arena_printf(&call->arena, "%s %s", name, near.best)});
    else
        FAIL(&call->error, "there is no command \"{typed}\"", typed);
    return STATUS_MISUSED;
}

bool call_always(const Call *call)
{
    (void)call;
    return true;
}

static bool is_for_programs(const Call *call)
{
    return call_has(call, "json") || call_has(call, "csv") ||
           (call->command->is_for_programs && call->command->is_for_programs(call));
}

static Status dispatch(Call *call, int argc, char **argv)
{
    const Command *command = call->command;
    if (!parse(call, argc, argv))
        return STATUS_MISUSED;
    if (call_has(call, "help")) {
        print_help(call);
        return STATUS_DONE;
    }
    if (call->operands.count < command->least || call->operands.count > command->most) {
        FAIL(&call->error,
             call->operands.count < command->least ? N_("too few arguments; write: {usage}")
                                                   : N_("too many arguments; write: {usage}"),
             {"usage", arena_printf(&call->arena, VERBATIM("fealty-cli %s %s"), command->name,
                                    command->operands)});
        return STATUS_MISUSED;
    }
    if (call_has(call, "json") && call_has(call, "csv")) {
        FAIL(&call->error, "choose one of --json and --csv");
        return STATUS_MISUSED;
    }
    /* Before anything is loaded, since content is translated as it is read. */
    if (is_for_programs(call))
        language_reset();
    Status status = command->parts ? refuse_part(call, argv[1]) : command->run(call);
    if ((status == STATUS_DONE || !call->error.message[0]) &&
        (fflush(stdout) != 0 || ferror(stdout))) {
        FAIL(&call->error, "cannot write the output: {cause}", {"cause", strerror(errno)});
        return STATUS_REFUSED;
    }
    return status;
}

Status command_run(const Command *command, int argc, char **argv)
{
    const Command *part = argc > 1 ? find_part(command, argv[1]) : NULL;
    if (part)
        return command_run(part, argc - 1, argv + 1);

    Call call = {command};
    Status status = dispatch(&call, argc, argv);
    if (status != STATUS_DONE && call.error.message[0])
        complain(call.error.message);
    if (status == STATUS_MISUSED)
        complain(
            MESSAGE(&call.arena, "See: fealty-cli {command} --help", {"command", command->name}));
    ARRAY_FREE(&call.operands);
    ARRAY_FREE(&call.given);
    arena_free(&call.arena);
    return status;
}

bool call_has(const Call *call, const char *option)
{
    EACH(given, call->given)
        if (strcmp(given->option, option) == 0)
            return true;
    return false;
}

const char *call_text(const Call *call, const char *option)
{
    const char *value = NULL;
    EACH(given, call->given)
        if (strcmp(given->option, option) == 0)
            value = given->value;
    return value;
}

Paths call_texts(Call *call, const char *option)
{
    const char **values = ARENA_NEW(&call->arena, const char *, call->given.count);
    int count = 0;
    EACH(given, call->given)
        if (strcmp(given->option, option) == 0)
            values[count++] = given->value;
    return (Paths){values, count};
}

bool call_number(Call *call, const char *option, int64_t least, int64_t most, int64_t *number)
{
    const char *text = call_text(call, option);
    return !text || whole_number_parse(arena_printf(&call->arena, "--%s", option), text, least,
                                       most, number, &call->error);
}
