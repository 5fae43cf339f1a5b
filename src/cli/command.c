#include "cli/command.h"

#include "base/unicode.h"
#include "base/whole_number.h"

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

static void print_help(Call *call)
{
    const Command *command = call->command;
    printf("Usage: fealty-cli %s %s%s\n\n%s\n", command->name, command->operands,
           command->options[0].name ? " [OPTION]..." : "", command->summary);
    for (const Command *const *part = command->parts; part && *part; part++)
        printf("%s  %-10s  %.*s\n", part == command->parts ? "\n" : "", part_word(*part),
               (int)strcspn((*part)->summary, "\n"), (*part)->summary);
    for (const Option *option = command->options; option->name; option++)
        printf(
            "%s  --%-15s  %s\n", option == command->options ? "\n" : "",
            arena_printf(&call->arena, "%s %s", option->name, option->value ? option->value : ""),
            option->help);
    printf("\nExample:\n  fealty-cli %s\n", command->example);
}

static bool refuse_option(Call *call, const char *word, bool lacks_value)
{
    if (lacks_value)
        return error_set(&call->error, "%s needs a value", word);
    Suggestion near = {.typed = word + strspn(word, "-")};
    for (const Option *option = call->command->options; option->name; option++)
        suggestion_consider(&near, option->name);
    if (near.best)
        return error_set(&call->error, "there is no option %s; did you mean --%s?", word,
                         near.best);
    return error_set(&call->error, "there is no option %s", word);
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
            return error_set(&call->error, "there is no option -%c", optopt);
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
    if (near.best)
        error_set(&call->error, "there is no command \"%s %s\"; did you mean \"%s %s\"?", name,
                  near.typed, name, near.best);
    else
        error_set(&call->error, "there is no command \"%s %s\"", name, near.typed);
    return STATUS_MISUSED;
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
        error_set(&call->error, "too %s arguments; write: fealty-cli %s %s",
                  call->operands.count < command->least ? "few" : "many", command->name,
                  command->operands);
        return STATUS_MISUSED;
    }
    if (call_has(call, "json") && call_has(call, "csv")) {
        error_set(&call->error, "choose one of --json and --csv");
        return STATUS_MISUSED;
    }
    Status status = command->parts ? refuse_part(call, argv[1]) : command->run(call);
    if ((status == STATUS_DONE || !call->error.message[0]) &&
        (fflush(stdout) != 0 || ferror(stdout))) {
        error_set(&call->error, "cannot write the output: %s", strerror(errno));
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
        fprintf(stderr, "See: fealty-cli %s --help\n", command->name);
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
