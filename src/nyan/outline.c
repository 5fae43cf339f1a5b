#include "nyan/outline.h"

#include "base/text.h"
#include "nyan/syntax.h"

typedef struct Outliner {
    const NyanDatabase *database; /* holds nothing but the file's name */
    Arena *arena;
} Outliner;

static void print_type(Text *text, const TypeSyntax *type)
{
    text_append(text, type->name.text);
    for (int i = 0; i < MIN(type->argument_count, COUNT_OF(type->arguments)); i++) {
        text_append(text, i ? ", " : "(");
        print_type(text, type->arguments[i]);
    }
    text_append(text, type->argument_count ? ")" : "");
}

static const char *type_text(Outliner outliner, const TypeSyntax *type)
{
    Text text = {0};
    print_type(&text, type);
    return text_finish(&text, outliner.arena);
}

static const char *value_text(Outliner outliner, const ValueSyntax *value)
{
    Text text = {0};
    text_append(&text, value->form == FORM_SINGLE ? "" : "{");
    for (int i = 0; i < value->literals.count; i++) {
        NyanValue literal = value->literals.items[i].value;
        if (i)
            text_append(&text, value->form == FORM_PAIRS && i % 2 ? ": " : ", ");
        text_append(&text, literal.kind == NYAN_OBJECT
                               ? literal.text
                               : nyan_print(outliner.database, literal, outliner.arena));
    }
    text_append(&text, value->form == FORM_SINGLE ? "" : "}");
    return text_finish(&text, outliner.arena);
}

static NyanWrittenMember outline_member(Outliner outliner, const MemberSyntax *member)
{
    int count = member->value.literals.count;
    NyanTerm *terms = ARENA_NEW(outliner.arena, NyanTerm, count);
    for (int i = 0; i < count; i++) {
        Literal literal = member->value.literals.items[i];
        if (literal.value.kind == NYAN_TEXT || literal.value.kind == NYAN_OBJECT)
            literal.value.text = arena_string(outliner.arena, literal.value.text);
        terms[i] = (NyanTerm){literal.value, nyan_place(outliner.database, literal.spot)};
    }
    return (NyanWrittenMember){
        .name = arena_string(outliner.arena, member->name.text),
        .place = nyan_place(outliner.database, member->name.spot),
        .type = member->type ? type_text(outliner, member->type) : NULL,
        .value = member->operation ? value_text(outliner, &member->value) : NULL,
        .terms = {terms, count},
        .is_assigned = member->operation == OPERATOR_ASSIGN && !member->overrides,
    };
}

/* `outer` is the name of the object that it is nested in, or NULL. */
static NyanWrittenObject outline_object(Outliner outliner, const ObjectSyntax *object,
                                        const char *outer)
{
    Arena *arena = outliner.arena;
    const char **parents = ARENA_NEW(arena, const char *, object->parents.count);
    for (int i = 0; i < object->parents.count; i++)
        parents[i] = arena_string(arena, object->parents.items[i].name.text);

    int count = 0;
    for (const MemberSyntax *member = object->members; member; member = member->next)
        count++;
    NyanWrittenMember *members = ARENA_NEW(arena, NyanWrittenMember, count), *next = members;
    for (const MemberSyntax *member = object->members; member; member = member->next)
        *next++ = outline_member(outliner, member);

    return (NyanWrittenObject){
        .name = outer ? arena_printf(arena, "%.*s.%s", NYAN_NAME_LIMIT, outer, object->name.text)
                      : arena_string(arena, object->name.text),
        .place = nyan_place(outliner.database, object->name.spot),
        .parents = {parents, object->parents.count},
        .members = {members, count},
    };
}

static NyanOutline outline_objects(Outliner outliner, const Syntax *syntax)
{
    NyanWrittenObject *objects =
        ARENA_NEW(outliner.arena, NyanWrittenObject, syntax->objects.count);
    for (int i = 0; i < syntax->objects.count; i++) {
        const ObjectSyntax *object = &syntax->objects.items[i];
        objects[i] = outline_object(outliner, object,
                                    object->outer ? objects[object->outer - 1].name : NULL);
    }
    return (NyanOutline){objects, syntax->objects.count};
}

bool nyan_outline(NyanFile file, Arena *arena, NyanOutline *outline, Error *error)
{
    const char *shown = arena_string(arena, file.shown ? file.shown : file.path);
    const NyanDatabase database = {.files = {&shown, 1}};
    Syntax syntax = {0};
    Report report = {0};
    NyanProblems problems = {0};
    nyan_parse(&syntax, 0, file.text, &report);
    nyan_report_finish(&report, &database, &problems);

    bool sound = !problems.list.count || nyan_problems_to_error(&problems, error);
    *outline = sound ? outline_objects((Outliner){&database, arena}, &syntax) : (NyanOutline){0};
    nyan_problems_free(&problems);
    nyan_syntax_free(&syntax);
    return sound;
}
