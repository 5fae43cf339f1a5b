#include "content/svg_measure.h"

#include "content/svg_style.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

static bool read_number(const char **at, double *number)
{
    char *end;
    const char *start = *at + strspn(*at, " ,");
    *number = strtod(start, &end);
    *at = end;
    return end != start;
}

double svg_length(const char *text, double whole)
{
    const struct {
        const char *name;
        double size;
    } units[] = {{"in", 96}, {"cm", 96 / 2.54}, {"mm", 96 / 25.4}, {"pt", 96 / 72.0},
                 {"pc", 16}, {"em", 12},        {"ex", 6},         {"%", whole / 100}};
    double number;
    read_number(&text, &number);
    for (int i = 0; i < COUNT_OF(units); i++)
        if (svg_begins(text, units[i].name))
            return number * units[i].size;
    return number;
}

bool svg_view_box(const char *text, double box[4])
{
    int count = 0;
    while (count < 4 && read_number(&text, &box[count]))
        count++;
    return count == 4;
}

double svg_enlargement(const char *transform)
{
    double all = svg_begins(transform, "inherit") ? INFINITY : 1;
    for (const char *at = transform, *name; *(name = at + strspn(at, " ,)"));) {
        at = name + strcspn(name, "(");
        at += *at != '\0';
        double n[4] = {0};
        for (int i = 0; i < COUNT_OF(n); i++)
            read_number(&at, &n[i]);
        if (svg_begins(name, "matrix"))
            all *= fmax(1, (hypot(n[0] + n[3], n[1] - n[2]) + hypot(n[0] - n[3], n[1] + n[2])) / 2);
        else if (svg_begins(name, "scale"))
            all *= fmax(1, fmax(fabs(n[0]), fabs(n[1])));
        else if (svg_begins(name, "skew"))
            all *= *at == ')' || svg_begins(at, "deg)")
                       ? 1 + fabs(tan(n[0] * M_PI / 180)) + fabs(tan(n[1] * M_PI / 180))
                       : INFINITY;
        at += strcspn(at, ")");
    }
    return all;
}

/* The straight pieces of a curve or a round corner grow with the root of its size. */
double svg_segment_weight(double size, double side)
{
    return 1 + sqrt(size / side);
}

/* The numbers of one segment, of which an arc's two flags need nothing to part them. */
static bool read_segment(const char **at, char kind, int count, double numbers[])
{
    for (int i = 0; i < count; i++) {
        *at += strspn(*at, " ,");
        if (kind == 'a' && (i == 3 || i == 4) && isdigit((unsigned char)**at))
            numbers[i] = *(*at)++ - '0';
        else if (!read_number(at, &numbers[i]))
            return false;
    }
    return true;
}

double svg_path_weight(const char *data, double stroke_width, double side)
{
    static const char kinds[] = "zhvmltqsca";
    static const int counts[] = {0, 1, 1, 2, 2, 2, 4, 4, 6, 7};
    double weight = 0, pen[2] = {0}, start[2] = {0}, n[7] = {0}, size = 0;
    char command = 'L';
    for (const char *at = data; *(at += strspn(at, " ,"));) {
        bool is_named = isalpha((unsigned char)*at);
        if (is_named)
            command = *at++;
        char kind = (char)tolower(command);
        const char *known = strchr(kinds, kind);
        int count = known ? counts[known - kinds] : 0;
        /* A path is drawn as far as its first fault. */
        if (!known || (!count && !is_named) || !read_segment(&at, kind, count, n))
            break;

        /* A smooth curve takes a control point from the one before it. */
        size = kind == 's' || kind == 't' ? size : 0;
        double from[] = {pen[0], pen[1]};
        for (int i = kind == 'a' ? 5 : 0; i < count; i++) {
            int axis = (i + (kind == 'v' || kind == 'a')) % 2;
            pen[axis] = n[i] + (command == kind ? from[axis] : 0);
            size = fmax(size, fabs(pen[axis] - from[axis]));
        }
        if (kind == 'a' && n[0] && n[1])
            size = fmax(size * fmax(fabs(n[0] / n[1]), fabs(n[1] / n[0])),
                        n[3] * fmax(fabs(n[0]), fabs(n[1])));
        if (kind == 'z')
            memcpy(pen, start, sizeof pen);
        if (kind == 'm' && is_named)
            memcpy(start, pen, sizeof pen);
        weight += svg_segment_weight(size + stroke_width, side);
    }
    return weight;
}
