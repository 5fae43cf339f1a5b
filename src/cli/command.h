/* What every command of fealty-cli is made of. */
#pragma once

#include "base/arena.h"
#include "base/array.h"
#include "base/error.h"
#include "base/file.h"

#include <stdint.h>

/* The exit statuses. */
typedef enum Status { STATUS_DONE, STATUS_REFUSED, STATUS_MISUSED } Status;

typedef struct Option {
    const char *name;  /* without its dashes; NULL ends a list */
    const char *value; /* what the help calls its value; NULL for a flag */
    const char *help;  /* a message */
} Option;

// clang-format off
#define JSON_OPTION {"json", NULL, N_("print JSON")}
#define CSV_OPTION {"csv", NULL, N_("print CSV, with a header row")}
#define MOD_OPTION {"mod", "MOD", N_("loads a mod, by its folder or its installed name; may be repeated")}
#define SEAT_OPTIONS {"seat", "N", N_("as that seat knows it, not the seat to move")}, {"all", NULL, N_("hide nothing")}
// clang-format on

typedef struct Call Call;

enum { ANY_NUMBER = INT32_MAX, OPTION_LIMIT = 24 };

typedef struct Command {
    const char *name;
    const char *operands; /* for the help, such as "SAVE TEXT..." */
    int least, most;      /* of operands */
    const char *summary;  /* a message of one line */
    const char *example;  /* what follows "fealty-cli " */
    Option options[OPTION_LIMIT];
    Status (*run)(Call *call);
    const struct Command *const *parts; /* instead of `run`: "mod new" is one of "mod"; NULL ends */
    const char *details;                /* a message that the help adds; may be NULL */
    void (*list_topics)(Call *call);    /* for the help, by print_help_row(); may be NULL */
    /* Whether it writes for programs, and so in English, even without --json or --csv. It may be
     * NULL, and is asked only of a call that has its operands. */
    bool (*is_for_programs)(const Call *call);
} Command;

typedef struct Given {
    const char *option, *value;
} Given;

/* One use of a command. */
struct Call {
    const Command *command;
    ARRAY(const char *) operands;
    ARRAY(Given) given;
    Arena arena; /* lasts as long as the command */
    Error error; /* printed, if it is set, when the command does not end in STATUS_DONE */
};

/* Parses the words after the program's name, runs the command, and reports any error. */
Status command_run(const Command *command, int argc, char **argv);

bool call_has(const Call *call, const char *option);

/* The last value given, or NULL. */
const char *call_text(const Call *call, const char *option);

/* Every value given, in order. */
Paths call_texts(Call *call, const char *option);

/* Reads an option as a whole number within limits, leaving `*number` alone if it was not given. */
bool call_number(Call *call, const char *option, int64_t least, int64_t most, int64_t *number);

/* For a command's `is_for_programs`. */
bool call_always(const Call *call);

/* What to type, padded to `width`, and a message about it. */
void print_help_row(const char *typed, int width, const char *help);

/* To standard error, with anything that could command a terminal made harmless. */
void complain(const char *message);
