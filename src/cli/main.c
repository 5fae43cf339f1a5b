#include "base/language/language.h"
#include "base/unicode.h"
#include "cli/commands.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>

static const Command *const commands[] = {
    &command_new,        &command_play,   &command_orders,   &command_order,
    &command_run_months, &command_info,   &command_show,     &command_explain,
    &command_chronicle,  &command_why,    &command_forecast, &command_query,
    &command_diff,       &command_verify, &command_rewind,   &command_report,
    &command_tournament, &command_bench,  &command_nyan,     &command_cosmos,
    &command_mod,
};

static void print_usage(FILE *stream)
{
    Arena arena = {0};
    fprintf(stream, "%s\n\n%s\n\n",
            MESSAGE(&arena, "Usage: {command}",
                    {"command", VERBATIM("fealty-cli COMMAND [ARGUMENT]...")}),
            _("Plays and inspects games of Fealty in a terminal."));
    for (int i = 0; i < COUNT_OF(commands); i++)
        fprintf(stream, "  %-10s  %s\n", commands[i]->name, _(commands[i]->summary));
    fprintf(stream, "\n%s\n  %s\n", _("Each command has --help. To begin:"),
            VERBATIM("fealty-cli new reign.fealty && fealty-cli play reign.fealty"));
    arena_free(&arena);
}

static int run(int argc, char **argv)
{
    if (argc < 2) {
        print_usage(stderr);
        return STATUS_MISUSED;
    }
    if (!strcmp(argv[1], "--help") || !strcmp(argv[1], "-h") || !strcmp(argv[1], "help")) {
        print_usage(stdout);
        return STATUS_DONE;
    }
    if (!strcmp(argv[1], "--version")) {
        puts("fealty-cli " FEALTY_VERSION);
        return STATUS_DONE;
    }

    Suggestion near = {.typed = argv[1]};
    for (int i = 0; i < COUNT_OF(commands); i++)
        suggestion_consider(&near, commands[i]->name);
    for (int i = 0; i < COUNT_OF(commands); i++)
        if (near.best == commands[i]->name && !near.distance)
            return (int)command_run(commands[i], argc - 1, argv + 1);

    Error error;
    if (near.best)
        FAIL(&error, "there is no command \"{typed}\"; did you mean \"{command}\"?",
             {"typed", argv[1]}, {"command", near.best});
    else
        FAIL(&error, "there is no command \"{typed}\"; see fealty-cli --help", {"typed", argv[1]});
    complain(error.message);
    return STATUS_MISUSED;
}

int main(int argc, char **argv)
{
    /* A limit on file size is then a failed write, which is reported, instead of a sudden death. */
    signal(SIGXFSZ, SIG_IGN);
    Error error;
    if (!language_follow_environment(&error))
        complain(error.message);
    int status = run(argc, argv);
    language_reset();
    return status;
}
