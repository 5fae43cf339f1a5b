/* Prints the processor time and memory that loading 20,000 objects takes, and fails if either is
 * over its budget. The objects are of the size and mixture of the base game's. */
#include "base/text.h"
#include "nyan/nyan.h"

#include <stdio.h>
#include <sys/resource.h>
#include <time.h>

enum { FILES = 100, EDICTS_IN_A_FILE = 40, OBJECTS_IN_AN_EDICT = 5 };
enum { RUNS = 9, MOST_MILLISECONDS = 100, MOST_MEGABYTES = 40 };

static const char kinds[] = "Stat():\n"
                            "    key : text\n"
                            "Unrest(Stat):\n"
                            "    key = \"unrest\"\n"
                            "Commerce(Stat):\n"
                            "    key = \"commerce\"\n"
                            "Effect():\n"
                            "    operation : text = \"add\"\n"
                            "    stat : Stat\n"
                            "    amount : float\n"
                            "Scale(Effect):\n"
                            "    operation = \"scale\"\n"
                            "Requirement():\n"
                            "    stat : Stat\n"
                            "    at_most : float = inf\n"
                            "    otherwise : text\n"
                            "Definition():\n"
                            "    key : text\n"
                            "    name : text\n"
                            "Edict(Definition):\n"
                            "    description : text\n"
                            "    points : int = 1\n"
                            "    crowns : float = 0.0\n"
                            "    duration : int = 0\n"
                            "    excludes : optional(abstract(Edict)) = None\n"
                            "    wages : dict(Stat, float) = {}\n"
                            "    requirements : orderedset(Requirement) = o{}\n"
                            "    effects : orderedset(Effect) = o{}\n";

static void write_edict(Text *text, int file, int n)
{
    text_printf(text,
                "# What this edict is for, in a line of about the usual length.\n"
                "Edict%d(kinds.Edict):\n"
                "    key = \"edict_%d_%d\"\n"
                "    name = \"Hold a trade fair\"\n"
                "    description = \"Merchants come from every port, and the people enjoy it.\"\n"
                "    points += 1\n"
                "    crowns = %d.5\n"
                "    duration = 12\n"
                "    excludes = edicts.part%d.Edict%d\n"
                "    wages = {kinds.Unrest: 0.25, kinds.Commerce: 1.5}\n"
                "    requirements = o{Calm}\n"
                "    effects = o{Stalls, Crowds}\n\n"
                "    Calm(kinds.Requirement):\n"
                "        stat = kinds.Unrest\n"
                "        at_most = 0.3\n"
                "        otherwise = \"No merchant will come during riots\"\n\n"
                "    Stalls(kinds.Scale):\n"
                "        stat = kinds.Commerce\n"
                "        amount = 1.2\n\n"
                "    Crowds(kinds.Effect):\n"
                "        stat = kinds.Unrest\n"
                "        amount = -0.05\n\n"
                "Cheaper%d<Edict%d>():\n"
                "    crowns *= 0.5\n"
                "    duration += 6\n\n",
                n, file, n, n, (file + 1) % FILES, n, n, n);
}

/* Returns their size in all. */
static size_t write_files(NyanFile *files, Arena *arena)
{
    files[FILES] = (NyanFile){"game/kinds.nyan", .text = {kinds, sizeof kinds - 1}};
    size_t total = 0;
    for (int file = 0; file < FILES; file++) {
        Text text = {0};
        text_append(&text, "import game.kinds\nimport game.edicts\n\n");
        for (int n = 0; n < EDICTS_IN_A_FILE; n++)
            write_edict(&text, file, n);
        size_t size = (size_t)text.length;
        files[file] = (NyanFile){arena_printf(arena, "game/edicts/part%d.nyan", file),
                                 .text = {text_finish(&text, arena), size}};
        total += size;
    }
    return total;
}

/* Negative if they do not load. */
static double time_load(const NyanFile *files, int count)
{
    NyanProblems problems = {0};
    clock_t start = clock();
    NyanDatabase *database = nyan_load(files, count, &problems);
    double milliseconds = 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
    if (!database) {
        Error error;
        nyan_problems_to_error(&problems, &error);
        puts(error.message);
        milliseconds = -1;
    }
    nyan_problems_free(&problems);
    nyan_free(database);
    return milliseconds;
}

int main(void)
{
    Arena arena = {0};
    NyanFile files[FILES + 1];
    size_t size = write_files(files, &arena);

    double first = time_load(files, COUNT_OF(files)), best = first;
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    double megabytes = (double)usage.ru_maxrss * 1024 / 1e6;
    for (int run = 1; run < RUNS && best >= 0; run++) {
        double milliseconds = time_load(files, COUNT_OF(files));
        best = MIN(best, milliseconds);
    }
    arena_free(&arena);

    printf("%d objects in %.1f MB of text: %.1f ms at first, %.1f ms at best of %d; the process "
           "took %.1f MB\n",
           FILES * EDICTS_IN_A_FILE * OBJECTS_IN_AN_EDICT, (double)size / 1e6, first, best, RUNS,
           megabytes);
    return best < 0 || best > MOST_MILLISECONDS || megabytes > MOST_MEGABYTES;
}
